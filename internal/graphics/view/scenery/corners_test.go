package scenery

import (
	"slices"
	"testing"

	"lanternfall/internal/content/gltfio"
)

func TestOnlyCornersThatLookTheSameAreShared(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(p *gltfio.Primitive)
		vertices int
	}{
		"a quad":         {func(*gltfio.Primitive) {}, 4},
		"a fold":         {func(p *gltfio.Primitive) { copy(p.Normals[3:], slices.Repeat([][3]float32{{0.6, 0.8, 0}}, 3)) }, 6},
		"smooth":         {func(p *gltfio.Primitive) { p.Normals[5] = [3]float32{0.6, 0.8, 0} }, 6},
		"another colour": {func(p *gltfio.Primitive) { p.Colors[3][0] = 1 }, 5},
		"a seam":         {func(p *gltfio.Primitive) { p.UVs[3][0], p.UVs[4][1] = 1, 1 }, 6},
	} {
		was := gltfio.Primitive{
			Positions: [][3]float32{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 0, 0}, {1, 0, 1}, {1, 0, 0}},
			Normals:   slices.Repeat([][3]float32{{0, 1, 0}}, 6),
			UVs:       make([][2]float32, 6), Colors: make([][4]float32, 6), Indices: []uint32{0, 1, 2, 3, 4, 5},
		}
		c.change(&was)
		p := shareCorners(was)
		if len(p.Positions) != c.vertices {
			t.Errorf("%s: %d vertices, want %d", name, len(p.Positions), c.vertices)
		}
		for i, v := range p.Indices {
			if p.Positions[v] != was.Positions[i] || p.Normals[v] != was.Normals[i] || p.UVs[v] != was.UVs[i] || p.Colors[v] != was.Colors[i] {
				t.Errorf("%s: corner %d has changed", name, i)
			}
		}
	}
}
