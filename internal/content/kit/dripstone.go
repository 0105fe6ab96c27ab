package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

// spikes returns a few cones that stand on the origin, the tallest 2.2 high.
func spikes(root, tip shape.Paint, girth float64) shape.Mesh {
	cone := shape.Lathe(5, root.Ring(girth, -0.4), tip.Ring(girth*0.5, 0.7), tip.Ring(0, 2.2))
	return shape.Repeat(3, func(n float64) shape.Mesh { return cone.Grow(1-0.27*n).Move(0.6*min(n, 1), 0, 0).RotateY(n * 140) })
}

func (s Spot) dripstone() *glb.Model {
	return s.model("dripstone", func() shape.Mesh {
		return spikes(shape.Tiled(atlas.Bark, s.Palette.Rock), shape.Tiled(atlas.Bark, s.Palette.Rock.Light(0.35)), 0.55)
	})
}

// Stalagmite stands a few spikes of rock here, about twice size high.
func (s Spot) Stalagmite(size float64) {
	s.decor(s.dripstone()).Scale(size)
	s.collider(0.5*size, 1.5*size, 0.5*size, "stone")
}

// Stalactites hangs a few spikes of rock from here, about twice size long.
func (s Spot) Stalactites(size float64) { s.decor(s.dripstone()).Scale(size).Pitch(180) }

// Icicles hangs a few spikes of ice from here, about twice size long.
func (s Spot) Icicles(size float64) {
	s.decor(s.model("icicles", func() shape.Mesh {
		return spikes(shape.Plain(s.Palette.Ice.Dark(0.25)), shape.Plain(s.Palette.Ice.Light(0.25)), 0.3).Glowing(0xe0e8f8)
	})).Scale(size).Pitch(180)
}

// shard returns a six-sided crystal that stands on the origin.
func shard(radius, height float64, tile atlas.Tile, root, tip shape.Color) shape.Mesh {
	paint := func(t float64) shape.Paint { return shape.Tiled(tile, root.Mix(tip, t)) }
	rings := []shape.Ring{paint(0).Ring(radius*0.7, -radius)}
	for y := 14.0; y < height-radius*2-6; y += 14 {
		rings = append(rings, paint(y/height).Ring(radius*(0.7+0.3*y/height), y))
	}
	return facets(2, 6, shape.Lathe(6, append(rings, paint(0.85).Ring(radius, height-radius*2), paint(1).Ring(0, height))...))
}

// facets darkens the faces of a mesh in three steps, to give form to what is unlit.
// Each face is so many triangles, and each step is one part in so many.
func facets(triangles int, parts float64, mesh shape.Mesh) shape.Mesh {
	return shape.Repeat(len(mesh), func(n int) shape.Mesh {
		return mesh[n : n+1].Each(func(v *shape.Vertex) { v.Color = v.Color.Dark(float64(n/triangles%3) / parts) })
	})
}

// WallCrystals grows a glowing cluster out of a wall or roof, leaning so far from upright the way that the spot faces.
func (s Spot) WallCrystals(size, lean float64) {
	s.decor(s.model("wall crystals", func() shape.Mesh {
		cluster := shard(0.26, 1.6, atlas.Plain, 0x6860a0, shape.White)
		for n := 1.0; n < 4; n++ {
			cluster.Add(shard(0.17, 1.3-0.2*n, atlas.Plain, 0x6860a0, shape.White).RotateX(32).RotateY(n * 120))
		}
		return cluster.Glowing(s.Palette.Crystal)
	})).Scale(size).Pitch(-lean).Set("glow", 4+2*size)
}

// RockPillar builds a six-sided pillar of rock, so deep, whose top is centred here.
// Its flat sides are at the radius.
func (s Spot) RockPillar(radius, depth float64) Spot {
	s.Up(-depth/2).Clear(radius).Up(depth/2).terrain(s.model("rock pillar", func() shape.Mesh {
		p, corner, rock := s.Palette, radius*1.155, s.Palette.rock
		rings := []shape.Ring{rock(1).Ring(0, -depth-radius*1.5)}
		for y := depth; y > 2; y -= 4 {
			rings = append(rings, rock(0.7*y/depth).Ring(corner*(1-0.12*y/depth), -y))
		}
		lip := shape.Plain(p.GrassLight)
		rings = append(rings, rock(0).Ring(corner*0.97, -0.4))
		return shape.Lathe(6, rings...).With(shape.Lathe(6, lip.Ring(corner*0.97, -0.4), lip.Ring(corner, 0)),
			disc(6, corner, shape.Tiled(atlas.Grass, p.GrassLight)))
	}, radius, depth), "stone")
	return s
}
