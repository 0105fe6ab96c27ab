package view

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/scenery"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

const lampSight = 32 // metres within which a moving light shines

var figureRim = tetra3d.Color3{R: 0.34, G: 0.3, B: 0.32}

// standOut keeps a model's colours in the gloom, and gives it the rim that parts it from the ground.
func standOut(rig *puppet.Rig, glow float32) {
	for _, material := range rig.Materials {
		style := render.StyleOf(material)
		style.Vivid, style.Rim, style.Glow = 1, figureRim, min(style.Glow, glow)
	}
}

// newEffects sets the scene's sun, for the shadows of what moves. They are as dark as the baked ones.
func newEffects(scene *tetra3d.Scene, look level.Look) *render.Effects {
	light, effects := lightOf(look), render.EffectsOf(scene)
	sunlit := light.Sky.Add(light.Sun.MultiplyScalar(0.8))
	share := func(shade, sunlit float32) float32 { return (shade + 0.01) / (sunlit + 0.01) }
	effects.Shade = tetra3d.Color3{R: share(light.Sky.R, sunlit.R), G: share(light.Sky.G, sunlit.G), B: share(light.Sky.B, sunlit.B)}
	if effects.Glow = 1; light.ToSun.Y > 0.05 {
		effects.ToSun = light.ToSun
	}
	return effects
}

// lamp lights what is near a place for this frame. The colour's alpha is its strength.
func (f *frame) lamp(at vec, color sketch.Color, reach float32) {
	if strength := color.A * sketch.Ramp(lampSight, 0.7*lampSight, at.DistanceTo(f.paint.Eye)); strength > 0.02 && f.paint.Sees(at, reach, lampSight) {
		f.effects.Lamps = append(f.effects.Lamps, render.Lamp{Position: at, Color: color.ToColor3().MultiplyScalar(strength), Reach: reach})
	}
}

// castShadow makes a node throw the sun's shadow for this frame, as far as the sun reaches its middle.
func (f *frame) castShadow(node tetra3d.INode, middle vec, radius float32) {
	if !f.paint.Sees(middle, scenery.ShadowReach(radius), scenery.ShadowSight) {
		return
	}
	var sunlit float32
	for _, way := range [...]vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}, {Y: 1}} {
		sunlit += f.baked.Sunlit(middle.Add(way.Scale(0.5*radius))) / 5
	}
	if strength := sunlit * sketch.Ramp(scenery.ShadowSight, 0.7*scenery.ShadowSight, middle.DistanceTo(f.paint.Eye)-radius); strength > 0.03 {
		f.effects.Casters = append(f.effects.Casters, render.Caster{Node: node, Strength: strength})
	}
}

// shine adds the shadows of all that moves, and the light of all that burns, flies or strikes.
func (v *View) shine(f *frame) {
	f.castShadow(v.hero.puppet.Root, sketch.Above(f.heroFeet, 1), 1)
	for _, i := range v.enemies.inView {
		c, status := &v.enemies.all[i], &f.After.Enemies[i]
		half := float32(status.Body.Height) / 2
		if f.castShadow(c.puppet.Root, sketch.Above(c.feet, half), half); status.State == enemy.WindUp {
			f.lamp(sketch.Above(c.feet, half), sketch.Fade(sketch.Danger.Deep, 0.7*sketch.Ramp(0, 20, float32(status.StateTicks))), 2.5+half)
		}
	}
	v.scenery.EachMover(f.castShadow)

	for i := range f.After.Shots {
		if shot := &f.After.Shots[i]; shot.Kind == enemy.Ball {
			tones := sketch.TonesOf(shot.Element, sketch.Danger)
			if shot.Batted {
				tones = sketch.Lantern
			}
			f.lamp(sketch.FromSim(shot.Pos), sketch.Fade(tones.Deep, 1.3), 4.5)
		}
	}
	if !f.calm {
		f.particles.EachFlash(f.lamp)
	}
}

// flameLook makes each part that both glows and sways burn. Its steady light is baked, so its lamp is only the flicker.
func flameLook(f *frame) {
	for i := range f.level.Parts {
		part := &f.level.Parts[i]
		if part.Glow == 0 || part.Sway == 0 {
			continue
		}
		f.passes = append(f.passes, func() {
			at := sketch.FromSim(f.poses[part.Motion].Apply(physics.Vec3{X: part.Matrix[12], Y: part.Matrix[13] + 0.6, Z: part.Matrix[14]}))
			if f.After.Holds[part.When] && f.paint.Sees(at, float32(part.Glow), lampSight) {
				f.lamp(at, sketch.Fade(fire.Deep, 0.4*f.flicker(i, 0.6)), 0.8*float32(part.Glow))
				f.particles.Trickle(burning.Scaled(1.15), at, 7, f.dt)
			}
		})
	}
}

// hazardLight is the glow of a burning or sparking hazard, from its nearest place to the hero.
func (f *frame) hazardLight(nearest vec, element combat.Element, seed int) {
	if element == combat.Fire || element == combat.Shock {
		strength := 0.55 * sketch.Ramp(9, 3, nearest.DistanceTo(f.heroFeet)) * f.flicker(seed, 0.3)
		f.lamp(sketch.Above(nearest, 0.7), sketch.Fade(sketch.TonesOf(element, sketch.Danger).Deep, strength), 5.5)
	}
}
