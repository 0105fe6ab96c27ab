package physics

import "math"

// thinnest is the thickness given to a plane, in metres.
const thinnest = 1.0 / 1024

// A Shape is the form and rest position of a solid. It never changes, and
// the zero Shape is empty.
type Shape struct {
	hull    *hull
	terrain *terrain
	bounds  Bounds
}

// NewBox returns the box that reaches from center along plus and minus each
// of three half axes, which may be turned, sheared or mirrored. A zero axis
// makes a plane, thickened downward so that its top stays where it is drawn.
func NewBox(center, halfX, halfY, halfZ Vec3) Shape {
	axes := [3]Vec3{halfX, halfY, halfZ}
	// The shortest goes first: a zero axis gives no direction to measure the others against.
	shortest := 0
	for i, axis := range axes {
		if axis.Dot(axis) < axes[shortest].Dot(axes[shortest]) {
			shortest = i
		}
	}
	for step := range axes {
		i := (shortest + step) % 3
		a, b := axes[(i+1)%3], axes[(i+2)%3]
		across := perpendicular(a, b)
		if math.Abs(axes[i].Dot(across)) < thinnest/2 {
			axes[i] = across.Scale(thinnest / 2)
			center = center.Sub(axes[i])
		}
	}
	return box(center, axes)
}

// NewWedge returns the prism that a triangle sweeps out as it moves by along.
func NewWedge(triangle [3]Vec3, along Vec3) Shape { return NewPrism(triangle[:], along) }

// MostSides is how many sides a prism can have. The work that resolv does for
// one contact grows with the square of it.
const MostSides = 32

// NewPrism returns the prism that a flat, convex polygon sweeps out as it moves
// by along. It is empty if the polygon has no area, or more than MostSides corners.
func NewPrism(polygon []Vec3, along Vec3) Shape {
	sides := len(polygon)
	if sides < 3 || sides > MostSides {
		return Shape{}
	}
	normal := triangleNormal([3]Vec3{polygon[0], polygon[sides/3], polygon[2*sides/3]})
	if normal == (Vec3{}) {
		return Shape{}
	}
	if math.Abs(along.Dot(normal)) < thinnest {
		along = normal.Scale(-thinnest)
	}
	return prism(polygon, normal, along)
}

// Bounds returns the shape's bounds at rest.
func (s Shape) Bounds() Bounds { return s.bounds }

// Edges calls visit with the two ends of each edge at rest, for drawing.
func (s Shape) Edges(visit func(a, b Vec3)) {
	if s.hull != nil {
		for _, edge := range s.hull.edges {
			visit(s.hull.corners[edge[0]], s.hull.corners[edge[1]])
		}
	}
	if s.terrain != nil {
		for i := range s.terrain.triangles {
			for j, corner := range s.terrain.triangles[i].corners {
				visit(corner, s.terrain.triangles[i].corners[(j+1)%3])
			}
		}
	}
}

// Touches reports whether a capsule with its feet at pos overlaps the shape at rest.
func (s Shape) Touches(c Capsule, pos Vec3) (touches bool) {
	area := c.bounds(pos)
	if s.terrain == nil {
		return s.hull != nil && s.bounds.Touches(area) && s.hull.nearest(c.spine(pos), c.Radius, 0).distance < c.Radius
	}
	var h hull
	s.terrain.each(area, nil, func(triangle *facet) {
		h.setTriangle(triangle)
		touches = touches || h.nearest(c.spine(pos), c.Radius, 0).distance < c.Radius
	})
	return touches
}

// perpendicular returns a unit vector square to both a and b, never pointing
// down, even when they are parallel or zero.
func perpendicular(a, b Vec3) Vec3 {
	longer := a
	if b.Dot(b) > a.Dot(a) {
		longer = b
	}
	for _, v := range [...]Vec3{a.Cross(b), longer.Cross(Vec3{X: 1}), longer.Cross(Vec3{Z: 1})} {
		if unit := v.Unit(); unit != (Vec3{}) {
			return along(unit, Vec3{Y: 1})
		}
	}
	return Vec3{Y: 1}
}

// triangleNormal returns the upper side's normal, or zero if the triangle has no area.
func triangleNormal(t [3]Vec3) Vec3 {
	return along(t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit(), Vec3{Y: 1})
}

// A Capsule is an upright body whose position is at its feet. One no taller
// than it is wide is a sphere.
type Capsule struct{ Radius, Height float64 }

// A spine is the vertical line between the centres of a capsule's two ends.
type spine struct {
	base   Vec3
	length float64
}

func (c Capsule) spine(feet Vec3) spine {
	return spine{feet.Up(c.Radius), greater(0, c.Height-float64(2*c.Radius))}
}

// strides returns how many equal parts a distance must be cut into, so that none passes through anything.
func (c Capsule) strides(distance float64) int { return int(math.Ceil(2*distance/c.Radius - 1e-6)) }

func (c Capsule) bounds(feet Vec3) Bounds {
	r := c.Radius
	return Bounds{Vec3{feet.X - r, feet.Y, feet.Z - r}, Vec3{feet.X + r, feet.Y + greater(c.Height, r+r), feet.Z + r}}
}

// Obstacles calls visit with bounds that together hold every part of the shape
// that could be in a body's way: all of a box or a prism, and each triangle of a mesh.
func (s Shape) Obstacles(visit func(Bounds)) {
	if s.hull != nil {
		visit(s.bounds)
	}
	if s.terrain != nil {
		for i := range s.terrain.triangles {
			visit(s.terrain.triangles[i].bounds)
		}
	}
}
