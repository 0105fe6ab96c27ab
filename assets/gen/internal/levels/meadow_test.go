package levels

import (
	"math"
	"strings"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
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
		run, seen := sim.New(l.Level, sim.Options{Withheld: l.NotYet}), map[event.Kind]int{}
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
