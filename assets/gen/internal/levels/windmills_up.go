package levels

import "lanternfall/internal/content/kit"

// round returns a place in the basin at the canyon's end, facing away from its middle: so many
// degrees clockwise from where the river comes in, so far out and so high.
func (g *gorge) round(degrees, out, height float64) kit.Spot {
	return g.At(930, 0, height).Turn(180 + degrees).Ahead(out)
}

// ford is a fight just over the water, where the flyers are not tame.
func (g *gorge) ford() {
	landing := g.flyTo(g.butte(g.round(0, 53, 15).Turn(180), 11), 2)
	landing.Challenge("ford").Lantern()
	landing.At(-4, 0, 1).Pickup("heart")
	landing.At(-6, 0, 7).Windsock()
	g.flyTo(g.butte(g.round(30, 42, 13), 5), 2).Pickup("fire")
	floor := g.flyTo(g.butte(g.round(70, 39, 11.5), 13), 2)
	floor.Clear(8)
	onward := floor.Turn(90)
	onward.At(-3, 0, 0).Enemy("flyer", "ford")
	onward.At(4, 0, 3).Enemy("flyer", "ford")
	onward.At(0, 0, 4).Enemy("leaper", "ford")
	onward.At(3, 0, -1).Enemy("chaser", "ford")
	onward.At(-8.5, 0, 4).Turn(150).StoppedMill(1.1, "ford")
	onward.At(8.5, 0, -3).BigRock(1.4)
	for _, degrees := range []float64{50, 75, 110, 215, 250} {
		onward.Turn(degrees).Ahead(11.3).Bush()
		onward.Turn(degrees + 12).Ahead(10.5).Sunflowers()
	}
	for _, degrees := range []float64{85, 265} {
		onward.Turn(degrees).Ahead(11.5).Tree()
	}
	g.flyTo(g.rising(g.round(104, 40, 24.5), 7, "ford"), 1)
}

// dustDevils wander from side to side, but never so far that they must be waited for.
func (g *gorge) dustDevils() {
	g.flyTo(g.butte(g.round(131, 42, 19), 6), 1).Challenge("dust devils").Ahead(4).Windsock()
	for _, devil := range []struct{ degrees, top, swing float64 }{{157, 27, 3.5}, {186, 30.5, -3.5}} {
		top := g.round(devil.degrees, 41, devil.top)
		g.rising(top.Ahead(-devil.swing).Slide(top.Ahead(devil.swing), 2.5), 8, "ford")
		g.flyTo(perch{top, 4, true}, 1)
	}
	g.flyTo(g.butte(g.round(217, 44, 25), 8), 1).Lantern()
}

// flyerStair climbs on flyers' backs. A drum on the shelf below throws back whoever misses.
func (g *gorge) flyerStair() {
	g.last.Challenge("flyer stair")
	g.sown(g.round(247, 38, 18.5).Butte(17, 8), 17, 8)
	g.round(234, 39, 18.5).Spring(8)
	g.stepTo(g.butte(g.round(279, 42, 29.5), 8), 3, 6)
	g.last.At(0, 0, 4.5).Turn(-120).StoppedMill(1, "stair mill")
	g.last.At(1, 0, -2).Switch("stair mill")
	g.flyTo(g.rising(g.round(307, 37, 41.5), 7, "stair mill"), 1)
}

// galleries wind round the great butte to the last mill, whose air goes to the top.
func (g *gorge) galleries() {
	shelf := func(degrees, height float64) perch {
		return g.sown(g.round(degrees, 26, height).Ledge(7.5, 7, 11), 7, 7)
	}
	g.flyTo(shelf(340, 36), 1).Challenge("galleries").Lantern()
	for n, degrees := range []float64{22, 52, 82} {
		g.flyTo(perch{Spot: g.round(degrees, 24, 36.5+0.7*float64(n)).Gallery(5.5, 7), radius: 2.75}, 1)
		g.last.At(2.3, 0, 3).Lamp()
	}
	g.last.Spring(8.5)
	g.last.Up(5).Ember()
	g.flyTo(perch{Spot: g.round(105, 24, 44).Gallery(5.5, 7), radius: 2.75}, 0)
	top := g.flyTo(shelf(152, 44), 2)
	top.At(-2.5, 0, -0.5).Lantern()
	top.At(0.5, 0, -3).Pickup("heart")
	top.At(0.5, 0, 4.4).Turn(-110).StoppedMill(0.8, "last mill")
	top.At(3.5, 0, 0).Switch("last mill")
	// These start clear of the air on the lap below, so that the two laps read apart.
	for n, depth := range []float64{17, 22, 24} {
		g.flyTo(airColumn(g.round(194+44*float64(n), 27, 54+11*float64(n)), 7, depth, "last mill"), 1)
	}
}

// summit is the last fight, in two waves, under the great sails.
func (g *gorge) summit() {
	const height, radius = 70, 19
	top := g.flyTo(g.sown(g.round(0, 0, height).Challenge("summit").GreatButte(radius), radius, radius), 1)
	top.Ahead(-9.5).StoppedGreatMill("summit")
	floor := top.Ahead(6).Clear(9).Turn(90)
	floor.At(-4, 0, 4).Enemy("leaper", "scouts")
	floor.At(3, 0, 5).Enemy("leaper", "scouts")
	floor.At(-3, 0, -3).Enemy("flyer", "scouts")
	floor.Ahead(6).Enemy("shielder", "summit").Set("when", "scouts")
	floor.At(-4, 0, 8).Enemy("chaser", "summit").Set("when", "scouts")
	floor.At(-5, 0, -6).Enemy("leaper", "summit").Set("when", "scouts")
	for _, degrees := range []float64{48, 60, 72, 84, 96, 108, 120, 240, 252, 316, 328} {
		top.Turn(degrees).Ahead(radius - 2.5).Wheat()
	}
	top.At(4, 0, 13.5).Goal("summit")
	top.At(9, 0, 10).Turn(90).Speaker("baker", "Gale",
		"Every sail in the canyon! There will be bread in Wickhollow tomorrow.",
		"I used to leave Orrin a bun on that bench. One night he did not come for it.",
	).Set("when", "summit")
	top.At(-2, 0, 15).Speaker("traveller", "Pell",
		"They say he went underground after that. Then so shall I. I have never lost a letter.",
	).Set("when", "summit")
	top.At(12, 0, 5).Turn(180).Kite()
	g.round(215, 61, 58).Turn(180).Ledge(7, 6, 9).Ahead(5.8).Waterfall(6, 58)
}
