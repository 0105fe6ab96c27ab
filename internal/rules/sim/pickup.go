package sim

import (
	"slices"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	pickupReach     = 1.0 // metres from the body
	elementReturn   = 300 // ticks until a taken element pickup is back
	forGood         = -1  // in place of such a wait, for a pickup that does not come back
	dropTicks       = 1200
	dropSettleTicks = 30 // before a drop can be taken, so that it is seen
)

var pickupRules = objectRules{onMeet: (*Sim).collect}

// A Drop is a pickup left by a dead enemy.
type Drop struct {
	Pos       physics.Vec3
	Type      string
	Age, Left int // ticks
}

// leaveDrop leaves a heart where an enemy died, if the hero is short of one.
func (s *Sim) leaveDrop(enemy int) {
	if hero := s.hero.Status(); hero.Hearts+len(s.drops) < hero.MaxHearts && s.crowd.Status(enemy).Hostile {
		s.drops = append(s.drops, Drop{Pos: s.crowd.Pos(enemy).Up(0.8), Type: level.Heart, Left: dropTicks})
	}
}

func (s *Sim) collect() {
	feet := s.hero.Body().Pos
	for i, wait := range s.pickups {
		if wait > 0 {
			s.pickups[i]--
		}
		pickup := &s.level.Pickups[i]
		if wait != 0 || !s.Holds(pickup.When) {
			continue
		}
		if pos := s.Where(pickup.Marker); s.withinReach(feet, pos) && s.use(pickup.Type) {
			element, returns := combat.ParseElement(pickup.Type)
			s.pickups[i] = forGood
			if returns {
				s.pickups[i] = elementReturn
			}
			s.events.Add(event.Event{Kind: event.Pickup, Pos: pos, Target: pickup.Name, Index: i, Element: element, Detail: pickup.Type})
		}
	}

	for i := range s.drops {
		drop := &s.drops[i]
		drop.Age++
		drop.Left--
		if drop.Age > dropSettleTicks && s.withinReach(feet, drop.Pos) && s.use(drop.Type) {
			drop.Left = 0
			s.events.Add(event.Event{Kind: event.Pickup, Pos: drop.Pos, Index: none, Detail: drop.Type})
		}
	}
	s.drops = slices.DeleteFunc(s.drops, func(d Drop) bool { return d.Left <= 0 })
}

// withinReach reports whether a point is within reach of the capsule of a hero with its feet there.
func (s *Sim) withinReach(feet, point physics.Vec3) bool {
	const reach = player.Radius + pickupReach
	if across := point.Sub(feet).XZ(); across.Dot(across) > reach*reach {
		return false
	}
	return nearestOnSpine(feet, point).Dist(point) <= reach && s.unobstructed(point)
}

// use gives the hero a pickup, and reports whether it was of any use. One that
// is not, such as a heart at full health, stays for later.
func (s *Sim) use(pickupType string) bool {
	switch pickupType {
	case level.Heart:
		return s.hero.Heal()
	case level.Relic:
		s.relics++
	case level.Ember:
		s.embers++
	case level.Key:
	default:
		element, known := combat.ParseElement(pickupType)
		if !known || element == s.hero.Status().Element {
			return false
		}
		s.hero.Charge(element)
	}
	return true
}

// retake takes a pickup that a resumed run had taken for good. A heart has no effect, as the hero starts whole.
func (s *Sim) retake(i int) {
	switch pickupType := s.level.Pickups[i].Type; pickupType {
	case level.Ember, level.Relic:
		s.use(pickupType)
		fallthrough
	case level.Heart, level.Key:
		s.pickups[i] = forGood
	}
}

// putBack returns a pickup to its place, as if it had never been taken.
func (s *Sim) putBack(i int) {
	if s.pickups[i] == forGood {
		switch s.level.Pickups[i].Type {
		case level.Ember:
			s.embers--
		case level.Relic:
			s.relics--
		}
	}
	s.pickups[i] = 0
}
