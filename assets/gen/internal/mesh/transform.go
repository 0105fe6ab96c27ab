package mesh

// Move shifts m.
func (m Mesh) Move(x, y, z float64) Mesh { return m.At(V(x, y, z)) }

// At shifts m so that its origin is at p.
func (m Mesh) At(p Vec3) Mesh { return m.Each(func(v *Vertex) { v.Pos = v.Pos.Add(p) }) }

// Scale stretches m about the origin. A negative factor mirrors it, faces still outward.
func (m Mesh) Scale(x, y, z float64) Mesh {
	m = m.Each(func(v *Vertex) {
		v.Pos = V(v.Pos.X*x, v.Pos.Y*y, v.Pos.Z*z)
		v.Normal = V(v.Normal.X/x, v.Normal.Y/y, v.Normal.Z/z).Unit()
	})
	if x*y*z < 0 {
		return m.EachFace(func(t *Triangle) { t[1], t[2] = t[2], t[1] })
	}
	return m
}

// Grow scales m evenly about the origin.
func (m Mesh) Grow(by float64) Mesh { return m.Scale(by, by, by) }

// Turn rotates m about the origin.
func (m Mesh) Turn(q Quat) Mesh {
	return m.Each(func(v *Vertex) { v.Pos, v.Normal = q.Apply(v.Pos), q.Apply(v.Normal) })
}

// RotateX turns +Y toward +Z.
func (m Mesh) RotateX(degrees float64) Mesh { return m.Turn(About(Vec3{X: 1}, degrees)) }

// RotateY turns +Z toward +X.
func (m Mesh) RotateY(degrees float64) Mesh { return m.Turn(About(Vec3{Y: 1}, degrees)) }

// RotateZ turns +X toward +Y.
func (m Mesh) RotateZ(degrees float64) Mesh { return m.Turn(About(Vec3{Z: 1}, degrees)) }

// Aim turns m so that its +Y points along direction.
func (m Mesh) Aim(direction Vec3) Mesh { return m.Turn(Between(Vec3{Y: 1}, direction)) }

// Warp moves every point through bend. Smooth afterwards, not before.
func (m Mesh) Warp(bend func(Vec3) Vec3) Mesh { return m.Each(func(v *Vertex) { v.Pos = bend(v.Pos) }) }

// Roughen moves every point by up to amount on each axis. Faces stay joined,
// and the same seed gives the same shape.
func (m Mesh) Roughen(amount float64, seed uint64) Mesh {
	return m.Warp(func(p Vec3) Vec3 {
		return p.Add(V(Scatter(p, seed*3), Scatter(p, seed*3+1), Scatter(p, seed*3+2)).Scale(amount))
	})
}

// Scatter returns a number from -1 to 1 that looks random but depends only on p and seed.
func Scatter(p Vec3, seed uint64) float64 {
	hash := seed + 1
	for _, part := range place(p) {
		hash = (hash ^ uint64(part)) * 0x9e3779b97f4a7c15
		hash = (hash ^ hash>>29) * 0xbf58476d1ce4e5b9
		hash ^= hash >> 32
	}
	return float64(hash>>11)/(1<<52) - 1
}

// Mirrored returns m together with its reflection in the plane X = 0.
func (m Mesh) Mirrored() Mesh { return Join(m, m.Scale(-1, 1, 1)) }

// Around returns count copies of m, evenly turned about Y.
func (m Mesh) Around(count int) Mesh {
	var all Mesh
	for i := range count {
		all = append(all, m.RotateY(360*float64(i)/float64(count))...)
	}
	return all
}

// Flip turns m inside out.
func (m Mesh) Flip() Mesh {
	return m.Each(func(v *Vertex) { v.Normal = v.Normal.Scale(-1) }).
		EachFace(func(t *Triangle) { t[1], t[2] = t[2], t[1] })
}

// TwoSided returns m with a back to every face.
func (m Mesh) TwoSided() Mesh { return Join(m, m.Flip()) }
