package rig

import (
	"math"

	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// spring makes a bone trail behind its parent and overshoot, in every clip.
type spring struct {
	bone  int
	tip   physics.Vec3 // from the joint, at rest
	hertz float64
}

// Dangle loosens a bone that ends at tip, such as an ear or a tail. The lower
// its natural frequency, the floppier it is. Loosen parents before children.
func (f *Figure) Dangle(name string, tip physics.Vec3, hertz float64) {
	offset := tip.Sub(f.At(name))
	f.springs = append(f.springs, spring{f.index(name), offset, hertz})
	if isLeft(name) {
		f.springs = append(f.springs, spring{f.index(opposite(name)), mirror(offset), hertz})
	}
}

// weight is the point that a loose bone aims at.
type weight struct {
	pos, vel physics.Vec3
	started  bool
}

func (f *Figure) swing(s spring, w *weight, joints []joint, seconds float64) {
	const (
		damping = 0.4  // of critical
		slack   = 0.55 // the farthest it trails, in bone lengths
	)
	stiff := f.inModel(s.bone, joints)
	goal := stiff.pos.Add(stiff.turn.Apply(s.tip))
	if !w.started {
		*w = weight{pos: goal, started: true}
	}
	rate := 2 * math.Pi * s.hertz
	pull := goal.Sub(w.pos).Scale(rate * rate).Sub(w.vel.Scale(2 * damping * rate))
	w.vel = w.vel.Add(pull.Scale(seconds))
	w.pos = w.pos.Add(w.vel.Scale(seconds))
	if lag, limit := w.pos.Sub(goal), slack*s.tip.Len(); lag.Len() > limit {
		w.pos = goal.Add(lag.Unit().Scale(limit))
	}
	aim := stiff.turn.Inverse().Apply(w.pos.Sub(stiff.pos))
	joints[s.bone].turn = joints[s.bone].turn.Mul(shape.Between(s.tip, aim))
}
