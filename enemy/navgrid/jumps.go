package navgrid

import (
	"iter"
	"math"
	"slices"
	"sort"

	"lanternfall/internal/base/breath"
	"lanternfall/physics"
)

const (
	lowPeak   = 0.7  // metres above the higher end, for a jump with nothing in its way
	gapSample = 0.1  // metres between the samples that measure a gap
	gapSlack  = 0.35 // metres; eight headings cross some gaps on a slant
	mostJumps = 1 << 16
)

// A Jump is a leap between two floors that are not joined.
type Jump struct {
	From, To physics.Vec3
	Peak     float64 // metres above the higher end
}

// At returns where the feet are, a fraction t of the way through the jump's time.
func (j Jump) At(t float64) physics.Vec3 {
	top := max(j.From.Y, j.To.Y) + j.Peak
	up, down := math.Sqrt(top-j.From.Y), math.Sqrt(top-j.To.Y)
	fromTop := float64(t*(up+down)) - up
	return j.From.Lerp(j.To, t).XZ().At(top - float64(fromTop*fromTop))
}

// Seconds returns how long the jump takes under a gravity.
func (j Jump) Seconds(gravity float64) float64 {
	top := max(j.From.Y, j.To.Y) + j.Peak
	return math.Sqrt(2*(top-j.From.Y)/gravity) + math.Sqrt(2*(top-j.To.Y)/gravity)
}

// passes reports whether a jump goes through a place, within area, that a test picks out.
func (g *Grid) passes(leap *jump, area *physics.Bounds, test func(feet physics.Vec3) bool) bool {
	from, to := &g.nodes[leap.from], &g.nodes[leap.to]
	if float64(from.x) < area.Min.X && float64(to.x) < area.Min.X || float64(from.x) > area.Max.X && float64(to.x) > area.Max.X ||
		float64(from.z) < area.Min.Z && float64(to.z) < area.Min.Z || float64(from.z) > area.Max.Z && float64(to.z) > area.Max.Z {
		return false // as nearly all do
	}
	j := g.flight(leap)
	if !area.Touches(physics.BoundsOf(j.From, j.To, j.From.Up(j.Peak), j.To.Up(j.Peak))) {
		return false
	}
	const samples = 12
	for i := 1; i < samples; i++ {
		if test(j.At(float64(i) / samples)) {
			return true
		}
	}
	return false
}

type jump struct {
	from, to Node
	peak     float32
	zone     int32
}

func (g *Grid) flight(j *jump) Jump { return Jump{g.Pos(j.from), g.Pos(j.to), float64(j.peak)} }

// Jumps yields every jump.
func (g *Grid) Jumps() iter.Seq[Jump] {
	return func(yield func(Jump) bool) {
		for i := range g.jumps {
			if !yield(g.flight(&g.jumps[i])) {
				return
			}
		}
	}
}

func (g *Grid) jumpsFrom(n Node) []jump {
	if !g.nodes[n].jumps {
		return nil
	}
	first := sort.Search(len(g.jumps), func(i int) bool { return g.jumps[i].from >= n })
	last := first
	for last < len(g.jumps) && g.jumps[last].from == n {
		last++
	}
	return g.jumps[first:last]
}

// findJumps looks outward from every node at which the floor ends.
func (b *baker) findJumps() {
	index := slices.Index(b.Bodies, b.Jumper)
	if index < 0 {
		return
	}
	body := bodySet(1) << index
	launched := make([]uint8, len(b.nodes)) // by node, a bit for each heading
	for i := range b.nodes {
		n := &b.nodes[i]
		if n.fits&body == 0 || n.roomy&body != 0 || len(b.jumps) >= mostJumps {
			continue
		}
		// A jump from every other node along a brink is plenty.
		beside := launched[n.links[east]] | launched[n.links[south]] | launched[n.links[west]] | launched[n.links[north]]
		try := func(heading cell, bit uint8) {
			if beside&bit == 0 && b.tryJump(Node(i), heading, body) {
				launched[i] |= bit
			}
		}
		for side := range sides {
			next := (side + 1) % 4
			if b.nodes[n.links[side]].fits&body != 0 {
				continue
			}
			try(sides[side], 1<<side)
			if b.nodes[n.links[next]].fits&body == 0 {
				try(sides[side].plus(sides[next], 1), 0x10<<side)
			}
		}
	}
	b.dropHazardousJumps()
	b.barJumps()
}

// tryJump adds a jump to the first floor along a heading, and on to the next for
// as long as they are lower: the ground under a gap must not hide its far side.
// It reports whether it found one that is not lower.
func (b *baker) tryJump(from Node, heading cell, body bodySet) bool {
	breath.Take()
	start := b.Pos(from)
	here := b.cellAt(start.XZ())
	reach := b.JumpGap + gapSlack + 3*CellSize
	lowest := start.Y - b.JumpDrop
	for step := 1; b.middleOf(here.plus(heading, step)).Dist(start.XZ()) <= reach && lowest < start.Y; step++ {
		for to := b.column(here.plus(heading, step)); to != 0; to = b.nodes[to].next {
			end := b.Pos(to)
			if b.nodes[to].fits&body == 0 || end.Y < lowest || end.Y > start.Y+b.JumpRise+flush {
				continue
			}
			if peak, ok := b.peakFor(start, end); ok && b.gapWithinReach(start, end) {
				b.jumps = append(b.jumps, jump{from: from, to: to, peak: float32(peak)})
				b.nodes[from].jumps = true
				lowest = end.Y + stepAllowed
			} else if math.Abs(end.Y-start.Y) <= stepAllowed {
				return false // a wall, or too wide a gap: farther floors are no better
			}
		}
	}
	return lowest >= start.Y
}

// peakFor finds how high a jump must go to clear what is between its ends.
// It asks for a way straight up, across and down; a real jump slides along what it brushes.
func (b *baker) peakFor(from, to physics.Vec3) (peak float64, ok bool) {
	probe := physics.Capsule{Radius: b.Jumper.Radius - 2*slimming, Height: b.Jumper.Height - kneeHeight}
	higher := max(from.Y, to.Y)
	open := func(from, to physics.Vec3) bool {
		if from == to || !b.world.Sees(from.Up(probe.Radius), to.Up(probe.Radius)) {
			return from == to // a ray is far cheaper than a sweep
		}
		_, blocked := b.world.Sweep(probe, from, to)
		return !blocked
	}
	for _, over := range [...]float64{0, from.Y + b.JumpRise - higher} {
		y := higher + over + kneeHeight
		if open(from.XZ().At(y), to.XZ().At(y)) && open(from.Up(kneeHeight), from.XZ().At(y)) && open(to.XZ().At(y), to.Up(kneeHeight)) {
			return over + lowPeak, true
		}
	}
	return 0, false
}

// gapWithinReach measures the gap itself, which nodes give only to within a cell at each end.
func (b *baker) gapWithinReach(from, to physics.Vec3) bool {
	distance := from.XZ().Dist(to.XZ())
	if distance <= b.JumpGap {
		return true
	}
	heading := to.Sub(from).XZ().Unit()
	ground := func(start physics.Vec3, way float64) (length float64) {
		for length < 2*CellSize {
			at := start.XZ().Add(heading.Scale(float64(way * (length + gapSample))))
			if _, fits := b.floorNear(at, start.Y, footing); fits == 0 {
				break
			}
			length += gapSample
		}
		return length + gapSample/2
	}
	return distance-ground(from, 1)-ground(to, -1) <= b.JumpGap+gapSlack
}

func (b *baker) dropHazardousJumps() {
	for _, hazard := range b.level.Hazards {
		if hazard.Motion != 0 || hazard.When != 0 {
			continue
		}
		area, touches := hazard.Shape.Bounds().Grow(b.Jumper.Height), b.toucher(hazard.Shape)
		b.jumps = slices.DeleteFunc(b.jumps, func(j jump) bool {
			return b.passes(&j, &area, func(feet physics.Vec3) bool { return touches(b.Jumper, feet) })
		})
	}
}
