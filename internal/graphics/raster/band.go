package raster

const (
	// bandRows is small enough that a band's buffers stay in a core's cache.
	bandRows = 32
	// lanes is how many pixels the vector loops take at once, at most. Rows have that many
	// to spare, so the loops may run past a row's end.
	lanes = 8
	// spareOwners is how far the vector loops may look past a row, in search of its runs of one owner.
	spareOwners = 40
	// background is the owner of a pixel that no triangle covers.
	background = 0
)

func (s *Scene) bands() int { return (s.Height + bandRows - 1) / bandRows }

// stride is the length of a band's rows.
func (s *Scene) stride() int { return (s.Width + 2*lanes - 1) / lanes * lanes }

// worker is the scratch memory of one goroutine.
type worker struct {
	vertices []vertex
	sifted   []trio

	// The band in hand.
	top, rows, stride int
	nearness          []float32
	owners            []uint32 // for each pixel, an index into claims
	pixels            []uint32 // own, or part of a fine scene's rough picture
	own               []uint32
	tiles, solidTiles []lightSet // the light that may fall anywhere in a tile, and on its solid pixels
	claims            []claim
	surfaces          []surface // one for each claim; only set if it owns a pixel
	owning            []bool    // likewise
	owned             []uint32  // the claims that do

	tiers    [tierCount][]uint32 // the claims, from near to far
	ranked   []uint32            // which holds them
	extremes []extremes          // of each strip's nearness so far

	coverage coverage // of the triangle in hand
	room     room

	blendSurface [1]surface
	blendOwners  []uint32 // a row of zeros, which all name blendSurface
	blendColors  []uint32

	polishScratch

	_ [64]byte // keeps the next worker off this one's cache lines
}

// paintBand is the band stage of Paint.
func (r *Rasterizer) paintBand(worker, band int) {
	w, scene := &r.workers[worker], r.scene
	if r.findOwners(w, band); !r.hider.check(scene, band) {
		return
	}
	if w.pixels = w.own; scene.Fine {
		w.pixels = r.polisher.rough[w.top*w.stride:][:bandRows*w.stride]
	}

	w.surfaces = resized(w.surfaces, len(w.claims))
	w.surfaces[background] = flatSurface(scene.Background)
	var pulled bool
	for _, id := range w.listOwners() {
		c, s := &w.claims[id], &w.surfaces[id]
		b := &r.batches[c.batch]
		r.prepare(s, b, &b.triangles[c.triangle])
		pulled = pulled || s.pulled
	}
	r.lighting.fillTiles(w.tiles, w.top)
	if copy(w.solidTiles, w.tiles); !pulled { // A pulled face is not where its nearness says.
		r.lighting.narrowTiles(w.solidTiles, w.extremes, w.top)
	}
	for row := range w.rows {
		start := row * w.stride
		shade(&w.room, w.pixels[start:], w.owners[start:], w.surfaces, w.solidTiles, 0, scene.Width, w.top+row)
	}

	for i := range r.batches {
		b := &r.batches[i]
		for j := range b.seeThrough[band] {
			r.paintSeeThrough(w, b, &b.seeThrough[band][j])
		}
	}
	if scene.Fine {
		r.polisher.harvest(w)
		return
	}
	for row := range w.rows {
		copy(r.picture.Pix[(w.top+row)*r.picture.Stride:], BytesOf(w.pixels[row*w.stride:][:scene.Width]))
	}
}

func (w *worker) begin(scene *Scene, band int) {
	w.top = band * bandRows
	w.rows = min(bandRows, scene.Height-w.top)
	w.stride = scene.stride()
	w.nearness = resized(w.nearness, bandRows*w.stride)
	w.owners = resized(w.owners, bandRows*w.stride+spareOwners)
	w.own = resized(w.own, bandRows*w.stride)
	w.tiles = resized(w.tiles, w.stride>>tileShift+1)
	w.solidTiles = resized(w.solidTiles, len(w.tiles))
	w.blendOwners = resized(w.blendOwners, w.stride)
	w.blendColors = resized(w.blendColors, w.stride)
	clear(w.nearness)
	clear(w.owners)
}

// mayShow is false for a see-through triangle that is behind every solid pixel of its strips or, if it is hidden, before them all.
func (w *worker) mayShow(f *filed, t *triangle, hidden bool) bool {
	for _, solid := range w.extremes[f.first : f.last+1] {
		if hidden {
			limit := solid.nearest * (1 + 2*mostMargin)
			if t.corners[0].nearness < limit || t.corners[1].nearness < limit || t.corners[2].nearness < limit {
				return true
			}
		} else if f.nearest*(1+2*mostMargin) > solid.farthest {
			return true
		}
	}
	return false
}

func (r *Rasterizer) paintSeeThrough(w *worker, b *batch, f *filed) {
	c, t := &w.coverage, &b.triangles[f.triangle]
	hidden := r.scene.Draws[t.draw].Mode == Hidden
	if !w.mayShow(f, t, hidden) {
		return
	}
	c.set(t, w.top, f.strips)
	findSpans(c)
	v, prepared := blendRow{perX: c.nearnessX, hidden: hidden}, false
	for row := range c.rows {
		if c.spans.first[row] >= c.spans.end[row] {
			continue
		}
		// The margin favours the row, so that one lying on a solid face shows.
		v.nearness, v.column = c.rowNearness(row)+c.margin, float32(c.spans.first[row])
		first, end, start := int(c.left+c.spans.first[row]), int(c.left+c.spans.end[row]), int(c.top+row)*w.stride
		nearness := w.nearness[start+first : start+end]
		if !shows(&v, nearness) {
			continue
		}
		if !prepared {
			if r.prepare(&w.blendSurface[0], b, t); w.blendBare(&w.blendSurface[0], row, hidden) {
				return
			}
			prepared = true
		}
		shade(&w.room, w.blendColors, w.blendOwners, w.blendSurface[:], w.tiles, first, end, w.top+int(c.top+row))
		blend(&v, nearness, w.pixels[start+first:], w.blendColors[first:])
	}
}
