package enemy_test

import (
	"testing"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

// awaitBlow stands the hero before one enemy until its blow is so many ticks away.
func awaitBlow(t *testing.T, level *sim.Prepared, rules, ticks int) *sim.Sim {
	t.Helper()
	s := level.Start(sim.Options{Rules: rules})
	for e := s.Crowd().Status(0); e.State != enemy.WindUp || e.StateLength-e.StateTicks > ticks; e = s.Crowd().Status(0) {
		if s.Step(player.Input{}); s.Tick() > 10*second {
			t.Fatal("it never attacked")
		}
	}
	return s
}

func duel(name string) *sim.Prepared {
	b := yard()
	b.Enemy(name, at(0, 0, -5)).Health = 500
	return sim.Prepare(b.Level)
}

// hold gives one input for some ticks, and returns the events.
func hold(s *sim.Sim, ticks int, stick physics.Vec2, buttons player.Buttons) (events []event.Event) {
	for range ticks {
		events = append(events, s.Step(player.NewInput(stick, buttons))...)
	}
	return events
}

func only(kind event.Kind, events []event.Event) (found []event.Event) {
	for _, e := range events {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

func TestADodgeThroughABlowEarnsOneCounterOfThreeTimesTheDamageWhicheverWayItGoes(t *testing.T) {
	for _, name := range []string{"chaser", "brute"} {
		level := duel(name)
		for _, way := range []physics.Vec2{{Z: -1}, {X: 1}, {Z: 1}} {
			for _, wait := range []int{18, 33} { // out of the dodge, and after it
				s := awaitBlow(t, level, 0, 2)
				if events := hold(s, wait, way, player.Dodge); len(only(event.TimedDodge, events)) != 1 {
					t.Fatalf("%s, dodging %v: %v", name, way, events)
				}
				events := hold(s, 20, physics.Vec2{}, player.Attack)
				hits := only(event.Hit, events)
				if len(hits) != 1 || hits[0].Amount != 75 || len(only(event.Counter, events)) != 1 || s.Crowd().Open(0) || s.Hero().Hearts != 3 {
					t.Errorf("%s, dodging %v and waiting %d ticks: %v", name, way, wait, events)
				}
			}
		}
	}
}

func TestNoOpeningComesOfAnEarlyDodgeOrUnderTheFirstRules(t *testing.T) {
	level := duel("brute")
	for _, c := range []struct{ rules, early, want int }{{0, 17, 1}, {0, 19, 0}, {1, 2, 0}} {
		s := awaitBlow(t, level, c.rules, c.early)
		if got := len(only(event.TimedDodge, hold(s, 30, physics.Vec2{X: 1}, player.Dodge))); got != c.want {
			t.Errorf("rules %d, %d ticks early: %d well-timed dodges", c.rules, c.early, got)
		}
	}
}

func TestAnOpeningPasses(t *testing.T) {
	s := awaitBlow(t, duel("brute"), 0, 1)
	hold(s, 100, physics.Vec2{}, player.Dodge)
	open := s.Crowd().Open(0)
	if hold(s, 1, physics.Vec2{}, 0); !open || s.Crowd().Open(0) {
		t.Errorf("open after 100 ticks: %v, and after one more: %v", open, s.Crowd().Open(0))
	}
}

func TestACounterStopsAtAnEdge(t *testing.T) {
	b := yard()
	b.Solids = nil
	b.Box(-10, -1, -10, 2, 0, 10)
	b.Box(5, -1, -10, 15, 0, 10)
	b.Enemy("brute", at(0, 0, -5))
	s := awaitBlow(t, sim.Prepare(b.Level), 0, 14)
	hold(s, 12, physics.Vec2{X: 0.3}, player.Jump)
	hold(s, 45, physics.Vec2{X: 1}, player.Dodge)
	if !s.Crowd().Open(0) || !s.Hero().Grounded || s.Hero().Pos.X < 5 {
		t.Fatalf("the hero should have dodged over the gap, and is at %v", s.Hero().Pos)
	}
	if hold(s, 40, physics.Vec2{}, player.Attack); !s.Hero().Grounded || s.Hero().Pos.X < 5 {
		t.Errorf("the counter took the hero to %v", s.Hero().Pos)
	}
}

func TestSwingsNeverWalkTheHeroIntoAHazard(t *testing.T) {
	b := yard()
	b.Hazard(-3, 0, -5, 3, 0.5, -3)
	s := sim.New(b.Level, sim.Options{})
	for range 10 * second {
		hold(s, 1, physics.Vec2{}, player.Attack*player.Buttons(s.Tick()%2))
	}
	if hero := s.Hero(); hero.Hearts != 3 || hero.Pos.Z > -1.5 {
		t.Errorf("the hero is at %v with %d hearts", hero.Pos, hero.Hearts)
	}
}
