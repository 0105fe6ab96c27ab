package sim

import (
	"math"

	"lanternfall/event"
	"lanternfall/player"
)

const (
	lockReach     = 12.0 // metres, to take hold
	lockBreak     = 16.0 // metres, to lose it
	lockBlindness = 120  // ticks out of sight, to lose it
)

// lockOn is the hero's hold on one enemy.
type lockOn struct {
	enemy  int // or none
	unseen int // ticks
}

// updateLock toggles the lock on a press, moves it on after a kill, and drops it on a target that is lost.
func (s *Sim) updateLock() {
	pressed := s.hero.Pressed(player.Lock) && s.alive()
	if s.lock.enemy == none {
		if pressed && !s.lockNearest() {
			s.events.Add(event.Event{Kind: event.Recentre, Pos: s.hero.Body().Pos})
		}
		return
	}

	target := s.crowd.Status(s.lock.enemy)
	s.lock.unseen++
	if s.inSight(&target) {
		s.lock.unseen = 0
	}
	switch {
	case pressed || !s.alive():
		s.unlock()
	case !s.crowd.Alive(s.lock.enemy):
		if !s.lockNearest() {
			s.unlock()
		}
	case !s.within(s.lock.enemy, lockBreak) || s.lock.unseen > lockBlindness:
		s.unlock()
	}
}

// Target returns the enemy that the hero is locked on to, or −1.
func (s *Sim) Target() int { return s.lock.enemy }

// NearestToLock returns the enemy that a press of lock would take, or −1: the nearest in sight, those in front first.
func (s *Sim) NearestToLock() int {
	hero := s.hero.Status()
	best, least := none, math.Inf(1)
	for i := range s.crowd.Len() {
		if !s.within(i, lockReach) {
			continue
		}
		e := s.crowd.Status(i)
		rank := e.Pos.Dist(hero.Pos)
		if e.Pos.Sub(hero.Pos).XZ().Dot(hero.Facing) < 0 {
			rank += lockReach
		}
		if rank < least && s.inSight(&e) {
			best, least = i, rank
		}
	}
	return best
}

func (s *Sim) lockNearest() bool {
	best := s.NearestToLock()
	if best == none {
		return false
	}
	s.lock = lockOn{enemy: best}
	s.events.Add(event.Event{Kind: event.Lock, Pos: s.crowd.Pos(best), Target: s.level.Enemies[best].Name, Index: best})
	return true
}

func (s *Sim) unlock() {
	if s.lock.enemy != none {
		s.lock = lockOn{enemy: none}
		s.events.Add(event.Event{Kind: event.Unlock, Pos: s.hero.Body().Pos})
	}
}
