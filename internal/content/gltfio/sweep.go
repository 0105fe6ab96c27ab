package gltfio

import (
	"math"

	"github.com/qmuntal/gltf"

	"lanternfall/physics"
)

const (
	// Every rotation of an action is within 6° of one of its turns: they are kept
	// 3° apart, from samples that are no farther apart than that.
	turnLikeness = 0.99966 // the cosine of 1.5°, as a quaternion holds half the angle
	turnSlack    = 0.11    // how far 6° take a point, for each metre from the axis
	mostTurns    = 1000
)

// actionReach is the range of each part of an action. Their clips may differ in
// length, so any value of one may meet any of another.
type actionReach struct {
	travel, scale physics.Bounds
	leastScale    [3]float64   // a scale of 0 could not be undone
	turns         [][4]float64 // nil if there are too many to list
}

func newActionReach(a *Action) (r actionReach) {
	extent := func(l loop, rest [3]float64) physics.Bounds {
		if l.Track == nil {
			return physics.BoundsOf(vector(rest))
		}
		least, most := l.extremes()
		return physics.BoundsOf(vector([3]float64(least[:3])), vector([3]float64(most[:3])))
	}
	r.travel, r.scale = extent(a.loops[gltf.TRSTranslation], a.rest.Translation), extent(a.loops[gltf.TRSScale], a.rest.Scale)
	largest := farthest(r.scale)
	r.leastScale = array3(largest.Scale(1e-3).Add(vec{X: 1e-9, Y: 1e-9, Z: 1e-9}))
	if r.turns = [][4]float64{a.rest.Rotation}; a.loops[gltf.TRSRotation].Track != nil {
		r.turns = a.loops[gltf.TRSRotation].turns()
	}
	return r
}

func (t *Track) turns() [][4]float64 {
	turns := [][4]float64{t.Values[0]}
	for k := range len(t.Times) - 1 {
		steps := 64
		if t.Stepped || t.tangents == nil && math.Abs(likeness(t.Values[k], t.Values[k+1])) > turnLikeness {
			steps = 1
		}
		previous := t.Values[k]
		for step := 1; step <= steps; step++ {
			turn := t.between(k, float64(step)/float64(steps))
			if len(turns) > mostTurns || steps > 1 && math.Abs(likeness(turn, previous)) < 2*turnLikeness-1 {
				return nil
			}
			if previous = turn; math.Abs(likeness(turn, turns[len(turns)-1])) < turnLikeness {
				turns = append(turns, turn)
			}
		}
	}
	return turns
}

// farthest returns the greatest distance of bounds from zero along each axis.
func farthest(b physics.Bounds) vec {
	return vec{X: max(-b.Min.X, b.Max.X), Y: max(-b.Min.Y, b.Max.Y), Z: max(-b.Min.Z, b.Max.Z)}
}

// Sweep returns bounds that hold b, which is given at rest, throughout the action.
func (a *Action) Sweep(b physics.Bounds) physics.Bounds {
	travel := a.reach.travel.Map(a.parent.Point)
	if a.loops[gltf.TRSRotation].Track == nil && a.loops[gltf.TRSScale].Track == nil {
		rest := a.parent.Point(vector(a.rest.Translation))
		return physics.Bounds{Min: b.Min.Add(travel.Min.Sub(rest)), Max: b.Max.Add(travel.Max.Sub(rest))}
	}
	local := b.Map(a.undo.Point)
	scaled := func(by vec) physics.Bounds {
		return local.Map(func(p vec) vec { return vec{X: float64(p.X * by.X), Y: float64(p.Y * by.Y), Z: float64(p.Z * by.Z)} })
	}
	sized := scaled(a.reach.scale.Min).Union(scaled(a.reach.scale.Max))
	radius := farthest(sized).Len()
	turned := physics.Bounds{}.Grow(radius)
	for i, turn := range a.reach.turns {
		rotation := Transform{Rotation: turn, Scale: unmoved.Scale}.matrix()
		if i == 0 {
			turned = sized.Map(rotation.Direction)
		}
		turned = turned.Union(sized.Map(rotation.Direction))
	}
	turned = turned.Grow(float64(turnSlack * radius)).Map(a.parent.Direction)
	return physics.Bounds{Min: turned.Min.Add(travel.Min), Max: turned.Max.Add(travel.Max)}.Union(b)
}
