package view

import (
	"bytes"
	"image"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

// street runs 400 m through a fog of 40. At its far end are things that change while the scenery there is still put off.
func street(t *testing.T, more func(*scenetest.Scene)) *level.Level {
	s := levelWith(scenetest.Props{"fog_near": 30, "fog_far": 40, "gloom": 1})
	for z := -6.0; z > -400; z -= 6 {
		s.Box("Street", v(0, -0.6, z), v(12, 1, 6), nil)
		s.Box("Post", v(4, 2, z), v(1, 4, 1), nil)
	}
	s.Empty("Checkpoint", v(-2, 0, -302), nil)
	s.Empty("Checkpoint", v(-2, 0, -390), nil)
	cart := s.Empty("Cart", v(2, 0, -310), nil)
	s.Adopt(cart, s.Lamp(v(0, 1.5, 0), greenLamp("point", 10)))
	s.Move(cart, gltf.InterpolationLinear, []float32{0, 1}, v(2, 0, -310), v(0, 0, -310))
	s.Box("Decor_flower", v(1, 0.5, -188), v(2, 1, 2), scenetest.Props{"wakes": "bloom"})
	more(s)
	lvl, err := level.Parse("street.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

// lookDown shows the street from so many metres along it, with its first lantern lit.
func lookDown(shown *View, metres float64) *image.RGBA {
	frame := play.New(shown.frame.level, sim.Options{}).Frame()
	frame.Camera.Eye, frame.Camera.Target, frame.After.Lit[0] = v(0, 3, -metres), v(0, 1, -metres-10), true
	shown.Update(frame, nil, physics.TickSeconds)
	return render.Picture(shown.Scene(), shown.Camera(), 320, 180)
}

func TestSceneryBeyondTheFogIsPutOffAndNeverMissed(t *testing.T) {
	lvl := street(t, func(*scenetest.Scene) {})
	for _, inBackground := range []bool{false, true} {
		early, whole := mustView(t, lvl), mustView(t, lvl)
		if whole.ShowAll(); 3*early.Triangles() > whole.Triangles() {
			t.Errorf("%d of %d triangles are made before the level shows", early.Triangles(), whole.Triangles())
		}
		if inBackground {
			go early.Finish()
		}
		for _, metres := range []float64{-5, 15, 180, 295, 60} {
			if !bytes.Equal(lookDown(early, metres).Pix, lookDown(whole, metres).Pix) {
				t.Errorf("finished in the background %v: the pictures differ %v m along", inBackground, metres)
			}
			if metres < 20 && !inBackground && early.Whole() {
				t.Errorf("the frame %v m along waited for the rest", metres)
			}
		}
	}
}

func TestAnOpeningCutscenesFirstPictureWaitsForNothing(t *testing.T) {
	lvl := street(t, func(s *scenetest.Scene) { s.Camera("Camera", v(0, 3, -295), scenetest.Props{"scene": "opening"}) })
	early, whole := mustView(t, lvl), mustView(t, lvl)
	whole.ShowAll()
	if _, count := changed(lookDown(early, 295), lookDown(whole, 295)); count > 0 || early.Triangles() == whole.Triangles() {
		t.Errorf("%d pixels are missing, with %d of %d triangles", count, early.Triangles(), whole.Triangles())
	}
}
