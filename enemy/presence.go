package enemy

import "lanternfall/physics"

// Revive puts an enemy at its post, alive and whole, as when a signal brings it.
func (c *Crowd) Revive(i int, world *physics.World) {
	a := &c.actors[i]
	a.reset()
	a.takePost(world)
}

// MakeRoom moves aside the enemies whose place a solid has just taken.
func (c *Crowd) MakeRoom(world *physics.World, solid int) {
	shape := &c.roster.level.Solids[solid]
	for i := range c.actors {
		if a := &c.actors[i]; a.state != Dead && shape.Shape.TouchesAt(world.Pose(shape.Motion), a.body.Capsule, a.body.Pos.Up(0.05)) {
			a.atPost = false
			world.Free(&a.body)
		}
	}
}
