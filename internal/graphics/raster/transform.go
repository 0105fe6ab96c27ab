package raster

import "math"

// planeSet has a bit for each plane of the view that a point is outside.
// A point that is not a number is outside them all.
type planeSet int32

const (
	planeNear planeSet = 1 << iota
	planeLeft
	planeRight
	planeBottom
	planeTop
)

// leastPulled is the smallest share of its distance that Draw.Pull leaves a point.
const leastPulled = 0.125

// farthest bounds distances, so that nearness cubed is still an ordinary float.
const farthest = 1e12

// viewport takes one draw's positions to the screen.
type viewport struct {
	projection            Projection
	halfWidth, halfHeight float32 // in subpixels
	near, pull            float32
	width, height         int // in pixels
	// Clipping is slow, so triangles may hang over the picture's sides. They are cut where X/W or Y/W
	// passes reach, and a point that lies within overhang subpixels of the picture needs no closer look.
	reach    float32
	overhang int
}

func newViewport(scene *Scene, draw *Draw) viewport {
	v := viewport{
		projection: draw.Projection,
		halfWidth:  float32(scene.Width * halfPixel),
		halfHeight: float32(scene.Height * halfPixel),
		near:       scene.Near,
		pull:       draw.Pull,
		width:      scene.Width,
		height:     scene.Height,
		reach:      1,
	}
	// A pull is worked out at the corners, so a pulled face must be cut just where the other renderer cuts it.
	if draw.Pull == 0 && max(scene.Width, scene.Height)*3 <= MaxSide*2 {
		v.reach, v.overhang = 1.5, min(v.width, v.height)*subpixels/5
	}
	return v
}

// holds reports whether a vertex needs no clipping.
func (v *viewport) holds(p *vertex) bool {
	nonsense := p.outside >> 1 & p.outside & (planeLeft | planeBottom) // beyond both sides
	return p.outside == 0 || p.outside&planeNear|nonsense == 0 && v.overhang > 0 &&
		uint(int(p.x)+v.overhang) < uint(v.width*subpixels+2*v.overhang) && uint(int(p.y)+v.overhang) < uint(v.height*subpixels+2*v.overhang)
}

// Throughout the portable loops, a product that is added to something is
// wrapped in float32(). That keeps the compiler from fusing the two steps, so
// every processor rounds as the vector loops do.

func dot(row *[4]float32, p *Vec3) float32 {
	return float32(row[0]*p.X) + float32(row[1]*p.Y) + float32(row[2]*p.Z) + row[3]
}

// transformPortable fills vertices from positions.
func transformPortable(view *viewport, positions []Vec3, vertices []vertex) {
	vertices = vertices[:len(positions)]
	for i := range positions {
		p := &positions[i]
		x, y, w := dot(&view.projection[0], p), dot(&view.projection[1], p), dot(&view.projection[2], p)
		outside := unless(w >= view.near && w <= farthest, planeNear) |
			unless(x >= -w, planeLeft) | unless(x <= w, planeRight) |
			unless(y >= -w, planeBottom) | unless(y <= w, planeTop)
		// Processors disagree about a number that is too large to convert.
		if vertices[i] = (vertex{point{x: math.MinInt32}, outside}); outside&planeNear == 0 && abs(x)+abs(y) < 4*w {
			vertices[i].point = view.snap(x, y, w)
		}
	}
}

func unless(inside bool, plane planeSet) planeSet {
	if inside {
		return 0
	}
	return plane
}

// snap projects a point of clip space that is within reach.
func (v *viewport) snap(x, y, w float32) point {
	nearness := 1 / w
	p := point{
		x:        int32(v.halfWidth + 0.5 + float32(x*nearness*v.halfWidth)),
		y:        int32(v.halfHeight + 0.5 - float32(y*nearness*v.halfHeight)),
		nearness: nearness,
	}
	// Graphics APIs disagree about who owns a level edge that runs through
	// pixel centres. Moving such corners up a step gives those pixels to the
	// triangle below, as the top-left rule does, and a GPU has to agree.
	if p.y&(subpixels-1) == halfPixel {
		p.y--
	}
	if v.pull != 0 {
		p.nearness = 1 / max(w-v.pull, w*leastPulled)
	}
	return p
}
