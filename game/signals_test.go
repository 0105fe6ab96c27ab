package game

import (
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/player"
)

func TestTheHUDHasEachKeyTakenAndTheMostPressingTimer(t *testing.T) {
	v, s := scenetest.V, scenetest.Level()
	s.Empty("Pickup_key.001", v(0, 1, 0), nil)
	s.Empty("Pickup_key.002", v(0, 1, 0), nil)
	s.Empty("Pickup_key.003", v(8, 1, 0), nil)
	s.Empty("Flame", v(0, 0, 0), scenetest.Props{"seconds": 2})
	s.Empty("Zone.001", v(0, 0, 0), scenetest.Props{"seconds": 9})
	s.Empty("Zone.002", v(0, 0, 0), scenetest.Props{"seconds": 4})
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	run, now := sim.New(lvl, sim.Options{}), new(sim.Snapshot)
	run.Step(player.Input{})
	run.Snapshot(now)
	if keys, timer := keysAndTimer(lvl, now); len(keys) != 2 || keys[0] == keys[1] || timer.Flame || timer.Of != 4 {
		t.Errorf("keys %v and timer %+v", keys, timer)
	}
}
