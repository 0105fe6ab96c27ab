// Package enemy runs the creatures of the gloom and their shots.
//
// A [Crowd] is every enemy of a level. All of them share one state machine
// (actor.go), one way of walking (walk.go, route.go) and one way of being hurt
// (damage.go). What sets a species apart is its row in tuning.go and a short
// function, in a file of its own, that chooses its next move.
//
// Like the rest of the simulation, a Crowd is deterministic, and cheap to copy.
package enemy
