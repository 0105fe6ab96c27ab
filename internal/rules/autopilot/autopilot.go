// Package autopilot finishes levels that it has never seen, with the player's
// inputs and the real simulation.
//
// It charts the places where the hero can stand and guesses which jumps join
// them. It plans a route on that chart and plays it leg by leg, trying each leg
// several ways on a copy of the simulation. A leg that cannot be played is
// struck off the chart, and the route is planned again. So the chart may be
// wrong, but a run never is. The same level always gives the same run.
package autopilot

import (
	"context"
	"errors"
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// The reasons for which a search ends without a run, other than its context's.
var (
	ErrNoGoal  = errors.New("the level has no goal")
	ErrNoRoute = errors.New("no route found")
)

// Options adjust a search.
type Options struct {
	// Progress, if set, is told after each leg how the search stands.
	Progress func(Progress)
	// Stick, if set, rounds a world direction to one that some device can give.
	Stick func(physics.Vec2) physics.Vec2
}

// Progress is how a search stands.
type Progress struct {
	Target Target
	Ticks  int     // of the run so far
	Left   float64 // metres to the target, in a straight line
}

// A Result is the outcome of a search for one target.
type Result struct {
	Target Target
	Err    error // nil if the target was reached

	// The run from the spawn to the target or, if that was not reached, to Farthest.
	Inputs []player.Input
	Route  []physics.Vec3 // the hero's feet, ten times a second

	Farthest physics.Vec3 // the place nearest the target that the hero stood on
}

// Solve searches for a run that reaches the goal, until the context ends. The
// error is the Result's own: ErrNoGoal, ErrNoRoute or the context's.
func Solve(ctx context.Context, lvl *level.Level, options Options) (Result, error) {
	if lvl.Goal == nil {
		return Result{Err: ErrNoGoal}, ErrNoGoal
	}
	targets := Targets(lvl)[:1]
	result := newPilot(ctx, lvl, targets, options).search(0)
	return result, result.Err
}

// Survey searches for a run to each of the level's Targets, in their order.
// Each branches off an earlier one, so this is much quicker than solving them apart.
func Survey(ctx context.Context, lvl *level.Level, options Options) []Result {
	targets := Targets(lvl)
	p := newPilot(ctx, lvl, targets, options)
	results := make([]Result, len(targets))
	for i := range targets {
		results[i] = p.search(i)
	}
	return results
}

// search finds a run to one of the pilot's targets.
func (p *pilot) search(mark int) Result {
	target := p.targets[mark]
	p.begin(target)
	reached := target.reached
	if i := slices.IndexFunc(p.visited, func(m *moment) bool { return reached(m.sim) }); i >= 0 {
		p.now = p.visited[i]
		return p.result(p.now, nil)
	}
	if p.reach(mark) {
		return p.result(p.now, nil)
	}
	err := p.ctx.Err()
	if err == nil {
		err = ErrNoRoute
	}
	return p.result(p.nearest(target), err)
}

// result plays the run to a moment again from the start, so that nothing is
// reported that a fresh simulation does not do.
func (p *pilot) result(end *moment, err error) Result {
	r := Result{Target: p.target, Err: err, Inputs: end.script(), Farthest: end.sim.HeroBody().Pos}
	s := p.start.sim.Clone()
	r.Route = append(r.Route, s.HeroBody().Pos)
	for tick, in := range r.Inputs {
		if s.Step(in); tick%6 == 5 || tick == len(r.Inputs)-1 {
			r.Route = append(r.Route, s.HeroBody().Pos)
		}
	}
	if err == nil && !p.target.reached(s) {
		r.Err = errors.New("the run found does not replay; please report this with the level")
	}
	return r
}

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
}

// Targets lists a level's goal, if it has one, then its lanterns, then its relics.
func Targets(lvl *level.Level) []Target {
	var targets []Target
	if lvl.Goal != nil {
		targets = append(targets, Target{Marker: lvl.Goal.Marker, Kind: Goal})
	}
	for i, lantern := range lvl.Checkpoints {
		targets = append(targets, Target{lantern, Lantern, i})
	}
	for i, pickup := range lvl.Pickups {
		if pickup.Type == level.Relic {
			targets = append(targets, Target{pickup.Marker, Relic, i})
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
		return 2.6
	}
	return 1.1
}
