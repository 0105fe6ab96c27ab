package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/raster"
)

const (
	// Corners are snapped to the rasterizer's grid.
	subpixelBits = raster.SubpixelBits
	subpixels    = 1 << subpixelBits
	halfPixel    = subpixels / 2
	// leastPulled is the smallest share of its distance that Style.Pull leaves a point.
	leastPulled = 0.125
	// A batch ends soon after so many vertices, because Ebitengine and the driver each keep room for copies of the largest.
	batchVertices = 20_000
)

// triangleList is a frame's triangles on the screen, solid ones first.
//
// Ebitengine spreads a vertex's values evenly across the screen. So Custom1 is the
// nearness, 1/distance, and the colour and the UV in SrcX and SrcY are multiplied by it.
// Custom0 is the nearness for the depth test. Custom2 and Custom3 repeat the place; shared.kage says why.
type triangleList struct {
	vertices []ebiten.Vertex
	indices  []uint32 // counted from their batch's first vertex
	batches  []batch
	opaque   welded // the opaque triangles again, for their depth
}

func (l *triangleList) of(b *batch) ([]ebiten.Vertex, []uint32) {
	return l.vertices[b.firstVertex:b.endVertex], l.indices[b.firstIndex:b.endIndex]
}

// batch is a run of triangles with one material.
type batch struct {
	raster.Material
	firstVertex, endVertex, firstIndex, endIndex int
}

// assembler turns shapes into a list of the triangles that face the eye and cover a pixel.
type assembler struct {
	triangleList
	halfWidth, halfHeight float32 // in subpixels
	near                  float32

	draw        *raster.Draw // in hand
	firstVertex int          // of its batch
	points      []point      // one for each corner of its shape
}

// point is a corner on the screen.
type point struct {
	x, y    int32  // in subpixels from the top left; only valid if outside is 0
	outside uint32 // a bit for each of the viewPlanes that it is beyond
	number  uint32 // 1 + its index in the batch's vertices, or 0
}

func (a *assembler) begin(frame *raster.Scene) {
	a.vertices, a.indices, a.batches = a.vertices[:0], a.indices[:0], a.batches[:0]
	a.opaque.vertices, a.opaque.indices = a.opaque.vertices[:0], a.opaque.indices[:0]
	a.halfWidth, a.halfHeight, a.near = float32(frame.Width*halfPixel), float32(frame.Height*halfPixel), frame.Near
}

func (a *assembler) add(draw *raster.Draw, s shape) {
	if len(s.indices) == 0 {
		return
	}
	if len(a.batches) == 0 || a.batches[len(a.batches)-1].Material != draw.Material || len(a.vertices)-a.firstVertex > batchVertices {
		a.batches = append(a.batches, batch{Material: draw.Material, firstVertex: len(a.vertices), firstIndex: len(a.indices)})
	}
	last := &a.batches[len(a.batches)-1]
	a.draw, a.firstVertex = draw, last.firstVertex
	firstVertex, firstIndex := len(a.vertices), len(a.indices)
	a.points = slices.Grow(a.points[:0], len(s.corners))[:len(s.corners)]
	for i := range s.corners {
		a.points[i] = a.place(&s.corners[i])
	}
	for i := 0; i < len(s.indices); i += 3 {
		i0, i1, i2 := s.indices[i], s.indices[i+1], s.indices[i+2]
		p0, p1, p2 := &a.points[i0], &a.points[i1], &a.points[i2]
		switch crossed := p0.outside | p1.outside | p2.outside; {
		case p0.outside&p1.outside&p2.outside != 0:
		case crossed != 0:
			a.addClipped([3]corner{s.corners[i0], s.corners[i1], s.corners[i2]}, crossed)
		case a.shows(p0, p1, p2):
			a.indices = append(a.indices, a.share(p0, &s.corners[i0]), a.share(p1, &s.corners[i1]), a.share(p2, &s.corners[i2]))
		}
	}
	last.endVertex, last.endIndex = len(a.vertices), len(a.indices)
	if draw.Mode == raster.Opaque {
		a.opaque.add(a.vertices[firstVertex:], a.indices[firstIndex:], uint32(firstVertex-last.firstVertex))
	}
}

// place puts a corner on the screen, if it is in view.
func (a *assembler) place(c *corner) point {
	outside := planesBeyond(c.x, c.y, c.w, a.near)
	nearness := 1 / c.w
	p := point{x: int32(a.halfWidth + 0.5 + c.x*nearness*a.halfWidth), y: int32(a.halfHeight + 0.5 - c.y*nearness*a.halfHeight), outside: outside}
	// Graphics APIs disagree about who owns a level edge that runs through pixel centres.
	if p.y%subpixels == halfPixel {
		p.y--
	}
	return p
}

// shows is false for a triangle that faces away, or slips between the pixel centres.
func (a *assembler) shows(p0, p1, p2 *point) bool {
	clockwise := int64(p1.x-p0.x)*int64(p2.y-p0.y) - int64(p2.x-p0.x)*int64(p1.y-p0.y)
	return (clockwise < 0 || clockwise > 0 && a.draw.TwoSided) && spansACentre(p0.x, p1.x, p2.x) && spansACentre(p0.y, p1.y, p2.y)
}

func spansACentre(a, b, c int32) bool {
	return (min(a, b, c)+halfPixel-1)>>subpixelBits < (max(a, b, c)+halfPixel-1)>>subpixelBits
}

// share returns the index of a corner's vertex, which it adds if no triangle has yet.
func (a *assembler) share(p *point, c *corner) uint32 {
	if p.number == 0 {
		uv, color := a.looks(c)
		p.number = 1 + a.addVertex(p, c.w, uv, color)
	}
	return p.number - 1
}

// looks returns a corner's UV and colour, before the draw's scroll and tint.
func (a *assembler) looks(c *corner) (uv raster.UV, color *raster.Color) {
	if a.draw.Texture != nil {
		uv = a.draw.UVs[c.vertex]
	}
	if a.draw.Colors == nil {
		return uv, &white
	}
	return uv, &a.draw.Colors[c.vertex]
}

// addVertex returns the new vertex's index in its batch.
func (a *assembler) addVertex(p *point, distance float32, uv raster.UV, color *raster.Color) uint32 {
	draw := a.draw
	nearness := 1 / distance
	a.vertices = append(a.vertices, ebiten.Vertex{})
	v := &a.vertices[len(a.vertices)-1]
	v.DstX, v.DstY, v.Custom0 = float32(p.x)/subpixels, float32(p.y)/subpixels, nearness
	v.Custom1, v.Custom2, v.Custom3 = nearness, v.DstX, v.DstY
	if draw.Pull != 0 {
		v.Custom0 = 1 / max(distance-draw.Pull, distance*leastPulled)
	}
	v.SrcX, v.SrcY = (uv.U+draw.Scroll.U)*nearness, (1-uv.V-draw.Scroll.V)*nearness
	v.ColorR, v.ColorG = color.R*draw.Tint.R*nearness, color.G*draw.Tint.G*nearness
	v.ColorB, v.ColorA = color.B*draw.Tint.B*nearness, color.A*draw.Tint.A*nearness
	return uint32(len(a.vertices) - 1 - a.firstVertex)
}
