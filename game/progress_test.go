package game

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/menus"
)

// avenue is a straight level with two lanterns, a relic before each, and whatever edit adds.
func avenue(t *testing.T, length float64, edit func(*scenetest.Scene)) []byte {
	s := scenetest.New()
	s.Scenes[0].Extras = scenetest.Props{"title": "The Avenue"}
	s.Box("Floor", scenetest.V(0, -0.5, -20), scenetest.V(30, 1, 90), nil)
	s.Empty("Spawn", scenetest.V(0, 0, 0), nil)
	if edit != nil {
		edit(s)
	}
	s.Empty("Pickup_relic Cup", scenetest.V(0, 1, -3), nil)
	s.Empty("Checkpoint Near", scenetest.V(0, 0, -6), nil)
	s.Empty("Pickup_relic Ring", scenetest.V(0, 1, -12), nil)
	s.Empty("Checkpoint Far", scenetest.V(0, 0, -16), nil)
	s.Empty("Goal", scenetest.V(0, 0, -length), nil)
	return s.GLB(t)
}

func avenueHome(t *testing.T, edit func(*scenetest.Scene)) string {
	home := corridorHome(t)
	scenetest.Write(t, filepath.Join(home, ownLevel), avenue(t, 24, edit))
	return home
}

// continued opens a window, and chooses Continue.
func continued(t *testing.T, home string) *rig {
	t.Helper()
	r := launch(t, Options{Home: home})
	r.choose("Continue")
	r.reach(menus.PlayScreen)
	return r
}

func TestEachLevelKeepsItsOwnPlace(t *testing.T) {
	const other = "levels/other.glb"
	home := avenueHome(t, nil)
	scenetest.Write(t, filepath.Join(home, other), scenetest.Corridor(t, "Other"))
	r := continued(t, home)
	r.walkTo(2)
	r.press("Escape")
	r.chooseEach("Quit", "Levels", other)
	r.walkTo(1)
	r.close()

	r = continued(t, home)
	if now := r.Status(); now.Level != other || now.Lanterns != 1 {
		t.Errorf("Continue led to %+v", now)
	}
	r.press("Escape")
	r.chooseEach("Quit", "Levels", ownLevel, "Continue")
	if now := r.reach(menus.PlayScreen); now.Level != ownLevel || now.Lanterns != 2 {
		t.Errorf("the first level is at %+v", now)
	}
}

func TestContinueLeadsToARestartedRunNotTheAbandonedOne(t *testing.T) {
	for _, way := range [][]string{{"Restart", "Restart"}, {"Quit", "Levels", ownLevel, "Start over", "Start over"}} {
		home := avenueHome(t, nil)
		r := continued(t, home)
		r.walkTo(1)
		r.press("Escape")
		r.chooseEach(way...)
		r.reach(menus.PlayScreen)
		r.close()
		if now := continued(t, home).Status(); now.Level != ownLevel || now.Lanterns != 0 || now.Pos[2] != 0 {
			t.Errorf("after %q, Continue led to %+v", way, now)
		}
	}
}

func TestAWindowThatMadeNoProgressLeavesAnothersAlone(t *testing.T) {
	home := avenueHome(t, nil)
	first := continued(t, home)
	first.walkTo(1)
	first.Suspend()
	waiting := launch(t, Options{Home: home})
	second := continued(t, home)
	second.walkTo(2)
	second.close()
	first.close()
	if now := continued(t, home).Status(); now.Lanterns != 2 {
		t.Errorf("Continue led to %+v", now)
	}
	if waiting.choose("Continue"); waiting.reach(menus.PlayScreen).Lanterns != 2 {
		t.Errorf("in a window that had waited at the title, Continue led to %+v", waiting.Status())
	}
}

// ghostTicks is the length of the ghost that a new run races, or 0.
func ghostTicks(t *testing.T, home string) int {
	r := launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	defer r.close()
	r.showTitle()
	r.chooseEach("Levels", ownLevel)
	if r.Screen() == menus.LevelScreen {
		r.choose("Play")
	}
	if !r.reach(menus.PlayScreen).Ghost {
		return 0
	}
	return r.run.attempt.Ghost.Ticks()
}

func TestOfTwoWindowsTheFasterGhostIsKeptThoughTheSlowerFinishesLast(t *testing.T) {
	home := avenueHome(t, nil)
	fast, slow := continued(t, home), continued(t, home)
	best := fast.finish("W")
	fast.close()
	slow.finish("W", "ShiftLeft")
	if slow.close(); slow.run.results().NewBest {
		t.Error("the slower run is called the best")
	}
	if got := ghostTicks(t, home); got != best {
		t.Errorf("the ghost has %d ticks, want %d", got, best)
	}
}

// labels gives a level's times as its page lists them.
func (r *rig) labels(name string) (labels []string) {
	hash := r.level.About.Hash
	for _, time := range menus.Times(r.campaign.Record(name).Times, hash, "Best") {
		labels = append(labels, time.Label)
	}
	return labels
}

func TestARunWithAssistsIsKeptBesideTheRecordWithoutThem(t *testing.T) {
	for _, assist := range [][2]string{{"Air jumps", "ArrowRight"}, {"Game speed", "ArrowLeft"}} {
		home := avenueHome(t, nil)
		r := continued(t, home)
		unassisted := r.finish("W", "ShiftLeft")
		r.choose("Play again")
		r.changeAssist(assist[0], assist[1])
		assisted := r.finish("W")
		if results := r.run.results(); results.Mark != "With assists" || !results.NewBest || len(results.Others) != 1 || results.Others[0].Seconds != menus.Seconds(unassisted) {
			t.Errorf("%s: the results are %+v", assist[0], results)
		}
		if got := r.labels(ownLevel); !slices.Equal(got, []string{"Best", "With assists"}) {
			t.Errorf("%s: the times are %q", assist[0], got)
		}
		r.close()
		withAssists := ghostTicks(t, home)
		if err := os.Remove(filepath.Join(home, "settings.json")); err != nil {
			t.Fatal(err)
		}
		if without := ghostTicks(t, home); withAssists != assisted || without != unassisted {
			t.Errorf("%s: the ghosts have %d and %d ticks, want %d and %d", assist[0], withAssists, without, assisted, unassisted)
		}
	}
}

func TestARunStaysAssistedWhenItIsContinuedWithoutAssists(t *testing.T) {
	home := avenueHome(t, nil)
	r := continued(t, home)
	r.changeAssist("Air jumps", "ArrowRight")
	r.walkTo(1)
	r.changeAssist("Air jumps", "ArrowLeft")
	r.close()
	r = continued(t, home)
	if r.finish("W", "ShiftLeft"); r.run.results().Mark != "With assists" {
		t.Errorf("the results are %+v", r.run.results())
	}
}

func TestARecordOfAnEarlierVersionIsKeptShownAsSuchAndReturnsWithIt(t *testing.T) {
	home := avenueHome(t, nil)
	r := continued(t, home)
	short := r.finish("W")
	r.close()

	scenetest.Write(t, filepath.Join(home, ownLevel), avenue(t, 40, nil))
	r = launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	r.showTitle()
	r.chooseEach("Levels", ownLevel)
	if r.Screen() == menus.LevelScreen { // once the level has been read, its card leads there
		r.choose("Play")
	}
	if r.reach(menus.PlayScreen).Ghost {
		t.Error("the ghost of the short level runs in the long one")
	}
	if card := r.levels().Tally(r.level.Source); card.Mark != "Earlier version" || card.Seconds != menus.Seconds(short) {
		t.Errorf("the level's card is %+v", card)
	}
	long := r.finish("W", "ShiftLeft")
	if got := r.labels(ownLevel); !r.run.results().NewBest || !slices.Equal(got, []string{"Earlier version", "Best"}) {
		t.Errorf("the results are %+v, and the times %q", r.run.results(), got)
	}
	r.close()
	inLong := ghostTicks(t, home)
	scenetest.Write(t, filepath.Join(home, ownLevel), avenue(t, 24, nil))
	if inShort := ghostTicks(t, home); inLong != long || inShort != short {
		t.Errorf("the ghosts have %d and %d ticks, want %d and %d", inLong, inShort, long, short)
	}
}

func TestARelicIsKeptByItsNameWhenOthersAreAddedBeforeIt(t *testing.T) {
	home := avenueHome(t, nil)
	r := continued(t, home)
	r.walkTo(1)
	r.close()
	scenetest.Write(t, filepath.Join(home, ownLevel), avenue(t, 24, func(s *scenetest.Scene) { s.Empty("Pickup_relic Bell", scenetest.V(9, 1, 0), nil) }))
	r = continued(t, home)
	r.walkTo(2)
	if got := r.campaign.Record(ownLevel).Relics; !slices.Equal(got, []string{"Pickup_relic Cup", "Pickup_relic Ring"}) {
		t.Errorf("the relics are %q", got)
	}
}

func TestADroppedLevelAndItsRecordAreThereAfterARestartUntilItIsRemoved(t *testing.T) {
	home := corridorHome(t)
	side := scenetest.Level()
	side.Empty("Goal", scenetest.V(0, 0, -8), nil)
	side.Scenes[0].Extras = scenetest.Props{"title": "Dropped"}
	data := string(side.Buffers[0].Data)
	text := string(side.GLTF(t))
	start := strings.Index(text, "data:")
	text = text[:start] + "art/shapes.bin" + text[start+strings.Index(text[start:], "\""):]

	r := launch(t, Options{Home: home})
	r.takeDrop(files("mine.gltf", text, "art/shapes.bin", data))
	best := r.finish("W", "ShiftLeft")
	name := r.Status().Level
	r.close()

	r = launch(t, Options{Home: home})
	r.chooseEach("Levels", name, "Play")
	if now := r.reach(menus.PlayScreen); now.Title != "Dropped" || !now.Ghost || r.levels().Tally(r.level.Source).Seconds != menus.Seconds(best) {
		t.Errorf("it came back as %+v, with %+v", now, r.campaign.Record(name))
	}
	r.press("Escape")
	r.chooseEach("Quit", "Levels", name, "Remove", "Remove")
	if r.close(); len(r.files.Dropped()) != 0 || !saveIn(home).Levels[name].Finished() {
		t.Errorf("removing it left %q and %+v", r.files.Dropped(), saveIn(home))
	}
}

func TestChangingAnAssistChangesNothingElseAndTheRecordingStaysWhole(t *testing.T) {
	home := avenueHome(t, func(s *scenetest.Scene) {
		s.Box("Hazard", scenetest.V(0, 0.2, -2), scenetest.V(4, 0.4, 0.2), nil)
		s.Empty("Pickup_frost", scenetest.V(0, 1, -0.5), nil)
	})
	record := filepath.Join(home, "run.txt")
	r := launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel), Record: record})
	r.hold("W")
	r.until("a wound", func(s Status) bool { return s.Hearts == 2 })
	r.hold()
	r.until("the hero at rest", func(s Status) bool { return s.State == "idle" })
	before := r.run.now().Hero
	r.changeAssist("Air jumps", "ArrowRight")
	if now := r.run.now().Hero; now.Hearts != 2 || now.Element != before.Element || now.Pos != before.Pos {
		t.Errorf("before: %+v\nafter: %+v", before, now)
	}
	for range 3 {
		r.press("Space")
	}
	r.close()
	script, err := replay.Load(record)
	if err != nil || script.Options.Resume != nil || script.Play(r.level.Level).Sim.Hash() != r.run.Sim.Hash() {
		t.Errorf("the recording does not replay the run from its start: %v\n%s", err, readFile(t, record))
	}
}

func TestContinueSaysSoWhenItsLanternOrItsLevelIsGone(t *testing.T) {
	for wantZ, gone := range map[float64][]string{-6: {"Checkpoint Far"}, 0: {"Checkpoint Far", "Checkpoint Near"}} {
		home := avenueHome(t, nil)
		r := continued(t, home)
		r.walkTo(2)
		r.close()
		file := readFile(t, home, ownLevel)
		for _, name := range gone {
			file = strings.Replace(file, name, name[:len(name)-1]+"x", 1)
		}
		scenetest.Write(t, filepath.Join(home, ownLevel), []byte(file))
		r = continued(t, home)
		if now := r.Status(); !strings.Contains(strings.Join(now.Notices, " "), "no longer in this level") || math.Abs(now.Pos[2]-wantZ) > 1.5 {
			t.Errorf("without %q: %+v", gone, now)
		}
		r.close()
		if err := os.Remove(filepath.Join(home, ownLevel)); err != nil {
			t.Fatal(err)
		}
		if wantZ == 0 {
			if said := launch(t, Options{Home: home}).warnings; len(said) != 1 || !strings.Contains(said[0], ownLevel+", is no longer there") {
				t.Errorf("without the level, the game said %q", said)
			}
		}
	}
}

func TestSlotsAreApartAndTheChosenOneIsRemembered(t *testing.T) {
	home := avenueHome(t, nil)
	r := continued(t, home)
	r.walkTo(2)
	r.press("Escape")
	r.chooseEach("Quit", "Saves", "Save 3")
	if focus := r.reach(menus.TitleScreen).Focus; focus != "New game" {
		t.Errorf("an empty slot offers %q", focus)
	}
	r.chooseEach("Levels", ownLevel)
	r.walkTo(1)
	r.close()

	r = continued(t, home)
	if now := r.Status(); now.Lanterns != 1 {
		t.Errorf("the third slot is at %+v", now)
	}
	r.press("Escape")
	r.chooseEach("Quit", "Saves", "Erase Save 3", "Erase", "Back")
	if focus := r.reach(menus.TitleScreen).Focus; focus != "New game" {
		t.Errorf("an erased slot offers %q", focus)
	}
	r.chooseEach("Saves", "Save 1", "Continue")
	if now := r.reach(menus.PlayScreen); now.Lanterns != 2 {
		t.Errorf("the first slot is at %+v", now)
	}
}

func TestEveryConfirmationStartsOnCancel(t *testing.T) {
	home := avenueHome(t, nil)
	r := continued(t, home)
	r.walkTo(1)
	r.press("Escape")
	for _, way := range [][]string{
		{"Restart"}, {"Settings", "Reset settings"}, {"Back", "Quit", "Levels", ownLevel, "Start over"}, {"Back", "Back", "Saves", "Erase Save 1"},
	} {
		r.chooseEach(way...)
		if focus := r.reach(menus.DialogScreen).Focus; focus != "Cancel" {
			t.Fatalf("%q starts on %q", way, focus)
		}
		r.press("Enter")
	}
	if r.close(); saveIn(home).Levels[ownLevel].Place == nil {
		t.Error("cancelling lost the place")
	}
}
