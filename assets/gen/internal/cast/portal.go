package cast

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

// portal is a round gate of wedge stones. The view fills it with light.
func portal() glb.Scene {
	const stones, middle = 14, 1.5
	ringed := func(part func(i float64) shape.Mesh) shape.Mesh {
		return shape.Repeat(stones-1.0, func(i float64) shape.Mesh { return part(i).RotateZ(180+(i+1)*360/stones).Move(0, middle, 0) })
	}
	arch := ringed(func(i float64) shape.Mesh {
		wedge := lathe(4, ring(0, 1.27), ring(0.39, 1.27), ring(0.52, 1.72), ring(0, 1.76)).RotateY(45).Scale(1, 1, 0.8)
		return chipped(wedge, 0.025, uint64(i)).Fade(darkStone, stone.Blend(cream, 0.4*shape.Zigzag(i)))
	})
	runes := ringed(func(float64) shape.Mesh {
		mark := oval(0.11, 0.22, 4, 0x9cfff0).Move(0, 1.5, 0.275)
		return mark.With(mark.RotateY(180))
	})
	crest := shape.Join(leaf(0.3, 0.7, verdigris, gold).RotateZ(-58), leaf(0.26, 0.56, verdigris, gold).RotateZ(-24)).Mirrored().Move(0, 3.15, 0)
	foot := lathe(5, ring(0.55, -0.1), ring(0.48, 0.35), ring(0, 0.5)).Fade(darkStone, stone).Move(1.25, 0, 0).Mirrored()
	return prop("portal", shape.Join(dais(1.3), arch, crest, foot), runes)
}
