package sim

import (
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A platform that passes under a return point is looked for this often, and for this long, in ticks.
const (
	platformEvery = 4
	platformWait  = 120 * physics.TicksPerSecond
)

// returnPoint returns the last lantern lit, or else the spawn.
func (s *Sim) returnPoint() level.Marker {
	if s.lantern != none {
		return s.level.Checkpoints[s.lantern]
	}
	return s.level.Spawn.Marker
}

// onItsPlatform ties a return point to the moving platform that is under it at
// rest or, if no ground is, to one that passes under it. Any other stays as it is.
func (s *Sim) onItsPlatform(point level.Marker) level.Marker {
	bottom := s.world.Bounds().Min.Y - 1
	if point.Motion == 0 && !s.world.MovesThrough(physics.BoundsOf(point.Pos, point.Pos.XZ().At(bottom))) {
		return point
	}
	var passing []level.Marker // the places on the platform that go by
	world := s.level.World()
	for tick := 0; tick < platformWait; tick += platformEvery {
		world.SetTick(tick)
		pos := world.Pose(point.Motion).Apply(point.Pos)
		hit, found := world.Ray(pos.Up(player.Height/2), pos.XZ().At(bottom))
		if found && hit.Fraction > 0 && world.Moves(hit.Solid) {
			motion := s.level.Solids[hit.Solid].Motion
			if passing = append(passing, level.Marker{Pos: world.Pose(motion).Undo(hit.Point), Motion: motion}); tick == 0 {
				break
			}
		} else if len(passing) > 0 || found && !s.hazardBetween(pos, hit.Point) {
			break
		}
	}
	if len(passing) == 0 {
		return point
	}
	return passing[len(passing)/2]
}

// hazardBetween reports whether a hero who dropped from one height to another would meet a hazard.
func (s *Sim) hazardBetween(from, to physics.Vec3) bool {
	return s.hazardAt(physics.Capsule{Radius: player.Radius, Height: from.Y - to.Y + player.Height}, to.Up(-flushDepth)) != nil
}

// firstWithRoom returns the first of some places that no moving solid has taken, or else the return point.
func (s *Sim) firstWithRoom(places ...level.Marker) physics.Vec3 {
	aboveKnees := physics.Capsule{Radius: player.Radius - 0.1, Height: player.Height - physics.StepHeight}
	for _, place := range places {
		pos := s.Where(place)
		if place.Motion == 0 && !s.world.MovesThrough(physics.BoundsOf(pos, pos.Up(player.Height)).Grow(player.Radius)) {
			return pos
		}
		_, sunk := s.world.Overlaps(aboveKnees, pos.Up(physics.StepHeight))
		around, enclosed := s.enclosing(pos.Up(player.Height/2), 50)
		swallowed := place.Motion == 0 && enclosed && s.world.Moves(around)
		if !sunk && !swallowed && (place.Motion == 0 || !s.betterLeftBehind(pos)) {
			return pos
		}
	}
	return s.Where(s.returnPoint())
}

// betterLeftBehind reports whether a platform has taken a place through a wall
// or a floor, while there is still ground under the return point itself.
func (s *Sim) betterLeftBehind(place physics.Vec3) bool {
	probe, point := physics.Capsule{Radius: 0.01}, s.Where(s.returnPoint()).Up(player.Height/2)
	_, cutOff := s.world.SweepPast(probe, point, place.Up(player.Height/2), s.world.Moves)
	ground, found := s.world.SweepPast(probe, point, point.XZ().At(s.world.Bounds().Min.Y-1), s.world.Moves)
	return cutOff && found && !s.hazardBetween(point, ground.Point)
}
