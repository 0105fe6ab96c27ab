package physics

import (
	"math"
	"slices"
)

// A Ride is what the moving world did to a body in one tick.
type Ride struct {
	Vel      Vec3    // of the ground underfoot, in metres a second
	Sin, Cos float64 // of the angle that the ground turned through
}

// Carry moves a body with the ground it stands on, and out of the way of any
// solid that has moved into it. Call it after SetTick and before Move.
func (w *World) Carry(b *Body) Ride {
	ride := Ride{Cos: 1}
	if len(w.poses) == 1 {
		return ride
	}
	if b.Grounded && w.Moves(b.Ground) {
		motion := w.layout.solids[b.Ground].Motion
		now, before := w.poses[motion], w.before[motion]
		delta := now.Apply(before.Undo(b.Pos)).Sub(b.Pos)
		turn := Vec2{now.Sin, now.Cos}.Turn(-before.Sin, before.Cos)
		ride = Ride{Vel: delta.Scale(TicksPerSecond), Sin: turn.X, Cos: turn.Z}
		w.drag(b, delta, motion)
	}
	if slices.ContainsFunc(w.solidsNear(b.bounds(b.Pos)), w.Moves) {
		w.Free(b)
	}
	return ride
}

// drag moves a rider by delta, against all but the solids that move with it.
func (w *World) drag(b *Body, delta Vec3, motion int) {
	m := w.newMover(b, delta)
	m.pieces = slices.DeleteFunc(m.pieces, func(p piece) bool { return p.pose == &w.poses[motion] })
	count := max(1, m.strides(delta.Len()))
	for range count {
		if !m.strideTo(m.Pos.Add(delta.Scale(1/float64(count))), walking) {
			break
		}
	}
	b.Pos = m.Pos
}

// Free takes a body out of any solid that it overlaps. It reports whether
// pushing failed, so that the body had to be put in the nearest free place.
func (w *World) Free(b *Body) (squeezed bool) {
	start := b.Pos
	if _, sunk := w.Overlaps(b.Capsule, start); !sunk {
		return false
	}
	if m := w.newMover(b, Vec3{}); m.strideTo(start, walking) {
		b.Pos = m.Pos
		return false
	}
	for pos, pushes := start, 0; pushes < mostPushes; pushes++ {
		out, sunk := w.Penetration(b.Capsule, pos)
		if !sunk && w.inReach(b.Capsule, start, pos) {
			b.Pos = pos
			return false
		}
		pos = pos.Add(out)
	}
	b.Pos, b.Grounded = w.nearestFree(b.Capsule, start), false
	return true
}

// inReach reports whether a capsule could get between two places without
// crossing a still solid. One that starts inside such a solid may go anywhere.
func (w *World) inReach(c Capsule, from, to Vec3) bool {
	hit, blocked := w.ray(from.Up(c.Height/2), to.Up(c.Height/2), true)
	return !blocked || hit.Fraction == 0
}

// nearestFree searches ever wider shells for room, sideways before upward.
func (w *World) nearestFree(c Capsule, feet Vec3) Vec3 {
	const headings = 12
	for distance := 0.125; distance < 64; distance = float64(distance * 1.25) {
		for _, climb := range [...]float64{0, 0.5, 2, 1000, -1} {
			for i := range headings {
				x, z := SinCos(float64(float64(i) * (2 * math.Pi / headings)))
				pos := feet.Add(Vec3{x, climb, z}.Unit().Scale(distance))
				if _, sunk := w.Overlaps(c, pos); !sunk && w.inReach(c, feet, pos) {
					return pos
				}
			}
		}
	}
	return feet.XZ().At(w.layout.bounds.Max.Y) // nothing is above the top of the world
}
