package enemy_test

import (
	"fmt"
	"math"
	"testing"

	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

type quads [][3]physics.Vec3

func (q *quads) add(a, b, c, d physics.Vec3) {
	*q = append(*q, [3]physics.Vec3{a, b, c}, [3]physics.Vec3{a, c, d})
}

// A spiral is a stair round a newel, two turns high, that ends in a landing.
type spiral struct {
	inner, outer, rise float64
	perTurn            int
	thickness          float64 // of each tread; 0 makes one sheet of treads and risers
	walled             bool
}

func (s spiral) at(step, radius, y float64) physics.Vec3 {
	sin, cos := math.Sincos(2 * math.Pi * step / float64(s.perTurn))
	return at(0.13+radius*cos, y, 0.21+radius*sin)
}

func (s spiral) build() (mesh quads, top physics.Vec3) {
	steps, landing := 2*s.perTurn, 3
	for n := range steps + landing {
		i, y := float64(n), s.rise*float64(min(n+1, steps))
		low := y - s.rise
		if s.thickness > 0 {
			low = y - s.thickness
			mesh.add(s.at(i, s.inner, low), s.at(i, s.outer, low), s.at(i+1, s.outer, low), s.at(i+1, s.inner, low))
			mesh.add(s.at(i, s.outer, low), s.at(i, s.outer, y), s.at(i+1, s.outer, y), s.at(i+1, s.outer, low))
			mesh.add(s.at(i+1, s.inner, low), s.at(i+1, s.outer, low), s.at(i+1, s.outer, y), s.at(i+1, s.inner, y))
		}
		mesh.add(s.at(i, s.inner, y), s.at(i, s.outer, y), s.at(i+1, s.outer, y), s.at(i+1, s.inner, y))
		mesh.add(s.at(i, s.inner, low), s.at(i, s.outer, low), s.at(i, s.outer, y), s.at(i, s.inner, y))
		if n < s.perTurn {
			mesh.add(s.at(i, s.inner, 0), s.at(i+1, s.inner, 0), s.at(i+1, s.inner, 30), s.at(i, s.inner, 30))
		}
		if s.walled {
			mesh.add(s.at(i, s.outer, low), s.at(i+1, s.outer, low), s.at(i+1, s.outer, y+1), s.at(i, s.outer, y+1))
		}
	}
	return mesh, s.at(float64(steps+1), (s.inner+s.outer)/2, s.rise*float64(steps))
}

func TestAChaserFollowsTheHeroUpAndDownASpiralStairThatIsOneMesh(t *testing.T) {
	for _, size := range []spiral{
		{inner: 0.3, outer: 2, rise: 0.2, perTurn: 16}, {inner: 0.5, outer: 2.2, rise: 0.3, perTurn: 12},
		{inner: 0.4, outer: 3, rise: 0.15, perTurn: 24}, {inner: 2, outer: 3.6, rise: 0.25, perTurn: 32},
		{inner: 1, outer: 3, rise: 0.34, perTurn: 20}, {inner: 0.3, outer: 1.8, rise: 0.22, perTurn: 18},
	} {
		for variant := range 8 {
			stair, down := size, variant&4 != 0
			stair.thickness, stair.walled = 0.1*float64(variant&1), variant&2 != 0
			t.Run(fmt.Sprintf("%+v, down: %v", stair, down), func(t *testing.T) {
				b := testlevel.Empty()
				b.Box(-8, -1, -8, 8, 0, 8)
				mesh, top := stair.build()
				b.Solid(physics.NewTerrain(mesh))
				from := at(-6, 0, 5)
				if b.Spawn.Pos = top; down {
					from, b.Spawn.Pos = top, from
				}
				b.Enemy("chaser", from).Alert = true
				s := newTrial(b.Level)
				if !s.until(25*second, s.struck) {
					t.Errorf("it got to %.2f, and the hero is at %.2f", s.Pos(0), s.HeroPos)
				}
			})
		}
	}
}
