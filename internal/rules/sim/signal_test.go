package sim_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

type props = scenetest.Props

// hall returns a floor that runs 40 m ahead of the spawn.
func hall() *scenetest.Scene {
	s := scenetest.New()
	s.Empty("Spawn", at(0, 0, 0), nil)
	s.Box("Floor", at(0, -0.5, -15), at(20, 1, 50), nil)
	return s
}

func across(s *scenetest.Scene, name string, z float64, p props) {
	s.Box(name, at(0, 3, z), at(20, 6, 0.5), p)
}

func wired(t *testing.T, s *scenetest.Scene) *run {
	t.Helper()
	lvl, err := level.Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return start(t, testlevel.Builder{Level: lvl})
}

func (r *run) there(name string) bool {
	return !r.World().Open(slices.IndexFunc(r.Level().Solids, func(s level.Solid) bool { return s.Name == name }))
}

func (r *run) on(name string) bool {
	return r.On(slices.IndexFunc(r.Level().Signals, func(s level.Signal) bool { return s.Name == name }))
}

func (r *run) goTo(z float64) *run {
	r.t.Helper()
	if z > r.pos().Z {
		return r.until(back, 0, func() bool { return r.pos().Z >= z }).wait(15)
	}
	return r.until(forward, 0, func() bool { return r.pos().Z <= z }).wait(15)
}

func (r *run) swing() *run { return r.press(player.Attack).wait(45) }

func (r *run) recall() *run { return r.press(player.Recall).wait(2) }

// resumed starts another run from some progress, by way of its JSON.
func (r *run) resumed(p sim.Progress) *run {
	r.t.Helper()
	text, _ := json.Marshal(p)
	var read sim.Progress
	if err := json.Unmarshal(text, &read); err != nil {
		r.t.Fatal(err)
	}
	return startWith(r.t, testlevel.Builder{Level: r.Level()}, sim.Options{Resume: &read})
}

func TestAKeyOpensItsDoorAndOutlastsDeath(t *testing.T) {
	s := hall()
	s.Empty("Pickup_key", at(0, 1, -4), props{"signal": "Brass"})
	across(s, "Gate", -10, props{"when": " BRASS "})
	r := wired(t, s).wait(2)
	equal(t, "shut at first", r.there("Gate"), true)
	r.goTo(-12)
	if got := r.all(event.Signal); len(got) != 1 || got[0].Target != "Brass" || got[0].Detail != "on" {
		t.Errorf("the signals were %+v", got)
	}
	equal(t, "shut in a save", r.resumed(r.Progress()).there("Gate"), false)
	equal(t, "shut after a return", r.recall().there("Gate"), false)
}

func TestATimedSwitchTicksAndGoesOffOnTime(t *testing.T) {
	s := hall()
	s.Empty("Switch", at(0, 0, -1.5), props{"seconds": 3})
	across(s, "Gate", -10, props{"when": "switch"})
	r := wired(t, s).swing()
	equal(t, "shut while it runs", r.there("Gate"), false)
	signals := r.wait(200).all(event.Signal)
	if len(signals) != 2 || signals[1].tick-signals[0].tick != 180 || signals[1].Detail != "off" {
		t.Fatalf("the signals were %+v", signals)
	}
	r.expect(event.Switch, 1)
	r.expect(event.Shut, 1)
	r.expect(event.Countdown, 9)
	equal(t, "shut after another blow", r.swing().there("Gate"), false)
}

func TestASwitchNeedsItsElementAndAClearLine(t *testing.T) {
	s := hall()
	s.Box("Switch_fire", at(0, 1, -1.5), at(3, 2, 1), props{"when": "not Switch_fire"})
	s.Empty("Pickup_fire", at(0, 1, 4), nil)
	s.Empty("Switch_behind", at(1.6, 0, 0), nil)
	s.Box("Wall", at(0.8, 2, 1), at(0.2, 4, 4), nil)
	r := wired(t, s).swing()
	if got := r.all(event.Switch); len(got) != 1 || got[0].Detail != "refused" || !r.there("Switch_fire") {
		t.Errorf("a plain blow gave %+v", got)
	}
	equal(t, "struck through a wall", r.hold(20, right, 0).swing().on("Switch_behind"), false)
	equal(t, "the brambles stand", r.goTo(3).goTo(0).swing().there("Switch_fire"), false)
	equal(t, "they grew back", r.recall().there("Switch_fire"), false)
}

func ambush() *scenetest.Scene {
	s := hall()
	s.Empty("Checkpoint", at(0, 0, -2), nil)
	s.Box("Zone", at(0, 2, -14), at(20, 4, 1), props{"signal": "trap"})
	across(s, "Bars", -10, props{"when": "trap, not guards"})
	s.Empty("Enemy", at(0, 0, -16), props{"group": "guards", "when": "trap", "health": 1, "sight": 0})
	across(s, "Gate", -20, props{"group": "guards"})
	return s
}

func TestAnAmbushShutsTheWayBehindUntilItIsBeaten(t *testing.T) {
	r := wired(t, ambush()).goTo(-11)
	if r.there("Bars") || r.Crowd().Alive(0) || !r.there("Gate") || len(r.Progress().Dead) > 0 {
		t.Fatal("before the zone, the guard must be neither there nor beaten")
	}
	if r.goTo(-14); !r.there("Bars") || !r.Crowd().Alive(0) {
		t.Fatal("the zone sprang nothing")
	}
	if r.swing(); r.there("Bars") || r.there("Gate") {
		t.Error("the ways stay shut after the fight")
	}
	if r.recall().goTo(-14); r.there("Bars") || r.Crowd().Alive(0) {
		t.Error("a fight that was won came back")
	}
}

func TestReturningToALanternUndoesWhatBarsTheWay(t *testing.T) {
	r := wired(t, ambush()).goTo(-14)
	equal(t, "barred in a save", r.resumed(r.Progress()).there("Bars"), false)
	reloaded := r.resumed(r.ProgressHere())
	equal(t, "barred after a reload", reloaded.there("Bars"), true)
	equal(t, "barred after a reload and a return", reloaded.recall().there("Bars"), false)
	equal(t, "barred after a return", r.recall().there("Bars"), false)
	equal(t, "sprung again", r.goTo(-14).there("Bars"), true)
}

func TestAKeyOrAFightThatShutsADoorIsPutBack(t *testing.T) {
	s := hall()
	across(s, "Gate", -5, props{"when": "not Pickup_key"})
	across(s, "Gate.001", -7, props{"when": "not guard"})
	s.Empty("Pickup_key", at(0, 1, -10), nil)
	s.Empty("Enemy", at(0, 0, -12), props{"group": "guard", "health": 1, "sight": 0})
	r := wired(t, s).goTo(-10).swing()
	if !r.there("Gate") || !r.there("Gate.001") {
		t.Fatal("the doors did not shut")
	}
	for _, r := range []*run{r.resumed(r.Progress()), r.recall()} {
		if r.there("Gate") || r.there("Gate.001") || r.Taken(0) || !r.Crowd().Alive(0) {
			t.Error("the hero is shut out")
		}
	}
}

func TestALanternKeepsSignalsTimersLiftsAndTheElement(t *testing.T) {
	s := hall()
	s.Empty("Pickup_shock", at(0, 1, 0), nil)
	s.Empty("Switch", at(0, 0, -1.5), props{"seconds": 4, "element": "shock"})
	s.Box("Zone", at(0, 2, -3), at(20, 4, 1), nil)
	across(s, "Behind", 2, props{"when": "zone"})
	s.Box("Lift", at(5, 0, -5), at(2, 0.4, 2), props{"to": "Top", "seconds": 9, "moves_when": "switch"})
	s.Empty("Top", at(5, 9, -5), nil)
	s.Empty("Checkpoint", at(0, 0, -8), nil)
	r := wired(t, s).wait(2).swing()
	r.until(forward, 0, r.saw(event.Checkpoint))
	time := r.World().Time(1)
	if r.wait(300); r.on("Switch") || r.World().Time(1) != 240 {
		t.Fatalf("the lift ran for %d ticks", r.World().Time(1))
	}
	for _, r := range []*run{r.resumed(r.Progress()), r.press(player.Recall)} {
		if !r.on("Switch") || !r.there("Behind") || r.World().Time(1) != time || r.Hero().Element.String() != "shock" {
			t.Errorf("switch %v, wall %v, lift at %d of %d, %v", r.on("Switch"), r.there("Behind"), r.World().Time(1), time, r.Hero().Element)
		}
	}
}

func TestALiftRunsOnlyWhileItsZoneIsHeld(t *testing.T) {
	s := hall()
	lift := s.Box("Lift", at(0, 0, -6), at(4, 0.4, 4), props{"to": "Top", "seconds": 4, "moves_when": "zone"})
	zone := s.Empty("Zone", at(0, 5, 0), props{"hold": true})
	zone.Scale = [3]float64{0.5, 5, 0.5}
	s.Adopt(lift, zone)
	s.Empty("Top", at(0, 8, -6), nil)
	r := wired(t, s).wait(100)
	equal(t, "its time before", r.World().Time(1), 0)
	r.goTo(-5.5).until(still, 0, func() bool { return r.World().Time(1) == 240 })
	near(t, "the hero's height", r.pos().Y, 8.2, 0.01)
	r.goTo(-10).wait(60)
	stopped := r.World().Pose(1)
	equal(t, "its pose once left", r.wait(60).World().Pose(1), stopped)
	equal(t, "its time after a return", r.recall().World().Time(1), 0)
}

func TestNothingClosesOnTheHero(t *testing.T) {
	for name, add := range map[string]func(*scenetest.Scene){
		"Gate":  func(s *scenetest.Scene) { s.Box("Gate", at(0, 2, -0.2), at(4, 4, 0.4), props{"when": "not switch"}) },
		"Block": func(s *scenetest.Scene) { s.Box("Block", at(0, 2, 0), at(5, 5, 5), props{"when": "switch"}) },
		"Boulder": func(s *scenetest.Scene) {
			s.Object("Boulder", at(0, 1, 0), scenetest.Ball(8), props{"when": "switch"}).Scale = [3]float64{4, 4, 4}
		},
	} {
		s := hall()
		s.Empty("Switch", at(0, 0, -1.5), nil)
		add(s)
		r := wired(t, s).press(player.Attack).wait(60)
		if !r.on("Switch") || r.there(name) {
			t.Errorf("%s closed on the hero", name)
		}
		equal(t, name+" is there once the hero has left", r.goTo(6).there(name), true)
	}
}

func TestAFloorThatAppearsUnderfootLiftsTheHero(t *testing.T) {
	s := hall()
	s.Empty("Switch", at(0, 0, -1.5), nil)
	s.Box("Bridge", at(0, 0, 0), at(4, 0.4, 8), props{"when": "switch"})
	r := wired(t, s).swing().hold(5, back, 0)
	near(t, "the hero's height", r.pos().Y, 0.2, 0.01)
}

func TestOtherThingsAreThereOnlyWhileTheirConditionHolds(t *testing.T) {
	s := hall()
	later := props{"when": "zone"}
	s.Empty("Pickup", at(0, 1, -3), later)
	s.Empty("Sign", at(0, 0, -3), props{"when": "zone", "text": "Hello"})
	s.Empty("Checkpoint", at(0, 0, -4), later)
	s.Empty("Goal", at(0, 0, 2), later)
	s.Empty("Hazard", at(0, 0, -6), props{"when": "not zone, zone 2"})
	s.Empty("Zone", at(0, 0, -12), nil)
	s.Empty("Zone 2", at(0, 0, -30), nil)
	r := wired(t, s).goTo(2).goTo(-9)
	for _, kind := range []event.Kind{event.Pickup, event.Sign, event.Checkpoint, event.Hurt, event.Goal} {
		r.expect(kind, 0)
	}
	r.goTo(-12).until(back, 0, r.Finished)
	for _, kind := range []event.Kind{event.Pickup, event.Sign, event.Checkpoint, event.GoalOpen} {
		r.expect(kind, 1)
	}
}

func TestLightComesFromNearLanternsAndACarriedFlame(t *testing.T) {
	s := hall()
	s.Empty("Checkpoint", at(0, 0, 4), nil)
	s.Empty("Flame", at(0, 0, -4), props{"seconds": 2})
	s.Box("Near", at(6, 3, 0), at(1, 0.2, 1), props{"when": "light"})
	s.Box("Far", at(6, 3, -30), at(1, 0.2, 1), props{"when": "light"})
	r := wired(t, s)
	state := func() string { return fmt.Sprint(r.there("Near"), r.there("Far")) }
	equal(t, "in the dark", state(), "false false")
	r.goTo(-8)
	equal(t, "with the flame", state(), "true true")
	r.wait(120)
	equal(t, "once it has guttered", state(), "false false")
	r.goTo(4).wait(130)
	equal(t, "by the lantern", state(), "true false")
}

func TestEnemiesGoRoundWhatHasComeAndCrossWhatIsThere(t *testing.T) {
	for _, signal := range []string{"zone", "not zone"} {
		s := scenetest.New()
		s.Empty("Spawn", at(0, 0, 0), nil)
		s.Empty("Zone", at(0, 0, 0), nil)
		s.Box("Near", at(0, -0.5, 0), at(20, 1, 6), nil)
		s.Box("Far", at(0, -0.5, -14), at(20, 1, 6), nil)
		s.Box("Always", at(8, -0.5, -7), at(3, 1, 8), nil)
		s.Box("Bridge", at(0, -0.5, -7), at(3, 1, 8), props{"when": signal})
		s.Box("Wall", at(4, 2, -14), at(0.5, 4, 6), props{"when": signal})
		s.Empty("Enemy", at(0, 0, -14), props{"alert": true})
		r, widest := wired(t, s), 0.0
		hurt := r.saw(event.Hurt)
		r.until(still, 0, func() bool { widest = max(widest, r.Crowd().Pos(0).X); return hurt() })
		equal(t, "with "+signal+", it went round", widest > 6, signal == "not zone")
	}
}

func TestAThousandSignalsInALoopTakeOneStepATick(t *testing.T) {
	const count = 1000
	s := hall()
	name := func(i int) string { return fmt.Sprintf("\x1b%%s \"né\"\n%d", i%count) }
	for i := range count {
		when := name(i + count - 1)
		if i == 0 {
			when = "not " + when
		}
		s.Empty("Zone", at(0, 0, 0), props{"signal": name(i), "hold": true, "when": when})
	}
	r := wired(t, s).wait(100)
	r.expect(event.Signal, 100)
	clone := r.Clone()
	for range 5 {
		clone.Step(player.NewInput(physics.Vec2{}, 0))
	}
	equal(t, "a clone's hash", clone.Hash(), r.wait(5).Hash())
}
