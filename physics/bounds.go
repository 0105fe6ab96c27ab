package physics

import "math"

// Bounds is a box along the axes.
type Bounds struct{ Min, Max Vec3 }

// BoundsOf returns the least Bounds that hold the points.
func BoundsOf(first Vec3, rest ...Vec3) Bounds {
	b := Bounds{first, first}
	for _, p := range rest {
		b.Min = Vec3{lesser(b.Min.X, p.X), lesser(b.Min.Y, p.Y), lesser(b.Min.Z, p.Z)}
		b.Max = Vec3{greater(b.Max.X, p.X), greater(b.Max.Y, p.Y), greater(b.Max.Z, p.Z)}
	}
	return b
}

// Union returns the least Bounds that hold both b and c.
func (b Bounds) Union(c Bounds) Bounds {
	return Bounds{
		Vec3{lesser(b.Min.X, c.Min.X), lesser(b.Min.Y, c.Min.Y), lesser(b.Min.Z, c.Min.Z)},
		Vec3{greater(b.Max.X, c.Max.X), greater(b.Max.Y, c.Max.Y), greater(b.Max.Z, c.Max.Z)},
	}
}

// Grow returns b with a margin on every side.
func (b Bounds) Grow(margin float64) Bounds {
	m := Vec3{margin, margin, margin}
	return Bounds{b.Min.Sub(m), b.Max.Add(m)}
}

// Map returns the least Bounds that hold the corners of b once they have been moved.
func (b Bounds) Map(move func(Vec3) Vec3) Bounds {
	low, high := b.Min, b.Max
	return BoundsOf(move(low), move(high),
		move(Vec3{high.X, low.Y, low.Z}), move(Vec3{low.X, high.Y, low.Z}), move(Vec3{low.X, low.Y, high.Z}),
		move(Vec3{low.X, high.Y, high.Z}), move(Vec3{high.X, low.Y, high.Z}), move(Vec3{high.X, high.Y, low.Z}))
}

// Center returns the middle of b.
func (b Bounds) Center() Vec3 { return b.Min.Lerp(b.Max, 0.5) }

// Nearest returns the point of b that is nearest to p.
func (b Bounds) Nearest(p Vec3) Vec3 {
	return Vec3{clamp(p.X, b.Min.X, b.Max.X), clamp(p.Y, b.Min.Y, b.Max.Y), clamp(p.Z, b.Min.Z, b.Max.Z)}
}

// Touches reports whether b and c share a point.
func (b Bounds) Touches(c Bounds) bool { return b.touches(&c) }

// touches spares the hot loops a copy of each.
func (b *Bounds) touches(c *Bounds) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X &&
		b.Min.Z <= c.Max.Z && c.Min.Z <= b.Max.Z &&
		b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

func (b Bounds) shifted(by Vec3) Bounds { return Bounds{b.Min.Add(by), b.Max.Add(by)} }

// crossedBy reports whether the line from from to from+delta*limit meets b.
func (b Bounds) crossedBy(from, delta Vec3, limit float64) bool {
	enter, leave := 0.0, limit
	slab := func(start, step, low, high float64) bool {
		if math.Abs(step) < tiny {
			return start >= low && start <= high
		}
		near, far := (low-start)/step, (high-start)/step
		enter, leave = greater(enter, lesser(near, far)), lesser(leave, greater(near, far))
		return enter <= leave+1e-9
	}
	return slab(from.X, delta.X, b.Min.X, b.Max.X) &&
		slab(from.Z, delta.Z, b.Min.Z, b.Max.Z) &&
		slab(from.Y, delta.Y, b.Min.Y, b.Max.Y)
}

// lesser and greater skip the care for NaN and −0 that makes min and max slow.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func clamp(x, low, high float64) float64 { return greater(low, lesser(x, high)) }
