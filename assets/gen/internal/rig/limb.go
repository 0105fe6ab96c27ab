package rig

import (
	"math"

	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// limb is an arm or leg. Clips place its end, and the two bones follow.
type limb struct{ upper, lower, end int }

// Limb adds a left and a right arm or leg, each of two bones that reach for
// the bone end. The path gives the shoulder or hip and then the elbow or knee,
// which bends the way it sticks out. skin turns the path, with its end added, into a shape.
func (f *Figure) Limb(name, parent, end string, top, middle physics.Vec3, skin func(top, middle, end physics.Vec3) shape.Mesh) {
	upper, lower := "upper_"+name+"_l", "lower_"+name+"_l"
	f.Bone(upper, parent, top)
	f.Bone(lower, upper, middle)
	f.limbs = append(f.limbs,
		limb{f.index(upper), f.index(lower), f.index(end)},
		limb{f.index(opposite(upper)), f.index(opposite(lower)), f.index(opposite(end))})
	chain := []string{upper, lower, end}
	mesh := skin(top, middle, f.At(end)).Each(func(v *shape.Vertex) {
		v.Bones, v.Blend = [2]int{f.index(upper), f.index(lower)}, float64(f.nearest(v.Pos, chain))/2
	})
	f.add(upper, mesh)
}

// reach bends a limb to its end. When that is too far, the upper bone stretches.
func (f *Figure) reach(l limb, joints []joint) {
	restUpper := f.bones[l.lower].rest.Sub(f.bones[l.upper].rest)
	restLower := f.bones[l.end].rest.Sub(f.bones[l.lower].rest)
	restLine := restUpper.Add(restLower).Unit()
	restBend := restUpper.Sub(restLine.Scale(restUpper.Dot(restLine))).Unit()

	// Work in the space of the limb's parent, where the upper bone's turn is stored.
	parent := f.inModel(f.bones[l.upper].parent, joints)
	line := parent.turn.Inverse().Apply(f.inModel(l.end, joints).pos.Sub(f.inModel(l.upper, joints).pos))
	distance, lower := line.Len(), restLower.Len()
	upper := min(max(restUpper.Len(), math.Abs(distance-lower)), distance+lower)
	along := (upper*upper - lower*lower + distance*distance) / (2 * distance)
	out := math.Sqrt(max(upper*upper-along*along, 0))
	swing := shape.Between(restLine, line)
	knee := line.Unit().Scale(along).Add(swing.Apply(restBend).Scale(out))

	upperTurn := shape.Between(swing.Apply(restUpper), knee).Mul(swing)
	joints[l.upper].turn = upperTurn
	joints[l.lower].pos = restUpper.Unit().Scale(upper)
	joints[l.lower].turn = shape.Between(restLower, upperTurn.Inverse().Apply(line.Sub(knee)))
}
