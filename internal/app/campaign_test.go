package app

import (
	"math"
	"path/filepath"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/graphics/scenetest"
	"lanternfall/internal/shell/store"
)

func TestLightingALanternSavesAtOnce(t *testing.T) {
	home := corridorHome(t)
	r := launch(t, Options{Home: home})
	r.choose("Continue")
	r.walkPastTheLantern()
	r.store.Flush()
	save := store.Open(home).LoadCampaign()
	if save.Resume.Progress.Lantern != "Checkpoint" || save.Levels[ownLevel].Embers != 1 {
		t.Errorf("the save is %+v, resuming at %+v", save, save.Resume)
	}
}

func TestSuspendingPausesSavesAndStopsTheClock(t *testing.T) {
	home := corridorHome(t)
	r := launch(t, Options{Home: home})
	r.choose("Continue")
	r.walkPastTheLantern()
	left := r.Status()
	r.Suspend()
	if saved := store.Open(home).LoadCampaign().Resume.Progress.Ticks; saved != left.Tick {
		t.Errorf("suspended at tick %d, and saved tick %d", left.Tick, saved)
	}
	r.Resume()
	if now := r.reach(pauseScreen); now.Tick != left.Tick {
		t.Errorf("the clock ran from %d to %d", left.Tick, now.Tick)
	}
}

func TestThePhonesBackButtonLeavesEachScreenAndThenTheApp(t *testing.T) {
	r := launch(t, Options{Home: corridorHome(t)})
	back := func(wantScreen string, wantStay bool) {
		t.Helper()
		if stay := r.Back(); stay != wantStay || r.Screen() != wantScreen {
			t.Fatalf("Back gave %v and the %s screen, want %v and %s", stay, r.Screen(), wantStay, wantScreen)
		}
	}
	r.choose("Credits")
	back(titleScreen, true)
	back(titleScreen, false)
	r.choose("Continue")
	back(pauseScreen, true)
	r.choose("Settings")
	back(pauseScreen, true)
	back(playScreen, true)
}

func TestTheBestRunReturnsAsAGhostUntilTheLevelChanges(t *testing.T) {
	home := corridorHome(t)
	startOver := func(r *rig) Status {
		r.choose("Levels")
		r.choose(ownLevel)
		if r.Screen() == dialogScreen {
			r.choose("Start over")
		}
		return r.reach(playScreen)
	}
	r := launch(t, Options{Home: home})
	if startOver(r).Ghost {
		t.Error("the first run has a ghost")
	}
	best := r.finish("W", "ShiftLeft")
	r.choose("Play again")
	if !r.reach(playScreen).Ghost {
		t.Error("the second run has no ghost")
	}
	if slower := r.finish("W"); slower <= best || r.session.results.NewBest {
		t.Errorf("walking took %d ticks against %d, and the results are %+v", slower, best, r.session.results)
	}
	r.close()

	save := store.Open(home).LoadCampaign()
	if got := save.Levels[ownLevel].BestTicks; got != best || save.Resume != nil {
		t.Errorf("the save has a best of %d, want %d, and resumes at %+v", got, best, save.Resume)
	}
	r = launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	r.showTitle()
	if !startOver(r).Ghost || r.stage.ghost.Ticks() != best {
		t.Fatalf("after a restart the ghost is %+v, want one of %d ticks", r.stage.ghost, best)
	}
	scenetest.Write(t, filepath.Join(home, ownLevel), scenetest.Level().GLB(t))
	if r.until("the reload", func(s Status) bool { return s.Reloads == 1 }).Ghost || r.stage.ghost != nil {
		t.Error("the ghost of the old level runs in the new one")
	}
}

func TestPlayingOneLevelOrWatchingAScriptLeavesTheSaveAlone(t *testing.T) {
	home := corridorHome(t)
	before := readFile(t, home, "save.json")
	r := launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	r.finish("W", "ShiftLeft")
	r.close()

	r = launch(t, Options{Home: home})
	r.takeDrop(files("run.txt", "600 move=0,-1"))
	r.finish()
	r.close()
	if after := readFile(t, home, "save.json"); after != before {
		t.Errorf("the save went from\n%s\nto\n%s", before, after)
	}
}

func TestAnAssistTakesEffectWhereTheHeroStands(t *testing.T) {
	r := launch(t, Options{Home: corridorHome(t)})
	r.choose("Continue")
	r.walkPastTheLantern()
	before := r.Status()
	r.press("Escape")
	r.choose("Settings")
	r.press("Q") // the last tab
	r.choose("Hearts")
	r.press("ArrowRight")
	r.press("Escape")
	r.choose("Resume")
	if now := r.reach(playScreen); now.Hearts != 4 || now.Lanterns != 1 || math.Abs(now.Pos[2]-before.Pos[2]) > 0.01 {
		t.Errorf("before: %+v\nafter: %+v", before, now)
	}
	if r.finish("W"); !r.session.results.Assisted {
		t.Error("the results do not mention the assist")
	}
}

func TestThePauseMenuGoesBackToTheLanternOrTheStart(t *testing.T) {
	r := launch(t, Options{Home: corridorHome(t)})
	r.choose("Continue")
	r.walkPastTheLantern()
	r.press("Escape")
	r.choose("Last lantern")
	r.until("the hero at the lantern", func(s Status) bool { return math.Abs(s.Pos[2]-scenetest.CorridorLanternZ) < 1.6 })
	r.press("Escape")
	r.choose("Restart")
	r.reach(dialogScreen)
	r.choose("Restart")
	if now := r.reach(playScreen); now.Lanterns != 0 || now.Embers != 0 || now.Pos[2] != 0 {
		t.Errorf("a restart gave %+v", now)
	}
}

func TestAnIdleTitlePlaysADemoThatAnyKeyEndsAndThatSavesNothing(t *testing.T) {
	storage := &store.Memory{}
	r := launch(t, Options{Storage: storage})
	if r.stage.fitting(assets.Run(r.stage.source.name)) == nil {
		t.Fatal("the first level's stored run is stale: make runs")
	}
	r.run(idleSeconds * 10 / 2)
	if r.Screen() != titleScreen {
		t.Fatalf("the title gave way early, to the %s screen", r.Screen())
	}
	r.until("the demo to light a lantern", func(s Status) bool { return s.Screen == demoScreen && s.Lanterns > 0 })
	r.press("Enter")
	if now := r.reach(titleScreen); now.Lanterns != 0 {
		t.Errorf("back at the title: %+v", now)
	}
	if r.close(); storage.String() != "" {
		t.Errorf("the demo wrote %s", storage)
	}
}
