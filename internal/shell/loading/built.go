package loading

import (
	"crypto/sha256"
	"fmt"

	"lanternfall/internal/rules/plan"
)

// Built is one of the builder's levels. The same level always has the same name.
func Built(level plan.Shared) Source {
	sum := sha256.Sum256([]byte(plan.Shared{Plan: level.Plan}.Code()))
	return Source{Name: fmt.Sprintf("built/%x", sum[:8]), Built: &level, open: level.Level}
}
