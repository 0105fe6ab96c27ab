//go:build e2e

package rig

import "slices"

// Median is the middle one of some values, or the greater of the middle two.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
