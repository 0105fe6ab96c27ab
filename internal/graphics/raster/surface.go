package raster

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
	// footprint × distance³ is the area of a pixel in texels.
	footprint float32
	*shading
	facing
}

// shading is what the surfaces of one draw have in common.
type shading struct {
	texels                []uint32 // nil without a texture
	width, height         float32
	widthMask, heightMask int32
	stride, lastLevel     int32

	fogSlope, fogOffset, fogMost float32
	fogRed, fogGreen, fogBlue    float32 // from 0 to 255
	// cover is the alpha byte of a see-through pixel at full strength:
	// opaqueBlack, or 0 when it is additive.
	cover                     uint32
	seeThrough, holed, pulled bool

	fine     bool // it has something that a plain picture has not
	filtered bool
	ripple   ripple

	lit           bool // whether any of the rest matters
	faced, glossy bool
	lighting      *lighting
	lights        lightSet
	gloom         float32
	glow          float32 // in levels of alpha
	sheen         Vec3
}

// setShadings has a draw share the shading of a recent one if it can, as the chunks of a level mostly can. Their pixels are then shaded together.
func (r *Rasterizer) setShadings() {
	const lookBack = 12
	draws := r.scene.Draws
	r.shadings, r.alike = resized(r.shadings, len(draws)), resized(r.alike, len(draws))
	r.shown = r.shown[:0]
	for i := range draws {
		if r.hider.leftOut[i] {
			continue
		}
		f := &r.shadings[i]
		f.set(r.scene, &r.lighting, &draws[i])
		r.alike[i] = f
		for _, j := range r.shown[max(len(r.shown)-lookBack, 0):] {
			if other := r.alike[j]; other.lights == f.lights && other.gloom == f.gloom && other.pulled == f.pulled && draws[j].Material == draws[i].Material {
				r.alike[i] = other
				break
			}
		}
		r.shown = append(r.shown, i)
	}
}

func (f *shading) set(scene *Scene, l *lighting, draw *Draw) {
	fog, material := &scene.Fog, &draw.Material
	slope, offset := fog.Ramp()
	most := material.Fog
	*f = shading{fogSlope: slope * most, fogOffset: offset * most, fogMost: most, seeThrough: !material.Mode.Solid(), pulled: draw.Pull != 0}
	// Light fades away in fog, rather than taking its colour.
	if material.Mode != Additive {
		f.fogRed, f.fogGreen, f.fogBlue, f.cover = 255*fog.Color.R, 255*fog.Color.G, 255*fog.Color.B, opaqueBlack
	}
	if t := material.Texture; t != nil {
		f.texels, f.stride, f.lastLevel = t.texels, int32(t.stride), int32(t.lastLevel)
		f.width, f.height = float32(t.width), float32(t.height)
		f.widthMask, f.heightMask = int32(t.width-1), int32(t.height-1)
		f.holed, f.filtered = material.Mode == CutOut, scene.Fine && !t.square
		r, waves := &material.Ripple, float32(material.Ripple.Waves)
		f.ripple = ripple{r.Size * f.width, r.Size * f.height, waves / f.width, waves / f.height, r.Phase}
	}
	f.lighting, f.sheen, f.glossy = l, draw.Sheen, draw.Sheen != Vec3{}
	if f.lights, f.gloom = l.reaching(draw); scene.Fine {
		f.glow = 255 * draw.Glow
	}
	f.lit = f.lights != 0 || f.glow > 0 || f.glossy
	f.fine = f.filtered || f.lit && scene.Fine || f.glossy || f.lights>>firstLamp != 0
	f.faced = f.glossy || f.lights>>firstLamp != 0 && !draw.Round
}

var untinted = Color{1, 1, 1, 1}

// colorAt returns the colour of a triangle's corner, before the draw's tint.
func (b *batch) colorAt(draw *Draw, source int32) *Color {
	switch {
	case source < 0:
		return &b.cut[^source].color
	case draw.Colors == nil:
		return &untinted
	default:
		return &draw.Colors[source]
	}
}

// uvAt returns the scrolled UV of a corner of a textured triangle.
func (b *batch) uvAt(draw *Draw, source int32) (u, v float32) {
	var uv *UV
	if source < 0 {
		uv = &b.cut[^source].uv
	} else {
		uv = &draw.UVs[source]
	}
	return uv.U + draw.Scroll.U, uv.V + draw.Scroll.V
}

// prepare sets the surface of a triangle of the batch.
func (r *Rasterizer) prepare(s *surface, b *batch, t *triangle) {
	draw, p0, p1, p2 := &r.scene.Draws[t.draw], &t.corners[0], &t.corners[1], &t.corners[2]
	n0, n1, n2 := p0.nearness, p1.nearness, p2.nearness
	if draw.Pull != 0 { // which is for the depth test only
		n0, n1, n2 = released(n0, draw.Pull), released(n1, draw.Pull), released(n2, draw.Pull)
	}
	x, y := int64(p0.x), int64(p0.y)
	slopes := newSlopes(int64(p1.x)-x, int64(p1.y)-y, int64(p2.x)-x, int64(p2.y)-y)
	s.shading = r.alike[t.draw]
	s.x, s.y, s.nearness = float32(x-halfPixel)/subpixels, float32(y-halfPixel)/subpixels, slopes.plane(n0, n1, n2)

	c0, c1, c2, tint := b.colorAt(draw, t.sources[0]), b.colorAt(draw, t.sources[1]), b.colorAt(draw, t.sources[2]), &draw.Tint
	s.red = slopes.plane(float32(c0.R*tint.R*n0), float32(c1.R*tint.R*n1), float32(c2.R*tint.R*n2))
	s.green = slopes.plane(float32(c0.G*tint.G*n0), float32(c1.G*tint.G*n1), float32(c2.G*tint.G*n2))
	s.blue = slopes.plane(float32(c0.B*tint.B*n0), float32(c1.B*tint.B*n1), float32(c2.B*tint.B*n2))
	if s.seeThrough || s.holed {
		s.alpha = slopes.plane(float32(c0.A*tint.A*n0), float32(c1.A*tint.A*n1), float32(c2.A*tint.A*n2))
	}
	if s.normal, s.sunny = (Vec3{}), 1; s.faced {
		s.face()
	}
	if s.texels == nil {
		return
	}
	u0, v0 := b.uvAt(draw, t.sources[0])
	u1, v1 := b.uvAt(draw, t.sources[1])
	u2, v2 := b.uvAt(draw, t.sources[2])
	u0, u1, u2 = toTexels(u0, u1, u2, s.width)
	v0, v1, v2 = toTexels(-v0, -v1, -v2, s.height)
	s.u = slopes.plane(float32(u0*n0), float32(u1*n1), float32(u2*n2))
	s.v = slopes.plane(float32(v0*n0), float32(v1*n1), float32(v2*n2))
	// A perspective view scales areas by the cube of the distance.
	texelArea := float32((u1-u0)*(v2-v0)) - float32((u2-u0)*(v1-v0))
	perPixelArea := float32(slopes.x1*slopes.y2) - float32(slopes.x2*slopes.y1)
	s.footprint = MipBias * abs(texelArea*perPixelArea) * n0 * n1 * n2
}

func released(nearness, pull float32) float32 {
	return greater(nearness/(1+float32(pull*nearness)), nearness*leastPulled)
}

// toTexels scales three coordinates, moved by whole repeats to be small and positive.
func toTexels(a, b, c, side float32) (float32, float32, float32) {
	repeats := floor(lesser(a, lesser(b, c)))
	return float32((a - repeats) * side), float32((b - repeats) * side), float32((c - repeats) * side)
}

var flatShading shading

// flatSurface is one colour everywhere.
func flatSurface(c Color) surface {
	return surface{nearness: plane{origin: 1}, red: plane{origin: c.R}, green: plane{origin: c.G}, blue: plane{origin: c.B}, shading: &flatShading}
}
