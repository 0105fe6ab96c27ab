package sketch

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/physics"
)

// FromSim brings a point of the simulation into the scene.
func FromSim(v physics.Vec3) Vec { return Vec{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

// ToSim takes a point of the scene back to the simulation.
func ToSim(v Vec) physics.Vec3 {
	return physics.Vec3{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)}
}

// Axes is the transform that takes the three axes to x, y and z, and the origin to at.
func Axes(x, y, z, at Vec) tetra3d.Matrix4 {
	return tetra3d.Matrix4{{x.X, x.Y, x.Z, 0}, {y.X, y.Y, y.Z, 0}, {z.X, z.Y, z.Z, 0}, {at.X, at.Y, at.Z, 1}}
}

// PoseMatrix is the transform of a moving part of the level.
func PoseMatrix(pose physics.Pose) tetra3d.Matrix4 {
	return Axes(FromSim(pose.Turn(physics.Vec3{X: 1})), FromSim(pose.Turn(physics.Vec3{Y: 1})), FromSim(pose.Turn(physics.Vec3{Z: 1})), FromSim(pose.Offset))
}

// Place gives a node a transform, which may shear. The node's own scale must be 1.
func Place(node tetra3d.INode, transform tetra3d.Matrix4) {
	node.SetLocalPositionVec(transform.RowAsVector3(3))
	transform[3] = [4]float32{3: 1}
	node.SetLocalRotation(transform)
}

// Above is the point so many metres over another.
func Above(v Vec, height float32) Vec {
	v.Y += height
	return v
}
