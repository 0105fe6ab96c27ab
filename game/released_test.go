package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/level"
)

const released, garden = "testdata/release-1", "levels/garden.glb"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expectWhole fails for each value of the released JSON that today's lacks or
// has changed. Today's may have more fields, and other values of the one named.
func expectWhole(t *testing.T, releasedJSON, todaysJSON []byte, except string) {
	t.Helper()
	var compare func(path string, want, got any)
	compare = func(path string, want, got any) {
		switch want := want.(type) {
		case map[string]any:
			got, _ := got.(map[string]any)
			for key := range want {
				if key != except {
					compare(path+"."+key, want[key], got[key])
				}
			}
			return
		case []any:
			if got, _ := got.([]any); len(got) == len(want) {
				for i := range want {
					compare(fmt.Sprint(path, ".", i), want[i], got[i])
				}
				return
			}
		case float64:
			if got, ok := got.(float64); ok && math.Abs(got-want) < 0.001 {
				return
			}
		default:
			if got == want {
				return
			}
		}
		t.Errorf("%s is %v, and was %v", path, got, want)
	}
	var want, got any
	must(t, json.Unmarshal(releasedJSON, &want))
	must(t, json.Unmarshal(todaysJSON, &got))
	compare("", want, got)
}

func TestAReleasedLevelOpensWholeAndItsRecordingPlaysAsItDid(t *testing.T) {
	lvl, err := level.Load(filepath.Join(released, "home", garden))
	must(t, err)
	fields, err := json.Marshal(lvl)
	must(t, err)
	expectWhole(t, []byte(readFile(t, released, "garden.json")), fields, "")

	script, err := replay.Load(filepath.Join(released, "recording.txt"))
	must(t, err)
	var trace bytes.Buffer
	must(t, replay.Trace(&trace, lvl, script))
	lines := slices.Collect(bytes.Lines(trace.Bytes()))
	for line := range strings.Lines(readFile(t, released, "recording-trace.jsonl")) {
		var at struct{ Tick int }
		must(t, json.Unmarshal([]byte(line), &at))
		expectWhole(t, []byte(line), lines[at.Tick-1], "hash")
	}
}

func releasedHome(t *testing.T) string {
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS(filepath.Join(released, "home"))))
	return home
}

// upgraded starts the game, and waits until it has matched the save's records with their levels.
func upgraded(t *testing.T, home string) *rig {
	r := launch(t, Options{Home: home})
	r.until("the records matched", func(Status) bool {
		return r.campaign.Record(garden).Unmatched == nil && r.campaign.Record("meadow").Unmatched == nil
	})
	return r
}

func TestAReleasedFolderOpensWholeAndItsGhostsBecomeTracks(t *testing.T) {
	home := releasedHome(t)
	r := upgraded(t, home)
	if r.close(); r.warnings != nil || !r.settings.Timer || r.settings.CameraSwing {
		t.Errorf("the warnings are %q, and the settings %+v", r.warnings, r.settings)
	}
	for _, name := range []string{"best-meadow.txt", "best-levels_garden_glb-623e389e.txt"} {
		if readFile(t, home, "ghosts", name) != readFile(t, released, "home", "ghosts", name) {
			t.Errorf("%s was changed", name)
		}
		must(t, os.Remove(filepath.Join(home, "ghosts", name))) // from here on, no script can be replayed
	}

	r = continued(t, home)
	if now := r.Status(); now.Level != "windmills" || now.Lanterns != 2 || r.campaign.Record("windmills").Embers < 19 || now.Tick < 2324 ||
		len(r.warnings) != 1 || !strings.Contains(r.warnings[0], "has been rebuilt") {
		t.Errorf("Continue led to %+v, with %q", now, r.warnings)
	}
	meadow := r.campaign.Record("meadow")
	// The meadow has been rebuilt, so its time is that of an earlier version, and its ghost stays a script.
	if best := meadow.Times[0]; meadow.Embers != 52 || best.Ticks != 8391 || best.LevelHash != "80e8a4e9a336f767" || !r.campaign.IsOpen("windmills") {
		t.Errorf("the meadow has %+v", meadow)
	}
	r.press("Escape")
	r.chooseEach("Quit", "Levels", garden)
	if r.Screen() == menus.LevelScreen {
		r.choose("Play")
	}
	r.reach(menus.PlayScreen)
	card, ghost := r.levels().Tally(r.level.Source), r.run.attempt.Ghost
	if card.Mark != "Earlier version, assists" || card.Seconds != menus.Seconds(285) || !slices.Equal(r.campaign.Record(garden).Relics, []string{"Crown", "Pickup_relic"}) {
		t.Errorf("the garden has %+v and %+v", card, r.campaign.Record(garden))
	}
	if ghost == nil || ghost.Pose(285).Pos.Dist(r.level.Level.Goal.Pos) > 1.5 {
		t.Error("the garden's ghost does not reach its goal")
	}
}

func TestAReleasedRecordOfALevelEditedSinceIsShownAsEarlier(t *testing.T) {
	home := releasedHome(t)
	must(t, os.WriteFile(filepath.Join(home, garden), avenue(t, 60, nil), 0o644))
	must(t, os.WriteFile(filepath.Join(home, "save.json"), []byte(`{"version": 1, "resume": {"level": "`+garden+`"},
		"levels": {"`+garden+`": {"open": true, "best_ticks": 285, "relics": [1, 2]}}}`), 0o644))
	r := launch(t, Options{Home: home})
	card, record := r.levels().Tally(loading.OnDisk(r.files, filepath.Join(home, garden))), r.campaign.Record(garden)
	want := store.Time{Category: store.Category{LevelHash: "c78d89e0ed12c6cd", Rules: 1, Assisted: true}, Ticks: 285}
	if card.Mark != "Earlier version, assists" || !slices.Equal(record.Times, []store.Time{want}) {
		t.Errorf("the card is %+v, and the record %+v", card, record)
	}
	if !slices.Equal(record.Relics, []string{"Pickup_relic Ring"}) || !slices.Equal(record.Unmatched.Relics, []int{2}) {
		t.Errorf("the relics are %q and %v", record.Relics, record.Unmatched)
	}
}

func TestAReleasedGhostThatGoesAstrayIsReportedOnceAndKept(t *testing.T) {
	home := releasedHome(t)
	path := filepath.Join(home, "ghosts", "best-levels_garden_glb-623e389e.txt")
	astray := strings.ReplaceAll(readFile(t, path), "move=0,-1", "move=0,1")
	must(t, os.WriteFile(path, []byte(astray), 0o644))
	for _, want := range []int{1, 0} {
		r := launch(t, Options{Home: home, Level: filepath.Join(home, garden)})
		r.useSlot(1)
		r.start(loading.OnDisk(r.files, filepath.Join(home, garden)))
		ghost := r.reach(menus.PlayScreen).Ghost
		r.close()
		if ghost || strings.Count(fmt.Sprint(r.warnings), "Garden does not reach the goal") != want || readFile(t, path) != astray {
			t.Errorf("ghost %v, and the warnings are %q", ghost, r.warnings)
		}
	}
}
