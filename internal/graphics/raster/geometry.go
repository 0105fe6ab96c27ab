package raster

import (
	"math"
	"slices"
)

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
	// These hold the pixels of the picture that it may cover.
	left, right, top, bottom uint16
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
		first := len(b.triangles)
		if b.assemble(&view, draw, int32(i), w); draw.Mode.Solid() {
			b.file(b.solid, first)
		} else {
			b.file(b.seeThrough, first)
		}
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
	w.sifted = resized(w.sifted, len(draw.Indices)/3)
	for left := sift(w.sifted, draw.Indices, w.vertices, draw.TwoSided); len(left) > 0; {
		if left = b.add(view, draw, drawIndex, w.vertices, left); len(left) > 0 {
			b.addClipped(view, draw, drawIndex, left[0], w.vertices)
			left = left[1:]
		}
	}
}

// A trio is the indices of a triangle's vertices.
type trio struct{ a, b, c uint32 }

// sift lists the triangles that may show. Which those are is a toss-up, so it has no branch for the processor to guess.
func sift(kept []trio, indices []uint32, vertices []vertex, twoSided bool) []trio {
	count, either := 0, -int64(bit(twoSided))
	for i := 2; i < len(indices); i += 3 {
		t := trio{indices[i-2], indices[i-1], indices[i]}
		v0, v1, v2 := &vertices[t.a], &vertices[t.b], &vertices[t.c]
		// Each of these holds if it is negative.
		crosses, within := -int64(v0.outside|v1.outside|v2.outside), int64(v0.outside&v1.outside&v2.outside)-1
		faces := doubleArea(&v0.point, &v1.point, &v2.point)
		kept[count] = t
		count -= int((crosses | faces | either) & within >> 63)
	}
	return kept[:count]
}

// doubleArea is positive if the points run clockwise on the screen.
func doubleArea(a, b, c *point) int64 {
	x, y := int64(a.x), int64(a.y)
	return (int64(b.x)-x)*(int64(c.y)-y) - (int64(c.x)-x)*(int64(b.y)-y)
}

// add keeps triangles, unless they face away or slip between the pixel centres. It stops
// at the first that needs clipping, and returns those from there on. The loop calls nothing, which in WebAssembly is much quicker.
func (b *batch) add(view *viewport, draw *Draw, drawIndex int32, vertices []vertex, trios []trio) []trio {
	count, done := len(b.triangles), 0
	triangles := slices.Grow(b.triangles, len(trios))[:count+len(trios)]
	for ; done < len(trios); done++ {
		from := trios[done]
		v0, v1, v2 := &vertices[from.a], &vertices[from.b], &vertices[from.c]
		if v0.outside|v1.outside|v2.outside != 0 && (!view.holds(v0) || !view.holds(v1) || !view.holds(v2)) {
			break
		}
		left, right := pixelRange(v0.x, v1.x, v2.x)
		top, bottom := pixelRange(v0.y, v1.y, v2.y)
		left, right, top, bottom = max(left, 0), min(right, view.width), max(top, 0), min(bottom, view.height)
		area := doubleArea(&v0.point, &v1.point, &v2.point)
		if area >= 0 && (area == 0 || !draw.TwoSided) {
			continue
		}
		if area < 0 {
			v1, v2, from.b, from.c = v2, v1, from.c, from.b
		}
		t := &triangles[count]
		t.corners[0], t.corners[1], t.corners[2] = v0.point, v1.point, v2.point
		t.draw, t.sources[0], t.sources[1], t.sources[2] = drawIndex, int32(from.a), int32(from.b), int32(from.c)
		t.left, t.right, t.top, t.bottom = uint16(left), uint16(right), uint16(top), uint16(bottom)
		count += bit(min(right-left, bottom-top) > 0)
	}
	b.triangles = triangles[:count]
	return trios[done:]
}

// file lists the triangles from one on under the bands that they touch.
func (b *batch) file(lists [][]filed, first int) {
	for i := first; i < len(b.triangles); i++ {
		t := &b.triangles[i]
		// Positive floats are in the same order as their bits, which compare without a branch.
		nearest := math.Float32frombits(max(math.Float32bits(t.corners[0].nearness), math.Float32bits(t.corners[1].nearness), math.Float32bits(t.corners[2].nearness)))
		for band := t.top / bandRows; band*bandRows < t.bottom; band++ {
			lists[band] = append(lists[band], filed{int32(i), nearest, strips{t.left / lanes, (t.right - 1) / lanes}})
		}
	}
}

// pixelRange returns the first pixel whose centre lies between the subpixel
// coordinates, and the one after the last.
func pixelRange(a, b, c int32) (first, end int) {
	return (min(int(a), int(b), int(c)) + halfPixel - 1) >> subpixelBits, (max(int(a), int(b), int(c)) + halfPixel - 1) >> subpixelBits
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
