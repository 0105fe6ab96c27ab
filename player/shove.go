package player

import "lanternfall/physics"

// Shove moves the hero sideways as far as the solids allow, without taking its speed or its control.
func (h *Hero) Shove(world *physics.World, by physics.Vec2) {
	moved := h.body
	world.Move(&moved, by.At(0))
	h.body.Pos, h.body.Grounded = moved.Pos, h.body.Grounded && moved.Grounded
	if h.body.Grounded {
		h.body.Ground = moved.Ground
	}
}
