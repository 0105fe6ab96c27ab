// Package jumps measures how far the hero can get from an edge, by playing each kind of jump in the simulation.
package jumps

import (
	"sync"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A Kind is a way to cross a gap. They are in order of the skill that they take.
type Kind int

// The kinds.
const (
	Single Kind = iota
	Double      // with the air jump
	Winged      // with all the moves that the level allows
	Kinds
)

// A Range is where each kind of jump can take the hero: the places that its feet pass, in metres out from the edge and up.
type Range [Kinds][][]Point

// A Point is on a jump's arc.
type Point struct{ Out, Up float64 }

var ranges sync.Map // from level.Moves to a func() *Range

// With returns the range of a hero who has some moves.
func With(moves level.Moves) *Range {
	measured, _ := ranges.LoadOrStore(moves, sync.OnceValue(func() *Range { return measure(moves) }))
	return measured.(func() *Range)()
}

// Reach returns the widest gap that a kind of jump crosses to ground so much higher, and the arc that does it. It is negative if that is too high.
func (r *Range) Reach(kind Kind, rise float64) (metres float64, arc []Point) {
	metres = -1
	for _, tried := range r[kind] {
		for i, p := range tried {
			if p.Up >= rise && p.Out > metres {
				metres, arc = p.Out, tried[:i+1]
			}
		}
	}
	return metres, arc
}

// Easiest returns the first kind of jump that crosses a gap, or Kinds if none does.
func (r *Range) Easiest(gap, rise float64) Kind {
	for kind := range Kinds {
		if reach, _ := r.Reach(kind, rise); reach >= gap {
			return kind
		}
	}
	return Kinds
}

const lowest = -20 // metres below the edge, to which an arc is followed

func measure(moves level.Moves) *Range {
	const edge = -12 // its Z
	floor := func(top, far float64) level.Solid {
		middle := physics.Vec3{Y: top - 0.5, Z: (far + 5) / 2}
		return level.Solid{Shape: physics.NewBox(middle, physics.Vec3{X: 5}, physics.Vec3{Y: 0.5}, physics.Vec3{Z: (5 - far) / 2})}
	}
	course := &level.Level{
		Spawn:  level.Spawn{Facing: physics.Vec2{Z: -1}},
		Solids: []level.Solid{floor(0, edge), floor(3*lowest+1, -200)}, // the second, so that the fall is not cut short
	}
	running := sim.New(course, sim.Options{Withheld: level.AllMoves() &^ moves})
	ahead := func(buttons player.Buttons) player.Input { return player.NewInput(physics.Vec2{Z: -1}, buttons) }
	runTo := func(s *sim.Sim, z float64, buttons player.Buttons) {
		for tick := 0; s.HeroBody().Pos.Z > z && tick < 600; tick++ {
			s.Step(ahead(buttons))
		}
	}
	runTo(running, edge+2, 0)
	// again is the tick of the air jump, or 0.
	try := func(long bool, again int, glide bool) (arc []Point) {
		s := running.Clone()
		if long {
			s.Step(ahead(player.Dodge))
		}
		runTo(s, edge+0.15, 0)
		for tick := 1; s.HeroBody().Pos.Y > lowest && tick < 600; tick++ {
			buttons := player.Jump
			if tick == again-1 {
				buttons = 0
			} else if glide && tick > again {
				buttons |= player.Glide
			}
			s.Step(ahead(buttons))
			arc = append(arc, Point{edge - s.HeroBody().Pos.Z, s.HeroBody().Pos.Y})
		}
		return arc
	}
	r := &Range{Single: {try(false, 0, false)}}
	for _, again := range []int{20, 28, 36, 44} {
		r[Double] = append(r[Double], try(false, again, false))
		r[Winged] = append(r[Winged], try(false, again, moves&level.Glide != 0), try(moves&level.LongJump != 0, again, moves&level.Glide != 0))
	}
	return r
}
