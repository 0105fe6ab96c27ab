package view

import (
	"math"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// The land round each burning landmark is a glade, where there is no gloom. A glade reaches part of the way
// to the nearest dark landmark. So there is always gloom ahead, and the glades behind the hero grow together.
const (
	gladeShare = 0.55 // of the way to that landmark
	leastGlade = 7    // metres
	firstGlade = 32   // the most round the spawn, until something is lit
	staffGlade = 3.4  // round the hero
	wholeLevel = 1500

	waveSpeed  = 6   // metres a second, as it sets out
	waveGrowth = 0.7 // and so much faster for each metre that it has run
)

var (
	gloomTint = tetra3d.Color3{R: 0.62, G: 0.76, B: 1.24}
	gloomSky  = sketch.Color{R: 0.78, G: 0.8, B: 1.08, A: 1} // the sky's tint, over the deepest gloom
	waveColor = tetra3d.Color3{R: 1.15, G: 0.52, B: 0}

	waveMote  = recipe{Shape: particle.Mote, Life: 1.5, Radius: 0.3, Speed: 0.4, Rise: 1.7, Drag: 0.8, Size: 0.06, EndSize: 0.03, Color: gold, EndColor: amber}
	wavePetal = recipe{Shape: particle.Petal, Life: 1.5, Radius: 0.3, Speed: 0.8, Rise: 3, Gravity: 2.2, Drag: 1.2, Size: 0.09, EndSize: 0.03}
	petals    = [...]sketch.Color{sketch.Hex(0xff9fc0), sketch.Hex(0xfff6e0), sketch.Hex(0xffc0d8)}
)

// gloom keeps the unlit land cold, and sends the wave of colour out from each landmark as it is lit.
type gloom struct {
	glades []render.Glade // the spawn's, and then each landmark's
	shown  []render.Glade // those with any land of their own, and the staff's
	depth  float32        // of the gloom round the hero, from 0 to 1
}

func (g *gloom) update(f *frame, effects *render.Gloom) {
	lights, strength := f.landmarks.lights, float32(f.level.Look.Gloom)
	if len(f.level.Checkpoints) == 0 || strength == 0 {
		return // with no lantern, nothing could ever lift it
	}
	if g.glades == nil {
		g.glades = make([]render.Glade, 1+len(lights))
	}
	g.glades[0].Center = sketch.FromSim(f.level.Spawn.Pos)
	reach := gladeReach(f, g.glades[0].Center)
	if !anyBurns(lights) {
		reach = min(reach, firstGlade)
	}
	spread(f, &g.glades[0], reach, false)
	for i := range lights {
		m, glade := &lights[i], &g.glades[1+i]
		if glade.Center, reach = f.where(m.marker), 0; m.lit >= sparkSeconds {
			reach = gladeReach(f, glade.Center)
		}
		spread(f, glade, reach, m.lit < 12)
	}

	g.shown = g.shown[:0]
	for i, glade := range g.glades {
		if glade.Radius > 0 && (glade.Front > 0 || !g.covered(glade, i)) {
			g.shown = append(g.shown, glade)
		}
	}
	g.shown = appendBossGlades(f, g.shown)
	depth := 1 - g.lightAt(f.heroFeet)
	if g.depth += (depth - g.depth) * approach(1.2, f.dt); f.first {
		g.depth = depth
	}
	if staff := (render.Glade{Center: sketch.Above(f.heroFeet, 0.6), Radius: staffGlade, Edge: 0.8 * staffGlade}); !g.covered(staff, -1) {
		g.shown = append(g.shown, staff)
	}
	if g.covered(render.Glade{Center: f.heroFeet, Radius: wholeLevel / 2}, -1) {
		strength = 0 // which costs nothing to draw
	}
	*effects = render.Gloom{Strength: strength, Tint: gloomTint, Front: waveColor, Glades: g.shown}
}

func anyBurns(lights []landmark) bool {
	for i := range lights {
		if lights[i].lit >= sparkSeconds {
			return true
		}
	}
	return false
}

// gladeReach is the radius that a glade grows to. The beacon's flame lifts all the gloom that is left.
func gladeReach(f *frame, center vec) float32 {
	reach := float32(wholeLevel)
	for i := range f.landmarks.lights {
		m := &f.landmarks.lights[i]
		switch burns := m.lit >= sparkSeconds; {
		case burns && f.After.Finished && m.marker == &f.level.Goal.Marker && center == f.where(m.marker):
			return wholeLevel
		case !burns && f.After.Holds[m.marker.When] && !openedBySave(f.level, m.marker):
			reach = min(reach, gladeShare*center.DistanceTo(f.where(m.marker)))
		}
	}
	return max(reach, leastGlade)
}

// openedBySave reports whether a landmark is a goal that waits only for deeds in other levels.
// It holds back no light, or a home would grow darker on the day that its goal opened.
func openedBySave(lvl *level.Level, m *level.Marker) bool {
	return lvl.Goal != nil && m == &lvl.Goal.Marker && m.When != 0 &&
		!slices.ContainsFunc(lvl.Terms(m.When), func(t level.Term) bool { return lvl.Signals[t.Signal].Deed == level.Deed{} })
}

// spread moves a glade's edge toward its reach. A fresh one grows behind a shining front.
func spread(f *frame, glade *render.Glade, reach float32, fresh bool) {
	glade.Radius = min(glade.Radius, max(reach, float32(f.level.Look.FogFar)/2)) // gloom that returns starts from within sight
	left := reach - glade.Radius
	speed := min(waveSpeed+waveGrowth*glade.Radius, 1.3*max(left, -left)+0.5)
	if glade.Radius += min(max(left, -speed*f.dt), speed*f.dt); f.first {
		glade.Radius, left = reach, 0
	}
	glade.Front = 0
	if fresh {
		glade.Front = sketch.Ease(0.5, 0.25*reach, min(left, 0.25*reach)) * sketch.Ramp(0, 2, glade.Radius) * sketch.Ramp(300, 150, glade.Radius)
	}
	resting, running := min(0.38*glade.Radius, 16), 1.2+0.16*glade.Radius
	glade.Edge = max(resting+(min(running, resting)-resting)*glade.Front, 0.01)
	if glade.Front > 0 && f.dt > 0 {
		sow(f, glade)
	}
}

// sow throws up motes and petals where a wave passes over the ground in view.
func sow(f *frame, glade *render.Glade) {
	const perSecond = 260
	ahead := f.paint.Eye.Add(f.paint.Forward.Scale(14)).Sub(glade.Center)
	facing, half := math.Atan2(float64(ahead.X), float64(ahead.Z))/(2*math.Pi), min(0.5, 2.6/glade.Radius)
	for range int(perSecond*glade.Front*f.dt + f.particles.Random(0, 1)) {
		out := sketch.Around(facing + float64(f.particles.Random(-half, half)))
		at := glade.Center.Add(out.Scale(glade.Radius - 0.5*glade.Edge))
		if !f.paint.Sees(at, 2, 45) {
			continue
		}
		if ground, found := f.groundBelow(sketch.Above(at, 5), 12); found {
			r := waveMote
			if pick := int(f.particles.Random(0, 7)); pick < len(petals) {
				r = wavePetal.Tinted(petals[pick], petals[pick])
			}
			f.particles.Throw(r.Scaled(1+0.012*glade.Radius), sketch.FromSim(ground.Point), out.Scale(2))
		}
	}
}

// covered reports whether a glade lies wholly in the full light of another than the one at an index.
func (g *gloom) covered(inner render.Glade, index int) bool {
	for i, outer := range g.glades {
		if i != index && outer.Center.DistanceTo(inner.Center)+inner.Radius <= outer.Radius-outer.Edge && outer.Radius > 0 {
			return true
		}
	}
	return false
}

// lightAt is 1 in the middle of a glade, and 0 in the gloom.
func (g *gloom) lightAt(p vec) (light float32) {
	for _, glade := range g.shown {
		light = max(light, sketch.Ramp(glade.Radius, glade.Radius-glade.Edge, p.DistanceTo(glade.Center)))
	}
	return light
}

// lit reports whether the light has reached a place.
func (g *gloom) lit(p vec) bool {
	for i := range g.shown {
		glade := &g.shown[i]
		if reach := glade.Radius - 0.4*glade.Edge; p.DistanceSquaredTo(glade.Center) < reach*reach {
			return true
		}
	}
	return g.glades == nil
}

// skyTint is colder while the hero is in the gloom.
func (g *gloom) skyTint(f *frame) sketch.Color {
	return sketch.Mix(sketch.White, gloomSky, g.depth*float32(f.level.Look.Gloom))
}
