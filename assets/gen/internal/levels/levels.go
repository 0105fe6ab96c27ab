// Package levels holds the plan of each built-in level, written in the parts of package kit.
package levels

import (
	"lanternfall/assets/gen/internal/trials"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
)

// All returns the plans.
func All() []kit.Plan {
	return append([]kit.Plan{
		{Name: "meadow", Title: "The Meadow", Par: 520, Fights: "gentle", Scene: glb.Props{"first_moves": "none"}, Sky: valleySky, Palette: &valleyPalette, Walk: meadow},
		{Name: "windmills", Title: "The Windmills", Par: 520, Scene: glb.Props{"first_moves": "glide", "gloom": 0.35}, Sky: windmillsSky, Palette: &windmillsPalette, Walk: windmills},
		{Name: "caverns", Title: "The Caverns", Par: 510, Scene: glb.Props{"gloom": 0.6}, Sky: cavernsSky, Palette: &cavernsPalette, Walk: caverns},
		{Name: "foundry", Title: "The Foundry", Par: 540, Fights: "fierce", Sky: foundrySky, Palette: &foundryPalette, Walk: foundry},
		{Name: "beacon", Title: "The Last Beacon", Par: 540, Fights: "fierce", Scene: glb.Props{"storm_top": stormTop, "sunrise_when": "warden", "gloom": 0.45}, Sky: beaconSky, Palette: &beaconPalette, Walk: beacon},
		{Name: "village", Title: "Wickhollow", Sky: villageSky, Palette: &villagePalette, Walk: home},
		{Name: "yard", Title: "The Practice Yard", Scene: glb.Props{"music": "meadow"}, Sky: yardSky, Palette: &meadowPalette, Walk: yard},
	}, trials.Plans()...)
}

// leg is short for one stretch of an island.
func leg(turn, length, rise, radius float64) kit.Leg {
	return kit.Leg{Turn: turn, Length: length, Rise: rise, Radius: radius}
}
