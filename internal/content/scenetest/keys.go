package scenetest

import (
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/physics"
)

// Move gives a node an action of its own, with a place at each time.
// A cubic curve takes three for each: a tangent, the place and a tangent.
func (s *Scene) Move(node *gltf.Node, how gltf.Interpolation, seconds []float32, places ...physics.Vec3) {
	s.key(node, gltf.TRSTranslation, how, seconds, modeler.WriteAccessor(s.Document, gltf.TargetNone, narrow(places)))
}

// Resize is Move for a node's scale.
func (s *Scene) Resize(node *gltf.Node, how gltf.Interpolation, seconds []float32, scales ...physics.Vec3) {
	s.key(node, gltf.TRSScale, how, seconds, modeler.WriteAccessor(s.Document, gltf.TargetNone, narrow(scales)))
}

// Rotate gives a node an action that turns it evenly from each angle about an axis to the next.
func (s *Scene) Rotate(node *gltf.Node, axis physics.Vec3, seconds []float32, degrees ...float64) {
	var turns [][4]float32
	for _, angle := range degrees {
		q := Turn(axis, angle)
		turns = append(turns, [4]float32{float32(q[0]), float32(q[1]), float32(q[2]), float32(q[3])})
	}
	s.key(node, gltf.TRSRotation, gltf.InterpolationLinear, seconds, modeler.WriteAccessor(s.Document, gltf.TargetNone, turns))
}

func (s *Scene) key(node *gltf.Node, path gltf.TRSProperty, how gltf.Interpolation, seconds []float32, values int) {
	s.Animations = append(s.Animations, &gltf.Animation{
		Name:     node.Name + "Action",
		Samplers: []*gltf.AnimationSampler{{Input: modeler.WriteAccessor(s.Document, gltf.TargetNone, seconds), Output: values, Interpolation: how}},
		Channels: []*gltf.AnimationChannel{{Target: gltf.AnimationChannelTarget{Node: new(slices.Index(s.Nodes, node)), Path: path}}},
	})
}

func narrow(points []physics.Vec3) (narrowed [][3]float32) {
	for _, p := range points {
		narrowed = append(narrowed, [3]float32{float32(p.X), float32(p.Y), float32(p.Z)})
	}
	return narrowed
}
