package cast

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

// The gem and the key are pale, so that the view can give each its signal's colour.

func signalProps() []glb.Scene { return []glb.Scene{switchStand(), gem(), key(), brazier()} }

// switchStand holds a switch's gem in three claws.
func switchStand() glb.Scene {
	plinth := lathe(6, ring(0.52, -0.1), ring(0.48, 0.14), ring(0.32, 0.2), ring(0.2, 0.58), ring(0.34, 0.7), ring(0, 0.72)).Fade(darkStone, stone)
	collar := lathe(6, ring(0.22, 0.4), ring(0.3, 0.47), ring(0.2, 0.54)).Paint(gold)
	claw := shape.Tube(4, knot(0, 0.66, 0.24, 0.06), knot(0, 0.86, 0.42, 0.055), knot(0, 1.16, 0.46, 0.04), knot(0, 1.4, 0.38, 0)).Fade(brass, gold)
	return prop("switch", shape.Join(plinth, collar, claw.Around(3)), nil)
}

func gem() glb.Scene {
	return prop("gem", nil, faceted(lathe(6, ring(0, -0.42), ring(0.28, -0.02), ring(0.24, 0.12), ring(0, 0.46)), 0x8c88a8, shape.White))
}

func key() glb.Scene {
	bow := lathe(8, ring(0.09, 0), ring(0.15, -0.045), ring(0.21, 0), ring(0.15, 0.045), ring(0.09, 0)).RotateX(90).Move(0, 0.24, 0)
	shank := lathe(5, ring(0, -0.46), ring(0.045, -0.42), ring(0.04, -0.04), ring(0.085, 0.01), ring(0.04, 0.07))
	tooth := func(y, length float64) shape.Mesh {
		return shape.Box(length, 0.075, 0.05, shape.Paint{}).Move(length/2, y, 0)
	}
	return prop("key", nil, faceted(shape.Join(bow, shank, tooth(-0.41, 0.2), tooth(-0.27, 0.16)), 0xb0a8b8, shape.White))
}

// brazier is a bowl of fire on three legs, from which the hero takes a flame.
func brazier() glb.Scene {
	leg := shape.Tube(4, knot(0, -0.05, 0.46, 0.06), knot(0, 0.3, 0.26, 0.05), knot(0, 0.72, 0.3, 0.06)).Fade(iron, verdigris)
	bowl := lathe(8, ring(0, 0.58), ring(0.36, 0.68), ring(0.52, 0.94)).Fade(iron, verdigris)
	rim := lathe(8, ring(0.52, 0.94), ring(0.58, 1), ring(0.46, 1), ring(0, 0.9)).Fade(brass, gold)
	return prop("brazier", shape.Join(leg.Around(3), bowl, rim), nil, flame(1.22, bonfire(0.28, 4, flameCore, flameEdge)))
}
