package sim_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

// stung returns a run in which the hero has just walked into a hazard.
func stung(t *testing.T, element combat.Element) *run {
	b := testlevel.Field()
	b.Hazard(-2, 0, -5, 2, 1, -4).Element = element
	r := start(t, b)
	return r.until(forward, 0, r.saw(event.Hurt))
}

func everywhereHurts() testlevel.Builder {
	b := testlevel.Field()
	b.Hazard(-50, 0, -50, 50, 50, 50)
	return b
}

func TestAHitTakesAHeartKnocksBackAndGivesPoint7SecondsUnhurt(t *testing.T) {
	r := stung(t, combat.Physical)
	if hero := r.Hero(); hero.Hearts != 2 || hero.State != player.Hurt || hero.Vel.Z < 3 {
		t.Errorf("after the hit: %+v", hero)
	}
	hurts := start(t, everywhereHurts()).wait(60).all(event.Hurt)
	equal(t, "ticks unhurt", hurts[1].tick-hurts[0].tick-1, 42)
}

func TestAHurtCutsIntoAnAttack(t *testing.T) {
	r := start(t, everywhereHurts()).wait(38).press(player.Attack).wait(2)
	equal(t, "the state just before the second hurt", r.Hero().State, player.Attacking)
	equal(t, "the state just after it", r.wait(4).Hero().State, player.Hurt)
}

func TestAHazardIsNotSolid(t *testing.T) {
	b := testlevel.Field()
	b.Hazard(-5, 0, -2, 5, 9, -1)
	if r := start(t, b).press(player.Dodge).wait(40); r.pos().Z > -5 || r.count(event.Hurt) > 0 {
		t.Errorf("a dodge through it ended at %v", r.pos())
	}
}

func TestFireCostsAnotherHeartAfterThreeSecondsUnlessADodgePutsItOut(t *testing.T) {
	r := stung(t, combat.Fire)
	equal(t, "hearts", r.wait(179).Hero().Hearts, 2)
	equal(t, "hearts", r.wait(1).Hero().Hearts, 1)
	equal(t, "hearts", r.wait(400).Hero().Hearts, 1)
	equal(t, "hearts after a dodge", stung(t, combat.Fire).wait(60).hold(1, back, player.Dodge).wait(400).Hero().Hearts, 2)
}

func TestFrostHalvesTheHerosSpeedForThreeSeconds(t *testing.T) {
	r := stung(t, combat.Frost)
	near(t, "the speed", r.hold(180, back, 0).speed(), 4, 1e-9)
	near(t, "the speed", r.hold(6, back, 0).speed(), 8, 1e-9)
}

func TestShockStunsTheHeroForPoint3Seconds(t *testing.T) {
	r := stung(t, combat.Shock)
	equal(t, "the state", r.wait(18).Hero().State, player.Hurt)
	equal(t, "free", r.wait(1).Hero().State.Free(), true)
}

func TestAFallOfTenBelowTheLowestSolidCostsAHeartAndReturnsToFirmGround(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-5, -1, -20, 5, 0, 5)
	r := start(t, b)
	r.until(forward, 0, r.saw(event.Fell))
	near(t, "the depth", r.all(event.Fell)[0].Pos.Y, -11.2, 0.2)
	if hero := r.Hero(); hero.Hearts != 2 || !hero.Grounded || hero.Pos.Z < -19.5 || hero.Pos.Z > -17 {
		t.Errorf("after the fall: %+v", hero)
	}
}

func TestAMovingPlatformIsNotFirmGround(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-5, -1, -5, 5, 0, 5)
	b.Box(-5, -1, -20, 5, 0, -5).Motion = b.Motion(physics.Motion{Travel: at(1, 0, 0), Ticks: 600})
	r := start(t, b)
	if r.until(forward, 0, r.saw(event.Fell)); r.pos().Z < -5 {
		t.Errorf("returned to %v", r.pos())
	}
}

func TestDeathReturnsToTheLastLitLanternWithinTwoSecondsAndResetsTheLiving(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-5, -1, -30, 5, 0, 5)
	b.Lantern(at(1, 0, -8))
	b.Lantern(at(-1, 0, -16))
	b.Pickup("fire", at(0, 1, -20))
	b.Target(at(0.6, 0, -1.5))
	b.Target(at(-0.6, 0, -1.5)).Health = 25
	r := start(t, b).press(player.Attack).wait(40)
	r.until(forward, 0, r.saw(event.Died)).until(forward, player.Jump, r.saw(event.Respawn))

	if ticks := r.Tick() - r.all(event.Died)[0].tick; ticks > 120 {
		t.Errorf("dead for %d ticks", ticks)
	}
	if hero := r.Hero(); hero.Pos != at(-1, 0, -16) || hero.Vel != at(0, 0, 0) || hero.Hearts != 3 || hero.Element != combat.Physical {
		t.Errorf("after the respawn: %+v", hero)
	}
	if living := r.Crowd().Status(0); living.Health != 1000 || living.Pos.Dist(b.Enemies[0].Pos) > 0.01 || r.Crowd().Alive(1) {
		t.Errorf("the survivor is %+v; the other is alive: %v", living, r.Crowd().Alive(1))
	}
	r.hold(5, still, player.Jump).expect(event.Jump, 0)
	equal(t, "deaths", r.Progress().Deaths, 1)
}

func TestRecallReturnsToTheSpawnWhenNoLanternIsLit(t *testing.T) {
	equal(t, "the place", start(t, testlevel.Field()).hold(60, forward, 0).press(player.Recall).pos(), at(0, 0, 0))
}

func TestAssistsGiveMoreHeartsOrNoDamage(t *testing.T) {
	equal(t, "hearts", startWith(t, everywhereHurts(), sim.Options{Assists: sim.Assists{Hearts: 6}}).wait(1).Hero().Hearts, 5)
	equal(t, "hearts", startWith(t, everywhereHurts(), sim.Options{Assists: sim.Assists{NoDamage: true}}).wait(300).Hero().Hearts, 3)
}
