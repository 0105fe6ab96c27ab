package check

import (
	"context"
	"errors"
	"fmt"
	"math"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
	"lanternfall/physics"
)

// checkRoutes has the autopilot play to the goal, each lantern and each relic.
func (r *Report) checkRoutes(ctx context.Context, options autopilot.Options) {
	if len(autopilot.Targets(r.Level)) > 0 {
		r.Routes = autopilot.Survey(ctx, r.Level, options)
	}
	for _, route := range r.Routes {
		if route.Err != nil {
			r.Problems = append(r.Problems, NoRoute(r.Level, route))
		} else if par := r.Level.Par; route.Target.Kind == autopilot.Goal && par > 0 && par < seconds(route)/2 {
			r.warn(route.Target.Name, route.Target.Pos,
				fmt.Sprintf("the par of %v s is under half the autopilot's %.1f s", par, seconds(route)), `make sure that "par" is in seconds`)
		}
	}
}

// NoRoute describes a search that failed, and how far it got.
func NoRoute(lvl *level.Level, route autopilot.Result) level.Warning {
	target, reached := route.Target, route.Farthest
	why, remedy := route.Err.Error(), "bring the next foothold closer: two running jumps clear about 12 m across, or 3.5 m up"
	switch {
	case errors.Is(route.Err, context.DeadlineExceeded):
		why, remedy = "no route found in the time allowed", "allow more with -time, or ease the way on from there"
	case target.Kind == autopilot.Goal && lvl.Goal.Group != "" && reached.Dist(target.Pos) < 3:
		remedy = fmt.Sprintf("make sure that every enemy of its group %q can be reached and beaten", lvl.Goal.Group)
	}
	return level.Warning{
		Object: target.Name, Pos: &reached, Remedy: remedy, Serious: target.Kind == autopilot.Goal,
		Problem: fmt.Sprintf("%s to this %s; the farthest place reached is %s, %.1f m short",
			why, target.Kind, describePlace(lvl, reached), reached.Dist(target.Pos)),
	}
}

// describePlace gives a place both ways, since Blender's Z is up.
func describePlace(lvl *level.Level, at physics.Vec3) string {
	tenth := func(x float64) float64 { return math.Round(x*10)/10 + 0 }
	text := fmt.Sprintf("%v,%v,%v (in Blender %v,%v,%v)", tenth(at.X), tenth(at.Y), tenth(at.Z), tenth(at.X), tenth(-at.Z), tenth(at.Y))
	if feet, solid, found := landing(lvl.World(), heroBody, at); found && feet.Dist(at) < 1 {
		text += fmt.Sprintf(" on %q", lvl.Solids[solid].Name)
	}
	return text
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
		parts = append(parts, fmt.Sprintf("goal reached in %.1f s", seconds(r.Routes[0])))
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
			parts = append(parts, fmt.Sprintf("%d of %s reached", reached, plural(all, string(kind))))
		}
	}
	return parts
}
