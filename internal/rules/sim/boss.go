package sim

import (
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	bossFloorReach = 40 // metres from a boss's post within which it breaks the floor
	mendAfter      = 5 * physics.TicksPerSecond
)

var bossRules = objectRules{onTick: (*Sim).followUpPhases}

// followUpPhases leaves a heart for a phase that was won in this tick, and breaks or mends the boss's floor.
func (s *Sim) followUpPhases() {
	for _, e := range *s.events {
		switch e.Kind {
		case event.Rally:
			s.leaveDrop(e.Index)
			s.breakBossFloors()
		case event.Yield:
			for i := range s.crumbling {
				if c := &s.crumbling[i]; s.breaksFor(e.Index, c.Solid) {
					c.Gone = c.Age - c.Holds + mendAfter
				}
			}
		}
	}
}

// breakBossFloors breaks the solids that give way for a boss's last phase. They shake until that phase begins.
func (s *Sim) breakBossFloors() {
	for i := range s.crowd.Len() {
		boss := s.crowd.Status(i)
		if boss.Fight.Won == 0 || boss.Fight.Won != boss.Phases-1 {
			continue
		}
		for solid := range s.level.Solids {
			if s.breaksFor(i, solid) {
				s.crumble(solid, boss.Fight.TurnsIn, forGood)
			}
		}
	}
}

func (s *Sim) breaksFor(boss, index int) bool {
	solid := &s.level.Solids[index]
	return solid.Crumble.Breaks && solid.Crumble.Holds == 0 && solid.Shape.Bounds().Center().Dist(s.level.Enemies[boss].Pos) < bossFloorReach
}

// beatenOrDying counts a boss as beaten from the last blow, so that leaving during its death loses nothing.
func (s *Sim) beatenOrDying(i int) bool { return s.Beaten(i) || s.crowd.Status(i).State == enemy.Dying }

// aimAt returns the place on an enemy that a swing must reach. That is its feet, but a
// boss is so large that the nearest part of its body counts.
func (s *Sim) aimAt(e *enemy.Status) physics.Vec3 {
	if e.Boss == "" || s.hero.Status().Attack.Name == "plunge" {
		return e.Pos
	}
	hero := s.hero.Body().Pos
	side := e.Pos.XZ().Toward(hero.XZ(), min(e.Body.Radius-player.Radius, hero.XZ().Dist(e.Pos.XZ())/2))
	return side.At(max(e.Pos.Y, min(hero.Y, e.Pos.Y+e.Body.Height-player.Height/2)))
}

// phasesWon returns how many phases of each living boss are won, by its key. It is nil if none is.
func (s *Sim) phasesWon(keys []string) (won map[string]int) {
	for i, key := range keys {
		if e := s.crowd.Status(i); e.Fight.Won > 0 && e.Fight.Won < e.Phases {
			if won == nil {
				won = map[string]int{}
			}
			won[key] = e.Fight.Won
		}
	}
	return won
}

func (s *Sim) resumeFights(keys []string, won map[string]int) {
	for i, key := range keys {
		s.crowd.ResumeFight(i, won[key])
	}
}
