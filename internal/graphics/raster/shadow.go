package raster

import (
	"math"
	"math/bits"
)

const (
	// ShadowSide is the most texels that one shadow's map has each way.
	ShadowSide = 128
	// shadowBorder is the empty texels round a map, with room for the blur.
	shadowBorder = 2
	// A shadow is whole contactMetres behind its caster, and fades over the last fadingShare of its length.
	contactMetres, fadingShare = 0.06, 0.4
)

// Shadow is the shadow of one thing, in a small map of its own. It falls on all that is behind the thing, as the sun sees them.
type Shadow struct {
	// These planes take a place in view space to the map's column and row, and to its depth there, from 0 to 255 within the caster.
	Across, Down, Depth [4]float32

	LastColumn, LastRow float32
	Top                 float32 // the map's first row in Light.ShadowMaps
	Strength            float32

	Contact   float32 // how much of the shadow comes with each unit of depth behind the caster
	End, Fade float32 // the depth at which it has faded away, and the share of it that is left one unit before
	Length    float32 // in metres
	Caster    Ball    // holds all that the map covers
}

// touches reports whether the shadow may fall within a ball.
func (s *Shadow) touches(b Ball) bool {
	within := func(plane *[4]float32, most float32) bool {
		at, reach := dot(plane, &b.Center), b.Radius*Vec3{plane[0], plane[1], plane[2]}.length()
		return at+reach > 0 && at-reach < most
	}
	return within(&s.Across, s.LastColumn) && within(&s.Down, s.LastRow) && within(&s.Depth, s.End)
}

// shadeAt returns the darkest of some shadows at a place, from 0 to 1.
func (l *Light) shadeAt(at Vec3, shadows lightSet) (shade float32) {
	for ; shadows != 0; shadows &= shadows - 1 {
		s := &l.Shadows[bits.TrailingZeros64(uint64(shadows))]
		u, v := dot(&s.Across, &at), dot(&s.Down, &at)
		if !(u > 0 && v > 0 && u < s.LastColumn && v < s.LastRow) {
			continue
		}
		across, down := uint32(u*texelSteps), uint32(v*texelSteps)
		first := (uint32(s.Top)+down>>texelBits)*ShadowSide + across>>texelBits
		upper, lower, right, below := l.ShadowMaps[first], l.ShadowMaps[first+ShadowSide], across%texelSteps, down%texelSteps
		filter := func(upper, lower uint32) float32 {
			pair := upper&0xff00ff*(texelSteps-below) + lower&0xff00ff*below
			return float32(int32(pair&0xffff*(texelSteps-right) + pair>>16*right))
		}
		cover, start := float32(filter(upper, lower)*perWholeCover), float32(filter(upper>>8, lower>>8)*perFilterStep)
		depth := dot(&s.Depth, &at)
		here := lesser((float32(depth*cover)-start)*s.Contact, cover) * unit((s.End-depth)*s.Fade) * s.Strength
		shade = greater(here, shade)
	}
	return shade
}

const (
	perFilterStep = 1.0 / (texelSteps * texelSteps)
	perWholeCover = perFilterStep / 255
)

// Shadower draws shadows' maps, and keeps its buffers between them.
type Shadower struct {
	points   []point
	nearness []float32
	owners   []uint32
	rows     []uint64
}

// Add gives the light one more shadow: that of some triangles in view space, with texels of about the
// given size and a length in metres.
//
// A texel's first byte is how much of it the triangles cover, a little blurred. Its second is
// their depth times that. The other two are the same for the next texel to the right.
func (h *Shadower) Add(l *Light, positions []Vec3, indices []uint32, texel, length, strength float32) {
	s, fits := fitShadow(l.ToSun, positions, texel, length)
	if !fits {
		l.Shadows = append(l.Shadows, Shadow{}) // which falls nowhere
		return
	}
	s.Top, s.Strength = float32(len(l.ShadowMaps)/ShadowSide), strength
	columns, rows := int(s.LastColumn)+1, int(s.LastRow)+1
	stride := h.cover(&s, positions, indices, 2*columns+2, 2*rows+2)
	l.ShadowMaps = h.blur(l.ShadowMaps, columns, rows, stride)
	l.Shadows = append(l.Shadows, s)
}

// fitShadow lays out a map round the positions.
func fitShadow(toSun Vec3, positions []Vec3, texel, length float32) (s Shadow, fits bool) {
	// The axes are chosen from the sun alone, so that they turn smoothly with the eye.
	axes := [3]Vec3{{toSun.Z, 0, -toSun.X}, {}, toSun.times(-1)}
	if axes[0].length() < 1e-3 {
		axes[0] = Vec3{X: 1}
	}
	a := axes[0].times(1 / axes[0].length())
	axes[0], axes[1] = a, Vec3{a.Y*toSun.Z - a.Z*toSun.Y, a.Z*toSun.X - a.X*toSun.Z, a.X*toSun.Y - a.Y*toSun.X}
	var least, size [3]float32
	for i, axis := range axes {
		low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
		for _, p := range positions {
			along := axis.dot(p)
			low, high = lesser(along, low), greater(along, high)
		}
		least[i], size[i] = low, high-low
		s.Caster.Center = s.Caster.Center.minus(axis.times(-(low + high) / 2))
	}
	if !(min(size[0], size[1]) > 0 && max(size[0], size[1], size[2]) < 1e4) {
		return s, false
	}
	texel = max(texel, max(size[0], size[1])/(ShadowSide-2*shadowBorder-2))
	plane := func(axis int, scale, start float32) [4]float32 {
		along := axes[axis].times(scale)
		return [4]float32{along.X, along.Y, along.Z, start - least[axis]*scale}
	}
	perMetre := 254 / max(size[2], texel)
	s.Across, s.Down, s.Depth = plane(0, 1/texel, shadowBorder), plane(1, 1/texel, shadowBorder), plane(2, perMetre, 0)
	s.LastColumn, s.LastRow = floor(size[0]/texel)+2*shadowBorder+1, floor(size[1]/texel)+2*shadowBorder+1
	s.Length = size[2]/2 + length
	s.Contact, s.End, s.Fade = 1/(max(contactMetres, texel)*perMetre), (size[2]+length)*perMetre, 1/(fadingShare*length*perMetre)
	s.Caster.Radius = max(Vec3{size[0], size[1], 0}.length(), size[2])/2 + 2*shadowBorder*texel
	return s, true
}

// cover finds the triangles' nearness to the sun, from 256 down to 2, at four samples a texel.
func (h *Shadower) cover(s *Shadow, positions []Vec3, indices []uint32, width, height int) (stride int) {
	stride = (width + 2*lanes - 1) / lanes * lanes
	h.nearness, h.owners = resized(h.nearness, height*stride), resized(h.owners, height*stride)
	clear(h.nearness)
	h.points = resized(h.points, len(positions))
	place := func(plane *[4]float32, p *Vec3, last float32) int32 {
		return int32((lesser(greater(dot(plane, p), 0), last) + 1) * 2 * subpixels)
	}
	for i := range positions {
		p := &positions[i]
		// Corners are kept off the samples' rows, as viewport.snap keeps them.
		h.points[i] = point{place(&s.Across, p, s.LastColumn), place(&s.Down, p, s.LastRow) | 1, 256 - dot(&s.Depth, p)}
	}
	var c coverage
	for i := 0; i+2 < len(indices); i += 3 {
		t := triangle{corners: [3]point{h.points[indices[i]], h.points[indices[i+1]], h.points[indices[i+2]]}}
		p0, p1, p2 := &t.corners[0], &t.corners[1], &t.corners[2]
		top, bottom := pixelRange(p0.y, p1.y, p2.y)
		left, right := pixelRange(p0.x, p1.x, p2.x)
		area := doubleArea(p0, p1, p2)
		if top >= bottom || left >= right || area == 0 {
			continue
		}
		if area < 0 {
			*p1, *p2 = *p2, *p1
		}
		for t.right, t.bottom = uint16(right), uint16(bottom); top < bottom; top += bandRows {
			c.set(&t, top, strips{uint16(left / lanes), uint16(right / lanes)})
			c.margin = 0
			claimPixels(&c, 0, h.nearness[top*stride:], h.owners[top*stride:], stride)
		}
	}
	return stride
}

// blur appends a map whose texels each weigh sixteen samples, by 1, 3, 3 and 1 each way.
func (h *Shadower) blur(maps []uint32, columns, rows, stride int) []uint32 {
	// A sum holds the cover in its low half, and the depth in its high half.
	sample := func(nearness float32) uint64 {
		return uint64(bit(nearness > 0)) * (255 | uint64(uint8(int32(256.5-nearness)))<<32)
	}
	h.rows = resized(h.rows, (2*rows+2)*columns)
	for y := range 2*rows + 2 {
		samples, sums := h.nearness[y*stride:][:2*columns+2], h.rows[y*columns:][:columns]
		first, second := sample(samples[0]), sample(samples[1])
		for x := range sums {
			third, fourth := sample(samples[2*x+2]), sample(samples[2*x+3])
			sums[x], first, second = first+3*(second+third)+fourth, third, fourth
		}
	}
	for y := range rows {
		maps = append(maps, make([]uint32, ShadowSide)...)
		texels, sums, next := maps[len(maps)-ShadowSide:], h.rows[2*y*columns:], uint32(0)
		for x := columns - 1; x >= 0; x-- {
			mean := (sums[x] + 3*(sums[x+columns]+sums[x+2*columns]) + sums[x+3*columns] + (32<<32 | 32)) >> 6
			next = next<<16 | uint32(mean&0xff) | uint32(mean>>32)<<8
			texels[x] = next
		}
	}
	return maps
}
