package raster

import "math"

// The halo is what glows in the picture, averaged in square cells, blurred, and laid back over it.
const (
	// HaloCell is the side of a cell in pixels.
	HaloCell = 8
	// HaloReach is the most cells that the blur reaches each way.
	HaloReach = 24
	// A pixel glows by 255 less its alpha or, if that is more, by HaloSlope for each level of brightness over HaloFrom.
	HaloFrom  = 225
	HaloSlope = 7
	// HaloSteps is the sum of the blur's weights.
	HaloSteps = 512
)

// HaloWeights appends the blur's weights for a picture of so many lines, from the middle outward.
// A tight bell on a wide one gives a bright core and a long, faint skirt.
func HaloWeights(weights []uint64, lines int) []uint64 {
	wide := min(float64(lines)/28/HaloCell, HaloReach/2.4)
	bell := func(at int, width float64) float64 { return math.Exp(-float64(at*at)/(2*width*width)) / width }
	weight := func(at int) float64 { return bell(at, wide) + 0.8*bell(at, max(wide/3.5, 0.8)) }
	reach, sum := int(2.4*wide), weight(0)
	for at := 1; at <= reach; at++ {
		sum += 2 * weight(at)
	}
	first := len(weights)
	weights = append(weights, HaloSteps)
	for at := 1; at <= reach; at++ {
		weights = append(weights, uint64(weight(at)/sum*HaloSteps+0.5))
		weights[first] -= 2 * weights[first+at]
	}
	return weights
}

// brightness weighs a pixel's channels as RedShare and its fellows do.
func brightness(pixel uint32) uint32 {
	return (38*(pixel&0xff) + 75*(pixel>>8&0xff) + 15*(pixel>>16&0xff)) >> 7
}

// harvestPortable takes one row of cells. It notes each pixel's brightness, and each cell's sum of glow as a spread colour.
func harvestPortable(cells []uint64, lumas []uint8, lumaStride int, pixels []uint32, stride int) {
	clear(cells)
	for y := range HaloCell {
		lumaRow := lumas[y*lumaStride:][:HaloCell*len(cells)]
		for x, pixel := range pixels[y*stride:][:len(lumaRow)] {
			luma := brightness(pixel)
			lumaRow[x] = uint8(luma)
			glow := max(int32(^pixel>>24), (int32(luma)-HaloFrom)*HaloSlope)
			cells[x/HaloCell] += spread(pixel) * uint64(glow) >> 8 & lowBytes
		}
	}
}

// While it is blurred, a cell has 21 bits for each of red, green and blue: 12 for the value and 9 for the weight.
const (
	eachWide = 1 | 1<<21 | 1<<42
	wideBits = 0xfff * eachWide
)

func widened(sums uint64) uint64 {
	return sums>>2&0xfff | sums>>34&0xfff<<21 | sums>>18&0xfff<<42
}

// blurCells sets each of a run of cells to the weighted sum of those that lie so many steps from from[first].
func blurCells(to, from []uint64, first, step int, weights []uint64) {
	for i, cell := range from[first:][:len(to)] {
		to[i] = cell * weights[0]
	}
	for at := 1; at < len(weights); at++ {
		before, after, weight := from[first-at*step:][:len(to)], from[first+at*step:][:len(to)], weights[at]
		for i := range to {
			to[i] += (before[i] + after[i]) * weight
		}
	}
	for i := range to {
		to[i] = to[i] / HaloSteps & wideBits
	}
}

// narrowed returns a blurred cell times a strength in 256ths, with 16 bits for each of red, green and blue.
func narrowed(cell, strength uint64) uint64 {
	level := func(shift int) uint64 { return min((cell>>shift&0xfff*strength+1<<11)>>12, 255) }
	return level(0) | level(21)<<16 | level(42)<<32
}

// addHaloPortable lightens a row, and makes it opaque. The row lies so many sixteenths of
// the way from one row of narrowed cells to the next, which both begin a cell to its left.
func addHaloPortable(row []uint32, upper, lower []uint64, down uint64) {
	for x, pixel := range row {
		cell, right := (x+HaloCell/2)/HaloCell, uint64(2*((x+HaloCell/2)%HaloCell)+1)
		halo := (upper[cell]*(16-down)+lower[cell]*down)*(16-right) + (upper[cell+1]*(16-down)+lower[cell+1]*down)*right
		if halo != 0 {
			room := uint64(^pixel)
			pixel += uint32(room&0xff*(halo&0xffff)>>16 | room>>8&0xff*(halo>>16&0xffff)>>16<<8 | room>>16&0xff*(halo>>32)>>16<<16)
		}
		row[x] = pixel | opaqueBlack
	}
}
