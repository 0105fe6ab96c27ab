package sim_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"lanternfall/internal/rules/sim"
	"lanternfall/player"
)

// Whatever the hero has done, a route over a flyer and a lantern's flame are there again after it returns to the lantern.
func TestRandomPlayNeverLosesASteppingStoneOrALantern(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := clutter(t)
		b.Solids = b.Solids[:min(len(b.Solids), 9)] // a fuller room is slow to bake
		for _, kind := range []string{"flyer", "shielder", "snuffer"} {
			b.Enemy(kind, point(t, room-1, 0, 0)).Health = 25
		}
		b.Lantern(point(t, room-1, 0, 0))
		s := sim.New(b.Level, sim.Options{Resume: &sim.Progress{Lantern: "Checkpoint0"}})
		post, away := s.Crowd().Pos(0), 0
		mash(t, func(in player.Input, _ bool) {
			s.Step(in)
			if away++; s.Crowd().Stone(0) {
				away = 0
			}
			if away > 600 || away == 0 && s.Crowd().Pos(0) != post || math.IsNaN(s.Crowd().Pos(1).Len()+s.Crowd().Pos(2).Len()) || !s.Lit(0) {
				t.Fatalf("tick %d: the flyer has been away for %d ticks, and is at %v", s.Tick(), away, s.Crowd().Pos(0))
			}
		})
		var now sim.Snapshot
		s.Step(player.Input{Buttons: player.Recall})
		if s.Snapshot(&now); !now.Lit[0] || s.Crowd().Alive(0) && !s.Crowd().Stone(0) {
			t.Fatalf("after the return, the lantern burns: %v, and the flyer is %+v", now.Lit[0], now.Enemies[0])
		}
	})
}
