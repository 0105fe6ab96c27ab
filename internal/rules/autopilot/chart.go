package autopilot

import (
	"context"
	"math"
	"slices"

	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const nowhere = -1

var heroShape = physics.Capsule{Radius: player.Radius, Height: player.Height}

// wary is the hero with the margin that it keeps from hazards, which reaches waryDepth below the feet.
var wary = physics.Capsule{Radius: 0.6, Height: 2.2}

const waryDepth = 0.15

// A chart is a graph of the places where the hero can stand.
type chart struct {
	ctx      context.Context
	level    *level.Level
	progress func(done float64) // of the job in hand, from 0 to 1
	still    *physics.World     // without gates, or anything that moves or answers to signals
	gated    *physics.World     // only the still gates of groups
	built    *physics.World     // as still, but with what signals bring
	whole    *physics.World     // everything, at rest
	changes  changes

	soaring soaring

	spots   []spot
	links   []link
	patches []patch
	marks   []int // the spot of each target
	buckets map[bucket][]int
	paired  map[[2]int]bool // patches that have a leap between them

	coarsest   float64 // the widest spacing
	treadsSown bool
}

// A spot is a place to stand, or a target to touch.
type spot struct {
	level.Marker // at rest
	solid        int
	spacing      float64 // metres to its neighbours
	patch        int
	region       int // spots of one region can walk to each other
	walks        int
	hemmed       bool // a neighbour cannot be walked to
	felt         bool // the ways on from here have been felt for
	links        []int
	headroom     float64 // of a target; 0 for a place to stand
}

// A link is a way from one spot to another that may work.
type link struct {
	from, to int
	kind     linkKind
	cost     float64 // seconds, with a surcharge for risk
	gate     int     // the solid of a gate across it, or nowhere
	strain   float64 // of a leap at its best moment; see strain
	failed   bool
	effort   int // the most that it has failed with
	chain    int // of a soar; see soaring
}

type linkKind uint8

const (
	walk linkKind = iota
	leap
	climb // a leap that needs kicks off walls
	soar  // a flight on wings, or from aid to aid
	sink  // a wait for the floor to give way
)

type bucket struct{ motion, x, z int }

const (
	bucketSize    = 2.0   // metres
	mostSolidArea = 30000 // spots on one solid
	mostArea      = 90000 // spots in all
)

// newChart charts a level. It is incomplete if the context has ended.
func newChart(ctx context.Context, lvl *level.Level, targets []Target, progress func(done float64)) *chart {
	c := &chart{
		ctx: ctx, level: lvl, still: lvl.World(), gated: lvl.World(), whole: lvl.World(),
		built: lvl.World(), changes: newChanges(lvl),
		buckets: map[bucket][]int{}, paired: map[[2]int]bool{},
	}
	area := 0.0
	for i, solid := range lvl.Solids {
		c.still.SetOpen(i, solid.Gate || solid.When != 0 || solid.Motion != 0)
		c.built.SetOpen(i, solid.Gate && (solid.When == 0 || solid.Wall()) || solid.Motion != 0)
		c.gated.SetOpen(i, !solid.Gate || solid.When != 0 || solid.Motion != 0)
		area += min(footprint(solid), mostSolidArea)
	}
	// Each job's share of the work is a rough guess.
	share := func(from, to float64) func(float64) { return func(done float64) { progress(from + done*(to-from)) } }
	progress(0)
	for i := range lvl.Solids {
		c.sow(i, math.Sqrt(max(1, area/mostArea)*max(1, footprint(lvl.Solids[i])/mostSolidArea)))
	}
	c.progress = share(0.05, 0.7)
	c.linkWalks(0)
	for _, target := range targets {
		c.marks = append(c.marks, len(c.spots))
		c.spots = append(c.spots, spot{Marker: target.Marker, solid: nowhere, region: len(c.spots), spacing: 1, headroom: target.headroom()})
	}
	if ctx.Err() == nil {
		c.groupSpots(0)
		c.progress = share(0.7, 1)
		c.linkLeaps(easyLeaps, func(_, _ int) bool { return true })
	}
	c.progress = func(float64) {}
	return c
}

// gather runs a number of jobs on every core, each core with worlds of its own.
// The links come back in the jobs' order, so that the cores' pace cannot change the chart.
func (c *chart) gather(jobs int, run func(own *chart, job int) []link) []link {
	found := make([][]link, jobs)
	onEveryCore(c.ctx, jobs, func(first bool) func(int) {
		own := *c
		own.still, own.gated, own.whole = c.still.Clone(), c.gated.Clone(), c.whole.Clone()
		own.built = c.built.Clone()
		return func(job int) {
			if found[job] = run(&own, job); first {
				c.progress(float64(job) / float64(jobs))
			}
		}
	})
	if c.ctx.Err() != nil {
		return nil
	}
	return slices.Concat(found...)
}

func footprint(solid level.Solid) float64 {
	bounds := solid.Shape.Bounds()
	return (bounds.Max.X - bounds.Min.X) * (bounds.Max.Z - bounds.Min.Z)
}

// sow lays a grid of spots over the top of one solid.
func (c *chart) sow(index int, spacing float64) {
	solid := &c.level.Solids[index]
	if solid.Gate && c.built.Open(index) {
		return
	}
	bounds := solid.Shape.Bounds()
	size := bounds.Max.Sub(bounds.Min)
	columns, rows := max(1, int(math.Round(size.X/spacing))), max(1, int(math.Round(size.Z/spacing)))
	var floors []physics.Floor
	c.coarsest = max(c.coarsest, spacing)
	for cell := 0; cell < columns*rows && c.ctx.Err() == nil; cell++ {
		x := bounds.Min.X + size.X*(float64(cell%columns)+0.5)/float64(columns)
		z := bounds.Min.Z + size.Z*(float64(cell/columns)+0.5)/float64(rows)
		floors = c.whole.Floors(x, z, floors[:0])
		for _, floor := range floors {
			if floor.Solid != index || !physics.Walkable(floor.Normal) {
				continue
			}
			c.sowAt(physics.Vec3{X: x, Y: floor.Top, Z: z}, floor.Normal, index, spacing)
		}
	}
}

// sowAt adds a spot on a point of a solid's surface, if the hero has room there.
func (c *chart) sowAt(point, normal physics.Vec3, solid int, spacing float64) {
	motion := c.level.Solids[solid].Motion
	if motion == 0 && c.level.Solids[solid].When != 0 && !c.still.Sees(point.Up(0.1), point.Up(-0.1)) {
		return // there is ground here in any case
	}
	if feet, ok := c.standAt(point.Up(player.Radius*(1/normal.Y-1)), motion); ok {
		s := spot{Marker: level.Marker{Pos: feet, Motion: motion}, solid: solid, spacing: spacing}
		if !slices.ContainsFunc(c.buckets[bucketAt(motion, feet)], func(i int) bool {
			return c.spots[i].Pos.Dist(feet) < 0.3 && c.spring(&c.spots[i]) == c.spring(&s)
		}) {
			c.addSpot(s)
		}
	}
}

// standAt finds room for the hero at feet or, beside a wall, a little way off.
func (c *chart) standAt(feet physics.Vec3, motion int) (physics.Vec3, bool) {
	if motion != 0 {
		blocker, sunk := c.whole.Overlaps(heroShape, feet)
		return feet, !sunk || c.level.Solids[blocker].Motion != motion
	}
	if _, sunk := c.still.Overlaps(heroShape, feet); sunk {
		if !c.still.Sees(feet.Up(0.05), feet.Up(player.Height)) {
			return feet, false
		}
		body := physics.Body{Capsule: heroShape, Pos: feet}
		if c.still.Free(&body) || body.Pos.Dist(feet) > 0.6 || c.still.Sees(body.Pos.Up(0.3), body.Pos.Up(-0.4)) {
			return feet, false
		}
		feet = body.Pos
	}
	return feet, !c.harmful(feet)
}

func (c *chart) harmful(feet physics.Vec3) bool {
	for i := range c.level.Hazards {
		hazard := &c.level.Hazards[i]
		if hazard.Motion == 0 && hazard.When == 0 && hazard.Shape.Touches(wary, feet.Up(-waryDepth)) {
			return true
		}
	}
	return slices.ContainsFunc(c.level.Portals, func(p level.Portal) bool { return p.Motion == 0 && p.When == 0 && p.Shape.Touches(wary, feet) })
}

func bucketAt(motion int, p physics.Vec3) bucket {
	return bucket{motion, int(math.Floor(p.X / bucketSize)), int(math.Floor(p.Z / bucketSize))}
}

func (c *chart) addSpot(s spot) {
	home := bucketAt(s.Motion, s.Pos)
	s.region = len(c.spots)
	c.buckets[home] = append(c.buckets[home], len(c.spots))
	c.spots = append(c.spots, s)
}

// spring returns how high a spot launches the hero, or 0.
func (c *chart) spring(s *spot) float64 {
	if s.solid == nowhere {
		return 0
	}
	return c.level.Solids[s.solid].Spring
}

// eachNear visits the spots of one motion that may be within a radius of a point at rest.
func (c *chart) eachNear(motion int, p physics.Vec3, radius float64, visit func(index int)) {
	area := physics.BoundsOf(p).Grow(radius)
	low, high := bucketAt(motion, area.Min), bucketAt(motion, area.Max)
	for z := low.z; z <= high.z; z++ {
		for x := low.x; x <= high.x; x++ {
			for _, i := range c.buckets[bucket{motion, x, z}] {
				if math.Abs(c.spots[i].Pos.Y-p.Y) <= radius {
					visit(i)
				}
			}
		}
	}
}

// locate returns the spot nearest to someone standing on a solid, or nowhere.
func (c *chart) locate(world *physics.World, feet physics.Vec3, ground int) int {
	solid := &c.level.Solids[ground]
	rest := world.Pose(solid.Motion).Undo(feet)
	for radius := 1.5; radius < 13; radius *= 2 {
		best, least := nowhere, radius
		c.eachNear(solid.Motion, rest, radius, func(i int) {
			s := &c.spots[i]
			distance := s.Pos.Dist(rest) + math.Abs(s.Pos.Y-rest.Y)
			if distance < least && c.spring(s) == solid.Spring && !world.Open(s.solid) &&
				world.Sees(feet.Up(0.6), world.Pose(s.Motion).Apply(s.Pos).Up(0.6)) {
				best, least = i, distance
			}
		})
		if best != nowhere {
			return best
		}
	}
	return nowhere
}

func (c *chart) addLink(l link) {
	c.spots[l.from].links = append(c.spots[l.from].links, len(c.links))
	c.links = append(c.links, l)
}

// gateBetween returns a gate that stands between two places, or nowhere.
func (c *chart) gateBetween(from, to physics.Vec3) int {
	if hit, blocked := c.gated.Sweep(physics.Capsule{Radius: 0.3, Height: 1.4}, from.Up(0.5), to.Up(0.5)); blocked {
		return hit.Solid
	}
	return nowhere
}
