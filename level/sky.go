package level

import (
	"maps"
	"path"
	"slices"

	"lanternfall/internal/base/spelling"
)

// dusk is the look of a level that sets none.
var dusk = Look{
	SkyTop: rgb(0x303a8c), SkyHorizon: rgb(0xffa884), Fog: rgb(0xbe88ac), FogNear: 30, FogFar: 140,
	Sun: rgb(0xffd2a0), Ambient: rgb(0x8084bc), SunYaw: -70, SunPitch: 24,
}

// The skies that a level can choose.
const (
	SkyClouds = "clouds"
	SkySea    = "sea"
	SkyStars  = "stars"
	SkyStorm  = "storm"
	SkyCave   = "cave"
)

// skies gives the colours of a level that chooses a sky and says no more.
var skies = map[string]Look{
	SkyClouds: dusk,
	SkySea:    {SkyTop: rgb(0x2858b0), SkyHorizon: rgb(0xffc498), Fog: rgb(0x84b0cc), Sun: dusk.Sun, Ambient: rgb(0x8490bc)},
	SkyStars:  {SkyTop: rgb(0x0c1040), SkyHorizon: rgb(0xd878a0), Fog: rgb(0x404088), Sun: rgb(0xe0dcf0), Ambient: rgb(0x7c7cb0)},
	SkyStorm:  {SkyTop: rgb(0x181c34), SkyHorizon: rgb(0xd8c898), Fog: rgb(0x586480), Sun: rgb(0xe0dcd8), Ambient: rgb(0x8088a8)},
	SkyCave:   {SkyTop: rgb(0x101848), SkyHorizon: rgb(0x78e8d0), Fog: rgb(0x306898), Sun: rgb(0xe8dcd0), Ambient: rgb(0x8490c0)},
}

// usualGloom is the gloom of a level that sets none.
const usualGloom = 0.7

// readSky reads the kind of sky. A picture for it has been read with the file.
func readSky(p *properties) string {
	picture, _ := p.get("sky_image")
	if _, isNumber := picture.(float64); isNumber {
		p.warn(`give a picture's name, such as "sky.jpg"`, `"sky_image" cannot be %.40q`, asText(picture))
	}
	name, known := fold(p.text("sky")), slices.Sorted(maps.Keys(skies))
	switch {
	case slices.Contains(known, name):
		return name
	case slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, path.Ext(name)):
		p.warn(`name a picture in "sky_image"`, "there is no sky %.40q", name)
	case name != "":
		p.warn(spelling.Remedy(name, known), "there is no sky %.40q", name)
	}
	return SkyClouds
}
