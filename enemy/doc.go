// Package enemy runs the creatures of the gloom and their shots.
//
// A [Crowd] is every enemy of a level. All of them share one state machine
// (actor.go), one way of walking (walk.go, route.go) and one way of being hurt
// (damage.go). What sets a species apart is in a file of its own, such as
// brute.go: its numbers, its moves and a short function that chooses between them.
//
// Like the rest of the simulation, a Crowd is deterministic, and cheap to copy.
package enemy
