// Package check tells a level's maker what is wrong with it, from a misspelt
// property to a jump that the autopilot cannot make, and draws it from above.
package check

import (
	"context"
	"errors"
	"slices"
	"strings"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
	"lanternfall/physics"
)

// A Report is what was found in one level.
type Report struct {
	Level    *level.Level // nil if it could not be loaded
	Problems []Problem    // causes before their effects: the file's own mistakes, then what is misplaced, then routes
	Routes   []autopilot.Result
	Demands  []autopilot.Demand // by route

	ctx          context.Context
	names        *names
	found        []level.Warning // since the last were grouped into Problems
	unchecked    []string        // what there was no time for
	hasCutters   bool
	closedMeshes map[int]bool // by solid, once known
}

// Options say how to check a level.
type Options struct {
	Search   autopilot.Options
	Path     string   // of the level's file, for finding those that its portals name
	Controls []string // what a sign may name between braces; nil leaves signs unchecked

	// ForBuilder leaves coordinates and flags out of the sentences. The builder marks each of a problem's Places instead.
	ForBuilder bool
}

// Level checks a loaded level, until the context ends.
func Level(ctx context.Context, lvl *level.Level, options Options) *Report {
	r := &Report{Level: lvl, ctx: ctx, names: namesOf(lvl), found: slices.Clone(lvl.Warnings), closedMeshes: map[int]bool{}}
	r.names.forBuilder = options.ForBuilder
	r.checkMusic()
	r.checkSigns(options.Controls)
	r.checkLetters()
	r.checkPortals(options.Path)
	r.checkCutters()
	r.flush()

	r.checkPlaces()
	r.checkViews()
	if len(lvl.Enemies) > 0 {
		// It fails only when time is up, which the routes and the enemies then both report.
		options.Search.Start, _ = autopilot.Start(ctx, lvl, options.Search)
		r.checkEnemies(options.Search.Start)
	}
	if len(r.unchecked) > 0 {
		r.found = append(r.found, level.Warning{Problem: "there was no time to check the " + list(r.unchecked), Remedy: r.moreTime()})
	}
	r.flush()

	r.checkRoutes(options.Search)
	r.flush()
	return r
}

// moreTime is the remedy for running out of time.
func (r *Report) moreTime() string {
	if r.names.forBuilder {
		return "try again with a smaller level"
	}
	return "allow more with -time"
}

// flush groups what has been found, so that it comes before whatever is found next.
func (r *Report) flush() { r.Problems, r.found = append(r.Problems, group(r.names, r.found)...), nil }

// outOfTime reports whether the context has ended, and if so notes what is left unchecked.
func (r *Report) outOfTime(what string) bool {
	late := r.ctx.Err() != nil
	if late && !slices.Contains(r.unchecked, what) {
		r.unchecked = append(r.unchecked, what)
	}
	return late
}

// Refused returns the report of a level that did not load, or false if the
// error is about the file and not the level in it.
func Refused(err error) (*Report, bool) {
	var refusal *level.Error
	if !errors.As(err, &refusal) {
		return nil, false
	}
	return &Report{Problems: group(namesOf(nil), append([]level.Warning{refusal.Cause}, refusal.Warnings...))}, true
}

// Errors counts the problems that fail the check.
func (r *Report) Errors() (count int) {
	for _, problem := range r.Problems {
		if problem.Serious {
			count++
		}
	}
	return count
}

// Summary gives the verdict in one line.
func (r *Report) Summary() string {
	var verdict []string
	if r.Errors() == 0 {
		verdict = append(verdict, "ok")
	} else {
		verdict = append(verdict, plural(r.Errors(), "error"))
	}
	if warnings := len(r.Problems) - r.Errors(); warnings > 0 {
		verdict = append(verdict, plural(warnings, "warning"))
	}
	return strings.Join(append([]string{strings.Join(verdict, ", ")}, r.routeSummary()...), "; ")
}

func (r *Report) warn(object string, at physics.Vec3, problem, remedy string) {
	r.found = append(r.found, level.Warning{Object: object, Pos: &at, Problem: problem, Remedy: remedy})
}

func (r *Report) fail(object string, at physics.Vec3, problem, remedy string) {
	r.found = append(r.found, level.Warning{Object: object, Pos: &at, Problem: problem, Remedy: remedy, Serious: true})
}
