package check

import (
	"strings"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
)

// movesFor says which moves the targets of a kind need, to follow the words that they were reached. It is empty if they need none.
func (r *Report) movesFor(kind autopilot.Kind) (words string) {
	var all autopilot.Demand
	for i, demand := range r.Demands {
		if r.Routes[i].Target.Kind == kind {
			all.Needed, all.Unsure, all.Either = all.Needed|demand.Needed, all.Unsure|demand.Unsure, all.Either || demand.Either
		}
	}
	if all.Needed != 0 {
		words = ", needing " + strings.Join(all.Needed.Names(), " and ")
	} else if all.Either {
		words = ", needing long_jump or glide"
	}
	if unsure := all.Unsure &^ all.Needed; unsure != 0 {
		words += ", using " + strings.Join(unsure.Names(), " and ") + " (with no time to try without)"
	}
	return words
}

// gapRemedy says how far the hero gets on the level, with the moves that it is allowed.
func (r *Report) gapRemedy() string {
	return "bring the next foothold closer: two running jumps clear about 12 m across, or 3.5 m up" + map[level.Moves]string{
		0:              ", and a long jump with a glide about 27 m across",
		level.Glide:    ", and a long jump with an air jump about 19 m across",
		level.LongJump: ", and with a glide about 19 m across",
	}[r.Level.Withheld]
}
