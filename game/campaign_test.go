package game

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/menus"
)

func TestLightingALanternSavesAtOnce(t *testing.T) {
	home := corridorHome(t)
	r := launch(t, Options{Home: home})
	r.choose("Continue")
	r.walkPastTheLantern()
	r.files.Flush()
	save := saveIn(home)
	if record := save.Levels[ownLevel]; record.Place.Progress.Lantern != "Checkpoint" || record.Embers != 1 {
		t.Errorf("the save is %+v, resuming at %+v", save, record.Place)
	}
}

func TestSuspendingPausesSavesAndStopsTheClock(t *testing.T) {
	home := corridorHome(t)
	r := launch(t, Options{Home: home})
	r.choose("Continue")
	r.walkPastTheLantern()
	left := r.Status()
	r.Suspend()
	if saved := saveIn(home).Levels[ownLevel].Place.Progress.Ticks; saved != left.Tick {
		t.Errorf("suspended at tick %d, and saved tick %d", left.Tick, saved)
	}
	r.Resume()
	if now := r.reach(menus.PauseScreen); now.Tick != left.Tick {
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
	back(menus.TitleScreen, true)
	back(menus.TitleScreen, false)
	r.choose("Continue")
	back(menus.PauseScreen, true)
	r.choose("Settings")
	back(menus.PauseScreen, true)
	back(menus.PlayScreen, true)
}

func TestTheBestRunReturnsAsAGhostUntilTheLevelChanges(t *testing.T) {
	home := corridorHome(t)
	startOver := func(r *rig) Status {
		r.choose("Levels")
		r.choose(ownLevel)
		return r.reach(menus.PlayScreen)
	}
	r := launch(t, Options{Home: home})
	if startOver(r).Ghost {
		t.Error("the first run has a ghost")
	}
	best := r.finish("W")
	r.choose("Play again")
	if !r.reach(menus.PlayScreen).Ghost {
		t.Error("the second run has no ghost")
	}
	if slower := r.finish("W", "ShiftLeft"); slower <= best || r.run.results().NewBest {
		t.Errorf("walking took %d ticks against %d, and the results are %+v", slower, best, r.run.results())
	}
	r.close()

	if record := saveIn(home).Levels[ownLevel]; len(record.Times) != 1 || record.Times[0].Ticks != best || record.Place != nil {
		t.Errorf("the record is %+v, want a best of %d and no place", record, best)
	}
	r = launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	r.showTitle()
	if !startOver(r).Ghost || r.run.attempt.Ghost.Ticks() != best {
		t.Fatalf("after a restart the ghost is %+v, want one of %d ticks", r.run.attempt.Ghost, best)
	}
	scenetest.Write(t, filepath.Join(home, ownLevel), scenetest.Level().GLB(t))
	if r.until("the reload", func(s Status) bool { return s.Reloads == 1 }).Ghost || r.run.attempt.Ghost != nil {
		t.Error("the ghost of the old level runs in the new one")
	}
}

func TestPlayingOneLevelOrWatchingAScriptLeavesTheSaveAlone(t *testing.T) {
	home := corridorHome(t)
	before := readFile(t, home, "save.json")
	r := launch(t, Options{Home: home, Level: filepath.Join(home, ownLevel)})
	r.finish("W")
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
	r.changeAssist("Hearts", "ArrowRight")
	if now := r.reach(menus.PlayScreen); now.Hearts != 4 || now.Lanterns != 1 || math.Abs(now.Pos[2]-before.Pos[2]) > 0.01 {
		t.Errorf("before: %+v\nafter: %+v", before, now)
	}
	if r.finish("W", "ShiftLeft"); r.run.results().Mark != "With assists" {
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
	r.reach(menus.DialogScreen)
	r.choose("Restart")
	if now := r.reach(menus.PlayScreen); now.Lanterns != 0 || now.Embers != 0 || now.Pos[2] != 0 {
		t.Errorf("a restart gave %+v", now)
	}
}

func TestAnIdleTitlePlaysADemoThatAnyKeyEndsAndThatSavesNothing(t *testing.T) {
	home := t.TempDir()
	r := launch(t, Options{Home: home})
	r.step(idleSeconds * 10 / 2)
	if r.Screen() != menus.TitleScreen {
		t.Fatalf("the title gave way early, to the %s screen", r.Screen())
	}
	r.until("the demo to light a lantern", func(s Status) bool { return s.Screen == menus.DemoScreen && s.Lanterns > 0 })
	r.press("Enter")
	if now := r.reach(menus.TitleScreen); now.Lanterns != 0 {
		t.Errorf("back at the title: %+v", now)
	}
	r.close()
	if written, _ := os.ReadDir(home); len(written) > 0 {
		t.Errorf("the demo wrote %v", written)
	}
}
