package assets_test

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/physics"
)

func TestEachStoredRunFinishesItsLevelInNoLessThanNinetySeconds(t *testing.T) {
	for _, name := range assets.Campaign() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lvl, err := levelfile.Open(name)
			if err != nil {
				t.Fatal(err)
			}
			text, found := assets.Run(name)
			script, err := replay.Parse(name, text)
			if !found || err != nil {
				t.Fatalf("no stored run (%v); run `make runs`", err)
			}
			run := script.Play(lvl)
			if script.LevelHash != lvl.Hash || !run.Sim.Finished() {
				t.Fatalf("the run is out of date %v; run `make runs`", script.Mismatches(lvl))
			}
			if seconds := run.Sim.Tick() / physics.TicksPerSecond; seconds < 90 {
				t.Errorf("the level lasts only %d s", seconds)
			}
		})
	}
}
