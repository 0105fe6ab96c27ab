package kit

import (
	"fmt"
	"math"

	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// A Spot is a place, a heading and a palette to build with.
type Spot struct {
	Pos     physics.Vec3
	Heading float64 // 0 faces -Z and 90 faces +X
	Palette *Palette

	level  *Level
	parent *node // what is built here moves with it
}

// At returns a spot relative to this one.
func (s Spot) At(right, up, ahead float64) Spot {
	s.Pos = s.world(shape.V(right, up, -ahead))
	return s
}

// Ahead returns the spot so far in front.
func (s Spot) Ahead(metres float64) Spot { return s.At(0, 0, metres) }

// Right returns the spot so far to the right.
func (s Spot) Right(metres float64) Spot { return s.At(metres, 0, 0) }

// Up returns the spot so far above.
func (s Spot) Up(metres float64) Spot { return s.At(0, metres, 0) }

// Turn returns the spot turned to the right.
func (s Spot) Turn(degrees float64) Spot {
	s.Heading += degrees
	return s
}

// Toward returns the spot turned to face another.
func (s Spot) Toward(other Spot) Spot {
	s.Heading = math.Atan2(other.Pos.X-s.Pos.X, s.Pos.Z-other.Pos.Z) * 180 / math.Pi
	return s
}

// Between returns the spot a fraction of the way to another.
func (s Spot) Between(other Spot, fraction float64) Spot {
	s.Pos = s.Pos.Lerp(other.Pos, fraction)
	return s
}

// Distance returns how far away another spot is, seen from above.
func (s Spot) Distance(other Spot) float64 { return s.Pos.XZ().Dist(other.Pos.XZ()) }

// With returns the spot with another palette.
func (s Spot) With(palette *Palette) Spot {
	s.Palette = palette
	return s
}

// Ground returns the spot dropped, or lifted, onto the island within four
// metres of it. Without one the spot stays where it is.
func (s Spot) Ground() Spot {
	if island := s.island(); island != nil {
		s.Pos.Y = island.origin.Pos.Y + island.height(island.origin.local(s.Pos).XZ())
	}
	return s
}

// On is At for things that stand on an island.
func (s Spot) On(right, ahead float64) Spot { return s.At(right, 0, ahead).Ground() }

func (s Spot) island() *Island {
	for _, island := range s.level.islands {
		p := island.origin.local(s.Pos)
		if island.outside(p.XZ()) < 0.05 && math.Abs(island.height(p.XZ())-p.Y) < 4 {
			return island
		}
	}
	return nil
}

// Clear keeps plants from growing within a radius.
func (s Spot) Clear(radius float64) Spot {
	s.level.claims = append(s.level.claims, claim{s.Pos, radius})
	return s
}

// Challenge names the stretch of the main route that starts here.
func (s Spot) Challenge(name string) Spot {
	s.level.route = append(s.level.route, s)
	s.level.Challenges = append(s.level.Challenges, name)
	return s
}

// Slide returns a spot at which all that is built travels to another and
// back, taking so many seconds each way.
func (s Spot) Slide(to Spot, seconds float64) Spot {
	stop := s
	stop.Pos = to.Pos
	name := s.level.numbered("Stop")
	stop.add(&node{name: name})
	return s.group("Slider", properties{"to": name, "seconds": seconds})
}

// Spin returns a spot at which all that is built turns about it, clockwise
// in degrees a second.
func (s Spot) Spin(speed float64) Spot { return s.group("Spinner", properties{"spin": -speed}) }

func (s Spot) group(name string, settings properties) Spot {
	s.parent = s.add(&node{name: s.level.numbered(name), properties: settings})
	s.parent.yaw = 0
	return s
}

// world turns a point in the spot's own space (-Z ahead) into the level's.
func (s Spot) world(p physics.Vec3) physics.Vec3 {
	return s.Pos.Add(p.XZ().Turn(shape.SinCos(-s.Heading)).At(p.Y))
}

func (s Spot) local(p physics.Vec3) physics.Vec3 {
	p = p.Sub(s.Pos)
	return p.XZ().Turn(shape.SinCos(s.Heading)).At(p.Y)
}

func (s Spot) add(n *node) *node {
	n.pos, n.yaw = s.Pos, -s.Heading
	s.parent.children = append(s.parent.children, n)
	return n
}

// Mesh builds a mesh the first time that its key is asked for in a palette,
// and shares it from then on. The key is its name and whatever it depends on.
func (s Spot) Mesh(build func() *shape.Mesh, key ...any) *shape.Mesh {
	id := meshKey{s.Palette, fmt.Sprintln(key...)}
	if s.level.meshes[id] == nil {
		s.level.meshes[id] = build()
	}
	return s.level.meshes[id]
}

// A Piece is a mesh that has been placed.
type Piece struct{ node *node }

// Set gives the piece one of the level format's properties.
func (p Piece) Set(property string, value any) Piece {
	if p.node.properties == nil {
		p.node.properties = properties{}
	}
	p.node.properties[property] = value
	return p
}

// Scale resizes the piece.
func (p Piece) Scale(factor float64) Piece { return p.Stretch(factor, factor, factor) }

// Stretch resizes the piece along each of its axes.
func (p Piece) Stretch(x, y, z float64) Piece {
	p.node.scale = shape.V(x, y, z)
	return p
}

// Pitch lifts the piece's front.
func (p Piece) Pitch(degrees float64) Piece {
	p.node.pitch = degrees
	return p
}

// Decor places a mesh that is only drawn.
func (s Spot) Decor(mesh *shape.Mesh) Piece { return Piece{s.add(&node{name: "Decor", mesh: mesh})} }

// Solid places a mesh that collides as its bounding box.
func (s Spot) Solid(name string, mesh *shape.Mesh, surface string) Piece {
	return Piece{s.add(&node{name: s.level.numbered(name), mesh: mesh})}.Set("surface", surface)
}

// Terrain places a mesh that collides triangle by triangle.
func (s Spot) Terrain(mesh *shape.Mesh, surface string) Piece {
	return s.Solid("Terrain", mesh, surface)
}

// Collider stands an unseen box here, to make decor solid.
func (s Spot) Collider(width, height, depth float64, surface string) Piece {
	cube := s.Mesh(func() *shape.Mesh { return shape.Box(1, 1, 1, shape.Plain(shape.White)) }, "cube")
	return Piece{s.add(&node{name: "Collider", mesh: cube})}.
		Stretch(width, height, depth).Set("hidden", true).Set("surface", surface)
}
