package physics

import (
	"math"
	"math/rand/v2"
	"testing"
)

type dice struct{ *rand.Rand }

func newDice() dice { return dice{rand.New(rand.NewPCG(3, 4))} }

func (d dice) vec(reach float64) Vec3 {
	return Vec3{d.Float64()*2 - 1, d.Float64()*2 - 1, d.Float64()*2 - 1}.Scale(reach)
}

func TestSinCosAndAngleAgreeWithTheStandardLibrary(t *testing.T) {
	for x := -20.0; x < 20; x += 0.01 {
		sin, cos := SinCos(x)
		if math.Abs(sin-math.Sin(x))+math.Abs(cos-math.Cos(x)) > 1e-14 || math.Abs(angle(sin, cos)-math.Atan2(sin, cos)) > 1e-12 {
			t.Fatalf("at %v: %v, %v, and back to %v", x, sin, cos, angle(sin, cos))
		}
	}
}

// The reference knows a box only as a centre and axes, and finds the nearest
// points by descent, so it shares nothing with the code under test.
func TestTheGapToAShearedBoxIsTheTrueDistance(t *testing.T) {
	d := newDice()
	for range 300 {
		center, axes := d.vec(1), [3]Vec3{d.vec(0.6).Add(Vec3{X: 1}), d.vec(0.6).Add(Vec3{Y: 1}), d.vec(0.6).Add(Vec3{Z: 1})}
		s := spine{d.vec(3), 1.2}
		directions := [4]Vec3{axes[0], axes[1], axes[2], {Y: -s.length / 2}}
		offset := center.Sub(s.base.Up(s.length / 2))
		var weights [4]float64
		for i := range 8000 {
			v, w := directions[i%4], &weights[i%4]
			next := clamp(*w-offset.Dot(v)/v.Dot(v), -1, 1)
			offset, *w = offset.Add(v.Scale(next-*w)), next
		}
		if got := max(0, box(center, axes).hull.nearest(s, 99, 0).distance); math.Abs(got-offset.Len()) > 1e-4 {
			t.Fatalf("got %v, want %v", got, offset.Len())
		}
	}
}

// The reference is the code for tilted shapes, on a copy of the hull with no outline.
func TestResolvGivesTheTrueGapToUprightBoxesAndPrismsFromPinsToWalls(t *testing.T) {
	d, hits := newDice(), 0
	for i := range 40000 {
		size := 0.02 + 40*math.Pow(d.Float64(), 6)
		a, b := d.vec(size).XZ().At(0), d.vec(min(size, 1)).XZ().At(0)
		h := [...]Shape{NewBox(Vec3{}, a, Vec3{Y: 1}, b), NewWedge([3]Vec3{{}, a, b}, Vec3{Y: -1})}[i%2].hull
		plain, s := *h, spine{d.vec(size + 0.4).XZ().At(d.vec(2).Y), 1}
		plain.outline = nil
		got, want := h.nearest(s, 0.4, 0), plain.nearest(s, 0.4, 0)
		if want.distance < 0.4 {
			hits++
		}
		if h.outline == nil || min(got.distance, want.distance) < 0.39999 && math.Abs(got.distance-want.distance)+got.normal.Dist(want.normal)/1000 > 2e-6 {
			t.Fatalf("trial %d: got %+v, want %+v", i, got, want)
		}
	}
	if hits < 5000 {
		t.Errorf("only %d contacts were tried", hits)
	}
}

func TestTheBroadPhaseMissesNothingAnywhereOrAtAnyTick(t *testing.T) {
	d := newDice()
	motions := []Motion{{}, {Travel: d.vec(30), Ticks: 50}, {Parent: 1, Pivot: d.vec(40), Spin: 70}}
	var solids []Solid
	for i := range 300 {
		solids = append(solids, Solid{NewBox(d.vec(60), d.vec(1+float64(i%30*i%7*9)), d.vec(4), d.vec(4)), max(0, i%9-6)})
	}
	w, hits := NewWorld(solids, motions), 0
	for range 3000 {
		tick := d.IntN(500)
		w.SetTick(tick)
		feet, body, want := d.vec(70), Capsule{2, 6}, false
		for _, solid := range solids {
			want = want || solid.Shape.Touches(body, PoseAt(motions, solid.Motion, tick).Undo(feet))
		}
		if _, got := w.Overlaps(body, feet); got != want {
			t.Fatalf("at %v on tick %d: got %v", feet, tick, got)
		} else if got {
			hits++
		}
	}
	if hits < 100 {
		t.Errorf("only %d overlaps were tried", hits)
	}
}

func TestNoRaySlipsThroughTerrainAtItsEdgesOrVertices(t *testing.T) {
	vertex := func(x, z int) Vec3 { return Vec3{float64(x), math.Sin(float64(x*7 + z*3)), float64(z)} }
	var triangles [][3]Vec3
	for i := range 400 {
		x, z := i%20, i/20
		triangles = append(triangles, [3]Vec3{vertex(x, z), vertex(x+1, z), vertex(x, z+1)}, [3]Vec3{vertex(x+1, z+1), vertex(x+1, z), vertex(x, z+1)})
	}
	w := NewWorld([]Solid{{Shape: NewTerrain(triangles)}}, nil)
	for i := range 1600 {
		x, z := float64(i%40)/2, float64(i/40)/2
		hit, found := w.Ray(Vec3{x, 5, z}, Vec3{x, -5, z})
		if floors := w.Floors(x, z, nil); !found || len(floors) == 0 || math.Abs(floors[0].Top-hit.Point.Y) > 1e-9 {
			t.Fatalf("at %v, %v: ray %+v, floors %+v", x, z, hit, floors)
		}
	}
}

func TestNoSpeedTakesABodyThroughAPlane(t *testing.T) {
	w := NewWorld([]Solid{
		{Shape: NewBox(Vec3{}, Vec3{X: 50}, Vec3{}, Vec3{Z: 50})},
		{Shape: NewBox(Vec3{X: 5}, Vec3{}, Vec3{Y: 50}, Vec3{Z: 50})},
	}, nil)
	for _, distance := range []float64{6, 40, 900} {
		body := Body{Capsule: Capsule{0.4, 2}, Pos: Vec3{Y: 3}}
		w.Move(&body, Vec3{X: distance, Y: -distance})
		if body.Pos.Dist(Vec3{X: 4.6}) > 0.002 || !body.Grounded {
			t.Errorf("a move of %v ended at %v", distance, body.Pos)
		}
	}
}
