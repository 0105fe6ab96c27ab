package mesh

import "math"

// Quat is a rotation. The zero value is not one: start from NoTurn.
type Quat struct{ X, Y, Z, W float64 }

// NoTurn is the rotation that changes nothing.
var NoTurn = Quat{W: 1}

// About returns a right-handed turn about axis.
func About(axis Vec3, degrees float64) Quat {
	sin, cos := math.Sincos(degrees * math.Pi / 360)
	axis = axis.Unit().Scale(sin)
	return Quat{axis.X, axis.Y, axis.Z, cos}
}

// Euler returns a roll about Z, then a pitch about X, then a yaw about Y, in
// degrees. For something that faces +Z, a positive pitch bows forward.
func Euler(pitch, yaw, roll float64) Quat {
	return About(Vec3{Y: 1}, yaw).Mul(About(Vec3{X: 1}, pitch)).Mul(About(Vec3{Z: 1}, roll))
}

// Between returns the shortest turn from one direction to another.
func Between(from, to Vec3) Quat {
	from, to = from.Unit(), to.Unit()
	if from.Dot(to) < -0.999999 {
		return About(across(from), 180)
	}
	axis := from.Cross(to)
	return Quat{axis.X, axis.Y, axis.Z, 1 + from.Dot(to)}.unit()
}

// across returns a unit vector at right angles to v: the nearest to +X, if there is one.
func across(v Vec3) Vec3 {
	side := Vec3{X: 1}
	if math.Abs(v.X) > 0.99 {
		side = Vec3{Z: 1}
	}
	return side.Sub(v.Scale(v.Dot(side))).Unit()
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
func (q Quat) Apply(v Vec3) Vec3 {
	axis := Vec3{q.X, q.Y, q.Z}
	twice := axis.Cross(v).Scale(2)
	return v.Add(twice.Scale(q.W)).Add(axis.Cross(twice))
}

func (q Quat) unit() Quat {
	length := math.Sqrt(q.Dot(q))
	return Quat{q.X / length, q.Y / length, q.Z / length, q.W / length}
}
