package sim

import (
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const fallDepth = 10 // metres below the lowest solid

// Firm ground has this much floor all round it, in metres. A narrow place will
// do when the last wide one is far behind.
const (
	firmMargin   = 1.0
	narrowMargin = 0.25
	firmStale    = 2.5
	firmEvery    = 3 // ticks between looks
)

// catchFall notes firm ground, and returns the hero to it after a fall out of the world.
func (s *Sim) catchFall() {
	body := s.hero.Body()
	if body.Pos.Y < s.world.Bounds().Min.Y-fallDepth {
		s.hero.Fall(s.world, s.firstWithRoom(s.firm, s.safe), s.events)
		return
	}
	if !body.Grounded || body.Pos == s.firm.Pos {
		return
	}
	stale := body.Pos.Dist(s.Where(s.firm)) > firmStale
	if !stale && s.tick%firmEvery != 0 {
		return
	}
	if s.firmAround(body, firmMargin) || stale && s.firmAround(body, narrowMargin) {
		s.firm = level.Marker{Pos: body.Pos}
		if !s.world.MovesThrough(physics.BoundsOf(body.Pos, body.Pos.Up(body.Height)).Grow(body.Radius)) {
			s.safe = s.firm
		}
	}
}

// catchCrush returns a crushed hero to safe ground.
func (s *Sim) catchCrush() {
	if !s.hero.Crushed() {
		return
	}
	if s.hero.ReturnTo(s.world, s.firstWithRoom(s.safe), s.events); s.alive() {
		s.events.Add(event.Event{Kind: event.Respawn, Pos: s.hero.Body().Pos, Detail: "crush"})
	}
}

// firmAround reports whether still, harmless ground lies a margin away on every side.
func (s *Sim) firmAround(body physics.Body, margin float64) bool {
	if !s.staysPut(body.Ground) || s.hazardAt(physics.Capsule{Radius: body.Radius + margin}, body.Pos.Up(-margin)) != nil {
		return false
	}
	for _, side := range [...]physics.Vec3{{X: margin}, {X: -margin}, {Z: margin}, {Z: -margin}} {
		above := body.Pos.Add(side).Up(margin + physics.StepHeight)
		if hit, found := s.world.Ray(above, above.Up(-2*(margin+physics.StepHeight))); !found || !s.staysPut(hit.Solid) {
			return false
		}
	}
	return true
}

func (s *Sim) staysPut(solid int) bool {
	ground := &s.level.Solids[solid]
	return ground.Motion == 0 && ground.Plain()
}

// respawn returns the hero to the last lantern, after death or when asked to.
func (s *Sim) respawn() {
	for _, e := range *s.events {
		if e.Kind == event.Died {
			s.deaths++
		}
	}
	if s.finished || !s.hero.Gone() && !s.hero.Pressed(player.Recall) {
		return
	}
	s.unlock()
	s.mendAll()
	s.undoSignals()
	s.settleSignals()
	s.crowd.Reset()
	s.breakBossFloors()
	s.drops = s.drops[:0]
	s.placeHero(nil)
	s.events.Add(event.Event{Kind: event.Respawn, Pos: s.hero.Body().Pos})
}

// placeHero puts the hero at the last lantern, else the spawn, unless resume names a place.
func (s *Sim) placeHero(resume *Progress) {
	s.firm = s.onItsPlatform(s.returnPoint())
	s.safe = s.firm
	pos, facing := s.firstWithRoom(s.firm), s.level.Spawn.Facing
	if s.tick == 0 { // a run starts just where the spawn was put
		pos = s.Where(s.returnPoint())
	}
	if s.lantern != none {
		facing = s.facing
	}
	if resume != nil && resume.Place != nil && s.world.Bounds().Grow(1000).Touches(physics.BoundsOf(resume.Place.Pos)) {
		pos, facing = resume.Place.Pos, resume.Place.Facing
	}
	s.hero.Respawn(s.world, pos, facing)
	s.hero.Charge(s.signals.kept.element)
}
