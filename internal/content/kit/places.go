package kit

import "lanternfall/internal/content/shape"

// The campaign's five places, whose skies and palettes the level builder offers too.
var (
	MeadowSky = Sky{
		Top: 0x2c3c98, Horizon: 0xffb070, Fog: 0xb484ac, FogNear: 35, FogFar: 135,
		Sun: 0xffcc90, SunYaw: -50, SunPitch: 27, Ambient: 0x8c8cc4,
	}
	MeadowPalette = Palette{
		Grass: 0x5cb85a, GrassLight: 0xa4d860, Path: 0xf0cc90,
		Rock: 0xd0a080, RockDeep: 0x70609c,
		Stone: 0xdcd0bc, Trim: 0xe8b878, Plaster: 0xfff0d8,
		Wood: 0xc08858, Roof: 0xe86c58, Cloth: 0x4888d0,
		Metal: 0x9098b0, Ice: 0xb0e4ff, Water: 0x88d8f8,
		Leaf: 0x389868, LeafLight: 0xa8e060, Blossom: 0xff98b8,
		Flowers: [3]shape.Color{0xffffff, 0xffd848, 0xff7898}, Crystal: 0xc088ff,
		Cloud: 0xffc8a0, CloudShade: 0xac7ca8, Far: 0x6458a4,
		Flora: GreenFlora(),
	}

	WindmillsSky = Sky{
		Kind: "sea", Top: 0x1c4c98, Horizon: 0xffbc88, Fog: 0x4c98b8, FogNear: 35, FogFar: 135,
		Sun: 0xffd090, SunYaw: 42, SunPitch: 26, Ambient: 0x8c90b8,
	}
	WindmillsPalette = Palette{
		Grass: 0xc0a840, GrassLight: 0xffd860, Path: 0xffe8b8,
		Rock: 0xd88060, RockDeep: 0x68487c,
		Stone: 0xd8c0a8, Trim: 0x68b8b0, Plaster: 0xfff4e0,
		Wood: 0xd09460, Roof: 0x40a0a8, Cloth: 0xe85048,
		Metal: 0x9098b0, Ice: 0xb0e4ff, Water: 0x80dce0,
		Leaf: 0xd85034, LeafLight: 0xffa840, Blossom: 0x98c848,
		Flowers: [3]shape.Color{0xf04038, 0xffffff, 0x6890f8}, Crystal: 0xc088ff,
		Cloud: 0xf0c8a0, CloudShade: 0x5090b8, Far: 0x285c94,
		Flora: []Planting{
			{Plant: Spot.Tree, Every: 42, OffPath: 3.4, Room: 1.8},
			{Plant: Spot.Haystack, Every: 70, OffPath: 2.6, Room: 1.4},
			{Plant: Spot.Sunflowers, Every: 24, OffPath: 1.2, Room: 0.5},
			{Plant: Spot.Bush, Every: 90, OffPath: 1.8, Room: 0.9},
			{Plant: Spot.Flowers, Every: 40, OffPath: 0.5},
			{Plant: Spot.Grass, Every: 13, OffPath: 0.5},
		},
	}

	CavernsSky = Sky{
		Kind: "cave", Top: 0x101c58, Horizon: 0x78e8d0, Fog: 0x3878a8, FogNear: 30, FogFar: 125,
		Sun: 0xd0c0c0, SunYaw: 55, SunPitch: 36, Ambient: 0x8494c4,
	}
	CavernsPalette = Palette{
		Grass: 0xc4d8f8, GrassLight: 0xe8f0ff, Path: 0xb8b0d8,
		Rock: 0x9098d0, RockDeep: 0x484890,
		Stone: 0xc8c8e0, Trim: 0xf0b070, Plaster: 0xf8d8b0,
		Wood: 0xc88860, Roof: 0xe8f0ff, Cloth: 0xe05058,
		Metal: 0x9098b0, Ice: 0x90e0ff, Water: 0x50b0f0,
		Leaf: 0x287888, LeafLight: 0xe0f8ff, Blossom: 0xe860f0,
		Flowers: [3]shape.Color{0xb0fff0, 0xffd870, 0xff88b0}, Crystal: 0x70e8ff,
		Cloud: 0x98d0e0, CloudShade: 0x3870a8, Far: 0x204078,
		Flora: []Planting{
			{Plant: Spot.Pine, Every: 34, OffPath: 3, Room: 1.6},
			{Plant: Spot.Crystal, Every: 90, OffPath: 1.5, Room: 1},
			{Plant: Spot.Boulder, Every: 90, OffPath: 2, Room: 1},
			{Plant: Spot.Bush, Every: 70, OffPath: 1.5, Room: 0.9},
			{Plant: Spot.Grass, Every: 30, OffPath: 0.5},
		},
	}

	FoundrySky = Sky{
		Kind: "storm", Top: 0x200c30, Horizon: 0xf86838, Fog: 0x54244c, FogNear: 35, FogFar: 135,
		Sun: 0xffcca8, SunYaw: 30, SunPitch: 30, Ambient: 0x8488b4,
	}
	FoundryPalette = Palette{
		Grass: 0x585c88, GrassLight: 0x8080a8, Path: 0xc8b0b0,
		Rock: 0x8878a0, RockDeep: 0xa04850,
		Stone: 0xb0a0b0, Trim: 0xf8c060, Plaster: 0xd88068,
		Wood: 0x785060, Roof: 0x48c0b0, Cloth: 0x38a8a8,
		Metal: 0x98a8c8, Ice: 0xb0e4ff, Water: 0x88d8f8,
		Leaf: 0xc83848, LeafLight: 0xff9850, Blossom: 0xffc848,
		Flowers: [3]shape.Color{0xffd848, 0xff6848, 0x78e8d8}, Crystal: 0xc088ff,
		Cloud: 0xc05850, CloudShade: 0x542850, Far: 0x2c1438,
		Bare: true, Flora: BurntFlora(),
	}

	BeaconSky = Sky{
		Kind: "stars", Top: 0x0c1040, Horizon: 0xd878a0, Fog: 0x484890, FogNear: 35, FogFar: 135,
		Sun: 0xe8e0f0, SunYaw: -30, SunPitch: 38, Ambient: 0x8480b0,
	}
	BeaconPalette = Palette{
		Grass: 0x389c9c, GrassLight: 0x70d0b8, Path: 0xe8d0c8,
		Rock: 0xb8a0c8, RockDeep: 0x6858a0,
		Stone: 0xdcd4dc, Trim: 0xffc860, Plaster: 0xf0ecff,
		Wood: 0xe0a878, Roof: 0x5868d8, Cloth: 0xd84880,
		Metal: 0xc0b0b0, Ice: 0xa0e4ff, Water: 0x78c8ff,
		Leaf: 0x3878a0, LeafLight: 0x78d8d0, Blossom: 0xd8b0ff,
		Flowers: [3]shape.Color{0xffffff, 0x88e8ff, 0xffd870}, Crystal: 0x88e0ff,
		Cloud: 0x9888c8, CloudShade: 0x484890, Far: 0x282860,
		Flora: []Planting{
			{Plant: Spot.Tree, Every: 55, OffPath: 3.4, Room: 1.8},
			{Plant: Spot.Crystal, Every: 70, OffPath: 1.8, Room: 1},
			{Plant: Spot.Mushrooms, Every: 50, OffPath: 0.6},
			{Plant: Spot.Flowers, Every: 45, OffPath: 0.5},
			{Plant: Spot.Grass, Every: 15, OffPath: 0.5},
		},
	}
)
