package enemy_test

import (
	"reflect"
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

func burns(s *sim.Sim) bool {
	var now sim.Snapshot
	s.Snapshot(&now)
	return now.Lit[0]
}

// robbed lights a lantern, steps away, and waits for a snuffer to come round a wall and put it out.
func robbed(t *testing.T, level *sim.Prepared) *sim.Sim {
	t.Helper()
	s := level.Start(sim.Options{})
	hold(s, 20, physics.Vec2{X: 1}, 0)
	if !burns(s) {
		t.Fatal("the lantern is not lit")
	}
	before := s.Progress()
	for len(only(event.Snuff, s.Step(player.Input{}))) == 0 {
		if s.Tick() > 10*second {
			t.Fatalf("the snuffer is %+v", s.Crowd().Status(0))
		}
	}
	after := s.Progress()
	if after.Ticks = before.Ticks; burns(s) || !s.Lit(0) || !s.Crowd().Status(0).Carries || !reflect.DeepEqual(before, after) {
		t.Fatalf("it burns: %v; progress went from %+v to %+v", burns(s), before, after)
	}
	return s
}

func TestALanternPutOutStaysTheReturnPointAndCanAlwaysBeLitAgain(t *testing.T) {
	b := yard()
	b.Lantern(at(-1, 0, 0))
	b.Box(-5, 0, -8, 5, 3, -7)
	b.Enemy("snuffer", at(0, 0, -18))
	level := sim.Prepare(b.Level)
	for how, act := range map[string]func(s *sim.Sim){
		"touching it": func(s *sim.Sim) { hold(s, 25, physics.Vec2{X: -1}, 0) },
		"catching it": func(s *sim.Sim) { s.Crowd().Strike(0, combat.Hit{Amount: 75}, s.World(), new(event.List)) },
		"going back":  func(s *sim.Sim) { hold(s, 1, physics.Vec2{}, player.Recall) },
		"resuming":    func(s *sim.Sim) { s.CopyFrom(level.Start(sim.Options{Resume: new(s.Progress())})) },
	} {
		s := robbed(t, level)
		if act(s); !burns(s) || s.Crowd().Status(0).Carries || s.Progress().Lantern != "Checkpoint0" {
			t.Errorf("after %s, it burns: %v", how, burns(s))
		}
	}
}

func TestALanternPutOutIsNoShelter(t *testing.T) {
	b := yard()
	b.Lantern(at(0, 0, 0))
	b.Enemy("snuffer", at(0, 0, -15))
	b.Enemy("chaser", at(8, 0, 0)).Alert = true
	s := newTrial(b.Level)
	s.Lit[0], s.HeroPos = true, at(2, 0, 0)
	if !s.until(10*second, func() bool { return s.Stolen(0) }) || s.struck() {
		t.Fatalf("stolen: %v, after %d hits", s.Stolen(0), len(s.hits))
	}
	if !s.until(2*second, s.struck) {
		t.Error("the chaser still keeps away")
	}
}

// The only way out of the room is a corridor with a bend, over a drop on every side.
func TestASnufferFleesRoundCornersAndKeepsToTheGround(t *testing.T) {
	b := yard()
	b.Solids = nil
	b.Box(-1.5, -1, -10, 1.5, 0, 2)
	b.Box(1.5, -1, -10, 16, 0, -7)
	b.Box(1.5, 0, -7, 16, 3, -6.5)
	b.Enemy("snuffer", at(0, 0, -3)).Alert = true
	s := newTrial(b.Level)
	s.until(second, s.in(enemy.Retreat))
	for range 3 * second {
		s.HeroPos.Z = max(-8.5, s.HeroPos.Z-0.08)
		s.step()
	}
	if pos := s.Pos(0); pos.X < 6 || pos.Y != 0 || !s.Alive(0) {
		t.Errorf("it is at %v", pos)
	}
}
