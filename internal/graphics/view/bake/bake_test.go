package bake

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"
)

var noon = Setting{ToSun: vec{Y: 1}, Sun: RGB{R: 0.6, G: 0.6, B: 0.6}, Sky: RGB{R: 0.4, G: 0.4, B: 0.5}, Crevice: RGB{R: 0.1, G: 0.1, B: 0.3}}

// addSquare adds a level square round the Y axis, as two faces that look up.
func (m *Mesh) addSquare(y, half float32, owner int32) {
	first := int32(len(m.Vertices))
	for _, corner := range [][2]float32{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		m.Vertices = append(m.Vertices, Vertex{Pos: vec{X: half * corner[0], Y: y, Z: half * corner[1]}, Normal: vec{Y: 1}})
	}
	m.Faces = append(m.Faces, Face{[3]int32{first, first + 1, first + 2}, owner, true}, Face{[3]int32{first, first + 2, first + 3}, owner, true})
}

const floorHalf = 20

// roofedFloor is a floor with a roof 8 m wide over its middle. Half of each is refined first.
func roofedFloor(setting Setting) (*Mesh, *Light) {
	var m Mesh
	m.addSquare(0, floorHalf, 0)
	m.addSquare(2, 4, 1)
	light, first, second := Bake(&m, setting, func(f *Face) bool { return f.Corners[1]%4 == 1 })
	m.Faces = append(first, second()...)
	return &m, light
}

func (m *Mesh) lightNear(p vec) RGB {
	nearest := m.Vertices[0]
	for _, v := range m.Vertices {
		if v.Pos.DistanceTo(p) < nearest.Pos.DistanceTo(p) {
			nearest = v
		}
	}
	return m.LightOn(&nearest).Light
}

func TestARoofThrowsATintedShadowOnAFloorOfTwoTriangles(t *testing.T) {
	m, light := roofedFloor(noon)
	for _, x := range []float32{-5.5, 5.5, 15} {
		if lit := m.lightNear(vec{X: x}); lit.R < 0.85 {
			t.Errorf("in the open at %v, the light is %v", x, lit)
		}
	}
	for _, x := range []float32{-2.5, 0, 2.5} {
		if shade := m.lightNear(vec{X: x}); shade.R > 0.35 || shade.R < noon.Crevice.R || shade.B < 1.3*shade.R {
			t.Errorf("under the roof at %v, the light is %v", x, shade)
		}
	}
	if under, over := light.Sunlit(vec{Y: 1}), light.Sunlit(vec{Y: 3}); under != 0 || over != 1 {
		t.Errorf("a figure gets %v of the sun under the roof, and %v on it", under, over)
	}
}

func TestALampLightsItsReachUnlessItIsSwitched(t *testing.T) {
	dark, _ := roofedFloor(noon)
	for _, switched := range []bool{false, true} {
		setting := noon
		setting.Lamps = []Lamp{{Min: vec{Y: 1}, Max: vec{Y: 1}, Reach: 5, Color: RGB{R: 1}, Switched: switched}}
		m, _ := roofedFloor(setting)
		gain := func(x float32) float32 { return m.lightNear(vec{X: x}).R - dark.lightNear(vec{X: x}).R }
		if (gain(0) > 0.2) == switched || gain(floorHalf) != 0 {
			t.Errorf("switched %v: the lamp adds %v below it and %v far away", switched, gain(0), gain(floorHalf))
		}
	}
}

// tiledFloor is that floor in squares of 5 m, with a low roof here and there.
func tiledFloor(random *rand.Rand) *Mesh {
	var m Mesh
	add := func(x, y, z, half float32, owner int32) {
		m.addSquare(y, half, owner)
		for i := len(m.Vertices) - 4; i < len(m.Vertices); i++ {
			m.Vertices[i].Pos = m.Vertices[i].Pos.Add(vec{X: x, Z: z})
		}
	}
	for i := range 64 {
		x, z := 5*float32(i%8)-17.5, 5*float32(i/8)-17.5
		if add(x, 0, z, 2.5, 0); random.IntN(3) == 0 {
			add(x+2*random.Float32(), 1.5, z+2*random.Float32(), 2, 1)
		}
	}
	return &m
}

func TestWhatIsLitFirstIsLitAsIfAllWere(t *testing.T) {
	part, whole := tiledFloor(rand.New(rand.NewPCG(1, 1))), tiledFloor(rand.New(rand.NewPCG(1, 1)))
	Bake(whole, noon, func(*Face) bool { return true })
	_, first, second := Bake(part, noon, func(f *Face) bool { return part.Vertices[f.Corners[0]].Pos.X < -8 })
	compare := func(faces []Face) {
		for _, f := range faces {
			v := &part.Vertices[f.Corners[0]]
			if got, want := part.LightOn(v), whole.LightOn(&Vertex{Pos: v.Pos, Normal: v.Normal}); got != want {
				t.Fatalf("at %v the light is %v, want %v", v.Pos, got, want)
			}
		}
	}
	compare(first)
	compare(second())
}

func TestVastGroundFarAwayDoesNotTakeAllTheSplitting(t *testing.T) {
	for _, half := range []float32{2000, 1e30} {
		var m Mesh
		m.addSquare(0, floorHalf, 0)
		m.addSquare(-50, half, 1)
		m.Faces[2].Casts, m.Faces[3].Casts = false, false
		setting := noon
		setting.Beats = []Lamp{{Reach: 10}}
		if _, first, _ := Bake(&m, setting, func(f *Face) bool { return f.Owner == 0 }); len(first) < 300 {
			t.Errorf("beside ground %v m across, a floor under a moving lamp has %d faces", 2*half, len(first))
		}
	}
}

func TestSplittingKeepsTheAreaAndOpensNoCrack(t *testing.T) {
	m, _ := roofedFloor(noon)
	checkFloor(t, m)
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 2))
		m := tiledFloor(random)
		_, first, second := Bake(m, noon, func(*Face) bool { return random.IntN(2) == 0 })
		m.Faces = append(first, second()...)
		checkFloor(t, m)
	}
}

func checkFloor(t *testing.T, m *Mesh) {
	t.Helper()
	edges, area := map[[2]vec]bool{}, float32(0)
	for _, f := range m.Faces {
		if f.Owner != 0 {
			continue
		}
		a, b, c := m.Vertices[f.Corners[0]].Pos, m.Vertices[f.Corners[1]].Pos, m.Vertices[f.Corners[2]].Pos
		area += b.Sub(a).Cross(c.Sub(a)).Y / 2
		edges[[2]vec{a, b}], edges[[2]vec{b, c}], edges[[2]vec{c, a}] = true, true, true
	}
	if len(edges) < 300 || math.Abs(float64(area)-4*floorHalf*floorHalf) > 0.01 {
		t.Errorf("the floor has %d edges and an area of %v", len(edges), area)
	}
	for e := range edges {
		middle := e[0].Add(e[1]).Scale(0.5)
		if onRim := max(middle.X, -middle.X, middle.Z, -middle.Z) == floorHalf; !onRim && !edges[[2]vec{e[1], e[0]}] {
			t.Fatalf("the edge %v has a face on one side only", e)
		}
	}
}

func TestTheLightIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone, _ := roofedFloor(noon)
	runtime.GOMAXPROCS(7)
	if shared, _ := roofedFloor(noon); !reflect.DeepEqual(alone, shared) {
		t.Error("the meshes differ")
	}
}
