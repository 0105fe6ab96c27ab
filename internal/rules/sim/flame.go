package sim

import "lanternfall/level"

func (s *Sim) atFlame(flame *level.Sender) bool {
	return s.alive() && s.Holds(flame.When) && s.withinReach(s.hero.Body().Pos, s.Where(flame.Marker).Up(1))
}
