package gltfio

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
)

// FreezeSkins gives each skinned object a plain mesh of its own, in the pose
// that its bones hold. A level does this, as nothing in it is animated.
func (f *File) FreezeSkins() error {
	poses, bindings := map[int][]Matrix{}, 0
	for _, i := range f.Order {
		node := &f.Nodes[i]
		if node.skin < 0 || node.Mesh < 0 || !f.Meshes[node.Mesh].skinned() {
			continue
		}
		var err error
		source := f.doc.Skins[node.skin]
		if bindings += len(source.Joints); bindings > maxBindings {
			err = errTooManyJoints
		} else if poses[node.skin] == nil {
			poses[node.skin], err = f.restingPose(source)
		}
		if err == nil {
			err = f.freeze(node, poses[node.skin])
		}
		if err != nil {
			return fmt.Errorf("%s: %s: %w", f.Name, f.nodeLabel(i), err)
		}
	}
	return nil
}

// restingPose returns, for each joint, the transform from the mesh to the world.
func (f *File) restingPose(source *gltf.Skin) ([]Matrix, error) {
	pose, err := f.inverseBinds(source)
	for i := range pose {
		pose[i] = f.Nodes[source.Joints[i]].World.times(pose[i])
	}
	return pose, err
}

// inverseBinds checks a skin's joints and returns the bind pose of each.
func (f *File) inverseBinds(source *gltf.Skin) ([]Matrix, error) {
	var stored *accessor
	if source.InverseBindMatrices != nil {
		var err error
		if stored, err = openAccessor(f.doc, *source.InverseBindMatrices, gltf.AccessorMat4); err != nil {
			return nil, err
		}
	}
	poses := slices.Repeat([]Matrix{identity}, len(source.Joints))
	for i, joint := range source.Joints {
		if joint < 0 || joint >= len(f.Nodes) {
			return nil, damaged("its skin uses node %d, which does not exist", joint)
		}
		for c := 0; stored != nil && i < stored.count && c < len(identity); c++ {
			poses[i][c] = stored.at(i, c)
		}
		if !finite(poses[i][:]...) {
			return nil, damaged("the bind pose of %s is not a number", f.nodeLabel(joint))
		}
	}
	return poses, nil
}

// checkJoints makes sure that every vertex follows joints that its skin has.
func (m *Mesh) checkJoints(count int) error {
	for _, primitive := range m.Primitives {
		for v, joints := range primitive.joints {
			for i, joint := range joints {
				if primitive.weights[v][i] > 0 && int(joint) >= count {
					return damaged("a vertex follows joint %d of only %d", joint, count)
				}
			}
		}
	}
	return nil
}

// freeze undoes the node's own transform, which glTF ignores for a skinned
// mesh, so that the node keeps its origin and its children their places.
func (f *File) freeze(node *Node, pose []Matrix) error {
	mesh := f.Meshes[node.Mesh]
	if err := mesh.checkJoints(len(pose)); err != nil {
		return err
	}
	toNode := node.World.inverse()
	mesh.Primitives = slices.Clone(mesh.Primitives)
	for i := range mesh.Primitives {
		p := &mesh.Primitives[i]
		p.Positions, p.Normals = slices.Clone(p.Positions), slices.Clone(p.Normals)
		for v, joints := range p.joints {
			var position, normal [3]float64
			for j, joint := range joints {
				if weight := float64(p.weights[v][j]); weight > 0 {
					position = sum(position, scaled(pose[joint].Point(widen(p.Positions[v])), weight))
					normal = sum(normal, scaled(pose[joint].Direction(widen(p.Normals[v])), weight))
				}
			}
			if position = toNode.Point(position); !finite(position[:]...) {
				return errors.New("its bones put a vertex at infinity; reset their transforms")
			}
			p.Positions[v], p.Normals[v] = narrow(position), narrow(unit(toNode.Direction(normal), up))
		}
		p.joints, p.weights = nil, nil
	}
	node.Mesh, node.skin = len(f.Meshes), -1
	f.Meshes = append(f.Meshes, mesh)
	return nil
}
