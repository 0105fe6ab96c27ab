package sim

import (
	"slices"

	"lanternfall/event"
	"lanternfall/physics"
)

var crumbleRules = objectRules{onTick: (*Sim).runCrumbles}

// A Crumbling is a solid that is shaking, or has fallen and is not back yet.
type Crumbling struct {
	Solid       int
	Age         int // ticks since it began to shake
	Holds, Gone int // ticks that it shakes, and then stays away; Gone may be forGood
}

// crumble makes a solid shake and then fall, unless it is doing so already. One
// that is gone forGood is back when the hero returns to a lantern. The solid's
// Crumble.Breaks must be set, or the picture will not follow.
func (s *Sim) crumble(solid, holds, gone int) {
	if !slices.ContainsFunc(s.crumbling, func(c Crumbling) bool { return c.Solid == solid }) {
		s.crumbling = append(s.crumbling, Crumbling{Solid: solid, Holds: max(holds, 1), Gone: gone})
		s.reportSolid(event.Crack, solid)
	}
}

func (s *Sim) runCrumbles() {
	kept := s.crumbling[:0]
	for _, c := range s.crumbling {
		if c.Age++; c.Age == c.Holds {
			s.world.SetOpen(c.Solid, true)
			s.reportSolid(event.Crumble, c.Solid)
		}
		if c.Gone == forGood || c.Age < c.Holds+c.Gone || s.occupied(c.Solid) {
			kept = append(kept, c)
		} else {
			s.mend(c.Solid)
		}
	}
	s.crumbling = kept
	if body := s.hero.Body(); body.Grounded && !s.world.Open(body.Ground) {
		if how := s.level.Solids[body.Ground].Crumble; how.Holds > 0 {
			s.crumble(body.Ground, how.Holds, how.Gone)
		}
	}
}

// Crumbling reports whether any solid is shaking, or has yet to come back.
func (s *Sim) Crumbling() bool { return len(s.crumbling) > 0 }

func (s *Sim) fallen(solid int) bool {
	return slices.ContainsFunc(s.crumbling, func(c Crumbling) bool { return c.Solid == solid && c.Age >= c.Holds })
}

// occupied reports whether the hero or an enemy is where a fallen solid belongs.
func (s *Sim) occupied(solid int) bool {
	shape, pose := s.level.Solids[solid].Shape, s.world.Pose(s.level.Solids[solid].Motion)
	holds := func(body physics.Capsule, feet physics.Vec3) bool {
		const graze = 1e-4 // to stand level with its top is not to be in it
		return shape.Touches(physics.Capsule{Radius: body.Radius - graze, Height: body.Height - 2*graze}, pose.Undo(feet.Up(graze)))
	}
	for i := range s.crowd.Len() {
		if e := s.crowd.Status(i); s.crowd.Alive(i) && holds(e.Body, e.Pos) {
			return true
		}
	}
	return holds(s.hero.Body().Capsule, s.hero.Body().Pos)
}

func (s *Sim) mend(solid int) {
	if s.world.Open(solid) && s.Holds(s.level.Solids[solid].When) {
		s.world.SetOpen(solid, false)
		s.reportSolid(event.Mend, solid)
	}
}

// mendAll puts back every solid that has crumbled.
func (s *Sim) mendAll() {
	for _, c := range s.crumbling {
		s.mend(c.Solid)
	}
	s.crumbling = s.crumbling[:0]
}

func (s *Sim) reportSolid(kind event.Kind, index int) {
	solid := &s.level.Solids[index]
	s.events.Add(event.Event{Kind: kind, Pos: s.world.Pose(solid.Motion).Apply(solid.Shape.Bounds().Center()), Target: solid.Name, Index: index})
}
