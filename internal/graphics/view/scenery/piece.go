package scenery

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const (
	gateSeconds   = 0.8
	bounceSeconds = 0.7
)

// pieceKey is what parts must share to move as one.
type pieceKey struct {
	motion int
	solid  int // the gate or spring that it is, or -1
	roll   level.Roll
}

// piece is a rigid part of the level. The first is all that stands still.
type piece struct {
	pieceKey
	node *tetra3d.Node
	foot vec // the middle of a gate's or spring's base

	gate        bool
	opened      float32 // 0 to 1
	sinceBounce float32 // seconds
}

func (p *piece) still() bool { return p.pieceKey == pieceKey{solid: -1} }

func (p *piece) update(now *Moment) {
	if p.still() {
		return
	}
	transform := tetra3d.NewMatrix4()
	if p.roll.Speed != 0 {
		axis, angle := sketch.FromSim(p.roll.Axis), math.Mod(p.roll.Speed*now.Seconds, 360)*math.Pi/180
		transform = about(sketch.FromSim(p.roll.Pivot), tetra3d.NewMatrix4Rotate(axis.X, axis.Y, axis.Z, float32(angle)))
	}
	if p.solid >= 0 {
		transform = transform.Mult(about(p.foot, p.squash(now)))
	}
	if p.motion < len(now.Poses) {
		transform = transform.Mult(sketch.PoseMatrix(now.Poses[p.motion]))
	}
	sketch.Place(p.node, transform)
	p.node.SetVisible(p.opened < 1, true)
}

// squash sinks a gate into its sill, or makes a spring quiver.
func (p *piece) squash(now *Moment) tetra3d.Matrix4 {
	if p.gate {
		switch {
		case p.solid >= len(now.Open) || !now.Open[p.solid]:
			p.opened = 0
		case now.First: // it was open in the save
			p.opened = 1
		default:
			p.opened += now.Elapsed / gateSeconds
		}
		return tetra3d.NewMatrix4Scale(1, max(1-sketch.Ease(0, 1, p.opened), 0.01), 1)
	}
	p.sinceBounce += now.Elapsed
	left := sketch.Ramp(bounceSeconds, 0, p.sinceBounce)
	stretch := 0.7 * left * left * sketch.Wave(float64(p.sinceBounce)*4.5-0.12)
	return tetra3d.NewMatrix4Scale(1-0.25*stretch, 1+stretch, 1-0.25*stretch)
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
