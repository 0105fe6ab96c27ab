package physics

import (
	"math"
	"slices"
)

// A Ride is what the moving world did to a body in one tick.
type Ride struct {
	Vel      Vec3    // of the ground underfoot, in metres a second
	Sin, Cos float64 // of the angle that the ground turned through
	Crushed  bool    // it was left no room, and has been put in the nearest free place
}

// Carry moves a body with the ground it stands on, and out of the way of any
// solid that has moved into it. Call it after SetTick and before Move.
func (w *World) Carry(b *Body) Ride {
	ride := Ride{Cos: 1}
	if len(w.poses) == 1 {
		return ride
	}
	if motion := w.motionUnder(b); motion != 0 {
		now, before := w.poses[motion], w.before[motion]
		turn := Vec2{now.Sin, now.Cos}.Turn(-before.Sin, before.Cos)
		ride = Ride{Vel: w.travel(motion, b.Pos).Scale(TicksPerSecond), Sin: turn.X, Cos: turn.Z}
		if w.skipped(motion, b.Pos) {
			ride.Vel = Vec3{}
		}
	}
	parts := 1
	for _, i := range w.solidsNear(b.bounds(b.Pos)) {
		if solid := &w.layout.solids[i]; solid.Motion != 0 && solid.Motion != w.motionUnder(b) {
			parts = max(parts, w.partsOfTick(solid, b.Capsule, b.Pos))
		}
	}
	if parts == 1 {
		ride.Crushed = w.shove(b)
		return ride
	}
	for part := range parts {
		w.place(w.before, w.partway(part, parts))
		w.place(w.poses, w.partway(part+1, parts))
		ride.Crushed = w.shove(b) || ride.Crushed
	}
	w.place(w.before, w.partway(0, parts))
	return ride
}

// Brushed reports whether a shape with one of the world's motions touched a
// capsule as the last tick ended or, if it is fast, at any time during it.
func (w *World) Brushed(s Solid, c Capsule, feet Vec3) bool {
	if s.Motion == 0 {
		return s.Shape.Touches(c, feet)
	}
	for part, parts := 1, w.partsOfTick(&s, c, feet); part < parts; part++ {
		if s.Shape.TouchesAt(w.poseAt(s.Motion, w.partway(part, parts)), c, feet) {
			return true
		}
	}
	return s.Shape.TouchesAt(w.poses[s.Motion], c, feet)
}

// partsOfTick returns how many parts the last tick must be cut into, so that a solid cannot skip past a capsule.
func (w *World) partsOfTick(s *Solid, c Capsule, feet Vec3) int {
	const most = 1000
	pose := &w.poses[s.Motion]
	now, bounds := pose.Undo(feet), s.Shape.bounds
	travel := w.before[s.Motion].Undo(feet).Dist(now)
	if pose.tilted || w.before[s.Motion].tilted {
		now, bounds = feet, bounds.Map(pose.Apply)
		travel = greater(w.travel(s.Motion, feet).Len(), w.travel(s.Motion, feet.Up(c.Height)).Len())
		travel = lesser(travel, bounds.Min.Dist(bounds.Max)+w.travel(s.Motion, bounds.Center()).Len())
	}
	if !bounds.Grow(travel).Touches(c.bounds(now)) {
		return 1
	}
	return min(max(1, c.strides(travel)), most)
}

// partway returns the time at which so many parts of the last tick had passed.
func (w *World) partway(part, parts int) float64 {
	return float64(w.tick-1) + float64(part)/float64(parts)
}

// skipped reports whether a path has just jumped, as at a stepped key or where a
// loop starts again. A rider goes with it, but must not be flung on at that speed.
func (w *World) skipped(motion int, p Vec3) bool {
	const fastest, suddenly = 30.0 / TicksPerSecond, 0.05 // metres a tick
	keyed := false
	for m := motion; m != 0; m = w.layout.motions[m].Parent {
		keyed = keyed || w.layout.motions[m].Path != nil
	}
	if !keyed {
		return false
	}
	rest, travel := w.before[motion].Undo(p), w.travel(motion, p)
	at := func(ago int) Vec3 { return w.poseAt(motion, float64(max(w.tick-ago, 0))).Apply(rest) }
	// Blender exports a step as a slide of one frame, which spans three ticks.
	return travel.Len() > fastest || travel.Len() > at(4).Dist(at(5))+suddenly
}

func (w *World) motionUnder(b *Body) int {
	if !b.Grounded {
		return 0
	}
	return w.layout.solids[b.Ground].Motion
}

// travel returns how far a motion has just taken a point.
func (w *World) travel(motion int, p Vec3) Vec3 {
	return w.poses[motion].Apply(w.before[motion].Undo(p)).Sub(p)
}

// shove is Carry from one set of poses to the next. A body that slips out of a
// pinch by no more than its radius is not crushed.
func (w *World) shove(b *Body) (crushed bool) {
	if motion := w.motionUnder(b); motion != 0 {
		w.drag(b, w.travel(motion, b.Pos), motion)
	}
	start := b.Pos
	return w.MovesThrough(b.bounds(start)) && w.Free(b) && b.Pos.Dist(start) > b.Radius && !w.firstFooting
}

// drag moves a rider by delta, against all but the solids that move with it.
func (w *World) drag(b *Body, delta Vec3, motion int) {
	m := w.newMover(b, delta)
	m.pieces = slices.DeleteFunc(m.pieces, func(p piece) bool { return w.layout.solids[p.solid].Motion == motion })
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
// crossing a mesh or a still solid. One that starts inside such a solid may go anywhere.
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
