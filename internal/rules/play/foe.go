package play

import (
	"lanternfall/camera"
	"lanternfall/enemy"
)

// The camera frames an enemy that is within so many metres.
const (
	foeRange  = 4.5
	bossRange = 25
)

// foe is the enemy for the camera to frame: the one locked on to, or else a boss, or else the nearest that is close.
func (r *Run) foe() (foe camera.Foe) {
	best := 0.0
	for i := range r.after.Enemies {
		status := &r.after.Enemies[i]
		claim := foeRange + status.Body.Radius - status.Pos.Dist(r.after.Hero.Pos)
		switch {
		case status.State == enemy.Dead || r.after.Finished:
			continue
		case i == r.after.Target:
			claim = 2 * bossRange
		case status.Boss != "" && status.State != enemy.Idle:
			claim += bossRange - foeRange
		case !status.Hostile:
			continue
		}
		if claim > best {
			best, foe = claim, camera.Foe{Feet: status.Pos, Height: status.Body.Height, Boss: status.Boss != ""}
		}
	}
	return foe
}
