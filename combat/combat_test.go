package combat_test

import (
	"slices"
	"testing"

	"lanternfall/combat"
)

// burns returns the ticks on which effects deal damage, calling each tick's hook first.
func burns(t *testing.T, e *combat.Effects, hook func(tick int)) (ticks []int) {
	for tick := 1; tick <= 600; tick++ {
		hook(tick)
		if damage := e.Step(); damage == 5 {
			ticks = append(ticks, tick)
		} else if damage != 0 {
			t.Errorf("%d damage on tick %d", damage, tick)
		}
	}
	return ticks
}

func TestABurnDealsFiveEveryHalfSecondIsRenewedByFireAndPutOutByFrost(t *testing.T) {
	for element, want := range map[combat.Element][]int{
		combat.Physical: {30, 60, 90, 120, 150, 180},
		combat.Shock:    {30, 60, 90, 120, 150, 180},
		combat.Fire:     {30, 60, 90, 120, 150, 180, 210, 240},
		combat.Frost:    {30, 60},
	} {
		var e combat.Effects
		e.Apply(combat.Fire)
		got := burns(t, &e, func(tick int) {
			if tick == 70 {
				e.Apply(element)
			}
		})
		if !slices.Equal(got, want) {
			t.Errorf("fire and then %v: damage on ticks %v, want %v", element, got, want)
		}
	}
}

func TestFrostSlowsForThreeSecondsAndShockStunsForOneWithoutStacking(t *testing.T) {
	var e combat.Effects
	for _, element := range []combat.Element{combat.Frost, combat.Frost, combat.Shock, combat.Shock} {
		e.Apply(element)
	}
	burns(t, &e, func(tick int) {
		if (e.Speed() == 0.5) != (tick <= 180) || e.Stunned() != (tick <= 60) {
			t.Fatalf("tick %d: speed %v, stunned %v", tick, e.Speed(), e.Stunned())
		}
	})
}

func TestResistancesScaleDamageAndWardOffEffects(t *testing.T) {
	table := combat.Resistances{combat.Fire: {Percent: 50, NoEffect: true}, combat.Frost: {Percent: -100}}
	var e combat.Effects
	if got := table.Take(combat.Hit{Amount: 40, Element: combat.Fire}, &e); got != 20 || e.Burning() {
		t.Errorf("fire dealt %d; burning: %v", got, e.Burning())
	}
	if got := table.Take(combat.Hit{Amount: 40, Element: combat.Frost}, &e); got != 80 || !e.Chilled() {
		t.Errorf("frost dealt %d; chilled: %v", got, e.Chilled())
	}
}

func TestElementsAreFoundByNameInAnyCase(t *testing.T) {
	if got, ok := combat.ParseElement(" FROST "); !ok || got != combat.Frost {
		t.Errorf("got %v", got)
	}
	if _, ok := combat.ParseElement("ice"); ok {
		t.Error("ice is no element")
	}
}
