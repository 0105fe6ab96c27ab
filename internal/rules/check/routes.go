package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
	"lanternfall/physics"
)

// checkRoutes has the autopilot play to the goal, each lantern and each relic.
func (r *Report) checkRoutes(options autopilot.Options) {
	if len(autopilot.Targets(r.Level)) > 0 {
		ctx := r.ctx
		if deadline, limited := ctx.Deadline(); limited && r.hasCutters {
			// Keep some of the time for trying the level without them.
			sooner, cancel := context.WithTimeout(ctx, time.Until(deadline)*2/3)
			defer cancel()
			ctx = sooner
		}
		r.Routes = autopilot.Survey(ctx, r.Level, options)
		r.blameCutters(options)
		r.Demands = autopilot.Demands(r.ctx, r.Level, r.Routes, options)
	}
	var causes []cause
	stopped := map[cause][]autopilot.Result{}
	for _, route := range r.Routes {
		if route.Err != nil {
			c := causeOf(route)
			if stopped[c] = append(stopped[c], route); len(stopped[c]) == 1 {
				causes = append(causes, c)
			}
		} else if par := r.Level.Par; route.Target.Kind == autopilot.Goal && par > 0 && par < seconds(route)/2 {
			r.warn(route.Target.Name, route.Target.Pos,
				fmt.Sprintf("the par of %v s is under half the autopilot's %.1f s", par, seconds(route)), `make sure that "par" is in seconds`)
		}
	}
	for _, c := range causes {
		r.Problems = append(r.Problems, r.noRoute(stopped[c]))
	}
}

// A cause is the same for all the searches that one thing stopped.
type cause struct {
	err   error
	kind  autopilot.ObstacleKind
	index int
	place physics.Vec3
}

func causeOf(route autopilot.Result) cause {
	switch o := route.Obstacle; {
	case o == nil:
		return cause{err: route.Err}
	case o.Kind == autopilot.ShutGate || o.Kind == autopilot.Hazard:
		return cause{kind: o.Kind, index: o.Index}
	case o.Kind == autopilot.Gap && o.Beyond < 0:
		return cause{kind: o.Kind, index: o.Index, place: route.Target.Pos}
	default:
		return cause{kind: o.Kind, index: o.Index, place: o.At}
	}
}

// NoRoute describes a search that failed: how far it got, and what was in the way.
func NoRoute(lvl *level.Level, route autopilot.Result) Problem {
	return (&Report{Level: lvl, names: namesOf(lvl)}).noRoute([]autopilot.Result{route})
}

// noRoute describes the first of some searches that one thing stopped, and names the rest.
func (r *Report) noRoute(routes []autopilot.Result) Problem {
	route, target := routes[0], routes[0].Target
	problem := Problem{Objects: []string{r.names.marker(target.Marker)}, Places: []physics.Vec3{route.Farthest}}
	what := fmt.Sprintf("%v to this %s", route.Err, target.Kind)
	late := errors.Is(route.Err, context.DeadlineExceeded)
	if late {
		what = fmt.Sprintf("no route found to this %s in the time allowed", target.Kind)
	}
	var others []string
	for _, other := range routes[1:] {
		others = append(others, r.names.marker(other.Target.Marker))
	}
	if others != nil {
		what += ", nor to " + list(others)
	}
	what += "; " + r.farthest(route)

	remedy := "play on from there yourself, to see what is in the way"
	switch {
	case route.Obstacle != nil:
		var why string
		why, remedy = r.describe(route.Obstacle)
		what, problem.Places[0] = what+"; "+why, route.Obstacle.At
		if late {
			remedy += "; or " + r.moreTime() + ", in case there is a way round"
		}
	case late:
		remedy = r.moreTime()
	case !slices.ContainsFunc(route.Route, r.standable):
		what, remedy = what+"; the hero has nowhere to stand at the spawn", "move the spawn into the open, over a solid"
	}
	problem.Warning = level.Warning{Object: target.Name, Pos: &problem.Places[0], Problem: what, Remedy: remedy, Serious: target.Kind == autopilot.Goal}
	return problem
}

// standable reports whether the hero has room and ground at a place.
func (r *Report) standable(at physics.Vec3) bool {
	world := r.Level.World()
	_, sunk := world.Overlaps(core, at.Up(physics.StepHeight))
	feet, _, found := landing(world, heroBody, at)
	return !sunk && found && feet.Dist(at) < 1
}

// farthest says where a search that failed got to, on which solid, and how far short that is.
func (r *Report) farthest(route autopilot.Result) string {
	at := route.Farthest
	where := r.names.place("at", at)
	if feet, solid, found := landing(r.Level.World(), core, at); found && feet.Dist(at) < 1 {
		where += " on " + r.names.solid(solid)
	}
	if where != "" {
		where += ","
	}
	return fmt.Sprintf("the farthest place reached is%s %.1f m short", where, at.Dist(route.Target.Pos))
}

func seconds(route autopilot.Result) float64 { return float64(len(route.Inputs)) * physics.TickSeconds }

func (r *Report) routeSummary() (parts []string) {
	if r.Level == nil {
		return nil
	}
	switch {
	case r.Level.Goal == nil:
		parts = append(parts, "no goal, so free play")
	case r.Routes[0].Err == nil:
		parts = append(parts, fmt.Sprintf("goal reached in %.1f s", seconds(r.Routes[0]))+r.movesFor(autopilot.Goal))
	default:
		parts = append(parts, "goal not reached")
	}
	for _, kind := range []autopilot.Kind{autopilot.Lantern, autopilot.Relic} {
		reached, all := 0, 0
		for _, route := range r.Routes {
			if route.Target.Kind == kind {
				if all++; route.Err == nil {
					reached++
				}
			}
		}
		if all > 0 {
			parts = append(parts, fmt.Sprintf("%d of %s reached", reached, plural(all, string(kind)))+r.movesFor(kind))
		}
	}
	return parts
}
