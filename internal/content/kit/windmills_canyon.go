package kit

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Station says how a canyon stands, so many metres along its river.
type Station struct {
	Along   float64
	Heading float64
	Wall    float64 // from the river's middle, at a height of 48 m; it is 7 m less at the water
	Rim     float64 // the walls' height
}

// A Canyon is a river at height 0 between two walls of red rock, which close round each end of it.
type Canyon struct {
	stations []Station
	middle   []Spot // a metre apart
	ribs     []rib
	walls    int // how many of the level's faces of red rock are its own, or older
}

// A rib is one upright line of a canyon's wall.
type rib struct {
	from Spot // on the river's middle, facing the wall
	Station
}

const ribSpacing = 7.0

// Canyon digs a canyon from here through some stations, in order.
func (s Spot) Canyon(stations ...Station) *Canyon {
	require(len(stations) > 1, "a canyon needs two stations")
	for i := 1; i < len(stations); i++ {
		requireSizes("canyon", stations[i].Along-stations[i-1].Along-1, stations[i].Wall, stations[i].Rim)
	}
	c, heading := &Canyon{stations: stations}, s.Heading
	s.Pos.Y = 0
	for along := stations[0].Along; along <= stations[len(stations)-1].Along; along++ {
		s.Heading = heading + c.station(along).Heading
		c.middle, s = append(c.middle, s), s.Ahead(1)
	}
	c.ribs = c.layRibs()
	const panel = 6 // ribs to a solid
	for first := 0; first < len(c.ribs); first += panel {
		c.wall(first, min(first+panel, len(c.ribs)))
	}
	c.walls = len(s.level.redRock)
	c.river()
	return c
}

// At returns the place so far along the river, to the right of it and above it, facing downstream.
func (c *Canyon) At(along, right, height float64) Spot {
	along -= c.stations[0].Along
	metre := min(max(int(along), 0), len(c.middle)-1)
	return c.middle[metre].At(right, height, along-float64(metre))
}

// Wall returns about how far the walls are from the river's middle, at a place along it and a height. Buttresses stand out 3 m more.
func (c *Canyon) Wall(along, height float64) float64 { return c.station(along).Wall + setBack(height) }

// Rim returns the ground on top of the right wall, or for a side of -1 the left, facing over the edge. It is only drawn.
func (c *Canyon) Rim(along, side float64) Spot {
	rim := c.station(along).Rim
	return c.At(along, side*(c.Wall(along, rim)+plateauEdge+3), rim).Turn(-90 * side)
}

func (c *Canyon) station(along float64) Station {
	next := slices.IndexFunc(c.stations, func(s Station) bool { return s.Along > along })
	if next <= 0 {
		return c.stations[(next+len(c.stations))%len(c.stations)]
	}
	a, b := c.stations[next-1], c.stations[next]
	t := (along - a.Along) / (b.Along - a.Along)
	return Station{along, a.Heading + (b.Heading-a.Heading)*t, a.Wall + (b.Wall-a.Wall)*atlas.Ease(t), a.Rim + (b.Rim-a.Rim)*t}
}

// layRibs goes down the left wall, round the end, and back up the right.
func (c *Canyon) layRibs() (ribs []rib) {
	first, last := c.stations[0], c.stations[len(c.stations)-1]
	count := math.Ceil((last.Along - first.Along) / ribSpacing)
	for _, side := range []struct {
		from, to Station
		turn     float64
	}{{first, last, -90}, {last, first, 90}} {
		for n := 0.0; n < count; n++ {
			along := side.from.Along + (side.to.Along-side.from.Along)*n/count
			ribs = append(ribs, rib{c.At(along, 0, 0).Turn(side.turn), c.station(along)})
		}
		round := 2 * math.Ceil(math.Pi*side.to.Wall/ribSpacing/2)
		for n := 0.0; n < round; n++ {
			ribs = append(ribs, rib{c.At(side.to.Along, 0, 0).Turn(side.turn + 180*n/round), side.to})
		}
	}
	return ribs
}

// plateauEdge is how far behind a wall the ground on top has levelled out.
const plateauEdge = 4

// face returns the point of the wall on a rib, at about a height.
func (c *Canyon) face(column int, height float64) physics.Vec3 {
	column %= len(c.ribs)
	r, n := c.ribs[column], float64(column)
	height = min(height, r.Rim+math.Round(1.4*atlas.Noise(n/2.5, 0, 7))*4)
	buttress := 2.2*atlas.Noise(n/2.2, 0, 5) + 1.3*(2*shape.Zigzag(n)-1)*atlas.Noise(n/1.3, height/22, 6)
	pos := r.from.At(0, height, r.Wall+setBack(height)+buttress).Pos
	if height > lowestRock+1 {
		pos.Y += 1.1 * atlas.Noise(n/6, 0, 8)
	}
	return shape.Round(pos, 8)
}

// wall builds the wall between two ribs, with the plateau above and the bank below.
func (c *Canyon) wall(first, last int) {
	s, p, ribs, face := c.At(0, 0, 0), c.middle[0].Palette, c.ribs, c.face
	s.Pos, s.Heading = physics.Vec3{}, 0
	s.rock("canyon wall", weatheredFace(first, last, 1, seams(riverBed, 100), face, weathered))

	ground := func(rows int, corner func(column, row int) (physics.Vec3, shape.Color)) shape.Mesh {
		return shape.Grid(last-first, rows, func(column, row, right, up int) shape.Vertex {
			column += first + right
			pos, color := corner(column%len(ribs), row+up)
			return shape.Tiled(atlas.Dirt, color).At(shape.Round(pos, 8), shape.Zigzag(float64(column)), shape.Zigzag(float64(row+up)))
		})
	}
	plateau := ground(2, func(column, row int) (physics.Vec3, shape.Color) {
		r := ribs[column]
		edge := r.Wall + setBack(r.Rim) + plateauEdge
		return [...]physics.Vec3{face(column, 100), r.from.At(0, r.Rim, edge).Pos, r.from.At(0, r.Rim, edge+24).Pos}[row], p.Path.Mix(p.Rock, float64(row)/4)
	})
	bank := ground(1, func(column, row int) (physics.Vec3, shape.Color) {
		r := ribs[column]
		width := min(r.Wall/4, 8) * (0.6 + atlas.Noise(float64(column)/5, 0, 9))
		return [...]physics.Vec3{r.from.At(0, riverBed, r.Wall-8-width).Pos, face(column, 2.5).Up(-1)}[row], [...]shape.Color{p.Path, p.Leaf}[row]
	})
	s.decor(named("canyon ground", plateau.With(bank)))

	s.Pos = shape.Round(face(first+2, 2.5).Up(-1.5).Lerp(ribs[(first+2)%len(ribs)].from.Pos, 0.06), 1)
	s.Cottonwood()
}

func (c *Canyon) river() {
	const lanes, step, reach = 4, 8.0, 8 // a length of river has so many steps
	first, last := c.stations[0], c.stations[len(c.stations)-1]
	s := c.middle[0]
	s.Pos, s.Heading = physics.Vec3{}, 0
	for start := first.Along - first.Wall; start < last.Along+last.Wall; start += reach * step {
		rows := min(reach, int((last.Along+last.Wall-start)/step)+1)
		s.decor(named("river", shape.Grid(lanes, rows, func(lane, row, right, up int) shape.Vertex {
			along, across := start+step*float64(row+up), 2*float64(lane+right)/lanes-1
			color := s.Palette.Water.Light(0.35 * math.Abs(across))
			pos := shape.Round(c.At(along, across*(c.station(along).Wall-3), 0).Pos, 8)
			return shape.Tiled(atlas.Water, color).At(pos, shape.Zigzag(float64(lane+right)), float64(row%4+up)/4)
		}).Glowing(shape.White))).Set("flow", 0.14).Set("substance", "water")
	}
}

// Gusts sends streaks of wind down the canyon at about a height. They ride a great
// wheel, most of which is hidden in the right wall, or for a side of -1 the left.
func (c *Canyon) Gusts(along, side, height float64) {
	const radius, streaks = 56, 22
	c.At(along, side*radius, height).decor(c.middle[0].model("gusts", func() shape.Mesh {
		return shape.Repeat(streaks, func(n int) shape.Mesh {
			out, up := radius+22*(atlas.Hash(n, 0, 1)-0.4), 16*(atlas.Hash(n, 0, 2)-0.5)
			knot := func(degrees, thickness float64) shape.Knot {
				sin, cos := shape.SinCos(float64(n)*360/streaks + degrees)
				return shape.Knot{Pos: shape.V(out*cos, out*sin, up), Radius: thickness}
			}
			return shape.Tube(3, knot(-3, 0), knot(0, 0.04), knot(3, 0))
		}).Glowing(0xfff0dc)
	})).Pitch(90).Set("roll", 22*side)
}

// Streamers strings a rope of flags from wall to wall, all blown downstream.
func (c *Canyon) Streamers(along, height float64) {
	s, half := c.At(along, 0, height), math.Round(c.Wall(along, height)+4)
	s.decor(s.model("streamers", func() shape.Mesh {
		rope := func(x float64) physics.Vec3 { return shape.V(x, 2.5*x*x/(half*half), 0) }
		return shape.Repeat(int(half), func(n int) shape.Mesh {
			from, to := rope(2*float64(n)-half), rope(2*float64(n+1)-half)
			tip := from.Add(shape.V(0.7, -0.9-0.6*atlas.Hash(n, 0, 3), -2))
			return shape.Polygon(s.Palette.flag(n), from, tip, from.Lerp(to, 0.65)).With(shape.Polygon(s.Palette.Wood.Dark(0.5), from, to, to.Up(0.09), from.Up(0.09)))
		}).CutOut()
	}, half)).Set("sway", 0.35)
}

func (p *Palette) flag(n int) shape.Color {
	return [...]shape.Color{p.Plaster, p.Roof.Light(0.2), lamplight}[n%3]
}
