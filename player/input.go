package player

import (
	"math"

	"lanternfall/physics"
)

// MoveScale is the value of an Input axis at full tilt.
const MoveScale = 10000

// Input is all that the player says to the simulation in one tick. The stick
// is held as whole numbers so that a recording replays exactly.
type Input struct {
	MoveX, MoveZ int16 // a world direction, in parts of MoveScale
	Buttons      Buttons
}

// Buttons is a set of held buttons.
type Buttons uint8

// The buttons.
const (
	Jump Buttons = 1 << iota
	Attack
	Dodge
	Lock
	Recall // go back to the last lantern; the pause menu presses it
	Glide  // held while falling, it opens the wings
)

// NewInput rounds a world direction into an Input. Length 1 is a full run, and
// more is clamped. A direction that is not finite counts as none.
func NewInput(move physics.Vec2, buttons Buttons) Input {
	largest := max(math.Abs(move.X), math.Abs(move.Z))
	if math.IsNaN(largest) || math.IsInf(largest, 0) {
		return Input{Buttons: buttons}
	}
	if largest > 1 {
		move = move.Scale(1 / largest) // so that the length cannot overflow
	}
	// The margin leaves alone a direction that was rounded before.
	if move.Len() > 1+1.0/MoveScale {
		move = move.Unit()
	}
	return Input{int16(math.Round(move.X * MoveScale)), int16(math.Round(move.Z * MoveScale)), buttons}
}

// Move returns the stick as a world direction no longer than 1.
func (in Input) Move() physics.Vec2 {
	move := physics.Vec2{X: float64(in.MoveX) / MoveScale, Z: float64(in.MoveZ) / MoveScale}
	if move.Len() > 1 {
		return move.Unit()
	}
	return move
}
