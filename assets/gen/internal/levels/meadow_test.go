package levels

import (
	"math"
	"slices"
	"strings"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestTheMeadowsSignsNameTheControlsForFighting(t *testing.T) {
	each(t, []string{"meadow"}, func(t *testing.T, _ string, l built) {
		var signs string
		for _, sign := range l.Signs {
			signs += sign.Text
		}
		for _, control := range []string{"{attack}", "{dodge}", "{lock}"} {
			if !strings.Contains(signs, control) {
				t.Errorf("no sign says %s", control)
			}
		}
	})
}

func TestHoldingForwardInTheMeadowBouncesTheHeroToTheTree(t *testing.T) {
	each(t, []string{"meadow"}, func(t *testing.T, _ string, l built) {
		run, seen := sim.New(l.Level, sim.Options{Withheld: l.WithheldAtFirst}), map[event.Kind]int{}
		for range 14 * physics.TicksPerSecond {
			for _, e := range run.Step(player.NewInput(l.Spawn.Facing, 0)) {
				seen[e.Kind]++
			}
		}
		if seen[event.Checkpoint] != 2 || seen[event.Spring] != 5 {
			t.Errorf("%d lanterns and %d springs by %.1f, want 2 and 5", seen[event.Checkpoint], seen[event.Spring], run.HeroBody().Pos)
		}
	})
}

func TestThereIsNowhereToFallOutOfTheMeadow(t *testing.T) {
	each(t, []string{"meadow"}, func(t *testing.T, _ string, l built) {
		world := l.World()
		for degrees := 0.0; degrees < 360; degrees += 0.5 {
			x, z := physics.SinCos(degrees * math.Pi / 180)
			rim := physics.Vec3{X: x, Z: z}.Scale(2 * valleyRadius).Up(70)
			wall, found := world.Ray(physics.Vec3{Y: 70}, rim)
			if !found || world.Sees(wall.Point.Scale(0.997), wall.Point.Scale(0.997).XZ().At(-0.5)) {
				t.Fatalf("at %v° there is no wall, or no floor beside it", degrees)
			}
		}
	})
}

func TestMossesBoatCarriesTheHeroHomeToARelic(t *testing.T) {
	each(t, []string{"meadow"}, func(t *testing.T, _ string, l built) {
		run := sim.New(l.Level, sim.Options{Withheld: l.WithheldAtFirst})
		walkTo := func(place physics.Vec3, seconds int) {
			for range seconds * physics.TicksPerSecond {
				way := place.Sub(run.HeroBody().Pos).XZ()
				if way.Len() < 0.5 {
					return
				}
				run.Step(player.NewInput(way.Unit(), 0))
			}
		}
		boat := l.Signals[slices.IndexFunc(l.Signals, func(s level.Signal) bool { return s.Name == "boat" })]
		walkTo(l.Senders[boat.Senders[0]].Pos, 10)
		for range 20 * physics.TicksPerSecond {
			run.Step(player.Input{})
		}
		relic := slices.IndexFunc(l.Pickups, func(p level.Pickup) bool { return p.Type == level.Relic && p.When != 0 })
		if walkTo(l.Pickups[relic].Pos, 1); !run.Taken(relic) {
			t.Errorf("the hero is at %.1f, and the relic at %.1f", run.HeroBody().Pos, l.Pickups[relic].Pos)
		}
	})
}
