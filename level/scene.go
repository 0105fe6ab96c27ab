package level

import (
	"math"
	"path"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/content/gltfio"
)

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
	b.Withheld, b.WithheldAtFirst = p.withheldMoves("moves"), p.withheldMoves("first_moves")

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
