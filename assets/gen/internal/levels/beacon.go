package levels

import (
	"math"

	"lanternfall/internal/content/kit"
)

var beaconSky, beaconPalette = kit.BeaconSky, kit.BeaconPalette

// beacon is one long climb that asks for all that the other levels taught, a
// thing at a time and then together, and ends with the warden.
func beacon(start kit.Spot) {
	spire := walk(start,
		pilgrimsWay, gatekeepers, nightFerries, chimneys, frozenStair,
		burningCourt, skySprings, spireClimb)
	start.SideIslets(kit.Spot.Watchtower, kit.Spot.Grove, kit.Spot.Shrine)
	start.FloatAlongRoute(kit.Spot.SkyLantern, 26, 9, 40)
	start.Skyline(spire, 70)
}

func pilgrimsWay(at kit.Spot) kit.Spot {
	isle := at.Challenge("pilgrims' way").Island(10, leg(0, 18, 1.5, 8)).Rolling(0.5)
	isle.Knot(0).RoundFloor(2.2).Spawn()
	isle.Along(0.3).On(2.4, 0).Sign("The last beacon crowns the spire. Its warden is waiting.")
	isle.Along(0.7).Arch(5, 4.6)
	for _, side := range []float64{-4, 4} {
		isle.Along(0.45).On(side, 0).Column(1.2).Brazier()
	}
	isle.Along(0.2).On(-6, 0).Ruin()
	isle.Edge(1, 90).Waterfall(2.4, 26)
	isle.Embers(0.3, 1, 4)
	at = isle.Exit(-10).Ahead(-0.4).Stairs(4, 9, 3).Causeway(4, 14)
	at.At(-1.4, 0, -12).Column(1.2).Brazier()
	at.Ahead(-5).Hazard("physical", 3.6, 0.7, 1.2)
	at = at.Gap(4, 1).Causeway(4, 7).Gap(4.5, 1).Corner(kit.Stone, 6, 90)
	at.At(-2.2, 0, -5.2).Column(1.2).Brazier()
	at = at.Stairs(4, 9, 3).Corner(kit.Stone, 6, -90)
	return hop(at, 4.5, 1, 3, 25).Gap(5, 0)
}

func gatekeepers(at kit.Spot) kit.Spot {
	isle := at.Challenge("gatekeepers").Island(6, leg(15, 23, 1, 14))
	court := isle.Knot(1).Arena(9)
	isle.Knot(0).Lantern()
	isle.Along(0.35).Pickup("shock")
	court.At(-3, 0, 0).Enemy("chaser", "keepers")
	court.At(3, 0, 0).Enemy("chaser", "keepers")
	court.At(0, 0, 4).Enemy("leaper", "keepers")
	court.At(-3, 0, 6).Enemy("spitter", "keepers")
	court.Turn(-100).On(0, 11.5).Tower(1.9, 8)
	return isle.Exit(30).Gatehouse("keepers")
}

// nightFerries are the windmills' rides, with something in the way.
func nightFerries(at kit.Spot) kit.Spot {
	at = at.Challenge("night ferries").Islet(4).Turn(-20).Ahead(4)
	for _, side := range []float64{-1, 1} { // sparks to sidestep or jump as the raft passes
		at.At(side*1.7, 0.2, 15+side*4).Hazard("shock", 3.2, 0.8, 0.7)
		at.At(side*4.7, 0, 13.5+side*4).Islet(1.5).Crystals(1.5)
	}
	rest := at.Ferry(0, 0, 30, 4.5).Islet(4)
	rest.Right(2.6).Crystal()
	at = rest.Turn(-40).Ahead(4)
	hub := at.Ahead(11.6)
	at = carousel(at, 11, -28)

	// Only the tip of a sail comes near this relic.
	nook := hub.Turn(90).At(0, 0.5, 17.5).Islet(2)
	nook.Relic()
	return at.Islet(3).Turn(-20).Ahead(3).Ferry(0, 8, 18, 3.5)
}

func chimneys(at kit.Spot) kit.Spot {
	isle := at.Challenge("chimneys").Island(7, leg(-20, 15, 0, 9))
	isle.Knot(0).Lantern()
	isle.Along(0.4).On(2.6, 0).Sign("Press into a wall and {jump} to kick off it, from side to side.")
	at = isle.Knot(1).Chimney(kit.Stone, 6.5)
	at.At(-2.3, 0, -1.5).Brazier()
	for _, side := range []float64{-2.3, 2.3} {
		isle.Knot(1).At(side, 5.6, -0.1).Banner()
	}
	floor := at.Gap(4, 0).Ahead(6).Platform(kit.Stone, 8, 12)
	at = floor.Ahead(-1.5).Chimney(kit.Stone, 8)
	at.At(2.3, 0, -1.5).Brazier()

	// A relic hides behind the second chimney, on a ledge with a spring.
	ledge := floor.At(0, 1, 10).Platform(kit.Stone, 5, 4)
	ledge.Right(-1.4).Relic()
	ledge.Right(1.2).Spring(9.5)
	rest := at.Ahead(-1.5).Turn(90).Ahead(3.1).Gap(3.5, 0).Islet(4).Turn(-90)
	rest.Lantern()
	return rest.Ahead(4)
}

// frozenStair is slippery ground under fire.
func frozenStair(at kit.Spot) kit.Spot {
	at = at.Challenge("frozen stair").Gap(3, 0).Pad(kit.Ice, 6, 12)
	at.At(-1.5, 0, -6).Hazard("frost", 2.8, 0.9, 1.4)
	at.At(1.5, 0, -9).Trail(at.At(1.5, 0, -3), 3)
	at = at.Gap(3.5, 1).Corner(kit.Ice, 8, 90)
	at.At(-3.2, 0, -7.2).Crystals(1.5)
	perch := at.At(-10, 1, -1).Islet(2.5)
	perch.Turn(-90).Enemy("spitter", "")
	at = at.Gap(3.5, 1).Pad(kit.Ice, 6, 12)
	at.At(1.5, 0, -6).Hazard("frost", 2.8, 0.9, 1.4)
	at.At(-1.5, 0, -9).Trail(at.At(-1.5, 0, -3), 3)
	at = at.Gap(4, 1).Corner(kit.Ice, 8, -90)
	at.At(3.2, 0, -7.2).Crystals(1.5)
	at.At(10, 1, -1).Islet(2.5).Turn(90).Enemy("spitter", "")
	return hop(at.Gap(4, 1).Pad(kit.Ice, 5, 8), 4, 0.5, 3, -15).Gap(3.5, 0)
}

// burningCourt is a lava moat, and a brute behind it.
func burningCourt(at kit.Spot) kit.Spot {
	isle := at.Challenge("burning court").Island(6, leg(25, 10, 0, 6))
	isle.Knot(0).Lantern()
	isle.Knot(1).On(2, 0).Pickup("heart")
	at = isle.Exit(15).At(0, 0.08, -0.6).Pad(kit.Metal, 9, 3)
	moat := at.At(0, -0.9, 11).Platform(kit.Metal, 9, 22)
	moat.Up(0.3).Lava(8.2, 22)
	for _, side := range []float64{-4.5, 4.5} {
		moat.At(side, 0.45, 0).Slab(kit.Metal, 0.8, 0.6, 21.9)
	}
	for n, side := range []float64{-1.5, 1.5, -1} {
		moat.At(side, 0, -6+6*float64(n)).Block(kit.Stone, 2.8, 1.1, 2.8).Ember()
	}
	at = at.Ahead(22).Pad(kit.Metal, 9, 3)
	isle = at.At(0, -0.08, -0.5).Island(13)
	court := isle.Knot(0).Arena(9)
	court.Ahead(-7).Pickup("frost")
	court.Ahead(3).Enemy("brute", "court")
	court.At(-4, 0, 4).Enemy("chaser", "court").Set("element", "fire")
	court.At(4, 0, 4).Enemy("leaper", "court")
	return isle.Exit(25).Gatehouse("court")
}

func skySprings(at kit.Spot) kit.Spot {
	rest := at.Challenge("sky springs").Islet(5)
	rest.Lantern()
	rest.Right(-3.4).Tree()
	at = rest.Turn(30).Ahead(5).Gap(4, 0)
	for _, turn := range []float64{20, -25} {
		drum := at.Islet(2.5).Turn(turn)
		drum.Spring(7)
		drum.At(0, 4, 1).Trail(drum.At(0, 7, 5), 3)
		at = drum.At(0, 4.5, 6.5)
	}
	at = carousel(at.Islet(3).Turn(-35).Ahead(3), 9, 32)
	return at.Islet(3).Ahead(3).Bridge(15, 1)
}

// spireClimb winds twice round the spire, over nothing, to the warden.
func spireClimb(at kit.Spot) kit.Spot {
	const orbit, floor, summit = 21, kit.CrownRadius, 32
	foot := at.Challenge("spire").Ahead(4).Platform(kit.Stone, 8, 8)
	foot.Lantern()
	axis := foot.Ahead(orbit)
	around := func(angle, height float64) kit.Spot { return axis.Turn(180+angle).At(0, height, orbit).Turn(90) }
	landing := func(angle, height float64) kit.Spot {
		at := around(angle, height).Platform(kit.Stone, 7, 7)
		at.At(-2.7, 0, 2.7).Column(1.2).Brazier()
		return at
	}

	around(4, 0).Spiral(axis, kit.Stone, 2, 4, 20, 1.2).Right(-1.6).Lamp()
	around(44, 2.4).Spiral(axis, kit.Stone, 2, 4, 20, 1.2)
	landing(108, 6).Ahead(1).Enemy("leaper", "")
	around(112, 6).Spiral(axis, kit.Ice, 3, 4.6, 21, 1)
	landing(198, 10).Spring(7)
	around(204, 14).Trail(around(214, 16), 3)
	around(222, 14).Platform(kit.Stone, 5, 5).Right(-2.1).Lamp()
	around(238, 14).Slide(around(292, 17), 3.5).Raft(4.4)
	around(255, 15).Trail(around(280, 16.5), 3)
	landing(311, 17).Lantern()
	around(314, 17).Spiral(axis, kit.Metal, 1, 5, 22, 1.2)
	for _, angle := range []float64{358, 382} { // flames that sweep each step
		step := around(angle-22, 18.2+(angle-358)/20).Spiral(axis, kit.Metal, 1, 5, 22, 1.2)
		step.Spin(70).Ahead(1.3).Hazard("fire", 0.7, 0.8, 2.1)
	}
	landing(406, 21.5).Ahead(2).Enemy("spitter", "")
	last := around(410, 21.5).Spiral(axis, kit.Stone, 4, 3.4, 20, 1.8)

	// A leap inward, under the summit, finds the last relic.
	niche := last.At(10.5, -3.5, 0).Platform(kit.Stone, 4, 6)
	niche.Relic()
	niche.Ahead(2).Lamp()
	last.Right(3).Trail(last.At(7, -1.5, 0), 3)
	last.At(5.5, -5, -4).Platform(kit.Stone, 2.6, 2.6).Spring(7)

	door := axis.Turn(180+513).At(0, summit-2, orbit+1).Turn(180).Platform(kit.Stone, 7, 7)
	door.At(-1, 0, -1).Lantern()
	door.At(2.2, 0, 1).Sign("Strike the warden while it shines gold. Carry a flame to its shroud. If it takes wing, ride the wind and fall on it from above.")
	door.At(2.2, 0, -2).Pickup("heart")
	door.Ahead(3.5).Stairs(4, orbit+1-3.5-floor, 2)
	axis.IsletsAround(52, 0, 26, kit.Spot.Watchtower, kit.Spot.Shrine, kit.Spot.Grove, kit.Spot.Watchtower, kit.Spot.Shrine, kit.Spot.Watchtower)
	for n := 0.0; n < 40; n++ {
		axis.Turn(n*137.5).At(0, n, 29+math.Mod(n*5, 13)).SkyLantern()
	}
	wardensCrown(axis.Turn(513).Up(-20).Spire(summit + 20))
	return axis
}

// wardensCrown is the last fight. The beacon stands outside it, clear of the camera.
func wardensCrown(floor kit.Spot) {
	floor.Challenge("warden").WardensCrown("warden")
	floor.At(0, -0.05, kit.CrownRadius-0.1).Stairs(4, 8, 2).Ahead(-0.05).Deck(kit.Stone, 5).Ahead(0.5).Goal("warden")
}
