package kit

import (
	"fmt"
	"math"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Piece is something that has been placed: a model, a marker or a moving group.
type Piece struct {
	node       glb.Node
	pos        physics.Vec3 // in the world; parents are never turned or scaled
	yaw, pitch float64
	children   []*Piece
}

func (s Spot) add(name string, model *glb.Model) *Piece {
	s.level.pieces++
	require(s.level.pieces <= 100_000, "there are more than 100,000 pieces")
	piece := &Piece{node: glb.Node{Name: name, Model: model, Props: glb.Props{}}, pos: s.Pos, yaw: -s.Heading}
	s.parent.children = append(s.parent.children, piece)
	return piece
}

// childNodes rounds every number as far as the eye allows, because the levels
// are most of what a browser has to fetch.
func (p *Piece) childNodes() (nodes []*glb.Node) {
	for _, child := range p.children {
		node := child.node
		node.Pos = shape.Round(child.pos, 100).Sub(shape.Round(p.pos, 100))
		node.Turn = shape.Euler(child.pitch, math.Remainder(child.yaw, 360), 0).Round(1e5)
		node.Children = child.childNodes()
		nodes = append(nodes, &node)
	}
	return nodes
}

// named makes a model of a mesh. It rounds to powers of two, which leave the
// low bytes of each float zero, and zeros compress to nothing.
func named(name string, mesh shape.Mesh) *glb.Model {
	return &glb.Model{Name: name, Mesh: mesh.Each(func(v *shape.Vertex) {
		v.Pos, v.Normal = shape.Round(v.Pos, 64), shape.Round(v.Normal, 8)
		v.UV = [2]float64{math.Round(v.UV[0]*512) / 512, math.Round(v.UV[1]*512) / 512}
	})}
}

// model builds a mesh the first time that it is asked for in a palette, and
// shares it from then on. The variety is the sizes and styles that it depends on.
func (s Spot) model(name string, build func() shape.Mesh, variety ...any) *glb.Model {
	key := modelKey{s.Palette, name, fmt.Sprintln(variety...)}
	if s.level.models[key] == nil {
		for _, value := range variety {
			if size, isSize := value.(float64); isSize {
				requireSizes(name, size)
			}
		}
		s.level.models[key] = named(name, build())
	}
	return s.level.models[key]
}

// Set gives the piece one of the level format's properties.
func (p *Piece) Set(property string, value any) *Piece {
	p.node.Props[property] = value
	return p
}

// Backdrop makes the piece show from any distance.
func (p *Piece) Backdrop() *Piece { return p.Set("backdrop", true) }

// Scale resizes the piece.
func (p *Piece) Scale(factor float64) *Piece { return p.Stretch(factor, factor, factor) }

// Stretch resizes the piece along each of its axes.
func (p *Piece) Stretch(x, y, z float64) *Piece {
	requireSizes(p.node.Name, x, y, z)
	p.node.Scale = shape.Round(shape.V(x, y, z), 100)
	return p
}

// Pitch lifts the piece's front.
func (p *Piece) Pitch(degrees float64) *Piece {
	p.pitch = degrees
	return p
}

// decor places a model that is only drawn.
func (s Spot) decor(model *glb.Model) *Piece { return s.add("Decor_"+model.Name, model) }

// solid places a model that collides as its bounding box.
func (s Spot) solid(name string, model *glb.Model, surface string) *Piece {
	return s.add(s.level.numbered(name), model).Set("surface", surface)
}

// terrain places a model that collides triangle by triangle.
func (s Spot) terrain(model *glb.Model, surface string) *Piece {
	return s.solid("Terrain", model, surface)
}

// collider stands an unseen box here, to make decor solid.
func (s Spot) collider(width, height, depth float64, surface string) *Piece {
	return s.unseenBox("Collider", width, height, depth).Set("surface", surface)
}

// hazardBox stands an unseen box here that hurts with an element.
func (s Spot) hazardBox(element string, width, height, depth float64) {
	s.unseenBox(s.level.numbered("Hazard"), width, height, depth).Set("element", element)
}

func (s Spot) unseenBox(name string, width, height, depth float64) *Piece {
	cube := s.model("cube", func() shape.Mesh { return shape.Box(1, 1, 1, shape.Plain(shape.White)) })
	return s.add(name, cube).Stretch(width, height, depth).Set("hidden", true)
}
