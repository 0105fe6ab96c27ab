package raster

import "math/bits"

// MipBias multiplies a pixel's area in texels before its mip level is chosen.
// Level n is used from an area of 4ⁿ. Ground seen at a slant is squeezed one
// way more than its area tells, and would shimmer without the bias.
const MipBias = 3

// surface is all that is needed to shade the pixels of one triangle.
// Every plane but nearness holds its value times nearness, which is what
// changes evenly across the screen.
type surface struct {
	x, y                    float32 // the first corner, where pixel centres are whole numbers
	nearness                plane
	red, green, blue, alpha plane // where 1 is full
	u, v                    plane // in texels from the top left, never negative

	texels                []uint32 // nil without a texture
	widthMask, heightMask int32
	widthBits             int32
	lastLevel             int32
	// footprint × distance³ is the area of a pixel in texels.
	footprint float32

	fogSlope, fogOffset       float32 // in fogSteps
	fogMost                   int32
	fogRed, fogGreen, fogBlue float32 // from 0 to 255
	// cover is the alpha byte of a see-through pixel at full strength:
	// opaqueBlack, or 0 when it is additive.
	cover      uint32
	seeThrough bool
}

// corner returns the attributes of one corner of a triangle, tinted and scrolled.
func (b *batch) corner(draw *Draw, source int32) (UV, Color) {
	var a attributes
	if source < 0 {
		a = b.cut[^source]
	} else {
		a = draw.attributesAt(source)
	}
	c, tint := a.color, &draw.Tint
	return UV{a.uv.U + draw.Scroll.U, a.uv.V + draw.Scroll.V},
		Color{c.R * tint.R, c.G * tint.G, c.B * tint.B, c.A * tint.A}
}

// set prepares the surface of a triangle of the batch.
func (s *surface) set(scene *Scene, b *batch, t *triangle) {
	draw := &scene.Draws[t.draw]
	uv0, c0 := b.corner(draw, t.sources[0])
	uv1, c1 := b.corner(draw, t.sources[1])
	uv2, c2 := b.corner(draw, t.sources[2])
	n0, n1, n2 := t.corners[0].nearness, t.corners[1].nearness, t.corners[2].nearness
	slopes := newSlopes(t)
	perspective := func(v0, v1, v2 float32) plane {
		return slopes.plane(float32(v0*n0), float32(v1*n1), float32(v2*n2))
	}

	s.x = float32(t.corners[0].x-halfPixel) / subpixels
	s.y = float32(t.corners[0].y-halfPixel) / subpixels
	s.nearness = slopes.plane(n0, n1, n2)
	s.red = perspective(c0.R, c1.R, c2.R)
	s.green = perspective(c0.G, c1.G, c2.G)
	s.blue = perspective(c0.B, c1.B, c2.B)
	s.setFog(&scene.Fog, &draw.Material)
	if s.seeThrough = !draw.Mode.Solid(); s.seeThrough {
		s.alpha = perspective(c0.A, c1.A, c2.A)
	}

	texture := draw.Texture
	if texture == nil {
		s.texels = nil
		return
	}
	s.texels, s.lastLevel = texture.texels, int32(texture.lastLevel)
	s.widthMask, s.heightMask = int32(texture.width-1), int32(texture.height-1)
	s.widthBits = int32(bits.TrailingZeros(uint(texture.width)))
	u0, u1, u2 := toTexels(uv0.U, uv1.U, uv2.U, texture.width)
	v0, v1, v2 := toTexels(-uv0.V, -uv1.V, -uv2.V, texture.height)
	s.u, s.v = perspective(u0, u1, u2), perspective(v0, v1, v2)
	// A perspective view scales areas by the cube of the distance.
	texelArea := float32((u1-u0)*(v2-v0)) - float32((u2-u0)*(v1-v0))
	perPixelArea := float32(slopes.x1*slopes.y2) - float32(slopes.x2*slopes.y1)
	s.footprint = MipBias * abs(texelArea*perPixelArea) * n0 * n1 * n2
}

// toTexels scales three coordinates, moved by whole repeats to be small and positive.
func toTexels(a, b, c float32, side int) (float32, float32, float32) {
	repeats, scale := floor(lesser(a, lesser(b, c))), float32(side)
	return float32((a - repeats) * scale), float32((b - repeats) * scale), float32((c - repeats) * scale)
}

func (s *surface) setFog(fog *Fog, material *Material) {
	slope, offset := fog.Ramp()
	most := material.Fog * fogSteps
	s.fogSlope, s.fogOffset, s.fogMost = slope*most, offset*most, int32(most)
	if material.Mode == Additive {
		// Light fades away in fog, rather than taking its colour.
		s.fogRed, s.fogGreen, s.fogBlue, s.cover = 0, 0, 0, 0
		return
	}
	s.fogRed, s.fogGreen, s.fogBlue, s.cover = 255*fog.Color.R, 255*fog.Color.G, 255*fog.Color.B, opaqueBlack
}

// flatSurface is one colour everywhere.
func flatSurface(c Color) surface {
	return surface{nearness: plane{origin: 1}, red: plane{origin: c.R}, green: plane{origin: c.G}, blue: plane{origin: c.B}}
}
