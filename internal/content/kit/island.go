package kit

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Leg is one stretch of an island: turn, go so far and so much higher, and
// end in a knot of land of this radius.
type Leg struct{ Turn, Length, Rise, Radius float64 }

// An Island is floating ground along a line of knots, with a path from end to
// end. Shape it (Rolling, Hill, RoundFloor) before standing things on it.
type Island struct {
	origin   Spot // the first knot; the fields below are in its space
	knots    []knot
	hills    []mound
	flats    []mound
	paths    [][2]physics.Vec2
	rolling  float64
	seed     int
	backdrop bool
	upland   bool           // it stands on cliffs in a lake
	outline  []physics.Vec2 // if set, the brink follows it, and not the knots
}

type knot struct {
	pos             physics.Vec3
	radius, heading float64
}

type mound struct {
	centre         physics.Vec2
	radius, height float64
}

const pathHalfWidth = 1.55

// Island builds ground whose near edge is here, starting with a knot of the radius.
func (s Spot) Island(radius float64, legs ...Leg) *Island {
	island := &Island{seed: len(s.level.islands)}
	var walk Spot
	for _, leg := range slices.Concat([]Leg{{Radius: radius}}, legs) {
		requireSizes("island", leg.Radius, leg.Length)
		walk = walk.Turn(leg.Turn).At(0, leg.Rise, leg.Length)
		island.knots = append(island.knots, knot{walk.Pos, leg.Radius, walk.Heading})
	}
	entry := island.edge(physics.Vec2{}, physics.Vec2{Z: 1})
	island.origin = s.At(0, -island.height(entry), entry.Z)
	island.paths = append(island.paths, [2]physics.Vec2{entry, {}})
	for i := 1; i < len(island.knots); i++ {
		island.paths = append(island.paths, [2]physics.Vec2{island.knots[i-1].pos.XZ(), island.knots[i].pos.XZ()})
	}
	s.level.islands = append(s.level.islands, island)
	return island
}

// Rolling makes the ground rise and fall by up to a height.
func (i *Island) Rolling(height float64) *Island {
	i.rolling = height
	return i
}

// Hill raises the ground round a spot, or lowers it.
func (i *Island) Hill(at Spot, radius, height float64) *Island {
	i.hills = append(i.hills, mound{i.origin.local(at.Pos).XZ(), radius, height})
	return i
}

// Flatten levels the ground round a spot, at its height.
func (i *Island) Flatten(at Spot, radius float64) *Island {
	p := i.origin.local(at.Pos)
	i.flats = append(i.flats, mound{p.XZ(), radius, p.Y})
	return i
}

// Knot returns the middle of a knot, facing the way that the path arrives.
func (i *Island) Knot(index int) Spot { return i.spot(i.knot(index).pos.XZ(), i.knot(index).heading) }

func (i *Island) knot(index int) knot {
	require(index >= 0 && index < len(i.knots), "an island has no knot of that number")
	return i.knots[index]
}

// Along returns a place on the path, facing along it: 1.5 is half way from knot 1 to knot 2.
func (i *Island) Along(knots float64) Spot {
	next := min(int(knots)+1, len(i.knots)-1)
	from, to := i.knot(max(next-1, 0)), i.knot(next)
	return i.spot(from.pos.Lerp(to.pos, knots-float64(next-1)).XZ(), to.heading)
}

// Edge returns the brink that lies from a knot in a direction, facing out.
func (i *Island) Edge(index int, turn float64) Spot {
	heading := i.knot(index).heading + turn
	return i.spot(i.edge(i.knots[index].pos.XZ(), Spot{Heading: heading}.Ahead(1).Pos.XZ()), heading)
}

// Exit is the Edge of the last knot, with the path led to it.
func (i *Island) Exit(turn float64) Spot {
	last := len(i.knots) - 1
	exit := i.Edge(last, turn)
	i.paths = append(i.paths, [2]physics.Vec2{i.knots[last].pos.XZ(), i.origin.local(exit.Pos).XZ()})
	return exit.Clear(2.5)
}

// Embers lays a trail along the path between two places, counted as in Along.
func (i *Island) Embers(from, to float64, count int) *Island {
	for n := range count {
		i.Along(from + (to-from)*float64(n)/float64(max(count-1, 1))).Ember()
	}
	return i
}

func (i *Island) spot(p physics.Vec2, heading float64) Spot {
	return i.origin.At(p.X, i.height(p), -p.Z).Turn(heading)
}

// edge walks from a point of the island to the brink.
func (i *Island) edge(from, direction physics.Vec2) physics.Vec2 {
	for i.outside(from) < -0.05 {
		from = from.Add(direction.Scale(0.05))
	}
	return from
}

// nearestOnLeg returns the point of the island's spine, between a knot and
// the one before, that is nearest to p, and the island's radius there.
func (i *Island) nearestOnLeg(index int, p physics.Vec2) (physics.Vec3, float64) {
	from, to := i.knots[max(index-1, 0)], i.knots[index]
	t := fractionAlong(from.pos.XZ(), to.pos.XZ(), p)
	// A waist between the knots keeps an island from looking like a sausage.
	waist := 1 - 0.7*t*(1-t)*min(1, from.pos.Dist(to.pos)/(from.radius+to.radius)/1.5)
	return from.pos.Lerp(to.pos, t), (from.radius + (to.radius-from.radius)*t) * waist
}

func fractionAlong(from, to, p physics.Vec2) float64 {
	along := to.Sub(from)
	if along == (physics.Vec2{}) {
		return 0
	}
	return min(max(p.Sub(from).Dot(along)/along.Dot(along), 0), 1)
}

// outside returns roughly how far p is beyond the brink; it is negative on the island.
func (i *Island) outside(p physics.Vec2) float64 {
	if i.outline != nil {
		return beyond(i.outline, p)
	}
	least := math.Inf(1)
	for index := range i.knots {
		spine, radius := i.nearestOnLeg(index, p)
		ragged := min(radius*0.11, 1.1) * atlas.Noise(p.X/4.5, p.Z/4.5, i.seed)
		least = min(least, spine.XZ().Dist(p)-radius+ragged)
	}
	return least
}

// spine returns a blend of the nearest points of the spine, and of their
// radii, which changes smoothly where two legs meet.
func (i *Island) spine(p physics.Vec2) (centre physics.Vec3, radius float64) {
	total := 0.0
	for index := min(1, len(i.knots)-1); index < len(i.knots); index++ {
		point, r := i.nearestOnLeg(index, p)
		weight := math.Exp(-point.XZ().Dist(p) / 1.6)
		centre, radius, total = centre.Add(point.Scale(weight)), radius+r*weight, total+weight
	}
	return centre.Scale(1 / total), radius / total
}

func (i *Island) height(p physics.Vec2) float64 {
	centre, _ := i.spine(p)
	inland := atlas.Ease(-i.outside(p) / 5) // the brink stays level, for bridges and jumps
	height := centre.Y + inland*i.rolling*atlas.Noise(p.X/8, p.Z/8, i.seed+100)
	for _, hill := range i.hills {
		height += hill.height * atlas.Ease(1-hill.centre.Dist(p)/hill.radius)
	}
	for _, flat := range i.flats {
		height += (flat.height - height) * atlas.Ease(1-(flat.centre.Dist(p)-flat.radius-1)/4)
	}
	return height
}

// offPath returns how far p is from the path's edge; it is negative on the path.
func (i *Island) offPath(p physics.Vec2) float64 {
	wander := physics.Vec2{X: atlas.Noise(p.X/7, p.Z/7, 5), Z: atlas.Noise(p.X/7, p.Z/7, 6)}
	p = p.Add(wander.Scale(0.9 * atlas.Ease(-i.outside(p)/4)))
	least := 99.0
	for _, path := range i.paths {
		nearest := path[0].Add(path[1].Sub(path[0]).Scale(fractionAlong(path[0], path[1], p)))
		least = min(least, nearest.Dist(p)-pathHalfWidth)
	}
	return least
}

func (i *Island) bounds() physics.Bounds {
	bounds := physics.BoundsOf(physics.Vec3{})
	for _, k := range i.knots {
		bounds = bounds.Union(physics.BoundsOf(k.pos).Grow(k.radius + 3))
	}
	return bounds
}

// scatterPlants scatters the palette's plants, largest first, wherever there is room.
func (i *Island) scatterPlants() {
	level, bounds := i.origin.level, i.bounds()
	for _, planting := range i.origin.Palette.Flora {
		if level.onePart && planting.Room > 0 {
			continue // the builder's user plants what stands in the way
		}
		step := math.Sqrt(planting.area())
		for z := bounds.Min.Z; z < bounds.Max.Z; z += step {
			for x := bounds.Min.X; x < bounds.Max.X; x += step {
				p := physics.Vec2{X: x + level.between(0, step), Z: z + level.between(0, step)}
				if i.outside(p) > -1.1 || i.offPath(p) < planting.OffPath {
					continue
				}
				at := i.spot(p, 0)
				if at.crowded(planting.Room) {
					continue
				}
				at.Pos, at.Heading = shape.Round(at.Pos, 10), level.anyHeading() // round numbers keep the file small
				planting.Plant(at)
				if planting.Room > 0 {
					at.Clear(planting.Room / 2)
				}
			}
		}
	}
}

func (s Spot) crowded(room float64) bool {
	for _, c := range s.level.clearings {
		if math.Abs(c.pos.Y-s.Pos.Y) < 6 && c.pos.XZ().Dist(s.Pos.XZ()) < c.radius+room {
			return true
		}
	}
	return false
}
