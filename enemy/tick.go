package enemy

import (
	"cmp"

	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// A tick is a Crowd at work. It holds what is known for one call only, and
// buffers that spare the next an allocation; nothing in it is state.
type tick struct {
	*Crowd
	Senses
	events *event.List
	hits   []combat.Hit

	rules      navgrid.Rules
	neighbours neighbourhood
	hazards    *physics.World // a copy of hazardsOf
	hazardsOf  *roster

	// Most ticks of most levels need none of these, so each is worked out when first asked for.
	known struct{ lights, heroGround, neighbours, hazards bool }

	lit         []physics.Vec3
	burning     []bool
	ground      physics.Vec3
	groundFound bool
}

func (c *Crowd) begin(s Senses, events *event.List) *tick {
	t := c.tick
	t.Crowd, t.Senses, t.events, t.hits = c, s, events, t.hits[:0]
	t.known.lights, t.known.heroGround, t.known.neighbours, t.known.hazards = false, false, false, false
	return t
}

// rulesFor returns the navgrid's rules for an enemy. They last until the next call.
func (t *tick) rulesFor(a *actor) *navgrid.Rules {
	t.rules = navgrid.Rules{Body: a.size, Jumps: a.species.jumps, World: t.World, Lit: t.Lit, Holds: t.Holds}
	if a.species.steals {
		t.rules.Lit = nil
	}
	return &t.rules
}

// lightAround returns a lit lantern that is within radius of a place.
func (t *tick) lightAround(pos physics.Vec3, radius float64) (lantern physics.Vec3, found bool) {
	if !t.known.lights {
		t.known.lights, t.lit = true, t.lit[:0]
		for i, lit := range t.Lit {
			if lit {
				t.lit = append(t.lit, t.lanternPos(i))
			}
		}
	}
	for _, lantern := range t.lit {
		if within(lantern, pos, radius) {
			return lantern, true
		}
	}
	return physics.Vec3{}, false
}

// holds reports whether a level.When does.
func (t *tick) holds(when level.When) bool { return int(when) >= len(t.Holds) || t.Holds[when] }

func (t *tick) lanternPos(checkpoint int) physics.Vec3 {
	marker := &t.roster.level.Checkpoints[checkpoint]
	return t.World.Pose(marker.Motion).Apply(marker.Pos)
}

// heroGround returns the ground under the hero, which is where to go after one who jumps.
func (t *tick) heroGround() (physics.Vec3, bool) {
	if !t.known.heroGround {
		const highestJump = 8
		hit, found := t.World.Ray(t.HeroPos.Up(heroBody.Radius), t.HeroPos.Up(-highestJump))
		t.known.heroGround, t.ground, t.groundFound = true, hit.Point, found
		if !found || hit.Point.Y < t.HeroPos.Y-physics.StepHeight {
			// On a brink, the middle of the body is over the drop.
			foot := physics.Capsule{Radius: heroBody.Radius - 0.05}
			if brink, stands := t.World.Sweep(foot, t.HeroPos.Up(0.1), t.HeroPos.Up(-physics.StepHeight)); stands {
				t.ground, t.groundFound = brink.Point, true
			}
		}
	}
	return t.ground, t.groundFound
}

// hazardAt returns a hazard that a body would touch.
func (t *tick) hazardAt(body physics.Capsule, feet physics.Vec3) (index int, found bool) {
	if t.roster.hazards == nil {
		return 0, false
	}
	if t.hazardsOf != t.roster {
		t.hazards, t.hazardsOf = t.roster.hazards.Clone(), t.roster
	}
	if !t.known.hazards {
		t.known.hazards = true
		t.readyHazards()
	}
	return t.hazards.Overlaps(body, feet)
}

// report adds an event about an enemy.
func (t *tick) report(a *actor, e event.Event) {
	e.Target, e.Index, e.Pos = a.Name, a.index, cmp.Or(e.Pos, a.body.Pos)
	t.events.Add(e)
}

// hurtHero aims a blow at the hero, unless lantern light or a solid shields it.
func (t *tick) hurtHero(a *actor, hit combat.Hit, from physics.Vec3) bool {
	if !t.canHurtHero(from) {
		return false
	}
	hit.Source = a.Name
	t.hits = append(t.hits, hit)
	return true
}

func (t *tick) canHurtHero(from physics.Vec3) bool {
	_, safe := t.lightAround(t.HeroPos, lightRadius)
	return !safe && t.HeroAlive && t.World.Sees(from, t.heroChest())
}

func (t *tick) heroChest() physics.Vec3 { return chest(heroBody, t.HeroPos) }

func chest(body physics.Capsule, feet physics.Vec3) physics.Vec3 {
	return feet.Up(float64(body.Height * 0.6))
}

func within(a, b physics.Vec3, distance float64) bool {
	between := a.Sub(b)
	return between.Dot(between) <= distance*distance
}

// readyHazards brings the tick's copy of the hazards up to date with the world's time and with the signals.
func (t *tick) readyHazards() {
	if t.roster.hazardsMove {
		t.hazards.KeepTime(t.World, t.Tick)
	}
	if len(t.Holds) > 1 {
		for i := range t.roster.level.Hazards {
			t.hazards.SetOpen(i, !t.Holds[t.roster.level.Hazards[i].When])
		}
	}
}

// postOf returns where an enemy's post is now, which differs on a moving platform.
func (t *tick) postOf(a *actor) physics.Vec3 { return t.World.Pose(a.Motion).Apply(a.Pos) }
