package navgrid

import (
	"math"

	"lanternfall/internal/base/breath"
	"lanternfall/physics"
)

const (
	flush       = 1e-3 // metres; tops closer than this are one floor
	crackProbe  = 0.15 // metres to the side of a crack at which to look for floor
	overCrack   = -1   // in place of a node's solid
	stepAllowed = physics.StepHeight + flush
)

// sampleFloors makes a node of every floor that is gentle enough and has headroom.
func (b *baker) sampleFloors() {
	for c := range b.cellsIn(b.whole) {
		if len(b.nodes) >= mostNodes {
			return
		}
		middle := b.middleOf(c)
		b.eachFloor(middle, func(floor physics.Floor, fits bodySet) {
			b.addNode(c, middle.At(floor.Top), fits, floor.Solid)
			b.nodes[len(b.nodes)-1].onMesh = floor.Top == floor.Bottom
		})
	}
}

// eachFloor visits the floors at a place, with the bodies that have headroom there.
func (b *baker) eachFloor(at physics.Vec2, visit func(floor physics.Floor, fits bodySet)) {
	breath.Take()
	b.floors = b.world.Floors(at.X, at.Z, b.floors[:0])
	ceiling := math.Inf(1)
	for i := len(b.floors) - 1; i >= 0; i-- {
		floor := b.floors[i]
		var fits bodySet
		for j, body := range b.Bodies {
			if ceiling-floor.Top >= body.Height-flush {
				fits |= 1 << j
			}
		}
		if fits != 0 && physics.Walkable(floor.Normal) {
			visit(floor, fits)
		}
		ceiling = min(ceiling, floor.Bottom)
	}
}

// floorNear returns the height of the floor at a place that is nearest to y, within tolerance.
func (b *baker) floorNear(at physics.Vec2, y, tolerance float64) (height float64, fits bodySet) {
	b.eachFloor(at, func(floor physics.Floor, bodies bodySet) {
		if gap := math.Abs(floor.Top - y); gap <= tolerance {
			height, fits, tolerance = floor.Top, bodies, gap
		}
	})
	return height, fits
}

func (b *baker) addNode(c cell, pos physics.Vec3, fits bodySet, solid int) {
	first := b.slot(c)
	n := node{next: *first, fits: fits}
	n.place(pos)
	*first = Node(len(b.nodes))
	b.nodes, b.solidOf = append(b.nodes, n), append(b.solidOf, int32(solid))
}

// spanCracks adds the nodes of columns that fell between two planks, which a body walks straight over.
func (b *baker) spanCracks() {
	for i := 1; i < len(b.nodes); i++ {
		pos := b.nodes[i].pos()
		here := b.cellAt(pos.XZ())
		for _, side := range [...]cell{sides[east], sides[south]} {
			crack := here.plus(side, 1)
			if b.floorAt(crack, pos.Y, 1) != 0 || b.floorAt(here.plus(side, 2), pos.Y, 1) == 0 || b.slot(crack) == nil {
				continue
			}
			middle := b.middleOf(crack)
			across := b.middleOf(here).Sub(middle).Unit().Scale(crackProbe)
			y, near := b.floorNear(middle.Add(across), pos.Y, footing)
			_, far := b.floorNear(middle.Sub(across), pos.Y, footing)
			if near&far != 0 {
				b.addNode(crack, middle.At(y), near&far, overCrack)
			}
		}
	}
}
