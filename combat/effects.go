package combat

// Effects is the timed effects on one body. The zero value has none.
type Effects struct {
	left [elementCount]int16 // ticks
	age  [elementCount]int16 // ticks since the effect last dealt damage
}

// Apply starts an element's effect, or renews it. Effects never stack, and
// renewing a burn does not put off its next damage.
func (e *Effects) Apply(element Element) {
	rule := &elements[element]
	e.End(rule.ends)
	e.left[element] = int16(rule.ticks)
}

// Limit cuts an effect down to at most so many more ticks.
func (e *Effects) Limit(element Element, ticks int) {
	e.left[element] = min(e.left[element], int16(ticks))
}

// End puts an effect out.
func (e *Effects) End(element Element) { e.left[element], e.age[element] = 0, 0 }

// Left returns how many more ticks an element's effect lasts.
func (e Effects) Left(element Element) int { return int(e.left[element]) }

// Step runs the effects for one tick, and returns the damage that they deal in it.
// Call it once on each tick after that of the hit, when the body has moved.
func (e *Effects) Step() (damage int) {
	for i := range e.left {
		if e.left[i] == 0 {
			continue
		}
		e.left[i]--
		e.age[i]++
		if rule := &elements[i]; int(e.age[i]) == rule.damageEvery {
			damage += rule.damage
			e.age[i] = 0
		}
		if e.left[i] == 0 {
			e.age[i] = 0
		}
	}
	return damage
}

// Speed returns the fraction of its usual speed that the body has.
func (e Effects) Speed() float64 {
	speed := 1.0
	for i, left := range e.left {
		if left > 0 {
			speed = float64(speed * (1 - elements[i].slow))
		}
	}
	return speed
}

// Stunned reports whether the body is unable to act.
func (e Effects) Stunned() bool {
	for i, left := range e.left {
		if left > 0 && elements[i].stuns {
			return true
		}
	}
	return false
}

// Burning reports whether the body is on fire.
func (e Effects) Burning() bool { return e.left[Fire] > 0 }

// Chilled reports whether the body is slowed by frost.
func (e Effects) Chilled() bool { return e.left[Frost] > 0 }
