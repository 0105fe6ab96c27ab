package enemy_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

// dealt returns the damage of one blow from a place on a practice target at (0, 0, −5) that faces +Z, and the trial.
func dealt(name string, own combat.Element, from physics.Vec3, element combat.Element) (int, *trial) {
	b := yard()
	target := b.Target(at(0, 0, -5))
	target.Type, target.Element = name, own
	s := newTrial(b.Level)
	hit := blow(element)
	hit.From = from
	s.step(hit)
	return s.Status(0).MaxHealth - s.Status(0).Health, s
}

func TestAShieldStopsAllButAShockFromTheFrontAndFromAbove(t *testing.T) {
	for _, c := range []struct {
		from    physics.Vec3
		element combat.Element
		want    int
	}{
		{at(0, 0, -3), combat.Physical, 0}, {at(1.5, 0, -4), combat.Fire, 0}, {at(0, 2, -5.5), combat.Frost, 0},
		{at(2, 0, -5), combat.Physical, 25}, {at(0, 0, -7), combat.Physical, 25}, {at(0, 0, -3), combat.Shock, 50},
	} {
		got, s := dealt("shielder", combat.Physical, c.from, c.element)
		if blocked := len(s.all(event.Block)) == 1 && (s.Status(0).Effects == combat.Effects{}); got != c.want || blocked != (c.want == 0) {
			t.Errorf("%v from %v dealt %d, want %d; events %v", c.element, c.from, got, c.want, s.events)
		}
	}
}

func TestEachElementHasAnEnemyThatFearsItAndSaysSo(t *testing.T) {
	for _, c := range []struct {
		name       string
		own, fears combat.Element
		want       int
	}{
		{"shielder", combat.Physical, combat.Shock, 50}, {"flyer", combat.Physical, combat.Fire, 50}, {"snuffer", combat.Physical, combat.Frost, 50},
		{"chaser", combat.Frost, combat.Fire, 37}, {"flyer", combat.Fire, combat.Frost, 37}, {"chaser", combat.Physical, combat.Physical, 25},
	} {
		for _, element := range combat.Elements() {
			got, s := dealt(c.name, c.own, at(0, 0, -7), element)
			feared := element == c.fears && element != combat.Physical
			if shown := len(s.all(event.Weakness)) == 1; shown != feared || s.Status(0).Weakness != c.fears || feared && got != c.want || !feared && got > 25 {
				t.Errorf("%v on a %v %s dealt %d; events %v", element, c.own, c.name, got, s.events)
			}
		}
	}
}
