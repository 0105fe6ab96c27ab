package level

import (
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// dusk is the look of a level that sets none.
var dusk = Look{
	SkyTop: rgb(0x303a8c), SkyHorizon: rgb(0xffa884), Fog: rgb(0xbe88ac), FogNear: 30, FogFar: 140,
	Sun: rgb(0xffd2a0), Ambient: rgb(0x8084bc), SunYaw: -70, SunPitch: 24,
}

var sceneProperties = []string{
	"title", "par", "moves", "music", "sky_top", "sky_horizon", "fog_color", "fog_near", "fog_far",
	"sun_color", "sun_yaw", "sun_pitch", "ambient_color",
}

func (b *builder) readScene() {
	p := &properties{owner: "Scene", report: b.warn}
	p.set(b.file.Properties)
	if b.Title = strings.ReplaceAll(p.prose("title", 80), "\n", " "); b.Title == "" {
		base := path.Base(strings.ReplaceAll(b.file.Name, `\`, "/"))
		b.Title = strings.TrimSuffix(base, path.Ext(base))
	}
	b.Par = p.number("par", 0, 0, 4*60*60)
	b.Withheld = p.withheldMoves()

	look := &b.Look
	look.Music = fold(p.text("music"))
	look.SkyTop = p.color("sky_top", dusk.SkyTop)
	look.SkyHorizon = p.color("sky_horizon", dusk.SkyHorizon)
	if look.Fog = dusk.Fog; look.SkyHorizon != dusk.SkyHorizon {
		look.Fog = look.SkyHorizon // fog should meet the maker's sky, not ours
	}
	look.Fog = p.color("fog_color", look.Fog)
	look.FogFar = p.number("fog_far", dusk.FogFar, 1, 2000)
	look.FogNear = p.number("fog_near", min(dusk.FogNear, look.FogFar/4), 0, 1999)
	if look.FogNear >= look.FogFar {
		p.warn(`raise "fog_far"`, "the fog starts at %v m but is complete at %v m", look.FogNear, look.FogFar)
		look.FogFar = look.FogNear + 1
	}
	lamp := b.withSunLamp(dusk)
	look.Sun = p.color("sun_color", lamp.Sun)
	look.Ambient = p.color("ambient_color", dusk.Ambient)
	look.SunYaw = p.number("sun_yaw", lamp.SunYaw, -360, 360)
	look.SunPitch = p.number("sun_pitch", lamp.SunPitch, -90, 90)

	for _, key := range p.unread() {
		if slices.Contains(objectProperties, key) {
			p.warn("move it to the object's own custom properties", "the property %q does nothing on the scene", key)
		} else if _, near := spelling.Nearest(key, sceneProperties); near {
			p.warn(spelling.Remedy(key, sceneProperties), "there is no scene property %q", key)
		}
	}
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
