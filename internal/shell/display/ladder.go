package display

import "lanternfall/internal/graphics/render"

const (
	// Below this many lines, a plain picture looks better than a fine one that costs the same.
	fewestFineLines = 540
	// fineCost is about how many times the work of a plain picture a fine one is.
	fineCost = 1.8
)

// scales are the shares of the picture's lines that may be drawn.
var scales = [...]float64{1, 4. / 5, 2. / 3, 1. / 2, 2. / 5, 1. / 3, 1. / 4, 1. / 5, 1. / 6, 1. / 8, 1. / 12}

// A wish is what the player has asked for. Either of its first two may be left to Auto.
type wish struct {
	kind    render.Kind
	quality render.Quality
	lines   int // of the picture at its sharpest
}

// A rung is one way to draw the picture.
type rung struct {
	scale   float64
	quality render.Quality
}

// cost is a guess at a rung's work, as if it all went on pixels.
func (r rung) cost() float64 {
	if r.quality == render.Fine {
		return fineCost * r.scale * r.scale
	}
	return r.scale * r.scale
}

func (w wish) linesAt(scale float64) int { return int(float64(w.lines)*scale + 0.5) }

// ladder lists the rungs that a wish allows, from the best picture to the cheapest. Only the Auto renderer gives up lines.
func (w wish) ladder() (rungs []rung) {
	allowed, quality := scales[:], w.quality
	if w.kind != render.Auto {
		allowed = scales[:1]
	}
	for i, scale := range allowed {
		if quality == render.AutoQuality {
			if rungs = append(rungs, rung{scale, render.Fine}); i+1 < len(allowed) && w.linesAt(allowed[i+1]) >= fewestFineLines {
				continue
			}
			quality = render.Plain
		}
		rungs = append(rungs, rung{scale, quality})
	}
	return rungs
}
