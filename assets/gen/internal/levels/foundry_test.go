package levels

import (
	"slices"
	"testing"

	"lanternfall/level"
)

func TestTheFurnaceOpensOnlyForAllThreeGreatLanterns(t *testing.T) {
	each(t, []string{"foundry"}, func(t *testing.T, _ string, l built) {
		var great []level.Term
		for _, sender := range l.Senders {
			lantern := slices.IndexFunc(l.Checkpoints, func(m level.Marker) bool { return m.Name == sender.Name })
			if lantern >= 0 && l.Lantern(lantern).Great {
				great = append(great, level.Term{Signal: sender.Signal})
			}
		}
		if len(great) != 3 {
			t.Fatalf("%d great lanterns send a signal, want 3", len(great))
		}
		if !slices.ContainsFunc(l.Solids, func(door level.Solid) bool {
			return door.Gate && !slices.ContainsFunc(great, func(lit level.Term) bool { return !slices.Contains(l.Terms(door.When), lit) })
		}) {
			t.Error("no gate waits for all of them")
		}
	})
}
