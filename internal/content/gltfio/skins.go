package gltfio

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
)

// Skin is the nodes that bend a mesh.
type Skin struct {
	Joints       []int
	InverseBinds []Matrix // from the mesh to each joint
}

// Skins returns the checked skin of each node, or nil for one that is not skinned.
func (f *File) Skins() ([]*Skin, error) {
	skins, bindings := make([]*Skin, len(f.Nodes)), 0
	for _, i := range f.Order {
		node := &f.Nodes[i]
		if node.skin < 0 || node.Mesh < 0 || !slices.ContainsFunc(f.Meshes[node.Mesh].Primitives, func(p Primitive) bool { return p.Joints != nil }) {
			continue
		}
		source := f.doc.Skins[node.skin]
		if bindings += len(source.Joints); bindings > maxBindings {
			return nil, fmt.Errorf("%s: %w", f.nodeLabel(i), errTooManyJoints)
		}
		binds, err := f.inverseBinds(source)
		if err = cmp.Or(err, f.Meshes[node.Mesh].checkJoints(len(source.Joints))); err != nil {
			return nil, fmt.Errorf("%s: %w", f.nodeLabel(i), err)
		}
		skins[i] = &Skin{source.Joints, binds}
	}
	return skins, nil
}

// FreezeSkins gives each skinned object a plain mesh of its own, in the pose
// that its bones hold. A level does this, as only its speakers are animated by bones.
func (f *File) FreezeSkins() error {
	skins, err := f.Skins()
	if err != nil {
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	f.unfrozen = map[int]Node{}
	for _, i := range f.Order {
		if skins[i] == nil {
			continue
		}
		if f.unfrozen[i] = f.Nodes[i]; !f.freeze(&f.Nodes[i], skins[i]) {
			return fmt.Errorf("%s: %s: its bones put a vertex at infinity; reset their transforms", f.Name, f.nodeLabel(i))
		}
	}
	return nil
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
		for v, joints := range primitive.Joints {
			for i, joint := range joints {
				if primitive.Weights[v][i] > 0 && int(joint) >= count {
					return damaged("a vertex follows joint %d of only %d", joint, count)
				}
			}
		}
	}
	return nil
}

// freeze undoes the node's own transform, which glTF ignores for a skinned
// mesh, so that the node keeps its origin and its children their places.
// It reports whether every vertex is still a number.
func (f *File) freeze(node *Node, skin *Skin) bool {
	pose := make([]Matrix, len(skin.Joints))
	for i, joint := range skin.Joints {
		pose[i] = f.Nodes[joint].World.times(skin.InverseBinds[i])
	}
	mesh := f.Meshes[node.Mesh]
	toNode := node.World.inverse()
	mesh.Primitives = slices.Clone(mesh.Primitives)
	for i := range mesh.Primitives {
		p := &mesh.Primitives[i]
		p.Positions, p.Normals = slices.Clone(p.Positions), slices.Clone(p.Normals)
		for v, joints := range p.Joints {
			var position, normal vec
			for j, joint := range joints {
				if weight := float64(p.Weights[v][j]); weight > 0 {
					position = position.Add(pose[joint].Point(widen(p.Positions[v])).Scale(weight))
					normal = normal.Add(pose[joint].Direction(widen(p.Normals[v])).Scale(weight))
				}
			}
			if position = toNode.Point(position); !finite(position.X, position.Y, position.Z) {
				return false
			}
			p.Positions[v], p.Normals[v] = narrow(position), narrow(unit(toNode.Direction(normal), up))
		}
		p.Joints, p.Weights = nil, nil
	}
	node.Mesh, node.skin = len(f.Meshes), -1
	f.Meshes = append(f.Meshes, mesh)
	return true
}
