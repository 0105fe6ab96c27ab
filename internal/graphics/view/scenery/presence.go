package scenery

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
)

const presenceSeconds = 0.3

// presence is how far a piece that comes and goes has come.
type presence struct {
	bounds tetra3d.Dimensions
	share  float32 // from 0 to 1
}

// grow returns the transform of a piece that comes and goes: a wall rises from its foot, and a floor spreads from its middle.
func (p *piece) grow(now *Moment) (transform tetra3d.Matrix4, visible bool) {
	there := int(p.when) >= len(now.Holds) || now.Holds[p.when]
	if p.solid >= 0 && p.solid < len(now.Open) {
		there = !now.Open[p.solid] // it may be waiting for the hero to move
	}
	step := now.Elapsed / presenceSeconds
	if now.First {
		step = 1
	}
	if !there {
		step = -step
	}
	p.presence.share = min(max(p.presence.share+step, 0), 1)
	grown, size, pivot := max(sketch.Ease(0, 1, p.presence.share), 0.01), p.presence.bounds.Size(), p.presence.bounds.Center()
	scale := tetra3d.NewMatrix4Scale(grown, 1, grown)
	if size.Y > 0.4*min(size.X, size.Z) {
		pivot.Y, scale = p.presence.bounds.Min.Y, tetra3d.NewMatrix4Scale(1, grown, 1)
	}
	return about(pivot, scale), p.presence.share > 0
}
