package scenery

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
)

// largestMover is the radius, in metres, beyond which a piece's shadow would be too coarse to show.
const largestMover = 16

// ShadowSight is the metres within which moving things throw the sun's shadows.
const ShadowSight = 45

// ShadowReach is how far out of the picture a moving thing may be and still throw one.
func ShadowReach(radius float32) float32 { return 3*radius + 4 }

// EachMover visits every piece that travels or turns, whose shadow therefore is not baked, with the ball that holds it.
func (s *Scenery) EachMover(visit func(node tetra3d.INode, middle vec, radius float32)) {
	for _, p := range s.pieces {
		if p.motion == 0 && p.roll.Speed == 0 && p.when == 0 || !p.node.IsVisible() {
			continue
		}
		if radius := p.extent.MaxSpan() / 2; radius > 0 && radius < largestMover {
			visit(p.node, render.TransformPoint(&p.placed, p.extent.Center()), radius)
		}
	}
}
