package enemy

import (
	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
)

// The flyer's moves.
const (
	diveMove = iota
	bristleMove
)

const (
	hoverHeight     = 2.2 // metres above the floor, for a flyer that was placed on it
	deepestDive     = 6   // metres
	tameTicks       = 120 // from its defeat until it is back at its post
	treadsToBristle = 2   // bounces in a row that make it bristle
	treadsForget    = 90  // ticks after which a bounce is not one in a row
)

func init() {
	register(species{
		name: "flyer", body: physics.Capsule{Radius: 0.6, Height: 0.7}, health: 50,
		speed: 7, turning: 0.12, weakness: combat.Fire, hover: hoverAndDive, guard: foldedWings,
		moves: []move{diveMove: {
			Attack:  combat.Attack{Name: "dive", WindUp: 36, Active: 6, Recovery: 90, Reach: 1.4, Damage: 1, Knockback: 7},
			trigger: 8, height: 1.5, flies: true, rest: 110,
		}, bristleMove: {
			Attack: combat.Attack{Name: "bristle", WindUp: 30, Active: 45, Recovery: 10, Reach: 1.2, Damage: 1, Knockback: 4},
			height: 1.6, upward: true,
		}},
	})
}

// hoverAndDive keeps a flyer at its post, but for a dive on a hero who stands
// near. It never leaves for one who runs at it or is in the air, and who may be about to step on it.
func hoverAndDive(t *tick, a *actor) {
	diving := a.inMove() && a.move == diveMove
	switch {
	case a.state == Dead:
		if a.perched = a.stateTicks >= tameTicks && t.holds(a.When); a.perched {
			a.takePost(t.World)
		}
		return
	case diving && a.state == WindUp && !t.aimDive(a):
		a.enter(Chase, 0)
	case diving && a.state == Recover && a.landed && a.open == 0: // only a miss leaves it on the ground
		a.enter(Return, 0)
		a.rest = a.currentMove().rest
	case a.inMove():
		t.runMove(a)
	case a.state == Stagger && (!a.over() || a.effects.Stunned()):
	case !a.perched:
		t.flyHome(a)
	default:
		t.watch(a)
	}
	if a.perched = a.perched && a.state != Leap; a.perched {
		a.body.Pos = t.postOf(a)
	}
}

// watch is a tick of a flyer that is at its post and free to act.
func (t *tick) watch(a *actor) {
	if a.aware = a.aware && a.unseen <= lostSightTicks; !a.aware {
		a.stayIn(Idle)
		return
	}
	a.stayIn(Chase)
	a.face(a.toward(t.HeroPos))
	if a.treads >= treadsToBristle && t.Tick-a.trodAt < treadsForget {
		a.treads = 0
		t.windUp(a, bristleMove)
	} else if a.rest == 0 && !a.waits && a.sees && t.HeroPos.XZ().Dist(a.body.Pos.XZ()) <= a.species.moves[diveMove].trigger && t.aimDive(a) {
		t.windUp(a, diveMove)
	}
}

// aimDive aims at where the hero stands, and reports whether that can be dived on.
func (t *tick) aimDive(a *actor) bool {
	const slack, leastFall = 2, 1.6 // metres; the fall gives the hero time to see it come
	drop := a.body.Pos.Y - t.HeroPos.Y
	runsUp := t.HeroVel.XZ().Dot(a.toward(t.HeroPos)) < -4
	if runsUp || !t.heroStands() || drop > deepestDive || drop < -slack || !t.canHurtHero(a.chest()) ||
		t.HeroPos.XZ().Dist(a.body.Pos.XZ()) > a.species.moves[diveMove].trigger+slack {
		return false
	}
	a.jump = navgrid.Jump{From: a.body.Pos, To: t.HeroPos, Peak: max(0.15, leastFall-max(drop, -drop))}
	return true
}

// flyHome passes through whatever is in the way, so that a stepping stone can never be trapped.
func (t *tick) flyHome(a *actor) {
	a.stayIn(Return)
	way := t.postOf(a).Sub(a.body.Pos)
	step := float64(a.species.speed * (a.effects.Speed() * physics.TickSeconds))
	if way.Len() > deepestDive+a.species.moves[diveMove].trigger { // its post has been carried off
		step = way.Len()
	}
	a.body.Pos, a.perched = a.body.Pos.Add(way.Unit().Scale(step)), way.Len() <= step
}

// foldedWings turn any blow but fire while it dives and while it climbs away.
func foldedWings(a *actor, hit combat.Hit) (percent int) {
	leaving := a.state == Recover && a.landed
	if hit.Element != a.species.weakness && (a.state == Leap || a.state == Attack || a.state == Return || leaving) {
		return blocked
	}
	return 0
}

// liftOffFloor raises a flyer's post that was placed on the ground, as far as the roof allows.
func liftOffFloor(p *post, world *physics.World) {
	const onFloor = 0.3 // metres
	floor, found := world.Ray(p.Pos.Up(onFloor), p.Pos.Up(-onFloor))
	if !found {
		return
	}
	p.Pos = floor.Point.Up(hoverHeight)
	if roof, low := world.Ray(floor.Point.Up(onFloor), p.Pos.Up(p.species.body.Height)); low {
		p.Pos.Y = max(floor.Point.Y, roof.Point.Y-p.species.body.Height)
	}
	p.Pos = p.Pos.Snap()
}

// Stone reports whether an enemy is a stepping stone just now: a flyer at its post, beaten or not.
func (c *Crowd) Stone(i int) bool { return c.actors[i].perched }

// Tread tells a stepping stone that the hero bounced on it at a tick.
func (c *Crowd) Tread(i, tick int) {
	a := &c.actors[i]
	if tick-a.trodAt >= treadsForget {
		a.treads = 0
	}
	a.treads, a.trodAt = a.treads+1, tick
}
