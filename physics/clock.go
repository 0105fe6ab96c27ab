package physics

// A clock gives one motion its own time, which falls behind the world's while the motion is held.
type clock struct {
	held bool
	at   int // its time, while it is held
	lag  int // ticks that it is behind, while it runs
}

func (c clock) time(tick float64) float64 {
	if c.held {
		return float64(c.at)
	}
	return greater(tick-float64(c.lag), 0)
}

// Time returns how many ticks a motion has run for.
func (w *World) Time(motion int) int { return int(w.clocks[motion].time(float64(w.tick))) }

// SetTime sets how many ticks a motion has run for by the current tick, and whether it runs on from there.
func (w *World) SetTime(motion, time int, runs bool) {
	jumps := time != w.Time(motion)
	w.clocks[motion] = clock{held: !runs, at: time, lag: w.tick - time}
	if jumps {
		w.place(w.poses, float64(w.tick))
	}
}

// KeepTime puts w at the tick of another world with the same motions, with the same ones held.
func (w *World) KeepTime(other *World, tick int) {
	copy(w.clocks, other.clocks)
	w.SetTick(tick)
}

// PoseIn returns where a motion will be so many ticks from now, unless it is held or let go before then.
func (w *World) PoseIn(motion, ticks int) Pose { return w.poseAt(motion, float64(w.tick+ticks)) }

func (w *World) poseAt(motion int, tick float64) Pose {
	if motion == 0 {
		return Rest()
	}
	m := &w.layout.motions[motion]
	return w.poseAt(m.Parent, tick).after(m.pose(w.clocks[motion].time(tick)))
}
