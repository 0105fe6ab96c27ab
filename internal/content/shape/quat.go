package shape

import (
	"math"

	"lanternfall/physics"
)

// Quat is a rotation. The one that changes nothing has a W of 1.
type Quat struct{ X, Y, Z, W float64 }

// about returns a right-handed turn about an axis of length 1.
func about(axis physics.Vec3, degrees float64) Quat {
	sin, cos := SinCos(degrees / 2)
	return Quat{axis.X * sin, axis.Y * sin, axis.Z * sin, cos}
}

// Euler returns a roll about Z, then a pitch about X, then a yaw about Y, in
// degrees. For something that faces +Z, a positive pitch bows forward.
func Euler(pitch, yaw, roll float64) Quat {
	return about(V(0, 1, 0), yaw).Mul(about(V(1, 0, 0), pitch)).Mul(about(V(0, 0, 1), roll))
}

// Between returns the shortest turn from one direction to another.
func Between(from, to physics.Vec3) Quat {
	from, to = from.Unit(), to.Unit()
	if from.Dot(to) < -0.999999 { // opposites: any axis across them will do
		side := V(1, 0, 0)
		if math.Abs(from.X) > 0.99 {
			side = V(0, 0, 1)
		}
		return about(side.Sub(from.Scale(from.Dot(side))).Unit(), 180)
	}
	axis := from.Cross(to)
	q := Quat{axis.X, axis.Y, axis.Z, 1 + from.Dot(to)}
	return q.Mul(Quat{W: 1 / math.Sqrt(q.Dot(q))})
}

// Mul returns the rotation that applies r and then q.
func (q Quat) Mul(r Quat) Quat {
	return Quat{
		q.W*r.X + q.X*r.W + q.Y*r.Z - q.Z*r.Y,
		q.W*r.Y - q.X*r.Z + q.Y*r.W + q.Z*r.X,
		q.W*r.Z + q.X*r.Y - q.Y*r.X + q.Z*r.W,
		q.W*r.W - q.X*r.X - q.Y*r.Y - q.Z*r.Z,
	}
}

// Inverse returns the rotation that undoes q.
func (q Quat) Inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// Dot is 1 or -1 for equal rotations and 0 for ones half a turn apart.
func (q Quat) Dot(r Quat) float64 { return q.X*r.X + q.Y*r.Y + q.Z*r.Z + q.W*r.W }

// Apply turns v.
func (q Quat) Apply(v physics.Vec3) physics.Vec3 {
	axis := V(q.X, q.Y, q.Z)
	twice := axis.Cross(v).Scale(2)
	return v.Add(twice.Scale(q.W)).Add(axis.Cross(twice))
}

// Round rounds each part to so many steps between 0 and 1.
func (q Quat) Round(steps float64) Quat {
	axis := Round(V(q.X, q.Y, q.Z), steps)
	return Quat{axis.X, axis.Y, axis.Z, math.Round(q.W*steps)/steps + 0}
}
