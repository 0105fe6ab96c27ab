// Package points numbers the places where vertices lie, so that those which
// differ only in their normals, colours or UVs can be told to be joined.
package points

import (
	"math"
	"math/bits"
	"slices"

	"github.com/solarlune/tetra3d"
)

// A Table gives each different position a number, from 0 up. It is several times as quick as a map.
type Table struct {
	Positions []tetra3d.Vector3 // by number
	slots     []int32           // 1 + a number, or 0
}

// Reset empties the table, and makes room for so many positions. It must come first.
func (t *Table) Reset(room int) {
	size := 1 << bits.Len(uint(room+room/4))
	t.Positions, t.slots = slices.Grow(t.Positions[:0], room/2), slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
}

// Number returns a position's number, which is the next one if the position is new.
func (t *Table) Number(p tetra3d.Vector3) int32 {
	mask := len(t.slots) - 1
	slot := hash(p) & mask
	for t.slots[slot] != 0 && t.Positions[t.slots[slot]-1] != p {
		slot = (slot + 1) & mask
	}
	if t.slots[slot] == 0 {
		t.Positions = append(t.Positions, p)
		t.slots[slot] = int32(len(t.Positions))
	}
	return t.slots[slot] - 1
}

func hash(p tetra3d.Vector3) int {
	word := func(x float32) uint64 { return uint64(math.Float32bits(x + 0)) } // adding 0 turns -0 into 0
	h := word(p.X)*0x9E3779B97F4A7C15 ^ word(p.Y)*0xC2B2AE3D27D4EB4F ^ word(p.Z)*0x165667B19E3779F9
	return int((h ^ h>>32) * 0x9E3779B97F4A7C15 >> 33)
}
