package sim_test

import (
	"fmt"
	"math"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

// BenchmarkTickOnMeshes times the same run in the middle of a small and a large
// level, of hilly ground with a triangle to each half square metre, and rocks.
func BenchmarkTickOnMeshes(b *testing.B) {
	small := 0.0
	for _, count := range []int{49_000, 490_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			prepared := sim.Prepare(rockyHills(count).Level)
			const ticks = 1200
			for b.Loop() {
				run := prepared.Start(sim.Options{})
				for tick := range ticks {
					run.Step(player.NewInput(heading(float64(tick)*0.6), player.Jump*player.Buttons(tick%90/70)))
				}
			}
			perTick := float64(b.Elapsed()) / float64(b.N*ticks)
			if small == 0 {
				small = perTick
			}
			b.ReportMetric(perTick/1000, "µs/tick")
			b.ReportMetric(perTick/small, "×49000")
		})
	}
}

func rockyHills(count int) testlevel.Builder {
	const plot, perPlot = 5, 2*5*5 + 48 // metres, and triangles: its ground and one rock
	height := func(x, z float64) float64 { return math.Sin(x/3) * math.Sin(z/4) }
	b, ground := testlevel.Empty(), triangles{}
	plots := count / perPlot
	side := int(math.Ceil(math.Sqrt(float64(plots))))
	for i := range plots {
		x, z := float64(plot*(i%side-side/2)), float64(plot*(i/side-side/2))
		ground = append(ground, scenetest.Sheet(plot, func(u, v float64) physics.Vec3 {
			return at(x+plot*u, height(x+plot*u, z+plot*v), z+plot*v)
		})...)
		b.Solid(physics.NewTerrain(scenetest.Map(scenetest.Cube(2), func(p physics.Vec3) physics.Vec3 {
			return p.Unit().Add(at(x+2, height(x+2, z+2), z+2))
		})))
	}
	b.Solid(physics.NewTerrain(ground))
	return b
}

// BenchmarkTickAgainstAWall is the worst case for resolv, which has a contact to find on every tick.
func BenchmarkTickAgainstAWall(b *testing.B) {
	field := testlevel.Field()
	field.Turned(at(0, 2, -2), at(20, 4, 1), 0, 0)
	run := sim.New(field.Level, sim.Options{})
	for b.Loop() {
		run.Step(player.NewInput(forward, 0))
	}
}
