package raster

import "math"

// claim is a solid triangle that touches the band.
type claim struct {
	filed
	batch int32
}

// These nearnesses divide the triangles by distance, with a sky last. Each
// tier is filled before the next, of which much then proves to be hidden.
const (
	nearTier, middleTier, farTier, lastTier = 1.0 / 8, 1.0 / 20, 1.0 / 45, 1.0 / 10_000
	tierCount                               = 5
)

// findOwners gives each pixel of the band to the nearest solid triangle, and finds the extremes of each strip.
func (r *Rasterizer) findOwners(w *worker, band int) {
	w.begin(r.scene, band)
	w.extremes = r.hider.band(r.scene, band)
	r.listClaims(w, band)
	c, stale := &w.coverage, true
	for tier, ids := range &w.tiers {
		if tier > 0 && len(ids) > 0 {
			if stale {
				findExtremes(w.extremes, w.nearness, w.rows, w.stride)
			}
			ids, stale = w.dropHidden(ids), false
		}
		stale = stale || len(ids) > 0
		for _, id := range ids {
			b := &r.batches[w.claims[id].batch]
			t := &b.triangles[w.claims[id].triangle]
			c.set(t, w.top, w.claims[id].strips)
			if r.shadings[t.draw].holed {
				r.prepare(&w.blendSurface[0], b, t)
				claimCutOut(c, id, w.nearness, w.owners, w.stride, &w.blendSurface[0], w.top)
			} else {
				claimPixels(c, id, w.nearness, w.owners, w.stride)
			}
		}
	}
	if stale {
		findExtremes(w.extremes, w.nearness, w.rows, w.stride)
	}
}

// listOwners returns the claims that own a pixel, but for the background.
func (w *worker) listOwners() []uint32 {
	w.owning, w.owned = resized(w.owning, len(w.claims)), resized(w.owned, len(w.claims))
	clear(w.owning)
	w.markOwners()
	w.owning[background] = false
	count, owned := 0, w.owned
	for id, owns := range w.owning {
		owned[count] = uint32(id)
		count += bit(owns)
	}
	return owned[:count]
}

// listClaims numbers the band's triangles in the order given, and sorts them into tiers.
func (r *Rasterizer) listClaims(w *worker, band int) {
	count := 1 // for the background
	for i := range r.batches {
		count += len(r.batches[i].solid[band])
	}
	w.claims, w.ranked = resized(w.claims, count), resized(w.ranked, len(w.tiers)*count)
	var sizes [len(w.tiers)]int
	claims, ranked, id := w.claims, w.ranked, 1
	for i := range r.batches {
		list := r.batches[i].solid[band]
		for j := range list {
			f := &list[j]
			tier := bit(f.nearest < nearTier) + bit(f.nearest < middleTier) + bit(f.nearest < farTier) + bit(f.nearest < lastTier)
			claims[id].filed, claims[id].batch, ranked[tier*count+sizes[tier]] = *f, int32(i), uint32(id)
			sizes[tier]++
			id++
		}
	}
	for tier := range w.tiers {
		w.tiers[tier] = ranked[tier*count:][:sizes[tier]]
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
