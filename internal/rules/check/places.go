package check

import (
	"fmt"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// core is a body without its outer hand's breadth, which the game pushes clear unnoticed.
var core = physics.Capsule{Radius: 0.2, Height: player.Height - physics.StepHeight - 0.2}

var heroBody = physics.Capsule{Radius: player.Radius, Height: player.Height}

// checkPlaces looks at where the hero and the pickups are put.
func (r *Report) checkPlaces() {
	world := r.Level.World()
	r.checkStart(world, r.Level.Spawn.Marker, "spawn", r.fail)
	for _, lantern := range r.Level.Checkpoints {
		r.checkStart(world, lantern, "lantern, where the hero comes back,", r.warn)
	}
	for _, pickup := range r.Level.Pickups {
		if solid, buried := r.buried(world, pickup.Pos); buried {
			r.warn(pickup.Name, pickup.Pos, fmt.Sprintf("this %s is inside %s", pickup.Type, r.solid(solid)), "move it into the open")
		}
	}
}

// checkStart looks at a place where the hero appears.
func (r *Report) checkStart(world *physics.World, m level.Marker, what string, report func(string, physics.Vec3, string, string)) {
	solid, inside := world.Overlaps(core, m.Pos.Up(physics.StepHeight))
	if !inside {
		// A level may be played wholly inside a closed mesh, so the spawn is judged by the goal.
		other := r.Level.Spawn.Marker
		if m == other && r.Level.Goal != nil {
			other = r.Level.Goal.Marker
		}
		solid, inside = r.sealedIn(world, m.Pos.Up(1), other.Pos.Up(1))
	}
	if inside && (r.lasting(solid) || m == r.Level.Spawn.Marker && r.thereAtFirst(solid)) {
		report(m.Name, m.Pos, fmt.Sprintf("the %s is inside %s", what, r.solid(solid)),
			"move it into the open, with its origin on the ground and 2 m clear above")
		return
	}
	feet, _, found := landing(world, heroBody, m.Pos)
	if !found {
		report(m.Name, m.Pos, fmt.Sprintf("the %s has no ground below it", what), "move it over a solid; decor cannot be stood on")
		return
	}
	for i, hazard := range r.Level.Hazards {
		if hazard.Motion == 0 && hazard.When == 0 && hazard.Shape.Touches(heroBody, feet) {
			r.warn(m.Name, m.Pos, fmt.Sprintf("the %s is in the hazard %s", what, r.names.hazard(i)), "move it clear")
			return
		}
	}
}

// landing returns where a body let go at a place comes down, and on which solid.
func landing(world *physics.World, body physics.Capsule, at physics.Vec3) (feet physics.Vec3, solid int, found bool) {
	from := at.Up(physics.StepHeight)
	to := physics.Vec3{X: at.X, Y: min(world.Bounds().Min.Y, at.Y) - 1, Z: at.Z}
	hit, found := world.Sweep(body, from, to)
	return from.Lerp(to, hit.Fraction), hit.Solid, found
}

// checkEnemies looks at the enemies of a run that has just started, which is nil if there was no time.
func (r *Report) checkEnemies(start *sim.Sim) {
	if start == nil && r.outOfTime("enemies' places") {
		return
	}
	world, crowd := r.Level.World(), start.Crowd()
	for i, e := range r.Level.Enemies {
		body := crowd.Status(i).Body
		slim := physics.Capsule{Radius: core.Radius, Height: body.Height / 2}
		wall, inside := world.Overlaps(slim, e.Pos.Up(body.Height/2))
		if !inside {
			wall, inside = r.sealedIn(world, e.Pos.Up(body.Height/2), r.Level.Spawn.Pos.Up(1))
		}
		_, ground, lands := landing(world, slim, e.Pos.Up(body.Height/2))
		switch {
		case inside && !r.lasting(wall):
		case inside:
			r.warn(e.Name, e.Pos, "this enemy is off the navgrid, inside "+r.solid(wall), "move it into the open")
		case e.Sight == 0 || crowd.Stone(i):
			// A practice target never walks, and nor does a flyer.
		case !lands:
			r.warn(e.Name, e.Pos, "this enemy is off the navgrid, with no ground below it", "move it over a solid")
		case !world.Moves(ground) && e.When == 0 && !crowd.OnGrid(i):
			r.warn(e.Name, e.Pos, "this enemy is off the navgrid, so it cannot find its way",
				fmt.Sprintf("stand it on a floor no steeper than 45°, with room %.1f m wide and %.1f m high", 2*body.Radius+0.5, body.Height))
		}
	}
}

// buried returns the solid that a place is well inside. Being set on a floor or against a wall does not count.
func (r *Report) buried(world *physics.World, at physics.Vec3) (solid int, found bool) {
	const depth = 0.3
	for _, offset := range []physics.Vec3{{Y: depth}, {X: depth}, {X: -depth}, {Z: depth}, {Z: -depth}, {}} {
		if solid, found = world.Overlaps(physics.Capsule{Radius: 0.01}, at.Add(offset)); !found {
			solid, found = r.sealedIn(world, at.Add(offset), r.Level.Spawn.Pos.Up(1))
		}
		if !found || r.Level.Solids[solid].Gate || !r.lasting(solid) || world.Moves(solid) {
			return 0, false
		}
	}
	return solid, true
}
