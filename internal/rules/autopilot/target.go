package autopilot

import (
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

// A Kind is a sort of Target.
type Kind string

// The kinds of target.
const (
	Goal    Kind = "goal"
	Lantern Kind = "lantern"
	Relic   Kind = "relic"
)

// A Target is something that a player should be able to get to.
type Target struct {
	level.Marker
	Kind  Kind
	Index int // into the level's checkpoints or pickups

	height float64 // the headroom of a stop, which has no kind
}

// Targets lists a level's goal, if it has one, then its lanterns, then its relics.
func Targets(lvl *level.Level) []Target {
	var targets []Target
	if lvl.Goal != nil {
		targets = append(targets, Target{Marker: lvl.Goal.Marker, Kind: Goal})
	}
	for i, lantern := range lvl.Checkpoints {
		if lvl.Lantern(i).LitWhen == 0 {
			targets = append(targets, Target{Marker: lantern, Kind: Lantern, Index: i})
		}
	}
	for i, pickup := range lvl.Pickups {
		if pickup.Type == level.Relic {
			targets = append(targets, Target{Marker: pickup.Marker, Kind: Relic, Index: i})
		}
	}
	return targets
}

func (t Target) reached(s *sim.Sim) bool {
	switch t.Kind {
	case Lantern:
		return s.Lit(t.Index)
	case Relic:
		return s.Taken(t.Index)
	}
	return s.Finished()
}

// headroom is how far above the hero's feet the target can be and still be reached.
func (t Target) headroom() float64 {
	if t.Kind == Relic {
		return pickupHeadroom
	}
	return max(t.height, 1.1)
}

const pickupHeadroom = 2.6

// need returns what the target itself asks of the signals.
func (t Target) need() Need {
	if t.Kind == Goal {
		return Need{Marker: t.Marker, Role: Door}
	}
	return Need{Marker: t.Marker, Role: Wanted}
}
