package navgrid

import (
	"math"

	"lanternfall/internal/base/breath"
	"lanternfall/physics"
)

const (
	kneeHeight  = physics.StepHeight + 0.05 // metres; the lowest thing that is a wall
	chestHeight = 0.9                       // metres
	finestTread = 0.15                      // metres; a rise over less ground than this is one step
)

// linkNeighbours joins each node to those beside it that a body can walk to.
func (b *baker) linkNeighbours() {
	for i := range b.nodes {
		from := &b.nodes[i]
		if from.fits == 0 {
			continue
		}
		here := b.cellAt(from.pos().XZ())
		for _, side := range [...]int{east, south} {
			n := b.floorAt(here.plus(sides[side], 1), float64(from.y), stepAllowed+CellSize)
			to, back := &b.nodes[n], (side+2)%4
			if to.fits == 0 || to.links[back] != 0 {
				continue
			}
			near, far := &b.surveys[i], &b.surveys[n]
			surveyed := !near.nudged && !far.nudged && !b.noShortcuts
			bridged := surveyed && near.bridged[side] && b.solidOf[i] == b.solidOf[n]
			open := surveyed && !near.hemmed && !far.hemmed
			if (bridged || !b.parted(Node(i), n)) && b.climbable(from.pos(), to.pos()) && (open || !b.fenced(from, to)) {
				from.links[side], to.links[back] = n, Node(i)
			}
		}
	}
}

// parted reports whether there is a slot between two floors, too wide to be a mere crack.
func (b *baker) parted(from, to Node) bool {
	oneSolid := b.solidOf[from] == b.solidOf[to]
	if oneSolid && !b.nodes[from].onMesh {
		return false
	}
	missing := func(fraction float64) bool {
		at := b.Pos(from).Lerp(b.Pos(to), fraction)
		if oneSolid { // where a steep face may be a riser
			return b.world.Sees(at.Up(footing), at.Up(-footing))
		}
		_, fits := b.floorNear(at.XZ(), at.Y, footing)
		return fits == 0
	}
	return missing(0.5) && (missing(0.25) || missing(0.75))
}

// climbable reports whether the ground between two places rises only by slopes and low steps.
func (b *baker) climbable(from, to physics.Vec3) bool {
	breath.Take()
	rise := math.Abs(to.Y - from.Y)
	if rise <= stepAllowed {
		return true
	}
	if from.XZ().Dist(to.XZ()) < finestTread {
		return false
	}
	middle := from.Lerp(to, 0.5)
	y, fits := b.floorNear(middle.XZ(), middle.Y, float64(rise/2)+flush)
	middle.Y = y
	return fits != 0 && b.climbable(from, middle) && b.climbable(middle, to)
}

// fenced reports whether something thin stands between two nodes.
func (b *baker) fenced(from, to *node) bool {
	if !from.crowded && !to.crowded {
		return false
	}
	start, end := from.pos(), to.pos()
	start.Y = max(start.Y, end.Y)
	end.Y = start.Y
	return !b.world.Sees(start.Up(kneeHeight), end.Up(kneeHeight)) || !b.world.Sees(start.Up(chestHeight), end.Up(chestHeight))
}

func (b *baker) markRoomy() {
	for i := range b.nodes {
		n := &b.nodes[i]
		n.roomy = n.fits
		for side, link := range n.links {
			n.roomy &= b.nodes[link].fits & b.nodes[b.diagonal(n, side, n.fits)].fits
		}
	}
}
