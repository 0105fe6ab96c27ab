package sim

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// hazardAt returns a hazard that a capsule touches, or nil.
func (s *Sim) hazardAt(c physics.Capsule, feet physics.Vec3) *level.Hazard {
	for i := range s.level.Hazards {
		hazard, pos := &s.level.Hazards[i], feet
		if hazard.Motion != 0 {
			pos = s.world.Pose(hazard.Motion).Undo(feet)
		}
		if hazard.Shape.Touches(c, pos) {
			return hazard
		}
	}
	return nil
}

// touchHazards hurts the hero and throws it back toward firm ground, so that
// one slip into lava need not cost every heart.
func (s *Sim) touchHazards() {
	body := s.hero.Body()
	// A hazard drawn flush with the floor only touches the feet, and must still hurt.
	hazard := s.hazardAt(physics.Capsule{Radius: body.Radius, Height: body.Height + 0.05}, body.Pos.Up(-0.05))
	if hazard == nil {
		return
	}
	hit := combat.Hit{
		Source: hazard.Name, From: body.Pos.Add(body.Pos.Sub(s.firm)),
		Amount: 1, Element: hazard.Element, Knockback: hazardKnockback,
	}
	if s.hero.Take(hit, s.events) {
		s.hero.Toss()
	}
}

// catchFall notes firm ground, and returns the hero to it after a fall out of the world.
func (s *Sim) catchFall() {
	body := s.hero.Body()
	if body.Pos.Y < s.world.Bounds().Min.Y-fallDepth {
		s.hero.Fall(s.world, s.firm, s.events)
		return
	}
	if !body.Grounded || body.Pos == s.firm {
		return
	}
	stale := body.Pos.Dist(s.firm) > firmStale
	if !stale && s.tick%firmEvery != 0 {
		return
	}
	if s.firmAround(body, firmMargin) || stale && s.firmAround(body, narrowMargin) {
		s.firm = body.Pos
	}
}

// firmAround reports whether still, harmless ground lies a margin away on every side.
func (s *Sim) firmAround(body physics.Body, margin float64) bool {
	if !s.lasting(body.Ground) || s.hazardAt(physics.Capsule{Radius: body.Radius + margin}, body.Pos.Up(-margin)) != nil {
		return false
	}
	for _, side := range [...]physics.Vec3{{X: margin}, {X: -margin}, {Z: margin}, {Z: -margin}} {
		above := body.Pos.Add(side).Up(margin + physics.StepHeight)
		if hit, found := s.world.Ray(above, above.Up(-2*(margin+physics.StepHeight))); !found || !s.lasting(hit.Solid) {
			return false
		}
	}
	return true
}

func (s *Sim) lasting(solid int) bool {
	ground := &s.level.Solids[solid]
	return ground.Motion == 0 && ground.Spring == 0 && !ground.Gate
}

// bringBack returns the hero to the last lantern, after death or when asked to.
func (s *Sim) bringBack() {
	for _, e := range *s.events {
		if e.Kind == event.Died {
			s.deaths++
		}
	}
	if s.finished || !s.hero.Gone() && !s.hero.Pressed(player.Recall) {
		return
	}
	s.unlock()
	s.crowd.Reset()
	s.drops = s.drops[:0]
	s.placeHero(nil)
	s.events.Add(event.Event{Kind: event.Respawn, Pos: s.hero.Body().Pos})
}

// placeHero puts the hero at the last lantern, else the spawn, unless resume names a place.
func (s *Sim) placeHero(resume *Progress) {
	pos, facing := s.Where(s.level.Spawn.Marker), s.level.Spawn.Facing
	if s.lantern != none {
		pos, facing = s.Where(s.level.Checkpoints[s.lantern]), s.facing
	}
	s.firm = pos
	if resume != nil && resume.Place != nil && s.world.Bounds().Grow(1000).Touches(physics.BoundsOf(resume.Place.Pos)) {
		pos, facing = resume.Place.Pos, resume.Place.Facing
	}
	s.hero.Respawn(s.world, pos, facing)
}
