package autopilot

import (
	"math"

	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
)

const (
	engageRange   = 7.0 // metres at which a hunt becomes a fight
	skirmishRange = 4.5 // metres at which an enemy on the way is fought
	swarm         = 8   // more enemies than this nearby are run from
)

// defeat hunts down a group, nearest first, and reports whether all are dead.
func (p *pilot) defeat(group string) bool {
	p.hunts[group]++
	p.busy[group]++
	defer func() { p.busy[group]-- }()

	for setbacks := 0; setbacks < 40 && p.ctx.Err() == nil; {
		prey := p.nearestEnemy(func(i int) bool { return p.level.Enemies[i].Group == group })
		if prey == nowhere {
			p.beaten[group] = true
			return true
		}
		if !p.approach(prey) {
			return false
		}
		s := p.now.sim
		if !s.Crowd().Alive(prey) {
			continue
		}
		if !p.engaged(prey, engageRange) {
			setbacks++
			// A leaper would swap sides of a gap with the hero for ever, so let it come.
			comes := setbacks%4 == 0 && s.Crowd().Pos(prey).Dist(s.HeroBody().Pos) < engageRange
			if !comes && p.now.spot != p.spotUnder(prey) {
				continue
			}
		}
		if !p.fight(prey) {
			setbacks += 8
		}
	}
	return false
}

// approach travels to where an enemy is, until it is near enough to fight or has gone elsewhere.
func (p *pilot) approach(prey int) bool {
	dead := func(s *sim.Sim) bool { return !s.Crowd().Alive(prey) }
	if flyer := p.now.sim.Crowd().Status(prey); flyer.Stone && flyer.Hostile {
		return p.travel(destination{
			done:   dead,
			wanted: func(spot int) bool { return p.drawsDive(prey, p.now.sim.Where(p.chart.spots[spot].Marker), 1) },
			stale:  func() bool { return p.engaged(prey, engageRange) },
		})
	}
	goal, seen := p.spotUnder(prey), p.now.sim.Crowd().Pos(prey)
	if goal == nowhere {
		// It is in the air; see where it comes down.
		t := p.trying.start(p.now)
		for range 20 {
			t.step(physics.Vec2{}, 0)
		}
		if !p.spoiled(t) && t.footed() {
			p.keep(t)
		}
		return true
	}
	return p.travel(destination{
		done:   dead,
		wanted: func(spot int) bool { return spot == goal },
		stale: func() bool {
			s := p.now.sim
			moved := p.chart.spots[goal].Motion == 0 && s.Crowd().Pos(prey).Dist(seen) > 3+seen.Dist(s.HeroBody().Pos)/2
			return moved || p.engaged(prey, engageRange)
		},
	})
}

// drawsDive reports whether a flyer at its post would dive on a hero who stood within a margin of a place.
func (p *pilot) drawsDive(flyer int, feet physics.Vec3, margin float64) bool {
	const lowest, highest = -1.5, 5.5 // metres that it may be above the hero
	s := p.now.sim
	post := s.Crowd().Pos(flyer)
	above := post.Y - feet.Y
	return above > lowest && above < highest && post.XZ().Dist(feet.XZ()) < diveRange-margin &&
		post.Dist(feet) < p.level.Enemies[flyer].Sight-margin/2 && s.World().Sees(post.Up(0.5), feet.Up(1))
}

func (p *pilot) spotUnder(enemy int) int {
	return p.spotBelow(p.now.sim.Crowd().Pos(enemy))
}

func (p *pilot) spotBelow(feet physics.Vec3) int {
	s := p.now.sim
	ground, found := s.World().Sweep(physics.Capsule{Radius: 0.3}, feet.Up(0.3), feet.Up(-4))
	if !found {
		return nowhere
	}
	return p.chart.locate(s.World(), ground.Point, ground.Solid)
}

func (p *pilot) nearestEnemy(wanted func(enemy int) bool) int {
	s := p.now.sim
	best, least := nowhere, math.Inf(1)
	for i := range s.Crowd().Len() {
		if distance := s.Crowd().Pos(i).Dist(s.HeroBody().Pos); distance < least && s.Crowd().Alive(i) && wanted(i) {
			best, least = i, distance
		}
	}
	return best
}

// engaged reports whether the hero could run straight at an enemy within a range.
func (p *pilot) engaged(enemy int, reach float64) bool {
	s := p.now.sim
	hero, other := s.HeroBody(), s.Crowd().Pos(enemy)
	if s.Crowd().Stone(enemy) && s.Crowd().Status(enemy).Hostile {
		return hero.Grounded && p.drawsDive(enemy, hero.Pos, 0)
	}
	distance := hero.Pos.Dist(other)
	return hero.Grounded && distance <= reach && s.World().Sees(hero.Pos.Up(1), other.Up(1)) &&
		(distance < 2 || p.chart.plainGround(hero.Pos, other) || p.chart.changes.any && p.chart.plainIn(s.World(), hero.Pos, other))
}

// skirmish fights an enemy that has come close on the way, and reports whether it did.
func (p *pilot) skirmish() bool {
	crowd, feet := p.now.sim.Crowd(), p.now.sim.HeroBody().Pos
	nearby := 0
	for i := range crowd.Len() {
		if crowd.Alive(i) && crowd.Pos(i).Dist(feet) < 15 {
			nearby++
		}
	}
	foe := p.nearestEnemy(func(i int) bool {
		return !p.ignored[i] && !crowd.Stone(i) && p.engaged(i, skirmishRange) && crowd.Status(i).Hostile
	})
	if foe == nowhere || nearby > swarm {
		return false
	}
	won := p.fight(foe)
	p.ignored[foe] = !won
	return won
}
