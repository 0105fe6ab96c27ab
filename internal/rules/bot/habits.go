package bot

import (
	"cmp"
	"math"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	dodgeEarly = 4   // ticks before a blow at which it dodges
	dashReach  = 4.5 // metres that a rush may cover
	safeMargin = 0.7 // metres
)

// threatens reports whether a foe has been seen to begin a blow that would cover a place.
func (f *foe) threatens(pos physics.Vec3) bool {
	if f.State != enemy.WindUp && (f.State != enemy.Leap || f.Reach == 0) || f.left < -dodgeEarly {
		return false
	}
	if f.Dashes { // it turns after the hero until late in its tell
		return f.Pos.XZ().Dist(pos.XZ()) < dashReach || f.Aim.XZ().Dist(pos.XZ()) < f.Reach+safeMargin
	}
	return f.Reach > 0 && f.Aim.XZ().Dist(pos.XZ()) < f.Reach+safeMargin
}

// avoidBlow waits for a blow and dodges through it, or runs if it could not dodge in time.
func (m *mind) avoidBlow(f *foe) (plan, bool) {
	if !f.threatens(m.me.Pos) || f.State == enemy.WindUp && (f.Move == "leap" || f.Move == "dive") {
		return plan{}, false
	}
	switch {
	case m.me.dodgeIn > max(0, f.left):
		away := cmp.Or(m.me.Pos.Sub(f.Aim).XZ().Unit(), f.Facing)
		return plan{stick: m.safeWay(away, 2)}, true
	case f.left <= dodgeEarly:
		return m.dodge(f.toward.Turn(1, 0)), true
	}
	return plan{}, true
}

// dodge goes as nearly a given way as there is ground for.
func (m *mind) dodge(way physics.Vec2) plan {
	return plan{m.safeWay(way, dodgeSpeed*dodgeTicks*physics.TickSeconds+1), player.Dodge}
}

// avoidShots jumps a wave that is about to arrive, and leaves the place where a ball will come down.
func (m *mind) avoidShots() (plan, bool) {
	for i := range m.seen.Shots {
		shot := &m.seen.Shots[i]
		offset := m.me.Pos.Sub(shot.Pos).XZ()
		switch {
		case shot.Kind == enemy.Wave:
			if ticks := m.waveIn(shot); ticks > 0 && ticks < 14 && m.me.Grounded {
				return plan{m.safeWay(offset.Unit().Scale(-1), 6), player.Jump}, true
			}
		case !shot.Batted:
			way := shot.Vel.XZ().Unit()
			if aside := way.Cross(offset); math.Abs(aside) < 1.3 && offset.Dot(way) > 0 {
				return plan{stick: m.safeWay(way.Turn(math.Copysign(1, aside), 0), 2)}, true
			}
		}
	}
	return plan{}, false
}

// waveIn returns the ticks until a wave meets the hero, who is taken to keep going.
func (m *mind) waveIn(wave *enemy.Shot) int {
	const speed = 7.0 // metres a second
	offset := m.me.Pos.Sub(wave.Pos).XZ()
	gap := offset.Len() - wave.Radius - speed*Lag*physics.TickSeconds
	return int(gap / max(1, speed-m.me.Vel.XZ().Dot(offset.Unit())) * physics.TicksPerSecond)
}

// choose returns the foe to attack: one that is open, or else the nearest.
func (m *mind) choose() (chosen *foe) {
	least := math.Inf(1)
	for i := range m.foes {
		f := &m.foes[i]
		rank := f.now.Dist(m.me.Pos)
		if f.Open > Lag {
			rank -= 100
		}
		if rank < least {
			chosen, least = f, rank
		}
	}
	return chosen
}

func (m *mind) counter(f *foe) (plan, bool) {
	const dash = 7 // metres
	return plan{f.toward, player.Attack}, f.Open > Lag+swingLands && f.distance < dash && m.me.Grounded
}

// fetch goes for a heart that is wanted, or for the element that breaks a foe's ward.
func (m *mind) fetch(f *foe) (plan, bool) {
	const heartReach = 8 // metres
	hero := &m.seen.Hero
	for _, drop := range m.seen.Drops {
		if hero.Hearts < hero.MaxHearts && drop.Type == level.Heart && drop.Pos.Dist(m.me.Pos) < heartReach && m.walkable(drop.Pos.Up(-0.8)) {
			return plan{stick: drop.Pos.Sub(m.me.Pos).XZ().Unit()}, true
		}
	}
	if f.Ward == combat.Physical || f.Ward == hero.Element {
		return plan{}, false
	}
	var nearest physics.Vec3
	least := math.Inf(1)
	for i, pickup := range m.level.Pickups {
		if pos := m.seen.Poses[pickup.Motion].Apply(pickup.Pos); pickup.Type == f.Ward.String() && !m.seen.Taken[i] && pos.Dist(m.me.Pos) < least {
			nearest, least = pos, pos.Dist(m.me.Pos)
		}
	}
	if least > 40 {
		return plan{}, false
	}
	return plan{stick: m.wayTo(nearest.XZ().At(m.me.Pos.Y))}, true
}

// closeAndStrike runs up to a foe and swings, so that the blow lands as the foe comes in reach.
func (m *mind) closeAndStrike(f *foe) (plan, bool) {
	if m.inReach(f) {
		if !m.timeToSwing() {
			return plan{}, true
		}
		return plan{f.toward, player.Attack}, true
	}
	way := m.wayTo(f.now)
	for i := range m.foes {
		if other := &m.foes[i]; other.threatens(m.me.Pos.Add(way.At(0))) && m.me.dodgeIn > other.left {
			return plan{}, true
		}
	}
	return plan{stick: way}, true
}

// inReach reports whether a swing begun now would land on a foe.
func (m *mind) inReach(f *foe) bool {
	const step = 0.1 // metres that it counts on, of those that a swing carries the hero
	then := f.now
	if f.StateLength == 0 {
		then = then.Add(f.Vel.XZ().Scale(swingLands * physics.TickSeconds).At(0))
	}
	return min(then.Dist(m.me.Pos), f.now.Dist(m.me.Pos)+0.5) < swingReach+step && m.world.Sees(m.me.Pos.Up(1), f.now.Up(0.5))
}

// timeToSwing reports whether a swing would be over before any danger that has been seen.
func (m *mind) timeToSwing() bool {
	for i := range m.foes {
		if f := &m.foes[i]; f.threatens(m.me.Pos) && f.left < swingTicks {
			return false
		}
	}
	for i := range m.seen.Shots {
		if shot := &m.seen.Shots[i]; shot.Kind == enemy.Wave && m.waveIn(shot) > 0 && m.waveIn(shot) < swingTicks+8 {
			return false
		}
	}
	return true
}
