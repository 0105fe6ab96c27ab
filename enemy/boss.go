package enemy

import (
	"lanternfall/combat"
	"lanternfall/event"
)

// A phase is one part of a boss fight.
type phase struct {
	pattern []int          // moves, in a loop
	far     int            // the move for a hero who keeps away
	speed   float64        // metres a second
	element combat.Element // of its shots
	ward    combat.Element // the element that gets through; Physical if all do
}

// beginPhase stops a boss with a roar, and clears the air so that the hero has time to fetch an element.
func (t *tick) beginPhase(a *actor, phase int) {
	a.phase, a.movesMade, a.effects = phase, 0, combat.Effects{}
	a.enter(Stagger, newPhaseTicks)
	t.removeShots(a)
	t.report(a, event.Event{Kind: event.Phase, Amount: phase + 1, Element: a.element()})
}

// element returns what an enemy's touch and shots are made of.
func (a *actor) element() combat.Element {
	if a.Element == combat.Physical && len(a.species.phases) > 0 {
		return a.species.phases[a.phase].element
	}
	return a.Element
}

func (a *actor) ward() combat.Element {
	if len(a.wards) == 0 {
		return combat.Physical
	}
	return a.wards[a.phase]
}
