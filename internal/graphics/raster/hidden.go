package raster

import "sync/atomic"

// Box is a box whose sides follow the axes.
type Box struct{ Center, Half Vec3 }

// hider leaves out the draws that are wholly behind others. It guesses which those are from the
// last picture's depths, and each band checks the guess against its own. Where that was wrong,
// the draw is made after all and the band is painted again, so nothing is ever late to show.
type hider struct {
	width, height int
	depths        []extremes // of each band's strips
	doubted       []doubt
	leftOut       []bool // by draw
	again         []bool // by band
	wrong         atomic.Bool
}

// A doubt is a draw that has been left out, with all that it could cover.
type doubt struct {
	draw int
	patch
	shows atomic.Bool
}

// A patch is some strips of some rows, and a nearness that nothing in it passes.
type patch struct {
	firstStrip, lastStrip, firstRow, lastRow int
	nearest                                  float32
}

func (s *Scene) strips() int { return (s.Width + lanes - 1) / lanes }

func (h *hider) band(scene *Scene, band int) []extremes {
	return h.depths[band*scene.strips():][:scene.strips()]
}

// guess chooses the draws to leave out.
func (h *hider) guess(scene *Scene) {
	if h.width != scene.Width || h.height != scene.Height {
		h.width, h.height = scene.Width, scene.Height
		h.depths, h.again = make([]extremes, scene.bands()*scene.strips()), make([]bool, scene.bands())
	}
	h.doubted, h.leftOut = h.doubted[:0], resized(h.leftOut, len(scene.Draws))
	h.wrong.Store(false)
	for i := range scene.Draws {
		p, known := patchOf(scene, &scene.Draws[i])
		// What is about to come round a corner is not worth a doubt.
		wider := patch{p.firstStrip - 2, p.lastStrip + 2, p.firstRow - lanes, p.lastRow + lanes, p.nearest}
		h.leftOut[i] = known
		for band := max(wider.firstRow, 0) / bandRows; h.leftOut[i] && band <= min(wider.lastRow/bandRows, scene.bands()-1); band++ {
			h.leftOut[i] = !wider.showsIn(h.band(scene, band))
		}
		if h.leftOut[i] {
			h.doubted = append(h.doubted, doubt{draw: i, patch: p})
		}
	}
}

// describeShown completes the deferred draws that are not left out.
func (h *hider) describeShown(scene *Scene) {
	for i, out := range h.leftOut {
		if d := &scene.Draws[i]; !out && d.Deferred != nil {
			d.Deferred.Describe(d)
		}
	}
}

// check reports whether a band, whose depths are now known, can do without the draws that were left out.
func (h *hider) check(scene *Scene, band int) bool {
	h.again[band] = false
	for i := range h.doubted {
		if d := &h.doubted[i]; band >= d.firstRow/bandRows && band <= d.lastRow/bandRows && d.showsIn(h.band(scene, band)) {
			h.again[band] = true
			d.shows.Store(true)
			h.wrong.Store(true)
		}
	}
	return !h.again[band]
}

// admit takes back the wrong guesses, and marks the batches that hold them. The rest have passed every band.
func (h *hider) admit(batches []batch) {
	for i := range batches {
		b := &batches[i]
		b.stale = false
		for j := range h.doubted {
			if d := &h.doubted[j]; d.draw >= b.firstDraw && d.draw < b.endDraw && d.shows.Load() {
				h.leftOut[d.draw], b.stale = false, true
			}
		}
	}
	h.doubted = h.doubted[:0]
}

func (p *patch) showsIn(band []extremes) bool {
	for strip := max(p.firstStrip, 0); strip <= min(p.lastStrip, len(band)-1); strip++ {
		if p.nearest > band[strip].farthest {
			return true
		}
	}
	return false
}

// patchOf reports false for a draw that must not be left out, or whose box reaches back to the eye.
func patchOf(scene *Scene, d *Draw) (p patch, known bool) {
	if d.Extent.Half == (Vec3{}) || d.Mode == Hidden || d.Pull != 0 {
		return p, false
	}
	left, right, low, high, nearest := float32(1), float32(-1), float32(1), float32(-1), float32(0)
	for corner := range 8 {
		side := func(axis int) float32 { return float32(corner>>axis&1*2 - 1) }
		at := d.Extent.Center.minus(Vec3{side(0) * d.Extent.Half.X, side(1) * d.Extent.Half.Y, side(2) * d.Extent.Half.Z})
		distance := dot(&d.Projection[2], &at)
		x, y := dot(&d.Projection[0], &at)/distance, dot(&d.Projection[1], &at)/distance
		if !(distance > scene.Near && abs(x)+abs(y) < farthest) {
			return p, false
		}
		left, right, low, high, nearest = lesser(x, left), greater(x, right), lesser(y, low), greater(y, high), greater(1/distance, nearest)
	}
	pixel := func(at float32, side int) int { return int(unit((at+1)/2) * float32(side)) }
	return patch{
		(pixel(left, scene.Width) - 1) / lanes, (pixel(right, scene.Width) + 1) / lanes,
		pixel(-high, scene.Height) - 1, pixel(-low, scene.Height) + 1, nearest * (1 + 2*mostMargin),
	}, true
}
