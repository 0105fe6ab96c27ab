package sim

import "lanternfall/physics"

// updraftReach is how far over its top, in metres, an updraft still holds the hero.
const updraftReach = 0.3

// UpdraftAt returns the highest top of the updrafts that a body is in.
func (s *Sim) UpdraftAt(body physics.Capsule, feet physics.Vec3) (top float64, inside bool) {
	body.Height += updraftReach
	for i := range s.level.Updrafts {
		updraft := &s.level.Updrafts[i]
		pose := s.world.Pose(updraft.Motion)
		if !s.Holds(updraft.When) || !updraft.Shape.TouchesAt(pose, body, feet.Up(-updraftReach)) {
			continue
		}
		bounds := updraft.Shape.Bounds()
		if height := pose.Apply(bounds.Center().XZ().At(bounds.Max.Y)).Y; !inside || height > top {
			top, inside = height, true
		}
	}
	return top, inside
}
