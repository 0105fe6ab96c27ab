package enemy_test

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

// Baking the navgrid would double the time that a level takes to start.
func TestNoEnemyOfTheCampaignNeedsTheNavgridInTheFirstSecond(t *testing.T) {
	for _, name := range assets.Campaign() {
		lvl, err := levelfile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		s := sim.New(lvl, sim.Options{})
		s.Crowd().WatchGrid(func() { t.Fatalf("%s needs it at tick %d", name, s.Tick()) })
		for range physics.TicksPerSecond {
			s.Step(player.Input{})
		}
	}
}
