package game

import (
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
)

// A rival is a level's stored run, played beside the player's as the ghost to beat for gold.
type rival struct {
	sim    *sim.Sim
	cursor *replay.Cursor
}

// raceForGold starts the level again, against the rival. Restarts keep it until the level is left.
func (g *Game) raceForGold() {
	g.racing = g.level
	g.play(false)
}

// frame brings the rival up to a tick, and reports whether it is still running.
func (v *rival) frame(tick int, into *play.Frame) bool {
	for v.sim.Tick() < tick && !v.sim.Finished() {
		in, more := v.cursor.Next(nil)
		if !more {
			return false
		}
		into.Before.Hero = v.sim.Hero()
		v.sim.Step(in)
	}
	if into.After.Hero = v.sim.Hero(); tick == 0 {
		into.Before.Hero = into.After.Hero
	}
	return !v.sim.Finished()
}
