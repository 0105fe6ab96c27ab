package autopilot_test

import (
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/level"
	"lanternfall/physics"
)

func TestKeyframedWaysAreTaken(t *testing.T) {
	v := scenetest.V
	far, high := v(0, 0, -42), v(0, 14, -18)
	for name, way := range map[string]func(s *scenetest.Scene) physics.Vec3{
		"a lift": func(s *scenetest.Scene) physics.Vec3 {
			low, top := v(0, -0.25, -12), v(0, 13.75, -12)
			s.Move(s.Box("Lift", low, v(3, 0.5, 3), nil), gltf.InterpolationLinear, []float32{0, 4, 5, 9, 10}, top, low, low, top, top)
			return high
		},
		"a lift that steps": func(s *scenetest.Scene) physics.Vec3 {
			low, top := v(0, -0.25, -12), v(0, 13.75, -12)
			s.Move(s.Box("Lift", low, v(3, 0.5, 3), nil), gltf.InterpolationStep, []float32{0, 3, 6}, low, top, top)
			return high
		},
		"a drawbridge": func(s *scenetest.Scene) physics.Vec3 {
			hinge := s.Empty("Hinge", v(0, 0, -38), nil)
			s.Adopt(hinge, s.Box("Deck", v(0, -0.2, 13.5), v(3, 0.4, 27), nil))
			s.Rotate(hinge, v(1, 0, 0), []float32{0, 4, 10, 14}, -85, 0, 0, -85)
			return far
		},
		"a seesaw": func(s *scenetest.Scene) physics.Vec3 {
			s.Rotate(s.Box("Plank", v(0, 0, -24), v(3, 0.4, 26), nil), v(1, 0, 0), []float32{0, 4, 8}, 20, -20, 20)
			return far
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := scenetest.Level()
			goal := way(s)
			s.Empty("Goal", goal, nil)
			s.Box("Landing", goal.Up(-0.5), v(8, 1, 8), nil)
			lvl, err := level.Parse("test.glb", s.GLB(t))
			if err != nil || !solves(t, lvl) {
				t.Errorf("not solved: %v", err)
			}
		})
	}
}
