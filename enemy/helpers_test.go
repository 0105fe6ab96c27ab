package enemy_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const second = physics.TicksPerSecond

var at = testlevel.At

// yard is a floor 60 m square, which bakes faster than a whole field.
func yard() testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-30, -1, -30, 30, 0, 30)
	return b
}

// A trial runs a crowd against a hero that the test puts where it likes, and that nothing moves.
type trial struct {
	*enemy.Crowd
	enemy.Senses
	events []timed
	hits   []int // the ticks of blows aimed at the hero
}

type timed struct {
	event.Event
	tick int
}

func newTrial(lvl *level.Level) *trial {
	world := lvl.World()
	return &trial{
		Crowd:  enemy.NewCrowd(lvl, world),
		Senses: enemy.Senses{World: world, HeroPos: lvl.Spawn.Pos, HeroAlive: true, Lit: make([]bool, len(lvl.Checkpoints))},
	}
}

// step runs a tick, in which the hero first deals any blows to enemy 0.
func (s *trial) step(blows ...combat.Hit) {
	s.Tick++
	s.World.SetTick(s.Tick)
	var events event.List
	for _, blow := range blows {
		s.Strike(0, blow, s.World, &events)
	}
	for range s.Step(s.Senses, &events) {
		s.hits = append(s.hits, s.Tick)
	}
	for _, e := range events {
		s.events = append(s.events, timed{e, s.Tick})
	}
}

// until steps while a condition is false, for so many ticks at most, and reports whether it came true.
func (s *trial) until(ticks int, done func() bool) bool {
	for ; ticks > 0 && !done(); ticks-- {
		s.step()
	}
	return done()
}

func (s *trial) run(ticks int) { s.until(ticks, func() bool { return false }) }

func (s *trial) in(state enemy.State) func() bool {
	return func() bool { return s.Status(0).State == state }
}

func (s *trial) struck() bool { return len(s.hits) > 0 }

func (s *trial) all(kind event.Kind) (found []timed) {
	for _, e := range s.events {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

// blow is a swing of the staff from the spawn.
func blow(element combat.Element) combat.Hit {
	return combat.Hit{Amount: 25, Element: element, Knockback: 3, Stagger: 30}
}

// play runs the whole simulation with a bot at the controls, until it returns false, and counts the events.
func play(t *testing.T, s *sim.Sim, ticks int, bot func() (player.Input, bool)) map[event.Kind]int {
	t.Helper()
	counts := map[event.Kind]int{}
	for range ticks {
		in, more := bot()
		if !more {
			break
		}
		for _, e := range s.Step(in) {
			counts[e.Kind]++
		}
	}
	return counts
}
