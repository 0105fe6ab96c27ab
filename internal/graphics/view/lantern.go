package view

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

const (
	safeRadius    = 2.5 // metres: the circle that enemies keep out of
	kindleSeconds = 1.1 // for which the hero raises the staff
)

func lanternLook(f *frame) {
	for i := range f.level.Checkpoints {
		m := landmark{marker: &f.level.Checkpoints[i], pool: f.models.pool("lantern"), reach: lanternReach, show: showLantern, burning: func() bool { return f.After.Lit[i] }}
		if f.level.Lantern(i).Great {
			m.pool, m.reach, m.show = f.models.pool("great_lantern"), 1.4*lanternReach, showGreatLantern
		}
		f.landmarks.add(m)
	}
}

func init() {
	roles["kindle"] = role{}
	reactions[event.Checkpoint] = func(v *View, _ *frame, _ *event.Event) { v.hero.kindling = kindleSeconds }
}

func showLantern(f *frame, m *landmark, standing tetra3d.Matrix4, flame vec) {
	if !f.After.Holds[m.marker.When] || !f.paint.Sees(flame, lanternReach, float32(f.level.Look.FogFar)) {
		return
	}
	foot, distance, flameSize := standing.RowAsVector3(3), flame.DistanceTo(f.paint.Eye), m.flameSize()
	prop := m.pool.show(standing, sketch.Fade(sketch.Mix(darkTint, litTint, min(flameSize, 1)), f.thinning(foot, 0.2, 3.5)))
	showFlame(f, prop, flameSize, m.index)
	f.castShadow(prop.Root, sketch.Above(foot, 1.7), 1.7)
	if flameSize == 0 {
		// A dark lantern keeps a cold glimmer, and a thread of light that shows the way to it.
		cold, breath := sketch.Hex(0x6f9dff), 0.8+0.2*sketch.Wave(0.4*f.seconds)
		f.paint.Glow(flame, 0.3+0.022*distance, sketch.Fade(cold, breath))
		thread := sketch.Fade(cold, 0.7*breath*sketch.Ramp(5, 16, distance))
		f.paint.Beam(sketch.Point{Pos: flame, Color: thread}, sketch.Point{Pos: sketch.Above(flame, 9), Color: sketch.Fade(cold, 0)}, 0.4+0.012*distance)
		return
	}
	waver := f.flicker(m.index, 0.07)
	f.light.Glow(flame, (1.5+0.015*distance)*waver, sketch.Fade(sketch.Lantern.Deep, 0.3*min(flameSize, 1.3)))
	f.paint.Glow(flame, 0.45*flameSize, sketch.Fade(sketch.Lantern.Deep, 0.5))
	if rays := sketch.Ease(sparkSeconds+1.1, sparkSeconds, m.lit); rays > 0 {
		plane := f.light.Facing(flame.Lerp(f.light.Eye, 0.1), 3.2*sketch.Ramp(sparkSeconds, sparkSeconds+0.2, m.lit), 0.4*m.lit)
		f.light.Star(plane, 12, 0.16, sketch.Fade(sketch.Lantern.Deep, 0.6*rays), sketch.Fade(sketch.Lantern.Deep, 0))
	}
	if ground, found := f.groundBelow(sketch.Above(foot, 0.5), 2); found && distance < 35 {
		ring := sketch.Fade(sketch.Lantern.Deep, 0.11*waver*sketch.Ramp(35, 25, distance))
		p := f.lay(ground, safeRadius*sketch.Ease(0, 0.9, m.lit), maxSides, true)
		p.band(f.pools, 0.72, 0.97, sketch.Fade(ring, 0), ring)
		p.band(f.pools, 0.97, 1, ring, sketch.Fade(ring, 0))
		f.particles.Trickle(moths, flame, 3.5, f.dt)
	}
}

// showGreatLantern adds a beam that widens with distance, to steer by.
func showGreatLantern(f *frame, m *landmark, standing tetra3d.Matrix4, flame vec) {
	if showLantern(f, m, standing, flame); !f.After.Holds[m.marker.When] {
		return
	}
	distance := flame.DistanceTo(f.paint.Eye)
	color := sketch.Fade(sketch.Mix(sketch.Hex(0x6f9dff), sketch.Lantern.Deep, min(m.flameSize(), 1)), 0.65*sketch.Ramp(4, 18, distance))
	f.light.Beam(sketch.Point{Pos: flame, Color: color}, sketch.Point{Pos: sketch.Above(flame, 45+0.3*distance), Color: sketch.Fade(color, 0)}, 0.9+0.02*distance)
	f.light.Glow(flame, 1+0.025*distance, color)
}

// raiseStaff lays the lighting of a lantern over the upper body, so that the legs can run on.
func (h *hero) raiseStaff(f *frame, status *player.Status) {
	if h.kindling = max(0, h.kindling-f.dt); !status.State.Free() {
		h.kindling = 0 // a move needs the arms
	}
	if clip := h.rig.clips["kindle"]; clip != nil && h.kindling > 0 {
		progress := 1 - h.kindling/kindleSeconds
		h.puppet.MixPart("chest", clip, progress, sketch.Ease(0, 0.12, progress)*sketch.Ease(1, 0.7, progress))
	}
}
