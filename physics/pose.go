package physics

import "math"

// A Pose takes a point from where it is at rest to where it is now: a turn
// about the world's Y axis, then an offset. One from [NewPose] may also tilt
// and stretch, and its Sin and Cos are then only its heading.
type Pose struct {
	Sin, Cos float64
	Offset   Vec3

	tilted bool
	axes   [3]Vec3 // what X, Y and Z become, if it is tilted
}

// Rest returns the pose that moves nothing.
func Rest() Pose { return Pose{Cos: 1} }

// NewPose returns the pose that takes the three axes to x, y and z, which must
// not lie in one plane, and the point from to the point to.
func NewPose(x, y, z, from, to Vec3) Pose {
	pose := Rest()
	right, back := x.Unit(), z.Unit()
	if heading := (Vec2{back.X - right.Z, right.X + back.Z}); heading.Len() > 1e-6 {
		pose.Sin, pose.Cos = heading.Unit().X, heading.Unit().Z
	}
	const rounding = 1e-5 // of an exporter's numbers
	if x.Dist(pose.Turn(Vec3{X: 1}))+y.Dist(Vec3{Y: 1})+z.Dist(pose.Turn(Vec3{Z: 1})) > rounding {
		pose.tilted, pose.axes = true, [3]Vec3{x, y, z}
	}
	pose.Offset = to.Sub(pose.Turn(from))
	return pose
}

// Upright reports whether the pose neither tilts nor stretches.
func (pose Pose) Upright() bool { return !pose.tilted }

// Apply returns where the point that rests at p is now.
func (pose Pose) Apply(p Vec3) Vec3 { return pose.turn(p).Add(pose.Offset) }

// Undo returns where the point that is now at p rests.
func (pose Pose) Undo(p Vec3) Vec3 { return pose.unturn(p.Sub(pose.Offset)) }

// Turn applies the pose to a direction.
func (pose Pose) Turn(v Vec3) Vec3 { return pose.turn(v) }

// turn spares the hot loops a copy of the pose.
func (pose *Pose) turn(v Vec3) Vec3 {
	if pose.tilted {
		return combine(pose.axes, v)
	}
	return v.XZ().Turn(pose.Sin, pose.Cos).At(v.Y)
}

func (pose *Pose) unturn(v Vec3) Vec3 {
	if pose.tilted {
		rows := pose.inverse()
		return Vec3{rows[0].Dot(v), rows[1].Dot(v), rows[2].Dot(v)}
	}
	return v.XZ().Turn(-pose.Sin, pose.Cos).At(v.Y)
}

// turnNormal applies the pose to a surface's normal, which stays square to it when it is stretched.
func (pose *Pose) turnNormal(normal Vec3) Vec3 {
	if pose.tilted {
		return combine(pose.inverse(), normal).Unit()
	}
	return pose.turn(normal)
}

func combine(axes [3]Vec3, v Vec3) Vec3 {
	return axes[0].Scale(v.X).Add(axes[1].Scale(v.Y)).Add(axes[2].Scale(v.Z))
}

// inverse returns the rows of the matrix that undoes a tilted pose's axes.
func (pose *Pose) inverse() [3]Vec3 {
	x, y, z, share := pose.axes[0], pose.axes[1], pose.axes[2], 1/pose.volume()
	return [3]Vec3{y.Cross(z).Scale(share), z.Cross(x).Scale(share), x.Cross(y).Scale(share)}
}

func (pose *Pose) volume() float64 { return pose.axes[0].Dot(pose.axes[1].Cross(pose.axes[2])) }

// vanished reports whether the pose shrinks things to a speck or a thread, which nothing can touch.
func (pose *Pose) vanished() bool { return pose.tilted && math.Abs(pose.volume()) < 5e-6 }

// after returns the pose that applies inner and then pose.
func (pose Pose) after(inner Pose) Pose {
	if pose.tilted || inner.tilted {
		both := func(v Vec3) Vec3 { return pose.turn(inner.turn(v)) }
		return NewPose(both(Vec3{X: 1}), both(Vec3{Y: 1}), both(Vec3{Z: 1}), Vec3{}, pose.Apply(inner.Offset))
	}
	turned := Vec2{inner.Sin, inner.Cos}.Turn(pose.Sin, pose.Cos)
	return Pose{Sin: turned.X, Cos: turned.Z, Offset: pose.Apply(inner.Offset)}
}

// undoBounds returns bounds that hold b as seen from the rest position.
func (pose *Pose) undoBounds(b Bounds) Bounds {
	switch {
	case pose.tilted:
		return b.Map(pose.Undo)
	case pose.Cos == 1:
		return b.shifted(pose.Offset.Scale(-1))
	}
	return BoundsOf(pose.Undo(b.Min), pose.Undo(b.Max),
		pose.Undo(Vec3{b.Min.X, b.Min.Y, b.Max.Z}), pose.Undo(Vec3{b.Max.X, b.Min.Y, b.Min.Z}))
}
