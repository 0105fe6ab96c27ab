package atlas

import "math"

// Contrast is kept low throughout: neither renderer has mipmaps, so a busy
// pattern would sparkle in the distance.

func grass(x, y float64) float64 {
	light := 0.74 + 0.06*Noise(x/15+Noise(x/3, y/3, 2)*0.25, y/15, 1)
	clump := nearestCell(x/9, y/9, 99, 99, 3)
	dx, dy := math.Abs(clump.dx*9), clump.dy*9
	if dx < 2.4 && math.Abs(dy+dx*0.9) < 0.9 { // a tick mark of two blades
		switch {
		case clump.shade > 0.62:
			light += 0.12
		case clump.shade < 0.3:
			light -= 0.09
		}
	}
	return light
}

// rock is slabs in strata, each lit along its top.
func rock(x, y float64) float64 {
	slab := nearestCell(x/30+0.1*Noise(x/7, y/7, 4), y/15+0.15*Noise(x/11, y/9, 5), 99, 99, 6)
	light := 0.62 + 0.2*slab.shade - 0.14*slab.dy
	switch {
	case slab.border < 0.07:
		return 0.4
	case slab.border < 0.2 && slab.dy < 0:
		return light + 0.12
	}
	return light
}

func dirt(x, y float64) float64 {
	light := 0.78 + 0.06*Noise(x/12, y/12, 7)
	pebble := nearestCell(x/11, y/11, 99, 99, 8)
	size := 0.42*pebble.shade - 0.1
	switch {
	case size < 0.1:
	case pebble.distance < size:
		return 0.93
	case pebble.distance < size+0.1 && pebble.dy > 0:
		return 0.6
	}
	return light
}

func leaves(x, y float64) float64 {
	leaf := nearestCell(x/8, y/8, 8, 8, 9)
	if leaf.border < 0.18 && leaf.dy < 0 {
		return 0.58
	}
	return 0.7 + 0.16*leaf.shade + 0.2*leaf.dy
}

func bark(x, y float64) float64 {
	ridge := nearestCell(x/8, y/32, 8, 2, 10)
	if ridge.border < 0.13 {
		return 0.48
	}
	return 0.68 + 0.18*ridge.shade
}

func ice(x, y float64) float64 {
	shard := nearestCell(x/32, y/32, 2, 2, 11)
	if shard.border < 0.035 {
		return 1
	}
	light := 0.72 + 0.12*shard.shade + 0.12*shard.dx
	if math.Mod(x+y+40*shard.shade, 32) < 3 {
		light += 0.12
	}
	return light
}

// fringe is turf hanging over an edge in rounded tongues.
func fringe(x, y float64) float64 {
	across := math.Mod(x+0.5, 16)/8 - 1
	length := 9 + (9+13*Hash(int(x/16), 0, 12))*math.Sqrt(1-across*across)
	switch {
	case y > length:
		return unpainted
	case y > length-3:
		return 0.42
	case y < 3:
		return 0.9
	}
	return 0.76 - y/150
}

// tuft is a fan of blades, dark at the root.
func tuft(x, y float64) float64 {
	const blades = 11
	for blade := range blades {
		spread := float64(blade)/(blades-1)*2 - 1
		height := (17 + 13*Hash(blade, 0, 13)) * (1 - 0.3*spread*spread)
		up := (31 - y) / height
		centre := 32 + spread*19 + (spread*8+6*Hash(blade, 1, 13)-3)*up*up
		if up < 1 && math.Abs(x-centre) < 2.7*(1-up*up) {
			return 0.66 + 0.36*up
		}
	}
	return unpainted
}

func water(x, y float64) float64 {
	streak := tiledNoise(x/4, y/64, 16, 4, 14) + 0.4*tiledNoise(x/2, y/16, 32, 16, 15)
	switch {
	case streak > 0.55:
		return 1
	case streak > -0.1:
		return 0.76
	}
	return 0.62
}

func lava(x, y float64) float64 {
	crust := nearestCell(x/16+0.2*tiledNoise(x/8, y/8, 8, 32, 16), y/16, 4, 16, 17)
	return 1 - min(crust.border*2.2, 0.45+0.45*crust.shade)
}
