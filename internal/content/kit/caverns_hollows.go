package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Hollow is a vaulted space in the rock: a chamber round one spot, or a tunnel along several.
// Where hollows overlap they open into each other, and the lowest floor wins.
type Hollow struct {
	Path           []Spot // the middle of its floor
	Radius, Height float64
	Lining         *Lining

	Flooded  bool // it has no floor, only water at WaterLevel
	Frozen   bool // its floor is ice
	Skylight bool // the middle of its roof is open
}

// WaterLevel is the height of the water in flooded hollows. Whoever falls in has fallen out of the level.
const WaterLevel = 0.6

// A Lining is the colours of a hollow, and what grows in it.
type Lining struct {
	Palette
	Floor, Foot, Wall, Roof []Growth   // Foot is where a wall meets the floor
	Shine                   atlas.Tile // the pattern of water that shines; without one, it is black
}

// A Growth is planted at a share of the corners of the rock, facing away from any wall.
type Growth struct {
	Plant func(Spot)
	Share float64
}

// upright is the share of a hollow's height for which its walls rise straight.
const upright = 0.35

// bounds returns a box that holds all of the hollow.
func (h *Hollow) bounds() physics.Bounds {
	box := physics.BoundsOf(h.Path[0].Pos)
	for _, at := range h.Path {
		box = physics.BoundsOf(box.Min, box.Max, at.Pos)
	}
	reach := h.Radius + 2*rockCell
	return physics.Bounds{Min: shape.V(box.Min.X-reach, rockBottom, box.Min.Z-reach), Max: box.Max.Add(shape.V(reach, h.Height+2*rockCell, reach))}
}

// axis returns the point of the path that is nearest to a place, seen from above.
func (h *Hollow) axis(p physics.Vec3) physics.Vec3 {
	nearest := h.Path[0].Pos
	for i := 1; i < len(h.Path); i++ {
		from, to := h.Path[i-1].Pos, h.Path[i].Pos
		way := to.Sub(from).XZ()
		along := p.Sub(from).XZ().Dot(way) / max(way.Dot(way), 1e-9)
		if on := from.Lerp(to, min(max(along, 0), 1)); on.XZ().Dist(p.XZ()) < nearest.XZ().Dist(p.XZ()) {
			nearest = on
		}
	}
	return nearest
}

// depth returns roughly how far into the rock a place is. It is negative inside the hollow.
func (h *Hollow) depth(p physics.Vec3) float64 {
	axis := h.axis(p)
	across, above := axis.XZ().Dist(p.XZ())/h.Radius, p.Y-axis.Y
	vault := max(0, above/h.Height-upright) / (1 - upright)
	// The folds run nearly upright, so that they make no ledges.
	folds := min(h.Radius/9, 2) * atlas.Noise(p.X/6+p.Y/19, p.Z/6-p.Y/23, 3)
	wall := (math.Sqrt(across*across+vault*vault) - 1) * h.Radius
	if h.Flooded {
		return wall + folds*atlas.Ease((above-2)/5) // a brink is just where the plan puts it
	}
	return max(wall+folds, -above)
}

// Underground digs hollows out of solid rock, and grows their linings. Build first whatever
// they must leave room for.
func (s Spot) Underground(hollows []Hollow) {
	require(len(hollows) > 0, "an underground needs a hollow")
	r := rock{hollows: hollows, corners: map[gridPoint]*rockCorner{}}
	for i := range hollows {
		h := &hollows[i]
		require(len(h.Path) > 0 && h.Lining != nil && h.Radius >= rockCell && h.Height >= rockCell, "a hollow needs a path, a lining, and a radius and a height of 3 m")
		requireSizes("hollow", h.Radius, h.Height)
		r.boxes = append(r.boxes, h.bounds())
	}
	s.Pos, s.Heading = physics.Vec3{}, 0
	for i, skin := range r.skins() {
		if len(skin.rock) > 0 {
			s.terrain(named("hollow", skin.rock), "stone")
		}
		if len(skin.ice) > 0 {
			s.terrain(named("hollow ice", skin.ice), "ice")
		}
		if len(skin.farRoof) > 0 {
			s.decor(named("far roof", skin.farRoof))
		}
		if hollows[i].Flooded {
			s.flood(&hollows[i])
		}
	}
	for _, corner := range r.inOrder {
		s.growOn(corner)
	}
}

// flood lays water in a hollow.
func (s Spot) flood(h *Hollow) {
	const tile = 9
	box := h.bounds()
	size := box.Max.Sub(box.Min)
	left, near := tile*math.Floor(box.Min.X/tile), tile*math.Ceil(box.Max.Z/tile)
	water := shape.Grid(int(size.X/tile)+2, int(size.Z/tile)+2, func(column, row, right, up int) shape.Vertex {
		x, z := left+tile*float64(column+right), near-tile*float64(row+up)
		return shape.Tiled(atlas.Ice, h.Lining.Water).At(shape.V(x, WaterLevel, z), shape.Zigzag(x/tile), shape.Zigzag(z/tile))
	})
	buried := func(t shape.Triangle) bool { return h.depth(t.Center()) > 0.75*tile }
	if h.Lining.Shine == atlas.Plain {
		s.decor(named("black water", water.Without(buried))).Set("substance", "water")
		return
	}
	water = stream(h.Lining.Shine, size.X, size.Z, 6).Move(box.Center().X, WaterLevel, box.Max.Z).PaintBy(func(p physics.Vec3) shape.Color {
		return h.Lining.Water.Dim(0.6).Mix(h.Lining.Crystal, 0.3+0.6*atlas.Noise(p.X/8, p.Z/8, 2))
	})
	s.decor(named("shining flood", water.Without(buried).Glowing(shape.White))).Set("flow", 0.03)
}

// growOn plants what the lining has for a corner, if anything.
func (s Spot) growOn(c *rockCorner) {
	lining := c.hollow.Lining
	s.Pos, s.Palette = shape.Round(c.pos, 10), &lining.Palette
	s.Heading = 72 * math.Floor(5*c.chance(4))
	if c.wall != (physics.Vec3{}) && c.wall.Y > -0.6 {
		s.Heading = 15 * math.Round(math.Atan2(c.wall.X, -c.wall.Z)*12/math.Pi)
	}
	var growths []Growth
	switch {
	case c.brink || c.pos.Y < WaterLevel || c.inSkylight() || c.onFloor && s.crowded(0.8):
	case c.onFloor && c.wall == physics.Vec3{}:
		growths = lining.Floor
	case c.onFloor:
		growths = lining.Foot
	case c.wall.Y < -0.6:
		growths = lining.Roof
	default:
		growths = lining.Wall
	}
	chance := c.chance(5)
	for _, growth := range growths {
		if chance -= growth.Share; chance < 0 {
			growth.Plant(s)
			return
		}
	}
}
