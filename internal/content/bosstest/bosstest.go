// Package bosstest builds each boss's arena from the kit, as a small level of its own, for tests.
package bosstest

import (
	"testing"

	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
)

// Types are the bosses.
var Types = []string{"warden", "ram"}

var palette = kit.Palette{
	Grass: 0x58a848, GrassLight: 0x98d060, Path: 0xe8d0a0, Rock: 0xb8a0c8, RockDeep: 0x6858a0,
	Stone: 0xdcd4dc, Trim: 0xffc860, Wood: 0xe0a878, Roof: 0x5868d8, Cloth: 0xd84880, Metal: 0xc0b0b0,
	Flowers: [3]shape.Color{0xffffff, 0x88e8ff, 0xffd870},
}

var sky = kit.Sky{Top: 0x283070, Horizon: 0xe898a0, Fog: 0x686098, FogNear: 40, FogFar: 140, Sun: 0xf0e4e0, SunYaw: -30, SunPitch: 38, Ambient: 0x8480b0}

// Arena returns a level file in which a boss guards the goal. The middle of its floor is at the origin, and the spawn is toward +Z.
func Arena(t testing.TB, boss string) []byte {
	t.Helper()
	made, err := kit.Plan{Name: boss, Title: "A test of the " + boss, Sky: sky, Palette: &palette, Walk: func(middle kit.Spot) {
		radius := float64(kit.FoldRadius)
		if boss == "warden" {
			radius = kit.CrownRadius
			middle.WardensCrown("keeper")
		} else {
			middle.Up(-0.12).RamsFold("keeper")
		}
		middle.Ahead(-radius-2.9).Platform(kit.Stone, 6, 6).Spawn()
		middle.Ahead(radius+3.9).Platform(kit.Stone, 8, 8).Goal("keeper")
	}}.Build()
	if err != nil {
		t.Fatal(err)
	}
	return made.File
}
