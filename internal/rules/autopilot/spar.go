package autopilot

import (
	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	sparTicks = 25 * physics.TicksPerSecond
	sparDull  = 9 * physics.TicksPerSecond // without harming the foe
	diveRange = 7.0                        // metres within which a flyer is waited for
)

// A sidestep is which way to dodge, as the sine and cosine of a turn from the attacker.
type sidestep struct{ sin, cos float64 }

var sidesteps = [...]sidestep{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// spar fights by rule, as a good player does, and keeps the first try that wins
// unhurt. That costs a fiftieth of a search, which is left for the fights that it loses.
func (p *pilot) spar(foe int) bool {
	for _, sidestep := range sidesteps {
		t := p.trying.start(p.now)
		crowd, b := t.sim.Crowd(), sparring{trial: t, foe: foe, sidestep: sidestep, locks: p.options.Stick == nil}
		weakest, dull := crowd.Status(foe).Health, 0
		for tick := 0; tick < sparTicks && dull < sparDull && crowd.Alive(foe) && !t.lost && t.hurts == 0 && !t.sim.Finished(); tick++ {
			b.step()
			if dull++; crowd.Status(foe).Health < weakest {
				weakest, dull = crowd.Status(foe).Health, 0
			}
		}
		if t.sim.Target() >= 0 { // it has moved on to the next enemy
			t.step(physics.Vec2{}, 0)
			t.step(physics.Vec2{}, player.Lock)
		}
		if !crowd.Alive(foe) && t.hurts == 0 && t.sim.Target() < 0 && t.hero.Grounded && p.calm(t) {
			p.keep(t)
			return true
		}
	}
	return false
}

// sparring is a fight by rule in progress.
type sparring struct {
	*trial
	foe      int
	sidestep sidestep
	locks    bool // it has yet to lock on; a device that rounds the stick cannot, as that turns the camera
	path     navgrid.Path
}

func (b *sparring) step() {
	stick, button := b.choose()
	if b.holding(button) {
		button = 0
	}
	if b.hero.Vel.Y > 0 {
		button |= held(b.trial)
	}
	// With the lock, each swing follows the foe, and the camera frames both for whoever watches.
	if b.locks && !b.holding(player.Lock) && b.sim.Target() < 0 && b.sim.NearestToLock() == b.foe {
		button, b.locks = button|player.Lock, false
	}
	b.trial.step(stick, button)
}

// choose counters an open foe, dodges through any blow that is about to land, and else looks for a way in.
func (b *sparring) choose() (stick physics.Vec2, button player.Buttons) {
	const swingReach, heels, bait = 2.2, 1.2, 2.3 // metres
	crowd := b.sim.Crowd()
	foe := crowd.Status(b.foe)
	offset := foe.Pos.Sub(b.hero.Pos).XZ()
	switch {
	case foe.Open > 0 && b.hero.Grounded && b.hero.State != player.Attacking:
		return offset.Unit(), player.Attack
	case !b.hero.State.Free():
		return physics.Vec2{}, 0
	}
	attacker, ticks := b.nextBlow()
	reach := swingReach
	if foe.State == enemy.Retreat && foe.Vel.Len() > player.RunSpeed/2 {
		reach = heels
	}
	wave := b.nextWave()
	switch {
	case ticks <= 2:
		return attacker.Turn(b.sidestep.sin, b.sidestep.cos), player.Dodge
	case !b.hero.Grounded:
		return b.wayTo(foe.Pos), 0
	case wave <= 12:
		return b.wayTo(foe.Pos), player.Jump
	case ticks < forever, foe.Stone && foe.Hostile, guarded(&foe, &b.hero) && offset.Len() <= bait:
		return physics.Vec2{}, 0
	case offset.Len() > reach:
		return b.wayTo(foe.Pos), 0
	case wave < 45:
		return physics.Vec2{}, 0
	}
	return offset.Unit(), player.Attack
}

// guarded reports whether a foe would stop most of a swing, so that it is better countered.
func guarded(foe *enemy.Status, hero *player.Status) bool {
	if foe.Type == "flyer" {
		return foe.State != enemy.Recover && foe.State != enemy.Stagger
	}
	armoured := foe.Type == "shielder" && hero.Element != foe.Weakness || foe.Type == "brute" && hero.Element == combat.Physical
	return armoured && foe.Hostile && foe.State != enemy.Stagger && foe.Facing.Dot(hero.Pos.Sub(foe.Pos).XZ()) > 0
}

const forever = 1 << 30 // ticks

// nextBlow returns the way to the enemy whose blow will reach the hero first, and the ticks until it does.
func (b *sparring) nextBlow() (way physics.Vec2, ticks int) {
	const near, dashReach, margin = 12, 4, 0.5 // metres
	ticks = forever
	for crowd, i := b.sim.Crowd(), 0; i < crowd.Len(); i++ {
		if !crowd.Alive(i) || crowd.Pos(i).Dist(b.hero.Pos) > near {
			continue
		}
		e := crowd.Status(i)
		left := e.StateLength - e.StateTicks
		covers := e.Dashes && e.Pos.Dist(b.hero.Pos) < dashReach || e.Reach > 0 && e.Aim.Dist(b.hero.Pos) < e.Reach+margin
		if e.State == enemy.WindUp && e.Move == "dive" {
			left += physics.TicksPerSecond // it has yet to fall
		}
		if covers && (e.State == enemy.WindUp || e.State == enemy.Leap) && left < ticks {
			way, ticks = e.Pos.Sub(b.hero.Pos).XZ().Unit(), left
		}
	}
	return way, ticks
}

// nextWave returns the ticks until a wave meets the hero.
func (b *sparring) nextWave() int {
	const speed = 7 // metres a second
	ticks := forever
	for _, shot := range b.sim.Crowd().Shots() {
		if out := b.hero.Pos.Sub(shot.Pos).XZ(); shot.Kind == enemy.Wave && out.Len() > shot.Radius {
			closing := max(1, speed-b.hero.Vel.XZ().Dot(out.Unit()))
			ticks = min(ticks, int((out.Len()-shot.Radius)/closing*physics.TicksPerSecond))
		}
	}
	return ticks
}

// wayTo returns the stick that follows the enemies' own grid to a place, so that what flees over it can be caught.
func (b *sparring) wayTo(goal physics.Vec3) physics.Vec2 {
	const replanTicks, mostNodes = 15, 4000
	grid, rules := b.sim.Crowd().Grid(), &navgrid.Rules{World: b.sim.World()}
	if !b.hero.Grounded || grid.Straight(b.hero.Pos, goal, rules) {
		b.path = navgrid.Path{}
		return goal.Sub(b.hero.Pos).XZ().Unit()
	}
	if len(b.path.Corners()) == 0 || b.sim.Tick()%replanTicks == 0 {
		b.path, _ = grid.Find(b.hero.Pos, goal, rules, mostNodes)
	}
	for _, corner := range b.path.Corners() {
		if offset := grid.Pos(corner.Node).Sub(b.hero.Pos).XZ(); offset.Len() > 0.4 {
			return offset.Unit()
		}
		b.path.Advance(1)
	}
	return physics.Vec2{}
}
