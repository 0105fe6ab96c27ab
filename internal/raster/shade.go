package raster

import "math"

const (
	opaqueWhite = 0xffffffff
	opaqueBlack = 0xff000000
	// mostTexels keeps a texture coordinate within what an int32 can hold.
	mostTexels = 1 << 30
)

// shadePortable colours pixels first to end of row y, each from the surface that
// owns it. See-through surfaces give premultiplied colours.
func shadePortable(pixels, owners []uint32, surfaces []surface, first, end, y int) {
	for first < end {
		owner, next := owners[first], first+1
		for next < end && owners[next] == owner {
			next++
		}
		surfaces[owner].shadeRun(pixels[first:next], first, y)
		first = next
	}
}

// along is a plane within one row.
type along struct{ origin, perX float32 }

func (p *plane) row(y float32) along { return along{p.origin + float32(p.perY*y), p.perX} }

func (a along) at(x float32) float32 { return a.origin + float32(a.perX*x) }

func (s *surface) shadeRun(pixels []uint32, column, row int) {
	x, y := float32(column)-s.x, float32(row)-s.y
	nearness, u, v := s.nearness.row(y), s.u.row(y), s.v.row(y)
	red, green, blue, alpha := s.red.row(y), s.green.row(y), s.blue.row(y), s.alpha.row(y)
	for i := range pixels {
		distance := 1 / nearness.at(x)
		texel := uint32(opaqueWhite)
		if s.texels != nil {
			texel = s.texel(u.at(x), v.at(x), distance)
		}
		fog := lesser(greater(float32(distance*s.fogSlope)+s.fogOffset, 0), s.fogMost)
		unfogged := (1 - fog) * distance
		r := channel(float32(red.at(x)*unfogged*float32(uint8(texel))) + float32(fog*s.fogRed))
		g := channel(float32(green.at(x)*unfogged*float32(uint8(texel>>8))) + float32(fog*s.fogGreen))
		b := channel(float32(blue.at(x)*unfogged*float32(uint8(texel>>16))) + float32(fog*s.fogBlue))
		if s.seeThrough {
			a := channel(alpha.at(x)*distance*float32(uint8(texel>>24))) * (1.0 / 255)
			pixels[i] = round(r*a) | round(g*a)<<8 | round(b*a)<<16 | round(a*s.cover)<<24
		} else {
			pixels[i] = round(r) | round(g)<<8 | round(b)<<16 | opaqueBlack
		}
		x++
	}
}

func channel(value float32) float32 { return lesser(greater(value, 0), 255) }

func round(value float32) uint32 { return uint32(int32(float32(value) + 0.5)) }

// texel samples the texture; u and v are still multiplied by nearness.
func (s *surface) texel(u, v, distance float32) uint32 {
	// Half the exponent of the pixel's area is its mip level.
	area := s.footprint * distance * distance * distance
	level := uint(min(max((int32(math.Float32bits(area))>>23-127)>>1, 0), s.lastLevel)) & 31
	column := int32(lesser(greater(u*distance, 0), mostTexels)) & s.widthMask
	row := int32(lesser(greater(v*distance, 0), mostTexels)) & s.heightMask
	bothHeights := 2 * (s.heightMask + 1)
	return s.texels[(bothHeights-bothHeights>>level+row>>level)<<(s.widthBits&31)+column>>level]
}

// veil is one row of a see-through triangle.
type veil struct {
	nearness, perX float32 // at column 0 of the triangle's coverage
	column         float32 // of the first pixel, counted from there
	hidden         bool    // drawn where it fails the depth test, not where it passes
}

func (v *veil) shows(pixel int, solid float32) bool {
	return v.nearness+float32(v.perX*(v.column+float32(pixel))) > solid != v.hidden
}

// showsPortable reports whether any pixel of the veil passes its depth test.
func showsPortable(v *veil, nearness []float32) bool {
	for i, solid := range nearness {
		if v.shows(i, solid) {
			return true
		}
	}
	return false
}

// blendPortable lays premultiplied colours over the pixels where the veil shows.
func blendPortable(v *veil, nearness []float32, pixels, colors []uint32) {
	pixels, colors = pixels[:len(nearness)], colors[:len(nearness)]
	for i, solid := range nearness {
		if color := colors[i]; color != 0 && v.shows(i, solid) {
			pixels[i] = over(color, pixels[i])
		}
	}
}

// over works on all four channels at once, each in its own 16 bits.
func over(color, behind uint32) uint32 {
	const low, ones = 0x00ff00ff00ff00ff, 0x0001000100010001
	spread := func(c uint32) uint64 { return (uint64(c) | uint64(c)<<24) & low }
	sum := spread(behind)*uint64(255-color>>24) + 128*ones
	sum = (sum+sum>>8&low)>>8&low + spread(color) // the shifts divide by 255
	sum = (sum | (sum>>8&ones)*255) & low         // a channel that overflows stays full
	return uint32(sum | sum>>24)
}
