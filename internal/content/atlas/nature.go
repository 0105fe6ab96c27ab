package atlas

import "math"

// Contrast is kept low throughout, so that figures stand out from the ground.

func grass(x, y float64) float64 {
	light := 0.74 + 0.05*Noise(x/17, y/17, 1)
	clump := nearestCell(x/7, y/7, 99, 99, 3)
	dx, up := clump.dx*7, 1.6-clump.dy*7
	for blade := -1.0; blade <= 1; blade++ { // a fan of three
		length := 4 - math.Abs(blade)
		if up < 0 || math.Abs(dx-blade*(0.7+0.18*up*up)) > 0.62*(1-up*up/(length*length)) {
			continue
		}
		switch {
		case clump.shade > 0.58:
			return light + 0.11
		case clump.shade < 0.3:
			return light - 0.08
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

// ice is clear plates, frosted along the cracks between them, with a few bubbles. It repeats after side.
func ice(side int) pattern {
	return func(x, y float64) float64 {
		plate, bubble := nearestCell(x/32, y/32, side/32, side/32, 11), nearestCell(x/8, y/8, side/8, side/8, 18)
		if plate.border < 0.02 || bubble.distance < 0.5*bubble.shade-0.38 {
			return 1
		}
		return 0.62 + 0.16*plate.shade + 0.18*plate.dx + 0.18*Ease(1-plate.border/0.2)
	}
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

// tuftShare is how much of its tile a tuft fills. The rest is clear, or from afar its neighbours would show as a frame.
const tuftShare = 0.75

// tuft is a fan of blades, dark at the root.
func tuft(x, y float64) float64 {
	const blades = 11
	x, y = 32+(x-32)/tuftShare, 31-(28-y)/tuftShare
	for blade := range blades {
		spread := float64(blade)/(blades-1)*2 - 1
		height := (17 + 13*Hash(blade, 0, 13)) * (1 - 0.3*spread*spread)
		up := (31 - y) / height
		centre := 32 + spread*15 + (spread*13+6*Hash(blade, 1, 13)-3)*up*up
		if up > -0.03 && up < 1 && math.Abs(x-centre) < 2.3*min(0.3+2*up, 1)*(1-up*up) {
			return 0.66 + 0.36*up
		}
	}
	return unpainted
}

// water is long ribbons of foam on a darker stream.
func water(x, y float64) float64 {
	streak := TiledNoise(x/4, y/64, 16, 4, 14) + 0.4*TiledNoise(x/2, y/16, 32, 16, 15)
	return 0.6 + 0.14*Ease(2*streak+0.7) + 0.26*Ease(8*(streak-0.5))
}

// lava is rafts of dark crust on a molten stream, which is hottest midway between them.
func lava(width, height int) pattern {
	return func(x, y float64) float64 {
		noise := func(size, seed int) float64 {
			return TiledNoise(x/float64(size), y/float64(size), width/size, height/size, seed)
		}
		raft := nearestCell(x/16+0.2*noise(8, 16), y/16+0.2*noise(8, 19), width/16, height/16, 17)
		gap := 0.16 + 0.12*noise(32, 20) + 0.5*Ease(4*raft.shade-3) + 0.5*Ease(2.5*raft.distance-1.3)*raft.distance
		if raft.border < gap {
			return 0.9 - 0.4*Ease(raft.border/gap) + 0.06*noise(4, 21)
		}
		return 0.08 + 0.07*noise(4, 22) + 0.34*Ease(1-(raft.border-gap)/0.16)
	}
}
