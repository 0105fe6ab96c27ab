package check

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/base/printable"
	"lanternfall/level"
	"lanternfall/physics"
)

const mostNamed = 4 // objects in a list; the rest are counted

// A Problem is one mistake, which several objects may share. The Warning is the first one's.
type Problem struct {
	level.Warning
	Objects []string       // each quoted, and told apart from others of its name
	Places  []physics.Vec3 // of those that have one
}

// String returns the problem as one line.
func (p Problem) String() string {
	if len(p.Objects) == 0 {
		return p.Warning.String()
	}
	return printable.Message(fmt.Sprintf("%s: %s; %s", list(p.Objects), p.Problem, p.Remedy))
}

// Severity is "error" for a problem that fails the check, and otherwise "warning".
func Severity(problem Problem) string {
	if problem.Serious {
		return "error"
	}
	return "warning"
}

// Warnings returns the mistakes that were found as a level loaded, with repeats grouped.
func Warnings(lvl *level.Level) []Problem { return group(namesOf(lvl), lvl.Warnings) }

// group makes one problem of the warnings that say the same, and puts the errors first.
func group(names *names, warnings []level.Warning) (problems []Problem) {
	known := map[level.Warning]int{}
	for _, warning := range warnings {
		text := level.Warning{Problem: warning.Problem, Remedy: warning.Remedy, Serious: warning.Serious}
		if _, repeated := known[text]; !repeated {
			known[text], problems = len(problems), append(problems, Problem{Warning: warning})
		}
		problem := &problems[known[text]]
		if warning.Object != "" {
			problem.Objects = append(problem.Objects, names.of(warning.Object, warning.Pos))
		}
		if warning.Pos != nil {
			problem.Places = append(problem.Places, *warning.Pos)
		}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return strings.Compare(Severity(a), Severity(b)) })
	return problems
}

// list joins the first few of some words with commas and "and".
func list(words []string) string {
	if len(words) > mostNamed {
		words = append(slices.Clone(words[:mostNamed-1]), fmt.Sprint(len(words)-mostNamed+1, " more"))
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
