package bake

import "math"

const unbounded = math.MaxFloat32

// depthMap is the level seen along one axis from infinitely far. Each texel
// lists every surface behind it, not just the first, so one map answers
// "how far to the next surface?" in both directions, under a roof too.
type depthMap struct {
	right, up, axis vec
	left, bottom    float32 // metres, along right and up
	texel           float32 // metres
	width, height   int
	first           []int32 // per texel, an index into layers; 0 is none
	layers          []layer
}

type layer struct {
	depth float32 // metres along the axis
	next  int32
}

// newDepthMap flattens the faces along axis. Texels grow beyond finest only
// to keep their number near maxTexels.
func newDepthMap(points []vec, faces [][3]int32, axis vec, finest float32, maxTexels int) *depthMap {
	m := &depthMap{axis: axis, texel: finest, layers: make([]layer, 1, 1+2*len(faces))}
	m.right = vec{X: axis.Z, Z: -axis.X}
	if m.right.MagnitudeSquared() < 1e-6 {
		m.right = vec{X: 1}
	}
	m.right = m.right.Unit()
	m.up = axis.Cross(m.right)
	if len(faces) == 0 {
		return m
	}

	var right, top float32 = -unbounded, -unbounded
	m.left, m.bottom = unbounded, unbounded
	flat := make([]vec, len(points))
	for i, p := range points {
		x, y := p.Dot(m.right), p.Dot(m.up)
		flat[i] = vec{X: x, Y: y, Z: p.Dot(axis)}
		m.left, right = min(m.left, x), max(right, x)
		m.bottom, top = min(m.bottom, y), max(top, y)
	}
	across, along := right-m.left, top-m.bottom
	m.texel = max(finest, sqrt(across*along/float32(maxTexels)), max(across, along)/8192)
	m.width, m.height = int(across/m.texel)+2, int(along/m.texel)+2
	m.first = make([]int32, m.width*m.height)
	for i, p := range flat {
		flat[i].X, flat[i].Y = (p.X-m.left)/m.texel, (p.Y-m.bottom)/m.texel
	}
	for _, f := range faces {
		m.fill(flat[f[0]], flat[f[1]], flat[f[2]])
		if len(m.layers) > maxLayersPerTexel*maxTexels {
			break // thousands of huge stacked faces: lose shadows, not the machine
		}
	}
	return m
}

const (
	maxLayersPerTexel = 8  // on average over a map
	maxLayersRead     = 48 // per question
)

// fill adds a triangle to the texels whose centres, at whole coordinates, it covers.
func (m *depthMap) fill(a, b, c vec) {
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
			head := &m.first[row*m.width+column]
			m.layers = append(m.layers, layer{from.Z + (float32(column)-from.X)*slope, *head})
			*head = int32(len(m.layers) - 1)
		}
	}
}

// crossing is the point of an edge at height y.
func crossing(low, high vec, y float32) vec {
	t := (y - low.Y) / (high.Y - low.Y)
	return vec{X: low.X + (high.X-low.X)*t, Z: low.Z + (high.Z-low.Z)*t}
}

// locate gives a point's place in texels, and its depth.
func (m *depthMap) locate(p vec) (x, y, depth float32) {
	return (p.Dot(m.right) - m.left) / m.texel, (p.Dot(m.up) - m.bottom) / m.texel, p.Dot(m.axis)
}

// gap is the distance from depth to the next surface in one texel, along the
// axis (sign 1) or against it (-1). It is unbounded when there is none.
func (m *depthMap) gap(column, row int, depth, sign float32) float32 {
	nearest := float32(unbounded)
	if uint(column) >= uint(m.width) || uint(row) >= uint(m.height) {
		return nearest
	}
	at := m.first[row*m.width+column]
	for read := 0; at != 0 && read < maxLayersRead; read++ {
		if d := (m.layers[at].depth - depth) * sign; d > 0 && d < nearest {
			nearest = d
		}
		at = m.layers[at].next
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
