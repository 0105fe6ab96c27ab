package levels

import (
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

var cavernsSky, cavernsPalette = kit.CavernsSky, kit.CavernsPalette

// Each cave has colours of its own, so that the player can tell how far they have come.
var (
	mossLining     = lining(0x88b0c8, 0x385888, 0x38a898, 0x78e0b0, 0xd8d0c0, 0x70ffe0)
	amethystLining = lining(0xb098e0, 0x584098, 0x8878d0, 0xc0b0f8, 0xe8d8f0, 0xff88f0)
	amberLining    = lining(0xc89898, 0x604878, 0xa87880, 0xe0a888, 0xf8dcb0, 0xffb858)
)

func lining(rock, roof, floor, floorLight, path, crystal shape.Color) *kit.Palette {
	p := cavernsPalette
	p.Rock, p.RockDeep, p.Grass, p.GrassLight, p.Path, p.Crystal = rock, roof, floor, floorLight, path, crystal
	p.Flowers[0] = crystal.Mix(shape.White, 0.5)
	return &p
}

// caverns is about grip: ice takes it from the floor, and walls give it back.
// Each comes first where nothing can go wrong, then over a drop, then under
// the spitters' fire, and at last together, up the great crystal.
func caverns(start kit.Spot) {
	crystal := walk(start,
		snowfield, mossGrotto, floes, amethystHalls, glacier, hangingWalls, amberMine, frozenCourt, greatCrystal)
	start.Skyline(crystal, 80)
}

// snowfield brings in ice, on a pond with a bank all round.
func snowfield(at kit.Spot) kit.Spot {
	isle := at.Challenge("frozen pond").Island(10, leg(0, 18, 0, 12), leg(-15, 15, 0.5, 7)).Rolling(0.5)
	isle.Knot(0).RoundFloor(2.2).Spawn()
	pond := isle.Knot(1).Pond(6.5)
	isle.Along(0.3).On(-7, 0).Turn(115).Cottage()
	isle.Along(0.42).On(2.4, 0).Sign("Ice is slow to let you start, and slower to let you stop. Steer early.")
	isle.Along(0.45).On(-2.4, 0).Lamp()
	isle.Along(0.1).On(4, 0).Fence(isle.Along(0.35).On(6, 0))
	for n, side := range []float64{0, 1.8, 2.6, 1.8, 0} {
		pond.At(side, 0, 2.4*float64(n-2)).Ember()
	}
	isle.Along(1.6).Bunting(6)
	isle.Embers(1.55, 2, 3)
	return isle.Exit(5).Bridge(12, 0)
}

// mossGrotto brings in the spitter and the wall jump, one to a room.
func mossGrotto(at kit.Spot) kit.Spot {
	cave := at.Challenge("first spitter").Cave(mossLining, 7, 6.5)
	way := cave.Tunnel(30, 15, -1.5).Embers(4)
	way.NearWall(0.9, 1, 1.3).Sign("Spitters lob from afar. Step aside, or {attack} as the ball arrives to bat it back.")
	den := cave.Room(24, 17, 10).Skylight()
	den.Along(0.7).Enemy("spitter", "grotto")
	den.NearWall(0.45, -1, 3).Stalagmite(2)
	cave.Door("grotto")
	cave.Tunnel(-45, 12, 0).Embers(3)

	well := cave.Taper(9, 13, 14)
	well.Along(0.5).Challenge("first wall jump").Right(-2.5).Lantern()
	well.Along(0.9).Right(2.6).Sign("Jump at a wall, hold toward it, and {jump} again to kick off. Kick from side to side to climb.")
	cave.Tunnel(0, 9, 0).Skylight()
	cave.Cliff(6)
	cave.Taper(6, 7, 6.5).Embers(2)
	cave.Tunnel(25, 12, 0).Frozen().Embers(3)
	cave.Tunnel(0, 3, 0)
	return cave.Exit()
}

// skate leaves a gap and then a floe, and returns the floe's far edge after a turn.
func skate(at kit.Spot, gap, rise, radius, turn float64) kit.Spot {
	return at.Gap(gap, rise).IceFloe(radius).Turn(turn).Ahead(radius)
}

// floes are ice with nothing round it.
func floes(at kit.Spot) kit.Spot {
	at = skate(at.Challenge("floes"), 2.5, -0.5, 4.5, 0)
	at = skate(at, 3, -0.5, 4, 45)
	at = hop(at, 3, 0, 3, -45)
	fork := at.Gap(3.5, -0.5).IceFloe(4)

	// Floes too small to stop on lead to a relic behind a crystal.
	far := fork.Turn(-90).Ahead(4)
	for _, turn := range []float64{0, 45} {
		far.At(0, 1.2, 2.7).Ember()
		far = far.Ahead(5.5).IceFloe(1.6).Turn(turn).Ahead(1.6)
	}
	far = far.Ahead(6).Islet(3)
	far.At(-0.8, 0, -0.3).Crystals(2)
	far.At(0.6, 0, 1.6).Relic()

	at = skate(fork.Ahead(4), 3.5, 0, 3.5, 0)
	perch := at.At(10, 1, 3).RockPillar(2, 5)
	perch.Turn(90).Enemy("spitter", "")
	drift := at.Gap(2.5, 0).Ahead(2.6)
	drift.Right(-3).Slide(drift.Right(3), 3).Platform(kit.Ice, 5.2, 5.2)
	rest := drift.Ahead(2.6).Gap(2.5, 0).Islet(5)
	rest.Lantern()
	rest.At(-3.4, 0, 0.5).Pine()
	return rest.Turn(-15).Ahead(5).Bridge(9, 0)
}

// amethystHalls put a fight on ice, and then take the floor away.
func amethystHalls(at kit.Spot) kit.Spot {
	cave := at.Challenge("rink").Cave(amethystLining, 7, 6.5)
	way := cave.Tunnel(-25, 12, 0)
	way.Along(0.7).Pickup("frost")
	way.NearWall(0.5, 1, 1.3).Sign("Frost halves the speed of whatever it strikes. So do the spikes, and they strike you.")
	rink := cave.Room(27, 20, 11).Frozen().Skylight()
	for _, side := range []float64{-1, 1} {
		rink.Along(0.5).Right(side*6).Hazard("frost", 2.2, 1, 3)
		rink.Along(0.62).Right(side*2.5).Enemy("chaser", "rink")
	}
	rink.Along(0.82).Enemy("spitter", "rink").Set("element", "frost")
	cave.Door("rink")
	cave.Tunnel(50, 15, -1).Embers(4)
	brink := cave.Taper(6, 13, 9)
	brink.Along(0.3).Right(-1.5).Lantern()

	chasm := cave.Room(33, 21, 12).Chasm().Window(1)
	start := chasm.Along(0).Challenge("chasm")
	from := start
	for n, side := range []float64{0, -3, 1.5, -1.5} {
		pillar := start.At(side, []float64{0, 0.8, 1.4, 0.6}[n], 4.8+7.7*float64(n)).RockPillar(2, 9)
		from.Toward(pillar).Ahead(2).Gap(from.Distance(pillar)-4, pillar.Pos.Y-from.Pos.Y)
		from = pillar
	}
	start.At(-7.6, 2.5, 21).RockPillar(1.3, 9).Turn(-40).Enemy("spitter", "")

	// A long leap out of the window finds a relic on the mountain's flank.
	flank := start.At(10, 1, 17).RockPillar(1.3, 9)
	flank.Ember()
	flank = flank.At(8, 1.5, 0).With(&cavernsPalette).RockPillar(1.3, 5)
	flank.Ember()
	flank.At(3, 1, -6.5).RockPillar(2, 5).Relic()

	cave.Taper(9, 12, 16).Along(0.4).Pickup("heart")
	cave.Tunnel(0, 6, 0).Frozen()
	cave.Cliff(8.5)
	cave.Taper(6, 7, 6.5).Embers(2)
	cave.Tunnel(-30, 12, 0).Embers(3)
	return cave.Exit()
}

// glacier is one long slide, between spikes and over cracks.
func glacier(at kit.Spot) kit.Spot {
	const width = 6.5
	top := at.Challenge("glacier").Bridge(6, 0).Islet(4)
	top.Lantern()
	at = top.Ahead(3.8)
	slide := func(length, drop float64, spikes ...float64) {
		for n, side := range spikes {
			t := float64(n+1) / float64(len(spikes)+1)
			on := at.At(0, -drop*t, length*t)
			on.At(side*1.9, -0.15, 0).Hazard("frost", 2.6, 1.1, 1.2)
			on.Right(-side * 1.4).Ember()
		}
		at = at.IceSlide(width, length, -drop)
	}
	slide(24, 4, 1, -1)
	at = at.Gap(3, -1)
	slide(30, 5, -1, 1, -1)
	at = skate(at, 3.5, -1, 5, -45).Gap(2.5, -0.5)
	slide(30, 5, 1, -1, 1)
	return at.Gap(4.5, -1.5)
}

// hangingWalls are kick walls with no floor.
func hangingWalls(at kit.Spot) kit.Spot {
	isle := at.Challenge("hanging walls").Island(8, leg(30, 15, 0, 7)).Rolling(0.4)
	isle.Along(0.3).Lantern()
	isle.Knot(1).On(2.6, 2).Sign("These walls have no floor. Keep kicking, and save your flutter for the top.")
	isle.Embers(0.6, 1, 3)
	top := isle.Exit(15).At(0, 0.08, -0.8).Causeway(4, 7).HangingKickWalls(5)
	at = skate(top.Ahead(2.9), 3, 0, 3.5, 0).Gap(3, 0).Pad(kit.Stone, 5, 7)
	top = at.HangingKickWalls(7)
	return top.Ahead(2.9).Bridge(12, -1)
}

// amberMine is the tightest: spitters hold a gallery of pillars, and the way out is down.
func amberMine(at kit.Spot) kit.Spot {
	cave := at.Challenge("gallery").Cave(amberLining, 7, 6.5)
	way := cave.Tunnel(35, 15, -2.5).Embers(4)
	way.Along(0.3).Arch(5, 4.4)
	porch := cave.Room(12, 11, 8)
	porch.Along(0.5).Right(-2).Lantern()
	porch.NearWall(0.5, 1, 2).Crate(1.2)
	cave.Tunnel(-40, 12, -2).Embers(3)
	gallery := cave.Room(30, 17, 9).Window(-1)
	for _, along := range []float64{0.3, 0.5, 0.7} {
		for _, side := range []float64{-3.2, 3.2} {
			gallery.Along(along).Right(side).Column(8.8)
		}
	}
	gallery.Along(0.45).Enemy("leaper", "gallery")
	gallery.Along(0.62).Right(5).Enemy("spitter", "gallery")
	gallery.Along(0.8).Right(-1.5).Enemy("spitter", "gallery").Set("element", "frost")
	cave.Door("gallery")
	crawl := cave.Tunnel(30, 24, -4).Frozen()
	for n, along := range []float64{0.3, 0.7} {
		crawl.Along(along).Up(-0.15).Hazard("frost", 6, 0.9, 1)
		crawl.Along(along).Up(1.2 + 0.2*float64(n)).Ember()
	}
	cave.Tunnel(0, 6, 0)
	return cave.Exit().Bridge(12, 0)
}

func frozenCourt(at kit.Spot) kit.Spot {
	isle := at.Challenge("frozen court").Island(6, leg(-15, 21, 0, 14))
	isle.Knot(0).Lantern()
	isle.Along(0.3).On(2, 0).Pickup("heart")
	pond := isle.Knot(1).Pond(9)
	for _, angle := range []float64{50, 125, 235, 310} {
		pond.Turn(angle).On(0, 11).Column(2.4).Brazier()
	}
	pond.At(-3, 0, 0).Enemy("chaser", "court").Set("element", "frost")
	pond.At(3, 0, 0).Enemy("chaser", "court")
	pond.At(-4, 0, 6).Enemy("spitter", "court")
	pond.At(4, 0, 6).Enemy("spitter", "court")
	return isle.Exit(-10).Gatehouse("court")
}

// greatCrystal is a climb round four sides of the crystal, by floes and kick walls in turn.
func greatCrystal(at kit.Spot) kit.Spot {
	const orbit, corner = 17, 3.5
	porch := at.Challenge("great crystal").Islet(5)
	porch.Lantern()
	porch.At(3, 0, 1.5).Sign("The beacon is high on the great crystal. Skate, and kick.")
	foot := porch.Ahead(5).Bridge(12, 0).Ahead(corner).RockPillar(corner, 4)
	crystal := foot.Ahead(orbit)
	crystal.GreatCrystal()
	// turn builds the corner that a side of the climb ends at, and faces along the next.
	turn := func(at kit.Spot) kit.Spot { return at.Ahead(corner).Turn(90).RockPillar(corner, 4) }
	kickWalls := func(from kit.Spot, rise float64) kit.Spot {
		return from.Ahead(corner).Gap(3.5, 0).Pad(kit.Ice, 5, 9.2).HangingKickWalls(rise)
	}

	step := turn(skate(foot.Turn(-90).Ahead(corner), 2.5, 0.5, 2.5, 0).Gap(2.5, 0.5))
	step = turn(kickWalls(step, 6).Ahead(2.9).Gap(4.5, 0))
	step.At(-1.5, 0, -1).Turn(-90).Enemy("spitter", "")
	at = skate(step.Ahead(corner), 3, 1, 2.5, 0)
	step = turn(skate(skate(at, 3, 1, 2.5, 0), 3, 1, 2.5, 0).Gap(3, 1))
	step.Lantern()
	top := kickWalls(step, 8)
	step = turn(top.Ahead(2.9).Gap(4.5, 0))
	deck := step.Ahead(corner).Bridge(9, 1.5).Ahead(6).Platform(kit.Stone, 12, 12)
	deck.Ahead(1).Goal("")
	for _, x := range []float64{-5, 5} {
		deck.At(x, 0, 5).Column(2.4).Brazier()
		deck.At(x, 0, -5).Column(1.2).Brazier()
	}

	// The last relic hides behind the second pair of walls: drop to it from the top.
	nook := top.At(-8, -4.5, 0).RockPillar(2.4, 3)
	nook.Ahead(-1.2).Relic()
	nook.Ahead(1).Spring(7)
	top.At(-3.8, 0, 0).Trail(nook.At(1.5, 2.5, 0), 2)
	return crystal
}
