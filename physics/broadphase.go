package physics

import (
	"math"
	"slices"

	"github.com/solarlune/resolv"
)

const (
	smallestCell = 4   // metres
	mostCells    = 128 // along a side; cells grow with the level
	sprawlCells  = 256 // a solid that covers more is cheaper to test every time
)

// A broadphase finds the solids that might touch an area, through a resolv
// Space laid over the level. A moving solid is filed under all it can reach.
type broadphase struct {
	space    *resolv.Space
	origin   Vec2 // a Space ignores negative coordinates
	cell     float64
	reach    []Bounds // by solid
	sprawled []int
}

func newBroadphase(solids []Solid, reach []Bounds, whole Bounds) broadphase {
	size := whole.Max.Sub(whole.Min).XZ()
	cell := greater(smallestCell, math.Ceil(greater(size.X, size.Z)/mostCells))
	b := broadphase{origin: whole.Min.XZ(), cell: cell, reach: reach}

	resolvIDs.Lock()
	defer resolvIDs.Unlock()
	b.space = resolv.NewSpace(int(size.X)+2, int(size.Z)+2, int(cell), int(cell))
	for i, area := range reach {
		if solids[i].Shape == (Shape{}) {
			continue
		}
		area = area.Grow(0.01) // so that rounding inside resolv cannot leave out a cell
		low, high := area.Min.XZ().Sub(b.origin), area.Max.XZ().Sub(b.origin)
		if (high.X-low.X+cell)*(high.Z-low.Z+cell) > sprawlCells*cell*cell {
			b.sprawled = append(b.sprawled, i)
			continue
		}
		footprint := resolv.NewRectangleFromCorners(low.X, low.Z, high.X, high.Z)
		footprint.SetData(i)
		b.space.Add(footprint)
	}
	return b
}

// near appends the solids that can reach area, in the order of their indices.
func (b *broadphase) near(area Bounds, found []int) []int {
	for _, i := range b.sprawled {
		if b.reach[i].touches(&area) {
			found = append(found, i)
		}
	}
	firstX, firstZ := b.cellAt(area.Min)
	lastX, lastZ := b.cellAt(area.Max)
	for z := firstZ; z <= lastZ; z++ {
		for x := firstX; x <= lastX; x++ {
			for _, footprint := range b.space.Cell(x, z).Shapes {
				if i := footprint.Data().(int); b.reach[i].touches(&area) {
					found = append(found, i)
				}
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (b *broadphase) cellAt(p Vec3) (x, z int) {
	return int(clamp((p.X-b.origin.X)/b.cell, 0, float64(b.space.WidthInCells()-1))),
		int(clamp((p.Z-b.origin.Z)/b.cell, 0, float64(b.space.HeightInCells()-1)))
}
