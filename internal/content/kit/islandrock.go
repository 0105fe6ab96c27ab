package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// build places the ground, the rock under it and the turf that hangs over its edge.
func (i *Island) build() {
	top, loops := i.top()
	var rock, turf shape.Mesh
	for _, loop := range loops {
		if i.upland {
			rock.Add(i.lakeCliffs(loop))
		} else {
			rock.Add(i.underside(loop))
		}
		turf.Add(i.turf(loop))
	}
	ground := i.origin.terrain(named("island", top.Smooth(shape.NoCreases)), "stone")
	if !i.origin.Palette.Bare {
		ground.Set("surface", "grass")
		i.origin.decor(named("turf", turf.CutOut()))
	}
	if under := i.origin.terrain(named("island rock", rock), "stone"); i.backdrop {
		under.Backdrop()
	}
}

// strata are the rings of an underside, from the brink down: how far out from
// the spine each is, and how deep, as fractions.
var strata = []struct{ spread, depth float64 }{{0.93, 0.3}, {0.58, 0.62}, {0, 1}}

// underside hangs rock from a brink. It has a column for every few vertices
// of the brink, which gives it large facets and keeps it cheap.
func (i *Island) underside(brink []physics.Vec3) (mesh shape.Mesh) {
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
		pos := shape.Round(centre.Lerp(p, spread).Up(-depth), 4)
		return palette.rock(strata[ring].depth).At(pos, 0.7*u, shape.Zigzag(float64(ring+1)))
	}
	for column := range columns {
		from, to := first(column), first(column+1)
		rim := func(n int) shape.Vertex {
			u := shape.Zigzag(float64(column) + float64(n-from)/float64(max(to-from, 1)))
			return shape.Tiled(atlas.Rock, palette.Rock).At(brink[n%len(brink)], 0.7*u, 0)
		}
		face := []shape.Vertex{vertex(column, 0), vertex(column+1, 0)}
		for n := to; n >= from; n-- {
			face = append(face, rim(n))
		}
		mesh.Add(shape.Face(face...))
		for ring := 1; ring < len(strata); ring++ {
			mesh.Add(shape.Face(vertex(column, ring), vertex(column+1, ring), vertex(column+1, ring-1), vertex(column, ring-1)))
		}
	}
	return mesh
}

func (i *Island) turf(brink []physics.Vec3) shape.Mesh {
	paint := shape.Tiled(atlas.Fringe, i.origin.Palette.Grass)
	hem := func(n int) physics.Vec3 {
		along := brink[(n+1)%len(brink)].Sub(brink[(n+len(brink)-1)%len(brink)])
		out := along.Cross(shape.V(0, 1, 0)).Unit()
		return shape.Round(brink[n%len(brink)].Add(out.Scale(0.35)).Up(-1.1), 8)
	}
	return shape.Grid(len(brink), 1, func(n, _, right, up int) shape.Vertex {
		pos := [...]physics.Vec3{hem(n + right), brink[(n+right)%len(brink)]}[up]
		return paint.At(pos, shape.Zigzag(float64(n+right)), float64(1-up))
	})
}

// Islet builds a small round island whose near edge is here, and returns its
// middle. Islets of one radius share their meshes.
func (s Spot) Islet(radius float64) Spot {
	middle := s.Ahead(radius)
	rock := s.model("islet", func() shape.Mesh { return isletRock(radius, s.Palette) }, radius)
	surface := "stone"
	if !s.Palette.Bare {
		surface = "grass"
		middle.decor(s.model("islet turf", func() shape.Mesh {
			turf := shape.Tiled(atlas.Fringe, s.Palette.Grass)
			return shape.Lathe(isletSides(radius), turf.Ring(isletCorner(radius)+0.3, -1), turf.Ring(isletCorner(radius), 0)).CutOut()
		}, radius))
		for n := 0.0; n < radius-1; n++ {
			middle.Turn(70 + 144*n).Ahead(radius - 1).Grass()
		}
		middle.Turn(-72).Ahead(radius - 1).Flowers()
	}
	middle.terrain(rock, surface)
	return middle
}

func isletSides(radius float64) int { return 8 + 4*int(radius/3.5) }

// isletCorner is how far out the corners are, when the flat sides are at radius.
func isletCorner(radius float64) float64 {
	return radius / math.Cos(math.Pi/float64(isletSides(radius)))
}

func isletRock(radius float64, palette *Palette) shape.Mesh {
	sides, corner := isletSides(radius), isletCorner(radius)
	rock, depth := palette.rock, 2+1.1*radius
	mesh := shape.Lathe(sides, rock(1).Ring(0, -depth), rock(0.6).Ring(corner*0.55, -depth*0.7),
		rock(0.3).Ring(corner*0.92, -depth*0.4), rock(0).Ring(corner, 0))
	mesh = mesh.Warp(func(p physics.Vec3) physics.Vec3 {
		if p.Y < 0 {
			p.Y += 0.6 * atlas.Noise(p.X+9, p.Z+9, 3)
		}
		return p
	})
	return mesh.With(disc(sides, corner, palette.ground(0)).PaintBy(func(v physics.Vec3) shape.Color {
		return palette.GrassLight.Mix(palette.Grass, v.Len()/corner*(0.75+0.4*atlas.Noise(v.X, v.Z, 4)))
	}))
}

// disc returns a flat polygon that shows one tile, laid on from above.
func disc(sides int, radius float64, paint shape.Paint) shape.Mesh {
	span := max(2*radius, 5)
	return shape.Lathe(sides, paint.Ring(radius, 0), paint.Ring(0, 0)).Each(func(v *shape.Vertex) {
		v.UV = paint.Tile.UV(0.5+v.Pos.X/span, 0.5+v.Pos.Z/span)
	})
}
