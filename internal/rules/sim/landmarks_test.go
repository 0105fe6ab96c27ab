package sim_test

import (
	"encoding/json"
	"testing"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/player"
)

func TestLanternsAndTheGoalAreReachedWithinOneAndAHalfMetres(t *testing.T) {
	for aside, count := range map[float64]int{1.45: 1, 1.55: 0} {
		b := testlevel.Field()
		b.Lantern(at(aside, 0, -5))
		b.Beacon(at(-aside, 0, -10))
		r := start(t, b).hold(120, forward, 0)
		r.expect(event.Checkpoint, count)
		r.expect(event.Goal, count)
		equal(t, "the clock runs on", r.Tick() == 120, count == 0)
	}
}

func TestPickupsAreTakenWithinOneMetreOfTheBody(t *testing.T) {
	b := testlevel.Field()
	b.Pickup(level.Ember, at(1.35, 1, -3))
	b.Pickup(level.Relic, at(0, 2.95, -5))
	b.Pickup(level.Ember, at(1.45, 1, -7))
	b.Pickup(level.Relic, at(0, 3.05, -9))
	var seen sim.Snapshot
	start(t, b).hold(120, forward, 0).hold(120, back, 0).Snapshot(&seen)
	equal(t, "embers and relics", [2]int{seen.Embers, seen.Relics}, [2]int{1, 1})
}

func TestAHeartWaitsUntilItIsNeeded(t *testing.T) {
	b := ledge()
	b.Solids = b.Solids[:1]
	b.Pickup(level.Heart, at(0, 1, 0))
	r := start(t, b).wait(5)
	r.expect(event.Pickup, 0)
	equal(t, "hearts", r.until(forward, 0, r.saw(event.Fell)).hold(60, back, 0).Hero().Hearts, 3)
}

func TestAnElementChargesTheStaffUntilTheNextAndItsPickupComesBack(t *testing.T) {
	b := practice(at(0, 0, -1.5))
	b.Pickup("fire", at(0, 1, 0))
	b.Pickup("frost", at(0, 1, 6))
	r := start(t, b).wait(1).press(player.Attack).wait(600)
	equal(t, "the blow", r.all(event.Hit)[0].Element, combat.Fire)
	r.expect(event.Pickup, 1)
	equal(t, "the staff", r.hold(50, back, 0).Hero().Element, combat.Frost)
	equal(t, "the staff", r.hold(50, forward, 0).Hero().Element, combat.Fire)
}

func TestAGateAndAGoalOpenWhenTheirGroupIsDead(t *testing.T) {
	b := practice(at(0, 0, 3), at(20, 0, 0))
	b.Enemies[0].Group, b.Enemies[0].Health = "a", 25
	gate := b.Box(-5, 0, -3, 5, 5, -2)
	gate.Gate, gate.Group = true, "a"
	b.Beacon(at(0, 0, -1)).Group = "a"
	r := start(t, b).hold(60, forward, 0)
	near(t, "the stop at the gate", r.pos().Z, -1.6, 1e-4)
	r.hold(25, back, 0).press(player.Attack).wait(40)
	r.expect(event.Goal, 0)
	r.expect(event.Gate, 1)
	equal(t, "the gate is open", r.World().Open(1), true)
	r.hold(60, forward, 0).expect(event.Goal, 1)
}

func TestASignIsReadWhileNear(t *testing.T) {
	b := testlevel.Field()
	b.Signs = []level.Sign{{Marker: level.Marker{Pos: at(1, 0, -8)}, Text: "Hello"}}
	r := start(t, b)
	for _, want := range []int{0, -1} {
		var seen sim.Snapshot
		r.hold(60, forward, 0).Snapshot(&seen)
		equal(t, "the sign", seen.Sign, want)
	}
	r.expect(event.Sign, 1)
}

func TestAKillDropsAHeartForAHeroWhoIsShortOfOne(t *testing.T) {
	b := testlevel.Field()
	b.Enemy("chaser", at(0, 0, -5)).Health = 25
	r := start(t, b)
	r.until(still, 0, r.saw(event.Hurt))
	for r.Crowd().Alive(0) && r.Tick() < 600 {
		r.hold(1, r.Crowd().Pos(0).Sub(r.pos()).XZ(), player.Attack*player.Buttons(r.Tick()%2))
	}
	hearts, drop := r.Hero().Hearts, r.Crowd().Pos(0)
	equal(t, "hearts", r.wait(40).hold(20, drop.Sub(r.pos()).XZ(), 0).Hero().Hearts, hearts+1)
}

func TestProgressResumesAtTheLanternEvenWhenThingsShareANameOrTheLevelHasGrown(t *testing.T) {
	build := func(grown bool) testlevel.Builder {
		b := practice(at(0, 0, -1.5))
		b.Enemies[0].Health = 25
		if grown {
			b.Lantern(at(50, 0, 0))
			b.Checkpoints[0].Name = "New"
		}
		b.Lantern(at(0, 0, -10))
		b.Checkpoints[len(b.Checkpoints)-1].Name = "Lantern"
		for _, z := range []float64{-40, -5, -7} {
			b.Pickups = append(b.Pickups, level.Pickup{Marker: level.Marker{Name: "Ember", Pos: at(0, 1, z)}, Type: level.Ember})
		}
		return b
	}
	text, err := json.Marshal(start(t, build(false)).press(player.Attack).wait(39).hold(120, forward, 0).Progress())
	var saved sim.Progress
	if err != nil || json.Unmarshal(text, &saved) != nil {
		t.Fatal(err, string(text))
	}
	var seen sim.Snapshot
	startWith(t, build(true), sim.Options{Resume: &saved}).Snapshot(&seen)
	if seen.Tick != 160 || seen.Hero.Pos != at(0, 0, -10) || seen.Embers != 2 || seen.Taken[0] || seen.Lit[0] || seen.Enemies[0].Health != 0 {
		t.Errorf("%s resumed as %+v", text, seen)
	}
}
