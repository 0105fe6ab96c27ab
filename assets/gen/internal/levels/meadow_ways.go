package levels

import "lanternfall/internal/content/kit"

// road raises lily pads from the tree's island to the first knot of an upland, and puts a lantern there.
func (v valley) road(land *kit.Island, bend kit.Spot, signal string) {
	land.Knot(0).SignalLantern(signal)
	v.island.Landing(0, bend).LilyWay("roots", bend, land.Landing(0, bend))
}

// homeward opens flowers from a brink back to the tree's island, once a great lantern is lit.
func (v valley) homeward(from kit.Spot, signal string) {
	from.FlowerWay(signal, v.island.Brink(0, from).Clear(3))
}

// farmAndOrchard is the way west, by lily pads to the head of a sunflower.
func (v valley) farmAndOrchard() {
	farm := v.middle.Challenge("farm").Upland(v.knoll(-63, 6, -29, 10), v.knoll(-82, 7, -50, 15))
	v.road(farm, v.at(-40, 0, -8), "farm")
	wayBack(farm, 0, 110, "farm")
	wayBack(farm, 1, 318, "farm")
	farm.Along(0.35).Bunting(6)
	farm.Along(0.22).On(2.6, 0).Sign("Nothing grows while the gloom's creatures are about. Strike with {attack}, and slip past a lunge with {dodge}.")
	yard := farm.Knot(1).Clear(7)
	yard.On(-3, 0).Enemy("chaser", "farmyard")
	yard.On(3, 2).Enemy("chaser", "farmyard")
	yard.On(0, 5.5).Enemy("chaser", "farmyard")
	yard.On(1, 10.5).Turn(180).Cottage()
	yard.On(9, -5).Haystack()
	farm.Along(0.15).On(-3, 0).Fence(farm.Along(0.6).On(-3.5, 0))
	farm.Embers(0.3, 0.7, 2)
	for _, crop := range [][2]float64{{-7, 7}, {-7, 10}, {-10, 6}, {8, -9}, {5, -10}} {
		yard.On(crop[0], crop[1]).Wheat()
		yard.On(crop[0]+1, crop[1]-2).Sunflowers()
	}
	v.follyRelic(farm)

	orchard := v.middle.Challenge("orchard").Upland(v.knoll(-105, 13, -12, 11), v.knoll(-104, 13.5, 18, 16), v.knoll(-92, 15, 52, 14)).Rolling(0.4)
	orchard.Knot(0).SignalLantern("orchard")
	bend := v.at(-123, 0, -46)
	farm.Landing(1, bend).LilyWay("farm, farmyard", bend, orchard.Landing(0, bend))
	// Naming the farm too tells the autopilot at once that these are no way to it.
	wayBack(orchard, 0, 130, "farm, orchard")
	wayBack(orchard, 1, 125, "farm, orchard")
	v.bells(orchard)
	v.sunflower(orchard.Landing(1, v.at(0, 0, 20)))
}

// follyRelic lies beyond a gap that takes the long jump.
func (v valley) follyRelic(farm *kit.Island) {
	runway := farm.Landing(1, v.at(-57, 0, -85))
	runway.On(2.4, -2).Sign("The bridge to the folly is long gone. It would take spring-heeled boots to get there.")
	end := runway.At(0, 0.08, -1).Arcade(4, 7)
	folly := end.Flight(22, 0).Ahead(4).Hoodoo(4.4)
	folly.Toward(end).Arch(4, 4.2)
	folly.Relic()
}

// bells are three flowers to strike: one in the grass, one over a spring and one among thorns.
func (v valley) bells(orchard *kit.Island) {
	orchard.Along(0.2).On(2.6, 0).Sign("Ring the three bellflowers with {attack}, and the sunflower will put out its leaves.")
	orchard.Along(0.5).On(-3, 0).Bellflower("first bell")

	mill := orchard.Knot(1).On(-11, 1)
	mill.Turn(100).Windmill(1.1)
	spring := orchard.Knot(1).On(-4.5, 10).Up(0.3).When("orchard").FlowerSpring(2, 6.5)
	loft := orchard.Knot(1).On(-4, 16.5).Clear(4).Up(5)
	loft.LilyPad().Stalk()
	loft.Bellflower("high bell")
	spring.Between(loft, 0.4).Up(3.5).Ember()

	garden := orchard.Knot(2).On(0, 4).Clear(8)
	garden.Bellflower("far bell")
	for angle := 0.0; angle < 360; angle += 60 {
		garden.Turn(angle).On(0, 5).Up(-0.15).Hazard("physical", 5, 0.75, 0.9)
	}
	garden.On(0, -5).Up(1).Ember()
	garden.On(2, 1).Pickup("heart")
	orchard.Along(0.85).Enemy("chaser", "")
	orchard.Along(1.65).On(2, 0).Enemy("chaser", "")
	for _, along := range []float64{0.3, 0.55, 0.8, 1.2, 1.45, 1.7} {
		orchard.Along(along).On(6.5, 0).CherryTree()
	}
	orchard.Knot(0).On(-3, 2).When("roots, not first bough").Speaker("traveller", "Pell",
		"I took the short cut. Nobody called Orrin lives at the farm.",
		"Never mind. The letter has waited this long.",
		"[when sunflower] You lit that one? I felt it right through my shell.")
}

// sunflower winds its leaves from a brink up to its head.
func (v valley) sunflower(brink kit.Spot) {
	const orbit, leaves, rise = 13, 10, 1.1
	stem := brink.Challenge("sunflower").Ahead(orbit + 2*kit.LilyRadius)
	for n := 0.0; n < leaves; n++ {
		leaf := stem.Turn(180-36*n).At(0, rise*n+0.6, orbit)
		leaf.When("first bell, high bell, far bell").LilyPad().Twig(stem, valleyPalette.Leaf)
		if int(n)%2 == 0 {
			leaf.Ember()
		}
	}
	head := stem.Up(rise*leaves - 0.2).GreatSunflower()
	head.GreatLantern("sunflower")
	v.homeward(head.Toward(v.middle).At(0, -1, 12.5), "farm, sunflower")
}

// falls is the way north, by flower springs and then across the face of the waterfall to its head.
func (v valley) falls() {
	green := v.middle.Challenge("stone circle").Upland(v.knoll(-16, 6, 60, 9), v.knoll(-26, 7, 84, 14))
	v.road(green, v.at(2, 0, 40), "stones")
	wayBack(green, 0, 100, "stones")
	green.Along(0.25).On(2.6, 0).Sign("Press {lock} to keep your eye on one creature. Surrounded? Press {spin} to strike all round you.")
	circle := green.Knot(1).Clear(8)
	for angle := 25.0; angle < 360; angle += 103 {
		circle.Turn(angle).On(0, 9.5).Arch(4, 4.2)
	}
	circle.On(0, 4).Enemy("leaper", "circle")
	circle.On(-3.5, 0).Enemy("chaser", "circle")
	circle.On(3.5, 1).Enemy("chaser", "circle")
	v.needleRelic(green)

	stack := v.middle.Challenge("flower steps").Upland(v.knoll(22, 11, 60, 6))
	ledge := v.middle.Upland(v.knoll(68, 17, 58, 9))
	ledge.Knot(0).SignalLantern("ledge")
	green.Landing(1, stack.Knot(0)).FlowerWay("stones, circle", stack.Landing(0, circle))
	stack.Landing(0, ledge.Knot(0)).FlowerWay("stones, circle", ledge.Landing(0, stack.Knot(0)))
	stack.Knot(0).Pickup("heart")
	stack.Knot(0).On(0, -3.6).CherryTree()
	wayBack(ledge, 0, 225, "ledge")

	heights := v.middle.Challenge("waterfall").Upland(v.knoll(3, 27, 113, 11), v.knoll(35, 28, 113, 16), v.knoll(68, 30, 96, 13))
	heights.Flatten(heights.Knot(1), 11)
	heights.Knot(0).SignalLantern("heights")
	bend := v.at(22, 0, 76)
	ledge.Landing(0, v.at(50, 0, 76)).LilyWay("ledge", bend, heights.Landing(0, bend))
	wayBack(heights, 0, 205, "heights")
	fall := heights.Brink(1, v.middle)
	fall.LakeFall(8, fall.Pos.Y, 26)
	for n, east := range []float64{-8, 1, 10, 30, 39, 47, 55} {
		for tier, drop := range []float64{0.9, 9 + 3*float64(n%3)} {
			heights.Brink(n*3/7, v.at(east+4*float64(tier), 0, 85)).At(0, -drop, 1+0.06*drop).Creeper(n+tier).Stretch(1.1, 1.3, 1)
		}
	}
	fall.At(0, -fall.Pos.Y, 9).When("ledge").Rainbow(19)
	v.round(17.5, 43.6, valleyRadius+5).Turn(180).LakeFall(6, 15.4, 8)
	for n, along := range []float64{0.35, 0.6} {
		heights.Along(along).On(2*float64(n)-1, 0).Up(-0.15).Hazard("physical", 5, 0.75, 0.9)
		heights.Along(along).Up(1).Ember()
	}
	heights.Along(1.35).Clear(5).Enemy("chaser", "riverbank")
	heights.Along(1.55).Clear(5).Enemy("leaper", "riverbank")
	heights.Knot(2).GreatLantern("falls")
	v.homeward(heights.Landing(2, v.middle), "falls")
}

// needleRelic lies on a rock that only wings reach, by two columns of rising air.
func (v valley) needleRelic(green *kit.Island) {
	needle := v.at(-72, 23, 90).Hoodoo(4.8)
	needle.Relic()
	needle.At(-2.2, 0, 1.2).CherryTree()
	brink := green.Landing(1, needle)
	brink.On(2.4, -2).Sign("Warm air rises from the lake here. Wings that were whole could ride it to the rock.")
	for _, air := range [][3]float64{{-46, 87, 17}, {-61, 85, 27}} {
		v.at(air[0], 0, air[1]).Updraft(5, air[2])
		v.at(air[0], air[2]-2, air[1]).Ember()
	}
}

// abbey is the way east, over a ruin that stands in the lake, and where the lily pads drift.
func (v valley) abbey() {
	porch := v.middle.Challenge("broken bridge").Upland(v.knoll(57, 6, -22, 9))
	v.road(porch, v.at(36, 0, -22), "porch")
	wayBack(porch, 0, 215, "porch")
	cloister := v.middle.Upland(v.knoll(68, 7.5, -86, 9), v.knoll(92, 8, -62, 15))
	cloister.Knot(0).SignalLantern("cloister")
	court := cloister.Knot(1).Arena(9)

	from, to := porch.Landing(0, cloister.Knot(0)), cloister.Landing(0, porch.Knot(0))
	from.On(0, -2).Arch(5, 4.2)
	pier := from.At(0, 0.6, 17)
	from.LilyWay("porch", from.Between(pier, 0.5), pier)
	end := pier.Arcade(5, 14)
	end.Ahead(-7).Hazard("physical", 5, 0.75, 0.9)
	end.Ahead(-1.5).Arch(4, 4.2)
	end.LilyWay("porch", end.Between(to, 0.5), to)
	wayBack(cloister, 0, 300, "cloister")
	wayBack(cloister, 1, 315, "cloister")

	cloister.Along(0.2).On(2.6, 0).Sign("One of these spits. Run at it, or bat its ball back with {attack}.")
	cloister.Along(0.15).On(-2.6, 0).Pickup("heart")
	court.At(0, 0, 3).When("court").Enemy("spitter", "spitter") // the first one is met alone
	court.At(0, 0, 3.5).Enemy("chaser", "court")
	court.At(-3, 0, -2).Enemy("chaser", "court")
	court.At(3, 0, -1).Enemy("chaser", "court")
	court.Turn(95).On(0, 12).Tower(1.9, 8)

	garth := v.middle.Challenge("drifting lilies").Upland(v.knoll(101, 10.2, 10, 10))
	garth.Knot(0).SignalLantern("nave")
	cloister.Landing(1, garth.Knot(0)).DriftingWay("cloister, court, spitter", garth.Landing(0, court))
	garth.Knot(0).On(6, 2).Ruin()
	wayBack(garth, 0, 235, "nave")
	v.nave(garth)
}

// nave climbs round the abbey's tower, by flowers from one length of its arches to the next.
func (v valley) nave(garth *kit.Island) {
	const width = 5
	start := v.at(85, 14.6, 27).Turn(270).Challenge("nave")
	garth.Landing(0, v.at(92, 0, 24)).Ahead(4).When("nave").FlowerSpring(2.7, 7).Stalk()
	for n, length := range []float64{14, 14, 7} {
		end := start.Arcade(width, length)
		start.Ahead(length / 2).Ember()
		start.At(2.3, 0, 2).Bush()
		end.At(-2.3, 0, -2).Bush()
		end.At(1.8, 0, -1).Flowers()
		if n == 2 {
			end.LilyWay("nave", v.at(88, 0, -5), v.at(81, 26, 6.5))
			break
		}
		start.Ahead(length/2).Arch(width-1, 4.2)
		flower := end.Ahead(4.6).When("nave").FlowerSpring(2.7, 7)
		flower.Stalk()
		start = end.At(0, 4.4, 4.6).Turn(-90).Ahead(6.5)
	}
	top := v.at(80, 26, 12)
	top.Masonry(11, 26.5, 11)
	top.GreatLantern("abbey")
	top.At(4, 0, 4).Tower(1.5, 6)
	for bearing := 0.0; bearing < 360; bearing += 90 {
		for _, down := range []float64{-5.5, -13} {
			top.Turn(bearing).At(0, down, 5.5).Window().Scale(2.4)
		}
		top.Turn(bearing).At(-3, -0.7, 5.6).Banner()
	}
	top.At(-4.4, 0, 4.4).CherryTree()
	v.homeward(v.at(63.9, 19, 9), "abbey")
}
