package view

import (
	"slices"

	"lanternfall/internal/graphics/view/sketch"
)

// A wardrobe dyes the reds of our own hero, whose meshes every view shares.
type wardrobe struct {
	worn   uint32
	undyed [][]sketch.Color // by model
}

// dress gives the hero's cloak a colour, as 0xRRGGBB. 0 is its own.
func (h *hero) dress(color uint32) {
	w := h.rig.wardrobe
	if w == nil || w.worn == color {
		return
	}
	w.worn = color
	for i, model := range h.puppet.Models {
		colors := model.Mesh().VertexColors[0].Colors()
		if i == len(w.undyed) {
			w.undyed = append(w.undyed, slices.Clone(colors))
		}
		for v, own := range w.undyed[i] {
			if colors[v] = own; color != 0 {
				colors[v] = dyed(own, sketch.Hex(color))
			}
		}
	}
}

// dyed leaves alone all but the reds and oranges: the gold trim, the wood and the skin have more green in them.
func dyed(own, dye sketch.Color) sketch.Color {
	green := own.G / max(own.R, 0.01)
	shaded := sketch.Dim(sketch.Mix(dye, sketch.White, 0.35*sketch.Ramp(0.33, 0.55, green)), own.R/0.94)
	shaded.A = own.A
	return sketch.Mix(own, shaded, sketch.Ramp(0.62, 0.53, green)*sketch.Ramp(0.45, 0.6, own.R))
}
