package atlas

import "math"

// Hash returns a fixed, random-looking number from 0 to 1 for a grid point.
func Hash(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(seed)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// Noise returns smooth noise from -1 to 1, with features one unit across.
func Noise(x, y float64, seed int) float64 {
	return TiledNoise(x, y, 1<<20, 1<<20, seed)
}

// TiledNoise is Noise that repeats after so many columns and rows.
func TiledNoise(x, y float64, columns, rows, seed int) float64 {
	column, row := int(math.Floor(x)), int(math.Floor(y))
	across, down := Ease(x-float64(column)), Ease(y-float64(row))
	corner := func(i, j int) float64 { return Hash(wrap(column+i, columns), wrap(row+j, rows), seed) }
	top := corner(0, 0) + (corner(1, 0)-corner(0, 0))*across
	bottom := corner(0, 1) + (corner(1, 1)-corner(0, 1))*across
	return 2*(top+(bottom-top)*down) - 1
}

// Ease rises smoothly from 0 to 1 as t does, and is level outside that range.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

func wrap(i, period int) int { return (i%period + period) % period }

// cell describes the nearest of a set of scattered points: a stone, a leaf.
type cell struct {
	dx, dy   float64 // from the cell's centre
	distance float64 // to the centre
	border   float64 // how much farther the next centre is; 0 on a crack
	shade    float64 // 0 to 1, the same all over the cell
}

// nearestCell scatters one point in each unit square of a repeating grid.
func nearestCell(x, y float64, columns, rows, seed int) cell {
	best, second := cell{distance: 9}, 9.0
	for row := int(math.Floor(y)) - 1; row <= int(math.Floor(y))+1; row++ {
		for column := int(math.Floor(x)) - 1; column <= int(math.Floor(x))+1; column++ {
			i, j := wrap(column, columns), wrap(row, rows)
			dx := x - float64(column) - 0.15 - 0.7*Hash(i, j, seed)
			dy := y - float64(row) - 0.15 - 0.7*Hash(i, j, seed+1)
			distance := math.Hypot(dx, dy)
			if distance < best.distance {
				second = best.distance
				best = cell{dx: dx, dy: dy, distance: distance, shade: Hash(i, j, seed+2)}
			} else {
				second = min(second, distance)
			}
		}
	}
	best.border = second - best.distance
	return best
}
