package scenery

import (
	"math/bits"

	"lanternfall/internal/graphics/view/bake"
)

// layerCell is the side, in metres, of the cubes in which two surfaces count as lying one on the other.
const layerCell = 1

// layers knows where the gentle ground of two different surfaces lies close, as where a path
// is laid on a hill. If either were smoothed there, the lower might come through the upper.
type layers struct {
	slots []layerSlot // by a hash of the cube; two cubes that share one only make the answer more careful
}

type layerSlot struct {
	surface int32
	mixed   bool
}

func isGentle(v *bake.Vertex) bool { return v.Normal.Y > 0.6 && v.Exposure == bake.Shadowed }

func findLayers(mesh *bake.Mesh, faces []bake.Face) layers {
	l, seen := layers{make([]layerSlot, 1<<bits.Len(uint(len(faces))))}, make([]bool, len(mesh.Vertices))
	for i := range faces {
		for _, corner := range &faces[i].Corners {
			if v := &mesh.Vertices[corner]; !seen[corner] && isGentle(v) {
				slot := l.slotOf(v)
				slot.surface, slot.mixed = v.Surface, slot.mixed || slot.surface != 0 && slot.surface != v.Surface
			}
			seen[corner] = true
		}
	}
	return l
}

func (l layers) slotOf(v *bake.Vertex) *layerSlot {
	c := cellAt(v.Pos, layerCell)
	return &l.slots[uint32(c.x*73856093^c.y*19349663^c.z*83492791)&uint32(len(l.slots)-1)]
}

func (l layers) overlap(v *bake.Vertex) bool { return isGentle(v) && l.slotOf(v).mixed }
