package sim

import (
	"math"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	batReach      = 2.2  // metres from the chest to a shot
	plungeDepth   = 6.0  // the most metres below that an enemy draws a downward strike
	longestStride = 0.75 // metres that an attack carries the hero in a tick
	counterReach  = 10.0 // metres from which the hero dashes in on an open enemy
)

func chest(body physics.Capsule, feet physics.Vec3) physics.Vec3 {
	return feet.Up(float64(body.Height * 0.6))
}

// inSight reports whether the hero has a clear line to an enemy.
func (s *Sim) inSight(target *enemy.Status) bool {
	hero := s.hero.Body()
	return s.world.Sees(chest(hero.Capsule, hero.Pos), chest(target.Body, target.Pos))
}

// within reports whether an enemy lives, no farther than reach from the hero.
func (s *Sim) within(i int, reach float64) bool {
	return s.crowd.Alive(i) && s.crowd.Pos(i).Dist(s.hero.Body().Pos) <= reach
}

func (s *Sim) enemySenses() enemy.Senses {
	body, dodging := s.hero.Body(), s.hero.Evading() && s.rules > 1
	if !dodging {
		s.stood = body.Pos
	}
	return enemy.Senses{
		World: s.world, Tick: s.tick, HeroPos: body.Pos, HeroVel: body.Vel, HeroAlive: s.alive(), Lit: s.lit, Holds: s.signals.holds,
		HeroFacing: s.hero.Facing(), HeroDodging: dodging, DodgedFrom: s.stood,
	}
}

// opening returns where the nearest enemy is that the hero can counter.
func (s *Sim) opening() (pos physics.Vec3, found bool) {
	reach := counterReach
	for i := range s.crowd.Len() {
		if !s.crowd.Open(i) || !s.within(i, reach) {
			continue
		}
		if e := s.crowd.Status(i); s.inSight(&e) {
			pos, found, reach = e.Pos, true, e.Pos.Dist(s.hero.Body().Pos)
		}
	}
	return pos, found
}

func (s *Sim) heroSenses() player.Senses {
	senses := player.Senses{World: s.world}
	if s.lock.enemy != none {
		senses.Locked, senses.Target = true, s.crowd.Pos(s.lock.enemy)
	}
	hero := s.hero.Body()
	senses.UpdraftTop, senses.InUpdraft = s.UpdraftAt(hero.Capsule, hero.Pos)
	if hero.Grounded {
		senses.Opening, senses.Open = s.opening()
		if s.hero.State() == player.Attacking && s.rules > 1 {
			senses.HazardAhead = s.hazardAt(hero.Capsule, hero.Pos.Add(s.hero.Facing().Scale(longestStride).At(-flushDepth))) != nil
		}
		return senses
	}
	highest := math.Inf(-1)
	for i := range s.crowd.Len() {
		if !s.crowd.Alive(i) && !s.crowd.Stone(i) || s.crowd.Pos(i).Dist(hero.Pos) > plungeDepth {
			continue
		}
		e := s.crowd.Status(i)
		if hero.Pos.Y > chest(e.Body, e.Pos).Y && e.Pos.Y > highest && s.hero.Over(e.Body, e.Pos) && s.inSight(&e) {
			senses.Above, senses.Below, highest = true, e.Pos, e.Pos.Y
		}
	}
	return senses
}

// swingStaff deals the hero's blow to each enemy that it covers, once a swing, and bats back shots.
func (s *Sim) swingStaff() {
	hit, striking := s.hero.Blow()
	if !striking {
		clear(s.struck)
		return
	}
	connected := false
	for i := range s.crowd.Len() {
		if s.struck[i] || !s.within(i, plungeDepth) || s.crowd.Stone(i) && s.hero.Plunges() {
			continue
		}
		if e := s.crowd.Status(i); s.hero.Reaches(e.Body, s.aimAt(&e)) && s.inSight(&e) {
			s.struck[i], connected = true, true
			s.crowd.Strike(i, hit, s.world, s.events)
		}
	}
	s.batShots()
	if connected {
		s.hero.Connect(s.events)
	}
}

func (s *Sim) batShots() {
	hero := s.hero.Status()
	from := chest(s.hero.Body().Capsule, hero.Pos)
	swing := hero.Attack
	for i, shot := range s.crowd.Shots() {
		swing.Reach = batReach + shot.Radius
		if swing.Covers(from, hero.Facing, shot.Pos) && s.world.Sees(from, shot.Pos) {
			s.crowd.BatShot(i, hero.Facing, s.events)
		}
	}
}

// followUpKills leaves a drop for each enemy killed this tick, and opens what they kept shut.
func (s *Sim) followUpKills() {
	killed := false
	for _, e := range *s.events {
		if e.Kind == event.Kill {
			killed = true
			s.leaveDrop(e.Index)
		}
	}
	if killed {
		s.runObjects(onUnlock)
	}
}

func (s *Sim) defeated(group string) bool {
	for i := range s.level.Enemies {
		if s.level.Enemies[i].Group == group && !s.Beaten(i) {
			return false
		}
	}
	return true
}
