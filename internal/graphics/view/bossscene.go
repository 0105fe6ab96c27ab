package view

import (
	"lanternfall/camera"
	"lanternfall/enemy"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

const bossGlade = 36 // metres of gloom that a boss's death lifts

// progressOf is how far an enemy is through its state, from 0 to 1.
func (f *frame) progressOf(status *enemy.Status) float32 {
	return sketch.Ramp(0, float32(max(status.StateLength, 1)), ticksInto(status.StateTicks, f.Blend))
}

// watchScenes turns the picture to a boss's first entrance and to its death, and closes in on it.
// The eye stays where it is, and the player keeps the controls.
func watchScenes(f *frame, view camera.View, still bool) camera.View {
	const briefest = 120 // ticks
	for i := range f.After.Enemies {
		status := &f.After.Enemies[i]
		if still || status.State != enemy.Waking && status.State != enemy.Dying || status.StateLength < briefest {
			continue
		}
		t, ahead := f.progressOf(status), view.Target.Sub(view.Eye)
		toBoss := status.Pos.Up(0.8 * status.Body.Height).Sub(view.Eye)
		inView := sketch.Ramp(0.5, 0.8, float32(ahead.Unit().Dot(toBoss.Unit()))) * sketch.Ramp(40, 30, float32(toBoss.Len()))
		share := float64(sketch.Ease(0, 0.2, t) * sketch.Ease(1, 0.85, t) * inView)
		view.Target = view.Eye.Add(ahead.Lerp(toBoss.Unit().Scale(ahead.Len()), 0.8*share))
		view.FOV *= 1 - share*float64(0.35*sketch.Ramp(8, 18, float32(toBoss.Len())/max(1, float32(status.Body.Height)/3)))
	}
	return view
}

// appendBossGlades sends a wave of colour out from each boss as it dies, and keeps that land lit.
func appendBossGlades(f *frame, glades []render.Glade) []render.Glade {
	for i := range f.After.Enemies {
		status, spread := &f.After.Enemies[i], float32(1)
		if status.State == enemy.Dying {
			spread = sketch.Ramp(0.55, 1, f.progressOf(status))
		}
		if !duels(status) || status.Fight.Won < status.Phases || spread == 0 {
			continue
		}
		glade := render.Glade{Center: sketch.FromSim(status.Pos), Radius: bossGlade * spread * spread, Front: sketch.Ease(1, 0.8, spread)}
		if glade.Edge = (0.3 - 0.15*glade.Front) * glade.Radius; glade.Front > 0 && f.dt > 0 {
			sow(f, &glade)
		}
		glades = append(glades, glade)
	}
	return glades
}
