package game

import (
	"math"

	"lanternfall/camera"
	"lanternfall/enemy"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

const threatRange = 20 // metres from the hero

// threats lists the attacks that are being wound up near the hero, and the balls that are coming its way.
func threats(now *sim.Snapshot, view camera.View) (all []ui.Threat) {
	forward := view.Target.Sub(view.Eye).Unit()
	right := forward.Cross(physics.Vec3{Y: 1}).Unit()
	add := func(pos physics.Vec3, progress float64) {
		fromEye, fromHero := pos.Sub(view.Eye), pos.Sub(now.Hero.Pos)
		if fromHero.Len() > threatRange {
			return
		}
		threat := ui.Threat{X: math.Inf(1), Progress: progress}
		threat.Bearing = math.Atan2(fromHero.Dot(right), fromHero.XZ().Dot(forward.XZ().Unit())) / (2 * math.Pi)
		if halfHeight := fromEye.Dot(forward) * math.Tan(view.FOV*math.Pi/360); halfHeight > 0 {
			threat.X, threat.Y = fromEye.Dot(right)/halfHeight, fromEye.Dot(right.Cross(forward))/halfHeight
		}
		all = append(all, threat)
	}
	for i := range now.Enemies {
		e := &now.Enemies[i]
		chest := e.Pos.Up(e.Body.Height / 2)
		switch {
		case e.Move == "leap" && e.Reach == 0: // only a jump
		case e.State == enemy.WindUp:
			add(chest, float64(e.StateTicks)/float64(max(1, e.StateLength)))
		case e.State == enemy.Leap || e.State == enemy.Attack:
			add(chest, 1)
		}
	}
	for _, shot := range now.Shots {
		if shot.Kind == enemy.Ball && !shot.Batted && shot.Vel.XZ().Dot(now.Hero.Pos.Sub(shot.Pos).XZ()) > 0 {
			add(shot.Pos, 1)
		}
	}
	return all
}
