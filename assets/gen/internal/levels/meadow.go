package levels

import (
	"math"

	"lanternfall/internal/content/kit"
)

var meadowPalette = kit.MeadowPalette

// The valley is seen whole from its first step, so its air is clear and its plants are few.
var valleySky, valleyPalette = func() (kit.Sky, kit.Palette) {
	sky, palette := kit.MeadowSky, kit.MeadowPalette
	sky.FogNear, sky.FogFar, sky.Gloom = 60, 420, new(0.38)
	sky.SunYaw, sky.SunPitch, sky.Sun, sky.Ambient = -58, 27, 0xffd49c, 0x9c9cc4
	palette.Rock, palette.RockDeep = 0xf0c090, 0xa88090
	palette.Flora = []kit.Planting{
		{Plant: valleyTree, Every: 75, OffPath: 3.6, Room: 2},
		{Plant: kit.Spot.Bush, Every: 170, OffPath: 1.8, Room: 0.9},
		{Plant: kit.Spot.Flowers, Every: 70, OffPath: 0.4},
		{Plant: kit.Spot.Grass, Every: 22, OffPath: 0.4},
	}
	return sky, palette
}()

// valleyTree keeps trees from under the great one, and out of the first view of it.
func valleyTree(at kit.Spot) {
	if at.Pos.XZ().Len() > 30 && (at.Pos.Z < 55 || math.Abs(at.Pos.X) > 25) {
		at.Tree()
	}
}

const valleyRadius = 125

// A valley is the meadow as it is built. The great tree stands in its middle, and the lake is at a height of 0.
type valley struct {
	middle kit.Spot
	island *kit.Island // the tree's
}

// at returns a place so far east of the tree, above the lake and north of the tree.
func (v valley) at(east, up, north float64) kit.Spot { return v.middle.At(east, up, north) }

// round returns a place on a compass bearing from the tree, facing away from it.
func (v valley) round(bearing, up, out float64) kit.Spot {
	return v.middle.Turn(bearing).At(0, up, out)
}

func (v valley) knoll(east, up, north, radius float64) kit.Knoll {
	return kit.Knoll{At: v.at(east, up, north), Radius: radius}
}

// meadow is an open lake valley. Its idea is that light wakes the land: each lantern raises
// lily pads or flower springs, and three great lanterns each grow a third of the way up the tree.
// The lake is ankle deep, so a fall costs only the way back to a flower at the foot of a cliff.
func meadow(start kit.Spot) {
	v := valley{middle: start}
	v.island = start.Upland(v.knoll(0, 6, 0, 22))
	v.lookout()
	v.treeIsland()
	v.mossAndTheBoat()
	v.farmAndOrchard()
	v.falls()
	v.abbey()
	v.greatTree()
	v.landscape()
}

// wayBack opens a flower in the lake while a list holds, which throws the hero up to the land on a bearing from a knot.
func wayBack(land *kit.Island, knot int, bearing float64, list string) {
	brink := land.Edge(knot, bearing-land.Knot(knot).Heading).Clear(3)
	flower := brink.At(0, 0.12-brink.Pos.Y, 5.4+brink.Pos.Y/20)
	if list != "" {
		flower = flower.When(list)
	}
	flower.FlowerSpring(2.2, brink.Pos.Y+3)
}

// lookout is the hill that the hero starts on. Its lantern opens a line of flowers, which
// carry whoever just keeps running across the lake to the tree.
func (v valley) lookout() {
	hill := v.middle.Challenge("lookout").Upland(v.knoll(0, 18.5, -122, 16), v.knoll(0, 18, -109, 13), v.knoll(0, 6.5, -81, 10), v.knoll(0, 6.3, -74, 10))
	lantern, spawn := hill.Knot(3).Ahead(-2), hill.Knot(1).On(0, -0.5)
	lantern.SignalLantern("waking")
	spawn.Spawn()
	hill.Embers(1.3, 1.9, 3)
	hill.Landing(3, v.middle)
	spawn.On(9.5, 0).CherryTree()
	spawn.On(-11, -3).CherryTree()
	spawn.On(6, 4).BigRock(0.7)
	spawn.On(0, -13).Arch(5, 4.2)
	for n := 0.0; n < 14; n++ {
		spawn.On((2.2+0.9*math.Mod(n, 3))*(1-2*math.Mod(n, 2)), n*0.6-3).Flowers()
		lantern.Turn(n*360/14+12).On(0, 4.5+2*math.Mod(n, 2)).Flowers()
	}
	lantern.On(-3, 3).When("not roots").Speaker("traveller", "Pell",
		"Evening, little moth! Pell, with the post. I have never lost a letter.",
		"This one is for somebody called Orrin. It is a little late.",
		"[when waking] Oh, look! The flowers remember the light. Run straight at them.")

	v.at(0, 6.6, -67).When("waking").FlowerSpring(2, 4)
	for north := -58.0; north < -20; north += 10 {
		flower := v.at(0, 4.8, north).When("waking")
		flower.FlowerSpring(3.2, 4+max(0, north+30)).Stalk()
		flower.At(0, 3.4, 5).Ember()
	}
	wayBack(hill, 3, 40, "")
	wayBack(hill, 3, -40, "")

	v.at(46, 17, -52).Camera("opening", v.at(0, 27, 0), 0.8).Set("text", "Three great lanterns once kept the old tree in flower.")
	v.at(22, 25, -88).Camera("opening", v.at(0, 22, 0), 2.2)
	v.at(0, 22, -116).Camera("opening", v.at(0, 8, 0), 2)
}

// treeIsland is where the three ways start and end.
func (v valley) treeIsland() {
	v.island.Landing(0, v.at(0, 0, -50))
	lantern := v.at(0, 6, -12.5).Challenge("tree island")
	lantern.SignalLantern("roots")
	lantern.On(3.2, 0.6).Sign("West, the sunflower. North, the falls. East, the old abbey. Light all three, in any order.")
	for bearing := 0.0; bearing < 360; bearing += 30 {
		v.island.Footpath(v.round(bearing, 6, 12.5), v.round(bearing+30, 6, 12.5))
	}
	v.round(275, 6, 15).Enemy("chaser", "")
	for _, bearing := range []float64{10, 92, 160, 205, 265, 318} {
		wayBack(v.island, 0, bearing, "roots")
	}
}

// mossAndTheBoat is a small errand: a boat that is stepped into sails home, and brings a relic.
func (v valley) mossAndTheBoat() {
	const voyage = 11 // seconds
	v.at(-4.5, 6, -15.5).When("not boat").Speaker("child", "Moss",
		"Someone tall walked through, pinching out the flames. I don't like the dark.",
		"My boat has drifted off, behind the hill that you came down. It has a white sail.",
		"[when roots] That is better. I can see my feet again.")
	home := v.at(-31, 0, -42).Turn(150).Holm()
	home.At(0.5, 0, -1.5).Turn(-10).Cottage()
	home.At(4.5, 0, 0).CherryTree()
	jetty := home.Turn(-15).At(0, -0.15, 6)
	jetty.Ahead(2).Slab(kit.Wood, 2.6, 0.6, 6)
	jetty.At(1.1, 0, 4.6).Lamp()
	jetty.Ahead(3.6).When("boat").Relic()
	jetty.At(1.6, 0.15, -2).When("boat").Speaker("child", "Moss",
		"My boat! You sailed it all by yourself?",
		"Something shiny was stuck under the seat. It is on the jetty. You keep it.")

	adrift, mooring := v.at(-30, 0, -104), jetty.At(2.2, -jetty.Pos.Y, 6.8)
	boat := adrift.Toward(mooring).MovesWhen("boat, fair wind").Slide(mooring, voyage)
	boat.Rowboat()
	adrift.Zone("boat", 1.2, 2, 1.2)
	adrift.Zone("fair wind", 1.2, 2, 1.2).Set("seconds", voyage).Set("when", "not boat")
	v.at(-21, 0, -70).Trail(v.at(-27, 0, -96), 3)
	for n := 0.0; n < 6; n++ {
		adrift.Turn(70 + 42*n).Ahead(4.5).Reeds()
	}
}

// landscape is all that is only looked at.
func (v valley) landscape() {
	// The cliffs, every 15° from north, stand above the uplands that meet them, and part in the north-west.
	v.middle.Valley(valleyRadius, 36, 44, 40, 30, 16, 13, 16, 11, 15, 16, 11, 17, 25, 17, 10, 13, 14, 18, 21, 18, 7, 0, 0, 12)
	for _, peak := range [][3]float64{{-70, 300, 95}, {-57, 370, 85}, {-8, 350, 125}, {14, 330, 150}, {40, 340, 120}, {68, 320, 100}, {120, 330, 110}, {235, 330, 110}} {
		v.round(peak[0], 0, peak[1]).FarPeak(peak[2])
	}
	for _, place := range [][2]float64{{27, -52}, {-48, 58}, {38, -98}, {46, 36}, {-44, -6}} {
		v.at(place[0], 0, place[1]).Turn(place[1] * 7).Holm().CherryTree()
	}
	for _, pond := range [][2]float64{{13, -44}, {-40, 22}, {31, 20}, {44, -2}, {-18, -80}} {
		v.at(pond[0], 0, pond[1]).Ducks(4.5)
	}
	for _, fall := range [][2]float64{{254, 17}, {102, 12}} {
		v.round(fall[0], fall[1], valleyRadius+2).Turn(180).LakeFall(4, fall[1], 14)
	}
	for n := 0.0; n < 70; n++ {
		if at := v.round(n*137.5, 0, 28+n*1.2); at.Ground().Pos.Y == 0 {
			at.WaterLilies()
		}
	}
}
