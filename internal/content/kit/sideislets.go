package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// sideIsletRadius is the size of the islets that flank a route.
const sideIsletRadius = 6

// SideIslets flanks the finished route with islets that are out of reach, and
// furnishes them in turn.
func (s Spot) SideIslets(furnishings ...func(Spot)) {
	const room = 28 // from a side islet's middle to anything else
	require(len(furnishings) > 0, "side islets need something to furnish them")
	level, count := s.level, 0
	for n := 1; n < len(level.route); n++ {
		for _, along := range []float64{0, 0.5} {
			on := level.route[n-1].Toward(level.route[n]).Between(level.route[n], along)
			side := float64(1 - 2*(count%2))
			at := on.At(side*room, level.between(-5, 9), 0)
			for level.root.nearest(at.Pos.XZ()) < room || level.nearestIsland(at.Pos) < room-4 {
				at = at.Right(side * 2)
			}
			middle := at.Toward(on).Ahead(-sideIsletRadius).Islet(sideIsletRadius)
			furnishings[count%len(furnishings)](middle)
			middle.Turn(level.between(100, 260)).At(0, level.between(-5, 4), sideIsletRadius+2).Islet(2).Bush()
			count++
		}
	}
}

// nearest returns how far, seen from above, the closest thing under a piece is from a place.
func (p *Piece) nearest(to physics.Vec2) float64 {
	least := math.Inf(1)
	for _, child := range p.children {
		least = min(least, child.pos.XZ().Dist(to), child.nearest(to))
	}
	return least
}

func (l *Level) nearestIsland(p physics.Vec3) float64 {
	least := math.Inf(1)
	for _, island := range l.islands {
		least = min(least, island.outside(island.origin.local(p).XZ()))
	}
	return least
}

// Grove furnishes a side islet with trees and a waterfall.
func (s Spot) Grove() {
	for _, angle := range []float64{80, 180, 275} {
		s.Turn(angle).Ahead(3.3).Tree()
	}
	s.Ahead(sideIsletRadius).Waterfall(2.4, 26)
}

// Watchtower furnishes a side islet with two towers.
func (s Spot) Watchtower() {
	s.Right(-1.5).Tower(2.4, 12)
	s.At(1.8, 0, 1).Tower(1.9, 8)
	s.At(2, 0, -3.6).Pine()
}

// FloatAlongRoute floats things in the air along both sides of the finished route, so
// many to each challenge, between two distances from it.
func (s Spot) FloatAlongRoute(thing func(Spot), count int, near, far float64) {
	requireSizes("floating things", float64(count), near, far)
	level := s.level
	for n := 1; n < len(level.route); n++ {
		for range count {
			on := level.route[n-1].Toward(level.route[n]).Between(level.route[n], level.between(0, 1))
			at := on.At(level.between(near, far)*float64(1-2*level.random.IntN(2)), level.between(-0.1, 0.35)*far, 0)
			at.Pos, at.Heading = shape.Round(at.Pos, 1), 0
			if level.root.nearest(at.Pos.XZ()) > near*0.6 && level.nearestIsland(at.Pos) > 3 {
				thing(at)
			}
		}
	}
}

// SkyLantern floats a large paper lantern here.
func (s Spot) SkyLantern() { s.PaperLantern().Scale(2 * s.size()) }

// Balloon floats a striped balloon here.
func (s Spot) Balloon() {
	stripe := s.Palette.Flowers[s.level.random.IntN(2)*2]
	s.decor(s.model("balloon", func() shape.Mesh {
		cloth, rope := shape.Plain(s.Palette.Plaster), shape.Plain(s.Palette.Wood.Dark(0.3))
		balloon := shape.Lathe(12, cloth.Ring(0.6, 2), cloth.Ring(2.2, 4), cloth.Ring(2.9, 5.8), cloth.Ring(2.2, 7.6), cloth.Ring(0, 8.5))
		for t := 2; t < len(balloon); t += 4 { // two triangles make a panel
			copy(balloon[t:], balloon[t:t+2].Paint(stripe))
		}
		line := func(x float64) shape.Mesh {
			return shape.Rod(shape.V(x, 0.8, 0), shape.V(x*1.3, 2.1, 0), 0.06, 0.06, rope)
		}
		return balloon.With(line(-0.5), line(0.5), shape.Box(1.2, 0.9, 1.2, shape.Tiled(atlas.Planks, s.Palette.Wood)))
	}, stripe))
}
