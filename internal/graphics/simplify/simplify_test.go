package simplify

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
)

var grey = tetra3d.NewColor4(0.5, 0.5, 0.5, 1)

// sheet is a grid of so many squares a side, with a corner wherever place puts each u, v from 0 to 1.
func sheet(side int, place func(u, v float64) vec) render.Part {
	part := render.Part{Material: render.NewMaterial("sheet")}
	for i := range (side + 1) * (side + 1) {
		x, y := i%(side+1), i/(side+1)
		part.Vertices = append(part.Vertices, render.Vertex{Position: place(float64(x)/float64(side), float64(y)/float64(side)), Color: grey})
		if x < side && y < side {
			part.Indices = append(part.Indices, i, i+side+1, i+1, i+1, i+side+1, i+side+2)
		}
	}
	return part
}

func floor(u, v float64) vec { return vec{X: float32(8 * u), Z: float32(8 * v)} }

func hill(u, v float64) vec {
	return vec{X: float32(8 * u), Y: float32(math.Sin(3*u) * math.Sin(3*v)), Z: float32(8 * v)}
}

// tube is a closed ring, 8 m across.
func tube(u, v float64) vec {
	round, through := 2*math.Pi*math.Mod(u, 1), 2*math.Pi*math.Mod(v, 1)
	out := 3 + math.Cos(through)
	return vec{X: float32(out * math.Cos(round)), Y: float32(math.Sin(through)), Z: float32(out * math.Sin(round))}
}

// faceted gives each face its own vertices and its own shade.
func faceted(part render.Part) render.Part {
	flat, random := render.Part{Material: part.Material}, rand.New(rand.NewPCG(1, 2))
	for t := range slices.Chunk(part.Indices, 3) {
		shade := 0.5 + 0.05*random.Float32()
		for _, index := range t {
			v := part.Vertices[index]
			v.Color.R = shade
			flat.Indices, flat.Vertices = append(flat.Indices, len(flat.Vertices)), append(flat.Vertices, v)
		}
	}
	return flat
}

func simplified(part render.Part, freedom func(vec) Freedom) render.Part {
	hints := make([]Hint, len(part.Vertices))
	for i := range hints {
		if freedom != nil {
			hints[i].Freedom = freedom(part.Vertices[i].Position)
		}
	}
	new(Simplifier).AddDetails(&part, hints, Options{Care: 1})
	return part
}

// within returns the faces of the simplest version that is off by no more than so much.
func within(part render.Part, metres float32) (faces [][3]render.Vertex) {
	for t := range slices.Chunk(part.Indices, 3) {
		faces = append(faces, [3]render.Vertex{part.Vertices[t[0]], part.Vertices[t[1]], part.Vertices[t[2]]})
	}
	for _, detail := range part.Details {
		if detail.Error <= metres {
			used := part.Vertices[:detail.Vertices:detail.Vertices]
			faces = nil
			for t := range slices.Chunk(detail.Indices, 3) {
				faces = append(faces, [3]render.Vertex{used[t[0]], used[t[1]], used[t[2]]})
			}
		}
	}
	return faces
}

// above returns the height and the redness of a sheet over a place.
func above(faces [][3]render.Vertex, x, z float32) (height, red float32, found bool) {
	for _, f := range faces {
		var shares [3]float32
		for i := range shares {
			b, c := f[(i+1)%3].Position, f[(i+2)%3].Position
			shares[i] = (b.Z-z)*(c.X-x) - (b.X-x)*(c.Z-z)
		}
		if sum := shares[0] + shares[1] + shares[2]; sum > 0 && slices.Min(shares[:]) >= -1e-5 {
			for i, share := range shares {
				height, red = height+f[i].Position.Y*share/sum, red+f[i].Color.R*share/sum
			}
			return height, red, true
		}
	}
	return 0, 0, false
}

func TestAClosedMeshGetsFarSimplerAndStaysClosed(t *testing.T) {
	for name, part := range map[string]render.Part{"smooth": sheet(60, tube), "faceted": faceted(sheet(60, tube))} {
		part = simplified(part, nil)
		if left := len(within(part, 0.3)); left > 7200/5 || left < 24 {
			t.Errorf("%s: %d of 7200 faces are left at 0.3 m", name, left)
		}
		for _, detail := range part.Details {
			unmatched := map[[2]vec]int{}
			for _, f := range within(part, detail.Error) {
				for i := range f {
					a, b := f[i].Position, f[(i+1)%3].Position
					unmatched[[2]vec{a, b}]++
					unmatched[[2]vec{b, a}]--
				}
			}
			for edge, count := range unmatched {
				if count != 0 {
					t.Fatalf("%s: at %v m there is a hole by %v", name, detail.Error, edge)
				}
			}
		}
	}
}

func TestAVersionIsOffByNoMoreThanItSays(t *testing.T) {
	part := simplified(sheet(40, hill), nil)
	for _, detail := range part.Details {
		if detail.Error > 0.5 {
			break
		}
		faces := within(part, detail.Error)
		for i := range 100 {
			want := hill(0.14+0.08*float64(i%10), 0.14+0.08*float64(i/10))
			if got, _, found := above(faces, want.X, want.Z); !found || abs(got-want.Y) > detail.Error {
				t.Fatalf("the version for %v m has a height of %v at %v", detail.Error, got, want)
			}
		}
	}
	if len(part.Details) < 3 {
		t.Errorf("there are %d versions", len(part.Details))
	}
}

func TestAShadowOnAFlatFloorStays(t *testing.T) {
	part := sheet(32, floor)
	for i := range part.Vertices {
		if v := &part.Vertices[i]; v.Position.DistanceTo(vec{X: 4, Z: 4}) < 2 {
			v.Color.R = 0
		}
	}
	faces := within(simplified(part, nil), 0.15)
	_, shaded, _ := above(faces, 5, 4)
	_, lit, _ := above(faces, 7, 4)
	if len(faces) > 2048/4 || shaded > 0.1 || lit < 0.4 {
		t.Errorf("%d faces are left, with %v in the shadow and %v outside it", len(faces), shaded, lit)
	}
}

func TestFixedPointsStayAndLayeredGroundKeepsItsHeight(t *testing.T) {
	edge := within(simplified(sheet(16, floor), func(p vec) Freedom {
		if p.X == 0 {
			return Fixed
		}
		return Free
	}), 0.5)
	kept := map[vec]bool{}
	for _, f := range edge {
		for _, v := range f {
			if v.Position.X == 0 {
				kept[v.Position] = true
			}
		}
	}
	if len(kept) != 17 || len(edge) > 40 {
		t.Errorf("%d of the 17 fixed points are left, in %d faces", len(kept), len(edge))
	}
	free, layered := simplified(sheet(16, hill), nil), simplified(sheet(16, hill), func(vec) Freedom { return InPlane })
	if a, b := len(within(free, 0.2)), len(within(layered, 0.2)); a > 512/2 || b != 512 {
		t.Errorf("of 512 faces, a free hill keeps %d and a layered one %d", a, b)
	}
}

func TestASmallThingGoesWhollyButAWideThinSlabKeepsItsThickness(t *testing.T) {
	box := func(size vec) render.Part {
		part := render.Part{Material: render.NewMaterial("box")}
		for i := range 8 {
			part.Vertices = append(part.Vertices, render.Vertex{Position: size.Mult(vec{X: float32(i & 1), Y: float32(i >> 1 & 1), Z: float32(i >> 2)}), Color: grey})
		}
		part.Indices = []int{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}
		return simplified(part, nil)
	}
	if pebble := box(vec{X: 0.1, Y: 0.1, Z: 0.1}); len(within(pebble, 0.04)) != 12 || len(within(pebble, 0.4)) != 0 {
		t.Errorf("a pebble has the versions %v", pebble.Details)
	}
	if left := len(within(box(vec{X: 2, Y: 2, Z: 0.02}), 0.5)); left != 12 {
		t.Errorf("a panel has %d faces left", left)
	}
}

func TestAnyJumbleOfFacesGivesVersionsThatUseItsOwnVertices(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var s Simplifier
	for range 200 {
		part := render.Part{Material: render.NewMaterial("jumble")}
		for range 1 + random.IntN(30) {
			at := vec{X: float32(random.IntN(3)), Y: float32(random.IntN(3)), Z: float32(random.IntN(2))}
			part.Vertices = append(part.Vertices, render.Vertex{Position: at.Scale([]float32{1, 1, 1, 1e-20, 1e20}[random.IntN(5)])})
		}
		for range 3 * random.IntN(120) {
			part.Indices = append(part.Indices, random.IntN(len(part.Vertices)))
		}
		before, corners := slices.Clone(part.Vertices), within(part, 0)
		was := s.AddDetails(&part, make([]Hint, len(before)), Options{Care: 1})
		if !slices.Equal(Reorder(before, was), part.Vertices) || !slices.Equal(within(part, -1), corners) {
			t.Fatal("the whole mesh has changed")
		}
		for _, detail := range part.Details {
			if len(detail.Indices) > 0 && int(slices.Max(detail.Indices)) >= detail.Vertices {
				t.Fatalf("a version of %d vertices uses %v", detail.Vertices, detail.Indices)
			}
		}
	}
}
