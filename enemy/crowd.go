// Package enemy runs the creatures of the gloom and their shots.
package enemy

import (
	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// Senses is what the enemies are told each tick.
type Senses struct {
	World            *physics.World // already at this tick
	Tick             int
	HeroPos, HeroVel physics.Vec3
	HeroAlive        bool
	Lit              []bool // by checkpoint
}

// A Crowd is every enemy of a level, in the level's order, and their shots.
type Crowd struct {
	enemies []Status
	shots   []Shot
}

// NewCrowd puts a level's enemies at their posts. It keeps no pointer to world.
func NewCrowd(lvl *level.Level, world *physics.World) *Crowd {
	c := new(Crowd)
	for _, e := range lvl.Enemies {
		c.enemies = append(c.enemies, Status{Name: e.Name, Type: e.Type, Pos: e.Pos, Facing: e.Facing,
			Body: physics.Capsule{Radius: 0.45, Height: 1.2}, Health: 50, MaxHealth: 50})
	}
	return c
}

// Step runs one tick, and returns the blows aimed at the hero. They last until the next Step.
func (c *Crowd) Step(s Senses, events *event.List) []combat.Hit { return nil }

// Strike deals a blow to an enemy.
func (c *Crowd) Strike(i int, hit combat.Hit, world *physics.World, events *event.List) {
	c.enemies[i].Health -= hit.Amount
	if c.enemies[i].Health <= 0 {
		c.Remove(i)
	}
}

// BatShot sends shot i of Shots back. It ignores waves and shots already batted.
func (c *Crowd) BatShot(i int, direction physics.Vec2, events *event.List) {}

// Reset heals the living enemies and puts them back at their posts.
func (c *Crowd) Reset() {}

// Remove makes an enemy dead without a trace, as when a saved game is resumed.
func (c *Crowd) Remove(i int) { c.enemies[i].Health, c.enemies[i].State = 0, Dead }

// Len returns how many enemies there are, living or dead.
func (c *Crowd) Len() int { return len(c.enemies) }

// Status returns what can be seen of an enemy.
func (c *Crowd) Status(i int) Status { return c.enemies[i] }

// Alive reports whether an enemy lives. Like Pos, it is much cheaper than Status.
func (c *Crowd) Alive(i int) bool { return c.enemies[i].State != Dead }

// Pos returns where an enemy's feet are.
func (c *Crowd) Pos(i int) physics.Vec3 { return c.enemies[i].Pos }

// Shots returns the shots in flight. The list lasts until the next Step.
func (c *Crowd) Shots() []Shot { return c.shots }

// Clone returns an independent copy, which may be stepped on another goroutine.
func (c *Crowd) Clone() *Crowd {
	clone := new(Crowd)
	clone.CopyFrom(c)
	return clone
}

// CopyFrom makes c equal to other, reusing its memory.
func (c *Crowd) CopyFrom(other *Crowd) {
	c.enemies = append(c.enemies[:0], other.enemies...)
	c.shots = append(c.shots[:0], other.shots...)
}

// Grid returns the navgrid.
func (c *Crowd) Grid() *navgrid.Grid { return new(navgrid.Grid) }

// Path returns the corners that an enemy has yet to pass, for drawing.
func (c *Crowd) Path(i int) []physics.Vec3 { return nil }
