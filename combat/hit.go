// Package combat describes blows and what they do: attacks, hits, elements,
// resistances and timed effects. The hero, enemies and hazards all use it.
package combat

import (
	"cmp"

	"lanternfall/physics"
)

// A Hit is one blow on its way to a target.
type Hit struct {
	Source    string       // the node that dealt it; empty for the hero
	From      physics.Vec3 // where it came from, for armour and knockback
	Amount    int          // health from an enemy, or hearts from the hero
	Element   Element
	Knockback float64 // metres a second, away from From
	Stagger   int     // ticks for which the target cannot act
}

// Push returns the velocity that the hit gives a target at pos. A target struck
// from straight above or below is pushed back from the way it faces.
func (h Hit) Push(pos physics.Vec3, facing physics.Vec2) physics.Vec2 {
	return cmp.Or(pos.Sub(h.From).XZ().Unit(), facing.Scale(-1)).Scale(h.Knockback)
}

// A Resistance is how one kind of target takes one element.
type Resistance struct {
	Percent  int  // of the damage that is stopped; negative for a weakness
	NoEffect bool // the element's timed effect does not take hold
}

// Resistances holds a Resistance for each element. The zero value resists nothing.
type Resistances [elementCount]Resistance

// Take applies a hit's element to a target's effects, and returns the damage that gets through.
func (r *Resistances) Take(hit Hit, effects *Effects) (damage int) {
	resistance := r[hit.Element]
	if !resistance.NoEffect {
		effects.Apply(hit.Element)
	}
	return max(0, hit.Amount*(100-resistance.Percent)/100)
}
