//go:build e2e

// Package campaign has the autopilot find its way to all that the campaign holds, which is too slow for make test.
package campaign

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/player"
)

// played gives the hero every move, as the survey does.
func played(lvl *level.Level, inputs []player.Input) *sim.Sim {
	s := sim.New(lvl, sim.Options{})
	for _, in := range inputs {
		s.Step(in)
	}
	return s
}

func TestEveryGoalLanternAndRelicOfTheCampaignIsReached(t *testing.T) {
	for _, name := range assets.Campaign() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lvl, err := levelfile.Open(name)
			if err != nil {
				t.Fatal(err)
			}
			relics := 0
			for _, result := range autopilot.Survey(t.Context(), lvl, autopilot.Options{}) {
				switch target := result.Target; {
				case result.Err != nil:
					t.Errorf("%s at %.0f: %v; got to %.0f", target.Name, target.Pos, result.Err, result.Farthest)
				case target.Kind == autopilot.Relic && played(lvl, result.Inputs).Taken(target.Index):
					relics++
				}
			}
			if relics != 3 {
				t.Errorf("%d relics were taken", relics)
			}
		})
	}
}
