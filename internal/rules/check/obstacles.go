package check

import (
	"fmt"
	"slices"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
	"lanternfall/player"
)

// describe says what an obstacle is and why it stops the hero, and what to do about it.
func (r *Report) describe(o *autopilot.Obstacle) (cause, remedy string) {
	at := r.names.place("at", o.At)
	switch o.Kind {
	case autopilot.Wall:
		return r.describeWall(o.Index, at)
	case autopilot.LowRoof:
		return fmt.Sprintf("%s is a low roof%s, leaving %.2f m of headroom", r.solid(o.Index), at, o.Size),
			fmt.Sprintf("raise it, since the hero is %v m tall", player.Height)
	case autopilot.Narrow:
		return fmt.Sprintf("%s narrows the way to %.2f m%s", r.solid(o.Index), o.Size, at),
			fmt.Sprintf("widen it, since the hero is %v m wide", 2*player.Radius)
	case autopilot.NoJumpRoom:
		return fmt.Sprintf("%s is a low roof%s, %.1f m over the leap to a foothold %s", r.solid(o.Index), at, o.Size, span(o)),
			"raise it, since a jump needs 3.6 m of headroom"
	case autopilot.Steep:
		return fmt.Sprintf("%s slopes at %.0f°%s, with the next foothold %s", r.solid(o.Index), o.Size, at, span(o)),
			"flatten it to 45° or less, or cut steps in it"
	case autopilot.Hazard:
		return fmt.Sprintf("the hazard %s covers the way%s", r.names.hazard(o.Index), r.names.place("from", o.At)), "move it, shrink it, or add footholds across it"
	case autopilot.ShutGate:
		return r.describeShut("the gate "+r.names.solid(o.Index), r.Level.Solids[o.Index].Group, o)
	case autopilot.ShutGoal:
		return r.describeShut("the goal", r.Level.Goal.Group, o)
	case autopilot.Waiting:
		return r.describeWait(o.Wait)
	case autopilot.Gap:
		beyond := "it"
		if o.Beyond >= 0 {
			beyond = r.names.solid(o.Beyond)
		}
		return fmt.Sprintf("from there %s is %s, with nothing between", beyond, span(o)),
			r.gapRemedy()
	}
	return "nothing was found in the way" + r.names.place("to", o.At) + ", yet every try at it failed", "play that stretch yourself, and ease it if it is hard"
}

// solid names a solid, and says if it is one that a player would not see.
func (r *Report) solid(index int) string {
	if r.hidden(index) {
		return "the hidden solid " + r.names.solid(index)
	}
	return "the solid " + r.names.solid(index)
}

func (r *Report) hidden(solid int) bool {
	return !slices.ContainsFunc(r.Level.Parts, func(part level.Part) bool { return part.Solid == solid })
}

func (r *Report) describeWall(solid int, at string) (cause, remedy string) {
	cause = fmt.Sprintf("%s is in the way%s", r.solid(solid), at)
	if host := r.cutFrom(solid); host >= 0 {
		return cause + ", and fills an opening in " + r.names.solid(host),
			"if it is a Boolean cutter, hide it and " + leaveOutHidden + "; if it is a door, make it a gate or decor"
	}
	if r.hidden(solid) {
		return cause, `move or delete it, since "hidden" only stops it being drawn`
	}
	return cause, "move it, make it decor, or give it an opening 1 m wide and 2.1 m high"
}

func (r *Report) describeShut(what, group string, o *autopilot.Obstacle) (cause, remedy string) {
	if o.Guard < 0 {
		return fmt.Sprintf("%s stays shut", what), fmt.Sprintf("make sure that every enemy of its group %q can be beaten in one run", group)
	}
	cause = fmt.Sprintf("%s stays shut while its guard %s lives", what, r.names.marker(r.Level.Enemies[o.Guard].Marker))
	switch before := o.BeforeGuard; {
	case before == nil:
		return cause + ", and that fight was not won", "make the guard easier to get at and to beat, or take it out of the group"
	case before.Kind == autopilot.ShutGate && before.Index == o.Index:
		return cause + ", and the guard is behind it", "move the guard in front of the gate, or take it out of the group"
	default:
		why, remedy := r.describe(before)
		return cause + ", and the guard cannot be reached: " + why, remedy
	}
}

// span says how far it is over an obstacle, between places where the hero could stand.
func span(o *autopilot.Obstacle) string {
	across := fmt.Sprintf("about %.0f m away", o.Span.XZ().Len())
	switch {
	case o.Span.Y > 0.5:
		return fmt.Sprintf("%s and %.1f m up", across, o.Span.Y)
	case o.Span.Y < -0.5:
		return fmt.Sprintf("%s and %.1f m down", across, -o.Span.Y)
	}
	return across
}
