package sim_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestAHeldJumpIsAnExactParabolaAndNeverRepeats(t *testing.T) {
	r := start(t, testlevel.Field())
	for tick := 1.0; tick <= 47; tick++ {
		seconds := tick / 60
		near(t, "the height", r.press(player.Jump).pos().Y, 8*seconds-10*seconds*seconds, 1e-9)
	}
	r.hold(200, still, player.Jump)
	near(t, "the apex", r.highest, 1.6, 1e-9)
	r.expect(event.Jump, 1)
	r.expect(event.AirJump, 0)
	r.expect(event.Land, 1)
}

func TestATappedJumpStaysUnderOneMetre(t *testing.T) {
	for _, ticks := range []int{1, 6} {
		if r := start(t, testlevel.Field()).hold(ticks, still, player.Jump).wait(60); r.highest >= 1 || r.highest < 0.4 {
			t.Errorf("a tap of %d ticks rose %v", ticks, r.highest)
		}
	}
}

func TestThereIsOneAirJumpOfTheSameHeightUntilLanding(t *testing.T) {
	r := start(t, testlevel.Field()).hold(24, still, player.Jump).wait(1)
	from := r.pos().Y
	r.hold(24, still, player.Jump).wait(1).hold(10, still, player.Jump)
	near(t, "the second rise", r.highest-from, 1.6, 1e-9)
	r.expect(event.AirJump, 1)
	r.until(still, 0, r.grounded).press(player.Jump).wait(1).press(player.Jump)
	r.expect(event.AirJump, 2)
}

func TestCoyoteTimeIsSevenTicksAndThenTheAirJumpIsLeft(t *testing.T) {
	for late, want := range map[int]event.Kind{1: event.Jump, 7: event.Jump, 8: event.AirJump, 40: event.AirJump} {
		r := start(t, ledge())
		r.until(forward, 0, r.airborne).hold(late-1, forward, 0).press(player.Jump)
		r.expect(want, 1)
	}
}

func TestRunningOffALedgeLosesNoHeightBeforeTheFall(t *testing.T) {
	r := start(t, ledge())
	near(t, "the height", r.until(forward, 0, r.airborne).pos().Y, 0, 0.01)
}

func TestAJumpPressedNineTicksEarlyFiresAndTenDoesNot(t *testing.T) {
	spent := func() *run {
		return start(t, testlevel.Field()).press(player.Jump).wait(1).hold(20, still, player.Jump)
	}
	probe := spent()
	firstChance := probe.until(still, 0, probe.grounded).Tick() + 1
	for early, jumps := range map[int]int{1: 2, 9: 2, 10: 1} {
		r := spent()
		r.wait(firstChance-early-1-r.Tick()).press(player.Jump).wait(30).expect(event.Jump, jumps)
	}
}

func TestACeilingStopsAJumpButItsEdgeNudgesTheHeroPast(t *testing.T) {
	for edge, want := range map[float64]float64{-1: 0.5, 0.02: 0.5, 0.2: 1.6, 0.35: 1.6} {
		b := testlevel.Field()
		b.Box(edge, 2.5, -3, 5, 6, 3)
		near(t, "the apex", start(t, b).hold(60, still, player.Jump).highest, want, 0.01)
	}
}

func TestFeetThatJustMissALedgeAreHelpedOntoIt(t *testing.T) {
	for height, want := range map[float64]float64{1.85: 1.85, 2: 0} {
		b := testlevel.Field()
		b.Box(-5, 0, -50, 5, height, -2)
		near(t, "the height", start(t, b).hold(120, forward, player.Jump).pos().Y, want, 1e-6)
	}
}

// shaft returns a hero high between two walls, each made of stacked boxes.
func shaft() testlevel.Builder {
	b := testlevel.Field()
	for y := 0.0; y < 40; y += 2 {
		b.Box(1.5, y, -5, 3, y+2, 5)
		b.Box(-3, y, -5, -1.5, y+2, 5)
	}
	b.Spawn.Pos.Y = 20
	return b
}

func TestPressingIntoAWallSlidesAtThree(t *testing.T) {
	r := start(t, shaft())
	from := r.until(right, 0, r.sliding).pos()
	near(t, "a second's slide", from.Y-r.hold(60, right, 0).pos().Y, 3, 1e-6)
	equal(t, "ticks of sliding", r.states[player.WallSliding], 61)
	equal(t, "the state on letting go", r.wait(2).Hero().State, player.Falling)
}

func TestKicksFromWallToWallClimb(t *testing.T) {
	r := start(t, shaft())
	from := r.until(right, 0, r.sliding).pos()
	for _, away := range []physics.Vec2{left, right, left, right} {
		if vel := r.hold(1, away, player.Jump).Hero().Vel; vel.XZ().Dot(away) < 5 || vel.Y < 7 {
			t.Fatalf("the kick gave %v", vel)
		}
		r.until(away, 0, r.sliding)
	}
	r.expect(event.WallJump, 4)
	near(t, "the climb", r.pos().Y-from.Y, 6.4, 0.3)
}

func TestTheSameWallIsNotKickedTwiceRunning(t *testing.T) {
	b := shaft()
	for i := 2; i < len(b.Solids); i += 2 {
		b.Solids[i].Shape = physics.Shape{}
	}
	r := start(t, b)
	for range 3 {
		r.until(right, 0, r.sliding).hold(1, right, player.Jump)
	}
	r.expect(event.WallJump, 1)
	r.until(right, 0, r.grounded).hold(10, right, player.Jump)
	r.until(right, 0, r.sliding).press(player.Jump).expect(event.WallJump, 2)
}

func TestAGateIsNeverKicked(t *testing.T) {
	b := shaft()
	b.Target(at(50, 0, 50))
	for i := 1; i < len(b.Solids); i++ {
		b.Solids[i].Gate = true
	}
	start(t, b).hold(40, right, 0).hold(1, right, player.Jump).expect(event.WallJump, 0)
}

func TestASpringLaunchesToItsHeightWhateverIsHeldAndRefillsTheAirJump(t *testing.T) {
	b := testlevel.Field()
	b.Box(-1, 0, -1, 1, 0.3, 1).Spring = 6
	b.Spawn.Pos.Y = 3
	r := start(t, b).press(player.Jump)
	r.until(still, 0, r.saw(event.Spring)).wait(60)
	near(t, "the apex", r.highest, 6.3, 0.01)
	r.press(player.Jump).expect(event.AirJump, 2)
}

func TestAssistsGiveMoreAirJumps(t *testing.T) {
	r := startWith(t, testlevel.Field(), sim.Options{Assists: sim.Assists{AirJumps: 3}})
	for range 6 {
		r.hold(8, still, player.Jump).wait(1)
	}
	r.expect(event.AirJump, 3)
}
