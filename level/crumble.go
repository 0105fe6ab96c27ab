package level

import (
	"math"

	"lanternfall/physics"
)

// A Crumble says how a solid gives way. With the zero value it never does.
type Crumble struct {
	Breaks bool
	Holds  int // ticks from the hero's first step on it; 0 if only a boss breaks it
	Gone   int // ticks until it is back
}

// crumble reads "crumbles", which is true, a number of seconds or "boss", and "returns_after".
func (o *object) crumble() Crumble {
	const usualHolds, usualGone = 0.6, 3 // seconds
	ticks := func(seconds float64) int { return int(math.Round(seconds * physics.TicksPerSecond)) }
	value, _ := o.get("crumbles")
	holds := usualHolds
	switch seconds, isNumber := asNumber(value); {
	case fold(asText(value)) == "boss":
		return Crumble{Breaks: true}
	case isNumber && seconds != 0:
		holds = o.number("crumbles", usualHolds, 0.1, 60)
	case !o.flag("crumbles", false):
		return Crumble{}
	}
	return Crumble{Breaks: true, Holds: ticks(holds), Gone: ticks(o.number("returns_after", usualGone, 0.5, 600))}
}
