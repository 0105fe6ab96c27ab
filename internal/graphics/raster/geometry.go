package raster

import "math"

const (
	// batchCount is how many pieces the geometry stage is cut into.
	batchCount = 16
	// Corners are snapped to 1/subpixels of a pixel.
	subpixelBits = SubpixelBits
	subpixels    = 1 << subpixelBits
	halfPixel    = subpixels / 2
)

// point is a corner on the screen. X and y are in subpixels from the top left.
type point struct {
	x, y     int32
	nearness float32
}

// vertex is a transformed position. Its point is only valid if the viewport holds it.
type vertex struct {
	point
	outside planeSet
}

// triangle is on the screen, and clockwise there.
type triangle struct {
	corners [3]point
	draw    int32
	// sources says where each corner's colour and UV are: an index into the
	// draw's slices or, if negative, the complement of one into batch.cut.
	sources [3]int32
}

// batch is a run of draws and the triangles that came of them.
type batch struct {
	firstDraw, endDraw int
	stale              bool // it lacks a draw that has proved to show
	triangles          []triangle
	cut                []attributes // of the corners made by clipping
	// solid and seeThrough list, for each band, the triangles that touch it.
	solid, seeThrough [][]filed
}

// filed is a triangle in a band's list, with enough of it to tell that it is
// hidden without fetching the rest.
type filed struct {
	triangle int32
	nearest  float32
	strips
}

// strips is a run of them, each as wide as there are lanes.
type strips struct{ first, last uint16 }

// shareDraws gives each batch about the same number of triangles. Batches keep
// the draws in order, so how they are shared never shows in the picture.
func (r *Rasterizer) shareDraws() {
	draws := r.scene.Draws
	total := 0
	for i := range draws {
		total += r.cost(i)
	}
	next, spent := 0, 0
	for i := range r.batches {
		r.batches[i].firstDraw = next
		for next < len(draws) && spent < total*(i+1)/batchCount {
			spent += r.cost(next)
			next++
		}
		r.batches[i].endDraw = next
	}
}

func (r *Rasterizer) cost(draw int) int {
	d := &r.scene.Draws[draw]
	if r.hider.leftOut[draw] {
		return 1
	}
	cost := 1 + len(d.Indices)/3 + len(d.Positions)
	if d.Source != nil {
		cost += 4 * len(d.Positions)
	}
	return cost
}

// buildGeometry is one task of the geometry stage. The scene's own source is the longest, so it goes first.
func (r *Rasterizer) buildGeometry(worker, task int) {
	if task > 0 {
		r.buildBatch(worker, task-1)
	} else if r.scene.Source != nil {
		r.scene.Source.Fill()
	}
}

func (r *Rasterizer) buildBatch(worker, index int) {
	b, w := &r.batches[index], &r.workers[worker]
	b.triangles, b.cut = b.triangles[:0], b.cut[:0]
	b.solid = emptied(b.solid, r.scene.bands())
	b.seeThrough = emptied(b.seeThrough, r.scene.bands())
	for i := b.firstDraw; i < b.endDraw; i++ {
		draw := &r.scene.Draws[i]
		if r.hider.leftOut[i] {
			continue
		}
		if draw.Source != nil {
			draw.Source.Fill()
		}
		view := newViewport(r.scene, draw)
		w.vertices = resized(w.vertices, len(draw.Positions))
		transform(&view, draw.Positions, w.vertices)
		b.assemble(&view, draw, int32(i), w)
	}
}

func emptied(lists [][]filed, count int) [][]filed {
	for len(lists) < count {
		lists = append(lists, nil)
	}
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}

// assemble turns a draw's indices into triangles on the screen.
func (b *batch) assemble(view *viewport, draw *Draw, drawIndex int32, w *worker) {
	vertices := w.vertices
	w.sifted = resized(w.sifted, len(draw.Indices)/3)
	for _, first := range sift(w.sifted, draw.Indices, vertices, draw.TwoSided) {
		indices := draw.Indices[first:][:3]
		v0, v1, v2 := &vertices[indices[0]], &vertices[indices[1]], &vertices[indices[2]]
		sources := [3]int32{int32(indices[0]), int32(indices[1]), int32(indices[2])}
		if crossed := v0.outside | v1.outside | v2.outside; crossed == 0 || view.holds(v0) && view.holds(v1) && view.holds(v2) {
			b.add(view, draw, drawIndex, &v0.point, &v1.point, &v2.point, sources)
		} else {
			b.addClipped(view, draw, drawIndex, sources, vertices, crossed)
		}
	}
}

// sift lists, by their place in indices, the triangles that may show. Which
// those are is a toss-up, so it has no branch for the processor to guess.
func sift(kept, indices []uint32, vertices []vertex, twoSided bool) []uint32 {
	count, either := 0, bit(twoSided)
	for i := 0; i+2 < len(indices); i += 3 {
		v0, v1, v2 := &vertices[indices[i]], &vertices[indices[i+1]], &vertices[indices[i+2]]
		crosses, beyond := bit(v0.outside|v1.outside|v2.outside != 0), bit(v0.outside&v1.outside&v2.outside != 0)
		faces := bit(doubleArea(&v0.point, &v1.point, &v2.point) < 0)
		kept[count] = uint32(i)
		count += (crosses | faces | either) &^ beyond
	}
	return kept[:count]
}

// doubleArea is positive if the points run clockwise on the screen.
func doubleArea(a, b, c *point) int64 {
	return int64(b.x-a.x)*int64(c.y-a.y) - int64(c.x-a.x)*int64(b.y-a.y)
}

// add files a triangle under the bands it touches, unless it faces away or
// slips between the pixel centres.
func (b *batch) add(view *viewport, draw *Draw, drawIndex int32, p0, p1, p2 *point, sources [3]int32) {
	top, bottom := pixelRange(p0.y, p1.y, p2.y)
	left, right := pixelRange(p0.x, p1.x, p2.x)
	left, right, top, bottom = max(left, 0), min(right, view.width), max(top, 0), min(bottom, view.height)
	if top >= bottom || left >= right {
		return
	}
	switch area := doubleArea(p0, p1, p2); {
	case area < 0:
		p1, p2 = p2, p1
		sources[1], sources[2] = sources[2], sources[1]
	case area == 0 || !draw.TwoSided:
		return
	}
	lists := b.seeThrough
	if draw.Mode.Solid() {
		lists = b.solid
	}
	index := int32(len(b.triangles))
	// Positive floats are in the same order as their bits, which compare without a branch.
	nearest := math.Float32frombits(max(math.Float32bits(p0.nearness), math.Float32bits(p1.nearness), math.Float32bits(p2.nearness)))
	for band := uint32(top) / bandRows; band*bandRows < uint32(bottom); band++ {
		lists[band] = append(lists[band], filed{index, nearest, strips{uint16(left) / lanes, uint16(right-1) / lanes}})
	}
	b.triangles = append(b.triangles, triangle{})
	t := &b.triangles[index]
	t.corners[0], t.corners[1], t.corners[2] = *p0, *p1, *p2
	t.draw, t.sources = drawIndex, sources
}

// pixelRange returns the first pixel whose centre lies between the subpixel
// coordinates, and the one after the last.
func pixelRange(a, b, c int32) (first, end int32) {
	return (min(a, b, c) + halfPixel - 1) >> subpixelBits, (max(a, b, c) + halfPixel - 1) >> subpixelBits
}

// attributes are what a corner carries besides its place.
type attributes struct {
	uv    UV
	color Color
}

// attributesAt reads a vertex of the draw, before tint and scroll.
func (d *Draw) attributesAt(index int32) attributes {
	a := attributes{color: Color{1, 1, 1, 1}}
	if d.Colors != nil {
		a.color = d.Colors[index]
	}
	if d.Texture != nil {
		a.uv = d.UVs[index]
	}
	return a
}
