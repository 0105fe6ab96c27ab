package navgrid

import (
	"math"
	"slices"

	"lanternfall/level"
	"lanternfall/physics"
)

// Limits on a bake, so that no level can make it hang. Ground beyond them has no nodes.
const (
	mostTiles = 2048      // as much ground as a square of 360 m
	mostNodes = 1 << 20   // however many floors there are
	mostWork  = 12 << 20  // columns times the solids over each
	mostSide  = 1024 * 16 // metres; more than any level that loads
)

// Settings says whom a grid is for.
type Settings struct {
	Bodies []physics.Capsule // one to eight sizes

	// Around is where the grid matters most. If the level has too much ground
	// to bake it all, what is nearest to these places is baked.
	Around []physics.Vec3

	// Jumper is the body that jumps are found for; none are if its radius is 0.
	Jumper   physics.Capsule
	JumpGap  float64 // metres, from brink to brink
	JumpRise float64 // metres
	JumpDrop float64 // metres

	LightRadius float64 // metres round a lit lantern that routes keep out of
}

// A baker holds what is needed only while a grid is made.
type baker struct {
	*Grid
	Settings
	level   *level.Level
	world   *physics.World // without gates or anything that moves
	whole   physics.Bounds // of what is in that world
	largest physics.Capsule

	floors    []physics.Floor
	solidOf   []int32  // by node
	surveys   []survey // by node
	likeliest *prism   // to be in the way of the node in hand

	noShortcuts bool // for the test that they change nothing
}

// Bake makes the grid of a level. Moving solids are left out of it.
func Bake(lvl *level.Level, settings Settings) *Grid {
	return (&baker{Settings: settings, level: lvl}).bake()
}

func (b *baker) bake() *Grid {
	b.Grid, b.solidOf, b.world = &Grid{nodes: make([]node, 1), zones: make([]zone, 1)}, make([]int32, 1), b.level.World()
	for _, body := range b.Bodies {
		b.largest = physics.Capsule{Radius: max(b.largest.Radius, body.Radius), Height: max(b.largest.Height, body.Height)}
	}
	if still := b.keepStillSolids(); len(still) > 0 {
		b.chooseTiles(still)
		b.sampleFloors()
		b.spanCracks()
		b.survey()
		b.makeRoom()
		b.avoidHazards()
		b.markBarriers()
		b.linkNeighbours()
		b.markRoomy()
		b.findJumps()
	}
	b.nodes = slices.Clone(b.nodes) // room was made for a floor in every column
	b.labelRegions()
	return b.Grid
}

// keepStillSolids takes all else out of the baker's world, and returns their bounds.
func (b *baker) keepStillSolids() (still []physics.Bounds) {
	for i, solid := range b.level.Solids {
		if bars(&solid) || solid.Motion != 0 {
			b.world.SetOpen(i, true)
			continue
		}
		if len(still) == 0 {
			b.whole = solid.Shape.Bounds()
		}
		b.whole = b.whole.Union(solid.Shape.Bounds())
		still = append(still, solid.Shape.Bounds())
	}
	return still
}

// chooseTiles makes the tiles that have a solid over them, spreading out from
// Settings.Around until there are no more or a limit is reached.
func (b *baker) chooseTiles(solids []physics.Bounds) {
	b.origin = physics.Vec2{X: math.Floor(b.whole.Min.X), Z: math.Floor(b.whole.Min.Z)}
	size := b.whole.Max.XZ().Sub(b.origin)
	b.width, b.depth = int(min(size.X, mostSide)/tileSize)+1, int(min(size.Z, mostSide)/tileSize)+1
	b.tiles = make([]*tile, b.width*b.depth)
	cover := b.countCover(solids)

	seen := make([]bool, len(b.tiles))
	var queue []cell
	visit := func(t cell) {
		if t.x >= 0 && t.z >= 0 && t.x < b.width && t.z < b.depth && !seen[t.z*b.width+t.x] {
			seen[t.z*b.width+t.x] = true
			queue = append(queue, t)
		}
	}
	for _, p := range b.Around {
		visit(b.tileAt(p))
	}
	if len(queue) == 0 {
		visit(b.tileAt(b.whole.Center()))
	}
	made, work := 0, 0
	for i := 0; i < len(queue) && made < mostTiles && work < mostWork; i++ {
		t := queue[i]
		if count := cover[t.z*(b.width+1)+t.x]; count > 0 {
			b.tiles[t.z*b.width+t.x] = new(tile)
			made, work = made+1, work+count*len(tile{})
		}
		for _, side := range sides {
			visit(t.plus(side, 1))
		}
	}
	b.nodes = append(make([]node, 0, 1+made*len(tile{})), b.nodes...)
	b.solidOf = slices.Grow(b.solidOf, made*len(tile{}))
}

// countCover returns how many solids are over each tile, in rows of width+1.
// It marks only their corners and then sums, so a vast solid costs no more than a small one.
func (b *baker) countCover(solids []physics.Bounds) []int {
	row := b.width + 1
	cover := make([]int, row*(b.depth+1))
	for _, bounds := range solids {
		low, high := b.tileAt(bounds.Min), b.tileAt(bounds.Max).plus(cell{1, 1}, 1)
		cover[low.z*row+low.x]++
		cover[low.z*row+high.x]--
		cover[high.z*row+low.x]--
		cover[high.z*row+high.x]++
	}
	for i := range cover {
		if i%row > 0 {
			cover[i] += cover[i-1]
		}
	}
	for i := row; i < len(cover); i++ {
		cover[i] += cover[i-row]
	}
	return cover
}

// tileAt returns the tile nearest to p.
func (b *baker) tileAt(p physics.Vec3) cell {
	c := b.cellAt(p.XZ())
	return cell{max(0, min(c.x/tileCells, b.width-1)), max(0, min(c.z/tileCells, b.depth-1))}
}
