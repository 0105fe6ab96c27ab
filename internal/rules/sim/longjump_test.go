package sim_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// longJump rolls forward for some ticks, and taps jump.
func (r *run) longJump(roll int) *run {
	return r.hold(1, forward, player.Dodge).hold(roll, forward, 0).hold(1, forward, player.Jump)
}

func TestALongJumpKeeps12MetresASecondUntilLandingAndClearsNineMetres(t *testing.T) {
	for _, roll := range []int{0, 12, 28, 34} { // the last is just after the dodge has ended
		for _, stick := range []physics.Vec2{forward, still} {
			r := start(t, testlevel.Field()).longJump(roll)
			from := r.pos()
			r.until(stick, 0, func() bool {
				near(t, "the speed", r.speed(), 12, 1e-9)
				return r.grounded()
			})
			near(t, "the length", r.pos().Dist(from), 9.5, 0.15)
			near(t, "the height", r.highest, 1.6, 0.01)
			r.expect(event.LongJump, 1)
			near(t, "the speed after landing", r.hold(5, forward, 0).speed(), 8, 1e-9)
		}
	}
	start(t, testlevel.Field()).longJump(38).expect(event.LongJump, 0)
}

func TestALongJumpForgivesTheOrderOfItsButtonsAndALateJump(t *testing.T) {
	for early, want := range map[int]int{0: 1, 3: 1, 4: 0} {
		r := start(t, testlevel.Field()).hold(early, forward, player.Jump).hold(1, forward, player.Jump|player.Dodge)
		r.until(forward, 0, r.grounded).expect(event.LongJump, want)
	}
	for late, kind := range map[int]event.Kind{9: event.LongJump, 11: event.AirJump} {
		r := start(t, ledge()).hold(20, forward, 0).hold(1, forward, player.Dodge)
		r.until(forward, 0, r.airborne).hold(late, forward, 0).hold(20, forward, player.Jump).expect(kind, 1)
		near(t, "the speed", r.speed(), 12, 1e-9)
	}
}

func TestBothButtonsJustBeforeALongJumpLandsMakeTheNextOne(t *testing.T) {
	r := start(t, testlevel.Field()).longJump(0).hold(40, forward, 0).hold(1, forward, player.Jump|player.Dodge).hold(15, forward, 0)
	r.expect(event.LongJump, 2)
	r.expect(event.AirJump, 0)
}

func TestALongJumpKeepsItsSpeedThroughTurnsAndAirMovesButBrakesWhenPulledBack(t *testing.T) {
	for _, button := range []player.Buttons{0, player.Jump, player.Attack, player.Dodge} {
		r := start(t, ledge()).longJump(10).hold(25, forward, 0).hold(45, right, button)
		near(t, "the speed across", r.Hero().Vel.X, 12, 1e-6)
	}
	r := start(t, testlevel.Field()).longJump(0)
	if r.until(back, 0, r.grounded); r.pos().Z < -3 {
		t.Errorf("pulled back, it still flew to %v", r.pos())
	}
}

func TestAJumpOutOfAnAirDodgeIsAnAirJumpAtRunningSpeed(t *testing.T) {
	r := start(t, testlevel.Field()).hold(12, forward, player.Jump).longJump(5)
	r.expect(event.AirJump, 1)
	r.expect(event.LongJump, 0)
	near(t, "the speed", r.speed(), 8, 1e-9)
}

func TestChainedLongJumpsCrossFlatGroundAtLeast1Point35TimesAsFastAsRunning(t *testing.T) {
	const distance = 90
	far := func(r *run) bool { return r.pos().Z < -distance }
	runner := start(t, testlevel.Field())
	runner.until(forward, 0, func() bool { return far(runner) })
	// A jump comes every 54 ticks, so these press dodge from 20 ticks before the landing to 4 after it.
	for _, flight := range []int{27, 40, 47, 51} {
		r := start(t, testlevel.Field())
		for !far(r) {
			r.longJump(52-flight).hold(flight, forward, 0)
		}
		r.expect(event.AirJump, 0)
		ratio := r.pos().Z / float64(r.Tick()) / (runner.pos().Z / float64(runner.Tick()))
		if t.Logf("%.2f times as fast", ratio); ratio < 1.35 {
			t.Errorf("dodging %d ticks into each jump is only %.2f times as fast", flight, ratio)
		}
	}
}

func TestADodgePressedForTheLandingNeedsNoCoolDown(t *testing.T) {
	b := testlevel.Field()
	b.Box(-5, 2.1, -50, 5, 3, 5) // a roof, to land within the cool-down
	r := start(t, b).longJump(0).hold(1, forward, player.Dodge).hold(15, forward, 0)
	r.expect(event.Dodge, 2)
	equal(t, "the tick of the second dodge", r.all(event.Dodge)[1].tick, r.all(event.Land)[0].tick+1)
}

func TestTheLevelTheCampaignAndTheFirstRulesEachWithholdMoves(t *testing.T) {
	for name, test := range map[string]struct {
		level         level.Moves
		options       sim.Options
		jumps, glides int
	}{
		"all":      {0, sim.Options{}, 1, 1},
		"level":    {level.LongJump, sim.Options{}, 0, 1},
		"campaign": {0, sim.Options{Withheld: level.Glide}, 1, 0},
		"both":     {level.Glide, sim.Options{Withheld: level.LongJump}, 0, 0},
		"rules 1":  {0, sim.Options{Rules: 1}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			b := ledge()
			b.Withheld = test.level
			r := startWith(t, b, test.options).press(player.Recall).longJump(5).hold(80, forward, player.Glide)
			r.expect(event.LongJump, test.jumps)
			r.expect(event.Glide, test.glides)
		})
	}
}
