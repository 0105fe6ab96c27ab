package navgrid

import (
	"iter"
	"math"
	"sync"

	"lanternfall/physics"
)

// CellSize is the distance between columns, in metres.
const CellSize = 0.5

const (
	tileCells   = 16 // columns along the side of a tile
	tileSize    = tileCells * CellSize
	nearbyCells = 3   // how far Nearest looks to each side
	footing     = 0.8 // metres that feet can be from their cell's height, on stairs and slopes
)

// A Node is one floor of one column. The zero Node is nowhere.
type Node int32

// A Grid is the walkable floors of a level.
type Grid struct {
	origin       physics.Vec2 // the corner of cell 0, 0
	width, depth int          // in tiles
	tiles        []*tile      // nil where nothing was baked
	nodes        []node       // the first is a blank that nobody fits on
	zones        []zone       // the first is "no barrier"
	jumps        []jump       // in order of their take-off nodes
	regions      []regionMap  // by body
	searches     sync.Pool
}

// A tile holds the first node of each of its columns.
type tile [tileCells * tileCells]Node

type node struct {
	x, y, z float32 // within its cell, but off the middle if a wall is close
	links   [4]Node // by side
	next    Node    // in the same column
	zone    int32
	fits    bodySet // who can stand here unhurt
	roomy   bodySet // who can also stand on all eight neighbours
	jumps   bool    // some jump takes off from here
	crowded bool    // some solid is close enough to be in the way
	onMesh  bool    // its solid may have gaps
}

// A bodySet has a bit for each of Settings.Bodies.
type bodySet uint8

// A cell names a column.
type cell struct{ x, z int }

func (c cell) plus(d cell, times int) cell { return cell{c.x + d.x*times, c.z + d.z*times} }

// The sides of a cell, in an order that makes (side+2)%4 the opposite one.
const (
	east = iota
	south
	west
	north
)

var sides = [4]cell{east: {1, 0}, south: {0, 1}, west: {-1, 0}, north: {0, -1}}

// Rules says who is asking, and how the level stands.
type Rules struct {
	Body  int            // index into Settings.Bodies
	Jumps bool           // whether it takes jumps
	World *physics.World // for which gates are open
	Lit   []bool         // by checkpoint
	Holds []bool         // by level.When, for the floors and hazards that come and go

	// Careful asks for a path that starts node by node, for one who is caught on a corner.
	Careful bool
}

func (r *Rules) body() bodySet { return 1 << r.Body }

// Pos returns where feet stand on a node.
func (g *Grid) Pos(n Node) physics.Vec3 { return g.nodes[n].pos() }

func (n *node) pos() physics.Vec3 {
	return physics.Vec3{X: float64(n.x), Y: float64(n.y), Z: float64(n.z)}
}

func (n *node) place(p physics.Vec3) { n.x, n.y, n.z = float32(p.X), float32(p.Y), float32(p.Z) }

// FloorsNear yields the place of every node that some body fits on, within a
// square that reaches radius from centre, seen from above.
func (g *Grid) FloorsNear(centre physics.Vec3, radius float64) iter.Seq[physics.Vec3] {
	return func(yield func(physics.Vec3) bool) {
		for n := range g.nodesIn(physics.BoundsOf(centre).Grow(radius)) {
			if n.fits != 0 && !yield(n.pos()) {
				return
			}
		}
	}
}

// Nearest returns the closest node on which the asker may stand, or 0 if there
// is none within a metre or two of the feet.
func (g *Grid) Nearest(feet physics.Vec3, rules *Rules) Node {
	here := g.cellAt(feet.XZ())
	if n := g.floorAt(here, feet.Y, footing); g.allows(n, rules) {
		return n
	}
	nearest, least := Node(0), math.Inf(1)
	for z := -nearbyCells; z <= nearbyCells; z++ {
		for x := -nearbyCells; x <= nearbyCells; x++ {
			n := g.floorAt(cell{here.x + x, here.z + z}, feet.Y, footing)
			if !g.allows(n, rules) {
				continue
			}
			if distance := g.Pos(n).Dist(feet); distance < least {
				nearest, least = n, distance
			}
		}
	}
	return nearest
}

// Roomy reports whether the feet are on a floor that goes on, with room for
// the body, in every direction: no brink is within half a metre.
func (g *Grid) Roomy(feet physics.Vec3, body int) bool {
	return g.nodes[g.floorAt(g.cellAt(feet.XZ()), feet.Y, physics.StepHeight)].roomy&(1<<body) != 0
}

func (g *Grid) allows(n Node, rules *Rules) bool {
	at := &g.nodes[n]
	return at.fits&rules.body() != 0 && (at.zone == 0 || !g.shut(at.zone, rules))
}

func (g *Grid) cellAt(p physics.Vec2) cell {
	p = p.Sub(g.origin).Scale(1 / CellSize)
	return cell{int(math.Floor(p.X)), int(math.Floor(p.Z))}
}

func (g *Grid) middleOf(c cell) physics.Vec2 {
	return g.origin.Add(physics.Vec2{X: float64(c.x) + 0.5, Z: float64(c.z) + 0.5}.Scale(CellSize))
}

// slot returns where a column's first node is kept, or nil if it was not baked.
func (g *Grid) slot(c cell) *Node {
	if c.x < 0 || c.z < 0 || c.x >= g.width*tileCells || c.z >= g.depth*tileCells {
		return nil
	}
	t := g.tiles[c.z/tileCells*g.width+c.x/tileCells]
	if t == nil {
		return nil
	}
	return &t[c.z%tileCells*tileCells+c.x%tileCells]
}

func (g *Grid) column(c cell) Node {
	if first := g.slot(c); first != nil {
		return *first
	}
	return 0
}

// floorAt returns the column's node nearest to height y, if it is within tolerance.
func (g *Grid) floorAt(c cell, y, tolerance float64) (found Node) {
	for n := g.column(c); n != 0; n = g.nodes[n].next {
		if gap := math.Abs(float64(g.nodes[n].y) - y); gap <= tolerance {
			found, tolerance = n, gap
		}
	}
	return found
}

// diagonal returns the node across the corner between a side and the next one.
// Both ways round must be open, so that no route cuts a corner.
func (g *Grid) diagonal(n *node, side int, body bodySet) Node {
	next := (side + 1) % 4
	first, second := &g.nodes[n.links[side]], &g.nodes[n.links[next]]
	if first.fits&second.fits&body == 0 || first.links[next] != second.links[side] {
		return 0
	}
	return first.links[next]
}

// nodesIn yields the nodes of every column under area, whatever their height.
func (g *Grid) nodesIn(area physics.Bounds) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for c := range g.cellsIn(area) {
			for n := g.column(c); n != 0; n = g.nodes[n].next {
				if !yield(&g.nodes[n]) {
					return
				}
			}
		}
	}
}

// cellsIn yields the baked columns under area. It is small enough to inline, so that a loop over it allocates nothing.
func (g *Grid) cellsIn(area physics.Bounds) iter.Seq[cell] {
	return func(yield func(cell) bool) { g.eachCell(&area, yield) }
}

func (g *Grid) eachCell(area *physics.Bounds, yield func(cell) bool) {
	low, high := g.cellAt(area.Min.XZ()), g.cellAt(area.Max.XZ())
	for tileZ := max(0, low.z/tileCells); tileZ <= min(g.depth-1, high.z/tileCells); tileZ++ {
		for tileX := max(0, low.x/tileCells); tileX <= min(g.width-1, high.x/tileCells); tileX++ {
			if g.tiles[tileZ*g.width+tileX] == nil {
				continue
			}
			for z := max(low.z, tileZ*tileCells); z <= min(high.z, (tileZ+1)*tileCells-1); z++ {
				for x := max(low.x, tileX*tileCells); x <= min(high.x, (tileX+1)*tileCells-1); x++ {
					if !yield(cell{x, z}) {
						return
					}
				}
			}
		}
	}
}
