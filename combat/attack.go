package combat

import "lanternfall/physics"

// An Attack is one move as data: its timing, where it lands and what it deals.
type Attack struct {
	Name string // also the name of its animation clip

	WindUp, Active, Recovery int // ticks

	Reach  float64 // metres, from feet to feet
	MinCos float64 // cosine of the widest angle from facing; −1 is all round
	Step   float64 // metres moved forward by the end of the active ticks

	Damage    int
	Knockback float64 // metres a second
	Stagger   int     // ticks
}

// Ticks returns the attack's whole length.
func (a Attack) Ticks() int { return a.WindUp + a.Active + a.Recovery }

// ActiveAt reports whether the attack can land so many ticks after the one it began on.
func (a Attack) ActiveAt(tick int) bool { return tick >= a.WindUp && tick < a.WindUp+a.Active }

// Covers reports whether a target is within the attack's reach and angle.
// It knows nothing of walls.
func (a Attack) Covers(from physics.Vec3, facing physics.Vec2, target physics.Vec3) bool {
	const rounding = 1e-6
	offset := target.Sub(from)
	return offset.Len() <= a.Reach+rounding &&
		offset.XZ().Dot(facing) >= float64(a.MinCos*offset.XZ().Len())-rounding
}

// Hit returns the blow that the attack deals from a place.
func (a Attack) Hit(from physics.Vec3, element Element) Hit {
	return Hit{From: from, Amount: a.Damage, Element: element, Knockback: a.Knockback, Stagger: a.Stagger}
}
