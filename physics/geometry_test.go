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
		if got := max(0, boxHull(center, axes).nearest(s, 99).distance); math.Abs(got-offset.Len()) > 1e-4 {
			t.Fatalf("got %v, want %v", got, offset.Len())
		}
	}
}

func TestResolvsSidewaysPushIsExactlyTheDepth(t *testing.T) {
	d, hits := newDice(), 0
	for range 20000 {
		sin, cos := SinCos(d.Float64() * 7)
		size := 0.4 + 40*d.Float64()*d.Float64()*d.Float64()
		h := boxHull(Vec3{X: -3}, [3]Vec3{Vec3{X: cos, Z: sin}.Scale(size), {Y: 5}, Vec3{X: -sin, Z: cos}.Scale(0.025 + d.Float64())})
		center := d.vec(size + 1).Add(Vec3{X: -3}).XZ()
		if g := h.nearest(spine{center.At(0), 1}, 99); g.distance > 0 && g.distance < 0.4 {
			hits++
			if got := h.outline.overlap(center, 0.4); math.Abs(got-(0.4-g.distance)) > 2e-6 {
				t.Fatalf("got %v, want %v", got, 0.4-g.distance)
			}
		}
	}
	if hits < 1000 {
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
