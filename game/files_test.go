package game

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/menus"
	"lanternfall/physics"
	"lanternfall/player"
)

// files takes names and contents in turn.
func files(pairs ...string) fstest.MapFS {
	folder := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		folder[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return folder
}

func TestADroppedLevelOpensAloneOrWithItsScript(t *testing.T) {
	r := launch(t, Options{Home: corridorHome(t)})
	r.takeDrop(files("My Level.GLB", string(scenetest.Corridor(t, "First"))))
	r.until("the level", func(s Status) bool { return s.Screen == menus.PlayScreen && s.Title == "First" })

	r.takeDrop(files("My Level.GLB", string(scenetest.Corridor(t, "Second")), "run", "600 move=0,-1"))
	if now := r.reach(menus.ResultsScreen); now.Title != "Second" {
		t.Errorf("the script finished %q", now.Title)
	}
}

func TestABadDropIsNamedAndTheRunGoesOn(t *testing.T) {
	r := launch(t, Options{Home: corridorHome(t)})
	r.choose("Continue")
	r.walkPastTheLantern()
	for words, drop := range map[string]fstest.MapFS{
		"cut.glb":       files("cut.glb", string(scenetest.Corridor(t, "Cut")[:200])),
		"notes.txt":     files("notes.txt", "buy milk"),
		"nothing there": files("texture.png", ""),
	} {
		r.takeDrop(drop)
		r.wantNotice(words)
		if now := r.Status(); now.Screen != menus.PlayScreen || now.Lanterns != 1 {
			t.Fatalf("after %s: %+v", words, now)
		}
	}
}

func TestABrokenLevelInThePlayersFolderSaysWhyAndLeadsBackToTheTitle(t *testing.T) {
	home := corridorHome(t)
	scenetest.Write(t, filepath.Join(home, "levels/empty.glb"), scenetest.New().GLB(t))
	r := launch(t, Options{Home: home})
	r.choose("Levels")
	r.choose("levels/empty.glb")
	r.reach(menus.DialogScreen)
	if said := strings.Join(r.warnings, "\n"); !strings.Contains(said, "empty.glb") || !strings.Contains(said, "spawn") {
		t.Errorf("the warnings are %q", said)
	}
	r.choose("OK")
	r.choose("Continue")
	r.until("the good level", func(s Status) bool { return s.Screen == menus.PlayScreen && s.Title == "The Corridor" })
}

func TestACrashLeavesAScriptOfTheRunAndSaysWhere(t *testing.T) {
	const fatalTick = 200
	home := corridorHome(t)
	r := launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	r.Script(r.keys, func(_ string, tick int) player.Input {
		if tick == fatalTick {
			panic("a planted fault")
		}
		return player.NewInput(physics.Vec2{X: 0.1, Z: -0.5}, 0)
	})
	var err error
	for i := 0; err == nil && i < fatalTick; i++ {
		err = r.Update()
	}
	path := filepath.Join(home, "crashes", "crash-1.txt")
	if cause, advice, _ := strings.Cut(fmt.Sprint(err), "\n"); !strings.HasSuffix(cause, "a planted fault") || !strings.Contains(advice, path) {
		t.Fatalf("the game ended with %v", err)
	}
	script, err := replay.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := script.Play(r.level.Level).Sim.Hash(), r.run.Sim.Hash(); got != want || script.Ticks() != fatalTick {
		t.Errorf("the script of %d ticks ends in state %x, and the game in %x", script.Ticks(), got, want)
	}
}

func TestARecordingThatCannotBeKeptIsRefusedBeforePlay(t *testing.T) {
	home := corridorHome(t)
	level := filepath.Join(home, ownLevel)
	for record, words := range map[string]string{
		level:                                 "would replace",
		home:                                  "is a folder",
		filepath.Join(home, "absent/run.txt"): "cannot record there",
	} {
		if _, err := New(Options{Home: home, Level: level, Record: record}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("recording to %s gave %v", record, err)
		}
	}
}
