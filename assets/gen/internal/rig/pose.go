package rig

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Pose is a list of changes from rest. Poses add up, so a clip can lay a
// breath over a stance over a stride, and they blend as plain numbers, so a
// turn can be more than a full circle.
type Pose []change

type change struct {
	bone               string
	turn, shift, swell physics.Vec3
}

// Turn rotates a bone; see shape.Euler.
func Turn(bone string, pitch, yaw, roll float64) Pose {
	return Pose{{bone: bone, turn: shape.V(pitch, yaw, roll)}}
}

// Shift moves a bone, along its parent's axes.
func Shift(bone string, x, y, z float64) Pose { return Pose{{bone: bone, shift: shape.V(x, y, z)}} }

// Swell scales a bone by 1 plus the given amounts.
func Swell(bone string, x, y, z float64) Pose { return Pose{{bone: bone, swell: shape.V(x, y, z)}} }

// Squash flattens the whole figure and keeps its volume. A negative amount stretches it.
func Squash(amount float64) Pose { return Swell("root", amount/2, -amount, amount/2) }

// Sum returns the poses added together.
func Sum(poses ...Pose) Pose { return slices.Concat(poses...) }

// Times returns p weakened or exaggerated.
func (p Pose) Times(weight float64) Pose {
	out := make(Pose, len(p))
	for i, c := range p {
		out[i] = change{c.bone, c.turn.Scale(weight), c.shift.Scale(weight), c.swell.Scale(weight)}
	}
	return out
}

// Flipped returns p with left and right exchanged.
func (p Pose) Flipped() Pose {
	out := make(Pose, len(p))
	for i, c := range p {
		out[i] = change{opposite(c.bone), shape.V(c.turn.X, -c.turn.Y, -c.turn.Z), mirror(c.shift), c.swell}
	}
	return out
}

// Both returns poses of one side applied to both.
func Both(poses ...Pose) Pose {
	side := Sum(poses...)
	return Sum(side, side.Flipped())
}

// Motion gives the pose at each moment t of a clip, from 0 to 1.
type Motion func(t float64) Pose

// Key is a pose at a moment.
type Key struct {
	T    float64
	Pose Pose
}

// At returns a Key that holds the sum of the poses.
func At(t float64, poses ...Pose) Key { return Key{t, Sum(poses...)} }

// Keys returns the motion that eases from each key to the next.
func Keys(keys ...Key) Motion {
	return func(t float64) Pose {
		for i, to := range keys[1:] {
			if from := keys[i]; t < to.T {
				blend := atlas.Ease((t - from.T) / (to.T - from.T))
				return Sum(from.Pose.Times(1-blend), to.Pose.Times(blend))
			}
		}
		return keys[len(keys)-1].Pose
	}
}

// Hold returns the motion that keeps one pose.
func Hold(poses ...Pose) Motion { return func(float64) Pose { return Sum(poses...) } }

// Layers returns the motions added together.
func Layers(motions ...Motion) Motion {
	return func(t float64) Pose {
		var sum Pose
		for _, motion := range motions {
			sum = append(sum, motion(t)...)
		}
		return sum
	}
}

// Sway swings through the poses and their opposite a number of times in a clip.
// It first reaches them at the given fraction of a swing.
func Sway(times, peak float64, poses ...Pose) Motion {
	return func(t float64) Pose { return Sum(poses...).Times(math.Cos(2 * math.Pi * (t*times - peak))) }
}

// Pulse goes into the poses and out again between two moments.
func Pulse(from, to float64, poses ...Pose) Motion {
	return Keys(At(from), At((from+to)/2, poses...), At(to))
}
