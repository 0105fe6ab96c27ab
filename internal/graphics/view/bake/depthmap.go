package bake

import "math"

const unbounded = math.MaxFloat32

// depthMap is the level seen from infinitely far along one axis. A texel keeps
// the first few surfaces, not just one, so the map can say how near the next
// surface is to a point that is itself under a roof.
type depthMap struct {
	right, up, axis    vec
	left, bottom, back float32 // metres, along those
	texel              float32 // metres
	steps              float32 // of stored depth, to a metre
	width, height      int
	layers             int
	depths             []uint16 // layers per texel, greatest first; 0 is none
}

// newDepthMap flattens the faces along axis. Texels grow beyond finest only
// to keep their number near maxTexels.
func newDepthMap(points []vec, faces [][3]int32, axis vec, finest float32, maxTexels, layers int) *depthMap {
	m := &depthMap{axis: axis, texel: finest, layers: layers}
	m.right = vec{X: axis.Z, Z: -axis.X}
	if m.right.MagnitudeSquared() < 1e-6 {
		m.right = vec{X: 1}
	}
	m.right = m.right.Unit()
	m.up = axis.Cross(m.right)
	if len(faces) == 0 {
		return m
	}

	var right, top, front float32 = -unbounded, -unbounded, -unbounded
	m.left, m.bottom, m.back = unbounded, unbounded, unbounded
	flat := make([]vec, len(points))
	for i, p := range points {
		x, y := p.Dot(m.right), p.Dot(m.up)
		flat[i] = vec{X: x, Y: y, Z: p.Dot(axis)}
		m.left, right = min(m.left, x), max(right, x)
		m.bottom, top = min(m.bottom, y), max(top, y)
		m.back, front = min(m.back, flat[i].Z), max(front, flat[i].Z)
	}
	across, along := right-m.left, top-m.bottom
	m.texel = max(finest, sqrt(across*along/float32(maxTexels)), max(across, along)/8192)
	m.width, m.height = int(across/m.texel)+2, int(along/m.texel)+2
	m.back--
	m.steps = math.MaxUint16 / (front + 1 - m.back)
	m.depths = make([]uint16, m.width*m.height*layers)
	for i, p := range flat {
		flat[i] = vec{X: (p.X - m.left) / m.texel, Y: (p.Y - m.bottom) / m.texel, Z: (p.Z - m.back) * m.steps}
	}
	filled := 0
	for _, f := range faces {
		if filled += m.fill(flat[f[0]], flat[f[1]], flat[f[2]]); filled > maxOverdraw*maxTexels {
			break // thousands of huge stacked faces: lose shadows, not the machine
		}
	}
	return m
}

const maxOverdraw = 40

// fill adds a triangle to the texels whose centres, at whole coordinates, it
// covers, and counts them.
func (m *depthMap) fill(a, b, c vec) (texels int) {
	if a.Y > b.Y {
		a, b = b, a
	}
	if b.Y > c.Y {
		b, c = c, b
	}
	if a.Y > b.Y {
		a, b = b, a
	}
	for row := int(a.Y) + 1; float32(row) <= c.Y; row++ {
		y := float32(row)
		from, to := crossing(a, c, y), vec{}
		if y <= b.Y {
			to = crossing(a, b, y)
		} else {
			to = crossing(b, c, y)
		}
		if from.X > to.X {
			from, to = to, from
		}
		slope := (to.Z - from.Z) / (to.X - from.X)
		for column := int(from.X) + 1; float32(column) <= to.X; column++ {
			depth, first := uint16(from.Z+(float32(column)-from.X)*slope), (row*m.width+column)*m.layers
			for i := first; i < first+m.layers && depth != 0; i++ {
				m.depths[i], depth = max(m.depths[i], depth), min(m.depths[i], depth)
			}
			texels++
		}
	}
	return texels
}

// crossing is the point of an edge at height y.
func crossing(low, high vec, y float32) vec {
	t := (y - low.Y) / (high.Y - low.Y)
	return vec{X: low.X + (high.X-low.X)*t, Z: low.Z + (high.Z-low.Z)*t}
}

// locate gives a point's place in texels, and its depth.
func (m *depthMap) locate(p vec) (x, y, depth float32) {
	return (p.Dot(m.right) - m.left) / m.texel, (p.Dot(m.up) - m.bottom) / m.texel, p.Dot(m.axis) - m.back
}

// gap is the distance along the axis from depth to the next surface that a
// texel knows of. It is unbounded when there is none.
func (m *depthMap) gap(column, row int, depth float32) float32 {
	if uint(column) >= uint(m.width) || uint(row) >= uint(m.height) {
		return unbounded
	}
	nearest := float32(unbounded)
	for _, stored := range m.depths[(row*m.width+column)*m.layers:][:m.layers] {
		if stored == 0 || float32(stored) <= depth*m.steps {
			break
		}
		nearest = float32(stored)/m.steps - depth
	}
	return nearest
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func clamp01(x float32) float32 {
	if x > 1 {
		return 1
	}
	if x > 0 {
		return x
	}
	return 0
}
