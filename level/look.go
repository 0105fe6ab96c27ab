package level

import (
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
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

var sceneProperties = []string{
	"title", "par", "fights", "moves", "first_moves", "music", "sky_top", "sky_horizon", "fog_color", "fog_near", "fog_far",
	"sun_color", "sun_yaw", "sun_pitch", "ambient_color", "sky", "sky_image", "gloom", "storm_top", "sunrise_when",
}

func (b *builder) readScene() {
	p := &properties{owner: "Scene", report: b.warn}
	p.set(b.file.Properties)
	if b.Title = b.called(p, "title", 80); b.Title == "" {
		base := path.Base(strings.ReplaceAll(b.file.Name, `\`, "/"))
		b.Title = strings.TrimSuffix(base, path.Ext(base))
	}
	b.Par = p.number("par", 0, 0, 4*60*60)
	b.Fights = Fights(slices.Index(fightNames, p.choice("fights", fightNames[0], fightNames)))
	b.Withheld, b.NotYet = p.withheldMoves("moves"), p.withheldMoves("first_moves")

	look := &b.Look
	look.Music = fold(p.text("music"))
	b.readOwnMusic(p)
	look.Sky = readSky(p)
	usual := skies[look.Sky]
	usual.SunYaw, usual.SunPitch = dusk.SunYaw, dusk.SunPitch
	look.Gloom = p.advisedNumber("gloom", usualGloom, 0, 1)
	look.SkyTop = p.color("sky_top", usual.SkyTop)
	look.SkyHorizon = p.color("sky_horizon", usual.SkyHorizon)
	if look.Fog = usual.Fog; look.SkyHorizon != usual.SkyHorizon {
		look.Fog = look.SkyHorizon // fog should meet the maker's sky, not ours
	}
	look.Fog = p.color("fog_color", look.Fog)
	look.FogFar = p.number("fog_far", dusk.FogFar, 1, 2000)
	look.FogNear = p.number("fog_near", min(dusk.FogNear, look.FogFar/4), 0, 1999)
	if look.FogNear >= look.FogFar {
		p.warn(`raise "fog_far"`, "the fog starts at %v m but is complete at %v m", look.FogNear, look.FogFar)
		look.FogFar = look.FogNear + 1
	}
	lamp := b.withSunLamp(usual)
	look.Sun = p.color("sun_color", lamp.Sun)
	look.Ambient = p.color("ambient_color", usual.Ambient)
	look.SunYaw = p.number("sun_yaw", lamp.SunYaw, -360, 360)
	look.SunPitch = p.number("sun_pitch", lamp.SunPitch, -90, 90)

	top := p.advisedNumber("storm_top", math.Inf(-1), -10000, 10000)
	if look.Storm = !math.IsInf(top, -1); look.Storm {
		look.StormTop = top
	}
	look.Sunrise = b.condition(&object{properties: *p, node: &gltfio.Node{}}, p.text("sunrise_when"))

	for _, key := range p.unread() {
		if slices.Contains(objectProperties, key) {
			p.warn("move it to the object's own custom properties", "the property %q does nothing on the scene", key)
		} else if _, near := spelling.Nearest(key, sceneProperties); near {
			p.warn(spelling.Remedy(key, sceneProperties), "there is no scene property %q", key)
		}
	}
}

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

// advisedNumber is number for what only changes the looks, where a bad value must not stop the level.
func (p *properties) advisedNumber(key string, fallback, least, most float64) float64 {
	report := p.report
	defer func() { p.report = report }()
	p.report = func(w Warning) {
		w.Serious = false
		report(w)
	}
	return p.number(key, fallback, least, most)
}

// color reads "#rrggbb", or the three or four linear numbers of a Blender colour.
func (p *properties) color(key string, fallback Color) Color {
	value, found := p.get(key)
	if !found {
		return fallback
	}
	if list, isList := value.([]any); isList && (len(list) == 3 || len(list) == 4) {
		var shown []float64
		for _, item := range list[:3] {
			if linear, isNumber := asNumber(item); isNumber && linear >= 0 && linear <= 1 {
				shown = append(shown, displayed(linear))
			}
		}
		if len(shown) == 3 {
			return Color{shown[0], shown[1], shown[2]}
		}
	}
	// Blender's colour picker copies as RRGGBB or, with alpha, RRGGBBAA.
	if digits := strings.TrimPrefix(asText(value), "#"); len(digits) == 6 || len(digits) == 8 {
		if packed, err := strconv.ParseUint(digits[:6], 16, 24); err == nil {
			return rgb(packed)
		}
	}
	p.fail(`write a colour like "#ffb070", or three numbers from 0 to 1`, "%q cannot be %.40q", key, asText(value))
	return fallback
}

func rgb(packed uint64) Color {
	return Color{float64(packed>>16) / 255, float64(packed>>8&0xff) / 255, float64(packed&0xff) / 255}
}

// displayed converts a linear intensity to sRGB.
func displayed(linear float64) float64 {
	if linear <= 0.0031308 {
		return linear * 12.92
	}
	root := math.Cbrt(linear) // the power 1/2.4 is 1/3 + 1/12
	return physics.Snap(float64(1.055*root*math.Sqrt(math.Sqrt(root))) - 0.055)
}
