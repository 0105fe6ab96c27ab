package sim_test

import (
	"math"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestSpeedIsEightAtFullStickAndFourAtHalfInEveryDirection(t *testing.T) {
	for _, stick := range []physics.Vec2{forward, right, {X: 1, Z: 1}, {X: -3, Z: 4}} {
		for tilt, state := range map[float64]player.State{1: player.Running, 0.5: player.Walking} {
			move := stick
			if tilt < 1 {
				move = stick.Unit().Scale(tilt)
			}
			r := start(t, testlevel.Field()).hold(30, move, 0)
			from := r.pos()
			near(t, "a second's travel", r.hold(60, move, 0).pos().Dist(from), 8*tilt, 0.002)
			equal(t, "the state", r.Hero().State, state)
		}
	}
}

func TestFullSpeedComesWithinNineTicksAndRestWithinSix(t *testing.T) {
	r := start(t, testlevel.Field())
	if r.hold(4, forward, 0).speed() > 5 {
		t.Errorf("there is no run-up: %v after 4 ticks", r.speed())
	}
	near(t, "the speed", r.hold(5, forward, 0).speed(), 8, 1e-9)
	near(t, "the speed", r.wait(6).speed(), 0, 0)
	equal(t, "the state", r.Hero().State, player.Idle)
}

func TestAirControlIs35PercentOfTheGrounds(t *testing.T) {
	ground := start(t, testlevel.Field()).hold(5, forward, 0)
	air := start(t, testlevel.Field()).press(player.Jump).hold(5, forward, player.Jump)
	near(t, "the ratio", air.speed()/ground.speed(), 0.35, 1e-6)
}

func TestTheHeroTurnsAtRateTwelve(t *testing.T) {
	facing := start(t, testlevel.Field()).hold(6, right, 0).Hero().Facing
	near(t, "the angle left", math.Acos(facing.X), math.Pi/2*math.Exp(-12*0.1), 1e-6)
	near(t, "an about-turn", start(t, testlevel.Field()).hold(60, back, 0).Hero().Facing.Z, 1, 1e-6)
}

func TestTheBodyIsTwoTallAndPointFourInRadius(t *testing.T) {
	for roof, passes := range map[float64]bool{2.01: true, 1.95: false} {
		b := testlevel.Field()
		b.Box(-5, roof, -6, 5, 4, -3)
		b.Box(-5, 0, -11, 5, 4, -10)
		r := start(t, b).hold(120, forward, 0)
		if passes {
			near(t, "the stop at the wall", r.pos().Z, -9.6, 1e-4)
		} else if r.pos().Z < -3 {
			t.Errorf("passed under a roof at %v", roof)
		}
	}
}

func TestStepsUpToPoint35AreClimbed(t *testing.T) {
	for _, tilt := range []float64{0.1, 0.5, 1} {
		for height, want := range map[float64]float64{0.1: 0.1, 0.35: 0.35, 0.37: 0, 0.6: 0} {
			b := testlevel.Field()
			b.Box(-5, 0, -50, 5, height, -1)
			r := start(t, b).hold(200, forward.Scale(tilt), 0)
			near(t, "the height", r.pos().Y, want, 1e-6)
			r.expect(event.Land, 0)
		}
	}
}

func TestSlopesUpTo45DegreesAreClimbedAndSteeperOnesSlidDown(t *testing.T) {
	for degrees, climbs := range map[float64]bool{20: true, 45: true, 47: false, 70: false} {
		b := testlevel.Field()
		b.Ramp(at(0, 0, -2), 8, 20, 20*slope(degrees))
		r := start(t, b).hold(120, forward, 0)
		if climbs != (r.pos().Y > 3) || !climbs && r.highest > 0.01 {
			t.Errorf("%v°: got to height %.2f", degrees, r.highest)
		}

		b = testlevel.Field()
		b.Ramp(at(0, 0, 4), 8, 20, 20*slope(degrees))
		b.Spawn.Pos.Y = 4*slope(degrees) + 1.5
		if r = start(t, b).wait(240); climbs != (r.pos().Y > 1) {
			t.Errorf("%v°: came to rest at height %.2f", degrees, r.pos().Y)
		}
	}
}

func TestJumpingDoesNotClimbASteepSlope(t *testing.T) {
	b := testlevel.Field()
	b.Ramp(at(0, 0, -2), 8, 20, 20*slope(55))
	r := start(t, b)
	for range 30 {
		r.hold(24, forward, player.Jump).hold(1, forward, 0)
	}
	if r.highest > 3.6 {
		t.Errorf("got to height %.2f", r.highest)
	}
}

func TestTheHeroSlidesAlongAWallWithoutLosingItsSpeedAlongIt(t *testing.T) {
	b := testlevel.Field()
	for z := 0.0; z < 30; z++ {
		b.Box(0.4, 0, -z-1, 2, 3, -z)
	}
	r := start(t, b).hold(30, physics.Vec2{X: 1, Z: -1}, 0)
	from := r.pos()
	r.hold(60, physics.Vec2{X: 1, Z: -1}, 0)
	near(t, "the way along", from.Z-r.pos().Z, 8/math.Sqrt2, 0.05)
	near(t, "the way in", r.pos().X, 0, 1e-4)
}

func TestSeamsBetweenFlushBoxesAreNotFelt(t *testing.T) {
	for _, crack := range []float64{0, 0.001, 0.03} {
		b := testlevel.Empty()
		for x := -2.0; x < 12; x++ {
			for z := -2.0; z < 30; z++ {
				b.Box(x, -1, -z-1, x+1-crack, 0, -z-crack)
			}
		}
		stick := physics.Vec2{X: 0.3, Z: -1}
		r := start(t, b).hold(10, stick, 0)
		for range 170 {
			if r.hold(1, stick, 0); r.airborne() || math.Abs(r.pos().Y) > 0.001 || r.speed() < 7.999 {
				t.Fatalf("crack %v: tripped at %v, speed %v", crack, r.pos(), r.speed())
			}
		}
	}
}

func TestTheHeroKeepsToTheGroundOverStairsSlopesAndTerrain(t *testing.T) {
	stairs, ramp, hills := testlevel.Field(), testlevel.Field(), testlevel.Empty()
	for i := 0.0; i < 12; i++ {
		stairs.Box(-3, 0, -30, 3, 0.33*(i+1), -2-0.45*i)
	}
	ramp.Ramp(at(0, 0, -2), 6, 6, 6)
	ramp.Box(-3, 0, -30, 3, 6, -8)
	hills.Terrain(60, func(x, z float64) float64 { return 1.5 * math.Sin(z/2.5) * math.Cos(x/4) })
	for name, b := range map[string]testlevel.Builder{"stairs": stairs, "ramp": ramp, "hills": hills} {
		for _, tilt := range []float64{0.5, 1} {
			ticks := int(120 / tilt)
			r := start(t, b).hold(ticks, forward.Scale(tilt), 0)
			if r.pos().Z > -14 {
				t.Errorf("%s: held up at %v", name, r.pos())
			}
			if r.hold(ticks, back.Scale(tilt), 0); r.states[player.Falling] > 0 || r.count(event.Land) > 0 {
				t.Errorf("%s at %v: fell for %d ticks", name, tilt, r.states[player.Falling])
			}
		}
	}
}

func TestTheHeroDoesNotTrembleOnASlopeOrInACorner(t *testing.T) {
	hill, square, sharp, foot := testlevel.Empty(), testlevel.Field(), testlevel.Field(), testlevel.Field()
	hill.Turned(at(0, -1, 0), at(30, 1, 30), 40, 25)
	square.Turned(at(2, 1, -4), at(12, 4, 0.5), 0, -45)
	square.Turned(at(-2, 1, -4), at(12, 4, 0.5), 0, 45)
	sharp.Turned(at(1, 1, -4), at(12, 4, 0.5), 0, -75)
	sharp.Turned(at(-1, 1, -4), at(12, 4, 0.5), 0, 70)
	foot.Ramp(at(0, 0, -2), 8, 3, 6)
	for name, c := range map[string]struct {
		testlevel.Builder
		stick physics.Vec2
	}{"slope": {hill, still}, "square corner": {square, forward}, "sharp corner": {sharp, forward}, "steep foot": {foot, forward}} {
		r := start(t, c.Builder).hold(200, c.stick, 0)
		rest := r.pos()
		for range 60 {
			if r.hold(1, c.stick, 0); r.pos().Dist(rest) > 1e-4 || r.airborne() {
				t.Fatalf("%s: moved from %v to %v", name, rest, r.pos())
			}
		}
	}
}

func TestIceIsSlowToStartAndToStopOn(t *testing.T) {
	b := testlevel.Field()
	b.Solids[0].Surface = level.Ice
	r := start(t, b)
	if r.hold(9, forward, 0).speed() > 3 {
		t.Errorf("speed %v after 0.15 s", r.speed())
	}
	from := r.hold(90, forward, 0).pos()
	if glide := r.wait(240).pos().Dist(from); glide < 4 || r.speed() > 0 {
		t.Errorf("glided %v m, and has speed %v", glide, r.speed())
	}
}

func TestFootstepsFollowTheGroundCoveredAndNameItsSurface(t *testing.T) {
	b := testlevel.Field()
	b.Solids[0].Surface = "wood"
	steps := start(t, b).hold(600, forward, 0).wait(60).all(event.Step)
	near(t, "steps in 80 m", float64(len(steps)), 40, 1)
	equal(t, "the surface", steps[0].Detail, "wood")
}
