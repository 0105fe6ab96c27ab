package levels

import "lanternfall/internal/content/kit"

var meadowSky, meadowPalette = kit.MeadowSky, kit.MeadowPalette

// meadow teaches the game. Its idea is the jump: onto ledges, then over gaps,
// then twice in the air, then among thorns, and at last up the great tree.
func meadow(start kit.Spot) {
	tree := walk(start,
		village, terraces, firstGaps, firstFight, downs, highLedges,
		ruinedCourt, aqueduct, brambleOrchard, steppingStones, glade, greatTree)
	start.SideIslets(kit.Spot.Grove, kit.Spot.Homestead, kit.Spot.Grove, kit.Spot.Watchtower)
	start.FloatAlongRoute(kit.Spot.Balloon, 1, 30, 55)
	start.Skyline(tree, 70)
}

func village(at kit.Spot) kit.Spot {
	isle := at.Island(12, leg(0, 19, 0, 11), leg(-20, 17, 1, 7)).Rolling(0.6)
	isle.Along(0).RoundFloor(2.2).Spawn()
	isle.Along(0.22).On(2.4, 0).Sign("Move with {move}. Look around with {look}.")
	isle.Along(0.35).On(-7, 0).Turn(120).Cottage()
	isle.Along(0.9).On(7, 0).Turn(-130).Cottage()
	isle.Along(0).On(7.5, -3).Turn(-60).Cottage()
	isle.Along(0.65).Bunting(6)
	isle.Along(1).On(-3, -1).Fence(isle.Along(1.6).On(-3, 0))
	isle.Along(0.75).On(3.4, 0).Crate(1)
	isle.Along(1.35).On(2.4, 0).Sign("The lanterns have gone out. Follow the embers to the great tree.")
	isle.Edge(1, -100).Waterfall(2.4, 26)
	isle.Embers(0.4, 1.9, 8)
	return isle.Exit(-15).Bridge(15, 1)
}

// terraces are ledges to jump onto, with nowhere to fall.
func terraces(at kit.Spot) kit.Spot {
	isle := at.Challenge("terraces").Island(7, leg(0, 12, 0, 9))
	isle.Along(0).On(2.4, -1).Sign("Press {jump} to jump. Hold it to jump higher.")
	isle.Along(0.55).Clear(5).Ahead(5).Clear(6).Ahead(5).Clear(5)
	step := isle.Along(0.2).Up(1).Islet(4.5)
	step.Ahead(-2).Ember()
	step = step.At(1, 1.1, 0.5).Islet(5)
	step.Ahead(-2.5).Ember()
	step.At(3.4, 0, -1).Tree()
	step = step.At(-1.5, 1.1, 0).Islet(4.5)
	step.Ember()
	step.Right(-3).Bush()
	step.At(2.6, 0, 1).Sign("Run, and jump from the edge to clear a gap. A fall costs a heart.")
	return step.Ahead(4.4).Bridge(6, 0).Islet(4).Turn(20).Ahead(4)
}

func firstGaps(at kit.Spot) kit.Spot {
	at = hop(at.Challenge("first gaps"), 2, 0, 4, 0)
	at = hop(at, 2.5, -0.5, 3, 25)
	at = hop(at, 2.5, 0.5, 4, 0)
	return at.Gap(3, -0.5)
}

func firstFight(at kit.Spot) kit.Spot {
	isle := at.Challenge("first fight").Island(7, leg(15, 16, 0.5, 6), leg(20, 19, 0, 11)).Rolling(0.4)
	isle.Knot(0).Lantern()
	isle.Knot(0).On(3, 1).Sign("Walk up to a lantern to light it. The gloom cannot enter its light, and you will wake here if your hearts run out.")
	isle.Along(1).Arch(5, 4.2)
	isle.Along(0.8).On(2.2, 0).Sign("A creature of the gloom holds the gate shut. Strike with {attack}, and press again for a combo.")
	isle.Knot(2).Clear(6).On(0, 2).Enemy("chaser", "first")
	isle.Knot(2).On(-8, -1).Ruin()
	isle.Embers(0.3, 1.4, 5)
	return isle.Exit(10).Gatehouse("first")
}

// downs are open hills, with room to run past their creatures or fight them.
func downs(at kit.Spot) kit.Spot {
	isle := at.Challenge("downs").Island(8, leg(15, 24, 3, 12), leg(-55, 25, -2, 12), leg(-40, 24, 2, 8)).Rolling(1.5)
	isle.Hill(isle.Knot(1).Right(-7), 8, 2.2).Hill(isle.Knot(2).Right(-6), 7, 1.6)
	isle.Knot(3).Lantern()
	isle.Knot(1).On(-7, 0).Turn(150).Windmill(0.9)
	isle.Along(1.85).On(2.6, 0).Sign("Three relics are hidden in every level. Stray embers lead to them.")
	isle.Along(0.2).On(2.4, 0).Sign("They crouch before they lunge. Press {dodge} to slip past unhurt.")
	isle.Along(1.3).Enemy("chaser", "")
	isle.Along(2.1).Enemy("chaser", "")
	isle.Along(0.5).On(-3, 0).Fence(isle.Along(0.9).On(-3, 0))
	isle.Embers(0.3, 1.1, 5).Embers(1.5, 2.7, 7)

	// A relic lies on a shelf under the waterfall, and a spring leads back.
	brink := isle.Edge(2, 105)
	brink.Waterfall(3, 28)
	brink.On(-4.5, -1.6).Ember()
	shelf := brink.At(-1.5, -5, 0.6).Islet(4)
	brink.At(-3.5, -1, 2).Trail(shelf.At(-1, 0.5, 0), 3)
	shelf.At(1.5, 0, -2.6).Relic()
	shelf.At(-2, 0, 0.5).Spring(7.5)
	isle.Knot(3).On(3, 2).Sign("Press {jump} again in the air to flutter higher and farther.")
	return isle.Exit(-20)
}

// highLedges cannot be climbed without the air jump.
func highLedges(at kit.Spot) kit.Spot {
	at = at.Challenge("high ledges").Bridge(6, 0)
	foot := at.Islet(6)
	top := foot.At(0, 2.4, 1).Islet(4)
	foot.Ahead(-2).Trail(foot.At(0, 2.8, 0.5), 3)
	top.Right(-2).Bush()
	at = hop(top.Ahead(4), 2, 2.2, 3, -20)
	at = hop(at, 4.5, 0, 4, -10)
	at = hop(at, 3, 2, 3, 25)
	return at.Gap(5, -1)
}

func ruinedCourt(at kit.Spot) kit.Spot {
	isle := at.Challenge("ruined court").Island(6, leg(20, 22, 0, 15))
	court := isle.Knot(1).Arena(9)
	isle.Knot(0).Lantern()
	isle.Along(0.2).On(2.4, 0).Sign("Press {lock} to lock on. Surrounded? Press {attack} and {dodge} together to spin.")
	isle.Along(0.42).Arch(5, 4.2)
	court.At(-3, 0, 2).Enemy("chaser", "court")
	court.At(3, 0, 2).Enemy("chaser", "court")
	court.At(0, 0, 6).Enemy("chaser", "court")
	isle.Embers(0.15, 0.5, 3)

	// Ever taller columns lead round the back of the court to a relic.
	for n, height := range []float64{2, 4, 6, 8} {
		top := court.Turn(-125+20*float64(n)).On(0, 12).Column(height)
		if height < 8 {
			top.Ember()
		} else {
			top.Relic()
		}
	}
	court.Turn(100).On(0, 11.5).Tower(1.9, 8)
	return isle.Exit(30).Gatehouse("court")
}

// aqueduct is narrow and broken, and brings in thorns.
func aqueduct(at kit.Spot) kit.Spot {
	rest := at.Challenge("aqueduct").Islet(5)
	rest.Lantern()
	rest.At(-3.2, 0, 1).Tree()
	at = rest.Turn(45).At(0, 0.08, 4.4).Causeway(4, 14)
	at.At(1.4, 0, -11).Sign("Thorns hurt. Jump them.")
	at.Ahead(-6).Hazard("physical", 3.6, 0.7, 1.2)
	at.At(0, 1, -6).Ember()
	at = at.Gap(3.5, 0).Aqueduct(6, 14)
	at.Ahead(-7).Arch(4.6, 4.6)
	at = at.Gap(4, 1).Aqueduct(4, 7).Corner(kit.Stone, 6, -90)
	at.At(2.2, 0, -5.2).Column(1.2).Brazier()
	at.At(2.2, 0, -0.8).Column(4.5).Bush()
	at = at.Causeway(4, 21)
	for _, along := range []float64{-19, -2} {
		at.At(-2.6, -0.3, along).Islet(1.5).At(-0.4, 0, 0).Tree()
	}
	at.At(-0.9, 0, -16).Hazard("physical", 2, 0.7, 2)
	at.At(0.9, 0, -11).Hazard("physical", 2, 0.7, 2)
	at.Ahead(-6).Hazard("physical", 3.6, 0.7, 1.2)
	at.At(1, 0, -16).Trail(at.At(-1, 0, -11), 3)
	at = at.Gap(4, -1).Corner(kit.Stone, 6, 90)
	at.At(-2.2, 0, -5.2).Column(1.2).Brazier()
	at = at.Causeway(6, 14)
	at.Ahead(-2).Arch(4.6, 4.6)
	at.Ahead(-7).Enemy("chaser", "")
	return at.Gap(4.5, -1)
}

// brambleOrchard twists the fight: the creatures come between the thorns.
func brambleOrchard(at kit.Spot) kit.Spot {
	isle := at.Challenge("bramble orchard").Island(7, leg(20, 22, -3, 10), leg(-50, 24, -3, 11), leg(-45, 22, 0, 8)).Rolling(0.7)
	isle.Knot(0).Lantern()
	isle.Knot(3).On(-2.5, 0).Pickup("heart")
	for n, along := range []float64{0.55, 0.9, 1.35, 1.7, 2.35} {
		side := float64(1 - 2*(n%2))
		isle.Along(along).On(side*1.2, 0).Up(-0.1).Hazard("physical", 4.2, 0.9, 1.4)
		isle.Along(along).On(-side*2.2, 0).Ember()
	}
	isle.Along(1.15).Enemy("chaser", "orchard")
	isle.Along(2).Enemy("chaser", "orchard")
	isle.Knot(2).On(7, -1).Turn(-90).Cottage()
	isle.Edge(1, 70).Waterfall(2.4, 26)
	return isle.Exit(-15).Gatehouse("orchard")
}

func steppingStones(at kit.Spot) kit.Spot {
	rest := at.Challenge("stepping stones").Islet(4)
	rest.Lantern()
	at = hop(rest.Turn(25).Ahead(4), 3.5, 1, 2.5, 25)
	fork := at.Gap(4, 1).Islet(3)
	fork.Turn(110).Ahead(2.2).Lamp()

	// Long jumps between small stones guard the last relic.
	far := fork.Turn(-75).Ahead(3)
	for _, turn := range []float64{0, 25} {
		far.At(0, 1.5, 3.5).Ember()
		far = far.Ahead(7).Islet(1.5).Turn(turn).Ahead(1.5)
	}
	far = far.Ahead(7.5).Islet(2.5)
	far.Relic()
	far.Ahead(1.4).Column(2.4)

	at = hop(fork.Turn(20).Ahead(3), 4.5, 1, 2.5, 25)
	at = hop(at, 4, 1.5, 2.5, -20)
	at = hop(at, 5, 0, 3, 0)
	return at.Bridge(18, 1)
}

func glade(at kit.Spot) kit.Spot {
	isle := at.Challenge("glade").Island(7, leg(-20, 21, 0, 14))
	isle.Knot(0).Lantern()
	floor := isle.Knot(1).Arena(8)
	for _, angle := range []float64{-100, -35, 35, 100} {
		floor.Turn(angle).Ahead(4.5).Enemy("chaser", "glade")
	}
	floor.Turn(110).On(0, 11).Ruin()
	return isle.Exit(-15).Gatehouse("glade")
}

// greatTree is a climb round the trunk to the beacon.
func greatTree(at kit.Spot) kit.Spot {
	isle := at.Challenge("great tree").Island(7, leg(0, 14, -1, 7), leg(0, 22, -2, 17)).Landmark()
	isle.Knot(0).Lantern()
	isle.Knot(0).On(3, 2).Sign("The beacon is high in the tree. Climb, and light it.")
	isle.Along(0.7).Bunting(7)
	tree := isle.Knot(2)
	for angle := 0.0; angle < 360; angle += 30 {
		tree.Turn(angle).On(0, 7).Flowers()
		tree.Turn(angle+10).On(0, 12.5).Clear(4).Grass()
	}
	tree.GreatTree()

	tree.IsletsAround(42, 2, 20, kit.Spot.Homestead, kit.Spot.Grove, kit.Spot.Watchtower, kit.Spot.Grove, kit.Spot.MillHill)

	const orbit = 9.5
	step := tree.Turn(200).Ahead(orbit).Turn(90).Crate(1.2)
	isle.Along(1.1).Trail(step.Up(-1.2).Ahead(-2), 4)
	for n := range 14 {
		size, degrees, rise := 3.6, 36.0, 1.2
		if n >= 10 { // the last need the air jump
			size, degrees, rise = 3.2, 40, 2
		}
		step = step.Spiral(tree, kit.Wood, 1, size, degrees, rise)
		if n > 1 && n < 13 {
			step.Turn(-90).Ahead(-orbit).Bough(orbit)
		}
	}
	deck := step.Turn(-90).Ahead(1.6+0.9).Bridge(9, 1).Ahead(0.8).Deck(kit.Wood, 6)
	deck.Ahead(1).Goal("")
	for n, angle := range []float64{-115, -60, 0, 55, 110} {
		deck.Turn(angle).At(0, []float64{-0.5, 1, -1.5, 1.5, 0}[n], 9).Blossoms()
	}
	return tree
}
