package levels

import "lanternfall/internal/content/kit"

// The ground is cool and dark, so that whatever is hot stands out.
var foundrySky, foundryPalette = kit.FoundrySky, kit.FoundryPalette

// foundry is about floors that hurt: lava that lies still, then flame and
// lightning that keep time, then machines over lava, and last the lake under the
// great furnace. Between them the hero learns to turn fire and shock on brutes.
func foundry(start kit.Spot) {
	furnace := walk(start,
		smithsYard, slagPool, firstBrute, burnerWalk, coilGarden, dynamoCourt,
		slagRiver, hammerRoad, castingFloor, ladleRun, greatAnvil)
	start.SideIslets(kit.Spot.Smeltery, kit.Spot.Wheelhouse, kit.Spot.Smeltery, kit.Spot.Smithy)
	start.FloatAlongRoute(kit.Spot.DrippingSlag, 3, 18, 36)
	start.Skyline(furnace, 70)
}

// onto steps from an island's brink up to something built, which laps the ground.
func onto(brink kit.Spot) kit.Spot { return brink.At(0, 0.08, -0.9) }

// offOf is the reverse of onto: it returns where the next island begins.
func offOf(end kit.Spot) kit.Spot { return end.At(0, -0.08, -0.9) }

// refuge is an islet with a lantern and a heart, before a crossing of lava. It returns the middle.
func refuge(at kit.Spot) kit.Spot {
	middle := at.Islet(5)
	middle.Lantern()
	middle.Right(-3).Pickup("heart")
	middle.At(3.4, 0, -1.6).Coals()
	for _, angle := range []float64{-140, -55, 95, 150} {
		middle.Turn(angle).Ahead(4).DryGrass()
	}
	return middle
}

// slagSteps crosses lava on columns of a radius, each so far to the right of the
// line, higher and ahead of a shore.
func slagSteps(shore kit.Spot, radius float64, places ...[3]float64) {
	last, edge := shore, 0.0
	for _, place := range places {
		step := shore.At(place[0], place[1], place[2]).BasaltStep(radius, place[1]+1.5)
		last.Toward(step).Ahead(edge).Gap(last.Distance(step)-edge-radius, step.Pos.Y-last.Pos.Y)
		last, edge = step, radius
	}
}

// smithsYard brings in lava as two gutters to hop.
func smithsYard(at kit.Spot) kit.Spot {
	isle := at.Challenge("smiths' yard").Island(10, leg(0, 19, 0, 12), leg(-10, 13, 0, 9))
	isle.Knot(0).RoundFloor(2.2).Spawn()
	isle.Along(0.58).On(-6.6, 0).Turn(145).Forge()
	isle.Along(0.62).On(6.8, 0).Turn(-150).Hearth(4)
	isle.Along(0.25).On(-3.4, 0).Turn(30).Anvil()
	isle.Along(0.42).On(-6.2, -1).Ingots()
	isle.Along(0.1).On(7, 0).CharredTree()
	isle.Along(0.66).On(2.4, 0).Sign("Lava burns. If you catch fire, press {dodge} to put it out.")
	isle.Edge(1, 90).FedGutter(2, 16)
	isle.Edge(2, -90).FedGutter(2.8, 13)
	isle.Embers(0.25, 0.75, 4).Embers(1.3, 1.7, 3)
	isle.Knot(1).Up(1).Ember()
	isle.Knot(2).Up(1).Ember()
	return onto(isle.Exit(5)).Catwalk(4, 7)
}

func slagPool(at kit.Spot) kit.Spot {
	shore, end := at.Challenge("slag pool").LavaLake(16, 34)
	slagSteps(shore, 2.2, [3]float64{0, 0, 4.4}, [3]float64{-3, 0.4, 10.6}, [3]float64{1.5, 0.9, 16.4}, [3]float64{3, 0.4, 23.2}, [3]float64{0, 0, 29.4})
	shore.At(5.5, -1, 8).BasaltStack(1.3)
	shore.At(-5.5, -1, 22).BasaltStack(1.8)
	return end.Ahead(-0.02).Stairs(4, 6, 2).Corner(kit.Metal, 5, 0)
}

// firstBrute is one brute, with room to walk round it.
func firstBrute(at kit.Spot) kit.Spot {
	isle := offOf(at).Challenge("first brute").Island(7, leg(25, 22, 0, 14))
	isle.Knot(0).Lantern()
	isle.Along(0.2).On(2.6, 0).Sign("A brute's armour turns plain blows. Let it slam, and strike its back, or charge your staff with fire.")
	isle.Along(0.42).Pickup("fire")
	floor := isle.Knot(1).Arena(8)
	floor.Ahead(2).Enemy("brute", "first")
	floor.Turn(-75).On(0, 11).Turn(180).Hearth(4)
	floor.Turn(95).On(0, 11).Smokestack(1.5, 14)
	floor.Turn(65).On(0, 10.5).Ingots()
	return isle.Exit(10).ForgeGate("first")
}

// burnerWalk is flame that keeps time: one wall, two together, and then one just past a gap.
func burnerWalk(at kit.Spot) kit.Spot {
	at = at.Challenge("burner walk").Ahead(0.8).Up(0.08).Corner(kit.Metal, 6, 0)
	at.At(2.2, 0, -2).Sign("The burners keep time. Cross when the flame sinks.")
	at = at.Catwalk(4, 10.5)
	at.Ahead(-5).Burner(4, 2, true)
	at.Ahead(-5).Ember()
	at = at.Corner(kit.Metal, 6, -90)
	at.At(2.2, 0, -5.2).Coil()
	at = at.Catwalk(4, 17.5)
	at.Ahead(-13).Burner(4, 1.6, true)
	at.Ahead(-5).Burner(4, 1.6, false)
	at.Ahead(-13).Trail(at.Ahead(-5), 3)
	fork := at.Ahead(3).Platform(kit.Metal, 6, 6)

	// Straight on, two burners stand on pads hardly bigger than they are, and then a relic.
	far := fork.Ahead(3)
	for _, lit := range []bool{true, false} {
		far.At(0, 0.5, 2.2).Ember()
		far = far.At(0, -1, 4.5).Catwalk(2.6, 3.5)
		far.Ahead(-1.75).Burner(2.6, 1.5, lit)
	}
	perch := far.At(0, -1, 4.5).Islet(3)
	perch.Ahead(1).Relic()
	perch.At(-1.8, 0, 1).BasaltStack(1)

	at = fork.Turn(90).Ahead(3).Gap(3.5, 1).Catwalk(4, 10.5)
	at.Ahead(-5).Burner(4, 1.4, false)
	at = at.Gap(4, 1).Catwalk(4, 10.5)
	at.Ahead(-5).Burner(4, 1.4, true)
	return at.Gap(3.5, 0)
}

// coilGarden brings in lightning on firm ground, and then on cogs that turn against it.
func coilGarden(at kit.Spot) kit.Spot {
	isle := at.Challenge("coil garden").Island(6, leg(-20, 15, 0, 7), leg(-25, 15, 0, 7))
	isle.Knot(0).Lantern()
	isle.Along(0.3).On(2.4, 0).Sign("Lightning stuns. Jump the arms as they come round.")
	for n, speed := range []float64{50, -65} {
		floor := isle.Knot(n + 1).RoundFloor(5.4)
		floor.SparkArms(2+n, 5.4, speed)
		for angle := -150.0; angle < 0; angle += 60 {
			floor.Turn(angle * float64(1-2*n)).Ahead(3).Ember()
		}
	}
	at = isle.Exit(20)
	for n, turn := range []float64{25, -30, 20} {
		const radius = 5.4
		way := float64(1 - 2*(n%2))
		middle := at.Gap(2, 0.6).Ahead(radius)
		middle.Cogwheel(radius, 22*way, 6).Right(3).Ember()
		if n > 0 {
			middle.SparkArms(n+1, radius-0.6, -40*way)
		}
		at = middle.Turn(turn).Ahead(radius)
	}
	return at.Gap(2.5, 0)
}

// dynamoCourt is a crowd, for shock to arc through.
func dynamoCourt(at kit.Spot) kit.Spot {
	isle := at.Challenge("dynamo court").Island(7, leg(10, 23, 0, 14))
	isle.Knot(0).Lantern()
	isle.Along(0.2).On(2.6, 0).Sign("A staff charged with shock stuns, and arcs from one creature to the next.")
	isle.Along(0.4).Pickup("shock")
	floor := isle.Knot(1).RoundFloor(9)
	for angle := 30.0; angle < 360; angle += 60 {
		floor.Turn(angle).Ahead(8).Coil()
	}
	for _, right := range []float64{-4, -1.5, 1.5, 4} {
		floor.At(right, 0, 1).Enemy("chaser", "dynamo")
	}
	floor.Ahead(5).Enemy("brute", "dynamo")
	floor.Turn(85).At(0, 2.5, 11.5).Clear(4).Cog(4.5, 14)
	floor.Turn(-95).At(0, 2.5, 11.5).Clear(4).Cog(4.5, -14)
	return isle.Exit(-15).ForgeGate("dynamo")
}

// slagRiver takes the still footing away: pistons that dip under the lava, and a raft, all under fire.
func slagRiver(at kit.Spot) kit.Spot {
	rest := refuge(at.Challenge("slag river"))
	rest.At(3, 0, 2).Sign("The pistons dip under the lava. Jump as one rises, and do not linger.")
	shore, end := onto(rest.Turn(20).Ahead(5)).LavaLake(20, 62)
	dip := func(at kit.Spot, high bool) {
		const top, stroke = 1.2, 2.3
		if high {
			at.Up(top).Piston(3.8, -stroke, 2.2, 2.6)
		} else {
			at.Up(top-stroke).Piston(3.8, stroke, 2.2, 2.6)
		}
		at.Up(top).Ember()
	}
	dip(shore.Ahead(4.2), true)
	shore.At(-1, 0.4, 10.6).BasaltStep(2.2, 1.9)
	dip(shore.At(1, 0, 17), false)
	dip(shore.At(-1, 0, 23), false)
	fork := shore.At(0, 0.4, 29.4).BasaltStep(2.2, 1.9)
	shore.At(6.5, 1.6, 33).BasaltStep(1.5, 3.1).Enemy("spitter", "").Set("element", "fire")
	raft := shore.Ahead(35).Slide(shore.Ahead(52), 4)
	raft.Slab(kit.Metal, 4.4, 1, 4.4)
	shore.Ahead(38).Trail(shore.Ahead(50), 4)
	shore.At(0, 0.2, 57.6).BasaltStep(2.2, 1.7).Ember()
	shore.At(-5.5, -1, 13).BasaltStack(1.8)
	shore.At(6, -1, 49).BasaltStack(1.5)

	// Thin columns climb along the bank to a relic.
	for n := 0.0; n < 3; n++ {
		fork.At(-6.5, 1.4+1.8*n, 2+5.5*n).BasaltStep(0.9, 3.3+1.8*n).Ember()
	}
	fork.At(-6, 6.6, 19).BasaltStep(1.2, 8.5).Relic()
	return end.Ahead(-0.02).Stairs(4, 6, 2)
}

// hammerRoad runs under drop hammers, and over the last of them to a relic.
func hammerRoad(at kit.Spot) kit.Spot {
	isle := offOf(at.Pad(kit.Metal, 5, 3)).Challenge("hammer road").Island(7, leg(-30, 16, 0, 9)).Rolling(0.3)
	isle.Knot(0).Lantern()
	isle.Knot(1).On(-5.5, 0).Turn(110).Forge()
	isle.Knot(1).On(4, -1).Anvil()
	isle.Knot(1).Enemy("leaper", "").Set("element", "shock")
	isle.Embers(0.3, 0.8, 3)
	start := onto(isle.Exit(-10))
	start.At(2.8, 0, -2).Ground().Sign("Run under a hammer as it rises. Only its face is hot.")
	at = start.Catwalk(5, 38.5)
	start.Ahead(8).Hammer(5, 1.6, true)
	start.Ahead(18).Hammer(5, 1.2, false)
	start.Ahead(25).Hammer(5, 1.2, true)
	last := start.Ahead(32)
	last.Hammer(5, 1.5, false)
	for _, along := range []float64{4, 8, 13, 21.5, 28.5, 36} {
		start.Ahead(along).Ember()
	}
	last.At(0, 6.5, 2.6).Ember()
	last.At(0, 7.4, 6.5).Platform(kit.Metal, 3.6, 3.6).Relic()
	return at.Gap(3.5, 0)
}

// castingFloor turns the lava on the creatures: it runs in gutters across the floor where they fight.
func castingFloor(at kit.Spot) kit.Spot {
	isle := at.Challenge("casting floor").Island(7, leg(25, 24, 0, 15))
	isle.Knot(0).Lantern()
	isle.Knot(0).On(-3, 1).Pickup("heart")
	isle.Along(0.2).On(2.6, 0).Sign("What burns you burns them. Drive them into the lava.")
	isle.Embers(0.25, 0.6, 3)
	floor := isle.Knot(1).Clear(9)
	for _, angle := range []float64{-120, -60, 60, 120} {
		isle.Edge(1, angle).Gutter(2.4, 9)
	}
	floor = floor.RoundFloor(4)
	floor.Pickup("shock")
	floor.On(0, 7).Enemy("brute", "casting")
	floor.On(-7.5, 0).Enemy("leaper", "casting")
	floor.On(7.5, 0).Enemy("leaper", "casting")
	floor.On(2.5, 10).Enemy("spitter", "casting").Set("element", "fire")
	floor.On(-12, 0).Smokestack(1.5, 14)
	floor.On(12, 0).Smokestack(1.5, 14)
	return isle.Exit(0).ForgeGate("casting")
}

// ladleRun is lava above as well as below.
func ladleRun(at kit.Spot) kit.Spot {
	rest := refuge(at.Challenge("ladle run"))
	shore, end := onto(rest.Turn(-20).Ahead(5)).LavaLake(18, 47)
	at = shore.Catwalk(5, 12)
	at.Ahead(-5).Ladle(3.4, 2, kit.LavaDepth)
	at.Ahead(-9).Trail(at.Ahead(-2), 3)
	at = at.Gap(3.5, 0).Catwalk(5, 16)
	at.Ahead(-11).Ladle(-3.4, 1.6, kit.LavaDepth)
	at.Ahead(-5).Ladle(3.4, 1.6, kit.LavaDepth)
	at.Ahead(-13).Trail(at.Ahead(-3), 4)
	at.Ahead(2.2).Ladle(-3.4, 1.8, kit.LavaDepth)
	at = at.Gap(4.4, 0).Catwalk(5, 11.1)
	at.Ahead(-4).Enemy("chaser", "").Set("element", "fire")
	return end.Ahead(-0.02).Stairs(4, 9, 3).Corner(kit.Metal, 5, 0)
}

// greatAnvil climbs the machines of the lake to the anvil, where two brutes keep the beacon.
func greatAnvil(at kit.Spot) kit.Spot {
	const height = 11
	rest := refuge(offOf(at).Challenge("great anvil"))
	rest.At(3, 0, 2).Sign("The beacon stands on the great anvil. Its two smiths will not give it up.")
	shore, _ := onto(rest.Turn(10).Ahead(5)).LavaLake(48, 96)
	furnace := shore.Ahead(102).Turn(180)
	furnace.GreatFurnace()

	slagSteps(shore, 2.2, [3]float64{0, 0, 4.8}, [3]float64{4.5, 0.6, 10.5})
	first := shore.At(9, 1.2, 18.5)
	first.Cogwheel(5.4, 28, 2).Right(3).Ember()
	first.SparkArms(2, 4.8, -45)
	shore.At(0, 1.2, 22).Piston(4, 4, 2, 6).Ember()
	ledge := shore.At(-6.5, 5, 22).BasaltStep(2.2, 6.5).Turn(-28)
	span := ledge.At(0, 0.08, 2).Catwalk(4, 10.5)
	span.Ahead(-5).Burner(4, 1.4, true)
	second := span.Gap(2, 0.8).Ahead(5.4)
	second.Cogwheel(5.4, -28, 6).Right(3).Ember()
	second.SparkArms(3, 4.8, 35)
	shore.At(-16, 6, 49).Piston(4, 4.6, 2, 11.5).Ember()
	landing := shore.At(-9, height-0.2, 50).BasaltStep(3.4, height+1.3)
	landing.Lantern()
	for _, place := range [][2]float64{{-9, 10}, {17, 34}, {4, 38}, {-17, 64}, {18, 52}} {
		shore.At(place[0], -1, place[1]).BasaltStack(2.4)
	}

	face := shore.At(0, -1, 65).GreatAnvil(22, height+1, 18)
	landing.Ahead(3.4).Gap(2.6, 0.2)
	face.At(-8, 0, -3).Pickup("fire")
	face.At(8, 0, -3).Pickup("shock")
	face.At(-4, 0, 1).Enemy("brute", "anvil")
	face.At(4, 0, 1).Enemy("brute", "anvil").Set("element", "shock")
	for _, corner := range [][2]float64{{0, -8}, {10, -8}, {-10, 8}, {10, 8}} {
		face.At(corner[0], 0, corner[1]).Column(1.2).Brazier()
	}
	face.Ahead(5).Goal("anvil")
	return furnace
}
