package sim

import (
	"lanternfall/level"
	"lanternfall/physics"
)

func (s *Sim) inZone(zone *level.Sender) bool {
	body := s.hero.Body()
	return s.alive() && s.Holds(zone.When) && s.world.Brushed(physics.Solid{Shape: zone.Shape, Motion: zone.Motion}, body.Capsule, body.Pos)
}
