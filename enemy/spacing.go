package enemy

import (
	"math"
	"math/bits"
	"slices"

	"lanternfall/physics"
)

const (
	bucketSize  = 1.5  // metres
	bucketSlack = 0.2  // metres that a neighbour may have moved since it was put in its bucket
	hardestPush = 0.06 // metres a tick
)

// A neighbourhood finds the enemies near a place, through a hash of the square that each is in.
type neighbourhood struct {
	first []int32 // by bucket: an enemy's index plus one
	next  []int32 // by enemy, likewise
}

func square(x float64) int { return int(math.Floor(x / bucketSize)) }

// bucket keeps squares that are close together in different buckets, so that no enemy is met twice.
func (n *neighbourhood) bucket(x, z int) int { return (x + z*37) & (len(n.first) - 1) }

func (n *neighbourhood) fill(actors []actor) {
	buckets := max(256, 1<<bits.Len(uint(2*len(actors))))
	n.first, n.next = slices.Grow(n.first[:0], buckets)[:buckets], slices.Grow(n.next[:0], len(actors))[:len(actors)]
	clear(n.first)
	for i := range actors {
		if a := &actors[i]; a.state != Dead {
			first := &n.first[n.bucket(square(a.body.Pos.X), square(a.body.Pos.Z))]
			n.next[i], *first = *first, int32(i+1)
		}
	}
}

// avoidNeighbours bends an enemy's step round its neighbours, and adds a push out of any that it overlaps.
func (t *tick) avoidNeighbours(a *actor, step physics.Vec2) physics.Vec2 {
	a.crowded = false
	if !a.hostile() {
		return step
	}
	n := &t.neighbours
	if !t.known.neighbours {
		t.known.neighbours = true
		n.fill(t.actors)
	}
	pos, reach := a.body.Pos, a.body.Radius+t.roster.widest+bodyGap+bucketSlack
	var push physics.Vec2
	for z := square(pos.Z - reach); z <= square(pos.Z+reach); z++ {
		for x := square(pos.X - reach); x <= square(pos.X+reach); x++ {
			for i := n.first[n.bucket(x, z)]; i != 0; i = n.next[i-1] {
				if out, depth := a.overlap(&t.actors[i-1]); depth > 0 {
					step, push = sidestep(step, out, a.crowded), push.Add(out.Scale(max(0, depth-bodyGap/2)/2))
					a.crowded = true
				}
			}
		}
	}
	return step.Add(physics.Vec2{}.Toward(push, hardestPush))
}

// overlap returns how far an enemy is inside the room that another needs, and the way out.
func (a *actor) overlap(other *actor) (out physics.Vec2, depth float64) {
	between := a.body.Pos.Sub(other.body.Pos)
	room := a.body.Radius + other.body.Radius + bodyGap
	if between.XZ().Dot(between.XZ()) >= room*room || a == other || between.Y >= other.body.Height || -between.Y >= a.body.Height {
		return physics.Vec2{}, 0
	}
	if out = between.XZ().Unit(); out == (physics.Vec2{}) {
		// Two on the very same spot need different ways out.
		out.X, out.Z = physics.SinCos(float64(a.index))
	}
	return out, room - between.XZ().Len()
}

// sidestep turns a step that runs into a neighbour so that it goes round. One
// that runs into a second neighbour as well is hemmed in, and waits.
func sidestep(step, out physics.Vec2, second bool) physics.Vec2 {
	if step.Dot(out) >= 0 {
		return step
	}
	if second {
		return physics.Vec2{}
	}
	round := out.Turn(1, 0)
	along := step.Dot(round)
	return round.Scale(math.Copysign(max(math.Abs(along), step.Len()/2), along))
}
