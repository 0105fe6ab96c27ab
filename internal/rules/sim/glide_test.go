package sim_test

import (
	"testing"

	"pgregory.net/rapid"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// sky returns a field with the spawn 100 m above it.
func sky() testlevel.Builder {
	b := testlevel.Field()
	b.Spawn.Pos.Y = 100
	return b
}

func (r *run) gliding() bool { return r.Hero().State == player.Gliding }

// spend uses up the air jump, the air dodge and the wings.
func (r *run) spend() *run {
	r.t.Helper()
	r.press(player.Jump).wait(5).press(player.Dodge).hold(130, still, player.Glide).expectFull(false)
	return r
}

func (r *run) expectFull(want bool) {
	r.t.Helper()
	if hero := r.Hero(); hero.AirJumpLeft != want || hero.AirDodgeLeft != want || (hero.Wings > 0.98) != want || (hero.Wings == 0) == want {
		r.t.Errorf("air jump %v, air dodge %v and wings %.2f; want all %v", hero.AirJumpLeft, hero.AirDodgeLeft, hero.Wings, want)
	}
}

func TestAGlideSinksAt2Point5ForASecondAndAHalf(t *testing.T) {
	r := start(t, sky()).wait(40).press(player.Glide)
	from := r.pos()
	near(t, "the wings after half", r.hold(45, still, player.Glide).Hero().Wings, 0.5, 1e-9)
	near(t, "the drop", from.Y-r.hold(45, still, player.Glide).pos().Y, 2.5*1.5, 1e-6)
	r.hold(20, still, player.Glide).wait(1).hold(20, still, player.Glide)
	equal(t, "ticks of glide", r.states[player.Gliding], 90)
	equal(t, "the state's name", player.Gliding.String(), "glide")
}

func TestWingsOpenOnlyWhileFallingAndKeepWhatIsLeftWhenShut(t *testing.T) {
	r := start(t, testlevel.Field()).hold(10, still, player.Glide).hold(22, still, player.Jump|player.Glide)
	r.expect(event.Glide, 0)
	near(t, "the height", r.until(still, player.Jump|player.Glide, r.grounded).highest, 1.6, 0.01)
	r.expect(event.Glide, 1)

	r = start(t, sky()).hold(30, still, player.Glide).wait(20).hold(100, still, player.Glide)
	equal(t, "ticks of glide", r.states[player.Gliding], 90)
	r = start(t, sky())
	for range 30 {
		r.press(player.Glide).wait(4)
	}
	r.expect(event.Glide, 6) // fluttering does not stretch them
}

func TestAGlideKeepsItsSpeedAndSteersWell(t *testing.T) {
	for _, stick := range []physics.Vec2{still, forward, right} {
		r := start(t, ledge()).longJump(10)
		r.until(forward, player.Glide, r.gliding).hold(21, stick, player.Glide)
		near(t, "the speed", r.speed(), 12, 1e-6)
		near(t, "the speed along the stick", r.Hero().Vel.XZ().Dot(stick), 12*stick.Len(), 1e-6)
	}
	r := start(t, sky()).hold(20, forward, player.Glide)
	near(t, "the speed from rest", r.speed(), 8, 1e-6)
	near(t, "the speed turned about", r.hold(40, back, player.Glide).Hero().Vel.Z, 8, 1e-6)
}

func TestGroundABounceAnUpdraftAndAWispEachRefill(t *testing.T) {
	spent := start(t, sky()).spend().wait(20).pos()
	below := spent.Up(-6)
	for cause, add := range map[string]func(b testlevel.Builder){
		"": func(b testlevel.Builder) { b.Box(-50, 0, -50, 50, below.Y, 50) },
		"bounce": func(b testlevel.Builder) {
			b.Box(-50, 0, -50, 50, below.Y, 50)
			b.Target(below)
		},
		"updraft": func(b testlevel.Builder) { b.Updraft(-50, 0, -50, 50, below.Y, 50) },
		"wisp":    func(b testlevel.Builder) { b.Pickup(level.Wisp, below) },
	} {
		b := sky()
		add(b)
		r := start(t, b).spend().wait(20)
		if cause == "bounce" {
			r.until(still, 0, func() bool { return r.pos().Y < below.Y+4 }).press(player.Attack)
		}
		r.until(still, 0, func() bool { return r.grounded() || r.count(event.Refill) > 0 }).expectFull(true)
		if refills := r.all(event.Refill); cause != "" && (len(refills) != 1 || refills[0].Detail != cause) {
			t.Errorf("%s gave %+v", cause, refills)
		}
	}
}

func TestAnUpdraftLiftsOpenWingsToItsTopAndNothingElse(t *testing.T) {
	b := testlevel.Field()
	b.Updraft(-1, 0, -1, 1, 30, 1)
	r := start(t, b).hold(60, still, player.Jump)
	near(t, "a plain jump", r.highest, 1.6, 0.01)
	r.wait(1).hold(400, still, player.Jump|player.Glide)
	near(t, "the highest", r.highest, 30, 0.05)
	near(t, "the height held", r.pos().Y, 30, 0.05)
	r.expect(event.Glide, 1)
	r.expect(event.Refill, 0)
	r.expectFull(true)
	if r.hold(200, forward, player.Glide); r.pos().Z > -20 {
		t.Errorf("it left the top only for %v", r.pos())
	}

	b.Withheld = level.Glide
	near(t, "the highest with no wings", start(t, b).hold(200, still, player.Jump|player.Glide).highest, 1.6, 0.01)
}

func TestANarrowUpdraftCatchesAFastGlideThatLetsGoOfTheStick(t *testing.T) {
	b := ledge()
	b.Updraft(-1, -20, -17, 1, 12, -15)
	r := start(t, b).longJump(10)
	r.until(forward, player.Glide, r.saw(event.Refill)).hold(120, still, player.Glide)
	near(t, "the height", r.pos().Y, 12, 0.05)
}

func TestAWispIsTouchedOrStruckAndIsBackAfter2Point5Seconds(t *testing.T) {
	b := testlevel.Field()
	b.Pickup(level.Wisp, at(0, 1, 0))
	refills := start(t, b).wait(200).all(event.Refill)
	equal(t, "ticks between refills", refills[1].tick-refills[0].tick, 150)

	for z, want := range map[float64]int{-2.6: 1, -3.2: 0, 2: 0} {
		b.Pickups[0].Pos.Z = z
		start(t, b).wait(5).press(player.Attack).wait(60).expect(event.Refill, want)
	}
	b = testlevel.Field()
	b.Pickup(level.Wisp, at(0, 1, -2))
	b.Box(-5, 0, -1, 5, 4, -0.9)
	start(t, b).press(player.Attack).wait(60).expect(event.Refill, 0)
}

func TestAWispTouchedJustBeforeTheAirJumpIsNotWasted(t *testing.T) {
	b := testlevel.Field()
	b.Pickup(level.Wisp, at(0, 3.5, 0))
	r := start(t, b)
	for range 4 {
		r.hold(23, still, player.Jump).wait(1)
	}
	r.expect(event.Refill, 1)
	r.expect(event.AirJump, 2)
}

func TestNoChainOfMovesGainsHeightForEverWithoutARefill(t *testing.T) {
	const threeJumps = 3 * 1.6 // from the ground, in the air and off the wall
	b := testlevel.Field()
	b.Box(-100, 0, -2, 100, 200, -1)
	best := 0.0
	rapid.Check(t, func(inner *rapid.T) {
		r := start(t, b)
		for range 60 {
			stick := forward
			if between(inner, 0, 1) < 0.3 {
				stick = point(inner, 1, 0, 0).XZ()
			}
			buttons := player.Buttons(between(inner, 0, 63.9)) &^ player.Recall
			if between(inner, 0, 1) < 0.7 {
				buttons &= player.Jump | player.Glide
			}
			r.hold(int(between(inner, 1, 24)), stick, buttons)
		}
		if best = max(best, r.highest); r.highest > threeJumps+0.01 {
			inner.Fatalf("the hero rose to %v", r.highest)
		}
	})
	if best < 3.5 {
		t.Errorf("random play rose only to %v, so it tried no real chain", best)
	}
}
