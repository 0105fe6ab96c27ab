package levels

import (
	"fmt"

	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

// blackLake is crossed from islet to islet, on a bridge that is only ever round the hero.
// Its four stretches bend, break, climb, and stop short.
func blackLake(at cavePlace) {
	span := func(stretch int, from, to kit.Spot) {
		from.ShyBridge(to, fmt.Sprint("lake flame ", stretch), "geode")
		from.Between(to, 0.6).Ember()
	}
	islet := func(stretch int, middle kit.Spot, seconds float64) {
		middle.RockPillar(3.4, middle.Pos.Y).Flame(fmt.Sprint("lake flame ", stretch), seconds)
		for angle := 0.0; angle < 360; angle += 72 {
			middle.Turn(angle).At(0, -2.4, 3.6).Gems(1.6, 55)
		}
	}
	at(0, 3, 20).Challenge("the black lake")
	span(1, at(0, 3.05, 21.4), at(-4, 3.05, 37))
	span(1, at(-3.4, 3, 36), at(-24.6, 3, 50.3))
	islet(2, at(-27, 3.05, 52), 10)
	span(2, at(-24, 3, 53), at(-10, 3, 56))
	span(2, at(-5, 3, 57.5), at(6, 3, 63))
	span(2, at(11.5, 3, 65.5), at(23.2, 3, 70.7))
	islet(3, at(26, 3.05, 72), 10)
	span(3, at(23.8, 3, 74.2), at(16, 3, 82))
	span(3, at(12.5, 4.3, 85), at(3, 4.3, 86))
	span(3, at(-1, 5.6, 87), at(-14.5, 5.6, 92.5))
	islet(4, at(-22, 7.05, 95), 7)
	span(4, at(-20.3, 7, 97.4), at(-7.5, 7, 113.5))
	emberArc(at(-7.5, 7.5, 113.5), at(-2, 5.5, 123))

	for _, pillar := range [][3]float64{{22, 44, 3.4}, {-34, 74, 4}, {24, 102, 3.6}} {
		at(pillar[0], 0, pillar[1]).DripstonePillar(pillar[2], 33)
	}
	at(0, 3, 72).Constellation(50, 34, "geode")
	lakeLife(at(0, kit.WaterLevel, 72))

	// The last relic takes all that the wings and the boots can do.
	at(31, 4.2, 73.5).Trail(at(46, 4.2, 78), 4)
	at(55, 3, 80.7).RoundFloor(1.7).Relic()
}

// lakeLife is all that shows in the dark: jellies that drift one way over the water, and shoals that swim the other.
func lakeLife(middle kit.Spot) {
	drift, swim := middle.Spin(1.5), middle.Spin(-5)
	for n := range 26 {
		color := []shape.Color{0xff90f0, 0x9078f0, 0x70d8ff}[n%3]
		drift.Turn(137.5*float64(n)).At(0, float64(11+n*5%11), float64(8+n*7%22+n%4/3*13)).Jelly(0.8+0.35*float64(n%4), color)
	}
	for n := range 14 {
		swim.Turn(137.5*float64(n)).At(0, 0.15, 12+2.4*float64(n)).Turn(-90).Shoal()
	}
}

// greatGeode lights up with its lantern, and so does the whole lake behind the hero.
func greatGeode(at cavePlace) {
	middle := at(0, 4, 130)
	middle.Geode(14, 23, 30, "geode")
	middle.Ahead(1).GreatLantern("geode")
	barred(at(9.4, 4, 146.5).Turn(30), "geode")
	at(14, 4.7, 153).Trail(at(26, 7.8, 163), 3)

	at(3, 6, 121).Camera("geode", at(0, 11, 138), 1.5).Set("when", "geode")
	at(6, 15, 66).Camera("geode", at(-2, 9, 130), 4)
}

// lostFold is a pasture that fell through the roof, fences and all, with a lamb in it.
func lostFold(at cavePlace) {
	at(34, 8, 166).Lantern()
	at(38, 8, 169.8).Turn(55).Speaker("traveller", "Pell",
		"So Orrin made the great lens, and broke it too. I do hope his letter is good news.",
		"There is a lost lamb ahead, in a very bad mood. Stand before a stone, then step aside.")
	at(40, 8, 163).Pickup("heart")
	fold := at(61, 8, 166).Turn(90).Challenge("the ram")
	fold.With(&foldPalette).RamsFold("ram")
	for _, side := range []float64{-1, 1} {
		rim := func(angle, distance float64) kit.Spot { return fold.Turn(side * angle).Ahead(distance) }
		for angle := 25.0; angle < 150; angle += 45 {
			rim(angle, 15).Fence(rim(angle+30, 15))
			rim(angle+15, 14).Up(6.5).Bell(10)
			rim(angle+37, 14.6).Fleece()
		}
		rim(60, 17).Haystack()
		rim(112, 17).Haystack()
	}
	for _, angle := range []float64{-110, -55, 0, 55, 110} {
		at(103, 10, 166).Turn(90+angle).Ahead(13).Turn(180).Gems(3, 5)
	}
	at(80, 8, 166).Trail(at(92, 10, 166), 3)
	at(103, 10, 166).Turn(90).Goal("ram")
}

// foldPalette paves the fold in mossy stone.
var foldPalette = func() kit.Palette {
	p := mossLining.Palette
	p.Stone, p.Roof = 0xd0d4b8, 0x58a868
	return p
}()
