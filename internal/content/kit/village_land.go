package kit

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// RoundIsland builds a level island that is centred here, and has no path until one is trodden.
func (s Spot) RoundIsland(radius float64) *Island {
	island := s.Island(radius)
	island.origin, island.paths = s, nil
	return island
}

// Tread wears a path from each place to the next.
func (i *Island) Tread(places ...Spot) {
	for n := 1; n < len(places); n++ {
		i.paths = append(i.paths, [2]physics.Vec2{i.origin.local(places[n-1].Pos).XZ(), i.origin.local(places[n].Pos).XZ()})
	}
}

// HedgeIn grows a hedge round a RoundIsland, or builds a wall round a bare one,
// wherever no other island lies over or under its brink.
func (i *Island) HedgeIn() {
	const bay, inset = 3, 0.9
	p, bays := i.origin.Palette, int(2*math.Pi*i.knots[0].radius/bay)
	tile, foot, crown := atlas.Leaves, p.Leaf.Dark(0.25), p.Leaf.Mix(p.LeafLight, 0.6)
	if p.Bare {
		tile, foot, crown = atlas.Brick, p.Stone.Dark(0.25), p.Stone
	}
	// section returns the hedge's outline at one end of a bay, and whether there is a drop beyond it.
	section := func(n int) (outline []shape.Vertex, drop bool) {
		sin, cos := shape.SinCos(360 * float64(n%bays) / float64(bays))
		out := physics.Vec2{X: sin, Z: cos}
		brink, height := i.edge(physics.Vec2{}, out), 1.1+0.35*atlas.Hash(n%bays, i.seed, 3)
		corner := func(color shape.Color, across, y, v float64) shape.Vertex {
			return shape.Tiled(tile, color).At(brink.Add(out.Scale(across-inset)).At(y), shape.Zigzag(float64(n)), v)
		}
		beyond := i.origin.world(brink.Add(out.Scale(1.5)).At(0))
		drop = !slices.ContainsFunc(i.origin.level.islands, func(other *Island) bool { return other != i && other.outside(other.origin.local(beyond).XZ()) < 0 })
		return []shape.Vertex{corner(foot, 0.6, -0.1, 1), corner(crown, 0.45, height, 0.4), corner(crown, -0.45, height, 0), corner(foot, -0.6, -0.1, 0.6)}, drop
	}
	var hedge shape.Mesh
	grows := func(n int) bool {
		_, starts := section(n)
		_, ends := section(n + 1)
		return starts || ends
	}
	for n := range bays {
		if !grows(n) {
			continue
		}
		from, _ := section(n)
		to, _ := section(n + 1)
		for side := range 3 {
			hedge.Add(shape.Face(from[side], to[side], to[side+1], from[side+1]))
		}
		if !grows(n + bays - 1) {
			hedge.Add(shape.Face(from...))
		}
		if !grows(n + 1) {
			hedge.Add(shape.Face(to...).Flip())
		}
	}
	i.origin.terrain(named("hedge", hedge), "grass")
}

// Rostrum stands a round stone stage here, and returns the middle of its top.
func (s Spot) Rostrum(radius, height float64) Spot {
	s.Clear(radius).terrain(s.model("rostrum", func() shape.Mesh {
		f := Stone.paints(s.Palette)
		return shape.Lathe(16, f.side.Ring(radius, -0.3), f.band.Ring(radius, height-0.55), f.rim.Ring(radius, height), f.top.Ring(radius-0.25, height), f.top.Ring(2.5, height))
	}, radius, height), "stone")
	return s.Up(height)
}

// Duckpond lays ankle-deep water here, inside a kerb that is low enough to walk over.
func (s Spot) Duckpond(radius float64) {
	s.Clear(radius+0.4).decor(s.model("duckpond", func() shape.Mesh {
		return disc(14, radius, shape.Tiled(atlas.Ice, s.Palette.Water.Dark(0.25))).Move(0, 0.14, 0)
	}, radius)).Set("substance", "water")
	s.terrain(s.model("duckpond kerb", func() shape.Mesh {
		kerb := shape.Tiled(atlas.Rock, s.Palette.Stone)
		return shape.Lathe(14, kerb.Ring(radius+0.55, -0.05), kerb.Ring(radius+0.15, 0.22), kerb.Ring(radius-0.3, -0.05))
	}, radius), "stone")
}

// CherryTree plants a tree in blossom, with a crown that can be stood on.
func (s Spot) CherryTree() {
	s.Clear(1).broadTree(s.Palette.Blossom.Dark(0.25), s.Palette.Blossom.Light(0.35))
}

// Zoom sets the degrees that a Camera sees from top to bottom.
func (p *Piece) Zoom(degrees float64) *Piece {
	p.node.Lens = degrees
	return p
}
