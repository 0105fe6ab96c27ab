package view

import (
	"math"

	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/sketch"
)

// The action stays in sight: what comes between the eye and a fighter thins out.
const (
	thinnest     = 0.4 // the alpha of something that is wholly in the way
	thinnestHero = 0.5
	heroGirth    = 0.5 // metres to either side of the hero's middle that hide things
	stageRange   = 10  // metres from the eye to a speaker that a cutscene is about
	duelRange    = 3.6 // metres from the hero to an enemy's side
)

// hides is how far an upright body covers a point from the eye, from 0 to 1. Margin is the metres beside it at which that starts.
func hides(eye, point, foot vec, radius, height, margin float32) float32 {
	sight := point.Sub(eye)
	level, toFoot := vec{X: sight.X, Z: sight.Z}, vec{X: foot.X - eye.X, Z: foot.Z - eye.Z}
	along := toFoot.Dot(level) / max(level.MagnitudeSquared(), 1e-4)
	passing := eye.Add(sight.Scale(sketch.Ramp(0, 1, along)))
	beside := (vec{X: passing.X - foot.X, Z: passing.Z - foot.Z}).Magnitude() - radius
	clear := max(beside, passing.Y-foot.Y-height, foot.Y-passing.Y)
	return sketch.Ease(margin, -margin/2, clear) * sketch.Ramp(0, 0.4, (1-along)*level.Magnitude())
}

// thinning is the alpha of an upright body: low if it hides the hero or is about to fill the picture.
func (f *frame) thinning(foot vec, radius, height float32) float32 {
	eye := f.paint.Eye
	nearest := sketch.Above(foot, height*sketch.Ramp(foot.Y, foot.Y+height, eye.Y))
	atLens := sketch.Ramp(0.3, 1.6, nearest.DistanceTo(eye)-radius)
	inTheWay := hides(eye, sketch.Above(f.heroFeet, 1), foot, radius, height, 0.45) * sketch.Ramp(0.2, 0.4, radius) // a post hides little
	return min(1-(1-thinnest)*inTheWay, 0.1+0.9*atLens)
}

// alpha thins out a creature that is in the way. Its arms, armour and wings reach past its capsule.
func (c *creature) alpha(f *frame, status *enemy.Status) float32 {
	radius, height := float32(status.Body.Radius), float32(status.Body.Height)
	if status.Boss == "" {
		return f.thinning(c.feet, 1.25*radius, height)
	}
	alpha := f.thinning(c.feet, 1.7*radius, height)
	return alpha * (0.3 + 0.7*alpha) // it has many layers, which add up
}

// clearing is the alpha of a wisp or a ribbon at a place: low where it would veil the hero.
func (f *frame) clearing(at vec) float32 {
	return 1 - 0.85*hides(f.paint.Eye, sketch.Above(f.heroFeet, 1), sketch.Above(at, -0.7), 0.9, 1.4, 0.6)
}

// heroThinning is the hero's alpha: low while it hides an enemy that it is fighting, unless that is too big to hide.
func (f *frame) heroThinning() float32 {
	var most float32
	for i := range f.After.Enemies {
		status := &f.After.Enemies[i]
		feet, radius := sketch.FromSim(status.Pos), float32(status.Body.Radius)
		if near := sketch.Ramp(duelRange, duelRange-1, feet.DistanceTo(f.heroFeet)-radius); near > 0 && status.State != enemy.Dead {
			middle := sketch.Above(feet, float32(status.Body.Height)/2)
			most = max(most, near*sketch.Ramp(2.6, 1.8, float32(status.Body.Height))*hides(f.paint.Eye, middle, f.heroFeet, heroGirth, 1.7, 0.15))
		}
	}
	return 1 - (1-thinnestHero)*most
}

// givingWay is how much of the hero shows in a cutscene, for which the player may have stopped just before a speaker.
func (f *frame) givingWay() float64 {
	alpha := float32(1)
	for i := range f.level.Speakers {
		if speaker := &f.level.Speakers[i]; f.Staged && f.After.Holds[speaker.When] {
			face := sketch.Above(f.where(&speaker.Marker), 1)
			near := sketch.Ramp(stageRange, stageRange-1, face.DistanceTo(f.paint.Eye))
			alpha = min(alpha, 1-near*hides(f.paint.Eye, face, f.heroFeet, heroGirth, 1.9, 0.15))
		}
	}
	return float64(alpha)
}

// underTop lowers a mark of some radius, if need be, so that it stays below the top of the picture.
func (f *frame) underTop(at vec, radius float32) vec {
	view := &f.marks.Viewer
	to := at.Sub(view.Eye)
	depth := to.Dot(view.Forward)
	if over := to.Dot(view.Up) + 1.3*radius - depth*float32(math.Tan(f.Camera.FOV*math.Pi/360)); over > 0 && depth > 0 {
		return at.Sub(view.Up.Scale(over))
	}
	return at
}
