package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Style is what a block is made of.
type Style int

// The styles.
const (
	Stone Style = iota // brick under a carved cornice, paved on top
	Wood
	Metal
	Ice  // slippery
	Turf // cliff with grass on top
)

type paints struct {
	side, band, rim, top shape.Paint
	surface              string
}

func (style Style) paints(p *Palette) paints {
	paint := shape.Tiled
	switch style {
	case Wood:
		return paints{paint(atlas.Planks, p.Wood.Dark(0.15)), paint(atlas.Carving, p.Cloth.Light(0.15)), shape.Plain(p.Wood.Light(0.55)), paint(atlas.Planks, p.Wood.Light(0.2)), "wood"}
	case Metal:
		return paints{paint(atlas.Metal, p.Metal.Dark(0.2)), paint(atlas.Carving, p.Trim), shape.Plain(p.Trim.Dark(0.15)), paint(atlas.Metal, p.Metal), "metal"}
	case Ice:
		return paints{paint(atlas.Ice, p.Ice.Dark(0.15)), paint(atlas.Ice, p.Ice.Light(0.5)), shape.Plain(p.Ice.Light(0.6)), paint(atlas.Ice, p.Ice), "ice"}
	case Turf:
		return paints{paint(atlas.Rock, p.Rock), paint(atlas.Grass, p.GrassLight), paint(atlas.Grass, p.Grass), paint(atlas.Grass, p.Grass.Mix(p.GrassLight, 0.5)), "grass"}
	}
	return paints{paint(atlas.Brick, p.Stone), paint(atlas.Carving, p.Trim), shape.Plain(p.Trim.Dark(0.1)), paint(atlas.Paving, p.Stone), "stone"}
}

// blockMesh returns a box whose top is at the origin. A band round its top
// and a rim on it make the edge easy to judge in a jump.
func blockMesh(f paints, width, height, depth float64) shape.Mesh {
	band, rim := min(0.55, height), min(0.22, width/4, depth/4)
	mesh := shape.Walls(width, band, depth, f.band).Move(0, -band, 0)
	wallScale, topScale := f.side.Tile.Scale(), f.top.Tile.Scale() // a larger tile is laid at a smaller size, and enlarged
	if height > band {
		walls := shape.Walls(width/wallScale, (height-band)/wallScale, depth/wallScale, f.side).Grow(wallScale)
		mesh.Add(walls.Move(0, -height, 0).Gradient(-max(height, 3), f.side.Color.Dark(0.25), 0, f.side.Color))
	}
	mesh.Add(shape.Floor((width-2*rim)/topScale, (depth-2*rim)/topScale, f.top).Grow(topScale))
	under := shape.Tiled(f.side.Tile, f.side.Color.Dark(0.3))
	mesh.Add(shape.Floor(width/2, depth/2, under).Grow(2).RotateZ(180).Move(0, -height, 0))
	for side, x, z := 0.0, width/2, depth/2; side < 4; side, x, z = side+1, z, x {
		mesh.Add(shape.Quad(shape.V(-x, 0, z), shape.V(x, 0, z), shape.V(x-rim, 0, z-rim), shape.V(rim-x, 0, z-rim), shape.Plain(f.rim.Color)).RotateY(90 * side))
	}
	return mesh
}

// Slab builds a box whose top is centred here.
func (s Spot) Slab(style Style, width, height, depth float64) *Piece {
	requireSizes("block", width, depth)
	f := style.paints(s.Palette)
	for along := -max(width, depth) / 2; along <= max(width, depth)/2; along++ {
		at := s.Ahead(along)
		if width > depth {
			at = s.Right(along)
		}
		at.Up(-height).Clear(min(width, depth)/2 + 0.4)
	}
	block := s.model("block", func() shape.Mesh { return blockMesh(f, width, height, depth) }, style, width, height, depth)
	return s.solid("Block", block, f.surface)
}

// Block stands a box here and returns the middle of its top. It is sunk a
// little, so that uneven ground leaves no gap under it.
func (s Spot) Block(style Style, width, height, depth float64) Spot {
	s.Up(height).Slab(style, width, height+0.5, depth)
	return s.Up(height)
}

// Platform builds a floating slab whose top is centred here, on a tapering keel.
func (s Spot) Platform(style Style, width, depth float64) Spot {
	const thickness = 0.8
	s.Slab(style, width, thickness, depth)
	keel := s.model("keel", func() shape.Mesh {
		rock := s.Palette.rock
		switch style {
		case Wood, Metal:
			side := style.paints(s.Palette).side
			return shape.Lathe(4, side.Ring(0, -0.3), side.Ring(0.4, -0.22), side.Ring(0.62, 0))
		case Ice:
			ice := shape.Tiled(atlas.Ice, s.Palette.Ice.Dark(0.2))
			return shape.Lathe(6, ice.Ring(0, -1), ice.Ring(0.25, -0.35), ice.Ring(0.48, 0))
		}
		return shape.Lathe(8, rock(1).Ring(0, -1), rock(0.5).Ring(0.36, -0.5), rock(0).Ring(0.5, 0.06)).Roughen(0.035, 2)
	}, style)
	height := min(width, depth, 7) * 0.75
	s.Up(-thickness).decor(keel).Stretch(width, height, depth)
	if style != Wood && style != Metal {
		s.Up(-thickness-height/2).collider(width*0.55, height/2, depth*0.55, "stone")
	}
	return s
}

// Pad is a Platform whose near edge is here. It returns the far edge.
func (s Spot) Pad(style Style, width, depth float64) Spot {
	return s.Ahead(depth/2).Platform(style, width, depth).Ahead(depth / 2)
}

// slope returns the length and the angle of a climb.
func slope(length, rise float64) (span, degrees float64) {
	return math.Hypot(length, rise), math.Atan2(rise, length) * 180 / math.Pi
}

// Ramp builds a sloping slab from here and returns its far end.
func (s Spot) Ramp(style Style, width, length, rise float64) Spot {
	span, degrees := slope(length, rise)
	s.At(0, rise/2, length/2).Slab(style, width, 0.55, span).Pitch(degrees)
	return s.At(0, rise, length)
}

// incline lays an unseen slab whose top runs from here to a place ahead.
func (s Spot) incline(width, thickness, length, rise float64, surface string) {
	span, degrees := slope(length, rise)
	s.At(0, rise/2-thickness*length/span, length/2+thickness*rise/span).collider(width, thickness, span, surface).Pitch(degrees)
}

// Stairs builds a stone flight from here, up or down, and returns its far end.
func (s Spot) Stairs(width, length, rise float64) Spot {
	end := s.At(0, rise, length)
	if rise < 0 {
		end.Turn(180).Stairs(width, length, -rise)
		return end
	}
	s.Clear(width / 2).decor(s.model("stairs", func() shape.Mesh {
		mesh, f, x := shape.Mesh{}, Stone.paints(s.Palette), width/2
		steps := math.Ceil(rise / 0.3)
		up, deep := rise/steps, length/steps
		for n := 0.0; n < steps; n++ {
			mesh.Add(shape.Sheet(shape.V(-x, n*up, -n*deep), shape.V(width, 0, 0), shape.V(0, up, 0), shape.Plain(s.Palette.Stone.Dark(0.35))))
			mesh.Add(shape.Sheet(shape.V(-x, (n+1)*up, -n*deep), shape.V(width, 0, 0), shape.V(0, 0, -deep), f.top))
		}
		along := shape.V(0, rise, -length)
		mesh.Add(shape.Sheet(shape.V(x, -0.7, 0), shape.V(-width, 0, 0), along, shape.Tiled(atlas.Brick, s.Palette.Stone.Dark(0.3))))
		for _, side := range []float64{-x, x} {
			kerb := shape.Box(0.4, 1.2, length, f.band).Move(side, -0.75, -length/2)
			mesh.Add(kerb.Warp(func(p physics.Vec3) physics.Vec3 { return p.Up(-p.Z * (rise / length)) }))
		}
		return mesh
	}, width, length, rise))
	// The slope runs through the middles of the treads, and so meets neither floor in a lip.
	s.incline(width+0.4, 0.6, length, rise, "stone")
	return end
}
