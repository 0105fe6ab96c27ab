package replay_test

import (
	"testing"

	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/player"
)

func TestARecordingNoticesOtherFightsUnlessItsRulesIgnoreThem(t *testing.T) {
	all := []level.Fights{level.NormalFights, level.GentleFights, level.FierceFights}
	for _, rules := range []int{1, sim.RulesVersion} {
		for _, made := range all {
			b := testlevel.Field()
			b.Hash, b.Fights = "abc", made
			recorder := replay.NewRecorder(b.Level, sim.Options{Rules: rules})
			recorder.Add(player.Input{}, nil)
			script, err := replay.Parse("run", recorder.Script().Bytes())
			if err != nil {
				t.Fatal(err)
			}
			for _, b.Fights = range all {
				if found := script.Mismatches(b.Level); len(found) > 0 != (rules > 1 && b.Fights != made) {
					t.Errorf("rules %d, made with %v fights and played with %v: %q", rules, made, b.Fights, found)
				}
			}
		}
	}
}
