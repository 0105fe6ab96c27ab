// Package glb writes scenes as binary glTF.
//
// Every number is rounded to a power-of-two grid, so the same scene gives the
// same bytes and the file compresses well. Models and materials are shared by
// pointer: each is stored once, however many nodes use it.
package glb

import (
	"bytes"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"lanternfall/assets/gen/internal/mesh"
)

// Props are custom properties (glTF extras): strings, numbers and booleans.
type Props map[string]any

// Scene is the content of one file.
type Scene struct {
	Name  string
	Props Props
	Nodes []*Node
	Clips []Clip
}

// Node places a model, or marks a place. A zero Turn or Scale means none.
type Node struct {
	Name     string
	Pos      mesh.Vec3
	Turn     mesh.Quat
	Scale    mesh.Vec3
	Model    *Model
	Skin     *Skin
	Props    Props
	Children []*Node
}

// Model is a mesh with one part for each material.
type Model struct {
	Name  string
	Parts []Part
}

// NewModel returns a model of one part.
func NewModel(name string, shape mesh.Mesh, material *Material) *Model {
	return &Model{Name: name, Parts: []Part{{shape, material}}}
}

// Part is the triangles of a model that share a material.
type Part struct {
	Mesh     mesh.Mesh
	Material *Material
}

// Rounding steps, in parts of a unit.
const (
	positionSteps = 1 << 10
	normalSteps   = 1 << 8
	textureSteps  = 1 << 12
	turnSteps     = 1 << 12
)

// round also turns -0 into 0, which would otherwise keep equal vertices apart.
func round(value, steps float64) float64 {
	if whole := math.Round(value * steps); whole != 0 {
		return whole / steps
	}
	return 0
}

func roundVec(v mesh.Vec3, steps float64) [3]float32 {
	return [3]float32{float32(round(v.X, steps)), float32(round(v.Y, steps)), float32(round(v.Z, steps))}
}

// decimal rounds a number that is stored as text.
func decimal(value float64) float64 { return round(value, 1e4) }

type writer struct {
	doc       *gltf.Document
	nodes     map[*Node]int
	skinned   []*Node
	models    map[*Model]int
	materials map[*Material]int
	textures  map[*Texture]int
	accessors map[string]int // by content
}

// Encode returns the scene as a .glb file.
func (s Scene) Encode() ([]byte, error) {
	w := &writer{
		doc:   gltf.NewDocument(),
		nodes: map[*Node]int{}, models: map[*Model]int{}, materials: map[*Material]int{},
		textures: map[*Texture]int{}, accessors: map[string]int{},
	}
	w.doc.Asset.Generator = "lanternfall/assets/gen"
	scene := w.doc.Scenes[0]
	scene.Name = s.Name
	if len(s.Props) > 0 {
		scene.Extras = s.Props
	}
	var err error
	if scene.Nodes, err = w.addNodes(s.Nodes); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	if err := w.addRigs(s.Clips); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	var file bytes.Buffer
	if err := gltf.NewEncoder(&file).Encode(w.doc); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	return file.Bytes(), nil
}

func (w *writer) addNodes(nodes []*Node) ([]int, error) {
	var indices []int
	for _, node := range nodes {
		index, err := w.addNode(node)
		if err != nil {
			return nil, err
		}
		indices = append(indices, index)
	}
	return indices, nil
}

// addNode lists children before their parent, which is the order Tetra3D needs.
func (w *writer) addNode(node *Node) (int, error) {
	children, err := w.addNodes(node.Children)
	if err != nil {
		return 0, err
	}
	if _, seen := w.nodes[node]; seen {
		return 0, fmt.Errorf("node %q is in the scene twice; share its Model instead", node.Name)
	}
	const fine = 1e7 // a long floor shows any error in its turn
	out := &gltf.Node{
		Name:        node.Name,
		Children:    children,
		Translation: [3]float64{decimal(node.Pos.X), decimal(node.Pos.Y), decimal(node.Pos.Z)},
		Scale:       [3]float64{decimal(node.Scale.X), decimal(node.Scale.Y), decimal(node.Scale.Z)},
		Rotation:    [4]float64{round(node.Turn.X, fine), round(node.Turn.Y, fine), round(node.Turn.Z, fine), round(node.Turn.W, fine)},
	}
	if len(node.Props) > 0 {
		out.Extras = node.Props
	}
	if node.Model != nil {
		model, err := w.addModel(node.Model, node.Skin != nil)
		if err != nil {
			return 0, fmt.Errorf("node %q: %w", node.Name, err)
		}
		out.Mesh = &model
	}
	if node.Skin != nil {
		w.skinned = append(w.skinned, node)
	}
	w.nodes[node] = len(w.doc.Nodes)
	w.doc.Nodes = append(w.doc.Nodes, out)
	return w.nodes[node], nil
}
