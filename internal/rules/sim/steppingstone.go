package sim

import "lanternfall/player"

// A hero who comes down within these metres of a stepping stone's back bounces on it.
const (
	stoneSlack = 0.55 // beyond its rim
	stoneAbove = 0.1
	stoneBelow = 0.7 // more than the fastest fall covers in a tick
)

// stepOnStones bounces a falling hero off a flyer's back, which does the flyer no harm.
func (s *Sim) stepOnStones() {
	hero := s.hero.Body()
	if hero.Grounded || hero.Vel.Y >= 0 || !s.alive() {
		return
	}
	for i := range s.crowd.Len() {
		if !s.crowd.Stone(i) || s.crowd.Pos(i).Dist(hero.Pos) > player.Height {
			continue
		}
		e := s.crowd.Status(i)
		above := hero.Pos.Y - (e.Pos.Y + e.Body.Height)
		if above <= stoneAbove && above >= -stoneBelow && hero.Pos.XZ().Dist(e.Pos.XZ()) <= e.Body.Radius+stoneSlack && s.inSight(&e) {
			s.hero.Bounce(s.events)
			s.crowd.Tread(i, s.tick)
			return
		}
	}
}
