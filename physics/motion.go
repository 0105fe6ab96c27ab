package physics

import "math"

// A Motion is how a part of the level moves: there and back along a line,
// round a vertical axis, or both. Its pose depends on the tick alone.
//
// Motions are named by their index in a list whose first entry stands for
// "still", so the zero value of a reference to one means no motion.
type Motion struct {
	Parent int     // an earlier motion that carries this one
	Pivot  Vec3    // a point on the axis of spin, at rest
	Travel Vec3    // from the rest position to the far end
	Ticks  int     // for one way; 0 means no travel
	Spin   float64 // degrees a second, anticlockwise from above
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
	return b.Union(b.shifted(m.Travel))
}

// A Pose takes a point from where it is at rest to where it is now: a turn
// about the world's Y axis, then an offset. Upright things stay upright.
type Pose struct {
	Sin, Cos float64
	Offset   Vec3
}

// Rest returns the pose that moves nothing.
func Rest() Pose { return Pose{Cos: 1} }

// Apply returns where the point that rests at p is now.
func (pose Pose) Apply(p Vec3) Vec3 { return pose.Turn(p).Add(pose.Offset) }

// Undo returns where the point that is now at p rests.
func (pose Pose) Undo(p Vec3) Vec3 { return pose.unturn(p.Sub(pose.Offset)) }

// Turn applies the pose to a direction.
func (pose Pose) Turn(v Vec3) Vec3 { return v.XZ().Turn(pose.Sin, pose.Cos).At(v.Y) }

func (pose Pose) unturn(v Vec3) Vec3 { return v.XZ().Turn(-pose.Sin, pose.Cos).At(v.Y) }

// after returns the pose that applies inner and then pose.
func (pose Pose) after(inner Pose) Pose {
	turned := Vec2{inner.Sin, inner.Cos}.Turn(pose.Sin, pose.Cos)
	return Pose{Sin: turned.X, Cos: turned.Z, Offset: pose.Apply(inner.Offset)}
}

// undoBounds returns bounds that hold b as seen from the rest position.
func (pose Pose) undoBounds(b Bounds) Bounds {
	if pose.Cos == 1 {
		return b.shifted(pose.Offset.Scale(-1))
	}
	return BoundsOf(pose.Undo(b.Min), pose.Undo(b.Max),
		pose.Undo(Vec3{b.Min.X, b.Min.Y, b.Max.Z}), pose.Undo(Vec3{b.Max.X, b.Min.Y, b.Min.Z}))
}
