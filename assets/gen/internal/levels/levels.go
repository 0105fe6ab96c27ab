// Package levels holds the plan of each built-in level, written in the parts of package kit.
package levels

import "lanternfall/assets/gen/internal/kit"

// All returns each level's plan, by name.
func All() map[string]func() *kit.Level {
	return map[string]func() *kit.Level{
		"meadow":    meadow,
		"windmills": windmills,
		"foundry":   foundry,
		"caverns":   caverns,
		"beacon":    beacon,
		"yard":      yard,
	}
}

// leg is short for one stretch of an island.
func leg(turn, length, rise, radius float64) kit.Leg {
	return kit.Leg{Turn: turn, Length: length, Rise: rise, Radius: radius}
}

// walk builds stretches of a route one after another, each from where the last one ends.
func walk(at kit.Spot, stretches ...func(kit.Spot) kit.Spot) kit.Spot {
	for _, stretch := range stretches {
		at = stretch(at)
	}
	return at
}

// hop leaves a gap and then an islet, and returns the islet's far edge after a turn.
func hop(at kit.Spot, gap, rise, radius, turn float64) kit.Spot {
	return at.Gap(gap, rise).Islet(radius).Turn(turn).Ahead(radius)
}
