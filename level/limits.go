package level

import (
	"fmt"

	"lanternfall/physics"
)

// The limits that the file reader cannot see.
const (
	maxEnemies  = 1000
	maxAcross   = 1000.0   // metres, along each axis
	maxBackdrop = 10_000.0 // metres across, for far scenery
	maxDistance = 100_000  // metres from the origin, past which drawing loses a centimetre
)

// checkLimits runs before any shape is built.
func (b *builder) checkLimits() {
	enemies := 0
	played, seen := extent{limit: maxAcross}, extent{limit: maxBackdrop}
	for _, o := range b.inScene {
		if o.kind == KindEnemy {
			enemies++
		}
		if o.motion == 0 && o.mesh == nil && (o.kind == "" || o.kind == KindDecor) {
			continue // a far camera or a stray empty is harmless
		}
		bounds := b.swept(o.bounds(), o.motion)
		if o.kind != KindDecor || !o.backdrop {
			b.extend(&played, o, bounds)
		}
		b.extend(&seen, o, bounds)
	}
	if enemies > maxEnemies {
		b.refuse("", fmt.Sprintf("it has %d enemies, over the limit of 1,000 enemies", enemies), "delete some")
	}
}

// extent is the space that the objects so far take up.
type extent struct {
	limit  float64
	bounds physics.Bounds
	begun  bool
}

func (b *builder) extend(e *extent, o *object, bounds physics.Bounds) {
	if e.begun {
		bounds = bounds.Union(e.bounds)
	}
	e.bounds, e.begun = bounds, true
	const rounding = 0.01
	if across := widest(bounds); !(across <= e.limit+rounding) {
		b.refuse(o.owner, fmt.Sprintf("with it the level is %.6g m across, over the limit of %v km across", across, e.limit/1000),
			"move it closer or scale it down")
	} else if bounds.Center().Len() > maxDistance {
		b.refuse(o.owner, "it is over the limit of 100 km from the scene's origin", "move the level back to the origin")
	}
}

func widest(bounds physics.Bounds) float64 {
	size := bounds.Max.Sub(bounds.Min)
	return max(size.X, size.Y, size.Z)
}

// bounds holds the object at both ends of its travel.
func (o *object) bounds() physics.Bounds {
	bounds, begun := physics.BoundsOf(o.origin), o.motion != 0 || o.kind.rules().point
	include := func(local physics.Vec3) {
		p := o.node.World.Point(local)
		if !begun {
			bounds, begun = physics.BoundsOf(p), true
		} else if low, high := &bounds.Min, &bounds.Max; !(p.X > low.X && p.Y > low.Y && p.Z > low.Z && p.X < high.X && p.Y < high.Y && p.Z < high.Z) {
			bounds = physics.Bounds{Min: p, Max: p}.Union(bounds)
		}
	}
	if o.mesh != nil {
		for _, primitive := range o.mesh.Primitives {
			for _, position := range primitive.Positions {
				include(vertex(position))
			}
		}
	} else if o.kind.rules().box {
		for _, half := range emptyCube.halves {
			include(half)
			include(half.Scale(-1))
		}
	}
	return bounds.Union(physics.Bounds{Min: bounds.Min.Add(o.reach), Max: bounds.Max.Add(o.reach)})
}
