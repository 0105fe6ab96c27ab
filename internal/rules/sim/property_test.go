package sim_test

import (
	"flag"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// Each check plays this many ticks, so -rapid.checks=10000 plays ten million.
const ticksPerCheck = 1000

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // a default, which the command line overrides
		panic(err)
	}
	os.Exit(m.Run())
}

// Half the side of the room that clutter fills. Its walls, floor and roof are 5 cm thick.
const room = 7.0

// between draws evenly; rapid's own floats favour tiny values.
func between(t *rapid.T, low, high float64) float64 {
	return low + (high-low)*float64(rapid.Uint32().Draw(t, "")*2654435761%1001)/1000
}

func point(t *rapid.T, reach, low, high float64) physics.Vec3 {
	return at(between(t, -reach, reach), between(t, low, high), between(t, -reach, reach))
}

func clutter(t *rapid.T) testlevel.Builder {
	b := testlevel.Empty()
	const out = room + 0.05
	b.Box(-out, -0.05, -out, out, 0, out)
	b.Box(-out, 12, -out, out, 12.05, out)
	for _, side := range []float64{-out, room} {
		b.Box(side, 0, -out, side+0.05, 12, out)
		b.Box(-out, 0, side, out, 12, side+0.05)
	}
	b.Spawn.Pos.Y = 9
	for range rapid.IntRange(4, 24).Draw(t, "solids") {
		var solid *level.Solid
		center, size := point(t, room, 0, 3.5), at(between(t, 0.05, 5), between(t, 0.05, 3), between(t, 0.05, 5))
		switch int(between(t, 0, 6)) {
		case 0:
			solid = b.Ramp(center.XZ().At(0), size.X, size.Z, size.Y)
		case 1, 2:
			solid = b.Turned(center, size, between(t, -90, 90), between(t, 0, 180))
		default:
			solid = b.Turned(center, size, 0, between(t, 0, 180))
		}
		switch int(between(t, 0, 14)) {
		case 0:
			solid.Motion = b.Motion(physics.Motion{Travel: point(t, 6, -3, 3), Ticks: int(between(t, 30, 200))})
		case 1:
			solid.Motion = b.Motion(physics.Motion{Pivot: center, Spin: between(t, -200, 200)})
		case 2:
			solid.Spring = between(t, 1, 30)
		case 3:
			solid.Surface = level.Ice
		case 4, 5:
			solid.Crumble = level.Crumble{Breaks: true, Holds: int(between(t, 1, 40)), Gone: int(between(t, 1, 60))}
		}
	}
	draught := point(t, room, 0, 0)
	b.Updraft(draught.X-2, 0, draught.Z-2, draught.X+2, between(t, 2, 16), draught.Z+2)
	b.Pickup(level.Wisp, point(t, room, 1, 8))
	if rapid.Bool().Draw(t, "terrain") {
		height, wave := between(t, 0.2, 2), between(t, 0.3, 1.5)
		b.Terrain(16, func(x, z float64) float64 { return height * (1 + math.Sin(x*wave)*math.Cos(z*wave)) })
	}
	return b
}

// mash calls step with random inputs, each held for a moment.
func mash(t *rapid.T, step func(in player.Input, fresh bool)) {
	for ticks := 0; ticks < ticksPerCheck; {
		buttons := player.Buttons(between(t, 0, 63.9)) &^ player.Recall
		if between(t, 0, 1) < 0.7 {
			buttons &= player.Jump | player.Glide
		}
		in := player.NewInput(point(t, 1.5, 0, 0).XZ(), buttons)
		for i := range min(int(between(t, 1, 40)), ticksPerCheck-ticks) {
			step(in, i == 0)
			ticks++
		}
	}
}

func TestRandomPlayNeverPutsTheHeroOrTheCameraInASolidOrThroughAThinWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := play.New(clutter(t).Level, sim.Options{})
		world := run.Sim.World()
		inside := physics.Bounds{Min: at(-room, -1e-4, -room), Max: at(room, 12, room)}
		mash(t, func(in player.Input, fresh bool) {
			if fresh {
				run.Camera.Turn(between(t, -2, 2), between(t, -1, 1))
				run.Camera.Zoom(between(t, -6, 6))
			}
			run.Step(in)
			body, view := run.Sim.HeroBody(), run.Frame().Camera
			if !inside.Touches(physics.BoundsOf(body.Pos)) || math.IsNaN(body.Vel.Len()+run.Sim.Hero().Facing.Len()) {
				t.Fatalf("tick %d: the hero is at %v, going %v", run.Sim.Tick(), body.Pos, body.Vel)
			}
			if solid, sunk := world.Overlaps(physics.Capsule{Radius: 0.399, Height: 1.998}, body.Pos.Up(0.001)); sunk {
				t.Fatalf("tick %d: the hero at %v is in solid %d", run.Sim.Tick(), body.Pos, solid)
			}
			corner := view.Near * at(1, math.Tan(math.Pi/6), math.Tan(math.Pi/6)*32/9).Len()
			if solid, sunk := world.Overlaps(physics.Capsule{Radius: corner}, view.Eye.Up(-corner)); sunk || !inside.Touches(physics.BoundsOf(view.Eye)) {
				t.Fatalf("tick %d: the near plane at %v is in solid %d, or outside", run.Sim.Tick(), view.Eye, solid)
			}
		})
	})
}

func TestEachRunOfAPreparedLevelStartsAfresh(t *testing.T) {
	b := testlevel.Field()
	b.Enemy("chaser", at(0, 0, -6))
	b.Enemy("spitter", at(5, 0, -6))
	fight := func(s *sim.Sim) uint64 {
		for tick := range 600 {
			s.Step(player.NewInput(still, player.Attack*player.Buttons(tick%2)))
		}
		return s.Hash()
	}
	prepared, want := sim.Prepare(b.Level), fight(sim.New(b.Level, sim.Options{}))
	equal(t, "the first run's hash", fight(prepared.Start(sim.Options{})), want)
	equal(t, "the second run's hash", fight(prepared.Start(sim.Options{})), want)
}

func TestACopyRunsOnExactlyAsTheOriginalAndLeavesItAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := clutter(t)
		for _, kind := range rapid.Permutation([]string{"chaser", "spitter", "leaper", "shielder", "flyer", "snuffer"}).Draw(t, "enemies")[:3] {
			b.Enemy(kind, point(t, room-1, 0, 0))
			b.Pickup([]string{"fire", "shock", "ember"}[int(between(t, 0, 2.9))], point(t, room, 0, 3))
		}
		b.Lantern(point(t, room, 0, 0))
		b.Fights = level.Fights(between(t, 0, 2.9))
		original := sim.New(b.Level, sim.Options{})
		twin, spare := original.Clone(), original.Clone()
		mash(t, func(in player.Input, fresh bool) {
			if fresh {
				if original.Hash() != twin.Hash() {
					t.Fatalf("the runs have parted by tick %d", original.Tick())
				}
				spare.CopyFrom(twin)
				twin, spare = spare, twin
				spare.Step(player.NewInput(right, player.Attack))
				if spare.Hash() == twin.Hash() {
					t.Fatal("the hash missed a tick")
				}
			}
			original.Step(in)
			twin.Step(in)
		})
	})
}
