package physics

import "slices"

// A Solid is a shape that bodies collide with.
type Solid struct {
	Shape  Shape
	Motion int // index into the world's motions; 0 is still
}

// A World is a set of solids at one tick. Solids are named by their index.
//
// A World is for one goroutine at a time; give each other goroutine a Clone.
type World struct {
	layout  *layout
	scratch *scratch
	poses   []Pose  // by motion
	before  []Pose  // a tick earlier
	clocks  []clock // by motion
	open    []bool  // by solid
	tick    int

	firstFooting bool
}

// A layout is the part of a World that never changes, shared by its clones.
type layout struct {
	solids  []Solid
	motions []Motion
	bounds  Bounds
	broad   broadphase
}

// scratch holds buffers that spare each query an allocation.
type scratch struct {
	solids    []int
	pieces    []piece
	triangles []*hull

	placed      []*placedPiece
	placedInUse int

	walls, floors []touch
}

// NewWorld returns a world at tick 0, with every solid at rest. One whose Path
// starts elsewhere goes there at the first SetTick. motions[0] stands for "still"
// and is ignored; motions may be empty when nothing moves.
func NewWorld(solids []Solid, motions []Motion) *World {
	if len(motions) == 0 {
		motions = []Motion{{}}
	}
	l := &layout{solids: solids, motions: motions}
	reach := make([]Bounds, len(solids))
	for i, solid := range solids {
		if solid.Shape == (Shape{}) {
			continue
		}
		reach[i] = Swept(motions, solid.Motion, solid.Shape.bounds)
		if l.bounds == (Bounds{}) {
			l.bounds = reach[i]
		}
		l.bounds = l.bounds.Union(reach[i])
	}
	l.broad = newBroadphase(solids, reach, l.bounds)
	rest := slices.Repeat([]Pose{Rest()}, len(motions))
	return &World{layout: l, scratch: new(scratch), poses: rest, before: slices.Clone(rest), clocks: make([]clock, len(motions)), open: make([]bool, len(solids))}
}

// Clone returns an independent copy.
func (w *World) Clone() *World {
	clone := &World{scratch: new(scratch)}
	clone.CopyFrom(w)
	return clone
}

// CopyFrom makes w equal to other, reusing its memory.
func (w *World) CopyFrom(other *World) {
	w.layout, w.tick, w.firstFooting = other.layout, other.tick, other.firstFooting
	w.poses = append(w.poses[:0], other.poses...)
	w.before = append(w.before[:0], other.before...)
	w.clocks = append(w.clocks[:0], other.clocks...)
	w.open = append(w.open[:0], other.open...)
}

// SetTick puts every moving solid where it is at that tick, which is 0 or more.
func (w *World) SetTick(tick int) {
	if tick == w.tick+1 && w.tick > 0 {
		w.before, w.poses = w.poses, w.before
	} else {
		w.place(w.before, float64(max(tick-1, 0)))
	}
	w.place(w.poses, float64(tick))
	w.tick = tick
}

func (w *World) place(poses []Pose, tick float64) {
	for i := 1; i < len(poses); i++ {
		motion := &w.layout.motions[i]
		poses[i] = motion.pose(w.clocks[i].time(tick))
		if motion.Parent != 0 {
			poses[i] = poses[motion.Parent].after(poses[i])
		}
	}
}

// Pose returns a motion's pose at the current tick.
func (w *World) Pose(motion int) Pose { return w.poses[motion] }

// Moves reports whether a solid has a motion.
func (w *World) Moves(solid int) bool { return w.layout.solids[solid].Motion != 0 }

// Width returns the longer side of a solid's bounds at rest, seen from above.
func (w *World) Width(solid int) float64 {
	b := w.layout.solids[solid].Shape.bounds
	return greater(b.Max.X-b.Min.X, b.Max.Z-b.Min.Z)
}

// SetOpen takes a solid out of the world, as when a gate opens, or puts it back.
func (w *World) SetOpen(solid int, open bool) { w.open[solid] = open }

// Open reports whether a solid has been taken out of the world.
func (w *World) Open(solid int) bool { return w.open[solid] }

// Bounds returns bounds that hold every solid at every tick.
func (w *World) Bounds() Bounds { return w.layout.bounds }

// Reach returns bounds that hold one solid at every tick.
func (w *World) Reach(solid int) Bounds { return w.layout.broad.reach[solid] }

// MovesThrough reports whether some moving solid may enter an area, at any tick.
func (w *World) MovesThrough(area Bounds) bool {
	return slices.ContainsFunc(w.solidsNear(area), w.Moves)
}

// solidsNear lists the closed solids that can reach area. The list lasts until the next query.
func (w *World) solidsNear(area Bounds) []int {
	w.scratch.solids = w.layout.broad.near(area, w.scratch.solids[:0])
	return slices.DeleteFunc(w.scratch.solids, w.Open)
}
