//go:build !nobuilder

package outfile

import "lanternfall/internal/rules/plan"

func isAsBuilt(data []byte) bool { return plan.Untouched(data) }
