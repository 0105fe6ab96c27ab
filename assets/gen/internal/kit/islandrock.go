package kit

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// build places the ground, the rock under it and the turf that hangs over its edge.
func (i *Island) build() {
	top, loops := i.top()
	rock, turf := &shape.Mesh{}, &shape.Mesh{CutOut: true, Shading: shape.Upward}
	for _, loop := range loops {
		i.underside(rock, loop)
		i.turf(turf, loop)
	}
	if i.origin.Palette.Bare {
		i.origin.Terrain(top, "stone")
	} else {
		i.origin.Terrain(top, "grass")
		i.origin.Decor(turf)
	}
	if under := i.origin.Terrain(rock, "stone"); i.afar {
		under.Set("backdrop", true)
	}
}

// strata are the rings of an underside, from the brink down: how far out from
// the spine each is, and how deep, as fractions.
var strata = []struct{ spread, depth float64 }{{0.93, 0.3}, {0.58, 0.62}, {0, 1}}

// underside hangs rock from a brink. It has a column for every few vertices
// of the brink, which gives it large facets and keeps it cheap.
func (i *Island) underside(mesh *shape.Mesh, brink []physics.Vec3) {
	palette := i.origin.Palette
	columns := max(6, len(brink)/4*2) // even, so that the mirrored tile meets itself
	first := func(column int) int { return column * len(brink) / columns }
	vertex := func(column, ring int) shape.Vertex {
		u := shape.Zigzag(float64(column))
		column %= columns
		p := brink[first(column)]
		centre, radius := i.spine(p.XZ())
		jitter := atlas.Hash(column, ring, i.seed) - 0.5
		depth := strata[ring].depth * (2 + 1.05*radius) * (1 + 0.3*jitter + 0.25*atlas.Noise(centre.X/6, centre.Z/6, i.seed))
		spread := strata[ring].spread * (1 + 0.16*(atlas.Hash(column, ring, i.seed+1)-0.5))
		if spread == 0 {
			depth = (2 + 1.15*radius) * (1 + 0.35*atlas.Noise(centre.X/5, centre.Z/5, i.seed))
		}
		color := palette.Rock.Mix(palette.RockDeep, strata[ring].depth)
		pos := roundTo(centre.Lerp(p, spread).Up(-depth), 4)
		return shape.Paint{Tile: atlas.Rock, Color: color}.At(pos, 0.7*u, shape.Zigzag(float64(ring+1)))
	}
	for column := range columns {
		from, to := first(column), first(column+1)
		rim := func(n int) shape.Vertex {
			u := shape.Zigzag(float64(column) + float64(n-from)/float64(max(to-from, 1)))
			return shape.Paint{Tile: atlas.Rock, Color: palette.Rock}.At(brink[n%len(brink)], 0.7*u, 0)
		}
		face := []shape.Vertex{vertex(column, 0), vertex(column+1, 0)}
		for n := to; n >= from; n-- {
			face = append(face, rim(n))
		}
		mesh.Polygon(face...)
		for ring := 1; ring < len(strata); ring++ {
			mesh.Polygon(vertex(column, ring), vertex(column+1, ring), vertex(column+1, ring-1), vertex(column, ring-1))
		}
	}
}

func (i *Island) turf(mesh *shape.Mesh, brink []physics.Vec3) {
	palette := i.origin.Palette
	paint := shape.Paint{Tile: atlas.Fringe, Color: palette.Grass}
	hem := func(n int) physics.Vec3 {
		along := brink[(n+1)%len(brink)].Sub(brink[(n+len(brink)-1)%len(brink)])
		out := along.Cross(shape.V(0, 1, 0)).Unit()
		return roundTo(brink[n%len(brink)].Add(out.Scale(0.35)).Up(-1.1), 8)
	}
	for n, from := range brink {
		left, right := shape.Zigzag(float64(n)), shape.Zigzag(float64(n+1))
		mesh.Polygon(paint.At(hem(n), left, 1), paint.At(hem(n+1), right, 1),
			paint.At(brink[(n+1)%len(brink)], right, 0), paint.At(from, left, 0))
	}
}

// Islet builds a small round island whose near edge is here, and returns its
// middle. Islets of one radius share their meshes.
func (s Spot) Islet(radius float64) Spot {
	middle := s.Ahead(radius)
	rock := s.Mesh(func() *shape.Mesh { return isletRock(radius, s.Palette) }, "islet", radius)
	surface := "stone"
	if !s.Palette.Bare {
		surface = "grass"
		middle.Decor(s.Mesh(func() *shape.Mesh {
			turf := shape.Paint{Tile: atlas.Fringe, Color: s.Palette.Grass}
			mesh := shape.Lathe(isletSides(radius), shape.R(isletCorner(radius)+0.3, -1, turf), shape.R(isletCorner(radius), 0, turf))
			mesh.CutOut, mesh.Shading = true, shape.Upward
			return mesh
		}, "islet turf", radius))
		for n := 0.0; n < radius-1; n++ {
			middle.Turn(70 + 144*n).Ahead(radius - 1).Grass()
		}
		middle.Turn(-72).Ahead(radius - 1).Flowers()
	}
	middle.Terrain(rock, surface)
	return middle
}

func isletSides(radius float64) int { return 8 + 4*int(radius/3.5) }

// isletCorner is how far out the corners are, when the flat sides are at radius.
func isletCorner(radius float64) float64 {
	return radius / math.Cos(math.Pi/float64(isletSides(radius)))
}

func isletRock(radius float64, palette *Palette) *shape.Mesh {
	sides, corner := isletSides(radius), isletCorner(radius)
	rock := palette.rock
	depth := 2 + 1.1*radius
	mesh := shape.Lathe(sides, shape.R(0, -depth, rock(1)), shape.R(corner*0.55, -depth*0.7, rock(0.6)),
		shape.R(corner*0.92, -depth*0.4, rock(0.3)), shape.R(corner, 0, rock(0)))
	mesh.Warp(func(p physics.Vec3) physics.Vec3 {
		if p.Y < 0 {
			p.Y += 0.6 * atlas.Noise(p.X+9, p.Z+9, 3)
		}
		return p
	})
	top := shape.Paint{Tile: atlas.Grass}
	if palette.Bare {
		top.Tile = atlas.Dirt
	}
	return mesh.Add(disc(sides, corner, top).Tint(func(v shape.Vertex) shape.Color {
		return palette.GrassLight.Mix(palette.Grass, v.Pos.Len()/corner*(0.75+0.4*atlas.Noise(v.Pos.X, v.Pos.Z, 4)))
	}))
}

// disc returns a flat polygon that shows one tile, laid on from above.
func disc(sides int, radius float64, paint shape.Paint) *shape.Mesh {
	mesh := shape.Lathe(sides, shape.R(radius, 0, paint), shape.R(0, 0, paint))
	span := max(2*radius, 5)
	for t := range mesh.Triangles {
		for n, v := range mesh.Triangles[t] {
			mesh.Triangles[t][n] = paint.At(v.Pos, 0.5+v.Pos.X/span, 0.5+v.Pos.Z/span)
		}
	}
	return mesh
}
