// Package autopilot finishes levels that it has never seen, with the player's
// inputs and the real simulation.
//
// It charts the places where the hero can stand and guesses which jumps join
// them. It plans a route on that chart and plays it leg by leg, trying each leg
// several ways on a copy of the simulation. A leg that cannot be played is
// struck off the chart, and the route is planned again. So the chart may be
// wrong, but a run never is. The same level always gives the same run. Where
// no route is left, it finds out by experiment what is in the way.
package autopilot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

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
	// Progress, if set, is told how the search stands whenever that changes.
	Progress func(Progress)
	// Stick, if set, rounds a world direction to one that some device can give, and the wings then open only as on a device. Several goroutines may call it at once.
	Stick func(physics.Vec2) physics.Vec2
	// Start, if set, is what [Start] gave for the level, so that it is not made twice.
	Start *sim.Sim
	// Withheld are moves to do without, besides those that the level withholds.
	Withheld level.Moves

	unexplained bool // all that matters is whether there is a run
}

func (o *Options) report(progress Progress) {
	if o.Progress != nil {
		o.Progress(progress)
	}
}

// A Stage is a part of the work, in words for whoever waits.
type Stage string

// The stages. Searching and Retrying alternate; once Explaining begins, no run will be found.
const (
	Preparing  Stage = "finding the enemies' ground"
	Charting   Stage = "charting"
	Searching  Stage = "searching"
	Retrying   Stage = "looking for another way"
	Explaining Stage = "finding what is in the way"
)

// Progress is how a search stands.
type Progress struct {
	Stage Stage
	Done  float64 // how much of the charting is, from 0 to 1

	Target Target  // from Searching on
	Ticks  int     // of the run so far
	Left   float64 // metres to the target, in a straight line
}

// A Result is the outcome of a search for one target.
type Result struct {
	Target Target
	Err    error // nil if the target was reached

	// The run from the spawn to the target or, if that was not reached, to Farthest.
	Inputs []player.Input
	Used   level.Moves    // by that run; see [Demands] for those that are needed
	Route  []physics.Vec3 // the hero's feet, ten times a second, from where it leaves the earlier results

	Farthest physics.Vec3 // where the hero stood at the obstacle, or else nearest the target
	Obstacle *Obstacle    // the first thing in the way; nil if none was found
}

// Start begins a run of a level, unless the context ends first. A navgrid's
// bake cannot be stopped, but it is bounded, so it is left to finish unseen.
func Start(ctx context.Context, lvl *level.Level, options Options) (*sim.Sim, error) {
	if options.Start != nil || ctx.Err() != nil {
		return options.Start, ctx.Err()
	}
	options.report(Progress{Stage: Preparing})
	started := make(chan *sim.Sim, 1)
	go func() { started <- sim.New(lvl, sim.Options{Withheld: lvl.WithheldAtFirst}) }()
	select {
	case s := <-started:
		return s, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Solve searches for a run that reaches the goal, until the context ends. The
// error is the Result's own: ErrNoGoal, ErrNoRoute or the context's.
func Solve(ctx context.Context, lvl *level.Level, options Options) (Result, error) {
	if lvl.Goal == nil {
		return Result{Err: ErrNoGoal}, ErrNoGoal
	}
	result := searchAll(ctx, lvl, Targets(lvl)[:1], options)[0]
	return result, result.Err
}

// Survey searches for a run to each of the level's Targets, in their order.
// Each branches off an earlier one, so this is much quicker than solving them apart.
// Only for a relic, which may be meant for a later visit, has the hero the moves that it lacks at first.
func Survey(ctx context.Context, lvl *level.Level, options Options) []Result {
	targets := Targets(lvl)
	relics := slices.IndexFunc(targets, func(t Target) bool { return t.Kind == Relic })
	if lvl.WithheldAtFirst == 0 || relics < 0 {
		return searchAll(ctx, lvl, targets, options)
	}
	results := searchAll(ctx, lvl, targets[:relics], options)
	options.Start = sim.New(lvl, sim.Options{})
	return append(results, searchAll(ctx, lvl, targets[relics:], options)...)
}

func searchAll(ctx context.Context, lvl *level.Level, targets []Target, options Options) []Result {
	results := make([]Result, len(targets))
	p, err := newPilot(ctx, lvl, targets, options)
	if err != nil {
		for i, target := range targets {
			results[i] = Result{Target: target, Err: err, Farthest: lvl.Spawn.Pos}
		}
		return results
	}
	deadEnds := p.searchInTurn()
	for i, target := range targets {
		if there := p.arrival(target); there != nil {
			results[i] = p.result(target, there, nil)
			continue
		}
		end := deadEnds[i]
		if end.moment == nil {
			end.moment = p.nearest(target.Marker)
		}
		results[i] = p.result(target, end.moment, cmp.Or(end.err, ErrNoRoute))
		results[i].Obstacle = end.obstacle
	}
	return results
}

// searchInTurn looks for a run to each target, and returns what stopped those that it did not reach.
func (p *pilot) searchInTurn() []deadEnd {
	whole := p.ctx
	if deadline, limited := whole.Deadline(); limited {
		// The last of the time is kept for saying what is in the way.
		sooner, cancel := context.WithDeadline(whole, deadline.Add(-min(time.Until(deadline)/8, 5*time.Second)))
		defer cancel()
		p.ctx, p.chart.ctx = sooner, sooner
	}
	// Trying harder to get past a wall or a gap can take all the time, so every target has its turn first.
	deadEnds := make([]deadEnd, len(p.targets))
	for i := range deadEnds {
		p.search(i, &deadEnds[i], false)
	}
	for i := range deadEnds {
		if deadEnds[i].obstacle.structural() {
			p.search(i, &deadEnds[i], true)
		}
	}
	if p.ctx.Err() != nil && !p.options.unexplained {
		p.ctx, p.chart.ctx = whole, whole
		p.explainInHaste(deadEnds)
	}
	return deadEnds
}

// search looks for a run to one of the pilot's targets, and notes in end what keeps the hero from it.
func (p *pilot) search(mark int, end *deadEnd, stubborn bool) {
	if p.ctx.Err() == nil && p.arrival(p.targets[mark]) == nil {
		p.begin(p.targets[mark])
		p.reach(mark, end, stubborn)
	}
	end.err = p.ctx.Err()
}

// arrival returns the first moment at which a target was reached, or nil.
func (p *pilot) arrival(target Target) *moment {
	for _, m := range p.visited {
		if target.reached(m.sim) {
			return m
		}
	}
	return nil
}

// result describes the run to a moment. One that reaches the goal is played
// again from the start, so that no script is given that a fresh simulation does not follow.
func (p *pilot) result(target Target, end *moment, err error) Result {
	r := Result{Target: target, Err: err, Inputs: end.script(), Used: end.used, Farthest: end.sim.HeroBody().Pos}
	var legs [][]physics.Vec3
	m := end
	for ; m != p.start && !p.reported[m]; m = m.before {
		legs, p.reported[m] = append(legs, m.trail), true
	}
	legs = append(legs, []physics.Vec3{m.sim.HeroBody().Pos})
	slices.Reverse(legs)
	r.Route = append(slices.Concat(legs...), r.Farthest)

	if err == nil && target.Kind == Goal {
		s := p.start.sim.Clone()
		for _, in := range r.Inputs {
			s.Step(in)
		}
		if !s.Finished() {
			r.Err = errors.New("the run found does not replay; please report this with the level")
		}
	}
	return r
}
