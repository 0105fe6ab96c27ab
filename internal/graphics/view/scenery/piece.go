package scenery

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// A Scale gives a solid's width and height, as shares of its own, so many seconds after
// [Scenery.Start]. With no height it is hidden.
type Scale func(open bool, seconds float32) (width, height float32)

const longAgo = 60 // seconds

// pieceKey is what parts must share to move as one.
type pieceKey struct {
	motion int
	solid  int        // the solid that it is, if that changes shape; else -1
	kind   level.Kind // of that solid
	roll   level.Roll
	when   level.When // it is there only while this holds
	node   int        // of such a part, which comes and goes by itself
}

// piece is a rigid part of the level. The first is all that stands still.
type piece struct {
	pieceKey
	node *tetra3d.Node
	foot vec // the middle of its solid's base

	extent     tetra3d.Dimensions // at rest
	backdrop   bool               // some of it is, so it shows at any distance
	placed     tetra3d.Matrix4    // the node's transform
	presence   presence
	gate       bool
	sinceStart float32 // seconds

	crumbles    bool
	sinceMended float32 // seconds
}

func (p *piece) still() bool { return p.pieceKey == pieceKey{solid: -1} }

func (p *piece) update(now *Moment) {
	if p.still() {
		return
	}
	transform, visible := tetra3d.NewMatrix4(), true
	if p.roll.Speed != 0 {
		axis, angle := sketch.FromSim(p.roll.Axis), math.Mod(p.roll.Speed*now.Seconds, 360)*math.Pi/180
		transform = about(sketch.FromSim(p.roll.Pivot), tetra3d.NewMatrix4Rotate(axis.X, axis.Y, axis.Z, float32(angle)))
	}
	if scale := now.Scales[p.kind]; scale != nil {
		if p.sinceStart += now.Elapsed; now.First {
			p.sinceStart = longAgo
		}
		width, height := scale(p.solid < len(now.Open) && now.Open[p.solid], p.sinceStart)
		transform, visible = transform.Mult(about(p.foot, tetra3d.NewMatrix4Scale(width, max(height, 0.01), width))), height > 0
	}
	if p.crumbles {
		moved, there := p.crumble(now)
		transform, visible = transform.Mult(moved), visible && there
	}
	if p.when != 0 {
		grown, there := p.grow(now)
		transform, visible = transform.Mult(grown), visible && there
	}
	if p.motion < len(now.Poses) {
		transform = transform.Mult(sketch.PoseMatrix(now.Poses[p.motion]))
	}
	// Placing a node has Tetra3D work out all that hangs from it afresh.
	visible = visible && p.mayShow(&transform, now)
	if p.node.SetVisible(visible, false); visible && transform != p.placed {
		p.placed = transform
		sketch.Place(p.node, transform)
	}
}

// mayShow is false if the piece is lost in the fog or well out of the picture, and so is its shadow.
func (p *piece) mayShow(transform *tetra3d.Matrix4, now *Moment) bool {
	stretch := max(transform.RowAsVector3(0).Magnitude(), transform.RowAsVector3(1).Magnitude(), transform.RowAsVector3(2).Magnitude())
	radius, middle := stretch*p.extent.MaxSpan()/2, render.TransformPoint(transform, p.extent.Center())
	if !p.backdrop && middle.Sub(now.Eye).Dot(now.Forward)-2*radius > now.Far {
		return false
	}
	return now.Sees(middle, 2*radius, math.MaxFloat32) || now.Sees(middle, ShadowReach(radius), ShadowSight)
}

// about moves a transform's fixed point from the origin to pivot.
func about(pivot vec, transform tetra3d.Matrix4) tetra3d.Matrix4 {
	shift := pivot.Sub(transform.MultVec(pivot))
	transform[3] = [4]float32{shift.X, shift.Y, shift.Z, 1}
	return transform
}

// flowing is a material whose texture slides: water and lava.
type flowing struct {
	style *render.Style
	speed float64 // texture heights a second, down the picture
}

func (f flowing) update(seconds float64) {
	f.style.Scroll.Y = float32(math.Mod(f.speed*seconds, 1))
}
