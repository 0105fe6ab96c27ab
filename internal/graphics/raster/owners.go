package raster

// claim is a solid triangle that touches the band.
type claim struct {
	filed
	batch int32
}

// tierNearness divides the triangles into near ones, far ones and a sky. Each
// tier is filled before the next, of which much then proves to be hidden.
var tierNearness = [...]float32{1.0 / 20, 1.0 / 10_000}

// findOwners gives each pixel of the band to the nearest solid triangle.
func (r *Rasterizer) findOwners(w *worker, band int) {
	w.begin(r.scene, band)
	r.listClaims(w, band)
	clear(w.farthest)
	var c coverage
	for tier, ids := range &w.tiers {
		if tier > 0 && len(ids) > 0 {
			findFarthest(w.farthest, w.nearness, w.rows, w.stride)
			ids = w.dropHidden(ids)
		}
		for _, id := range ids {
			b := &r.batches[w.claims[id].batch]
			t := &b.triangles[w.claims[id].triangle]
			c.set(t, int32(w.top))
			if r.shadings[t.draw].holed {
				r.prepareHoles(&w.blendSurface[0], b, t)
				claimCutOut(&c, id, w.nearness, w.owners, w.stride, &w.blendSurface[0], w.top)
			} else {
				claimPixels(&c, id, w.nearness, w.owners, w.stride)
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
			tier := bit(f.nearest < tierNearness[0]) + bit(f.nearest < tierNearness[1])
			w.tiers[tier] = append(w.tiers[tier], uint32(len(w.claims)))
			w.claims = append(w.claims, claim{f, int32(i)})
		}
	}
}

// dropHidden removes the claims that are behind every pixel of their strips.
func (w *worker) dropHidden(ids []uint32) []uint32 {
	count := 0
	for _, id := range ids {
		c := &w.claims[id]
		nearest, shows := c.nearest*(1+2*mostMargin), 0
		for _, farthest := range w.farthest[c.firstStrip : c.lastStrip+1] {
			shows |= bit(nearest > farthest)
		}
		ids[count] = id
		count += shows
	}
	return ids[:count]
}

// farthestPortable finds the least nearness in each strip of eight columns.
func farthestPortable(farthest, nearness []float32, rows, stride int) {
	for strip := range farthest {
		least := nearness[strip*lanes]
		for row := 0; row < rows && least > 0; row++ {
			for _, here := range nearness[row*stride+strip*lanes:][:lanes] {
				least = lesser(here, least)
			}
		}
		farthest[strip] = least
	}
}

func markPortable(owners []uint32, owning []bool) {
	for _, id := range owners {
		owning[id] = true
	}
}
