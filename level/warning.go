package level

import (
	"fmt"

	"lanternfall/internal/base/printable"
	"lanternfall/physics"
)

// maxWarnings keeps a mistake that was copied ten thousand times from burying the rest.
const maxWarnings = 200

// A Warning is a mistake in a level.
type Warning struct {
	Object  string        // the name of the object or texture; empty for the level as a whole
	Pos     *physics.Vec3 // nil if it has no place
	Problem string
	Remedy  string
	Serious bool // the level cannot behave as its maker meant
}

// String returns the warning as one line, with very long names shortened.
func (w Warning) String() string {
	if w.Object == "" {
		return printable.Message(w.Problem + "; " + w.Remedy)
	}
	return printable.Message(fmt.Sprintf("%q: %s; %s", w.Object, w.Problem, w.Remedy))
}

// An Error is why a sound glTF file cannot be played as a level.
type Error struct {
	File     string
	Cause    Warning
	Warnings []Warning // whatever else was found wrong
}

func (e *Error) Error() string { return e.File + ": " + e.Cause.String() }

func (b *builder) warn(warning Warning) {
	if len(b.Warnings) > 0 && warning == b.Warnings[len(b.Warnings)-1] {
		return // each mesh of an instance finds the same fault in it
	}
	// Serious ones have room of their own, so that trifles cannot crowd them out.
	if len(b.Warnings) < maxWarnings || warning.Serious && len(b.Warnings) < 2*maxWarnings {
		b.Warnings = append(b.Warnings, warning)
	}
}

// refuse keeps the first reason that the level cannot be played.
func (b *builder) refuse(object, problem, remedy string) {
	if b.refusal == nil {
		b.refusal = &Error{File: b.file.Name, Cause: Warning{Object: object, Problem: problem, Remedy: remedy, Serious: true}}
	}
}
