package physics

import "math"

// Vec3 is a point or a direction in space.
type Vec3 struct{ X, Y, Z float64 }

// Add returns v + w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times s.
func (v Vec3) Scale(s float64) Vec3 {
	return Vec3{float64(v.X * s), float64(v.Y * s), float64(v.Z * s)}
}

// Dot returns the dot product.
func (v Vec3) Dot(w Vec3) float64 {
	return float64(v.X*w.X) + float64(v.Y*w.Y) + float64(v.Z*w.Z)
}

// Cross returns the cross product.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{
		float64(v.Y*w.Z) - float64(v.Z*w.Y),
		float64(v.Z*w.X) - float64(v.X*w.Z),
		float64(v.X*w.Y) - float64(v.Y*w.X),
	}
}

// Len returns the length of v.
func (v Vec3) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to w.
func (v Vec3) Dist(w Vec3) float64 { return v.Sub(w).Len() }

// Unit returns v at length 1, or zero for a vector too short to have a direction.
func (v Vec3) Unit() Vec3 {
	length := v.Len()
	if length < tiny {
		return Vec3{}
	}
	return Vec3{v.X / length, v.Y / length, v.Z / length}
}

// Lerp returns the point a fraction t of the way from v to w.
func (v Vec3) Lerp(w Vec3, t float64) Vec3 { return v.Add(w.Sub(v).Scale(t)) }

// Up returns v raised by height.
func (v Vec3) Up(height float64) Vec3 { return Vec3{v.X, v.Y + float64(height), v.Z} }

// XZ returns v as seen from above.
func (v Vec3) XZ() Vec2 { return Vec2{v.X, v.Z} }

// Snap rounds each coordinate with [Snap].
func (v Vec3) Snap() Vec3 { return Vec3{Snap(v.X), Snap(v.Y), Snap(v.Z)} }

// Vec2 is a point or a direction as seen from above.
type Vec2 struct{ X, Z float64 }

// Add returns v + w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X + w.X, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X - w.X, v.Z - w.Z} }

// Scale returns v times s.
func (v Vec2) Scale(s float64) Vec2 { return Vec2{float64(v.X * s), float64(v.Z * s)} }

// Dot returns the dot product.
func (v Vec2) Dot(w Vec2) float64 { return float64(v.X*w.X) + float64(v.Z*w.Z) }

// Cross is positive when w lies anticlockwise of v, seen from above.
func (v Vec2) Cross(w Vec2) float64 { return float64(v.Z*w.X) - float64(v.X*w.Z) }

// Len returns the length of v.
func (v Vec2) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to w.
func (v Vec2) Dist(w Vec2) float64 { return v.Sub(w).Len() }

// Unit returns v at length 1, or zero for a vector too short to have a direction.
func (v Vec2) Unit() Vec2 {
	length := v.Len()
	if length < tiny {
		return Vec2{}
	}
	return Vec2{v.X / length, v.Z / length}
}

// At returns the point of space above v at height y.
func (v Vec2) At(y float64) Vec3 { return Vec3{v.X, y, v.Z} }

// Turn rotates v about Y, anticlockwise from above, by the angle with this sine and cosine.
func (v Vec2) Turn(sin, cos float64) Vec2 {
	return Vec2{float64(v.X*cos) + float64(v.Z*sin), float64(v.Z*cos) - float64(v.X*sin)}
}

// Toward moves v straight toward target by at most step.
func (v Vec2) Toward(target Vec2, step float64) Vec2 {
	gap := target.Sub(v)
	if length := gap.Len(); length > step {
		return v.Add(gap.Scale(step / length))
	}
	return target
}

// Face turns the direction v through a fraction of its angle to the direction target.
func (v Vec2) Face(target Vec2, fraction float64) Vec2 {
	if target == (Vec2{}) {
		return v
	}
	turn := angle(v.Cross(target), v.Dot(target))
	if math.Abs(turn) < 1e-4 {
		return target.Unit()
	}
	return v.Turn(SinCos(float64(turn * fraction))).Unit()
}
