package view

import (
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

func signLook(f *frame) {
	model := f.models.pool("sign")
	f.passes = append(f.passes, func() { showSigns(f, model) })
}

func showSigns(f *frame, model *pool) {
	for i := range f.level.Signs {
		sign := &f.level.Signs[i]
		if foot := f.where(&sign.Marker); f.After.Holds[sign.When] && f.paint.Sees(foot, 2, itemSight) {
			tint := f.tintAt(sketch.Above(foot, 1))
			if f.After.Sign == i {
				tint = sketch.Dim(tint, 1.25)
			}
			// A node faces its -Z, away from a hero who walks up to it as spawned; the writing is on the back.
			ahead := f.poses[sign.Motion].Turn(blendFacing(physics.Vec2{}, sign.Facing, 1).At(0))
			model.show(placeUpright(foot, sketch.FromSim(ahead).Invert(), 1), sketch.Fade(tint, f.thinning(foot, 0.4, 1.6)))
			f.shadow(foot, 0.24, 0.6)
		}
	}
}
