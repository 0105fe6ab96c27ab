// Package navgrid finds where bodies of different sizes can walk, and routes between those places.
package navgrid

// A Grid is the walkable floors of a level.
type Grid struct{}
