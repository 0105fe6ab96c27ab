//go:build !nobuilder

package loading

import (
	"crypto/sha256"
	"fmt"

	"lanternfall/internal/rules/plan"
	"lanternfall/level"
)

// Built is one of the builder's levels. The same level always has the same name.
func Built(shared plan.Shared) Source {
	sum := sha256.Sum256([]byte(plan.Shared{Plan: shared.Plan}.Code()))
	return Source{Name: fmt.Sprintf("built/%x", sum[:8]), Built: &shared, open: shared.Level}
}

type builtLevel = plan.Shared

// fromCode returns the builder's level, if a source's name is a link or a code.
func fromCode(src Source) (Source, bool) {
	shared, built, err := plan.Named(src.Name)
	if err != nil {
		return Source{Name: src.Name, open: func() (*level.Level, error) { return nil, err }}, true
	} else if built {
		return Built(shared), true
	}
	return src, false
}
