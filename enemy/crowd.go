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
	Holds            []bool // by level.When; a condition that is not listed holds

	HeroFacing  physics.Vec2
	HeroDodging bool         // it is in the safe part of a dodge
	DodgedFrom  physics.Vec3 // where that dodge began
}

// A Crowd is every enemy of a level, in the level's order, and their shots.
//
// A Crowd is for one goroutine at a time; give each other goroutine a Clone.
type Crowd struct {
	roster *roster
	tick   *tick // scratch

	actors       []actor
	shots        []Shot
	shotsMade    int
	searchCredit int // nodes that searches may look at; negative after a long one
	nextTurn     int // the enemy first in line for a search
	turnIn       int // ticks until another enemy may be given a turn to attack
	firstRules   bool
}

// NewCrowd puts a level's enemies at their posts. It keeps no pointer to world.
func NewCrowd(lvl *level.Level, world *physics.World) *Crowd {
	c := &Crowd{roster: newRoster(lvl), tick: new(tick), actors: make([]actor, len(lvl.Enemies))}
	for i := range c.actors {
		c.actors[i] = newActor(&c.roster.posts[i])
		c.actors[i].takePost(world)
	}
	return c
}

// Step runs one tick, and returns the blows aimed at the hero. They last until the next Step.
func (c *Crowd) Step(s Senses, events *event.List) []combat.Hit {
	t := c.begin(s, events)
	t.Lit = t.withoutStolen(s.Lit)
	t.shareTurns()
	for i := range c.actors {
		if a := &c.actors[i]; a.state != Dead {
			t.run(a)
		} else if a.stateTicks = min(a.stateTicks+1, longAgo); a.species.hover != nil {
			a.species.hover(t, a)
		}
	}
	t.planRoutes()
	t.moveShots()
	return t.hits
}

// Strike deals a blow to an enemy, before this tick's Step.
func (c *Crowd) Strike(i int, hit combat.Hit, world *physics.World, events *event.List) {
	t := c.begin(Senses{World: world}, events)
	t.strike(&c.actors[i], hit)
}

// Reset heals the living enemies and puts them back at their posts. A boss goes back to the start of its phase.
func (c *Crowd) Reset() {
	for i := range c.actors {
		if a := &c.actors[i]; a.state != Dead {
			a.reset()
		}
	}
	c.shots, c.searchCredit = c.shots[:0], 0
}

// Remove makes an enemy dead without a trace, as when a saved game is resumed.
func (c *Crowd) Remove(i int) {
	a := &c.actors[i]
	a.health, a.state, a.stateTicks = 0, Dead, longAgo
	a.boss = a.boss.lasting()
}

// Len returns how many enemies there are, living or dead.
func (c *Crowd) Len() int { return len(c.actors) }

// Status returns what can be seen of an enemy.
func (c *Crowd) Status(i int) Status {
	a := &c.actors[i]
	s := Status{
		Name: a.Name, Type: a.species.name, Pos: a.body.Pos, Vel: a.vel, Facing: a.facing, Body: a.body.Capsule,
		Health: a.health, MaxHealth: a.maxHealth,
		State: a.state, StateTicks: a.stateTicks, StateLength: a.stateLength,
		Element: a.Element, Ward: a.ward(), Effects: a.effects, Hostile: a.hostile(), Open: a.open,
		Weakness: a.weakness(), Stone: a.perched, Carries: a.carries,
		Boss: a.species.title, Phase: min(a.phase+1, len(a.species.phases)), Phases: len(a.species.phases), Fight: a.fightStatus(),
	}
	if a.inMove() {
		m := a.currentMove()
		s.Move, s.Aim, s.Reach, s.Dashes = m.Name, a.aim(), m.Reach, m.dash > 0
		s.Upward = m.upward
	}
	return s
}

// Alive reports whether an enemy lives. Like Pos, it is much cheaper than Status.
func (c *Crowd) Alive(i int) bool { return c.actors[i].state != Dead }

// Pos returns where an enemy's feet are.
func (c *Crowd) Pos(i int) physics.Vec3 { return c.actors[i].body.Pos }

// Shots returns the shots in flight. The list lasts until the next Step.
func (c *Crowd) Shots() []Shot { return c.shots }

// Clone returns an independent copy, which may be stepped on another goroutine.
func (c *Crowd) Clone() *Crowd {
	clone := &Crowd{tick: new(tick)}
	clone.CopyFrom(c)
	return clone
}

// CopyFrom makes c equal to other, reusing its memory.
func (c *Crowd) CopyFrom(other *Crowd) {
	own := *c
	*c = *other
	c.tick = own.tick
	c.actors = append(own.actors[:0], other.actors...)
	c.shots = append(own.shots[:0], other.shots...)
}

// Grid returns the navgrid. The first call bakes it, for this crowd and its clones, and may come from any goroutine.
func (c *Crowd) Grid() *navgrid.Grid { return c.roster.grid() }

// OnGrid reports whether an enemy stands where it can find routes. One that
// does not, on a moving platform or a thin beam, goes only straight at the hero. A flyer needs none.
func (c *Crowd) OnGrid(i int) bool {
	a := &c.actors[i]
	return a.species.hover != nil || c.Grid().Nearest(a.body.Pos, &navgrid.Rules{Body: a.size, World: c.roster.level.World()}) != 0
}

// Path returns the corners that an enemy has yet to pass, for drawing.
func (c *Crowd) Path(i int) []physics.Vec3 {
	a := &c.actors[i]
	if a.state == Dead || a.atPost {
		return nil
	}
	if a.route.direct {
		return []physics.Vec3{a.route.goal}
	}
	var places []physics.Vec3
	for _, corner := range a.route.path.Corners() {
		places = append(places, c.Grid().Pos(corner.Node))
	}
	return places
}
