package raster

import "math"

// claim is a solid triangle that touches the band.
type claim struct {
	filed
	batch int32
}

// tierNearness divides the triangles by distance, with a sky last. Each
// tier is filled before the next, of which much then proves to be hidden.
var tierNearness = [...]float32{1.0 / 8, 1.0 / 20, 1.0 / 45, 1.0 / 10_000}

// findOwners gives each pixel of the band to the nearest solid triangle.
func (r *Rasterizer) findOwners(w *worker, band int) {
	w.begin(r.scene, band)
	w.extremes = r.hider.band(r.scene, band)
	r.listClaims(w, band)
	c := &w.coverage
	for tier, ids := range &w.tiers {
		if tier > 0 && len(ids) > 0 {
			findExtremes(w.extremes, w.nearness, w.rows, w.stride)
			ids = w.dropHidden(ids)
		}
		for _, id := range ids {
			b := &r.batches[w.claims[id].batch]
			t := &b.triangles[w.claims[id].triangle]
			c.set(t, w.window(w.claims[id].strips))
			if r.shadings[t.draw].holed {
				r.prepareHoles(&w.blendSurface[0], b, t)
				claimCutOut(c, id, w.nearness, w.owners, w.stride, &w.blendSurface[0], w.top)
			} else {
				claimPixels(c, id, w.nearness, w.owners, w.stride)
			}
		}
	}
	w.owning = resized(w.owning, len(w.claims))
	clear(w.owning)
	markOwners(w.owners[:w.rows*w.stride], w.owning)
}

// listClaims numbers the band's triangles in the order given, and sorts them into tiers.
func (r *Rasterizer) listClaims(w *worker, band int) {
	w.claims = append(w.claims[:0], claim{}) // the background
	for tier := range w.tiers {
		w.tiers[tier] = w.tiers[tier][:0]
	}
	for i := range r.batches {
		for _, f := range r.batches[i].solid[band] {
			tier := 0
			for _, limit := range &tierNearness {
				tier += bit(f.nearest < limit)
			}
			w.tiers[tier] = append(w.tiers[tier], uint32(len(w.claims)))
			w.claims = append(w.claims, claim{f, int32(i)})
		}
	}
}

// dropHidden takes from the ends of each claim the strips in which it is behind every pixel, and removes those with none left.
func (w *worker) dropHidden(ids []uint32) []uint32 {
	count := 0
	for _, id := range ids {
		c := &w.claims[id]
		nearest := c.nearest * (1 + 2*mostMargin)
		for c.first <= c.last && !(nearest > w.extremes[c.first].farthest) {
			c.first++
		}
		for c.last > c.first && !(nearest > w.extremes[c.last].farthest) {
			c.last--
		}
		ids[count] = id
		count += bit(c.first <= c.last)
	}
	return ids[:count]
}

// extremes is the least and the greatest nearness in some pixels.
type extremes struct{ farthest, nearest float32 }

// extremesPortable finds them for each strip. Floats that are not negative are in the same order as their bits.
func extremesPortable(byStrip []extremes, nearness []float32, rows, stride int) {
	for strip := range byStrip {
		least, most := uint32(math.MaxUint32), uint32(0)
		for row := range rows {
			for _, here := range nearness[row*stride+strip*lanes:][:lanes] {
				least, most = min(least, math.Float32bits(here)), max(most, math.Float32bits(here))
			}
		}
		byStrip[strip] = extremes{math.Float32frombits(least), math.Float32frombits(most)}
	}
}

func markPortable(owners []uint32, owning []bool) {
	for _, id := range owners {
		owning[id] = true
	}
}
