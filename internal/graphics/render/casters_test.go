package render

import (
	"testing"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"
)

func TestAWheelCountsAsTheSameSizeOfCasterAsItTurns(t *testing.T) {
	scene, camera := tetra3d.NewScene("test"), tetra3d.NewCamera("test", 0, 0)
	corners := []Vertex{{Position: tetra3d.Vector3{X: -3, Y: -4}}, {Position: tetra3d.Vector3{X: 3, Y: -4}}, {Position: tetra3d.Vector3{Y: 4}}}
	wheel := NewModel("wheel", NewMesh("wheel", NewMaterial("wheel"), corners, []int{0, 1, 2}))
	wheel.SetLocalZ(-20)
	scene.Root.AddChildren(wheel)
	g := newGatherer()
	g.gather(scene, camera, 32, 18)
	for angle := float32(0); angle < 3; angle += 0.4 {
		wheel.SetLocalRotation(tetra3d.NewMatrix4Rotate(0, 0, 1, angle))
		if c, _ := g.measure(Caster{Node: wheel, Strength: 1}); math32.Abs(c.ball.Radius-5) > 1e-3 {
			t.Errorf("turned by %v, its radius is %v, want 5", angle, c.ball.Radius)
		}
	}
}
