package game

import (
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/menus"
)

// hallway has a portal 5 m ahead of its spawn.
func hallway(t *testing.T, to string) []byte {
	s := scenetest.Level()
	s.Empty("Portal", scenetest.V(0, 0, -5), scenetest.Props{"level": to})
	return s.GLB(t)
}

func TestAPortalLeadsToTheLevelBesideItAndTheRecordingStaysBehind(t *testing.T) {
	folder := t.TempDir()
	first, recording := scenetest.Write(t, filepath.Join(folder, "hall.glb"), hallway(t, `rooms\CELLAR`)), filepath.Join(folder, "run.txt")
	scenetest.Write(t, filepath.Join(folder, "rooms", "Cellar.glb"), scenetest.Corridor(t, "The Cellar"))
	r := launch(t, Options{Home: t.TempDir(), Level: first, Record: recording})
	hash := r.level.Level.Hash
	r.hold("W")
	r.until("the cellar", func(s Status) bool { return s.Title == "The Cellar" })
	r.finish("W")
	r.close()
	if script, err := replay.Load(recording); err != nil || script.LevelHash != hash || script.Ticks() == 0 {
		t.Errorf("the recording is not of the first level: %v", err)
	}
}

func TestAPortalThatCannotLeadOnSaysWhyAndTheLevelPlaysOn(t *testing.T) {
	for to, why := range map[string]string{"meadw": `did you mean "meadow"`, "../hall.glb": "outside", "caverns": "Finish level 2 first"} {
		home := corridorHome(t)
		scenetest.Write(t, filepath.Join(home, ownLevel), hallway(t, to))
		r := launch(t, Options{Home: home})
		r.choose("Continue")
		r.reach(menus.PlayScreen)
		r.hold("W")
		if r.wantNotice(why); !strings.Contains(r.Status().Level, "corridor") {
			t.Errorf("a portal to %q left the game at %+v", to, r.Status())
		}
	}
}

func TestACutsceneHoldsTheRunUntilItEndsOrIsSkipped(t *testing.T) {
	s := scenetest.Level()
	s.Camera("Camera", scenetest.V(0, 9, 9), scenetest.Props{"scene": "opening", "seconds": 4, "text": "Long ago."})
	path := s.Save(t)
	for _, skip := range []bool{false, true} {
		r := launch(t, Options{Home: t.TempDir(), Level: path})
		r.hold("Space", "W") // held from before it began
		r.step(10)
		r.hold()
		if r.step(3); skip {
			r.press("Space")
		}
		r.step(3)
		if status := r.Status(); (status.Tick > 0) != skip || status.Pos != [3]float64{} {
			t.Errorf("with skip %v, the run is at tick %d and the hero at %v", skip, status.Tick, status.Pos)
		}
		if r.step(30); r.Status().Tick == 0 {
			t.Error("it never ended")
		}
	}
}
