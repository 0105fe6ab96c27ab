package autopilot

import (
	"context"
	"errors"
	"time"

	"lanternfall/level"
)

// A Demand is what a target asks of the hero's moves.
type Demand struct {
	Needed level.Moves // no run was found without each of these
	Either bool        // no one move is needed, but no run was found with none
	Unsure level.Moves // the run uses these, and there was no time to look for one that does not
}

// Demands tells the moves that each result needs from those that it merely uses, by searching again without them.
func Demands(ctx context.Context, lvl *level.Level, results []Result, options Options) []Demand {
	demands := make([]Demand, len(results))
	plain := make([]bool, len(results)) // a run is known that uses no move
	rounds := []level.Moves{level.LongJump, level.Glide, level.AllMoves()}
	for round, without := range rounds {
		var asked []int
		var targets []Target
		for i, r := range results {
			if r.Err == nil && r.Used&without != 0 && !plain[i] && (without != level.AllMoves() || demands[i] == Demand{}) {
				asked, targets = append(asked, i), append(targets, r.Target)
			}
		}
		if len(asked) == 0 {
			continue
		}
		limited := options
		limited.Withheld, limited.unexplained = options.Withheld|without, true
		share, cancel := shareOf(ctx, len(rounds)-round)
		for n, again := range searchAll(share, lvl, targets, limited) {
			switch d := &demands[asked[n]]; {
			case again.Err == nil:
				if plain[asked[n]] = again.Used == 0; plain[asked[n]] {
					*d = Demand{}
				}
			case !errors.Is(again.Err, ErrNoRoute):
				d.Unsure |= without & results[asked[n]].Used
			case without == level.AllMoves():
				d.Either = true
			default:
				d.Needed |= without
			}
		}
		cancel()
	}
	return demands
}

// shareOf returns a context with one of so many equal parts of the time that another has left.
func shareOf(ctx context.Context, parts int) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)/time.Duration(parts))
	}
	return context.WithCancel(ctx)
}
