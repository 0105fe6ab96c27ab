package raster

// coverage is a triangle, ready to be filled within one band.
type coverage struct {
	left, top, columns, rows int32 // the pixels to visit; top counts from the band's first row
	// A pixel is inside when no edge function is negative there. These are
	// their values at the first pixel, and their steps per pixel.
	edge, edgeX, edgeY [3]int32
	// The nearness at the first pixel, and its steps.
	nearness, nearnessX, nearnessY float32
	// margin is how much nearer the triangle must be to win a pixel. It absorbs
	// the error of snapping, so that of two faces in one plane the first stays
	// on top instead of flickering with the second.
	margin float32
	// spans holds what span gives for each row, once findSpans has been called.
	spans struct{ first, end [bandRows]int32 }
}

const (
	leastMargin = 1.0 / (1 << 16)
	mostMargin  = 1.0 / (1 << 7)
	// cutoff is the alpha, out of 255, up to which a cut-out has a hole.
	cutoff = 127.5
)

// set prepares the part of a triangle that lies in some strips of the band starting at row bandTop.
func (c *coverage) set(t *triangle, bandTop int, within strips) {
	// Whole strips never straddle cache lines.
	left, right := int(within.first)*lanes, min(int(t.right), (int(within.last)+1)*lanes)
	top, bottom := max(int(t.top), bandTop), min(int(t.bottom), bandTop+bandRows)
	c.left, c.top, c.columns, c.rows = int32(left), int32(top-bandTop), int32(right-left), int32(bottom-top)

	// The corners are counted from the first pixel's centre.
	x, y := int64(left)<<subpixelBits+halfPixel, int64(top)<<subpixelBits+halfPixel
	p0, p1, p2 := &t.corners[0], &t.corners[1], &t.corners[2]
	x0, y0, x1, y1, x2, y2 := int64(p0.x)-x, int64(p0.y)-y, int64(p1.x)-x, int64(p1.y)-y, int64(p2.x)-x, int64(p2.y)-y
	c.setEdge(0, x0, y0, x1, y1)
	c.setEdge(1, x1, y1, x2, y2)
	c.setEdge(2, x2, y2, x0, y0)

	nearness := newSlopes(x1-x0, y1-y0, x2-x0, y2-y0).plane(p0.nearness, p1.nearness, p2.nearness)
	c.nearness = nearness.at(float32(-x0)/subpixels, float32(-y0)/subpixels)
	c.nearnessX, c.nearnessY = nearness.perX, nearness.perY
	snapError := (abs(nearness.perX) + abs(nearness.perY)) * SnapError
	c.margin = lesser(float32(snapError)+float32(p0.nearness*leastMargin), p0.nearness*mostMargin)
}

func (c *coverage) setEdge(i int, fromX, fromY, toX, toY int64) {
	perX := fromY - toY
	// The top-left rule: a pixel centre exactly on an edge belongs to the
	// triangle only if that is a left edge. (No top edge meets a centre.)
	value := fromX*toY - fromY*toX + (perX-1)>>63
	// A step of a pixel is a whole number of subpixels, so the low bits never
	// change and dropping them keeps the sign.
	c.edge[i], c.edgeX[i], c.edgeY[i] = int32(value>>subpixelBits), int32(perX), int32(toX-fromX)
}

// span returns the columns, counted from c.left, that the triangle covers in
// one of its rows. It is empty unless first < end.
func (c *coverage) span(row int32) (first, end int32) {
	end = c.columns
	for i := range 3 {
		value, step := c.edge[i]+row*c.edgeY[i], c.edgeX[i]
		switch {
		case value < 0 && step <= 0:
			return 0, 0
		case value < 0:
			first = max(first, (step-1-value)/step)
		case step < 0:
			end = min(end, value/-step+1)
		}
	}
	return first, end
}

func spansPortable(c *coverage) {
	for row := range c.rows {
		c.spans.first[row], c.spans.end[row] = c.span(row)
	}
}

// rowNearness is the nearness in column c.left of a row.
func (c *coverage) rowNearness(row int32) float32 {
	return c.nearness + float32(c.nearnessY*float32(row))
}

// wins is the depth test. Of two faces within the margin, the one given first wins.
func wins(here, margin, nearest float32, id, owner uint32) bool {
	if owner < id {
		return here-margin > nearest
	}
	return here+margin > nearest
}

// claimPortable marks the pixels where the triangle is the nearest so far as its own.
func claimPortable(c *coverage, id uint32, nearness []float32, owners []uint32, stride int) {
	perX, margin := c.nearnessX, c.margin
	for row := range c.rows {
		first, end := c.span(row)
		if first >= end {
			continue
		}
		start := int(c.top+row)*stride + int(c.left)
		nearness := nearness[start+int(first) : start+int(end)]
		owners := owners[start+int(first):][:len(nearness)]
		base, column := c.rowNearness(row), float32(first)
		for i, nearest := range nearness {
			if here := base + float32(perX*column); wins(here, margin, nearest, id, owners[i]) {
				nearness[i], owners[i] = here, id
			}
			column++
		}
	}
}

// claimCutOutPortable is claimPortable for a triangle with holes in its texture.
func claimCutOutPortable(c *coverage, id uint32, nearness []float32, owners []uint32, stride int, s *surface, bandTop int) {
	for row := range c.rows {
		first, end := c.span(row)
		start := int(c.top+row)*stride + int(c.left)
		base, y := c.rowNearness(row), float32(bandTop+int(c.top+row))-s.y
		near, u, v := s.nearness.row(y), s.u.row(y), s.v.row(y)
		for column := first; column < end; column++ {
			pixel, here := start+int(column), base+float32(c.nearnessX*float32(column))
			if !wins(here, c.margin, nearness[pixel], id, owners[pixel]) {
				continue
			}
			x := float32(c.left+column) - s.x
			distance := 1 / near.at(x)
			if s.alphaAt(s.sample(u.at(x)*distance, v.at(x)*distance, distance), x, y, distance) > cutoff {
				nearness[pixel], owners[pixel] = here, id
			}
		}
	}
}

// plane is a value that changes evenly across the screen.
type plane struct {
	origin     float32 // at the triangle's first corner
	perX, perY float32 // for each pixel from there
}

func (p plane) at(x, y float32) float32 {
	return p.origin + float32(p.perY*y) + float32(p.perX*x)
}

// slopes makes planes from values at the corners of one triangle.
type slopes struct{ x1, x2, y1, y2 float32 }

// newSlopes takes the second and third corners, in subpixels from the first.
func newSlopes(x1, y1, x2, y2 int64) slopes {
	scale := subpixels / float32(x1*y2-x2*y1)
	return slopes{float32(y2) * scale, float32(-y1) * scale, float32(-x2) * scale, float32(x1) * scale}
}

func (s slopes) plane(v0, v1, v2 float32) plane {
	d1, d2 := v1-v0, v2-v0
	return plane{v0, float32(d1*s.x1) + float32(d2*s.x2), float32(d1*s.y1) + float32(d2*s.y2)}
}
