package levels

import "lanternfall/internal/content/kit"

// caverns is about carried light. A lantern makes the first bridge, and a carried flame the next.
// A flame is then fetched from far away for Flint's lamp, and his makes a bridge that is only ever round the hero.
func caverns(start kit.Spot) {
	for _, place := range []struct {
		lining *kit.Lining
		build  func(cavePlace)
	}{
		{mossLining, caveMouth}, {chalkLining, leapingGallery}, {chalkLining, sinkhole}, {chalkLining, pillaredHall},
		{chalkLining, organHall}, {workshopLining, flintsWorkshop},
		{sporeLining, toadstoolGrove}, {sporeLining, toadstoolStair}, {frostLining, frozenFall}, {frostLining, iceRoad},
		{rootLining, rootCellar}, {rootLining, hearthAndRift}, {lakeLining, blackLake}, {geodeLining, greatGeode}, {mossLining, lostFold},
	} {
		place.build(start.With(&place.lining.Palette).At)
	}
	start.Underground(cavernsHollows(start.At))
}

// barred stands a gate across a tunnel, between two lamps. It is open while a list holds.
func barred(at kit.Spot, list string) {
	at.Up(-0.3).Door(list, 12, 9.5)
	at.At(-3.4, 0, -1).Lamp()
	at.At(3.4, 0, -1).Lamp()
}

// emberArc marks a jump between two spots with three embers.
func emberArc(from, to kit.Spot) {
	for n, lift := range []float64{1, 1.5, 1} {
		from.Between(to, float64(n+1)/4).Up(lift).Ember()
	}
}

// lightSpans lays bridges of light along a line, each a metre or so below the last, with an ember over each gap.
// The lengths are of bridges and gaps by turns.
func lightSpans(from, to kit.Spot, lengths ...float64) {
	at, drop := from.Toward(to), (from.Pos.Y-to.Pos.Y)/float64(len(lengths)/2)
	for n, length := range lengths {
		if n%2 == 0 {
			at.Ahead(length / 2).Ember()
			at = at.LightBridge(4.4, length)
			continue
		}
		at.At(0, 1.2, length/2).Ember()
		at = at.At(0, -drop, length)
	}
}

// caveMouth is the last daylight. Its lantern makes the bridge over the well.
func caveMouth(at cavePlace) {
	at(-122, 12, -175).Spawn()
	at(-126.5, 12, -166).Turn(-40).Speaker("traveller", "Pell",
		"I took the short cut. It was mostly falling.",
		"No Orrin yet. But a lens-grinder lives down here, and he knows everybody.",
		"Light that lantern for me. In these caves, some bridges are afraid of the dark.")
	at(-122, 12, -169).Trail(at(-122, 12, -162), 3)
	at(-122, 12, -158).Challenge("a bridge of light").Lantern()
	at(-122, 12.05, -154.6).LightBridge(4.4, 33.2)
	at(-122, 12, -147).Trail(at(-122, 12, -127), 3)
	for _, rock := range [][3]float64{{-132, -171, 1.6}, {-113, -165, 1.2}, {-112, -173, 2}} {
		at(rock[0], 12, rock[1]).BigRock(rock[2])
	}
	for _, pillar := range [][2]float64{{-131, -141}, {-113, -134}} {
		at(pillar[0], 0, pillar[1]).DripstonePillar(2.6, 27)
		at(pillar[0], 11, pillar[1]).Toward(at(-122, 11, -145)).Ahead(0.8).WallCrystals(2, 50)
	}
	at(-126, 12, -107.5).Crystals(2.4)

	at(-114, 21, -178).Camera("opening", at(-123, 13, -164), 1.5).Set("text", "Under the islands, no evening ever came.")
	at(-120, 16, -160).Camera("opening", at(-122, 12, -135), 3.5)
}

// leapingGallery teaches the long jump over a dry trench, and then over water that is twice as wide.
func leapingGallery(at cavePlace) {
	at(-114, 12, -108.8).Turn(70).Challenge("long jumps").Sign("Try Cinder's boots: {dodge}, and {jump} as you roll. Do it again as you land, to keep the speed.")
	for _, trench := range [][2]float64{{-104, 4.8}, {-86, 8}} {
		east, reach := trench[0], trench[1]
		emberArc(at(east-reach, 12, -112), at(east+reach, 12, -112))
		at(east, 12.5, -116.5-0.8*reach).Gems(2.6, 40)
		at(east, 12.5, -107.5+0.8*reach).Turn(180).Gems(2.6, 40)
	}
	at(-104, 9.4, -112).RimPool(2.4, 0.15)
}

// sinkhole cannot be crossed without the long jump. Its lantern is at the brink, so misses lose no ground.
func sinkhole(at cavePlace) {
	at(-75, 12, -114.4).Lantern()
	at(-71.5, 12, -108.6).Turn(70).Challenge("the sinkhole").Sign("Too far for wings alone. Make a long jump, then {jump} again and keep it held.")
	at(-72, 12.05, -112).Turn(90).Pad(kit.Stone, 5, 6).Flight(22, 0).Pad(kit.Stone, 7, 6)
	for _, side := range []float64{-1, 1} {
		at(-42.6, 12.05, -112+3.2*side).Lamp() // none on the near side, where a post would be a higher take-off
		at(-53, 22, -112+side*19.5).Toward(at(-53, 22, -112)).Cascade(5, 21.5)
		for n, crystal := range [][3]float64{{-46, 13, 7}, {-61, 15, 5}, {-50, 8, 3}} {
			at(crystal[0], 0, -112+side*crystal[1]).Turn(float64(100*n)).Gems(crystal[2], 0)
		}
		at(-55, 13, -112+side*10).Glimmer(18)
	}
	at(-29, 12, -112).Lantern()
}

// pillaredHall is the first fight, among pillars and terraces of shining pools.
func pillaredHall(at cavePlace) {
	at(-20, 12, -112).Challenge("the pillared hall")
	for _, pillar := range [][2]float64{{-14, -119.5}, {-11, -106.5}, {-3, -120}, {8, -118}, {9, -108}} {
		foot := at(pillar[0], 12, pillar[1])
		foot.RimPool(3.4, 0.15).RimPool(2.2, 0.2)
		foot.DripstonePillar(1.3, 11)
	}
	at(-14, 12, -112.8).RimPool(2.6, 0.15)
	at(12.5, 12, -113).Crystals(4)
	at(-8, 12, -115).Turn(90).Enemy("chaser", "hall")
	at(-6, 12, -110).Turn(90).Enemy("chaser", "hall")
	at(0, 12, -113).Turn(90).Enemy("leaper", "hall")
	at(3, 12, -115).Turn(90).Enemy("spitter", "hall")
	at(4, 12, -110).Turn(90).Enemy("shielder", "hall")
	barred(at(0, 12, -100.5), "hall")
}

// organHall is the first run with a flame, and has time to spare.
func organHall(at cavePlace) {
	at(2.9, 12, -97).Sign("A carried flame is light enough for any bridge. Run, before it gutters.")
	at(0, 12, -95).Challenge("the first flame").Flame("first flame", 11)
	lightSpans(at(0, 12.05, -92.6), at(0, 8.05, -38), 15, 4.5, 14, 5.5, 16.4)
	for n, north := range []float64{-80, -69, -58, -48} {
		for _, side := range []float64{-1, 1} {
			at(side*[]float64{11.5, 12, 12, 11}[n], 0, north).Turn(-90 * side).OrganPipes(21 - 1.5*float64(n))
		}
	}
	at(0, 7, -31).Trail(at(0, 3.5, -21), 3)
}

// flintsWorkshop is the middle of the map, on the shore of the lake. The hero comes to it three times.
func flintsWorkshop(at cavePlace) {
	at(0, 3, -9).Lantern()
	at(-2, 3, 11).Turn(-15).Speaker("elder", "Flint",
		"[when not lamp] Who is there? My lamp died, and I have been lost in my own workshop ever since.",
		"[when not lamp] There is a fire that never goes out, beyond the toadstools and the waterfall.",
		"[when not lamp] Bring me a little of it, and I will show you how to cross the lake.",
		"[when lamp] Light! Now I can see. Those relics you look for are shards of the great lens.",
		"[when lamp] Orrin ground it in that very frame. Eleven years, and not one scratch.",
		"[when lamp] And Orrin broke it. I never learnt why. Take my flame, and trust the water.").Set("reach", 5)
	at(2, 3, 15).RoundFloor(2.2).Relay("lamp", "relay flame", "lake flame 1", 9)
	at(-9.5, 3, 16).Turn(-35).LensMould(3.4)
	at(11, 3, 12).Turn(50).Grindstone()
	at(8, 3, 18).Turn(25).Lens(1.2)
	at(15.5, 3, 0).Turn(80).Lens(1.6)
	at(-16, 3, 1).Turn(-80).Lens(1)
	at(14, 3, 8.5).Turn(20).Crate(1.2)
	at(0, 3, 2).RoundFloor(6.5)
	for _, shelves := range []float64{-68, 150, -150} {
		at(0, 3, 0).Turn(shelves).Ahead(17.6).Turn(180).Bookcase()
	}
	// His lamp lights every string of lights in the place.
	for _, end := range []kit.Spot{at(-11, 9, 4), at(11, 9, 4), at(-12, 10, 17), at(12, 10, 17), at(10, 9, -13), at(-14, 10, -13)} {
		at(0, 12, 8).When("lamp").Garland(end, 0xffc860, 0x70d8ff)
	}
	at(0, 11, 8).When("lamp").PaperLantern().Scale(4).Set("glow", 20).Set("wakes", "none")
	at(-8, 3, -7).Trail(at(-30, 3, -11), 4)
	at(-17, 3, -3.2).Lamp()

	// The first relic is in plain sight from the floor, and a glide away from the ice road.
	at(10, 13, -13).RockPillar(2, 9).Relic()
	at(10, 3, -13).DripstonePillar(1.9, 8)
	at(10, 16.5, -1).Trail(at(10, 14.5, -9), 3)
}

// toadstoolGrove has a snuffer to chase among the stems, and a relic on the tallest cap.
func toadstoolGrove(at cavePlace) {
	at(-37, 3, -12).Turn(-110).Challenge("the snuffer").Sign("A snuffer steals lanterns, and runs. Frost will slow it down.")
	at(-43, 3, -18.5).Pickup("frost")
	at(-49, 3, -20).Lantern()
	at(-64, 3, -20).Turn(-90).Enemy("snuffer", "grove").Set("sight", 10)
	at(-68, 3, -25).Turn(-90).Enemy("chaser", "grove")
	barred(at(-86, 3, -20).Turn(-90), "grove")

	at(-49, 4, -32).Puffcap(1.8, 1, 6.5)
	for _, c := range [][4]float64{{-55, 8.5, -34, 3.2}, {-66, 10.5, -32, 3.6}, {-73, 12, -23.5, 2.6}, {-69, 13.5, -12, 3}} {
		at(c[0], c[1], c[2]).Toadstool(c[3], c[1]-3).Ember()
	}
	at(-57, 15, -11).Toadstool(4.4, 12).Relic()
	at(-47, 7.5, -9).Toadstool(2.4, 4.5)
	for _, pool := range [][3]float64{{-58, -24.5, 3.4}, {-54, -16, 2}, {-74, -16.5, 2.6}} {
		at(pool[0], 3, pool[1]).RimPool(pool[2], 0.15)
	}
}

// toadstoolStair bounces from cap to cap over shining water, up to the roof, and glides down to the next tunnel.
func toadstoolStair(at cavePlace) {
	at(-91, 3, -20).Challenge("the toadstool stair").Pickup("heart")
	for _, c := range []struct{ east, up, north, radius, throw float64 }{
		{-102, 3.5, -20, 3, 0}, {-111, 3, -18, 2.8, 5}, {-118, 5, -10.5, 2.8, 6.5}, {-112, 10, -2, 3.4, 0},
		{-120, 8, 5.5, 2.8, 7}, {-112, 12, 12.5, 2.8, 6.5}, {-118, 17, 20, 3.2, 0},
	} {
		if top := at(c.east, c.up, c.north); c.throw == 0 {
			top.Toadstool(c.radius, c.up).Ember()
		} else {
			top.Puffcap(c.radius, c.up, c.throw).Up(c.throw - 1).Ember()
		}
	}
	at(-117.5, 16, 27).Trail(at(-116, 11, 35), 3)
	at(-104.5, 9, 6).Toadstool(1.8, 9).Turn(-20).Enemy("spitter", "")
	for n, c := range [][3]float64{{-108, -30, 11}, {-120, -24, 15}, {-124, -13, 9}, {-101, -8, 13}, {-126, -1, 16}, {-127, 13, 12}, {-104, 17, 17}, {-126, 27, 14}, {-108, 29, 10}} {
		at(c[0], 0, c[1]).Turn(float64(70 * n)).Glowcaps(c[2])
		at(c[0], 0.6*c[2], c[1]).Glimmer(14)
	}
}

// frozenFall has jets of water, which frost turns into a stair.
func frozenFall(at cavePlace) {
	at(-114, 6, 42).Challenge("the frozen fall").Lantern()
	pool := at(-106, 6, 60)
	pool.At(4, 0, -7).Pickup("frost")
	pool.At(-1, 0, -8).Sign("Water will not bear you. Strike the stone with frost, and it may change its mind.")
	pool.RoundFloor(2.4).Switch("frozen").Set("element", "frost")
	for n := range 6 {
		height := 2 * float64(n+1)
		top := pool.Turn(250+43*float64(n)).At(0, height, 10)
		top.IceSpout(2.3, height, "frozen")
		top.Ember()
	}
	pool.Turn(15).At(0, 19, 16.2).Turn(180).GreatFall(13, 19, "frozen")
}

// iceRoad is a rink with two switches, and then one slide across the roof of the workshop.
func iceRoad(at cavePlace) {
	at(-81, 20, 47.5).Lantern()
	at(-89, 20, 52).Ember()
	rink := at(-62, 20, 30).Turn(135).Challenge("the rink").Pond(9)
	for side, name := range []string{"left bell", "right bell"} {
		at := rink.At(float64(2*side-1)*10.5, -0.12, 1)
		at.Switch(name)
		at.Up(4).Bell(6)
		rink.At(float64(2*side-1)*5.5, 0, 0).Ember()
	}
	rink.At(-3, 0, 6).Enemy("spitter", "").Set("element", "frost")
	rink.At(3, 0, 3).Enemy("chaser", "").Set("element", "frost")
	barred(at(-47, 20, 14.6).Turn(137), "left bell, right bell")
	at(-42, 20, 9).Zone("ice road", 9, 6, 4)

	brink := at(-21, 18.33, 4).Turn(90).Challenge("the ice road").IceSlide(6, 16.5, -1.8)
	landing := brink.Pad(kit.Stone, 6, 3).Gap(4, -1).Pad(kit.Stone, 6, 4)
	landing.IceSlide(6, 15, -1.5)
	at(-11, 3, 4).DripstonePillar(1.7, 13.7)
	at(11, 3, 4).DripstonePillar(1.7, 11.2)
	at(-14, 3, 10).When("ice road").Spring(17) // back up, for whoever falls off
	for n, side := range []float64{1, -1} {
		on := at(31+11*float64(n), 12.35-1.95*float64(n), 5).Turn(86)
		on.At(side*2.4, -0.15, 0).Hazard("frost", 3.4, 1.1, 1.2)
		on.Right(-side * 1.6).Ember()
	}
}

// rootedTunnel ribs a straight tunnel with roots, from each side by turns. Their amber lights it.
func rootedTunnel(from, to kit.Spot, radius, height float64) {
	for n := range 4 {
		from.Toward(to).Between(to, float64(n)/3).Turn(float64(n%2*180 - 90)).Ahead(-0.2 - radius).GreatRoot(height)
	}
}

// rootCellar gives fire, for the brambles and for the flyers that wait behind them.
func rootCellar(at cavePlace) {
	at(61, 9, 6).Challenge("the brambles").Lantern()
	at(65, 9, 11).Turn(40).Speaker("traveller", "Pell",
		"I took the short cut. Never ask a snail about ice.",
		"These are the roots of the great tree. Somebody has cut a name in this one: Orrin.",
		"And another name next to it. The moss has eaten that one.")
	at(70, 9, 7.5).Pickup("fire")
	at(69, 9, 0).Pickup("heart")
	way := at(73, 9, 10).Toward(at(96, 9, 26))
	way.At(0, -0.2, 6).Brambles("thorns", 9.5, 7.2)
	rootedTunnel(way.Ahead(9), way.Ahead(21), 3.9, 6.5)
	way.Ahead(10).Trail(way.Ahead(19), 3)
	trap := way.At(0, -0.1, 24).Ambush("knot", 11, 8).Up(0.1)
	trap.At(0, 0, 17).Enemy("shielder", "knot")
	way.At(-5, 0, 39).Enemy("flyer", "knot")
	way.At(5, 0, 39).Enemy("flyer", "knot")
	trap.At(3, 0, 21).Enemy("leaper", "knot")
	trap.At(-4, 0, 22).Enemy("chaser", "knot")
	trap.At(0, 0, 25).Enemy("spitter", "knot")
	barred(at(113.5, 9, 15).Turn(160), "knot")
	for _, angle := range []float64{-20, 110, 170, 215, 320} {
		at(65, 9, 6).Turn(angle).Ahead(11.5).Turn(180).GreatRoot(11)
	}
	for _, angle := range []float64{20, 70, 120, 198, 285, 335} {
		at(106, 9, 33).Turn(angle).Ahead(13.5).Turn(180).GreatRoot(15)
	}
	for _, pool := range [][3]float64{{-5, 9.5, 3}, {48, 10, 3.6}, {96, 10, 2.6}, {310, 10, 2.8}} {
		at(106, 9, 33).Turn(pool[0]).Ahead(pool[1]).With(&chalkLining.Palette).RimPool(pool[2], 0.15)
	}
	at(106, 9, 33).Turn(48).Ahead(11).Taproot(2.6, 13)
	at(62, 9, 13).With(&chalkLining.Palette).RimPool(2.6, 0.15) // blue, since amber would be taken for lava
}

// hearthAndRift lead to the fire that never goes out, and race it back to Flint.
func hearthAndRift(at cavePlace) {
	at(117, 9, 6).Challenge("crumbling clay").Ember()
	rootedTunnel(at(114, 9, 13.5), at(118, 9, 2.5), 4.6, 8)
	for _, c := range [][3]float64{{122, 9.4, -2.5}, {128, 10, -6.5}, {130.5, 10.7, -14}, {125.5, 11.4, -21}} {
		slab := at(c[0], c[1], c[2])
		slab.Brittle(4.4, 4.4).Set("crumbles", 0.9)
		slab.Ember()
	}
	at(118, 0, -13).Taproot(3.8, 26)
	for _, angle := range []float64{70, 115, 250, 295} {
		at(122, 10, -12).Turn(angle).Ahead(15).Turn(180).GreatRoot(17)
	}
	for _, angle := range []float64{70, 125, 180} {
		at(119, 12, -35).Turn(angle).Ahead(10.8).Turn(180).GreatRoot(12)
	}
	at(121, 12, -33).Lantern()
	at(123, 12, -39).Pickup("heart")
	at(110, 12, -36).Challenge("the rift").RoundFloor(2.2).Flame("hearth flame", 9.5)
	at(113, 12, -39.5).Turn(-110).Sign("This flame is short, and the rift is long. Long jumps will save you seconds.")
	for _, side := range []float64{-1, 1} {
		at(108.5, 12, -36+4*side).Column(2.4).Brazier()
	}
	lightSpans(at(106.6, 12.05, -36), at(54, 8.05, -30.5), 10, 6.5, 8, 6.5, 7, 6.5, 8.5)
	for n, east := range []float64{94, 83, 72} {
		at(east, 12-1.5*float64(n), -48+1.6*float64(n)).GreatRoot(15)
		at(east-4, 12-1.5*float64(n), -23.5+1.6*float64(n)).Turn(180).GreatRoot(15)
	}
	at(50, 8, -28.7).Relay("relay", "hearth flame", "relay flame", 13)
	at(39, 6.8, -22.6).Trail(at(31, 4.3, -18), 2)
	barred(at(22.5, 3, -12.7).Turn(-58), "relay")
	rootedTunnel(at(43, 8, -25), at(27, 3, -15.5), 3.9, 6.5)
}
