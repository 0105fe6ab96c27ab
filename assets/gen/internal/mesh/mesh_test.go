package mesh

import (
	"math"
	"testing"
)

// volume is negative for a shape that is inside out.
func volume(m Mesh) float64 {
	sum := 0.0
	for _, t := range m {
		sum += t[0].Pos.Dot(t[1].Pos.Cross(t[2].Pos)) / 6
	}
	return sum
}

func watertight(m Mesh) bool {
	open := map[[2][3]int64]int{}
	for _, t := range m {
		for i := range t {
			from, to := place(t[i].Pos), place(t[(i+1)%3].Pos)
			open[[2][3]int64{from, to}]++
			open[[2][3]int64{to, from}]--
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
		"box":       {Box(1, 2, 3), 6},
		"cylinder":  {cylinder(1, 2, 64), 2 * math.Pi},
		"blob":      {Blob(V(1, 2, 3), 48, 32), 8 * math.Pi},
		"tube down": {Tube(64, K(0, 3, 0, 0), K(0, 0, 0, 1), K(0, -3, 0, 0)), 2 * math.Pi},
		"mirrored":  {Box(1, 1, 1).Move(2, 0, 0).Mirrored(), 2},
		"turned":    {Box(1, 1, 1).Aim(V(1, -2, 3)).Scale(-2, 1, 1).Move(5, 5, 5), 2},
		"roughened": {Box(9, 9, 9).Roughen(0.01, 7), 729},
	} {
		if got := volume(c.shape); math.Abs(got/c.want-1) > 0.01 || !watertight(c.shape) {
			t.Errorf("%s: volume %.3f, want %.3f; watertight: %v", name, got, c.want, watertight(c.shape))
		}
	}
}

func TestSmoothRoundsCurvesAndKeepsCreases(t *testing.T) {
	for _, triangle := range cylinder(1, 1, 12).Smooth(45) {
		for _, v := range triangle {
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
	box := Box(1, 1, 1)
	first := box[0]
	box.Move(1, 0, 0)
	box.Paint(Hex(0xff0000))
	box.Without(func(Triangle) bool { return true })
	if box[0] != first {
		t.Errorf("%v became %v", first, box[0])
	}
}

func TestBetweenTurnsOneDirectionOntoAnother(t *testing.T) {
	directions := []Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, V(1, 2, -3).Unit()}
	for _, from := range directions {
		for _, to := range directions {
			if got := Between(from, to).Apply(from); !(got.Sub(to).Len() < 1e-9) {
				t.Errorf("%v to %v gives %v", from, to, got)
			}
		}
	}
}

func cylinder(radius, height float64, sides int) Mesh {
	return Lathe(sides, R(0, 0), R(radius, 0), R(radius, height), R(0, height))
}
