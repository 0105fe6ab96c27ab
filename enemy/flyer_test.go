package enemy_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

// chasm is 17 m wide, with a flyer in a group as its only stone.
func chasm() testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-4, -1, -3, 4, 0, 8)
	b.Box(-4, -1, -30, 4, 0, -20)
	b.Enemy("flyer", at(0, -0.7, -9.2)).Group = "moths"
	return b
}

// cross runs at the chasm, jumps onto the flyer and jumps again in the air beyond it.
func cross(s *sim.Sim) (events []event.Event) {
	ahead := physics.Vec2{Z: -1}
	for s.Hero().Pos.Z > -2.9 {
		events = append(events, hold(s, 1, ahead, 0)...)
	}
	events = append(events, hold(s, 100, ahead, player.Jump)...)
	events = append(events, hold(s, 1, ahead, 0)...)
	return append(events, hold(s, 60, ahead, player.Jump)...)
}

func TestAFlyerIsAStepOverAChasmAliveBeatenOrLongDeadInASave(t *testing.T) {
	level := sim.Prepare(chasm().Level)
	beaten := level.Start(sim.Options{})
	beaten.Crowd().Strike(0, combat.Hit{Amount: 50}, beaten.World(), new(event.List))
	if hold(beaten, second, physics.Vec2{}, 0); beaten.Crowd().Stone(0) {
		t.Error("it should be gone for a while")
	}
	hold(beaten, second, physics.Vec2{}, 0)
	saved := beaten.Progress()
	for name, s := range map[string]*sim.Sim{"alive": level.Start(sim.Options{}), "beaten": beaten, "resumed": level.Start(sim.Options{Resume: &saved})} {
		events := cross(s)
		if hero := s.Hero(); !hero.Grounded || hero.Pos.Z > -20 || hero.Hearts != 3 || len(only(event.Refill, events)) != 1 || len(only(event.Hit, events)) > 0 {
			t.Errorf("%s: the hero is at %v after %v", name, hero.Pos, events)
		}
		if s.Crowd().Alive(0) != (name == "alive") {
			t.Errorf("%s: alive is %v", name, s.Crowd().Alive(0))
		}
	}
	b := chasm()
	b.Enemies = nil
	if s := sim.New(b.Level, sim.Options{}); len(only(event.Land, cross(s))) > 0 {
		t.Error("the chasm can be crossed without the flyer")
	}
}

func TestAFlyerDivesOnlyOnAHeroWhoStandsAndAlwaysGoesBack(t *testing.T) {
	b := yard()
	b.Enemy("flyer", at(0, 0, -4))
	s := newTrial(b.Level)
	post := s.Pos(0)
	if post != at(0, 2.2, -4).Snap() {
		t.Errorf("placed on the floor, it hovers at %v", post)
	}
	s.HeroPos = at(0, 1, 0)
	if s.run(5 * second); len(s.all(event.Tell)) > 0 {
		t.Error("it dived on a hero in the air")
	}
	for _, stays := range []bool{true, false} {
		s.HeroPos, s.hits = at(0, 0, 0), nil
		if !s.until(5*second, s.in(enemy.Leap)) || s.Stone(0) {
			t.Fatalf("it is %+v", s.Status(0))
		}
		if !stays {
			s.HeroPos = at(3, 0, 0)
		}
		s.until(second, s.in(enemy.Recover))
		s.run(second)
		if grounded := s.Pos(0).Y < 0.1; s.struck() != stays || grounded == stays {
			t.Errorf("the hero stays: %v; it is at %v after %d hits", stays, s.Pos(0), len(s.hits))
		}
		if !s.until(2*second, func() bool { return s.Stone(0) }) || s.Pos(0) != post {
			t.Errorf("it is at %v", s.Pos(0))
		}
	}
}
