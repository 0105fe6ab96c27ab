package parts

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A body gathers how a part plays: its unseen solids, its hazards and its markers.
// Products are written as float64(a*b), so that every processor gives the same level.
type body struct {
	nodes   []*glb.Node
	main    *glb.Node // takes the part's signal and its text
	cube    *glb.Model
	surface string // of the solids that are added next
}

func unseen(name string, mesh shape.Mesh) *glb.Model {
	return &glb.Model{Name: name, Mesh: mesh.EachFace(func(t *shape.Triangle) {
		t.Material = shape.Material{Unseen: true}
		for i, corner := range t.Corners {
			t.Corners[i] = shape.Vertex{Pos: shape.Round(corner.Pos, 64), Color: shape.White}
		}
	})}
}

// of sets the surface of the solids that follow.
func (b *body) of(surface string) *body {
	b.surface = surface
	return b
}

func (b *body) add(kind string, model *glb.Model) *glb.Node {
	node := &glb.Node{Model: model, Props: glb.Props{"kind": kind, "hidden": true, "surface": b.surface}}
	b.nodes = append(b.nodes, node)
	return node
}

// box stands a solid on a place.
func (b *body) box(foot physics.Vec3, width, height, depth float64) *glb.Node {
	node := b.add("solid", b.cube)
	node.Pos, node.Scale = foot, shape.V(width, height, depth)
	return node
}

// slab hangs a solid under the origin.
func (b *body) slab(width, thickness, depth float64) { b.box(up(-thickness), width, thickness, depth) }

// slope adds a slab whose top climbs from one place to another, which lies toward -Z.
func (b *body) slope(from, to physics.Vec3, width, thickness float64) {
	b.add("solid", unseen("slope", b.cube.Mesh.Warp(func(p physics.Vec3) physics.Vec3 {
		return to.Lerp(from, p.Z+0.5).Add(shape.V(float64(p.X*width), float64((p.Y-1)*thickness), 0))
	})))
}

// turned adds a closed solid of so many sides, from pairs of a radius and a height, from the bottom up.
func (b *body) turned(sides int, outline ...float64) *glb.Node {
	rings := []shape.Ring{{Y: outline[1]}}
	for i := 0; i < len(outline); i += 2 {
		rings = append(rings, shape.Ring{Radius: outline[i], Y: outline[i+1]})
	}
	return b.add("solid", unseen("collider", shape.Lathe(sides, append(rings, shape.Ring{Y: outline[len(outline)-1]})...)))
}

// hazard stands a box on a place, which hurts with an element.
func (b *body) hazard(element string, foot physics.Vec3, width, height, depth float64) {
	b.box(foot, width, height, depth).Props = glb.Props{"kind": "hazard", "hidden": true, "element": element}
}

// marker adds one of the things that the game draws for itself.
func (b *body) marker(kind string, at physics.Vec3, props glb.Props) *glb.Node {
	b.main = &glb.Node{Pos: at, Props: glb.Props{"kind": kind}}
	for key, value := range props {
		b.main.Props[key] = value
	}
	b.nodes = append(b.nodes, b.main)
	return b.main
}

// air stands a marker's box on the origin.
func (b *body) air(kind string, width, height, depth float64, props glb.Props) {
	b.marker(kind, up(height/2), props).Scale = shape.V(width/2, height/2, depth/2)
}

// corner is how far out the corners of a polygon are, when its flat sides are at a radius.
func corner(radius float64, sides int) float64 {
	_, cos := shape.SinCos(180 / float64(sides))
	return radius / cos
}

func up(height float64) physics.Vec3 { return physics.Vec3{Y: height} }

// at is a place as kit.Spot.At has it.
func at(right, above, ahead float64) physics.Vec3 { return shape.V(right, above, -ahead) }

// aboutFace turns a marker to meet someone who comes the way that its part faces.
var aboutFace = shape.Quat{Y: 1}
