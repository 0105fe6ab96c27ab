package levels

import "lanternfall/internal/content/kit"

var windmillsSky, windmillsPalette = kit.WindmillsSky, kit.WindmillsPalette

// windmills is about ground that moves: a ferry, then ferries that cross the
// way, sails to walk on, springs, and all of them at once round the great mill.
func windmills(start kit.Spot) {
	mill := walk(start,
		farm, firstFerry, leapersCroft, shuttles, firstCarousel, springSteps,
		threshingFloors, gearedSails, changingFerries, millYard, greatMill)
	start.SideIslets(kit.Spot.MillHill, kit.Spot.Grove, kit.Spot.MillHill, kit.Spot.Homestead)
	start.FloatAlongRoute(kit.Spot.Balloon, 4, 20, 50)
	start.Skyline(mill, 70)
}

// wheatField sows rows of wheat ahead and to the right.
func wheatField(at kit.Spot, columns, rows int) {
	for n := range columns * rows {
		at.On(3*float64(n%columns), 3*float64(n/columns)).Wheat()
	}
}

// farm brings in the spring and the raft over firm ground.
func farm(at kit.Spot) kit.Spot {
	isle := at.Challenge("farm").Island(12, leg(0, 20, 0, 13), leg(15, 17, 0, 9), leg(0, 24, 0, 9)).Rolling(0.4)
	isle.Flatten(isle.Knot(2), 7).Flatten(isle.Knot(3), 6)
	isle.Knot(0).RoundFloor(2.2).Spawn()
	isle.Along(0.95).On(-7.5, 0).Turn(150).Windmill(1.1)
	isle.Along(0.25).On(-7.5, 0).Turn(100).Cottage()
	wheatField(isle.Along(0.2).Right(4.8), 2, 6)
	isle.Along(0.15).On(2.8, 0).Fence(isle.Along(0.95).On(2.8, 0))
	isle.Along(1.1).Bunting(6)
	isle.Embers(0.3, 1.3, 6)
	isle.Along(1.3).On(-2.4, 0).Sign("Step on the drum and it will throw you high. Steer in the air.")
	isle.Along(1.65).Spring(6)
	isle.Along(1.65).Up(2).Trail(isle.Along(1.7).Up(5.5), 3)
	dock := isle.Knot(2).Ahead(1).Block(kit.Stone, 7, 4.5, 7)
	dock.At(2.4, 0, 1.5).Sign("The wind drives the rafts to and fro. Wait for one, and ride.")
	dock.At(-3, 0, 3).Lamp()
	dock.At(-2.2, -1.6, -3.5).Turn(180).Sconce()
	dock.At(2.2, -0.6, -3.6).Banner()
	wheatField(isle.Along(2.35).Right(-3), 3, 3)
	isle.Along(2.5).Clear(7)
	dock = dock.Ahead(3.5).Ferry(0, 0, 17, 2.5).At(0, -4.5, 3.5).Block(kit.Stone, 7, 4.5, 7)
	dock.At(3, 0, 3).Lamp()
	return dock.Ahead(3.5)
}

// gateway strings flags over the way, between two rocks in the air.
func gateway(at kit.Spot) {
	for _, side := range []float64{-5, 5} {
		at.At(side, 0, -1.5).Islet(1.5)
	}
	at.Bunting(10)
}

// firstFerry is the same ride, over nothing.
func firstFerry(at kit.Spot) kit.Spot {
	rest := at.Challenge("first ferry").Gap(3, 0).Islet(4)
	rest.At(-2.6, 0, 0).Lamp()
	at = rest.Turn(15).Ahead(4)
	gateway(at.At(0, 1.5, 13))
	gateway(at.At(0, 3.5, 24))
	return at.Ferry(0, 4, 34, 4)
}

// leapersCroft shows that a gap is no refuge.
func leapersCroft(at kit.Spot) kit.Spot {
	isle := at.Challenge("leapers").Island(7, leg(20, 16, 0, 8)).Rolling(0.4)
	isle.Knot(0).Lantern()
	isle.Along(0.4).On(2.4, 0).Sign("Leapers follow you over gaps. Meet them as they land.")
	isle.Knot(1).Clear(4).On(-5, 0).Turn(140).Windmill(0.7)
	isle.Embers(0.3, 1.2, 4)
	croft := isle.Exit(-25).Gap(3, 0).Island(10, leg(0, 12, 0, 9)).Rolling(0.3)
	croft.Along(0).Clear(5).On(-2, -2).Enemy("leaper", "croft")
	croft.Along(1).Clear(4).On(2, 0).Enemy("leaper", "croft")
	wheatField(croft.Along(0).Right(4.8), 1, 4)
	croft.Along(0.5).On(-5, 0).Crate(1.2)
	croft.Edge(1, 80).Waterfall(2.4, 26)
	return croft.Exit(-40).Gatehouse("croft")
}

// shuttles slide across the way, each to its own beat.
func shuttles(at kit.Spot) kit.Spot {
	rest := at.Challenge("shuttles").Islet(4).Turn(-25)
	rest.Lantern()
	at = rest.Ahead(4)
	shuttle := func(swing, seconds float64) {
		at = at.Gap(2.2, 0).Ahead(2.2)
		at.Right(-swing).Slide(at.Right(swing), seconds).Raft(4.4)
		at = at.Ahead(2.2)
	}
	shuttle(4, 3)
	at = hop(at, 2.2, 0, 3, 0)
	shuttle(-5, 3)
	shuttle(5, 3)
	fork := at.Gap(2.2, 0).Islet(4)

	// A small, quick raft runs out to a relic behind a lone mill.
	dock := fork.Turn(80).Ahead(8.5)
	dock.Slide(dock.At(0, 2, 13), 2.5).Raft(2.6)
	fork.Turn(80).Ahead(3).Trail(dock.Up(0.5), 3)
	lone := dock.At(0, 2, 18).Islet(6)
	lone.Turn(180).Windmill(0.8)
	lone.Ahead(4.2).Relic()

	at = fork.Turn(-30).Ahead(4)
	shuttle(-6, 2.5)
	shuttle(4, 2)
	return at.Gap(2.2, 0)
}

// carousel lays turning sails across the way, and returns their far side.
func carousel(at kit.Spot, radius, speed float64) kit.Spot {
	wheel := at.Ahead(radius+0.6).Carousel(radius, speed)
	for angle := 0.0; angle < 360; angle += 90 {
		wheel.Turn(angle).Ahead(radius - 2).Ember()
	}
	return at.Ahead(2*radius + 1.2)
}

func firstCarousel(at kit.Spot) kit.Spot {
	isle := at.Challenge("carousel").Island(6, leg(-10, 18, 1, 8), leg(35, 15, 0, 6)).Rolling(0.7)
	isle.Knot(0).Lantern()
	isle.Knot(1).Enemy("chaser", "")
	wheatField(isle.Along(0.7).Right(-4.2), 1, 3)
	isle.Knot(2).On(2.6, 0).Sign("Some mills lie on their backs. Walk their sails.")
	isle.Embers(0.3, 1.8, 6)
	return carousel(isle.Exit(10), 11, 20).Islet(4).Turn(35).Ahead(4)
}

// springSteps bounce from islet to islet, and last from a spring that moves.
func springSteps(at kit.Spot) kit.Spot {
	at = at.Challenge("springs").Gap(3, 0)
	for _, turn := range []float64{0, 35, -30} {
		drum := at.Islet(3).Turn(turn)
		drum.Spring(7)
		drum.At(0, 4, 1).Trail(drum.At(0, 7, 5), 3)
		at = drum.At(0, 4.5, 6)
	}
	top := at.Islet(4).Turn(30)
	top.Right(2.8).Lamp()

	// The highest drum reaches a relic, with a flutter at the top of the throw.
	side := top.Turn(-100).Ahead(8).Islet(2)
	side.Spring(9)
	perch := side.At(0, 9.5, 5).Islet(2)
	perch.Relic()
	side.Up(4).Trail(side.At(0, 9, 1), 3)

	raft := top.Ahead(4).Gap(2.5, 0).Ahead(2.2)
	raft.Right(-4).Slide(raft.Right(4), 3).Raft(4.4).Spring(7)
	raft.At(0, 5, 1).Trail(raft.At(0, 7, 4), 2)
	return raft.At(0, 4, 6)
}

// threshingFloors is a fight over three floors, which the leapers cross as well as the hero.
func threshingFloors(at kit.Spot) kit.Spot {
	isle := at.Challenge("threshing floors").Island(7, leg(15, 17, -1, 7)).Rolling(0.4)
	isle.Knot(0).Lantern()
	isle.Along(0.5).Bunting(6)
	isle.Knot(1).On(-3, 0).Pickup("heart")
	isle.Embers(0.3, 1.1, 4)
	first := isle.Exit(-30).Gap(3, 0).Islet(6)
	second := first.Turn(40).Ahead(6).Gap(3, 1).Islet(6)
	third := second.Turn(-80).Ahead(6).Gap(3, 0).Islet(6)
	first.Ahead(2).Enemy("chaser", "floors")
	first.Right(-4).Haystack()
	first.At(4.2, 0, -1.5).Sunflowers()
	second.Right(-4.6).Lamp()
	second.Enemy("leaper", "floors")
	second.Right(3.6).Turn(-160).Windmill(0.7)
	third.Right(-2).Enemy("leaper", "floors")
	third.Right(2).Enemy("leaper", "floors")
	third.Right(-4.4).Haystack()
	return third.Ahead(6).Gatehouse("floors")
}

// gearedSails turn against each other, faster each time.
func gearedSails(at kit.Spot) kit.Spot {
	rest := at.Challenge("geared sails").Islet(4)
	rest.Lantern()
	at = carousel(rest.Turn(-30).Ahead(4), 9, 26)
	at = carousel(at.Up(-0.6), 9, -26)
	rest = at.Up(-0.6).Islet(3)
	rest.Right(2).Lamp()
	return carousel(rest.Turn(-30).Ahead(3), 11, 34)
}

// changingFerries meet in mid-air, and the hero must change between them.
func changingFerries(at kit.Spot) kit.Spot {
	isle := at.Challenge("changing ferries").Island(6, leg(20, 15, 0, 7)).Rolling(0.4)
	isle.Knot(0).Lantern()
	isle.Along(0.9).Enemy("leaper", "")
	isle.Knot(1).On(3, 2).Sign("The rafts meet half way. Change when they do.")
	isle.Edge(1, -90).Waterfall(2.4, 26)
	at = isle.Exit(25)
	at.Ahead(2.8).Slide(at.Ahead(20), 3.5).Raft(4.4)
	at.At(0, -3, 43).Slide(at.Ahead(25.4), 3.5).Raft(4.4)
	at.Ahead(10).Trail(at.At(0, -1.5, 35), 6)
	gateway(at.At(0, 0, 12))
	gateway(at.At(0, -1.5, 34))
	return at.At(0, -3, 45.8)
}

func millYard(at kit.Spot) kit.Spot {
	isle := at.Challenge("mill yard").Island(7, leg(15, 21, 0, 14))
	isle.Knot(0).Lantern()
	floor := isle.Knot(1).Arena(8)
	for n, kind := range []string{"leaper", "chaser", "chaser", "leaper"} {
		floor.Turn(-90+60*float64(n)).Ahead(4.5).Enemy(kind, "yard")
	}
	wheatField(floor.At(-11, 0, -3), 1, 3)
	wheatField(floor.At(11, 0, -3), 1, 3)
	return isle.Exit(10).Gatehouse("yard")
}

// greatMill is a climb on the rafts that circle it.
func greatMill(at kit.Spot) kit.Spot {
	isle := at.Challenge("great mill").Island(7, leg(0, 14, -1, 7), leg(0, 26, -1, 20)).Landmark()
	isle.Knot(0).Lantern()
	isle.Knot(0).On(3, 2).Sign("The beacon is before the great sails. Ride the rafts round and up.")
	isle.Embers(0.4, 1.2, 4)
	mill := isle.Knot(2).Clear(14)
	for angle := 0.0; angle < 360; angle += 11 {
		if angle < 150 || angle > 210 {
			mill.Turn(angle).Ahead(15.8).Clear(3.2).Wheat()
		}
	}
	mill.Turn(180).GreatMill()

	const orbit = 11.5
	around := func(angle, height, radius float64) kit.Spot { return mill.Turn(angle).At(0, height, radius).Turn(90) }
	circle := func(height, speed float64) {
		wheel := mill.Up(height).Spin(speed)
		for angle := 0.0; angle < 360; angle += 60 {
			wheel.Turn(angle).Ahead(orbit).Raft(4).Ember()
		}
	}
	landing := func(angle, height float64) kit.Spot {
		at := around(angle, height, orbit+5).Platform(kit.Wood, 4.4, 4.4)
		at.Right(-1.9).Lamp()
		return at
	}
	around(180, 0, orbit+5).Spring(7)
	around(184, 3, orbit+5).Trail(around(192, 6, orbit+5), 3)
	landing(200, 5).Spiral(mill, kit.Wood, 1, 4, 23, 1.5).Ember()
	circle(7.2, 20)
	landing(40, 8).Spring(9.5)
	around(42, 13, orbit+5).Trail(around(54, 17, orbit+5), 3)
	landing(62, 15.8)
	circle(16.5, -20)
	landing(285, 17.3).Ember()
	lift := around(265, 17.3, orbit+5)
	lift.Slide(lift.Up(8), 2.5).Raft(4)
	lift.Up(2).Trail(lift.Up(8), 3)

	// Only the upper rafts pass near the last relic.
	around(130, 17.5, orbit+9).Platform(kit.Stone, 2.4, 2.4).Relic()

	// The way swings wide of the sails, and comes back to face them.
	at = landing(245, 25.3)
	at.Heading = mill.Heading + 180
	at = at.Ahead(2.2).Gap(3, 1.2).Pad(kit.Wood, 4, 4).Gap(3, 1.2).Pad(kit.Wood, 4, 4).Gap(3, 1.2).Corner(kit.Wood, 5, -90)
	at.At(2, 0, -4.5).Lamp()
	at = at.Gap(3, 1.2).Pad(kit.Wood, 4, 4).Gap(3, 1.2).Corner(kit.Wood, 5, -90)
	at.Ahead(0.8).Bridge(4.5, 1).Ahead(0.8).Deck(kit.Wood, 4.5).Ahead(0.5).Goal("")
	mill.IsletsAround(48, 4, 24, kit.Spot.MillHill, kit.Spot.Homestead, kit.Spot.MillHill, kit.Spot.Grove, kit.Spot.MillHill)
	return mill
}
