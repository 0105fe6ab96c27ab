package raster

import (
	"encoding/binary"
	"math/bits"
)

// Edges are smoothed from the picture's brightness alone, so cut-outs, crossing faces and
// see-through things are smoothed too. A pixel on an edge looks both ways along it for
// the ends of its step, and takes the share of its neighbour that a straight line would cut off.

// EdgeContrast is the least difference in brightness, out of 255, that makes an edge.
const EdgeContrast = 10

// EdgeStrides are the distances along an edge at which a pixel looks for its end.
var EdgeStrides = [...]int{1, 2, 3, 5, 8, 12}

// EdgeEnds are where the end is taken to be, once so many of those looks have not found it.
var EdgeEnds = [...]float32{0.5, 1.5, 2.5, 4, 6.5, 10, 16}

// DiagonalShare is how much of its neighbour a pixel takes on a step that is one pixel long.
const DiagonalShare = 3.0 / 16

// edgeMargin is the pixels of brightness that are kept round the picture, for those looks.
const edgeMargin = 16

// edgeShare is how much of its neighbour a pixel takes, given how many strides its edge runs on toward its nearer and its farther end.
func edgeShare(near, far int) float32 {
	if far == 0 {
		return DiagonalShare
	}
	return 0.5 - EdgeEnds[near]/(EdgeEnds[near]+EdgeEnds[far])
}

// An edge's code is 0 for a pixel that stays as it is. Otherwise it holds 1 + near, far<<3, and these.
const (
	towardLater  = 1 << 6 // the neighbour is to the right or below
	towardColumn = 1 << 7 // it is in the same row
)

// edgeSteps is edgeShare in texelSteps, by the low six bits of a code.
var edgeSteps = func() (steps [64]uint8) {
	for far := range len(EdgeStrides) + 1 {
		for near := range far + 1 {
			steps[far<<3|(near+1)] = uint8(edgeShare(near, far)*texelSteps + 0.5)
		}
	}
	return steps
}()

func mean(a, b uint8) uint8 { return uint8((uint(a) + uint(b) + 1) >> 1) }

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }

// findEdgesPortable gives a code to each pixel of the row that begins at lumas[first].
func findEdgesPortable(codes, lumas []uint8, first, stride int) {
	for x := range codes {
		at := first + x
		here := lumas[at]
		if codes[x] = 0; max(apart(here, lumas[at-1]), apart(here, lumas[at+1]), apart(here, lumas[at-stride]), apart(here, lumas[at+stride])) >= EdgeContrast {
			codes[x] = edgeCode(lumas, at, stride)
		}
	}
}

func edgeCode(lumas []uint8, at, stride int) (code uint8) {
	bend := func(at, across int) uint8 { return apart(mean(lumas[at-across], lumas[at+across]), lumas[at]) }
	bends := func(across, along int) uint8 {
		return mean(bend(at, across), mean(bend(at-along, across), bend(at+along, across)))
	}
	across, along := stride, 1
	if bends(stride, 1) < bends(1, stride) {
		across, along, code = 1, stride, towardColumn
	}
	here := lumas[at]
	if across = -across; apart(here, lumas[at+across]) < apart(here, lumas[at-across]) {
		across, code = -across, code|towardLater
	}
	contrast, middle := apart(here, lumas[at+across]), mean(here, lumas[at+across])
	// An end is good if the neighbour's side takes over there.
	follow := func(along int) (strides uint8, good bool) {
		for _, distance := range &EdgeStrides {
			if pair := mean(lumas[at+distance*along], lumas[at+distance*along+across]); apart(pair, middle) >= mean(mean(contrast, 0), 0) {
				return strides, pair >= middle != (here >= middle)
			}
			strides++
		}
		return strides, false
	}
	back, goodBack := follow(-along)
	on, goodOn := follow(along)
	if contrast >= EdgeContrast && (goodBack && back <= on || goodOn && on <= back) {
		return code | max(back, on)<<3 | (min(back, on) + 1)
	}
	return 0
}

// smoothRow mixes the pixels that have codes with their neighbours in the rough picture. Codes come in whole eights.
func smoothRow(row, rough []uint32, first, stride int, codes []uint8) {
	neighbours := [4]int{-stride, stride, -1, 1}
	for start := 0; start < len(row); start += 8 {
		for eight := binary.LittleEndian.Uint64(codes[start:]); eight != 0; {
			shift := bits.TrailingZeros64(eight) &^ 7
			code, x := uint8(eight>>shift), start+shift/8
			if eight &^= 0xff << shift; x < len(row) {
				row[x] = join(mixSpread(spread(row[x]), spread(rough[first+x+neighbours[code>>6]]), uint64(edgeSteps[code&63])))
			}
		}
	}
}
