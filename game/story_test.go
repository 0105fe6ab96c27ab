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

func TestATapOnSkipOrNextOrTalkPressesItAndADragDoesNot(t *testing.T) {
	s := scenetest.Level()
	s.Camera("Camera", scenetest.V(0, 9, 9), scenetest.Props{"scene": "opening", "seconds": 20, "text": "Long ago."})
	long := strings.Repeat("And so on. ", 12)
	s.Empty("Speaker", scenetest.V(0, 0, -2), scenetest.Props{"text": long, "text2": long})
	r := launch(t, Options{Home: t.TempDir(), Level: s.Save(t)})
	// The places are on a screen of 640×360, where the speech box reaches into the stick's side.
	for _, c := range []struct {
		what         string
		x, y, length float64
		cutscene     bool
		page         int
	}{
		{"a tap on the picture", 320, 180, 0, true, -1},
		{"a tap on Skip", 40, 16, 3, false, 0},
		{"a drag on the speech", 320, 310, 40, false, 0},
		{"a tap beside the speech", 320, 100, 0, false, 0},
		{"a tap on Next", 420, 335, 3, false, 1},
		{"a tap on the speech", 230, 310, 0, false, -1},
		{"a tap where the speech was", 230, 290, 0, false, -1},
		{"a tap on Talk", 320, 330, 0, false, 0},
	} {
		r.step(8)
		r.stroke(c.x, c.y, c.length)
		if now, cutscene := r.run.now(), r.Status().Cutscene; cutscene != c.cutscene || now.Talk.Page != c.page || now.Hero.Pos.Y > 0.1 {
			t.Fatalf("after %s, the cutscene is showing: %v; the page is %d, and the hero is at %v", c.what, cutscene, now.Talk.Page, now.Hero.Pos)
		}
	}
}
