// Package check tells a level's maker what is wrong with it, from a misspelt
// property to a jump that the autopilot cannot make, and draws it from above.
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
	"lanternfall/physics"
)

// A Report is what was found in one level.
type Report struct {
	Level    *level.Level    // nil if it could not be loaded
	Problems []level.Warning // the serious ones first
	Routes   []autopilot.Result
}

// Options say how to check a level.
type Options struct {
	Search   autopilot.Options
	Controls []string // what a sign may name between braces; nil leaves signs unchecked
}

// Level checks a loaded level. The search for routes stops when the context ends.
func Level(ctx context.Context, lvl *level.Level, options Options) *Report {
	r := &Report{Level: lvl, Problems: slices.Clone(lvl.Warnings)}
	r.checkMusic()
	r.checkSigns(options.Controls)
	r.checkPlaces()
	r.checkViews()
	r.checkRoutes(ctx, options.Search)
	r.sort()
	return r
}

// Refused returns the report of a level that did not load, or false if the
// error is about the file and not the level in it.
func Refused(err error) (*Report, bool) {
	var refusal *level.Error
	if !errors.As(err, &refusal) {
		return nil, false
	}
	r := &Report{Problems: append([]level.Warning{refusal.Cause}, refusal.Warnings...)}
	r.sort()
	return r, true
}

func (r *Report) sort() {
	slices.SortStableFunc(r.Problems, func(a, b level.Warning) int { return strings.Compare(Severity(a), Severity(b)) })
}

// Severity is "error" for a problem that fails the check, and otherwise "warning".
func Severity(problem level.Warning) string {
	if problem.Serious {
		return "error"
	}
	return "warning"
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
	r.Problems = append(r.Problems, level.Warning{Object: object, Pos: &at, Problem: problem, Remedy: remedy})
}

func (r *Report) fail(object string, at physics.Vec3, problem, remedy string) {
	r.Problems = append(r.Problems, level.Warning{Object: object, Pos: &at, Problem: problem, Remedy: remedy, Serious: true})
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
