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
	bossReach = 2.4 // metres from a boss's middle at which a swing is sure to land
	bossBait  = 3.4 // metres at which it waits for the warden's next move
)

func init() {
	lessons["warden"] = lesson{defend: againstBoss((*mind).duelWarden)}
	lessons["ram"] = lesson{defend: againstBoss((*mind).duelBellwether)}
}

// againstBoss makes a lesson that plays the whole of a boss fight, once it has begun and while no other foe is nearer.
func againstBoss(guarded func(m *mind, f *foe) plan) func(m *mind, f *foe) (plan, bool) {
	return func(m *mind, f *foe) (plan, bool) {
		if !f.Fight.Engaged {
			return plan{}, false
		}
		for _, habit := range [...]func(*foe) (plan, bool){m.crossTide, m.leaveCircle, m.jumpWave} {
			if p, found := habit(f); found {
				return p, true
			}
		}
		if nearest := m.choose(); nearest != f && (nearest.Fight.Engaged || nearest.distance < bossBait+1) {
			return plan{}, false
		}
		if p, found := m.useOpening(f); found {
			return p, true
		}
		if f.State == enemy.Retreat { // it waits for as long as a lantern shelters the hero
			return plan{stick: m.wayTo(f.Pos)}, true
		}
		return guarded(m, f), true
	}
}

// crossTide runs at a tide and jumps it, with the air jump to spare.
func (m *mind) crossTide(*foe) (plan, bool) {
	const speed = 8.0 // metres a second
	for i := range m.seen.Shots {
		tide := &m.seen.Shots[i]
		inward := tide.Pos.Sub(m.me.Pos).XZ()
		gap := inward.Len() - tide.Radius - speed*Lag*physics.TickSeconds
		if tide.Kind != enemy.Tide || gap < -enemy.TideDepth-0.5 {
			continue
		}
		p, closing := plan{stick: m.wayTo(tide.Pos)}, speed+m.me.Vel.XZ().Dot(inward.Unit())
		if m.me.Grounded && gap < 0.24*closing || !m.me.Grounded && m.me.Vel.Y < -2 && m.me.Pos.Y < tide.Pos.Y+1.4 && gap > 1-enemy.TideDepth {
			p.press = player.Jump
		}
		return p, true
	}
	return plan{}, false
}

// leaveCircle gets clear of a blow that has been told: by a dodge through a sweep, and else on foot.
func (m *mind) leaveCircle(f *foe) (plan, bool) {
	leaps := f.Move == "leap" || f.Move == "plummet"
	past := f.left < -2*dodgeEarly && (f.State == enemy.Leap || !leaps)
	if f.State != enemy.WindUp && f.State != enemy.Leap || f.Reach == 0 || f.Dashes || past || m.me.Pos.Y > f.Aim.Y+4 && f.Move != "toss" {
		return plan{}, false
	}
	out, room := m.me.Pos.Sub(f.Aim).XZ(), f.Reach+safeMargin
	waves := leaps || f.Move == "slam" || f.Move == "stamp" && f.Phase > 1
	lands := f.left < 0 && (f.State == enemy.Leap || !leaps)
	switch {
	case out.Len() > room+2.5:
		return plan{}, false
	case waves && lands && m.me.Grounded: // the wave is on its way before it can be seen
		return plan{press: player.Jump}, true
	case out.Len() > room+0.5:
		return plan{}, true
	case f.Move == "sweep" && m.me.dodgeIn <= max(0, f.left):
		if f.left > dodgeEarly {
			return plan{}, true
		}
		return m.dodge(f.toward.Turn(1, 0)), true
	}
	wish := cmp.Or(out.Unit(), f.toward.Scale(-1))
	if f.Move == "slam" && wish.Dot(f.toward) > 0 { // its body is in the way
		wish = f.toward.Turn(math.Copysign(1, f.toward.Cross(wish)), 0)
	}
	return plan{stick: m.wayOut(f.Aim, wish, room+0.6)}, true
}

// wayOut returns the shortest way out of a circle that has ground all along it.
func (m *mind) wayOut(middle physics.Vec3, wish physics.Vec2, radius float64) physics.Vec2 {
	from := m.me.Pos.Sub(middle).XZ()
	for _, sixteenths := range [...]float64{0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8} {
		way := wish.Turn(physics.SinCos(sixteenths * math.Pi / 8))
		along := from.Dot(way)
		if length := math.Sqrt(along*along+radius*radius-from.Dot(from)) - along; m.groundAlong(way, length+0.5) {
			return way
		}
	}
	return wish
}

// groundAlong reports whether there is open ground for so many metres one way. Unlike the navgrid, it knows what has broken away.
func (m *mind) groundAlong(way physics.Vec2, metres float64) bool {
	from := m.underfoot(m.me.Pos)
	for along := metres; along > 0; along -= 0.7 {
		if at := from.Add(way.Scale(along).At(0)); m.world.Sees(at.Up(1), at.Up(-1)) {
			return false
		}
	}
	_, blocked := m.world.Sweep(physics.Capsule{Radius: 0.3}, from.Up(0.4), from.Add(way.Scale(metres).At(0.4)))
	return !blocked
}

// jumpWave jumps a wave on the spot, and keeps out of the way of balls.
func (m *mind) jumpWave(*foe) (plan, bool) {
	for i := range m.seen.Shots {
		if shot := &m.seen.Shots[i]; shot.Kind == enemy.Wave && m.me.Grounded {
			if ticks := m.waveIn(shot); ticks > 0 && ticks < 14 {
				return plan{press: player.Jump}, true
			}
		}
	}
	for i := range m.seen.Shots {
		shot := &m.seen.Shots[i]
		offset, way := m.me.Pos.Sub(shot.Pos).XZ(), shot.Vel.XZ().Unit()
		if aside := way.Cross(offset); shot.Kind == enemy.Ball && !shot.Batted && m.me.Grounded && math.Abs(aside) < 1.6 && offset.Dot(way) > 0 {
			return plan{stick: m.wayOut(m.me.Pos, way.Turn(math.Copysign(1, aside), 0), 1.5)}, true
		}
	}
	return plan{}, false
}

// useOpening strikes a boss for as long as it is open, and picks up hearts while it rallies.
func (m *mind) useOpening(f *foe) (plan, bool) {
	if f.State == enemy.Rallying || f.State == enemy.Waking {
		return m.awaitScene(f), true
	}
	if p, found := m.counter(f); found {
		return p, true
	}
	if f.Fight.Guarded || f.left < swingLands && f.Move != "fall" {
		return plan{}, false
	}
	return m.runInAndSwing(f), true
}

func (m *mind) runInAndSwing(f *foe) plan {
	switch {
	case f.distance > bossReach:
		return plan{stick: m.wayTo(f.now)}
	case m.me.Grounded && m.timeToSwing():
		return plan{f.toward, player.Attack}
	}
	return plan{}
}

// awaitScene fetches the heart that a phase leaves, and then waits by the boss's post, where the floor stays.
func (m *mind) awaitScene(f *foe) plan {
	hero := &m.seen.Hero
	if drops := m.seen.Drops; len(drops) > 0 && hero.Hearts < hero.MaxHearts && (f.left > 150 || f.Type != "warden") {
		return plan{stick: m.wayTo(drops[0].Pos.Up(-0.8))}
	}
	if post := m.level.Enemies[f.index].Pos; f.Type == "warden" && post.Dist(m.me.Pos) > 4.5 {
		return plan{stick: m.wayTo(post)}
	}
	return plan{}
}

// duelWarden is what to do while the warden is guarded and nothing threatens.
func (m *mind) duelWarden(f *foe) plan {
	spark := &f.Fight.Spark
	switch {
	case f.Phase == 3:
		return m.flyAtWarden(f)
	case f.Ward == combat.Fire && (spark.Carried || m.seen.Hero.Element == combat.Fire):
		if f.State == enemy.Leap || f.State == enemy.WindUp && f.Move == "tide" && f.distance > bossReach {
			return plan{}
		}
		return m.runInAndSwing(f)
	case spark.Left > 0 && spark.Left < enemy.SparkTicks-40:
		return plan{stick: m.wayTo(m.underfoot(spark.Pos))}
	case f.State == enemy.Leap || f.Move == "tide":
		return plan{}
	case f.distance > bossBait:
		return plan{stick: m.wayTo(f.now)}
	}
	return plan{}
}

// flyAtWarden rides an updraft and falls on the warden from above. Without one, it waits for the warden to tire.
func (m *mind) flyAtWarden(f *foe) plan {
	post := m.level.Enemies[f.index].Pos
	wind, top, found := m.nearestUpdraft(post)
	inward := wind.Sub(m.me.Pos.XZ())
	over := f.Pos.Sub(m.me.Pos).XZ().Sub(m.me.Vel.XZ().Scale(0.15))
	switch height := m.me.Pos.Y - f.Pos.Y; {
	case found && !m.me.Grounded && f.Fight.Aloft && height > 0.75*f.Body.Height && f.Pos.XZ().Dist(m.me.Pos.XZ()) < 1.4:
		return plan{f.toward, player.Attack}
	case found && f.Fight.Aloft && height > 0.75*f.Body.Height && (m.me.Pos.Y > top-1 || inward.Len() > 1.8):
		return plan{physics.Vec2{}.Toward(over, 1), player.Glide}
	case found && !m.me.Grounded && inward.Len() < 4:
		return plan{physics.Vec2{}.Toward(inward, 1), player.Glide}
	case found && m.me.Grounded && inward.Len() < 4:
		if f.Move == "volley" || f.State == enemy.Chase && f.StateTicks > 30 { // it would be met by a volley
			return plan{}
		}
		return plan{inward.Unit(), player.Jump}
	case found && m.me.Grounded && m.groundAlong(inward.Unit(), inward.Len()-3.6):
		return plan{stick: inward.Unit()}
	case post.XZ().Dist(m.me.Pos.XZ()) > 4.5:
		return plan{stick: m.wayTo(post)}
	}
	return plan{}
}

// nearestUpdraft returns the middle and the top of the nearest rising air that the hero could ride to over a post.
func (m *mind) nearestUpdraft(post physics.Vec3) (middle physics.Vec2, top float64, found bool) {
	const glide, clearance = 12, 7 // metres
	for _, updraft := range m.level.Updrafts {
		bounds := updraft.Shape.Bounds()
		at := bounds.Center().XZ()
		usable := m.seen.Hero.Moves&level.Glide != 0 && m.seen.Holds[updraft.When] && at.Dist(post.XZ()) < glide && bounds.Max.Y > post.Y+clearance
		if usable && (!found || at.Dist(m.me.Pos.XZ()) < middle.Dist(m.me.Pos.XZ())) {
			middle, top, found = at, bounds.Max.Y, true
		}
	}
	return middle, top, found
}

// duelBellwether stands with something tall behind it, and steps out of the charge once that is aimed.
func (m *mind) duelBellwether(f *foe) plan {
	const aimed = 18 // ticks of the wind-up left, by which the ram has stopped turning
	offset := m.me.Pos.Sub(f.Pos).XZ()
	if f.Dashes && (f.State == enemy.Attack || f.State == enemy.WindUp && f.left < aimed+12) {
		aside := f.Facing.Cross(offset)
		if math.Abs(aside) > f.Reach+safeMargin || offset.Dot(f.Facing) < -f.Reach {
			return plan{}
		}
		onLine := f.Pos.XZ().Add(f.Facing.Scale(offset.Dot(f.Facing)))
		way := f.Facing.Turn(math.Copysign(1, aside), 0)
		if !m.groundAlong(way, f.Reach+safeMargin-m.me.Pos.XZ().Dist(onLine)) {
			way = way.Scale(-1)
		}
		return plan{stick: way}
	}
	if f.State == enemy.WindUp || f.State == enemy.Leap {
		return plan{}
	}
	if stand, found := m.beforeAStone(f); found && stand.Dist(m.me.Pos) > 0.5 {
		return plan{stick: m.wayTo(stand)}
	} else if !found && f.distance > 10 {
		return plan{stick: m.wayTo(f.now)}
	}
	return plan{}
}

// beforeAStone returns the nearest place that lies between the ram and something tall.
func (m *mind) beforeAStone(f *foe) (stand physics.Vec3, found bool) {
	const looks, farthest, nearest, standOff, hornHeight = 72, 15, 7.2, 2.4, 1.4
	least, horns := math.Inf(1), f.now.Up(hornHeight)
	for i := range looks {
		way := physics.Vec2{Z: 1}.Turn(physics.SinCos(2 * math.Pi * float64(i) / looks))
		hit, met := m.world.Ray(horns, horns.Add(way.Scale(farthest).At(0)))
		if !met || hit.Point.Dist(horns) < nearest || hit.Normal.XZ().Dot(way) > -0.6 {
			continue
		}
		if place := hit.Point.Sub(way.Scale(standOff).At(hornHeight)); place.Dist(m.me.Pos) < least {
			stand, found, least = place, true, place.Dist(m.me.Pos)
		}
	}
	return stand, found
}
