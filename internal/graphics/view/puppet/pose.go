package puppet

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
)

// placement is where a node is within its parent.
type placement struct {
	position, scale tetra3d.Vector3
	rotation        tetra3d.Quaternion
}

// pose has a placement for each of a rig's joints.
type pose []placement

func restOf(node *gltfio.Node) placement {
	local := &node.Local
	return placement{fromgltf.Vector(local.Translation), fromgltf.Vector(local.Scale), fromgltf.Quaternion(local.Rotation)}
}

func placementOf(node tetra3d.INode) placement {
	return placement{node.LocalPosition(), node.LocalScale(), quaternionOf(node.LocalRotation())}
}

// set spares the node what it has already, since each change has Tetra3D walk all that hangs from it.
func (p placement) set(node tetra3d.INode) {
	if node.LocalPosition() != p.position {
		node.SetLocalPositionVec(p.position)
	}
	if node.LocalScale() != p.scale {
		node.SetLocalScaleVec(p.scale)
	}
	node.SetLocalRotation(p.rotation.Unit().ToMatrix4()) // Any other length would scale its distance from the world's origin.
}

func (p placement) toward(other placement, share float32) placement {
	return placement{p.position.Lerp(other.position, share), p.scale.Lerp(other.scale, share), p.rotation.Slerp(other.rotation, share)}
}

// quaternionOf works from the largest component. Tetra3D's own conversion fails near half a turn.
func quaternionOf(m tetra3d.Matrix4) tetra3d.Quaternion {
	x, y, z := m[0][0], m[1][1], m[2][2]
	switch max(x+y+z, x, y, z) {
	case x + y + z:
		return tetra3d.NewQuaternion(m[1][2]-m[2][1], m[2][0]-m[0][2], m[0][1]-m[1][0], 1+x+y+z).Unit()
	case x:
		return tetra3d.NewQuaternion(1+x-y-z, m[0][1]+m[1][0], m[0][2]+m[2][0], m[1][2]-m[2][1]).Unit()
	case y:
		return tetra3d.NewQuaternion(m[0][1]+m[1][0], 1-x+y-z, m[1][2]+m[2][1], m[2][0]-m[0][2]).Unit()
	}
	return tetra3d.NewQuaternion(m[0][2]+m[2][0], m[1][2]+m[2][1], 1-x-y+z, m[0][1]-m[1][0]).Unit()
}
