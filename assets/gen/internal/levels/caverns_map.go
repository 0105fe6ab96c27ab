package levels

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

var (
	cavernsPalette = kit.CavernsPalette
	cavernsSky     = kit.Sky{
		Kind: "cave", Top: 0x101c48, Horizon: 0x182850, Fog: 0x101838, FogNear: 25, FogFar: 125,
		Sun: 0xfff0d0, SunYaw: 20, SunPitch: 72, Ambient: 0xb0b4d8,
	}
)

// Each part of the caverns has colours and growths of its own, so that the player can tell where they are.
var (
	mossLining = &kit.Lining{
		Palette: lined(0x90a8b0, 0x284860, 0x409878, 0x98d890, 0x80ffd0),
		Floor:   []kit.Growth{{Plant: kit.Spot.Grass, Share: 0.35}, {Plant: kit.Spot.Flowers, Share: 0.035}},
		Foot:    []kit.Growth{{Plant: kit.Spot.Bush, Share: 0.1}, {Plant: kit.Spot.Mushrooms, Share: 0.07}, footCrystals(0.14)},
		Roof:    []kit.Growth{sized(kit.Spot.Roots, 1, 0.077)},
	}
	chalkLining = &kit.Lining{
		Palette: watered(lined(0xa0a0c8, 0x303068, 0x8078a8, 0xb8acb8, 0x70d8ff), 0x2070d8),
		Shine:   atlas.Water,
		Foot:    []kit.Growth{footCrystals(0.2), sized(kit.Spot.Dripstones, 1.2, 0.1)},
		Wall:    []kit.Growth{wallCrystals(0.03)},
		Roof:    []kit.Growth{sized(kit.Spot.Stalactites, 1, 0.07), {Plant: kit.Spot.GlowWorms, Share: 0.017}},
	}
	workshopLining = &kit.Lining{
		Palette: lined(0xb8a0a8, 0x383060, 0xa88890, 0xf0d0b0, 0x70d8ff),
		Foot:    []kit.Growth{footCrystals(0.15), sized(kit.Spot.Dripstones, 1.6, 0.1)},
		Wall:    []kit.Growth{wallCrystals(0.04)},
		Roof:    []kit.Growth{sized(kit.Spot.Stalactites, 1.8, 0.07)},
	}
	sporeLining = &kit.Lining{
		Palette: watered(lined(0x6890b0, 0x202858, 0x308890, 0x70d0b0, 0x70ffd8), 0x1050b8),
		Shine:   atlas.Water,
		Floor:   []kit.Growth{{Plant: kit.Spot.Grass, Share: 0.15}, {Plant: kit.Spot.Mushrooms, Share: 0.03}, glowcaps(1.1, 0.08)},
		Foot:    []kit.Growth{glowcaps(4.5, 0.16), glowcaps(2.4, 0.16)},
		Wall:    []kit.Growth{{Plant: kit.Spot.ShelfFungus, Share: 0.054}},
		Roof:    []kit.Growth{{Plant: kit.Spot.GlowWorms, Share: 0.035}},
	}
	frostLining = &kit.Lining{
		Palette: lined(0x98c0f0, 0x284090, 0x7898d0, 0xa0bce0, 0x90d0ff),
		Foot:    []kit.Growth{footCrystals(0.24)},
		Wall:    []kit.Growth{wallCrystals(0.035)},
		Roof:    []kit.Growth{sized(kit.Spot.Icicles, 1.1, 0.077)},
	}
	rootLining = &kit.Lining{
		Palette: watered(lined(0xb88878, 0x402848, 0xa07060, 0xe8b888, 0xffb050), 0xd85820),
		Shine:   atlas.Lava,
		Foot:    []kit.Growth{footCrystals(0.18), {Plant: kit.Spot.Mushrooms, Share: 0.052}, glowcaps(2, 0.16)},
		Wall:    []kit.Growth{{Plant: kit.Spot.ShelfFungus, Share: 0.024}},
		Roof:    []kit.Growth{sized(kit.Spot.Roots, 0.7, 0.087)},
	}
	lakeLining = &kit.Lining{
		Palette: lined(0x585890, 0x181838, 0x8880b8, 0xc8c0e0, 0x9078f0),
		Wall:    []kit.Growth{wallCrystals(0.015)},
		Roof:    []kit.Growth{sized(kit.Spot.Stalactites, 3, 0.017), {Plant: kit.Spot.GlowWorms, Share: 0.01}},
	}
	geodeLining = &kit.Lining{
		Palette: lined(0xb088e8, 0x482890, 0x9870d8, 0xf0d0f8, 0xff90f0),
		Foot:    []kit.Growth{footCrystals(0.3)},
	}
)

func lined(rock, roof, floor, floorLight, crystal shape.Color) kit.Palette {
	p := cavernsPalette
	p.Rock, p.RockDeep, p.Grass, p.GrassLight, p.Crystal = rock, roof, floor, floorLight, crystal
	p.Path, p.Water, p.Blossom, p.Leaf, p.LeafLight = floorLight.Light(0.6), 0x283878, 0xd058c0, 0x287860, 0x88d880
	p.Roof = 0xff9850 // all that falls is orange
	p.Flowers[0] = crystal.Mix(shape.White, 0.5)
	return p
}

func watered(p kit.Palette, water shape.Color) kit.Palette {
	p.Water = water
	return p
}

func sized(plant func(kit.Spot, float64), size, share float64) kit.Growth {
	return kit.Growth{Plant: func(at kit.Spot) { plant(at, size) }, Share: share}
}

func glowcaps(height, share float64) kit.Growth {
	return kit.Growth{Plant: func(at kit.Spot) { at.Glowcaps(height).Set("glow", 2+height) }, Share: share}
}

func footCrystals(share float64) kit.Growth {
	return kit.Growth{Plant: func(at kit.Spot) { at.Gems(1.4, 15) }, Share: share}
}

func wallCrystals(share float64) kit.Growth {
	return kit.Growth{Plant: func(at kit.Spot) { at.Gems(2, 60) }, Share: share}
}

// A cavePlace gives the spot so far east, up and north of the middle of Flint's workshop, facing north.
type cavePlace func(east, up, north float64) kit.Spot

// cavernsHollows is the map. The way in comes from the south. One loop leaves the workshop to the west, crosses
// back under its roof, and returns from the east. The lake lies to the north, with the geode and the fold beyond it.
func cavernsHollows(at cavePlace) []kit.Hollow {
	dry := func(lining *kit.Lining, radius, height float64, path ...kit.Spot) kit.Hollow {
		return kit.Hollow{Path: path, Radius: radius, Height: height, Lining: lining}
	}
	flooded := func(h kit.Hollow) kit.Hollow { h.Flooded = true; return h }
	frozen := func(h kit.Hollow) kit.Hollow { h.Frozen = true; return h }
	skylit := func(h kit.Hollow) kit.Hollow { h.Skylight = true; return h }
	return []kit.Hollow{
		skylit(dry(mossLining, 15, 15, at(-122, 12, -169))), // the mouth
		dry(mossLining, 8, 12, at(-122, 12, -160), at(-122, 12, -150)),
		flooded(dry(chalkLining, 16, 16, at(-122, 12, -138))), // the well
		dry(chalkLining, 8, 11, at(-122, 12, -124), at(-121, 12, -113)),
		dry(chalkLining, 6, 10, at(-120, 12, -112), at(-22, 12, -112)), // the gallery
		dry(chalkLining, 3.6, 9, at(-104, 9.4, -117), at(-104, 9.4, -107)),
		flooded(dry(chalkLining, 6.5, 12, at(-86, 12, -118), at(-86, 12, -106))),
		skylit(flooded(dry(chalkLining, 14, 18, at(-55, 12, -119), at(-55, 12, -105)))), // the sinkhole
		dry(chalkLining, 10.5, 12, at(-14, 12, -113), at(4, 12, -113)),                  // the pillared hall
		dry(chalkLining, 4.6, 8, at(0, 12, -106), at(0, 12, -90)),
		flooded(dry(chalkLining, 14, 16, at(0, 12, -78), at(0, 8, -52))), // the organ
		dry(workshopLining, 6, 10, at(0, 8, -40), at(0, 8, -35), at(0, 3, -19), at(0, 3, -15)),

		dry(workshopLining, 20, 29, at(0, 3, 0)),
		dry(sporeLining, 5, 8.5, at(-15, 3, -6), at(-28, 3, -10), at(-42, 3, -18)),
		dry(sporeLining, 21, 21, at(-60, 3, -20)), // the grove
		dry(sporeLining, 4.6, 8, at(-78, 3, -20), at(-98, 3, -20)),
		flooded(dry(sporeLining, 15, 22, at(-110, 3, -18), at(-116, 6, 22))), // the toadstool stair
		dry(frostLining, 6, 10, at(-116, 6, 34), at(-112, 6, 48)),
		dry(frostLining, 16, 30, at(-106, 6, 60)), // the fall
		dry(frostLining, 5, 9, at(-94, 20, 55), at(-80, 20, 47), at(-70, 20, 37)),
		dry(frostLining, 14, 13, at(-62, 20, 30)), // the rink
		dry(frostLining, 4.6, 8, at(-54, 20, 22), at(-38, 20, 5)),
		frozen(dry(frostLining, 4.6, 8, at(-38, 20, 4), at(-33, 20, 4), at(-21, 18.3, 4), at(-17, 18.3, 4))),
		frozen(dry(frostLining, 4.8, 8.5, at(17, 14, 4), at(22, 14, 4), at(50, 9, 6), at(53, 9, 6))),

		dry(rootLining, 12, 12, at(65, 9, 6)), // the root cellar
		dry(rootLining, 3.9, 6.5, at(73, 9, 10), at(96, 9, 26)),
		dry(rootLining, 14, 16, at(106, 9, 33)), // the knot
		dry(rootLining, 4.6, 8, at(111, 9, 22), at(119, 9, 0)),
		flooded(dry(rootLining, 15, 18, at(122, 10, -12))), // the crumbling shaft
		dry(rootLining, 11, 13, at(119, 12, -35)),          // the hearth
		dry(rootLining, 6.5, 11, at(114, 12, -36), at(104, 12, -36)),
		flooded(dry(rootLining, 12, 16, at(94, 12, -36), at(67, 8, -32))), // the rift
		dry(rootLining, 6, 9, at(57, 8, -31), at(48, 8, -28)),
		dry(rootLining, 3.9, 6.5, at(48, 8, -28), at(43, 8, -25), at(27, 3, -15.5), at(15, 3, -8)),

		dry(workshopLining, 12, 20, at(0, 3, 12), at(0, 3, 24)),
		flooded(dry(lakeLining, 50, 34, at(0, 3, 72))),
		dry(geodeLining, 7, 10, at(50, 3, 79), at(56, 3, 81)), // the grotto
		dry(geodeLining, 14, 23, at(0, 4, 130)),
		dry(geodeLining, 4.6, 8, at(5, 4, 139), at(12, 4, 151), at(27, 8, 164), at(31, 8, 166)),
		dry(mossLining, 6, 9, at(33, 8, 166), at(44, 8, 166)),
		skylit(dry(mossLining, 20, 20, at(61, 8, 166))), // the fold
		dry(mossLining, 5.5, 10, at(76, 8, 166), at(82, 8, 166), at(91, 10, 166), at(94, 10, 166)),
		skylit(dry(mossLining, 13.5, 18, at(103, 10, 166))),
	}
}
