package levels

import "lanternfall/internal/content/kit"

// bellowsWorks is air: bellows to climb, one timed blast, a fight along a
// gallery, and two blasts in one flight. The way back is along the blast main.
func bellowsWorks(w kit.Spot) {
	w.At(0, foundryHub, kit.FurnaceApron).Challenge("bellows").Gangway(w.At(0, foundryHub, foundryMouth), 6)
	w.At(4.5, foundryHub, 23).Sign("The Bellows")
	w.At(-6, foundryHub, 48).Staging(kit.Wood, 26, 14)
	w.At(0, foundryHub, 46).Lantern()
	w.At(0, foundryHub, 29).Trail(w.At(0, foundryHub, 39), 2)
	dynamoSwitch(w.At(-10, foundryHub, 53), w.At(-5.5, foundryHub, 50), "pump")
	steps := []kit.Spot{w.At(-15, 6, 60.5), w.At(-15, 12, 69.5), w.At(-15, 12, 78.5)}
	for n, step := range steps {
		step.BellowsStep("pump", 6.5, []float64{3, -3, 3}[n], 1.3)
		w.At(-15, 9.5+3*float64(n), 60.5+9*float64(n)).Ember()
	}
	w.At(-21.6, 11, 66).Wisps(2, 18, 4) // beside the steps, for those who will not start them
	w.At(7, 1, 72).Turn(180).GreatBellows("pump", 26)
	w.At(7, 1, 58).Pipework(1, w.At(7, 1, 54.5))
	w.At(16, 11, 50).BoilerTower(4)
	w.At(16, 9, 50).Pipework(0.9, w.At(20, 9, 58), w.At(20, 17, 66), w.At(20, 17, 83))
	w.At(-15.5, foundryHub, 43.5).Crate(1.6)
	w.At(-13.4, foundryHub, 43).Turn(20).Crate(1.1)
	w.At(-10, foundryHub, 46).FloorGrate(4, 3)

	w.At(-16, 15, 88.5).Challenge("first blast").Staging(kit.Wood, 16, 11)
	w.At(-14, 15, 92).Sign("The blast does not last. Open your wings in it.")
	dynamoSwitch(w.At(-10.5, 15, 91), w.At(-14, 15, 87), "draught").Set("seconds", 10)
	w.At(0, 11, 86.5).BlastNozzle("draught", 13.5)
	w.At(0, 16, 86.5).Trail(w.At(0, 23, 86.5), 3)
	w.At(-9, 6, 108).Turn(155).GreatBellows("pump", 24)
	for n, along := range []float64{90, 104, 118} { // on the gallery's pier
		w.At(9.3, 12.5, along).Turn(90).FireDoor(5)
		w.At(9.2, 10+4*float64(n%2), along+7-14*float64(n/2)).Turn(90).SteamGauge(1.4)
	}
	w.At(9, 18.6, 83).Pipework(0.7, w.At(8.6, 18.6, 123), w.At(8.6, -12, 123))

	w.At(16.5, 21, 104).Challenge("gallery").Staging(kit.Wood, 15, 44)
	w.At(14, 21, 88).Lantern()
	w.At(19, 21, 86).Pickup("heart")
	w.At(16, 21, 94).Pickup("fire")
	w.At(9.2, 21, 94).Handrail(w.At(9.2, 21, 117))
	w.At(9.2, 21, 125.8).Handrail(w.At(23.4, 21, 125.8))
	w.At(9.2, 21, 82.2).Handrail(w.At(23.4, 21, 82.2))
	w.At(14, 21, 109).Enemy("shielder", "gallery")
	w.At(19, 21, 109).Enemy("shielder", "gallery")
	w.At(16.5, 21, 113).Enemy("chaser", "gallery")
	w.At(16.5, 23.6, 111).Enemy("flyer", "gallery")
	for _, along := range []float64{95, 107, 119} {
		w.At(23.3, 21.3, along).Turn(90).FireDoor(3.6)
		w.At(16.5, 21, along+3).FloorGrate(3, 2.4)
	}
	w.At(22.5, 27, 84).LanternLine(w.At(22.5, 27, 126), 6)

	dynamoSwitch(w.At(13.5, 21, 124.3).Challenge("two blasts"), w.At(17, 21, 120.5), "gale").Set("seconds", 15).Set("when", "gallery")
	w.At(1, 18, 124).BlastNozzle("gale", 10)
	w.At(-11, 18, 131).BlastNozzle("gale", 19)
	w.At(1, 23, 124).Trail(w.At(1, 27, 124), 2)
	w.At(-11, 26, 131).Trail(w.At(-11, 35, 131), 3)
	w.At(10, 10, 134).Turn(-95).GreatBellows("pump", 20)
	w.At(2, 24, 141.2).DrivenGear("pump", 7, -15)

	w.At(-6, 33, 151).Staging(kit.Wood, 36, 20)
	w.At(0, 33, 153).GreatLantern("bellows")
	w.At(-9, 33, 144).Trail(w.At(-4, 33, 149), 2)
	w.At(18, 38, 152).BoilerTower(4.5)
	w.At(0, 39, foundryEnd-1.6).DrivenGear("bellows", 7, 20)
	for _, x := range []float64{-12, -18} {
		w.At(x, 33.3, foundryEnd-0.8).FireDoor(4)
		w.At(x, 33, 154).FloorGrate(3, 5)
	}
	w.At(11.8, 33, 141.2).Handrail(w.At(11.8, 33, 160))
	w.At(8, 33, 157).Crate(2)
	w.At(5.5, 33, 147).FloorGrate(5, 3)
	w.At(-7, 33, 157).FloorGrate(3, 3)
	w.At(-23, 39, 143).LanternLine(w.At(12, 39, 159), 6)
	blastMainHome(w)
}

// blastMainHome runs back down the great pipe, high over the way out. Wisps lead on from its end to a relic.
func blastMainHome(w kit.Spot) {
	at := w.At(-20.5, 33, 141).Turn(180).Challenge("blast main")
	for n := range 4 {
		if n > 0 {
			at = at.Gap(5, -2)
		}
		if n%2 == 1 {
			at.Ahead(12).Burner(3.6, 1.2, n == 1)
		}
		at.Ahead(6).Ember()
		at = at.BlastMain(20, 3.5)
	}
	w.At(-16, 15, 35).Staging(kit.Metal, 8, 8).Ember()
	perch := w.At(-35, 28, 2)
	at.Toward(w.At(-22, 27, 30)).Wisps(1, 24, 0)
	w.At(-26, 28, 22).Wisp()
	w.At(-31, 28, 12).Wisp()
	perch.Slab(kit.Metal, 5, 0.8, 5)
	perch.Relic()
	for _, side := range []float64{-2.3, 2.3} {
		perch.Right(side).HoistChain(48)
	}
}

// gearLoft climbs by lifts and a train of cogs to a fight on the great wheel, where two switches open the lantern's room.
func gearLoft(w kit.Spot) {
	w.At(0, foundryHub, kit.FurnaceApron).Challenge("gear loft").Gangway(w.At(0, foundryHub, foundryMouth), 6)
	w.At(4.5, foundryHub, 23).Sign("The Gear Loft")
	w.At(0, foundryHub, 29).Trail(w.At(0, foundryHub, 39), 2)
	w.At(0, foundryHub, 46).Staging(kit.Metal, 20, 10)
	dynamoSwitch(w.At(4, foundryHub, 49), w.At(0, foundryHub, 45), "hoist")
	w.At(7.5, foundryHub, 49).Coil()
	w.At(-6, foundryHub, 46).FloorGrate(4, 3)
	w.At(0, foundryHub, 53.5).MovesWhen("hoist").Piston(4.6, 9, 2, 27)
	kickShaft(w.At(-6.5, foundryHub, 53.5), 9)
	w.At(6.2, 10, 55.6).DrivenGear("hoist", 3.6, 45)
	w.At(0, 15, 61).Staging(kit.Metal, 20, 10)
	w.At(0, 15, 61).Lantern()
	w.At(6, 15, 61).FloorGrate(3, 4)
	w.At(-3, 15, 65.8).Handrail(w.At(9.8, 15, 65.8))
	w.At(0, 7, 56.3).FireDoor(4)

	cogs := []kit.Spot{w.At(-12, 16, 72), w.At(-16, 17.2, 83.5), w.At(-5.5, 18.4, 89.5), w.At(5.5, 20.6, 85), w.At(14.5, 19.6, 93.5)}
	cogs[0].Challenge("cog train")
	gapsBetween(10.8, cogs...)
	for n, cog := range cogs {
		way := float64(1 - 2*(n%2))
		cog.HallCog(5.4, 14*way)
		if n%3 == 1 {
			cog.SparkArms(2, 4.8, -60*way)
		} else {
			cog.Ember()
		}
	}
	loftRelic(w)

	w.At(16, 21, 106).Staging(kit.Metal, 16, 10)
	w.At(14, 21, 105).Lantern()
	w.At(10, 21, 108).Pickup("heart")
	w.At(16, 21, 109).FloorGrate(3, 2)
	dynamoSwitch(w.At(21, 21, 109), w.At(19, 21, 104.5), "winch").Set("seconds", 12)
	w.At(17, 21, 113.5).MovesWhen("winch").Piston(4.6, 7, 1.8, 40)
	w.At(21.5, 24.5, 113).Wisp()
	w.At(16, 28, 120).Staging(kit.Metal, 9, 8).Ember()

	wheel := w.At(0, 28, 131).Challenge("great wheel")
	wheel.GreatWheel(13)
	wheel.Zone("wheel", 17, 3, 17)
	wheel.Pickup("shock")
	guards := wheel.When("wheel")
	guards.At(-5, 0, 6).Enemy("brute", "wheelwrights").Set("element", "shock")
	guards.At(-7, 0, -3).Turn(-90).Enemy("shielder", "wheelwrights")
	guards.At(6, 0, 7).Enemy("shielder", "wheelwrights")
	guards.At(0, 0, 9).Enemy("leaper", "wheelwrights")
	for n, signal := range []string{"left pawl", "right pawl"} {
		side := float64(2*n - 1)
		perch := w.At(side*18.5, 29.5, 143).Staging(kit.Metal, 9.5, 9.5)
		perch.SparkArms(2, 3.4, side*70)
		perch.At(side*3.2, 0, 3.6).Switch(signal).Set("element", "shock")
		w.At(side*12.5, 29.5, 138.5).Ember()
	}
	w.At(0, 28, 144.3).Gap(2.2, 0)
	w.At(0, 28, 153.75).Staging(kit.Metal, 14, 14.5)
	w.At(0, 28, 156).GreatLantern("gears")
	w.At(0, 28, 156).Strongroom("left pawl, right pawl")
	w.At(0, 27, 118).Turn(180).When("gears").Wisps(4, 70, -8) // the short way home
	for _, x := range []float64{-4, 4} {                      // the noise wakes them
		w.At(x, foundryHub, 43).Turn(180).When("gears").Enemy("chaser", "").Set("element", "shock")
	}
	loftGears(w)
}

// loftRelic lies along the wall beyond plates that give way, and a flyer's back.
func loftRelic(w kit.Spot) {
	for _, plate := range []kit.Spot{w.At(-19, 17.5, 95), w.At(-19.5, 18, 103.5), w.At(-19.5, 18.5, 120)} {
		plate.Brittle(3, 3)
		plate.Ember()
	}
	w.At(-19.5, 17.5, 112).Enemy("flyer", "").Set("sight", 0)
	w.At(-19.5, 19, 128).Staging(kit.Metal, 5, 5).Relic()
}

// loftGears covers the loft's walls with meshing gears.
func loftGears(w kit.Spot) {
	for _, side := range []float64{-1, 1} {
		along := 54.0
		for n, radius := range []float64{9, 6, 11, 7, 10, 6.5, 9} {
			way := float64(1 - 2*(n%2))
			w.At(side*23.1, 13+along/7+2.5*way, along).Turn(side*90).WallGear(radius, way*110/radius)
			along += 15.2
		}
		w.At(side*14.5, 33, foundryEnd-1.6).DrivenGear("gears", 8, side*20)
		w.At(side*17, 12, 50).BoilerTower(3.4)
	}
}

// castingWorks is timed runs over lava, on moulds that shock raises, and an ambush. The way back is on springs.
func castingWorks(w kit.Spot) {
	w.At(0, foundryHub, kit.FurnaceApron).Challenge("casting floor").Gangway(w.At(0, 0, foundryMouth), 6)
	w.At(4.5, foundryHub, 23).Sign("The Casting Floor")
	w.At(0, 4.6, 29).Trail(w.At(0, 0.8, 39), 2)
	w.Ahead(47).Staging(kit.Stone, 48, 12)
	w.Ahead(89).MeltTrough(48, 72)
	w.At(-3, 0, 46).Lantern()
	w.At(5, 0, 44).TramRails(w.At(23, 0, 44))
	w.At(11, 0, 44).Turn(90).CoalTub()
	w.At(13.6, 0, 44).Turn(90).CoalTub()
	w.At(-21, 0, 43.5).Ingots()
	for _, side := range []float64{-1, 1} {
		w.At(side*23.3, 0.3, 47).Turn(side * 90).FireDoor(4.5)
		w.At(side*8, 0, 49).FloorGrate(4, 3)
		w.At(side*3, 0, 41.2).Handrail(w.At(side*23.4, 0, 41.2))
	}
	moulds := func(signal string, row ...kit.Spot) {
		gapsBetween(4.5, row...)
		for _, mould := range row {
			mould.When(signal).CastingMould(4.5)
		}
	}
	w.At(-12, 0, 51).Sign("The moulds stay up only while the switch ticks. Run!")
	dynamoSwitch(w.At(-19.5, 0, 51), w.At(-13, 0, 47), "first pour").Set("seconds", 9)
	moulds("first pour", w.At(-16, 0, 58), w.At(-16, 0, 65.5), w.At(-16, 0, 73))
	w.At(-17, 0, 83).Slab(kit.Stone, 14, 2, 10)

	walk := w.At(-10, 0, 83).Turn(90).Challenge("ladles")
	walk.Ahead(11).Slab(kit.Metal, 5, 1.6, 22)
	walk.Ahead(6).Ladle(3.4, 1.7, kit.LavaDepth)
	walk.Ahead(15).Ladle(-3.4, 1.4, kit.LavaDepth)
	walk.Ahead(2).Trail(walk.Ahead(19), 3)
	w.At(18, 0, 83).Slab(kit.Stone, 12, 2, 12)
	w.At(21, 0, 80).Pickup("heart")
	castingRelic(w)

	dynamoSwitch(w.At(14, 0, 87.5).Challenge("long pour"), w.At(16, 0, 83), "long pour").Set("seconds", 15)
	moulds("long pour", w.At(14, 0, 94.5), w.At(11, 0.8, 102), w.At(3.5, 1.6, 104), w.At(-4, 1.6, 102), w.At(-12, 0.8, 101), w.At(-18, 0, 107))
	w.At(2, 2, 116).BasaltStep(1.4, 3.5).Enemy("spitter", "").Set("element", "fire").Set("sight", 14)
	w.At(-17.5, 0, 119).Slab(kit.Stone, 13, 2, 12)
	w.At(-18, 0, 117.5).Lantern()
	w.At(-13.5, 0, 121).Pickup("heart")
	castingBed(w)

	for _, along := range []float64{119, 109.5, 100, 70.5, 61} {
		pad := w.At(18.5, 0, along)
		pad.When("casting").SteamPad(6)
		pad.At(0, 5, -4).Ember()
	}
	w.At(-3, 6, 64).Turn(-150).GreatCrucible("", 3, 18, 7)
	w.At(9, 7, 117).Turn(180).GreatCrucible("", 3.4, 17, 8)
	w.At(-23, 8, 54).LanternLine(w.At(23, 8, 54), 7)
}

// castingBed is the ambush, among pools of lava that burn the creatures too.
func castingBed(w kit.Spot) {
	const fence, height = 125.3, 7
	w.Ahead(143).Challenge("casting bed").Staging(kit.Stone, 48, 36)
	w.At(1, 0, fence).IronGrille(28, height)
	w.At(19.5, 0, fence).Door("casting", 9, height)
	guards := w.At(-18.5, 0, fence).Ambush("founders", 11, height)
	w.At(6, 0, fence+6).Zone("founders ambush", 36, 2*height, 2)
	guards.At(6, 0, 13).Turn(30).Enemy("brute", "founders").Set("element", "fire")
	guards.At(-1, 0, 13).Enemy("shielder", "founders")
	guards.At(10, 0, 6).Turn(80).Enemy("chaser", "founders").Set("element", "fire")
	guards.At(3, 0, 15).Enemy("chaser", "founders").Set("element", "fire")
	w.At(-21, 0, 133).Pickup("frost")
	for _, side := range []float64{-1, 1} {
		w.At(side*15, 0.06, 154).Lava(9, 8)
		w.At(side*15, 9, 158).Turn(180).GreatCrucible("casting", 3.2, 15, 9)
		w.At(side*23.3, 0.3, 143).Turn(side * 90).FireDoor(5)
		w.At(side*8, 0, 149).Ingots()
		w.At(side*18, 0, 141).FloorGrate(5, 3)
		w.At(side*4, 0, 127).TramRails(w.At(side*4, 0, 150))
		w.At(side*4, 0, 129).CoalTub()
	}
	w.At(-23, 9, 140).LanternLine(w.At(23, 9, 140), 7)
	w.Ahead(156).GreatLantern("casting")
	w.Ahead(156).Strongroom("founders")
	w.At(6, 0, 144).Trail(w.At(18, 0, 129), 3)
}

// castingRelic is on a hanging plate, a flight away from the tops of the ladles' gantries.
func castingRelic(w kit.Spot) {
	w.At(-21, 0.25, 85.5).SteamPad(9)
	w.At(-14, 9, 85).Wisp()
	w.At(-4, 9.9, 83).Ember()
	w.At(5, 9.9, 80).Ember()
	w.At(5, 11, 71).Wisp()
	plate := w.At(5, 12, 62)
	plate.Slab(kit.Metal, 4, 0.8, 4)
	plate.Relic()
	for _, side := range []float64{-1.8, 1.8} {
		plate.Right(side).HoistChain(11)
	}
}
