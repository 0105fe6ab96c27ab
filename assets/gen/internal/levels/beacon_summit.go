package levels

import (
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

// crownDoor is the bearing from which the warden's arena is entered.
const crownDoor = 72

// garden is Orrin's home, in the still air on top of the cloud.
func (l lighthouse) garden() {
	l.axis.Up(gardenFloor).Challenge("garden").Zone("above", 56, 4, 56)
	l.in(285, 21, gardenFloor).SignalLantern("garden lantern")
	l.in(272, 18, gardenFloor).Turn(-20).Speaker("traveller", "Pell",
		"Look at that. It was nearly morning up here all along.",
		"I have never lost a letter, and I will not start with his. After you.").Set("when", "above, not warden")
	l.axis = l.axis.With(&beaconGarden)
	lawn := l.axis.Up(gardenFloor).TowerLawn(6, 16.5)
	l.out(255, 11.5, gardenFloor).Cottage()
	l.out(240, 24, gardenFloor).Bench()
	for n := range 18 {
		lawn.Turn(20*float64(n) + 10).Ahead(15.4).Tulips([]shape.Color{0xff6878, 0xffd860, 0xfff4e8}[n%3])
	}
	for n := range 8 { // a creeper in flower, up the tower's neck
		l.out(100*float64(n), 6.5, gardenFloor+8+1.8*float64(n)).TowerCreeper()
	}
	for n, bearing := range []float64{225, 300, 345, 40, 100, 165} {
		bed := l.out(bearing, 11.5, gardenFloor).Block(kit.Turf, 5, 0.3, 4)
		bed.BlossomTree()
		bed.At(1.6, 0, 1).Flowers()
		bed.At(-1.6, 0, float64(n%2)).Flowers()
	}
	l.in(280, 44, gardenFloor+1).Camera("above", l.axis.Up(gardenFloor+5), 0.8).Set("when", "above")
	l.in(250, 74, gardenFloor+9).Camera("above", l.axis.Up(crownFloor-6), 4.2)
}

// shatteredStair chains all that the tower has asked for, round its neck, with the garden to fall into.
func (l lighthouse) shatteredStair() {
	o := orbit{l, 21, 90}
	plot := func(bearing, height float64) kit.Spot { // a piece of the garden, carried up with the stair
		top := o.at(bearing, height).With(&beaconGarden).Platform(kit.Turf, 5, 5)
		top.Right(-2).Turn(90).Tulips(0xff6878)
		return top
	}
	o.at(305, gardenFloor).Challenge("shattered stair").Ahead(-3).Stairs(4, 6.5, 2)
	o.stairs(327, 116)
	o.stairs(349, 117.7)
	o.slab(15, 120)
	o.at(42, 121.2).Wisp()
	plot(70, 121.5)
	o.flyer(96, 121.2)
	o.flyer(119, 122.2)
	o.slab(143, 123.8)
	o.stairs(168, 124)
	plot(197, 126).Spring(6)
	o.at(218, 131).Wisp()
	plot(245, 131)
	o.stairs(270, 131)
	o.at(304, 133.3).Wisp()
	o.at(332, 134.2).Wisp()
	o.slab(2, 134.4)
	o.stairs(26, 134.6)
	o.stairs(48, 136.3)

	door := l.in(crownDoor, 23, crownFloor-2).Platform(kit.Stone, 8, 8)
	door.At(0.6, 0, -0.6).SignalLantern("crown lantern")
	door.At(-3, 0, 2.6).Sign("Strike the warden while it shines gold. Carry a flame to its shroud. If it takes wing, ride the wind and fall on it from above.")
	door.At(-2.6, 0, -2).Pickup("heart")
	door.Ahead(4).Stairs(4, 19-kit.CrownRadius, 2)
}

// crown is the last fight, and the letter. The beacon stands outside the arena, clear of the camera.
func (l lighthouse) crown() {
	floor := l.in(crownDoor, 0, crownFloor).Challenge("warden")
	floor.WardensCrown("warden")
	floor.TowerHorns()
	beacon := floor.At(0, -0.05, kit.CrownRadius-0.1).Stairs(4, 8, 2).Ahead(-0.05).Deck(kit.Stone, 5).Ahead(0.5)
	beacon.Goal("warden")

	orrin, pell := floor.At(2.6, 0, 5.4), floor.At(4.6, 0, 4.2)
	orrin.Turn(-50).Speaker("keeper", "Orrin",
		"Forty years she has been looking for my lights, and I put them out.",
		"Go on, little moth. You feed the flame. My hands are shaking.").Set("when", "warden")
	pell.Turn(75).Speaker("traveller", "Pell", "Delivered. I have still never lost one.").Set("when", "warden")

	pair := orrin.Between(pell, 0.5).Up(1)
	pair.At(-0.5, 0.6, -5.5).Camera("letter", pair, 4).Set("when", "warden").Set("text", "Pell: A letter for Orrin. I am sorry. It is a little late.")
	pair.At(0.4, 0.3, -4).Camera("letter", pair, 5).Set("text", "“Dear Orrin. I came down safely, far away, but the balloon is torn.”")
	pair.At(0.8, 0.1, -3.2).Camera("letter", orrin.Up(1.2), 5).Set("text", "“I can see your lights from here, every night. I am sewing.”")
	pair.At(0.6, 0.3, -5).Camera("letter", orrin.Up(2), 4).Set("text", "“Keep them burning. Isel.”")
	floor.At(1, 3.5, -9).Camera("letter", beacon.Up(4), 5).Set("text", "Orrin: The flame has come home. Little moth, will you make it blaze?")
}
