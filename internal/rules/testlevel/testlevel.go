// Package testlevel builds small levels in code, for tests.
package testlevel

import (
	"fmt"
	"math"

	"lanternfall/level"
	"lanternfall/physics"
)

// A Builder adds things to a Level. What its methods return may be changed
// until the next thing of that kind is added.
type Builder struct{ *level.Level }

// Empty returns a level with only a spawn, at the origin and facing −Z.
func Empty() Builder {
	return Builder{&level.Level{
		Spawn:   level.Spawn{Marker: level.Marker{Name: "Spawn"}, Facing: physics.Vec2{Z: -1}},
		Motions: []physics.Motion{{}},
	}}
}

// Field returns a level with a floor 200 m square whose top is at height 0.
func Field() Builder {
	b := Empty()
	b.Box(-100, -1, -100, 100, 0, 100)
	return b
}

// At is short for a point.
func At(x, y, z float64) physics.Vec3 { return physics.Vec3{X: x, Y: y, Z: z} }

// BoxShape returns the box between two opposite corners.
func BoxShape(x0, y0, z0, x1, y1, z1 float64) physics.Shape {
	return physics.NewBox(At(x0, y0, z0).Lerp(At(x1, y1, z1), 0.5),
		At((x1-x0)/2, 0, 0), At(0, (y1-y0)/2, 0), At(0, 0, (z1-z0)/2))
}

// Solid adds a solid of any shape.
func (b Builder) Solid(shape physics.Shape) *level.Solid {
	b.Solids = append(b.Solids, level.Solid{Name: fmt.Sprint("Solid", len(b.Solids)), Shape: shape})
	return &b.Solids[len(b.Solids)-1]
}

// Box adds the box between two opposite corners.
func (b Builder) Box(x0, y0, z0, x1, y1, z1 float64) *level.Solid {
	return b.Solid(BoxShape(x0, y0, z0, x1, y1, z1))
}

// Turned adds a box of a size about a centre, tilted about X and then turned about Y, in degrees.
func (b Builder) Turned(center, size physics.Vec3, tilt, yaw float64) *level.Solid {
	sin, cos := physics.SinCos(tilt * math.Pi / 180)
	turn := physics.Rest()
	turn.Sin, turn.Cos = physics.SinCos(yaw * math.Pi / 180)
	return b.Solid(physics.NewBox(center, turn.Turn(At(size.X/2, 0, 0)),
		turn.Turn(At(0, cos, sin).Scale(size.Y/2)), turn.Turn(At(0, -sin, cos).Scale(size.Z/2))))
}

// Ramp adds a wedge whose slope starts at foot, and rises toward −Z over a run.
func (b Builder) Ramp(foot physics.Vec3, width, run, rise float64) *level.Solid {
	left := foot.Sub(At(width/2, 0, 0))
	return b.Solid(physics.NewWedge([3]physics.Vec3{left, left.Add(At(0, 0, -run)), left.Add(At(0, rise, -run))}, At(width, 0, 0)))
}

// Terrain adds a square of ground about the origin, with a vertex every two metres.
func (b Builder) Terrain(side int, height func(x, z float64) float64) *level.Solid {
	vertex := func(x, z int) physics.Vec3 { return At(float64(x), height(float64(x), float64(z)), float64(z)) }
	var triangles [][3]physics.Vec3
	for x := -side / 2; x < side/2; x += 2 {
		for z := -side / 2; z < side/2; z += 2 {
			triangles = append(triangles,
				[3]physics.Vec3{vertex(x, z), vertex(x, z+2), vertex(x+2, z)},
				[3]physics.Vec3{vertex(x+2, z), vertex(x, z+2), vertex(x+2, z+2)})
		}
	}
	return b.Solid(physics.NewTerrain(triangles))
}

// Motion adds a motion and returns its index.
func (b Builder) Motion(m physics.Motion) int {
	b.Motions = append(b.Motions, m)
	return len(b.Motions) - 1
}

// Enemy adds an enemy that sees 12 m.
func (b Builder) Enemy(enemyType string, pos physics.Vec3) *level.Enemy {
	b.Enemies = append(b.Enemies, level.Enemy{
		Marker: marker("Enemy", len(b.Enemies), pos), Type: enemyType, Sight: 12, Facing: physics.Vec2{Z: 1},
	})
	return &b.Enemies[len(b.Enemies)-1]
}

// Target adds a practice target with a great deal of health.
func (b Builder) Target(pos physics.Vec3) *level.Enemy {
	target := b.Enemy("chaser", pos)
	target.Sight, target.Health = 0, 1000
	return target
}

// Pickup adds a pickup.
func (b Builder) Pickup(pickupType string, pos physics.Vec3) {
	b.Pickups = append(b.Pickups, level.Pickup{Marker: marker("Pickup", len(b.Pickups), pos), Type: pickupType})
}

// Lantern adds a checkpoint.
func (b Builder) Lantern(pos physics.Vec3) {
	b.Checkpoints = append(b.Checkpoints, marker("Checkpoint", len(b.Checkpoints), pos))
}

// Hazard adds a hazard between two opposite corners.
func (b Builder) Hazard(x0, y0, z0, x1, y1, z1 float64) *level.Hazard {
	b.Hazards = append(b.Hazards, level.Hazard{Name: fmt.Sprint("Hazard", len(b.Hazards)), Shape: BoxShape(x0, y0, z0, x1, y1, z1)})
	return &b.Hazards[len(b.Hazards)-1]
}

// Updraft adds an updraft between two opposite corners.
func (b Builder) Updraft(x0, y0, z0, x1, y1, z1 float64) *level.Updraft {
	b.Updrafts = append(b.Updrafts, level.Updraft{Name: fmt.Sprint("Updraft", len(b.Updrafts)), Shape: BoxShape(x0, y0, z0, x1, y1, z1)})
	return &b.Updrafts[len(b.Updrafts)-1]
}

// Beacon sets the goal.
func (b Builder) Beacon(pos physics.Vec3) *level.Goal {
	b.Goal = &level.Goal{Marker: level.Marker{Name: "Goal", Pos: pos}}
	return b.Goal
}

func marker(kind string, index int, pos physics.Vec3) level.Marker {
	return level.Marker{Name: fmt.Sprint(kind, index), Pos: pos}
}
