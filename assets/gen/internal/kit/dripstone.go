package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// spikes returns a few cones that stand on the origin, the tallest 2.2 high.
func spikes(root, tip shape.Paint, girth float64) *shape.Mesh {
	mesh := &shape.Mesh{}
	for n := 0.0; n < 3; n++ {
		scale := 1 - 0.27*n
		cone := shape.Lathe(5, shape.R(girth, -0.4, root), shape.R(girth*0.5, 0.7, tip), shape.R(0, 2.2, tip))
		mesh.Add(cone.Scale(scale, scale, scale).Move(0.6*min(n, 1), 0, 0).Turn(n * 140))
	}
	return mesh
}

func (s Spot) dripstone() *shape.Mesh {
	return s.Mesh(func() *shape.Mesh {
		return spikes(shape.Paint{Tile: atlas.Bark, Color: s.Palette.Rock}, shape.Paint{Tile: atlas.Bark, Color: s.Palette.Rock.Light(0.35)}, 0.55)
	}, "dripstone")
}

// Stalagmite stands a few spikes of rock here, about twice size high.
func (s Spot) Stalagmite(size float64) {
	s.Decor(s.dripstone()).Scale(size)
	s.Collider(0.5*size, 1.5*size, 0.5*size, "stone")
}

// Stalactites hangs a few spikes of rock from here, about twice size long.
func (s Spot) Stalactites(size float64) { s.Decor(s.dripstone()).Scale(size).Pitch(180) }

// Icicles hangs a few spikes of ice from here, about twice size long.
func (s Spot) Icicles(size float64) {
	s.Decor(s.Mesh(func() *shape.Mesh {
		ice := spikes(shape.Plain(s.Palette.Ice.Dark(0.25)), shape.Plain(s.Palette.Ice.Light(0.25)), 0.3)
		ice.Glow = 0xe0e8f8
		return ice
	}, "icicles")).Scale(size).Pitch(180)
}

// shard returns a six-sided crystal that stands on the origin. It is unlit, so its facets are painted on.
func shard(radius, height float64, tile atlas.Tile, root, tip shape.Color) *shape.Mesh {
	paint := func(t float64) shape.Paint { return shape.Paint{Tile: tile, Color: root.Mix(tip, t)} }
	rings := []shape.Ring{shape.R(radius*0.7, -radius, paint(0))}
	for y := 14.0; y < height-radius*2-6; y += 14 {
		rings = append(rings, shape.R(radius*(0.7+0.3*y/height), y, paint(y/height)))
	}
	mesh := shape.Lathe(6, append(rings, shape.R(radius, height-radius*2, paint(0.85)), shape.R(0, height, paint(1)))...)
	for t := range mesh.Triangles {
		for v := range 3 {
			mesh.Triangles[t][v].Color = mesh.Triangles[t][v].Color.Dark(float64(t/2%3) / 6)
		}
	}
	return mesh
}

// WallCrystals grows a glowing cluster out of a wall or roof, leaning so far from upright the way that the spot faces.
func (s Spot) WallCrystals(size, lean float64) {
	s.Decor(s.Mesh(func() *shape.Mesh {
		cluster := shard(0.26, 1.6, atlas.Plain, 0x6860a0, shape.White)
		for n := 1.0; n < 4; n++ {
			cluster.Add(shard(0.17, 1.3-0.2*n, atlas.Plain, 0x6860a0, shape.White).Pitch(32).Turn(n * 120))
		}
		cluster.Glow = s.Palette.Crystal
		return cluster
	}, "wall crystals")).Scale(size).Pitch(-lean).Set("glow", 4+2*size)
}

// Stack builds a six-sided pillar of rock, so deep, whose top is centred here.
// Its flat sides are at the radius.
func (s Spot) Stack(radius, depth float64) Spot {
	s.Up(-depth/2).Clear(radius).Up(depth/2).Terrain(s.Mesh(func() *shape.Mesh {
		p, corner := s.Palette, radius*1.155
		rock := func(t float64) shape.Paint { return shape.Paint{Tile: atlas.Rock, Color: p.Rock.Mix(p.RockDeep, t)} }
		rings := []shape.Ring{shape.R(0, -depth-radius*1.5, rock(1))}
		for y := depth; y > 2; y -= 4 {
			rings = append(rings, shape.R(corner*(1-0.12*y/depth), -y, rock(0.7*y/depth)))
		}
		lip := shape.Plain(p.GrassLight)
		rings = append(rings, shape.R(corner*0.97, -0.4, rock(0)))
		return shape.Lathe(6, rings...).Add(shape.Lathe(6, shape.R(corner*0.97, -0.4, lip), shape.R(corner, 0, lip)),
			disc(6, corner, shape.Paint{Tile: atlas.Grass, Color: p.GrassLight}))
	}, "stack", radius, depth), "stone")
	return s
}
