package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

const recentBits = 12

// welded is triangles that share a vertex wherever they meet, whatever their
// colours and UVs. That serves for depth, and takes under half the vertices.
type welded struct {
	vertices []ebiten.Vertex
	indices  []uint32
	recent   [1 << recentBits]uint32 // by a hash of its place, the last vertex added
	numbers  []uint32                // for each vertex being added, its index here
}

// add appends triangles, whose indices call the first of the vertices first.
func (w *welded) add(vertices []ebiten.Vertex, indices []uint32, first uint32) {
	w.numbers = w.numbers[:0]
	for i := range vertices {
		w.numbers = append(w.numbers, w.find(&vertices[i]))
	}
	for _, index := range indices {
		w.indices = append(w.indices, w.numbers[index-first])
	}
}

func (w *welded) find(v *ebiten.Vertex) uint32 {
	const scatter = 0x9e3779b1
	slot := &w.recent[(math.Float32bits(v.Custom0)^uint32(v.DstX*subpixels))*scatter>>(32-recentBits)]
	if int(*slot) < len(w.vertices) {
		if known := &w.vertices[*slot]; known.DstX == v.DstX && known.DstY == v.DstY && known.Custom0 == v.Custom0 {
			return *slot
		}
	}
	*slot, w.vertices = uint32(len(w.vertices)), append(w.vertices, *v)
	return *slot
}
