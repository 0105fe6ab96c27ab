package view

import (
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

var portalTones = sketch.Tones{Bright: sketch.Hex(0xd8fff4), Deep: sketch.Hex(0x2fb8c8)}

func portalLook(f *frame) {
	if len(f.level.Portals) == 0 {
		return
	}
	arch := f.models.pool("portal")
	f.passes = append(f.passes, func() {
		for i := range f.level.Portals {
			if portal := &f.level.Portals[i]; f.After.Holds[portal.When] && f.paint.Sees(f.where(&portal.Marker), 5, 100) {
				showPortal(f, portal, arch)
			}
		}
	})
}

func showPortal(f *frame, portal *level.Portal, arch *pool) {
	foot := f.where(&portal.Marker)
	middle := sketch.Above(foot, 1.5)
	if middle.DistanceTo(f.paint.Eye) < 35 {
		f.particles.Trickle(moths.Tinted(portalTones.Bright, portalTones.Deep), middle, 7, f.dt)
	}
	if portal.OwnLook {
		return
	}
	ahead := sketch.FromSim(f.poses[portal.Motion].Turn(portal.Facing.At(0)))
	tint := sketch.Fade(f.tintAt(middle), f.thinning(foot, 0.4, 3))
	arch.show(placeUpright(foot, ahead, 1), tint)

	// A whirlpool of light fills the ring.
	side, up := vec{Y: 1}.Cross(ahead).Scale(1.3), vec{Y: 1.3}
	pool := sketch.Plane{Center: middle, X: side, Y: up}
	f.paint.Disc(pool, 24, sketch.Fade(portalTones.Bright, 0.95*tint.A), sketch.Fade(sketch.Hex(0x2c4ca8), 0.85*tint.A))
	const arms, steps = 4, 9
	for arm := range arms {
		edge := func(step int, behind float64, alpha float32) sketch.Point {
			out := float32(step) / steps
			around := sketch.Around(0.2*f.seconds + float64(arm)/arms - 0.6*float64(out) - behind).Scale(out)
			return sketch.Point{Pos: pool.At(around.X, around.Z), Color: sketch.Fade(sketch.Mix(portalTones.Bright, portalTones.Deep, out), alpha*tint.A)}
		}
		for step := range steps {
			f.light.Quad(edge(step, 0, 0.55), edge(step+1, 0, 0.55), edge(step+1, 0.13, 0), edge(step, 0.13, 0))
		}
	}
	f.light.Glow(middle, 2.4, sketch.Fade(portalTones.Deep, 0.3))
}
