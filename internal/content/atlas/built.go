package atlas

import "math"

// bevel shades one block of a size: a dark joint, a lit top and left, and a
// shaded bottom and right.
func bevel(x, y, width, height, face float64) float64 {
	switch {
	case x < 1 || y < 1:
		return face - 0.34
	case x < 2 || y < 2.5:
		return face + 0.12
	case x >= width-1 || y >= height-2:
		return face - 0.13
	}
	return face
}

func brick(x, y float64) float64 {
	row := int(y / 16)
	shifted := x + float64(row%2)*16 + 8
	face := 0.66 + 0.2*Hash(int(shifted/32)%2, row, 20) + 0.04*Noise(x/5, y/4, 21)
	return bevel(math.Mod(shifted, 32), math.Mod(y, 16), 32, 16, face)
}

func paving(x, y float64) float64 {
	face := 0.74 + 0.14*Hash(int(x/32), int(y/32), 22) + 0.04*Noise(x/7, y/7, 23)
	inX, inY := math.Mod(x+63, 32), math.Mod(y+63, 32)
	if min(inX, 32-inX)+min(inY, 32-inY) < 4 { // worn corners
		return face - 0.28
	}
	return bevel(inX, inY, 32, 32, face)
}

func planks(x, y float64) float64 {
	row, in := int(y/16), math.Mod(y, 16)
	if math.Hypot(math.Abs(x-31.75)-26.5, math.Abs(in-8.25)-3) < 0.8 { // nails
		return 0.3
	}
	face := 0.68 + 0.16*Hash(row, 0, 24) + 0.07*Noise(x/22+float64(row)*9, y/1.5, 25)
	return bevel(9, in, 64, 16, face)
}

// plaster is a wall with a few stones showing through.
func plaster(x, y float64) float64 {
	row := int(y / 8)
	shifted := x + float64(row%2)*8
	if Hash(int(shifted/16), row, 26) > 0.86 && math.Mod(shifted, 16) > 2 && math.Mod(y, 8) > 1 {
		return 0.72
	}
	return 0.9 + 0.04*TiledNoise(x/16, y/16, 4, 4, 27)
}

func shingle(x, y float64) float64 {
	row, down := int(y/16), math.Mod(y, 16)
	shifted := x + float64(row%2)*8
	across := math.Mod(shifted+0.5, 16)/8 - 1
	if down > 9+6*math.Sqrt(1-across*across) {
		return 0.36
	}
	return 0.56 + down/50 + 0.12*Hash(int(shifted/16)%4, row, 28)
}

func metal(x, y float64) float64 {
	inY := math.Mod(y, 32)
	rivet := math.Hypot(math.Mod(x, 16)-8, min(inY, 33-inY)-6)
	switch {
	case rivet < 1.5:
		return 1
	case rivet < 2.5:
		return 0.48
	}
	return bevel(x-1, inY, 62, 32, 0.72+0.05*Noise(x/20, y/5, 29))
}

// sail is cloth over a lattice.
func sail(x, y float64) float64 {
	if math.Mod(x, 20) < 3 || math.Mod(y, 12) < 2 {
		return 0.42
	}
	return 0.98 - math.Mod(x, 20)/130
}

// carving is a frieze of lozenges between two rails.
func carving(x, y float64) float64 {
	lozenge := math.Abs(math.Mod(x, 16)-7.5) + math.Abs(y-15.5)*0.8
	switch {
	case y < 6:
		return 0.95
	case y > 27:
		return 0.66
	case lozenge < 3.5 || y > 25:
		return 0.92
	case lozenge < 6.5:
		return 0.78
	}
	return 0.52
}

func plain(_, _ float64) float64 { return 1 }
