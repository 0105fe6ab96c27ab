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
	perMetre           float32 // texels
	steps              float32 // of stored depth, to a metre
	width, height      int
	layers             int      // 1 or aroundLayers
	depths             []uint16 // layers per texel, greatest first; 0 is none
	room               int      // how many more texels may be filled
}

// newDepthMap makes a blank map that has room for some points. Texels grow beyond finest only
// to keep their number near maxTexels.
func newDepthMap(points []vec, axis vec, finest float32, maxTexels, layers int) *depthMap {
	m := &depthMap{axis: axis, texel: finest, layers: layers, room: maxOverdraw * maxTexels}
	m.right = vec{X: axis.Z, Z: -axis.X}
	if m.right.MagnitudeSquared() < 1e-6 {
		m.right = vec{X: 1}
	}
	m.right = m.right.Unit()
	m.up = axis.Cross(m.right)
	if len(points) == 0 {
		return m
	}

	var right, top, front float32 = -unbounded, -unbounded, -unbounded
	m.left, m.bottom, m.back = unbounded, unbounded, unbounded
	for _, p := range points {
		stretch(&m.left, &right, p.Dot(m.right))
		stretch(&m.bottom, &top, p.Dot(m.up))
		stretch(&m.back, &front, p.Dot(axis))
	}
	across, along := right-m.left, top-m.bottom
	m.texel = max(finest, sqrt(across*along/float32(maxTexels)), max(across, along)/8192)
	m.perMetre, m.left, m.bottom = 1/m.texel, m.left-margin*m.texel, m.bottom-margin*m.texel
	m.width, m.height = int(across/m.texel)+2+2*margin, int(along/m.texel)+2+2*margin
	m.back--
	m.steps = math.MaxUint16 / (front + 1 - m.back)
	m.depths = make([]uint16, m.width*m.height*layers)
	clear(m.depths) // Fresh memory that is read before it is written must be mapped twice.
	return m
}

// draw flattens into the map the faces that may lie in line with some places, or else all the others.
// Until both are drawn, it can answer only for points among those places.
func (m *depthMap) draw(c *casters, places []vec, inLine bool) {
	const lift = 3 // texels; more than a point is moved to look it up
	var left, right, bottom, top float32 = unbounded, -unbounded, unbounded, -unbounded
	for _, p := range places {
		x, y, _ := m.locate(p)
		left, right, bottom, top = min(left, x-lift), max(right, x+lift), min(bottom, y-lift), max(top, y+lift)
	}
	flat, beyond := make([]vec, len(c.points)), make([]uint8, len(c.points)) // a bit for each side
	for i, p := range c.points {
		x, y, depth := m.locate(p)
		flat[i] = vec{X: x, Y: y, Z: depth}
		beyond[i] = isNegative(right-x) | isNegative(x-left)<<1 | isNegative(top-y)<<2 | isNegative(y-bottom)<<3
	}
	for _, f := range c.faces {
		// With thousands of huge stacked faces, lose shadows and not the machine.
		if (beyond[f[0]]&beyond[f[1]]&beyond[f[2]] == 0) == inLine && m.room > 0 {
			m.room -= m.fill(flat[f[0]], flat[f[1]], flat[f[2]])
		}
	}
}

func isNegative(x float32) uint8 { return uint8(math.Float32bits(x) >> 31) }

const (
	maxOverdraw = 40
	margin      = 4 // blank texels round a map
)

// stretch makes a range hold x.
func stretch(low, high *float32, x float32) {
	if x < *low {
		*low = x
	}
	if x > *high {
		*high = x
	}
}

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
	if int(a.Y) == int(c.Y) {
		return 0
	}
	long, lower, upper := slopeOf(a, c), slopeOf(a, b), slopeOf(b, c)
	for row := int(a.Y) + 1; float32(row) <= c.Y; row++ {
		y := float32(row)
		from, to := a.Add(long.Scale(y-a.Y)), a.Add(lower.Scale(y-a.Y))
		if y > b.Y {
			to = b.Add(upper.Scale(y - b.Y))
		}
		if from.X > to.X {
			from, to = to, from
		}
		first, last := int(from.X)+1, int(to.X)
		if first > last {
			continue
		}
		slope := (to.Z - from.Z) / (to.X - from.X)
		at := from.Z + (float32(first)-from.X)*slope
		m.fillRow(m.depths[(row*m.width+first)*m.layers:(row*m.width+last+1)*m.layers], at, slope)
		texels += last + 1 - first
	}
	return texels
}

// fillRow sorts a depth, which changes evenly, into each of a run of texels.
func (m *depthMap) fillRow(run []uint16, depth, slope float32) {
	for ; m.layers == 1 && len(run) > 0; run, depth = run[1:], depth+slope {
		run[0] = max(run[0], uint16(depth))
	}
	for ; len(run) >= aroundLayers; run, depth = run[aroundLayers:], depth+slope {
		fresh, a, b, c, d, e := int(uint16(depth)), int(run[0]), int(run[1]), int(run[2]), int(run[3]), int(run[4])
		run[0], run[1], run[2] = uint16(max(a, fresh)), uint16(max(b, min(a, fresh))), uint16(max(c, min(b, fresh)))
		run[3], run[4] = uint16(max(d, min(c, fresh))), uint16(max(e, min(d, fresh)))
	}
}

// slopeOf is how an edge runs for each row. It is not a number if the edge is level.
func slopeOf(low, high vec) vec { return high.Sub(low).Scale(1 / (high.Y - low.Y)) }

// locate gives a point's place in texels, and its depth as those are stored.
func (m *depthMap) locate(p vec) (x, y, depth float32) {
	return (p.Dot(m.right) - m.left) * m.perMetre, (p.Dot(m.up) - m.bottom) * m.perMetre, (p.Dot(m.axis) - m.back) * m.steps
}

var blankTexel [aroundLayers]uint16

func (m *depthMap) texelAt(column, row int) *[aroundLayers]uint16 {
	if uint(column) >= uint(m.width) || uint(row) >= uint(m.height) {
		return &blankTexel
	}
	return (*[aroundLayers]uint16)(m.depths[(row*m.width+column)*aroundLayers:])
}

// nextBeyond is the depth of the nearest surface that a texel knows of beyond a depth, or 0 if there is none.
func nextBeyond(stored *[aroundLayers]uint16, depth float32) int {
	if !(depth < math.MaxUint16) {
		return 0
	}
	// Counted up from the depth, those that are not beyond it wrap round to be the farthest.
	from := uint(max(int(depth), 0) + 1)
	nearest := min(uint(stored[0])-from, uint(stored[1])-from, uint(stored[2])-from, uint(stored[3])-from, uint(stored[4])-from)
	return int(nearest+from) &^ (int(nearest) >> 63)
}

// greater is several times as quick as max, which looks out for values that are not numbers.
func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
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
