package levels

// millFarm teaches the glide over a wheat field, and the first updraft over firm ground.
func (g *gorge) millFarm() {
	const farm = 46
	g.sown(g.At(28, -15, farm).Butte(19, 42), 14, 40)
	porch := g.butte(g.At(-3, -1, 52).Challenge("first glide"), 8)
	g.last = porch
	porch.At(1.5, 0, 0).Spawn()
	porch.At(-2, 0, 4).Sign("Try your new wings: {jump}, then {jump} again and keep holding it.")
	porch.At(5.5, 0, 3.5).Windsock()
	g.At(64, 14, 66).Camera("opening", g.At(120, 0, 46), 1.5).Set("text", "A gale is blowing, and not one sail turns.")
	g.At(-12, 5, 57).Camera("opening", g.At(50, -6, 48), 4)

	g.flyTo(g.sown(g.At(24, -5, 50).Knoll(5, 5, 50-farm), 5, 5), 3)
	wheatField(g.At(9, -12, farm), 4)
	wheatField(g.At(36, -17, farm), 2)
	g.At(22, -19, farm).Turn(115).Cottage()
	g.At(31, -17, farm).Haystack()
	g.At(34, -20, farm).Haystack()
	g.At(34, 1.5, farm).Fence(g.At(46, 0.5, farm))
	g.At(40, 0, farm).Kite()
	g.At(32, -6, farm).Track(15)
	g.At(41, -10, farm).Turn(-35).Speaker("baker", "Gale",
		"[when not farm mill] All this wind, and my sails have stopped! Give that brake a knock, little moth.",
		"[when farm mill] She turns! A turning mill sends the air up. Wake the others for me, will you?",
		"Orrin? The snail asked me too. He came here every night, and sat up at the lookout.",
	).Set("when", "not summit")
	g.At(52, -18, farm).Turn(150).StoppedMill(1.35, "farm mill")
	g.At(50, -8, farm).Challenge("first mill").Switch("farm mill")
	g.At(53, -4, farm).Sign("Strike the brake to start the mill. Then hold {jump} in the rising air.")
	top := g.At(59, -9, farm).MillVent("farm mill", 6, 16)
	top.Up(-11).Trail(top.Up(-3), 3)
	g.last = perch{top, 3, true}

	// The relic under the falls is a long jump and a glide away, for a later visit.
	porch.At(3, 0, -5).Turn(180).Sign("Too far for wings alone. Come back with a spring in your heels.")
	far := g.butte(g.At(-43, -1, 50.5), 4)
	far.Relic()
	for _, share := range []float64{0.3, 0.6} {
		glideLine(porch, far, share).Ember()
	}
	g.At(-61, 0, 70).Ledge(8, 6, 9).Ahead(5.8).Waterfall(8, 70)
}

// threshingLedge glides over the drop to the first fight, whose mill raises air over nothing.
func (g *gorge) threshingLedge() {
	first := g.flyTo(g.butte(g.At(75, 3, 56).Challenge("buttes"), 6.5), 2)
	first.Lantern()
	g.flyTo(g.butte(g.At(98, 15, 54), 5.5), 3).At(3.5, 0, 1).Windsock()

	// Wisps lead off to a relic on a needle.
	for n, right := range []float64{-8, -13, -15} {
		g.At(86+9*float64(n), right, 57+float64(n)).Wisp()
	}
	g.butte(g.At(116, -12, 59), 3.2).Relic()

	floor := g.flyTo(g.sown(g.At(131, 19, 52).Challenge("threshing ledge").Butte(15, 15), 14, 14), 3)
	floor.At(-2, 0, 0).RoundFloor(5).Clear(9)
	for n, kind := range []string{"leaper", "chaser", "leaper", "leaper"} {
		floor.At(-2, 0.1, 0).Turn(-70+40*float64(n)).Ahead(3.5+float64(n%2)).Enemy(kind, "threshers").Set("sight", 8)
	}
	floor.At(6.5, 0, 7.5).Turn(-150).StoppedMill(1.2, "threshers")
	floor.At(-2, 0, -8).Bunting(11)
	wheatField(floor.At(8.5, 0, -5), 1)
	wheatField(floor.At(-11.5, 0, -3), 1)
	floor.At(5.5, 0, -2).Haystack()
	floor.At(6, 0, -8).Haystack()
	g.flyTo(g.rising(g.At(154, 7, 56), 7, "threshers"), 1)
	g.flyTo(g.rising(g.At(170, -7, 58.5), 7, "threshers"), 2)
}

// flyerSteps crosses on the backs of tame flyers, over a shelf whose drum throws back whoever misses.
func (g *gorge) flyerSteps() {
	rest := g.flyTo(g.ledge(189, -20, 53, 9), 2)
	rest.Challenge("flyer steps").Lantern()
	rest.At(-4, 0, 1).Turn(-50).Speaker("traveller", "Pell",
		"Flicker! I took the short cut. It was mostly down.",
		"Gale says my Orrin had a bench up ahead. A bench is very nearly an address.",
	).Set("when", "not bridge")
	rest.At(-0.5, 0, 6).Sign("Land on a flyer to bounce, and your wings are fresh again. {attack} in the air aims for you.")
	g.sown(g.At(217, -10, 46).Butte(11, 21), 11, 21)
	g.At(203, -10, 46).Spring(8.5)
	g.stepTo(g.butte(g.At(241, -1, 53), 8), 3, 0)
}

// stepTo leads the main route on over a row of flyers, which see so far.
func (g *gorge) stepTo(to perch, flyers int, sight float64) {
	start, end := g.last.Toward(to.Spot).Ahead(g.last.radius), to.Toward(g.last.Spot).Ahead(to.radius)
	for n := range flyers {
		post := start.Between(end, float64(n+1)/float64(flyers+1))
		post.Up(-0.9).Enemy("flyer", "").Set("sight", sight)
		post.Up(0.6).Ember()
	}
	g.flyTo(to, 0)
}

// windPump is a mill that runs down, so its air must be ridden at once.
func (g *gorge) windPump() {
	top := g.last
	top.Challenge("wind pump").At(-4, 0, 3).Turn(140).StoppedMill(0.85, "pump")
	top.At(2, 0, 1.5).Switch("pump").Set("seconds", 18)
	top.At(4.5, 0, -1.5).Sign("This brake slips back on. Strike it and fly!")
	g.flyTo(g.rising(g.At(255, 15, 57), 7, "pump"), 1)
	g.flyTo(g.rising(g.At(274, 8, 58), 7, "pump"), 2)
	g.flyTo(g.rising(g.At(284, -10, 59), 7, "pump"), 2)
	g.flyTo(g.ledge(302, -22, 53.5, 8), 1).Lantern()
}

// balancedRocks cross the canyon, and each one topples.
func (g *gorge) balancedRocks() {
	far := g.ledge(337, 21, 57, 9)
	at := g.last.Challenge("balanced rocks").Toward(far.Spot).Ahead(g.last.radius)
	const rocks, size = 4, 4.5
	gap := (at.Distance(far.Spot) - far.radius - rocks*size) / (rocks + 1)
	for range rocks {
		at = at.Gap(gap, 0.7).BalancedRock(size)
	}
	g.flyTo(far, 0).Lantern()
	far.At(3.5, 0, 1).Pickup("heart")
	far.At(-1, 0, 5).Pickup("shock")
	far.At(2.5, 0, 5).Sign("A shield stops blows from the front. Run round it, or shock it.")
}

// stoneBridge is a fight along an arch, with the first shielder.
func (g *gorge) stoneBridge() {
	const height = 55
	deck := g.At(362, 0, height).Challenge("stone bridge").RockArch(36, 7, 4, 30)
	g.flyTo(perch{Spot: deck.Right(19), radius: 7}, 2)
	across := deck.Turn(-90)
	across.Ahead(2).Enemy("shielder", "bridge")
	across.At(-2.5, 0, 8).Enemy("chaser", "bridge")
	across.At(2.5, 0, 9).Enemy("leaper", "bridge")
	deck.At(-12, 0, 6.4).Fence(deck.At(24, 0, 6.4))
	deck.At(-20, 0, -6.4).Fence(deck.At(12, 0, -6.4))
	deck.At(-24, 0, -1.5).Turn(100).StoppedMill(1.2, "bridge")
	deck.At(-20.5, 0, 5.5).Windsock()
	deck.Right(21).Turn(-90).Track(40)
	for n := 0.0; n < 8; n++ {
		deck.At(15-4*n, 0, 5.3*float64(int(n)%2*2-1)).Agave()
		deck.At(14-4*n, 0, -5.2*float64(int(n)%2*2-1)).Flowers()
	}
	deck.Right(8).Turn(90).Bunting(12)
	deck.Right(-12).Turn(90).Bunting(12)
	g.last = perch{Spot: deck.Right(-16), radius: 7}
	g.flyTo(g.rising(g.At(380, -16, 59), 7, "bridge"), 1)
}

// organPipes step down toward the river.
func (g *gorge) organPipes() {
	g.flyTo(g.butte(g.At(398, -5, 53).Challenge("organ pipes"), 5), 1).At(-3.5, 0, 1).Kite()
	g.flyTo(g.butte(g.At(412, 14, 47), 5), 1).At(3.5, 0, 1).Windsock()
	g.flyTo(g.butte(g.At(429, -3, 40), 5), 1)
	g.flyTo(g.butte(g.At(452, 0, 32), 8), 1).Lantern()
}

// twinMills face each other across the river. Each carries the hero over to the other, and both raise the air to the lookout.
func (g *gorge) twinMills() {
	hub := g.last
	hub.Challenge("twin mills").At(0, 0, 5).Sign("It takes both mills to lift you out of here.")
	hub.At(0, 0, -4).Pickup("heart")
	for _, twin := range []struct {
		side          float64
		signal, guard string
	}{{-1, "left twin", "leaper"}, {1, "right twin", "chaser"}} {
		g.last = hub
		shelf := g.flyTo(g.ledge(473, 20*twin.side, 30, 8.5), 2)
		shelf.At(3.5*twin.side, 0, 4).Turn(-140*twin.side).StoppedMill(1.1, twin.signal)
		shelf.At(-1.5*twin.side, 0, 4).Switch(twin.signal)
		shelf.At(0, 0, 1).Enemy(twin.guard, "")
		shelf.At(3*twin.side, 0, -1).Enemy("leaper", "")
		g.flyTo(g.rising(g.At(480, 5*twin.side, 39), 7, twin.signal), 0)
	}
	top := g.flyTo(g.rising(g.At(497, 0, 71), 9, "left twin, right twin"), 0)
	top.Up(-26).Trail(top.Up(-6), 3)
}
