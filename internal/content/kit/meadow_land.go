package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// The meadow's lake lies at a height of 0, and is only ankle deep.
const lakeDepth = 0.22

// A Knoll is one knot of an Upland: its middle, and how far the land reaches from there.
type Knoll struct {
	At     Spot
	Radius float64
}

// Upland builds an Island that stands on cliffs in the lake, with a path from each knoll to the next.
func (s Spot) Upland(knolls ...Knoll) *Island {
	require(len(knolls) > 0, "an upland needs a knoll")
	s.Pos, s.Heading = knolls[0].At.Pos, 0
	land := &Island{origin: s, seed: len(s.level.islands), upland: true}
	for n, knoll := range knolls {
		requireSizes("upland", knoll.Radius)
		land.knots = append(land.knots, knot{pos: s.local(knoll.At.Pos), radius: knoll.Radius})
		if n > 0 {
			land.knots[n].heading = knolls[n-1].At.Toward(knoll.At).Heading
			land.Footpath(knolls[n-1].At, knoll.At)
		}
	}
	s.level.islands = append(s.level.islands, land)
	return land
}

// Footpath wears a path into the ground between two places.
func (i *Island) Footpath(from, to Spot) {
	i.paths = append(i.paths, [2]physics.Vec2{i.origin.local(from.Pos).XZ(), i.origin.local(to.Pos).XZ()})
}

// Brink is the Edge that lies from a knot toward a place.
func (i *Island) Brink(index int, toward Spot) Spot {
	middle := i.Knot(index)
	return i.Edge(index, middle.Toward(toward).Heading-middle.Heading)
}

// Landing is a Brink with a path led to it, and room to jump.
func (i *Island) Landing(index int, toward Spot) Spot {
	brink := i.Brink(index, toward)
	i.Footpath(i.Knot(index), brink)
	return brink.Clear(2.5)
}

// lakeCliffs drops rock from a brink to a narrow beach. It leans too little to give a foothold.
func (i *Island) lakeCliffs(brink []physics.Vec3) (mesh shape.Mesh) {
	p, water := i.origin.Palette, -i.origin.Pos.Y
	columns, rings := max(6, len(brink)/5*2), max(1, int(math.Round(-water/5.5)))
	first := func(column int) int { return column * len(brink) / columns }
	place := func(column int, out, y float64) physics.Vec3 {
		along := brink[first(column+1)%len(brink)].Sub(brink[first(column+columns-1)%len(brink)])
		away := along.Cross(shape.V(0, 1, 0)).Unit().Scale(out)
		return shape.Round(brink[first(column)%len(brink)].Add(away).XZ().At(y), 8)
	}
	vertex := func(column, ring int) shape.Vertex {
		u, down := shape.Zigzag(float64(column)), float64(ring)/float64(rings)
		column %= columns
		top, jitter := brink[first(column)].Y, atlas.Hash(column, ring, i.seed)
		y := top + (water+0.2-top)*down + (1-down)*2*(atlas.Hash(column, ring, i.seed+1)-0.5)
		paint := p.rock(0.5*down + 0.3*shape.Zigzag(float64(ring)))
		paint.Color = paint.Color.Mix(p.Grass, 1.5*atlas.Hash(column, ring, i.seed+2)-0.9) // moss
		return paint.At(place(column, 0.25*float64(ring)+0.5*jitter+0.9*u-0.3, y), 0.8*u, shape.Zigzag(float64(ring)))
	}
	shore := func(column int) shape.Vertex {
		column %= columns
		return shape.Plain(p.Path).At(place(column, 0.25*float64(rings)+2.6+atlas.Hash(column, 9, i.seed), water-lakeDepth-0.1), 0, 0)
	}
	sandy := func(v shape.Vertex) shape.Vertex { return shape.Plain(p.Path).At(v.Pos, 0, 0) }
	for column := range columns {
		from, to := first(column), first(column+1)
		face := []shape.Vertex{vertex(column, 1), vertex(column+1, 1)}
		for n := to; n >= from; n-- {
			u := shape.Zigzag(float64(column) + float64(n-from)/float64(max(to-from, 1)))
			face = append(face, p.rock(0).At(brink[n%len(brink)], 0.8*u, 0))
		}
		mesh.Add(shape.Face(face...))
		for ring := 2; ring <= rings; ring++ {
			mesh.Add(shape.Face(vertex(column, ring), vertex(column+1, ring), vertex(column+1, ring-1), vertex(column, ring-1)))
		}
		mesh.Add(shape.Face(shore(column), shore(column+1), sandy(vertex(column+1, rings)), sandy(vertex(column, rings))))
	}
	return mesh
}

// Valley lays the lake round this spot, and rings it with hills that cannot be climbed. The
// heights are those of their cliffs, clockwise from straight ahead. At 0 the lake meets the sky.
func (s Spot) Valley(radius float64, heights ...float64) {
	requireSizes("valley", radius)
	const walls = 24
	require(len(heights) > 0, "a valley needs the heights of its cliffs")
	unseen := shape.Plain(shape.White)
	s.solid("Bed", named("lake bed", shape.Lathe(walls, unseen.Ring(0, -1), unseen.Ring(radius+1.5, -1), unseen.Ring(radius+1.5, 0), unseen.Ring(0, 0))), "grass").
		Set("hidden", true).pos.Y -= lakeDepth
	for n := 0.0; n < walls; n++ {
		s.Turn(n*360/walls).At(0, -1, radius+0.5).collider(radius*0.27, 90, 1, "stone")
	}
	water := shape.Lathe(walls, unseen.Ring(radius+16, 0), unseen.Ring(radius*0.7, 0), unseen.Ring(radius*0.35, 0), unseen.Ring(0, 0)).
		Paint(s.Palette.Water.Mix(0x18a8d0, 0.6)).EachFace(func(t *shape.Triangle) { t.Material.Bare = true })
	s.decor(named("lake", water)).Set("substance", "water").Backdrop()

	hills := valleyHills{radius, heights}
	s.decor(named("hills", hills.mesh(s.Palette))).Backdrop()
	wood := s.model("hill wood", func() shape.Mesh { return hillWood(s.Palette) })
	copse := s.model("hill copse", func() shape.Mesh {
		p := s.Palette
		return foliage(3.6, p.Blossom.Dark(0.15), p.Blossom.Light(0.5), 1).Move(0, 2, 0).With(foliage(2.8, p.Leaf, p.LeafLight, 2).Move(4, 1, 0)).Smooth(shape.NoCreases)
	})
	for column := range hillColumns {
		for _, ring := range []int{1, 3, 4, 5} {
			at := hills.point(column, ring).Lerp(hills.point(column, ring+1), 0.3)
			spot := s.At(at.X, at.Y, -at.Z).Turn(s.level.anyHeading())
			switch pick := atlas.Hash(column, ring, 3); {
			case at.Y < 4 || pick > 0.55:
			case ring == 1 && pick > 0.35:
			case ring == 1 || pick < 0.12:
				spot.decor(copse).Scale(s.size() * min(0.3+0.3*float64(ring), 1.3)).Backdrop()
			default:
				spot.decor(wood).Scale(s.size()).Backdrop()
			}
		}
	}
}

const hillColumns = 60

type valleyHills struct {
	radius  float64
	heights []float64
}

// hillRings run from the water outward: how far out each is, its share of the cliff's height, and its share of the hill's.
var hillRings = []struct{ out, cliff, hill float64 }{
	{0.8, 0, 0}, {1.8, 0.42, 0}, {6, 0.58, 0}, {7.5, 1, 0}, {20, 1, 0.35}, {38, 1, 0.8}, {60, 1, 1}, {90, 0, 0},
}

func (h valleyHills) point(column, ring int) physics.Vec3 {
	column %= hillColumns
	along := float64(column*len(h.heights)) / hillColumns
	from, to := h.heights[int(along)], h.heights[(int(along)+1)%len(h.heights)]
	cliff, r := from+(to-from)*atlas.Ease(along-math.Floor(along)), hillRings[ring]
	sin, cos := shape.SinCos(float64(column) * 360 / hillColumns)
	out := h.radius + r.out + 0.8*atlas.Hash(column, ring, 1) + 2.4*atlas.Hash(column, 0, 5)
	if r.cliff < 1 {
		r.cliff *= 0.75 + 0.5*atlas.Hash(column/2, 0, 6)
	}
	hill := min(cliff/8, 1) * (19 + 15*atlas.Noise(out*sin/38, out*cos/38, 2))
	return shape.Round(shape.V(out*sin, cliff*r.cliff+hill*r.hill-0.5, -out*cos), 4)
}

func (h valleyHills) mesh(p *Palette) shape.Mesh {
	band := func(first, rows int, paint func(at physics.Vec3, ring int) shape.Paint) shape.Mesh {
		return shape.Grid(hillColumns, rows, func(column, row, right, up int) shape.Vertex {
			at := h.point(column+right, first+row+up)
			return paint(at, row+up).At(at, shape.Zigzag(float64(column+right)), shape.Zigzag(float64(row+up)))
		})
	}
	rock := func(at physics.Vec3, ring int) shape.Paint {
		return p.rock(0.35 - 0.35*float64(ring) + 0.3*atlas.Noise(at.X/9, at.Z/9, 7))
	}
	grass := func(at physics.Vec3, _ int) shape.Paint { return p.ground(0.5 + 0.8*atlas.Noise(at.X/20, at.Z/20, 4)) }
	return band(0, 1, rock).With(band(1, 1, grass), band(2, 1, rock), band(3, len(hillRings)-4, grass).Smooth(shape.NoCreases))
}

// hillWood is a few firs, simple enough to be seen only from afar.
func hillWood(p *Palette) shape.Mesh {
	return shape.Repeat(4, func(n float64) shape.Mesh {
		fir := shape.Lathe(5, shape.Plain(p.Leaf.Dark(0.35)).Ring(2.7, -2), shape.Plain(p.Leaf.Mix(p.LeafLight, 0.15*n)).Ring(0, 9-1.2*n))
		return fir.Move(1.2*n+min(n, 1)*2, 0, 0).RotateY(n * 130)
	})
}

// Holm raises a low, sandy islet from the lake here, about 12 m across, and returns its top.
func (s Spot) Holm() Spot {
	const height = 0.45
	s.terrain(s.model("holm", func() shape.Mesh {
		sand, grass := shape.Plain(s.Palette.Path), s.Palette.ground(0.5)
		return shape.Lathe(10, sand.Ring(8.5, -lakeDepth-0.1), sand.Ring(5.6, height)).With(disc(10, 5.6, grass).Move(0, height, 0)).
			Warp(func(p physics.Vec3) physics.Vec3 { return p.XZ().Scale(1 + 0.2*atlas.Noise(p.X/5, p.Z/5, 3)).At(p.Y) })
	}), "grass")
	s.At(2.5, height, -2).Flowers()
	s.At(-3, height, 1).Bush()
	for angle := 20.0; angle < 250; angle += 70 {
		s.Turn(angle).Ahead(8).Reeds()
	}
	return s.Up(height)
}

// Hoodoo stands a rock in the lake whose grassy cap is centred here. The cap overhangs, so it cannot be climbed.
func (s Spot) Hoodoo(radius float64) Spot {
	requireSizes("hoodoo", radius)
	p, height := s.Palette, s.Pos.Y
	rings := []shape.Ring{p.rock(0.6).Ring(radius*0.6, -height-0.5)}
	for y := 4 - height; y < -4; y += 4.5 {
		rings = append(rings, p.rock(0.3).Ring(radius*(0.38+0.1*shape.Zigzag(float64(len(rings)))), y))
	}
	turf := p.ground(0.5)
	rock := shape.Lathe(8, append(rings, p.rock(0.2).Ring(radius*0.4, -2.8), turf.Ring(radius, -0.6), turf.Ring(radius, 0))...)
	s.terrain(named("hoodoo", rock.With(disc(8, radius, turf))), "grass")
	s.Right(radius - 1.2).Flowers()
	return s
}

// Rainbow stands one here, across the way that the spot faces.
func (s Spot) Rainbow(radius float64) {
	requireSizes("rainbow", radius)
	const steps = 16
	colors := []shape.Color{0xc8a0ff, 0x90d0ff, 0xb0f0a0, 0xfff098, 0xffa0a0}
	bow := shape.Grid(steps, len(colors), func(step, band, along, out int) shape.Vertex {
		sin, cos := shape.SinCos(180 * float64(step+along) / steps)
		return shape.Plain(colors[band]).At(shape.V(cos, sin, 0).Scale(radius+0.5*float64(band+out)), 0, 0)
	})
	s.decor(named("rainbow", bow.Glowing(shape.White).EachFace(func(t *shape.Triangle) { t.Material.TwoSided = true }))).Backdrop()
}

// Ducks sets a mother and her ducklings paddling round this spot on the lake.
func (s Spot) Ducks(radius float64) {
	requireSizes("ducks", radius)
	duck := func(color shape.Color) *glb.Model {
		return s.model("duck", func() shape.Mesh {
			feathers, bill := shape.Plain(color), shape.Plain(0xff8830)
			body := shape.Ball(0.45, 5, 3, feathers).Scale(1, 0.8, 1.5).Move(0, 0.15, 0)
			return body.With(shape.Ball(0.26, 5, 3, feathers).Move(0, 0.68, -0.42)).Smooth(shape.NoCreases).
				With(shape.Rod(shape.V(0, 0.66, -0.6), shape.V(0, 0.62, -0.92), 0.12, 0.04, bill))
		}, color)
	}
	round := s.Spin(60 / radius)
	round.Ahead(radius).Turn(90).decor(duck(shape.White))
	for n := 1.0; n <= 3; n++ {
		round.Turn(-(20 + 55*n) / radius).Ahead(radius).Turn(90).decor(duck(0xffe050)).Scale(0.5)
	}
}

// FarPeak stands a hazy mountain here, with snow on it.
func (s Spot) FarPeak(height float64) {
	s.decor(s.model("far peak", func() shape.Mesh {
		p := s.Palette
		foot, rock, snow := shape.Plain(p.CloudShade), shape.Plain(p.Far.Light(0.15)), shape.Plain(shape.White)
		peak := shape.Lathe(7, foot.Ring(15, -4), rock.Ring(7, 4), rock.Ring(3, 7.4)).With(shape.Lathe(7, snow.Ring(3, 7.4), snow.Ring(0, 10.5)))
		return peak.Roughen(0.7, 2)
	})).Scale(height / 10).Backdrop()
}

// LakeFall runs a stream from so far behind this brink, over it and down to a foaming pool.
func (s Spot) LakeFall(width, drop, run float64) {
	requireSizes("lake fall", width, drop, run)
	s.decor(s.model("lake fall", func() shape.Mesh {
		return cascade(s.Palette, width, drop, run, 0.2).Warp(func(p physics.Vec3) physics.Vec3 {
			return shape.V(p.X, p.Y, min(p.Z, p.Z*1.3)) // clear of the cliff's foot
		})
	}, width, drop, run)).Set("flow", 0.3)
	for back := 0.0; back < run; back += 3 {
		s.Ahead(-back).Clear(width/2 + 0.5)
	}
	s.At(0, -drop, 4).decor(s.model("foam", func() shape.Mesh {
		return shape.Repeat(5, func(n float64) shape.Mesh {
			return shape.Ball(0.2+0.05*shape.Zigzag(n), 6, 4, shape.Paint{}).Move(0.33*(n-2), 0, 0)
		}).Gradient(0, s.Palette.Water, 0.15, shape.White).Smooth(shape.NoCreases)
	})).Stretch(width, width*0.6, width*0.7).Set("sway", 0.3)
}
