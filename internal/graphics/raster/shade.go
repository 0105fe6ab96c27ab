package raster

import "math"

const (
	opaqueWhite = 0xffffffff
	opaqueBlack = 0xff000000
	// Adding rounder to a small float leaves the nearest whole number in its low bits, which is quicker than converting it.
	rounder     = 3 << 22
	rounderBits = (127+23)<<23 | 1<<22
)

// shadePortable colours pixels first to end of row y, each from the surface that
// owns it. See-through surfaces give premultiplied colours.
func shadePortable(pixels, owners []uint32, surfaces []surface, tiles []lightSet, first, end, y int) {
	for first < end {
		owner, next := owners[first], first+1
		for next < end && owners[next] == owner {
			next++
		}
		if s := &surfaces[owner]; s.lit {
			s.shadeLitRun(pixels[first:next], tiles, first, y)
		} else {
			s.shadeRun(pixels[first:next], first, y)
		}
		first = next
	}
}

// along is a plane within one row.
type along struct{ origin, perX float32 }

func (p *plane) row(y float32) along { return along{p.origin + float32(p.perY*y), p.perX} }

func (a along) at(x float32) float32 { return a.origin + float32(a.perX*x) }

// shadeRun has few branches, and no calls unless it filters, because in WebAssembly both are slow.
func (s *surface) shadeRun(pixels []uint32, column, row int) {
	x, y := float32(column)-s.x, float32(row)-s.y
	nearness, u, v := s.nearness.row(y), s.u.row(y), s.v.row(y)
	red, green, blue := s.red.row(y), s.green.row(y), s.blue.row(y)
	for i := range pixels {
		distance := 1 / nearness.at(x)
		texel := uint32(opaqueWhite)
		if s.filtered {
			texel = s.sample(u.at(x)*distance, v.at(x)*distance, distance)
		} else if s.texels != nil {
			texel = s.texel(u.at(x)*distance, v.at(x)*distance, s.mipLevel(distance))
		}
		fog := s.fogAt(distance)
		left := 1 - fog
		r := channel(float32(red.at(x)*distance*float32(int(texel&0xff))*left) + float32(fog*s.fogRed))
		g := channel(float32(green.at(x)*distance*float32(int(texel>>8&0xff))*left) + float32(fog*s.fogGreen))
		b := channel(float32(blue.at(x)*distance*float32(int(texel>>16&0xff))*left) + float32(fog*s.fogBlue))
		pixels[i] = uint32(r|g<<8|b<<16) | opaqueBlack
		if s.seeThrough {
			pixels[i] = s.premultiplied(uint32(r|g<<8|b<<16), s.alphaAt(texel, x, y, distance))
		}
		x++
	}
}

func (f *shading) fogAt(distance float32) float32 {
	return lesser(greater(float32(distance*f.fogSlope)+f.fogOffset, 0), f.fogMost)
}

// alphaAt is a pixel's alpha, from 0 to 255.
func (s *surface) alphaAt(texel uint32, x, y, distance float32) float32 {
	return float32(s.alpha.at(x, y) * distance * float32(int(texel>>24)))
}

// premultiplied returns a see-through pixel's colour, times its alpha.
func (f *shading) premultiplied(color uint32, alpha float32) uint32 {
	return join(dim(spread(color|f.cover), uint64(channel(alpha))))
}

func channel(value float32) int {
	return min(max(int(int32(math.Float32bits(value+rounder)))-rounderBits, 0), 255)
}

// mipLevel is half the exponent of a pixel's area in texels.
func (s *surface) mipLevel(distance float32) int {
	area := s.footprint * distance * distance * distance
	return min(max((int(int32(math.Float32bits(area)))>>23-127)>>1, 0), int(s.lastLevel))
}

func (s *surface) texel(u, v float32, level int) uint32 {
	level &= 63 // spares the shifts their range checks
	column, row := int(u)&int(s.widthMask), int(v)&int(s.heightMask)
	bothHeights := 2 * int(s.heightMask+1)
	return s.texels[(bothHeights-bothHeights>>level+row>>level)*int(s.stride)+column>>level]
}

// blendRow is one row of a see-through triangle.
type blendRow struct {
	nearness, perX float32 // at column 0 of the triangle's coverage
	column         float32 // of the first pixel, counted from there
	hidden         bool    // drawn where it fails the depth test, not where it passes
}

func (v *blendRow) shows(pixel int, solid float32) bool {
	return v.nearness+float32(v.perX*(v.column+float32(pixel))) > solid != v.hidden
}

// showsPortable reports whether any pixel of the row passes its depth test.
func showsPortable(v *blendRow, nearness []float32) bool {
	for i, solid := range nearness {
		if v.shows(i, solid) {
			return true
		}
	}
	return false
}

// blendPortable lays premultiplied colours over the pixels where the row shows.
func blendPortable(v *blendRow, nearness []float32, pixels, colors []uint32) {
	pixels, colors = pixels[:len(nearness)], colors[:len(nearness)]
	for i, solid := range nearness {
		if color := colors[i]; color != 0 && v.shows(i, solid) {
			pixels[i] = over(color, pixels[i])
		}
	}
}

func over(color, behind uint32) uint32 {
	sum := dim(spread(behind), uint64(255-color>>24)) + spread(color)
	overflow := sum >> 8 & eachChannel
	return join((sum | overflow*255) & lowBytes)
}

// A spread colour has 16 bits for each channel, so that one multiplication does all four.
const (
	eachChannel = 0x0001000100010001
	lowBytes    = 0xff * eachChannel
)

func spread(color uint32) uint64 { return (uint64(color) | uint64(color)<<24) & lowBytes }

func join(color uint64) uint32 { return uint32(color | color>>24) }

// dim multiplies a spread colour by alpha/255, rounding to the nearest.
func dim(color, alpha uint64) uint64 {
	product := color*alpha + 128*eachChannel
	return (product + product>>8&lowBytes) >> 8 & lowBytes
}
