package cli

import (
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/plan"
	"lanternfall/level"
)

// openNamed loads whatever a LEVEL may be: a built-in level, a file, or one of the builder's links, codes or samples.
func openNamed(name string) (*level.Level, error) {
	if shared, built, err := plan.Named(name); err != nil {
		return nil, err
	} else if built {
		return shared.Level()
	}
	return levelfile.Open(name)
}
