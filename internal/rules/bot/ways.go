package bot

import (
	"math"

	"lanternfall/enemy/navgrid"
	"lanternfall/physics"
)

func (m *mind) walking() *navgrid.Rules { return &navgrid.Rules{World: m.world} }

// walkable reports whether the hero can run straight to a place.
func (m *mind) walkable(to physics.Vec3) bool {
	return m.grid.Straight(m.underfoot(m.me.Pos), m.underfoot(to), m.walking())
}

// underfoot returns the ground below a place, or the place itself if there is none.
func (m *mind) underfoot(pos physics.Vec3) physics.Vec3 {
	if hit, found := m.world.Ray(pos.Up(1), pos.Up(-5)); found {
		return hit.Point
	}
	return pos
}

// safeWay returns the direction nearest to a wish in which there is ground for
// so many metres, or else the one with the most.
func (m *mind) safeWay(wish physics.Vec2, metres float64) physics.Vec2 {
	for ; metres > 1; metres /= 2 {
		for _, eighths := range [...]float64{0, 1, -1, 4, 2, -2, 3, -3} {
			if way := wish.Turn(physics.SinCos(eighths * math.Pi / 4)); m.walkable(m.me.Pos.Add(way.Scale(metres).At(0))) {
				return way
			}
		}
	}
	return wish
}

// wayTo returns the direction in which to run for a place, round walls and
// gaps. It is zero where the ground goes no nearer.
func (m *mind) wayTo(goal physics.Vec3) physics.Vec2 {
	const stale, mostNodes = 20, 20_000
	if m.pathAge--; m.walkable(goal) {
		m.pathAge = 0
		return goal.Sub(m.me.Pos).XZ().Unit()
	}
	if m.pathAge <= 0 {
		m.path, _ = m.grid.Find(m.underfoot(m.me.Pos), m.underfoot(goal), m.walking(), mostNodes)
		m.pathAge = stale
	}
	for _, corner := range m.path.Corners() {
		if offset := m.grid.Pos(corner.Node).Sub(m.me.Pos).XZ(); offset.Len() > 0.5 {
			return offset.Unit()
		}
		m.path.Advance(1)
	}
	return physics.Vec2{}
}
