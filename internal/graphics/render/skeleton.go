package render

import (
	"reflect"

	"github.com/solarlune/tetra3d"
)

// skeleton is the bones that bend one skinned model.
type skeleton struct {
	bones   []bone
	root    tetra3d.INode // the model's SkinRoot when the bones were read
	weights []weights     // for each vertex
}

type bone struct {
	node        *tetra3d.Node
	inverseBind tetra3d.Matrix4
	posed       tetra3d.Matrix4 // from the mesh at rest to the world
}

// weights says which bones move a vertex. glTF allows four.
type weights struct {
	count int
	bone  [4]uint16
	share [4]float32
}

// skeletonOf returns nil for a model that is not skinned.
func (g *gatherer) skeletonOf(model *tetra3d.Model) *skeleton {
	if weights := model.Mesh().VertexWeights; len(weights) == 0 || len(weights[0]) == 0 {
		return nil
	}
	s, known := g.skeletons[model]
	if !known || s != nil && s.root != model.SkinRoot {
		s = readSkeleton(model)
		g.skeletons[model] = s
	}
	return s
}

// readSkeleton finds a model's bones. Tetra3D keeps them, and their bind poses,
// in unexported fields, and only skins a vertex while drawing it; so they are
// read once by reflection. A test holds the result against Tetra3D's own.
func readSkeleton(model *tetra3d.Model) *skeleton {
	mesh := model.Mesh()
	vertexBones := reflect.ValueOf(model).Elem().FieldByName("bones")
	if vertexBones.Len() != len(mesh.VertexPositions) {
		return nil
	}
	s := &skeleton{root: model.SkinRoot, weights: make([]weights, vertexBones.Len())}
	numbers := map[*tetra3d.Node]uint16{}
	for vertex := range s.weights {
		w, bones := &s.weights[vertex], vertexBones.Index(vertex)
		for i := range min(bones.Len(), len(w.bone)) {
			node := (*tetra3d.Node)(bones.Index(i).UnsafePointer())
			if node == nil {
				continue
			}
			if _, known := numbers[node]; !known {
				numbers[node] = uint16(len(s.bones))
				s.bones = append(s.bones, bone{node: node, inverseBind: inverseBindOf(node)})
			}
			w.bone[w.count], w.share[w.count] = numbers[node], mesh.VertexWeights[vertex][i]
			w.count++
		}
	}
	if len(s.bones) == 0 {
		return nil
	}
	return s
}

func inverseBindOf(node *tetra3d.Node) tetra3d.Matrix4 {
	field := reflect.ValueOf(node).Elem().FieldByName("inverseBindMatrix")
	var m tetra3d.Matrix4
	for row := range m {
		for column := range m[row] {
			m[row][column] = float32(field.Index(row).Index(column).Float())
		}
	}
	return m
}

func (b *bone) pose() { b.posed = b.inverseBind.Mult(b.node.Transform()) }

func (s *skeleton) pose() {
	for i := range s.bones {
		s.bones[i].pose()
	}
}

// bounds is a box that holds the model in any pose in which its limbs stay
// attached. It takes one bone, so a figure out of view is never posed.
func (s *skeleton) bounds(mesh *tetra3d.Mesh) box {
	first := &s.bones[0]
	first.pose()
	b := boxAround(mesh.Dimensions, &first.posed)
	reach := 2 * b.half.Magnitude()
	b.half = tetra3d.Vector3{X: reach, Y: reach, Z: reach}
	return b
}

// bend takes a vertex from the mesh at rest to the world.
func (s *skeleton) bend(vertex int, position, normal tetra3d.Vector3) (tetra3d.Vector3, tetra3d.Vector3) {
	w := &s.weights[vertex]
	if w.count == 1 {
		m := &s.bones[w.bone[0]].posed
		return transformPoint(m, position), transformDirection(m, normal)
	}
	var bent, turned tetra3d.Vector3
	for i := range w.count {
		m := &s.bones[w.bone[i]].posed
		bent = bent.Add(transformPoint(m, position).Scale(w.share[i]))
		turned = turned.Add(transformDirection(m, normal).Scale(w.share[i]))
	}
	return bent, turned
}
