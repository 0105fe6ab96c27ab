package kit

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// The skin of an underground is found on a grid. Each cell that it passes through gets one
// corner, and each edge of the grid that it crosses gets a face, between the four cells round that edge.
const (
	rockCell   = 3.0  // metres
	rockBottom = -4.3 // no floor at a whole or half metre lies just on the grid
)

// A gridPoint is a point of that grid, or the cell of which it is the lowest corner.
type gridPoint [3]int

func (g gridPoint) pos() physics.Vec3 {
	return shape.V(rockCell*float64(g[0])+0.3, rockBottom+rockCell*float64(g[1]), rockCell*float64(g[2])+0.3)
}

func (g gridPoint) step(axis, by int) gridPoint {
	g[axis%3] += by
	return g
}

func gridPointBelow(p physics.Vec3) gridPoint {
	return gridPoint{int(math.Floor(p.X / rockCell)), int(math.Floor((p.Y - rockBottom) / rockCell)), int(math.Floor(p.Z / rockCell))}
}

// rock is what is left when some hollows have been dug.
type rock struct {
	hollows []Hollow
	boxes   []physics.Bounds // of the hollows
	air     map[gridPoint]bool
	corners map[gridPoint]*rockCorner
	inOrder []*rockCorner
}

// A rockCorner is one cell's corner of the skin.
type rockCorner struct {
	cell           gridPoint
	pos            physics.Vec3
	wall           physics.Vec3 // the way that its wall or roof faces, or zero on an open floor
	onFloor, brink bool
	hollow         *Hollow
}

func (c *rockCorner) chance(seed int) float64 {
	return atlas.Hash(c.cell[0], c.cell[2], 8*c.cell[1]+seed)
}

func (c *rockCorner) inSkylight() bool {
	return c.hollow.Skylight && !c.onFloor && c.hollow.axis(c.pos).XZ().Dist(c.pos.XZ()) < 0.4*c.hollow.Radius
}

// depth is that of the hollow which a place is farthest inside, whose index it also returns.
func (r *rock) depth(p physics.Vec3) (depth float64, hollow int) {
	depth = math.Inf(1)
	for i := range r.hollows {
		if box := &r.boxes[i]; p.X >= box.Min.X && p.X <= box.Max.X && p.Z >= box.Min.Z && p.Z <= box.Max.Z {
			if d := r.hollows[i].depth(p); d < depth {
				depth, hollow = d, i
			}
		}
	}
	return depth, hollow
}

// crossing returns where the skin lies between a point in the air and one in the rock, and the way that it faces.
func (r *rock) crossing(air, solid physics.Vec3) (at, normal physics.Vec3, hollow int) {
	for range 12 {
		middle := air.Lerp(solid, 0.5)
		if depth, _ := r.depth(middle); depth < 0 {
			air = middle
		} else {
			solid = middle
		}
	}
	depth, hollow := r.depth(air)
	fall := func(x, y, z float64) float64 { return depth - r.hollows[hollow].depth(air.Add(shape.V(x, y, z))) }
	return air, shape.V(fall(0.001, 0, 0), fall(0, 0.001, 0), fall(0, 0, 0.001)).Unit(), hollow
}

// corner returns a cell's corner. One that is on a floor lies exactly on it, so that floors are even and brinks sharp.
func (r *rock) corner(cell gridPoint) *rockCorner {
	if c := r.corners[cell]; c != nil {
		return c
	}
	c := &rockCorner{cell: cell}
	var floor, wall physics.Vec3
	var floors, walls float64
	for edge := range 12 {
		axis := edge / 4
		from := cell.step(axis+1, edge%2).step(axis+2, edge/2%2)
		to := from.step(axis, 1)
		if r.air[from] == r.air[to] {
			continue
		} else if r.air[to] {
			from, to = to, from
		}
		at, normal, hollow := r.crossing(from.pos(), to.pos())
		if normal.Y > 0.8 {
			floor, floors, c.hollow = floor.Add(at), floors+1, &r.hollows[hollow]
			continue
		}
		if wall, walls, c.wall = wall.Add(at), walls+1, c.wall.Add(normal); floors == 0 {
			c.hollow = &r.hollows[hollow]
		}
	}
	c.pos, c.wall, c.onFloor = wall.Scale(1/max(walls, 1)), c.wall.Unit(), floors > 0
	switch {
	case walls == 0:
		c.pos = floor.Scale(1 / floors)
		fallthrough
	case c.onFloor:
		level := c.hollow.axis(c.pos).Y
		c.pos.Y, c.brink = level, c.pos.Y < level-0.1 && walls > 0
	default:
		c.pos = c.pos.Add(shape.V(c.chance(0)-0.5, 1.6*(c.chance(1)-0.5), c.chance(2)-0.5).Scale(0.7))
	}
	r.corners[cell], r.inOrder = c, append(r.inOrder, c)
	return c
}

// A skin is the faces that belong to one hollow.
type skin struct {
	rock, ice shape.Mesh
	farRoof   shape.Mesh // out of the reach of the hero and the camera
}

// skins returns the skin of each hollow.
func (r *rock) skins() []skin {
	r.air = map[gridPoint]bool{}
	var points []gridPoint
	for i, box := range r.boxes {
		low, high := gridPointBelow(box.Min), gridPointBelow(box.Max)
		for x := low[0]; x <= high[0]; x++ {
			for z := low[2]; z <= high[2]; z++ {
				for y := 0; y <= high[1]; y++ {
					if at := (gridPoint{x, y, z}); !r.air[at] && r.hollows[i].depth(at.pos()) < 0 {
						r.air[at], points = true, append(points, at)
					}
				}
			}
		}
	}
	skins := make([]skin, len(r.hollows))
	for _, at := range points {
		for side := range 6 {
			if axis, by := side/2, side%2*2-1; at[1] > 0 && !r.air[at.step(axis, by)] {
				_, owner := r.depth(at.pos())
				r.addFace(&skins[owner], at, axis, by)
			}
		}
	}
	return skins
}

// addFace adds the face between a point in the air and its neighbour in the rock.
func (r *rock) addFace(to *skin, air gridPoint, axis, by int) {
	edge := air.step(axis, min(by, 0))
	corners := []*rockCorner{r.corner(edge), r.corner(edge.step(axis+1, -1)), r.corner(edge.step(axis+1, -1).step(axis+2, -1)), r.corner(edge.step(axis+2, -1))}
	if by > 0 {
		slices.Reverse(corners)
	}
	if slices.ContainsFunc(corners, (*rockCorner).inSkylight) {
		return
	}
	floor := !slices.ContainsFunc(corners, func(c *rockCorner) bool { return !c.onFloor }) &&
		math.Abs(corners[0].pos.Y-corners[2].pos.Y)+math.Abs(corners[1].pos.Y-corners[3].pos.Y) < rockCell
	frozen := floor && !slices.ContainsFunc(corners, func(c *rockCorner) bool { return !c.hollow.Frozen })
	vertices := make([]shape.Vertex, len(corners))
	for i, c := range corners {
		u, v := c.cell[[]int{2, 0, 0}[axis]], c.cell[[]int{1, 2, 1}[axis]]
		vertices[i] = c.paint(floor, frozen).At(c.pos, shape.Zigzag(float64(u)/2), shape.Zigzag(float64(v)/2))
	}
	const vast, farUp = 30, 18 // metres
	mesh, h := &to.rock, corners[0].hollow
	if frozen {
		mesh = &to.ice
	} else if h.Radius > vast && corners[0].pos.Y > h.Path[0].Pos.Y+farUp {
		mesh = &to.farRoof
	}
	mesh.Add(shape.Face(vertices...))
}

// paint keeps floors pale and walls dark, and brinks palest of all, so that the way reads in the gloom.
func (c *rockCorner) paint(floor, frozen bool) shape.Paint {
	p, patch := &c.hollow.Lining.Palette, 0.5+0.6*atlas.Noise(c.pos.X/7, c.pos.Z/7, 5)
	switch above := c.pos.Y - c.hollow.axis(c.pos).Y; {
	case frozen:
		return shape.Tiled(atlas.Ice, p.Ice.Mix(shape.White, 0.4*patch))
	case floor && c.brink:
		return shape.Tiled(atlas.Dirt, p.Path)
	case floor && c.wall != physics.Vec3{}:
		return shape.Tiled(atlas.Dirt, p.Grass)
	case floor:
		return shape.Tiled(atlas.Dirt, p.Grass.Mix(p.GrassLight, 0.25+patch))
	case above < -1:
		return shape.Tiled(atlas.Rock, p.Rock.Mix(p.RockDeep, -above/5).Dark(-above/16))
	default:
		stratum := 0.25*float64(c.cell[1]%2) + 0.25*c.chance(3)
		return shape.Tiled(atlas.Rock, p.Rock.Mix(p.RockDeep, 0.9*above/c.hollow.Height+stratum-0.1))
	}
}
