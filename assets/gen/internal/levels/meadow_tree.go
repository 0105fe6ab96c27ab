package levels

import (
	"math"

	"lanternfall/internal/content/kit"
)

// greatTree is the climb to the beacon. Each great lantern grows a third of it.
func (v valley) greatTree() {
	trunk := v.at(0, 6, 0).Challenge("great tree")
	crown := trunk.ValleyTrunk(40)
	bark := valleyPalette.Wood
	leaves := func(list string, count, bearing, turn, up, rise, out float64) {
		for n := 0.0; n < count; n++ {
			leaf := v.round(bearing+turn*n, up+rise*n, out)
			leaf.When(list).LilyPad().Twig(trunk, bark)
			if int(n)%3 == 1 {
				leaf.Ember()
			}
		}
	}
	bough := func(at kit.Spot, signal string) kit.Spot {
		at.Nest(4).SignalLantern(signal)
		at.Up(-1.2).Limb(trunk)
		return at
	}
	leaves("sunflower", 8, 215, 45, 7.2, 1.2, 9.5)
	bough(v.round(208, 16.8, 14.5), "first bough")
	leaves("falls", 10, 238, 24, 17.9, 1.1, 19)
	bough(v.round(121, 29, 15), "second bough").At(0, 0, 2.9).When("first bough").Turn(-90).Speaker("traveller", "Pell",
		"I took the short cut. No Orrin up here either, but what a view.",
		"Moss saw someone tall go toward the windmills. I shall ask there.")
	v.round(143, 6.3, 17.5).When("sunflower, falls, abbey, second bough").FlowerSpring(2, 25.5)
	for n, height := range []float64{6, 6, 6, 8.5} {
		v.round(160+50*float64(n), 29.5+3.5*float64(n), 10).When("abbey").FlowerSpring(2.5, height).Twig(trunk, bark)
	}
	crown.Goal("").Set("when", "sunflower, falls, abbey").Set("signal", "beacon")
	v.canopy(trunk)

	v.at(-7, 50, -11).Camera("blossom", crown.Up(2), 0.8).Set("when", "beacon")
	v.at(-30, 60, -34).Camera("blossom", v.at(10, 34, 14), 2.4).Set("text", "The old tree remembers how.")
	v.at(8, 44, -96).Camera("blossom", v.at(0, 27, 0), 3.2)
}

// canopy is hollow, to leave room for the climb and the camera. It bursts into blossom
// ring by ring as the last flowers throw the hero up through it, and its top as the beacon is lit.
func (v valley) canopy(trunk kit.Spot) {
	v.at(0, 34, 0).Zone("low blossom", 26, 14, 26)
	v.at(0, 41, 0).Zone("high blossom", 26, 8, 26)
	for n := 0.0; n < 10; n++ {
		low := v.round(36*n, 33+2*math.Mod(n, 2), 28)
		low.LeafCloud(1.05, "low blossom")
		low.Up(-3).HangingLantern([]string{"sunflower", "falls", "abbey"}[int(n)%3])
	}
	for n := 0.0; n < 7; n++ {
		high := v.round(360*n/7+30, 39.5, 20.5)
		high.LeafCloud(1.15, "high blossom")
		if n != 3 && n != 4 && n != 2 { // the flowers are there
			high.Up(-1).Limb(trunk)
		}
	}
	for _, bearing := range []float64{10, 70, 130, 190} {
		v.round(bearing, 44, 12.5).LeafCloud(0.85, "beacon")
	}
}
