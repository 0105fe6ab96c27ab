package shape

import (
	"math"
	"testing"

	"lanternfall/internal/content/atlas"
	"lanternfall/physics"
)

// volume is negative for a shape that is inside out.
func volume(m Mesh) float64 {
	sum := 0.0
	for _, t := range m {
		sum += t.Corners[0].Pos.Dot(t.Corners[1].Pos.Cross(t.Corners[2].Pos)) / 6
	}
	return sum
}

func watertight(m Mesh) bool {
	open := map[[2]physics.Vec3]int{}
	for _, t := range m {
		for i, v := range t.Corners {
			from, to := Round(v.Pos, 4096), Round(t.Corners[(i+1)%3].Pos, 4096)
			open[[2]physics.Vec3{from, to}]++
			open[[2]physics.Vec3{to, from}]--
		}
	}
	for _, count := range open {
		if count != 0 {
			return false
		}
	}
	return true
}

func TestSolidsAreClosedAndFaceOutwardHoweverTheyAreMoved(t *testing.T) {
	for name, c := range map[string]struct {
		shape Mesh
		want  float64
	}{
		"box":       {Box(1, 2, 3, Paint{}), 6},
		"cylinder":  {cylinder(1, 2, 64), 2 * math.Pi},
		"blob":      {Ball(1, 48, 32, Paint{}).Scale(1, 2, 3), 8 * math.Pi},
		"tube down": {Tube(64, Knot{V(0, 3, 0), 0}, Knot{V(0, 0, 0), 1}, Knot{V(0, -3, 0), 0}), 2 * math.Pi},
		"mirrored":  {Box(1, 1, 1, Paint{}).Move(2, 0, 0).Mirrored(), 2},
		"turned":    {Box(1, 1, 1, Paint{}).Aim(V(1, -2, 3)).Scale(-2, 1, 1).Move(5, 5, 5), 2},
		"roughened": {Box(9, 9, 9, Tiled(atlas.Brick, White)).Roughen(0.01, 7), 729},
	} {
		if got := volume(c.shape); math.Abs(got/c.want-1) > 0.01 || !watertight(c.shape) {
			t.Errorf("%s: volume %.3f, want %.3f; watertight: %v", name, got, c.want, watertight(c.shape))
		}
	}
}

func TestSmoothRoundsCurvesAndKeepsCreases(t *testing.T) {
	for _, triangle := range cylinder(1, 1, 12).Smooth(45).Without(func(t Triangle) bool { return t.Normal().Len() == 0 }) {
		for _, v := range triangle.Corners {
			want := V(v.Pos.X, 0, v.Pos.Z)
			if isCap := math.Abs(triangle.Normal().Y) > 0.5; isCap {
				want = triangle.Normal()
			}
			if v.Normal.Dot(want) < 0.99 {
				t.Fatalf("the normal at %v is %v", v.Pos, v.Normal)
			}
		}
	}
}

func TestMethodsLeaveTheOriginalAlone(t *testing.T) {
	box := Box(1, 1, 1, Paint{})
	first := box[0]
	box.Move(1, 0, 0)
	box.With(box).Scale(-1, 1, 1).Glowing(White)
	box.Paint(0xff0000)
	box.Without(func(Triangle) bool { return true })
	if box[0] != first {
		t.Errorf("%v became %v", first, box[0])
	}
}

func TestBetweenTurnsOneDirectionOntoAnother(t *testing.T) {
	directions := []physics.Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, V(1, 2, -3).Unit()}
	for _, from := range directions {
		for _, to := range directions {
			if got := Between(from, to).Apply(from); !(got.Sub(to).Len() < 1e-9) {
				t.Errorf("%v to %v gives %v", from, to, got)
			}
		}
	}
}

func cylinder(radius, height float64, sides int) Mesh {
	var p Paint
	return Lathe(sides, p.Ring(0, 0), p.Ring(radius, 0), p.Ring(radius, height), p.Ring(0, height))
}
