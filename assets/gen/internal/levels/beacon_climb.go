package levels

import "lanternfall/internal/content/kit"

// brokenRoad leads to the tower, and shows over a short drop what falls and what refills.
func (l lighthouse) brokenRoad() {
	isle := l.in(180, 142, -5).Challenge("broken road").Island(8, leg(0, 14, 0, 7))
	isle.Knot(0).RoundFloor(2.2).Spawn()
	isle.Along(0.55).On(2.8, 0).Turn(35).Speaker("elder", "Tansy",
		"I have not stood this close in forty years. He is my brother, little moth.",
		"Isel flew into that storm. He lit every lamp for her, and she never came home.",
		"Go up. Tell him that I am not angry, and that his supper is cold.")
	isle.Along(0.6).On(4.2, 0.8).Lamp()
	isle.Along(0.3).On(-6, 0).Ruin()
	isle.Embers(0.4, 1.2, 3)
	at := isle.Exit(0).Ahead(-0.4).Stairs(4.5, 6, 1.5).Causeway(5, 7)
	at.Ahead(-2).Arch(4, 5.5)
	at = at.With(&beaconClay).Gap(2.5, 0).BrittlePad(4.5).Gap(3, 0.5).BrittlePad(4.5).Gap(3, 0.5).With(at.Palette).Causeway(5, 7)
	at.Ahead(1).With(&beaconClay).BrittleStairs(4, 6, 1.5)
	at = at.At(0, 1.5, 7).Wisps(1, 12, -at.Pos.Y-1.5)
	last := at.Causeway(7, at.Pos.Z-51)
	at.Between(last, 0.5).Lantern()

	l.in(165, 75, 3).Camera("opening", l.axis.Up(12), 1)
	l.in(172, 100, 0).Camera("opening", l.axis.Up(58), 4.5).Set("text", "The last beacon stands above the storm.")
}

// porch is the first fight, on a round court before the door.
func (l lighthouse) porch() {
	court := l.in(180, 39, 0).Challenge("porch")
	court.TowerFloor(0, 12)
	court.Up(-0.3).TowerCrag(12)
	for _, bearing := range []float64{30, 60, 90, 120, 150} {
		for _, side := range []float64{-1, 1} {
			court.Turn(side*bearing).Ahead(11.6).Block(kit.Stone, 5.9, 0.7, 0.6)
		}
	}
	for _, bearing := range []float64{-135, -45, 45, 135} {
		court.Turn(bearing).Ahead(11.5).Column(3).Brazier()
	}
	court.Ahead(3).Enemy("shielder", "porch").Set("sight", 11)
	court.At(-4, 0, 4).Enemy("chaser", "porch").Set("sight", 11)
	court.At(4, 0, 4).Enemy("chaser", "porch").Set("sight", 11)
	court.At(0, 0, 8).Enemy("spitter", "porch")
	l.in(180, hallWall-kit.TowerWall/2, 0).Gate("porch", kit.TowerDoorWidth, kit.TowerDoorHeight)
}

// stairHall winds up the inside on stairs that fall. It crosses by the chandelier, and winds back against the clock.
func (l lighthouse) stairHall() {
	const wall, edge = hallWall - kit.TowerWall, 12.4
	ledge := func(bearing, height float64) kit.Spot {
		at := l.ledge(bearing, wall, edge, height)
		l.in(bearing, wall, height+3).Sconce()
		return at
	}
	l.in(185, 10.5, 0).Challenge("stair hall").Lantern()
	l.in(165, 11, 0).Pickup("heart")
	l.in(180, 0, 0).BrokenLens()

	up := orbit{l, 14.3, 90}
	up.at(210, 0).Ahead(-2.6).Stairs(4, 6.6, 2)
	ledge(240, 2).Ember()
	up.stairs(270, 2)
	up.stairs(300, 3.6)
	ledge(330, 5.2)
	up.at(0, 6.6).Ember()
	ledge(30, 5.6)
	up.stairs(60, 5.8)
	up.slab(90, 8.2)
	up.stairs(120, 8.8)
	ledge(150, 11)

	l.axis.Up(12).Chandelier(5)
	l.axis.Up(12).TowerChain(25)
	l.out(150, 8.5, 12.6).Trail(l.out(330, 8.5, 13.6), 2)
	ledge(330, 13).Turn(-90).At(1, 0, -1.5).Switch("hall clock").Set("seconds", 24)

	back := orbit{l, 14.3, -90}
	back.stairs(300, 13.2)
	back.at(256, 15.8).Wisp()
	ledge(210, 16)
	back.stairs(180, 16.2)
	back.stairs(150, 17.9)
	back.at(106, 20.4).Wisp()
	ledge(60, 20.5)
	back.stairs(30, 20.7)
	back.stairs(0, 22.4)
	l.ledge(330, wall, edge, galleryFloor)
	l.out(330, hallWall-kit.TowerWall/2, galleryFloor).Door("hall clock", kit.TowerDoorWidth, kit.TowerDoorHeight)

	// A relic lies on the small wheel high on the chain, a long jump from the door.
	l.axis.Up(galleryFloor + 0.5).Chandelier(2)
	l.out(330, 1, galleryFloor+0.5).Relic()
	l.out(330, 9, galleryFloor+1.2).Trail(l.out(330, 5, galleryFloor+1.8), 2)
}

// buttresses goes once round the outside, by the four piers. One of them has the belfry's key.
func (l lighthouse) buttresses() {
	const radius = 32
	pier := func(bearing, height float64) kit.Spot {
		l.in(bearing, radius-2, 4).TowerStrut(13)
		l.out(bearing, radius+3.7, height).Turn(90).Windsock()
		return l.out(bearing, radius, height).TowerPier(4.4, height+6)
	}
	l.out(342, 22.3, galleryFloor).Challenge("buttresses").SignalLantern("gallery lantern")
	l.out(355, 19.6, galleryFloor).Turn(120).Speaker("traveller", "Pell",
		"I took the short cut. It was mostly stairs.",
		"If you fall, look for the wind. Each lantern that you light up here raises one.").Set("when", "not belfry")
	l.out(9, 22.5, galleryFloor).Spring(7.5)
	l.out(9, 22.5, galleryFloor+3).Trail(l.out(15, 22, galleryFloor+7), 2)
	l.ledge(30, hallWall, 23, 30).Ember()
	pier(55, 31).Ember()

	far := orbit{l, 31, 90}
	far.flyer(74, 30.4)
	far.flyer(90, 31.4)
	far.flyer(106, 32.4)
	rod := pier(125, 34)
	rod.SparkArms(2, 4, 70)
	orbit{l, 26.5, 90}.slab(145, 35)
	near := orbit{l, 22, 90}
	near.stairs(165, 35.3)
	near.stairs(186, 37)
	l.ledge(210, middleWall, 23, 38.6).Ember()
	pier(235, 39).Key("belfry key")
	far.at(258, 40.3).Wisp()
	far.at(279, 41.6).Wisp()
	pier(305, 42.3).Pickup("heart")
	orbit{l, 29, 90}.slab(326, 43.4)
	last := orbit{l, 26, 90}
	last.stairs(345, 44)
	last.stairs(4, 46)
	l.ledge(30, 22, 28.5, belfryFloor).Ahead(-1).SignalLantern("belfry lantern")
	l.out(30, belfryWall-kit.TowerWall/2, belfryFloor).Door("belfry key", kit.TowerDoorWidth, kit.TowerDoorHeight)

	// A relic lies on a rock that the storm has carried off. It is a glide away, and a vent gives the way back.
	rock := rod.Ahead(4.4).Flight(18, -6).Ahead(4).Islet(5)
	rock.At(0, 0, 3).Relic()
	rock.Ahead(-1.5).Vent(3.5, 15)
}

// belfry is an ambush under the bell, and then a run to and fro past it, on spans that hold while a flame lasts.
func (l lighthouse) belfry() {
	const wall, edge, flameSeconds = belfryWall - kit.TowerWall, 9.8, 17
	floor := l.in(30, 0, belfryFloor).Challenge("belfry")
	floor.Up(9).GreatBell()
	floor.Up(15.8).TowerChain(21)
	floor.Ahead(-11).Trail(floor.Ahead(-3), 3)
	floor.Pickup("fire")
	floor.Zone("bell", 13, 6, 13)
	rung := floor.When("bell")
	rung.At(0, 0, 8).Enemy("brute", "belfry").Set("element", "frost")
	rung.At(-7, 0, 5).Enemy("leaper", "belfry")
	rung.At(7, 0, 5).Enemy("leaper", "belfry")
	rung.At(-8, 2.1, -3).Enemy("flyer", "belfry")
	l.out(66, 10, belfryFloor).When("belfry").Flame("torch", flameSeconds)

	// Each crossing climbs 4 m, by so many spans of a length.
	from := l.out(90, (wall+edge)/2, belfryFloor)
	for n, crossing := range []struct{ spans, length float64 }{{3, 4}, {2, 5}, {2, 4.2}, {3, 2.8}, {2, 3.4}, {2, 2.8}} {
		const open, inset = 15.9, 2.2
		bearing, height := float64(210+120*n), float64(belfryFloor+4*(n+1))
		to := l.ledge(bearing, wall, edge, height)
		gap, rise := (open-crossing.spans*crossing.length)/(crossing.spans+1), 4/(crossing.spans+1)
		at := from.Toward(to).Ahead(inset)
		for range int(crossing.spans) {
			at = at.At(0, rise, gap).LightBridge(2.8, crossing.length)
		}
		if from = to; height == stormFloor {
			break
		}
		l.in(bearing, wall, height+3).Sconce()
		if n == 2 {
			to.Ahead(1).Flame("torch", flameSeconds)
		} else {
			to.Ember()
		}
	}
	from.At(2.6, 0, 1).ColdBrazier("bowl", "torch")
	l.out(90, belfryWall-kit.TowerWall/2, stormFloor).Door("bowl", kit.TowerDoorWidth, kit.TowerDoorHeight)
}

// stormFlight leaves the tower for the turrets that the storm has torn from it, and is carried by its gusts.
// The last gust waits for the far turret's lantern, or it could be reached straight from the tower.
func (l lighthouse) stormFlight() {
	l.out(90, 20.5, stormFloor).Challenge("storm flight").SignalLantern("storm lantern")
	l.ledge(90, 22, 28, stormFloor)
	l.out(88, 31, 73).Trail(l.out(84, 37, 73.5), 2)
	l.out(82, 42, 62).Updraft(5.5, 18)
	l.out(78, 46, 79).Trail(l.out(72, 52, 77.5), 2)
	l.out(68, 57, 76).TowerPier(4, 11).Ahead(3.2).Turn(-90).Windsock()

	far := orbit{l, 60, -90}
	far.slab(57, 76)
	far.slab(47, 76.5)
	far.flyer(38, 75.8)
	far.flyer(29, 76.3)
	far.at(17, 72).Updraft(5.5, 12)
	far.at(3, 81).Wisp()
	rest := l.out(348, 58, 79).TowerPier(5, 13)
	rest.SignalLantern("turret lantern")
	rest.Ahead(4.2).Turn(-90).Windsock()
	rest.Right(-3).Pickup("heart")

	last := orbit{l, 56, -90}
	last.slab(333, 78.6)
	last.at(320, 79.4).Wisp()
	l.out(306, 53, 72).Slide(l.out(306, 58, 72), 2.5).Updraft(6, 13).Set("when", "turret lantern")
	last.at(299, 83.5).Trail(last.at(293, 82), 2)
}

// mooring is a fight on the long deck that Isel left from. Its vane raises the wind that goes through the cloud.
func (l lighthouse) mooring() {
	deck := l.out(283, 48, mooringFloor).Challenge("mooring").Platform(kit.Wood, 12, 28)
	for _, side := range []float64{-1, 1} {
		deck.Right(side*5.75).Block(kit.Wood, 0.5, 0.6, 28)
		deck.Ahead(side*13.75).Block(kit.Wood, 11, 0.6, 0.5)
		for _, along := range []float64{-13, -4, 13} {
			deck.At(side*5.75, 0.6, along).Lamp()
		}
	}
	deck.Zone("boarded", 10, 1.5, 26)
	boarded := deck.When("boarded")
	boarded.At(-2.5, 0, -4).Turn(180).Enemy("shielder", "mooring")
	boarded.At(-2.5, 0, 10).Enemy("shielder", "mooring")
	boarded.At(2.5, 0, -6).Turn(180).Enemy("leaper", "mooring")
	boarded.At(0, 0, -11).Turn(180).Enemy("spitter", "mooring")
	deck.At(-3.5, 0, 3).Pickup("shock")

	deck.Ahead(12.6).MooringMast(11)
	deck.At(-12, -1, 5).BalloonFrame() // he meant to go after her
	for _, side := range []float64{-1, 1} {
		deck.At(0, 10.5, 12.6).Garland(deck.At(side*5.75, 2.4, -4), 0xe85860, 0xfff4e8)
		deck.At(side*5.75, 2.4, -13).Garland(deck.At(side*5.75, 2.4, -4), 0xe85860, 0xfff4e8)
		deck.At(side*4.4, 0, 12.5).Coil()
	}
	deck.Ahead(10.4).When("mooring").Switch("vane").Set("element", "shock")
	deck.At(3.6, 0, 9.5).Turn(30).Speaker("traveller", "Pell",
		"This is where Isel cast off. He held the rope.",
		"[when not vane] The old vane turned the wind for her. I think that it wants a spark.",
		"[when vane] Open your wings, and up you go. I know a short cut.").Set("when", "mooring, not above")
	wind := deck.Ahead(-9.5)
	wind.RoundFloor(3.2)
	wind.Updraft(6.5, gardenFloor+6-mooringFloor).Set("when", "vane")
	wind.When("vane").Up(5).Trail(wind.Up(35), 6)

	// A relic lies in the mast's nest, for one who leaves the wind early and turns away from the tower.
	nest := deck.At(0, 7, 12.6).Platform(kit.Wood, 4.4, 4.4)
	nest.Ahead(-1.3).Relic()
	nest.At(0, 3, -12).Trail(nest.At(0, 1.5, -6), 2)
}
