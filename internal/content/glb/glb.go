// Package glb writes scenes as binary glTF. Every level and model that the project makes goes through it.
//
// Every number is rounded to a grid, so the same scene gives the same bytes and
// the file compresses well. A model is stored once, however many nodes use it.
package glb

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/internal/base/breath"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Props are custom properties (glTF extras): strings, numbers and booleans.
type Props map[string]any

// Scene is the content of one file.
type Scene struct {
	Name  string
	Props Props
	Nodes []*Node
	Clips []Clip
	Atlas []byte // the PNG that every material shows, if any
}

// Node places a model, or marks a place. A zero Turn or Scale means none.
type Node struct {
	Name     string
	Pos      physics.Vec3
	Turn     shape.Quat
	Scale    physics.Vec3
	Model    *Model
	Skin     *Skin
	Lens     float64 // if not 0, it is a camera that sees so many degrees from top to bottom
	Props    Props
	Children []*Node
}

// Model is a named mesh, which nodes share by pointer.
type Model struct {
	Name string
	Mesh shape.Mesh
}

// Rounding steps, in parts of a unit. Powers of ten are for numbers stored as text.
const (
	positionSteps = 1 << 10
	normalSteps   = 1 << 8
	textureSteps  = 1 << 12
	turnSteps     = 1 << 12
	textSteps     = 1e4
	textTurnSteps = 1e7 // a long floor shows any error in its turn
)

func rounded[Float float32 | float64](v physics.Vec3, steps float64) [3]Float {
	v = shape.Round(v, steps)
	return [3]Float{Float(v.X), Float(v.Y), Float(v.Z)}
}

func roundedTurn[Float float32 | float64](q shape.Quat, steps float64) [4]Float {
	q = q.Round(steps)
	return [4]Float{Float(q.X), Float(q.Y), Float(q.Z), Float(q.W)}
}

type writer struct {
	doc       *gltf.Document
	nodes     map[*Node]int
	skinned   []*Node
	models    map[*Model]int
	materials map[shape.Material]int
	accessors map[string]int // by use and content
	err       error          // every fault so far
}

func (w *writer) fail(format string, details ...any) {
	w.err = errors.Join(w.err, fmt.Errorf(format, details...))
}

// Encode returns the scene as a .glb file.
func (s Scene) Encode() ([]byte, error) {
	w := &writer{doc: gltf.NewDocument(), nodes: map[*Node]int{}, models: map[*Model]int{}, materials: map[shape.Material]int{}, accessors: map[string]int{}}
	w.doc.Asset.Generator = "Lanternfall"
	if s.Atlas != nil {
		image, err := modeler.WriteImage(w.doc, "atlas", "image/png", bytes.NewReader(s.Atlas))
		w.doc.Textures, w.err = []*gltf.Texture{{Source: &image}}, err
	}
	w.doc.Scenes[0] = &gltf.Scene{Name: s.Name, Extras: s.Props.extras(), Nodes: column(s.Nodes, w.addNode)}
	w.doc.Skins = column(w.skinned, w.skin)
	w.doc.Animations = column(s.Clips, w.animation)
	var file bytes.Buffer
	if w.err == nil {
		w.err = gltf.NewEncoder(&file).Encode(w.doc)
	}
	if w.err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, w.err)
	}
	return file.Bytes(), nil
}

func (p Props) extras() any {
	if len(p) == 0 {
		return nil
	}
	return p
}

// addNode lists children before their parent, which is the order Tetra3D needs.
func (w *writer) addNode(node *Node) int {
	breath.Take()
	if _, seen := w.nodes[node]; seen {
		w.fail("node %q is in the scene twice; share its Model instead", node.Name)
		return 0
	}
	w.nodes[node] = 0 // seen from here on, should it be among its own children
	out := &gltf.Node{
		Name:        node.Name,
		Children:    column(node.Children, w.addNode),
		Translation: rounded[float64](node.Pos, textSteps),
		Scale:       rounded[float64](node.Scale, textSteps),
		Rotation:    roundedTurn[float64](node.Turn, textTurnSteps),
		Extras:      node.Props.extras(),
	}
	if node.Model != nil {
		out.Mesh = once(w.models, node.Model, &w.doc.Meshes, func() *gltf.Mesh { return w.mesh(node.Model, node.Skin != nil) })
	}
	if node.Lens != 0 {
		out.Camera = new(len(w.doc.Cameras))
		w.doc.Cameras = append(w.doc.Cameras, &gltf.Camera{Perspective: &gltf.Perspective{Yfov: math.Round(node.Lens*math.Pi/180*textSteps) / textSteps, Znear: 0.1}})
	}
	if node.Skin != nil {
		out.Skin, w.skinned = new(len(w.skinned)), append(w.skinned, node)
	}
	w.nodes[node] = len(w.doc.Nodes)
	w.doc.Nodes = append(w.doc.Nodes, out)
	return w.nodes[node]
}

// once returns a key's place in one of the document's lists, and builds its entry the first time.
func once[Key comparable, Entry any](places map[Key]int, key Key, list *[]Entry, build func() Entry) *int {
	if _, seen := places[key]; !seen {
		places[key], *list = len(*list), append(*list, build())
	}
	return new(places[key])
}

// store returns an accessor for some values. Equal values with the same use share one.
func store[Value any](w *writer, use string, values []Value) int {
	content, _ := binary.Append(fmt.Appendf(nil, "%s %T", use, values), binary.LittleEndian, values) // fails only for types of no fixed size
	index, seen := w.accessors[string(content)]
	if seen {
		return index
	}
	switch use {
	case gltf.POSITION:
		index = modeler.WritePosition(w.doc, any(values).([][3]float32))
	case indexUse:
		index = modeler.WriteIndices(w.doc, values)
	case keyUse:
		index = modeler.WriteAccessor(w.doc, gltf.TargetNone, values)
	default:
		index = modeler.WriteAccessor(w.doc, gltf.TargetArrayBuffer, values)
		w.doc.Accessors[index].Normalized = use == gltf.COLOR_0 || use == gltf.WEIGHTS_0
	}
	w.accessors[string(content)] = index
	return index
}

// The uses of an accessor, other than the attributes of a vertex.
const indexUse, keyUse = "indices", "keys"

// column returns one field of each row.
func column[Row, Field any](rows []Row, field func(Row) Field) (fields []Field) {
	for _, row := range rows {
		fields = append(fields, field(row))
	}
	return fields
}
