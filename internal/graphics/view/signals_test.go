package view

import (
	"image"
	"testing"

	"lanternfall/internal/content/scenetest"
)

// lockedYard has a key 2 m ahead of the spawn, and a gate that waits for it.
func lockedYard(gateZ float64) *scenetest.Scene {
	s := scenetest.Level()
	s.Empty("Pickup_key", v(0, 1, -2), nil)
	s.Box("Gate", v(3, 2, gateZ), v(4, 4, 0.4), scenetest.Props{"when": "pickup_key"})
	return s
}

func TestAShutGateWearsABadgeUntilItOpens(t *testing.T) {
	if shut := screen(t, lockedYard(-8), "5", Options{}); len(shut.frame.badges.Points) == 0 {
		t.Error("a shut gate has no badge")
	}
	open := screen(t, lockedYard(-8), "20 move=0,-1", Options{})
	if len(open.frame.badges.Points) > 0 || len(open.frame.pointers.Points) > 0 || len(open.frame.wiring.couriers) != 1 {
		t.Error("an open gate in plain sight needs a spark, and no badge or mark")
	}
}

func TestAGateThatOpensBehindTheHeroIsMarkedAtTheEdge(t *testing.T) {
	const walk = "20 move=0,-1\n20 view=0,15,6"
	p := screen(t, lockedYard(14), walk, Options{})
	with := p.picture()
	p.frame.pointers.Wipe(p.frame.paint.Viewer)
	p.frame.show()
	if mark, count := changed(with, p.picture()); count < 50 || !mark.In(image.Rect(160, 130, 320, 180)) {
		t.Errorf("the mark covers %d pixels in %v, and not the lower right edge", count, mark)
	}
	staged := p.Run.Frame()
	staged.Staged = true
	if p.Update(staged, nil, 0); len(p.frame.pointers.Points) > 0 {
		t.Error("the mark shows in a cutscene")
	}
	if later := screen(t, lockedYard(14), walk+"\n300", Options{}); len(later.frame.pointers.Points) > 0 {
		t.Error("the mark stays")
	}
}

func TestWhatWaitsForASignalIsDrawnOnlyWhileItIsThere(t *testing.T) {
	for name, add := range map[string]func(s *scenetest.Scene, p scenetest.Props){
		"a solid": func(s *scenetest.Scene, p scenetest.Props) { s.Box("Wall", v(3, 1.5, -3), v(2, 3, 1), p) },
		"decor":   func(s *scenetest.Scene, p scenetest.Props) { s.Box("Decor", v(3, 1.5, -3), v(2, 3, 1), p) },
		"a lamp":  func(s *scenetest.Scene, p scenetest.Props) { s.Lamp(v(2, 1.5, -2), greenLamp("point", 100)).Extras = p },
	} {
		picture := func(when string) *image.RGBA {
			s := scenetest.Level()
			s.Empty("Zone 2", v(0, 50, 0), nil)
			if when != "" {
				add(s, scenetest.Props{"when": when})
			}
			return screen(t, s, "2", Options{}).picture()
		}
		without := picture("")
		_, there := changed(without, picture("not zone 2"))
		if _, waiting := changed(without, picture("zone 2")); there < 300 || waiting > there/10 {
			t.Errorf("%s changes %d pixels while it is there, and %d while it waits", name, there, waiting)
		}
	}
}

func TestMarksForPlacesInOneDirectionDoNotPileUp(t *testing.T) {
	const walk = "20 move=0,-1\n20 view=0,15,6"
	two := lockedYard(14)
	two.Empty("Zone 2", v(0, 50, 0), nil)
	two.Box("Gate", v(4.5, 2, 20), v(4, 4, 0.4), scenetest.Props{"when": "pickup_key, not zone 2"})
	one, both := screen(t, lockedYard(14), walk, Options{}), screen(t, two, walk, Options{})
	if len(both.frame.wiring.couriers) != 2 || len(both.frame.pointers.Points) != len(one.frame.pointers.Points) {
		t.Errorf("%d sparks leave marks of %d corners, where one mark has %d", len(both.frame.wiring.couriers), len(both.frame.pointers.Points), len(one.frame.pointers.Points))
	}
}

func TestAMarkKeepsClearOfTheThumbs(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Pickup_key", v(0, 1, -2), nil)
	s.Box("Gate", v(8, 2, 9), v(4, 4, 0.4), scenetest.Props{"when": "pickup_key"})
	p := screen(t, s, "20 move=0,-1\n20 view=0,15,6", Options{})
	for _, thumbs := range []bool{false, true} {
		p.Thumbs = thumbs
		p.Update(p.Run.Frame(), nil, 0)
		with := p.picture()
		p.frame.pointers.Wipe(p.frame.paint.Viewer)
		p.frame.show()
		if mark, count := changed(with, p.picture()); count < 50 || mark.Overlaps(image.Rect(250, 105, 320, 180)) == thumbs {
			t.Errorf("with thumbs %v, the mark covers %d pixels in %v", thumbs, count, mark)
		}
	}
}
