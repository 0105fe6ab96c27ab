package navgrid

import (
	"math"

	"lanternfall/physics"
)

const (
	mostCorners    = 16
	carefulCorners = 4

	// A line may pass this far, in metres, to the side of a node that has no neighbour on that side.
	leeway = 0.15
)

// A Path is the first corners of a route. It holds no pointer, so copying it is cheap and safe.
type Path struct {
	corners     [mostCorners]Corner
	next, count int8

	Arrives bool // the route reaches its goal, and is not just the closest approach
	Cut     bool // the route has more corners than these: search again from the last
}

// A Corner is a place on a path, and how to get there from the one before.
type Corner struct {
	Node Node
	Peak float32 // of the jump, as in Jump; 0 to walk
}

// Corners returns the corners yet to be reached.
func (p *Path) Corners() []Corner { return p.corners[p.next:p.count] }

// Advance drops so many corners from the front.
func (p *Path) Advance(corners int) { p.next = min(p.next+int8(corners), p.count) }

func (p *Path) add(c Corner) {
	p.corners[p.count] = c
	p.count++
}

// smooth keeps only the nodes of a trail at which a walker must turn or jump.
func (g *Grid) smooth(from physics.Vec3, trail []Node, rules *Rules) (path Path) {
	for at := 0; ; {
		end := at
		for end+1 < len(trail) && g.adjacent(trail[end], trail[end+1], rules) {
			end++
		}
		// Each walk ends on a corner, even one of no length, so that a jump starts from its node.
		for first := true; at < end || first; first = false {
			if path.count >= mostCorners-1 {
				path.Cut = true
				return path
			}
			if !rules.Careful || path.count >= carefulCorners {
				at += g.farthestInLine(from, trail[at:end+1], rules)
			} else if !first {
				at++
			}
			from = g.Pos(trail[at])
			path.add(Corner{Node: trail[at]})
		}
		if at++; at == len(trail) {
			return path
		}
		for _, j := range g.jumpsFrom(trail[at-1]) {
			if j.to == trail[at] {
				path.add(Corner{Node: j.to, Peak: j.peak})
				break
			}
		}
		from = g.Pos(trail[at])
	}
}

func (g *Grid) adjacent(a, b Node, rules *Rules) bool {
	for side, link := range g.nodes[a].links {
		if link == b || g.diagonal(&g.nodes[a], side, rules.body()) == b {
			return true
		}
	}
	return false
}

// farthestInLine returns how far along a walk one can go straight from its
// start. It strides ever farther until a line fails, and then closes in.
func (g *Grid) farthestInLine(from physics.Vec3, walk []Node, rules *Rules) int {
	good, bad := min(1, len(walk)-1), len(walk)
	for bad-good > 1 {
		try := min(2*good, (good+bad)/2)
		if g.line(from.XZ(), walk[0], g.Pos(walk[try]).XZ(), walk[try], rules) {
			good = try
		} else {
			bad = try
		}
	}
	return good
}

// Straight reports whether the asker can walk in a straight line between two places.
func (g *Grid) Straight(from, to physics.Vec3, rules *Rules) bool {
	start, end := g.Nearest(from, rules), g.Nearest(to, rules)
	return start != 0 && end != 0 && g.line(from.XZ(), start, to.XZ(), end, rules)
}

// line follows links through every cell that a line crosses, so it stays on one floor.
func (g *Grid) line(from physics.Vec2, start Node, to physics.Vec2, end Node, rules *Rules) bool {
	from, first := g.within(from, start)
	to, last := g.within(to, end)
	heading := to.Sub(from).Unit()
	x := newCrossing(last.x-first.x, east, west, g.middleOf(first).X-from.X, heading.X)
	z := newCrossing(last.z-first.z, south, north, g.middleOf(first).Z-from.Z, heading.Z)

	n := start
	for x.left+z.left > 0 {
		axis := &x
		if x.left == 0 || z.left > 0 && z.at < x.at {
			axis = &z
		}
		n = g.nodes[n].links[axis.side]
		axis.at += axis.every
		axis.left--
		if !g.allows(n, rules) || n != end && !g.roomToPass(&g.nodes[n], from, heading, rules.body()) {
			return false
		}
	}
	return n == end
}

// within returns p if it is in a node's cell, or else the node's own place, and that cell.
func (g *Grid) within(p physics.Vec2, n Node) (physics.Vec2, cell) {
	own := g.Pos(n).XZ()
	c := g.cellAt(own)
	if g.cellAt(p) != c {
		return own, c
	}
	return p, c
}

// roomToPass reports whether the floor goes on to the side of a node on which a line passes it.
func (g *Grid) roomToPass(n *node, from, heading physics.Vec2, body bodySet) bool {
	if n.roomy&body != 0 {
		return true
	}
	toNode := n.pos().XZ().Sub(from)
	aside := heading.Scale(toNode.Dot(heading)).Sub(toNode)
	for side, offset := range [4]float64{east: aside.X, south: aside.Z, west: -aside.X, north: -aside.Z} {
		if offset > leeway && g.nodes[n.links[side]].fits&body == 0 {
			return false
		}
	}
	return true
}

// A crossing counts off the cell borders that a line meets along one axis.
type crossing struct {
	side, left int
	at, every  float64 // metres along the line
}

func newCrossing(cells, ahead, behind int, toMiddle, rate float64) crossing {
	if cells == 0 {
		return crossing{}
	}
	c := crossing{side: ahead, left: cells, every: CellSize / math.Abs(rate)}
	if cells < 0 {
		c.side, c.left = behind, -cells
	}
	c.at = toMiddle/rate + float64(c.every/2)
	return c
}
