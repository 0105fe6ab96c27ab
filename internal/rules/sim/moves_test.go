package sim_test

import (
	"math"
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func practice(targets ...physics.Vec3) testlevel.Builder {
	b := testlevel.Field()
	for _, pos := range targets {
		b.Target(pos)
	}
	return b
}

func amounts(events []logged) (list []int) {
	for _, e := range events {
		list = append(list, e.Amount)
	}
	return list
}

func TestAnAttackLasts36TicksWindsUpAndHitsEachTargetOnce(t *testing.T) {
	r := start(t, practice(at(-0.6, 0, -1.5), at(0.6, 0, -1.5))).hold(100, still, player.Attack)
	equal(t, "ticks of attack", r.states[player.Attacking], 36)
	hits := r.all(event.Hit)
	if !slices.Equal(amounts(hits), []int{25, 25}) || hits[0].Target == hits[1].Target || hits[0].tick-1 < 7 {
		t.Errorf("hits: %+v", hits)
	}
	if r.Crowd().Pos(0).Z > -1.6 {
		t.Errorf("the target was not pushed back: %v", r.Crowd().Pos(0))
	}
}

func TestAnAttackStepsAtMostHalfAMetreEvenFromARun(t *testing.T) {
	r := start(t, testlevel.Field()).hold(30, forward, 0)
	for range 3 {
		from := r.pos()
		if step := r.hold(1, forward, player.Attack).hold(35, forward, 0).pos().Dist(from); step > 0.5 || step == 0 {
			t.Errorf("stepped %v", step)
		}
	}
}

func TestAnAttackDoesNotStepOffALedge(t *testing.T) {
	b := ledge()
	b.Spawn.Pos.Z = -3.7
	r := start(t, b)
	for range 6 {
		r.press(player.Attack).wait(35)
	}
	equal(t, "grounded", r.grounded() && r.pos().Y > -0.1, true)
}

func TestAnAttackReachesTwoMetresWithin60Degrees(t *testing.T) {
	const step = 0.4
	round := func(degrees float64) physics.Vec3 {
		return at(1.8*math.Sin(degrees*math.Pi/180), 0, -step/2-1.8*math.Cos(degrees*math.Pi/180))
	}
	for pos, hits := range map[physics.Vec3]int{
		at(0, 0, -1.99-step): 1, at(0, 0, -2.05-step): 0, round(57): 1, round(-57): 1, round(63): 0, at(0, 0, 1): 0,
	} {
		start(t, practice(pos)).press(player.Attack).wait(40).expect(event.Hit, hits)
	}
}

func TestNoBlowLandsThroughAWallOrAFloor(t *testing.T) {
	wall := practice(at(0, 0, -1.5))
	wall.Box(-5, 0, -0.8, 5, 3, -0.75)
	floor := practice(at(0, 0, -0.8))
	floor.Box(-5, 1.5, -5, 5, 1.55, 5)
	floor.Spawn.Pos.Y = 1.55
	for _, b := range []testlevel.Builder{wall, floor} {
		start(t, b).press(player.Attack).wait(60).press(player.Attack|player.Dodge).wait(60).expect(event.Hit, 0)
	}
}

func TestAComboDeals25And25And40AndLapses(t *testing.T) {
	for pause, want := range map[int][]int{20: {25, 25, 40}, 35: {25, 25, 40}, 90: {25, 25, 25}} {
		r := start(t, practice(at(0, 0, -1.5)))
		r.press(player.Attack).wait(pause).press(player.Attack).wait(max(pause, 35)).press(player.Attack).wait(80)
		if got := amounts(r.all(event.Hit)); !slices.Equal(got, want) {
			t.Errorf("with pauses of %d: %v, want %v", pause, got, want)
		}
	}
}

func TestAPressIsBufferedForPoint4SecondsAndUsedOnce(t *testing.T) {
	const firstChance = 37
	for button, kind := range map[player.Buttons]event.Kind{player.Attack: event.Attack, player.Dodge: event.Dodge} {
		for early, fires := range map[int]bool{21: true, 24: true, 25: false, 27: false} {
			r := start(t, testlevel.Field()).press(player.Attack).wait(firstChance - early - 2)
			r.log = nil
			got := r.press(button).wait(200).all(kind)
			if fires != (len(got) == 1) || len(got) > 1 || fires && got[0].tick != firstChance {
				t.Errorf("%s %d ticks early: %+v", kind, early, got)
			}
		}
	}
}

func TestAJumpDoesNotCutIntoAnAttackOrWithoutTheLongJumpADodge(t *testing.T) {
	b := testlevel.Field()
	for button, withheld := range map[player.Buttons]level.Moves{player.Attack: 0, player.Dodge: level.LongJump} {
		b.Withheld = withheld
		equal(t, "the highest", start(t, b).press(button).wait(10).press(player.Jump).wait(60).highest, 0)
	}
}

func TestAttackAndDodgeWithinATenthOfASecondAreAChordInEitherOrder(t *testing.T) {
	for _, order := range [][2]player.Buttons{{player.Attack, player.Dodge}, {player.Dodge, player.Attack}} {
		for apart, spins := range map[int]int{1: 1, 5: 1, 6: 1, 7: 0, 9: 0} {
			r := start(t, testlevel.Field()).press(order[0])
			if r.Hero().State.Free() {
				t.Error("the first press did not start at once")
			}
			r.wait(apart-1).press(order[1]).expect(event.Spin, spins)
			if r.wait(200); spins == 1 && r.count(event.Attack)+r.count(event.Dodge) != 1 {
				t.Errorf("a press of the chord was used again: %+v", r.log)
			}
		}
	}
}

func TestAChordMadeDuringAnAttackComesOutAfterIt(t *testing.T) {
	r := start(t, testlevel.Field()).press(player.Attack).wait(20).press(player.Dodge).wait(2).press(player.Attack).wait(200)
	if spins := r.all(event.Spin); len(spins) != 1 || spins[0].tick != 37 {
		t.Errorf("spins: %+v", spins)
	}
	r.expect(event.Attack, 1)
	r.expect(event.Dodge, 0)
}

func TestASpinDeals25AllRoundAndIsSlowToRecover(t *testing.T) {
	r := start(t, practice(at(0, 0, -1.8), at(0, 0, 1.8), at(1.8, 0, 0), at(-2.2, 0, 0))).press(player.Attack | player.Dodge).wait(99)
	if got := amounts(r.all(event.Hit)); !slices.Equal(got, []int{25, 25, 25}) || r.states[player.Attacking] <= 36 {
		t.Errorf("dealt %v in %d ticks", got, r.states[player.Attacking])
	}
}

func TestADodgeCoversSixMetresAlongTheStickOrElseTheFacing(t *testing.T) {
	for stick, want := range map[physics.Vec2]physics.Vec3{still: at(0, 0, -6), right.Scale(0.3): at(6, 0, 0)} {
		r := start(t, testlevel.Field()).hold(1, stick, player.Dodge).hold(29, back, 0)
		near(t, "the miss", r.pos().Dist(want), 0, 1e-6)
		equal(t, "ticks of dodge", r.wait(10).states[player.Dodging], 30)
	}
}

func TestTheNextDodgeWaitsPoint3Seconds(t *testing.T) {
	dodges := start(t, testlevel.Field()).press(player.Dodge).wait(30).press(player.Dodge).wait(60).all(event.Dodge)
	equal(t, "ticks between dodges", dodges[1].tick-dodges[0].tick, 30+18)
}

func TestThereIsOneDodgeInTheAirAndGravityStaysOn(t *testing.T) {
	b := testlevel.Field()
	b.Spawn.Pos.Y = 60
	r := start(t, b).press(player.Dodge).wait(29)
	near(t, "the drop", 60-r.pos().Y, 2.5, 1e-6)
	r.wait(30).press(player.Dodge).wait(30).expect(event.Dodge, 1)
	r.until(still, 0, r.grounded).press(player.Dodge).expect(event.Dodge, 2)
}

func TestADodgeIsUnhurtForItsFirst18Ticks(t *testing.T) {
	b := testlevel.Field()
	b.Hazard(-5, 0, -20, 5, 2, -0.5)
	r := start(t, b).press(player.Dodge).wait(30)
	equal(t, "the tick of the hurt", r.all(event.Hurt)[0].tick, 19)
}

func TestAnAirAttackHitsAndKeepsFalling(t *testing.T) {
	r := start(t, practice(at(0, 0, -1.5))).hold(3, still, player.Jump).press(player.Attack).wait(60)
	r.expect(event.Hit, 1)
	r.expect(event.Land, 1)
	equal(t, "the move", r.all(event.Attack)[0].Detail, "air_attack")
}

func TestADownwardStrikeBouncesAndRefillsTheAirJump(t *testing.T) {
	b := practice(at(0.6, 0, 0))
	b.Spawn.Pos.Y = 3
	r := start(t, b).press(player.Jump).press(player.Attack)
	r.until(still, 0, r.saw(event.Bounce)).wait(5).press(player.Jump)
	r.expect(event.Hit, 1)
	r.expect(event.Land, 0)
	r.expect(event.AirJump, 2)
}

func TestLockTakesTheNearestInSightInFrontFirstAndToggles(t *testing.T) {
	b := practice(at(0, 0, 3), at(0, 0, -11), at(5, 0, -3), at(-2, 0, -12.5))
	b.Box(2, 0, -5, 3, 3, 0)
	r := start(t, b).hold(5, still, player.Lock)
	equal(t, "the target", r.all(event.Lock)[0].Index, 1)

	r.hold(40, left, 0).wait(30)
	near(t, "facing the target", r.Hero().Facing.Dot(at(0, 0, -11).Sub(r.pos()).XZ().Unit()), 1, 1e-3)
	r.press(player.Lock).expect(event.Unlock, 1)
}

func TestLockMovesOnAfterAKillAndRecentresWithNoTarget(t *testing.T) {
	b := practice(at(0, 0, -1.5), at(6, 0, -6))
	b.Enemies[0].Health = 25
	locks := start(t, b).press(player.Lock).press(player.Attack).wait(40).all(event.Lock)
	if len(locks) != 2 || locks[1].Index != 1 {
		t.Errorf("locks: %+v", locks)
	}
	start(t, practice(at(0, 0, -12.5))).press(player.Lock).expect(event.Recentre, 1)
}
