package enemy

import (
	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
)

// longAgo is where the count of ticks since a death stops.
const longAgo = 10 * physics.TicksPerSecond

// An actor is all that changes about one enemy.
type actor struct {
	*post

	state       State
	stateTicks  int
	stateLength int

	body     physics.Body
	vel      physics.Vec3 // as it last moved, over the ground
	skid     physics.Vec2 // what is left of a knockback
	facing   physics.Vec2
	fellFrom float64 // the height at which it last stood
	walked   bool    // in this tick
	crowded  bool    // by a neighbour, when it last walked

	atPost   bool    // it is at its post or on its track, and needs no physics
	wasReset bool    // it has been reset, and must catch up with its post's platform
	along    float64 // points along the track
	backward bool

	aware      bool // it is after the hero
	sees       bool // at its last look
	gaveUp     bool // on a hero it could not reach
	unseen     int  // ticks since it saw the hero
	stuckTicks int  // ticks of getting nowhere
	lastSeen   physics.Vec3
	route      route

	move      int // index into its species' moves
	landed    bool
	rest      int // ticks until it may begin a move
	touchIn   int // ticks until its touch hurts again
	open      int // ticks left in which a blow is a counter
	jump      navgrid.Jump
	phase     int
	movesMade int // in this phase
	boss      bossState

	turn   int  // ticks left of its turn to attack
	waited int  // ticks since its last
	waits  bool // in this tick, because the turn is another's

	perched        bool // a flyer is at its post
	treads, trodAt int  // bounces on it in a row, and the tick of the last

	raiding, carries bool // a snuffer is on its way to a lantern, or has its flame
	lantern          int  // which
	raidIn           int  // ticks until it wants one again
	refuge           physics.Vec3

	health      int
	effects     combat.Effects
	effectsDone bool // for this tick
	hazardIn    int  // ticks until a hazard hurts it again
}

func newActor(p *post) actor {
	a := actor{
		post: p, health: p.maxHealth, facing: p.Facing, fellFrom: p.Pos.Y, lastSeen: p.Pos,
		body:   physics.Body{Capsule: p.species.body, Pos: p.Pos, Grounded: p.grounded, Ground: p.ground},
		atPost: p.safePost, wasReset: p.Motion != 0, along: float64(p.home), perched: p.species.hover != nil,
	}
	if p.Alert && p.hostile() {
		a.state, a.aware, a.atPost = Chase, true, false
	}
	return a
}

// takePost puts an enemy where its post is now, which differs on a moving platform.
func (a *actor) takePost(world *physics.World) {
	pose := world.Pose(a.Motion)
	a.body.Pos, a.facing = pose.Apply(a.Pos), a.Facing.Turn(pose.Sin, pose.Cos)
	a.fellFrom = a.body.Pos.Y
}

func (a *actor) enter(state State, length int) {
	a.state, a.stateTicks, a.stateLength = state, 0, length
	if state != Recover && state != Stagger {
		a.open = 0
	}
}

// stayIn enters a state of open length, unless the enemy is in it already.
func (a *actor) stayIn(state State) {
	if a.state != state {
		a.enter(state, 0)
	}
}

func (a *actor) over() bool { return a.stateTicks >= a.stateLength }

func (a *actor) chest() physics.Vec3 { return chest(a.body.Capsule, a.body.Pos) }

func (a *actor) face(direction physics.Vec2) { a.facing = a.facing.Face(direction, a.species.turning) }

func (a *actor) toward(pos physics.Vec3) physics.Vec2 { return pos.Sub(a.body.Pos).XZ().Unit() }

// leavePost hands an enemy back to physics.
func (a *actor) leavePost(world *physics.World) {
	if a.atPost {
		a.atPost = false
		world.Free(&a.body) // a track cuts the corners of stairs
		a.fellFrom = a.body.Pos.Y
	}
}

// run is one enemy's tick.
func (t *tick) run(a *actor) {
	a.stateTicks++
	a.open = max(0, a.open-1)
	t.look(a)
	if a.species.hover != nil {
		t.runAloft(a)
		return
	}
	if a.atPost && a.species.steals && a.hostile() {
		if _, wanted := t.lanternToRaid(a); wanted || a.raidIn > 0 {
			a.leavePost(t.World)
		}
	}
	if a.atPost {
		a.patrol()
		return
	}
	t.ride(a)
	start := a.body.Pos
	a.walked, a.rest, a.touchIn = false, max(0, a.rest-1), max(0, a.touchIn-1)
	a.raidIn = max(0, a.raidIn-1)
	t.act(a)
	if !a.walked {
		t.walk(a, physics.Vec2{})
	}
	a.vel = a.body.Pos.Sub(start).Scale(physics.TicksPerSecond)
	t.takeOngoingHarm(a)
	t.touch(a)
}

// runAloft is the tick of an enemy that needs no ground, which no hazard or fall can harm.
func (t *tick) runAloft(a *actor) {
	if a.wasReset {
		a.wasReset = false
		a.takePost(t.World)
	}
	start := a.body.Pos
	a.rest = max(0, a.rest-1)
	a.species.hover(t, a)
	a.vel = a.body.Pos.Sub(start).Scale(physics.TicksPerSecond)
	t.runEffects(a)
	a.effectsDone = false
}

// act does whatever the enemy's state calls for.
func (t *tick) act(a *actor) {
	switch {
	case a.fightsAsBoss():
		t.actAsBoss(a)
	case a.inMove():
		t.runMove(a)
	case a.state == Stagger && (!a.over() || a.effects.Stunned()):
	case !a.hostile():
		a.stayIn(Idle)
		a.atPost = a.undisturbed() && a.safePost && a.body.Pos == a.Pos
	case !a.body.Grounded:
	case a.species.steals && t.raid(a):
	case !a.species.steals && t.leaveLight(a):
	case a.aware:
		t.hunt(a)
	default:
		t.goHome(a)
	}
}

// undisturbed reports whether nothing is acting on the enemy.
func (a *actor) undisturbed() bool {
	return a.body.Grounded && a.skid == physics.Vec2{} && a.effects == combat.Effects{} && !a.effectsDone
}

// goHome takes an enemy back to its post. One that cannot get there stays where it is.
func (t *tick) goHome(a *actor) {
	const arrival = 0.05 // metres
	home := t.postOf(a)
	switch {
	case within(a.body.Pos, home, arrival):
		a.stayIn(Idle)
		if a.safePost && a.undisturbed() {
			a.atPost, a.along, a.route, a.body.Pos = true, float64(a.home), route{}, home
			a.walked = true
			a.enter(Idle, pauseTicks)
		}
	case a.state == Idle && (a.stateTicks < patience || !a.safePost && within(a.body.Pos, home, waryRadius)):
	default:
		if a.state != Return {
			a.enter(Return, 0)
			a.route, a.stuckTicks = route{}, 0
		}
		t.travel(a, home, float64(a.species.speed*homeFraction))
		if a.stuckTicks > lostSightTicks || a.crowded && within(a.body.Pos, home, 3*a.body.Radius) {
			a.enter(Idle, 0)
		}
	}
}
