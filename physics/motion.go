package physics

import "math"

// A Motion is how a part of the level moves: there and back along a line,
// round a vertical axis, along a path, or all three. Its pose depends on the tick alone.
//
// Motions are named by their index in a list whose first entry stands for
// "still", so the zero value of a reference to one means no motion.
type Motion struct {
	Parent int     // an earlier motion that carries this one
	Pivot  Vec3    // a point on the axis of spin, at rest
	Travel Vec3    // from the rest position to the far end
	Ticks  int     // for one way; 0 means no travel
	Spin   float64 // degrees a second, anticlockwise from above
	Path   Path    // nil for none; it carries the travel and the spin
}

// A Path is any movement that repeats, such as an object's keyframes. It must
// give the same results on every processor, and its type must be comparable.
type Path interface {
	// Pose returns where the path has got to. The tick need not be whole.
	Pose(tick float64) Pose
	// Sweep returns bounds that hold b, which is given at rest, at every tick.
	Sweep(b Bounds) Bounds
	// Ticks returns how long one lap takes.
	Ticks() int
}

// pose returns where the motion has got to, leaving out its parent. The tick need not be whole.
func (m Motion) pose(tick float64) Pose {
	pose := Rest()
	if m.Spin != 0 {
		degrees := math.Mod(float64(m.Spin*tick)/TicksPerSecond, 360)
		pose.Sin, pose.Cos = SinCos(float64(degrees * (math.Pi / 180)))
		pose.Offset = m.Pivot.Sub(pose.Turn(m.Pivot))
	}
	if m.Ticks > 0 {
		lap := float64(2 * m.Ticks)
		phase := math.Mod(tick, lap)
		t := lesser(phase, lap-phase) / float64(m.Ticks)
		eased := float64(t*t) * (3 - float64(2*t))
		pose.Offset = pose.Offset.Add(m.Travel.Scale(eased))
	}
	if m.Path != nil {
		return m.Path.Pose(tick).after(pose)
	}
	return pose
}

// PoseAt returns the pose of one of a list of motions at any tick.
func PoseAt(motions []Motion, motion, tick int) Pose { return poseAt(motions, motion, float64(tick)) }

func poseAt(motions []Motion, motion int, tick float64) Pose {
	if motion == 0 {
		return Rest()
	}
	return poseAt(motions, motions[motion].Parent, tick).after(motions[motion].pose(tick))
}

// Swept returns bounds that hold b, which is given at rest, wherever one of a list of motions takes it.
func Swept(motions []Motion, motion int, b Bounds) Bounds {
	for ; motion != 0; motion = motions[motion].Parent {
		b = motions[motion].sweep(b)
	}
	return b
}

// sweep returns bounds that hold b throughout the motion, leaving out its parent.
func (m Motion) sweep(b Bounds) Bounds {
	if m.Spin != 0 {
		reach := Vec2{
			greater(b.Max.X-m.Pivot.X, m.Pivot.X-b.Min.X),
			greater(b.Max.Z-m.Pivot.Z, m.Pivot.Z-b.Min.Z),
		}.Len()
		b.Min.X, b.Max.X = m.Pivot.X-reach, m.Pivot.X+reach
		b.Min.Z, b.Max.Z = m.Pivot.Z-reach, m.Pivot.Z+reach
	}
	if b = b.Union(b.shifted(m.Travel)); m.Path != nil {
		return m.Path.Sweep(b)
	}
	return b
}
