package view

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/play"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	heroShadow = 0.52 // metres

	leanPerPush = 0.005 // sideways metres per metre of height, for each m/s² of acceleration
	leanRate    = 11
	mostLean    = 0.3
	bankPerPush = 0.018
	mostBank    = 0.6
)

var (
	heroSize  = physics.Capsule{Radius: player.Radius, Height: player.Height}
	ghostTint = sketch.Color{R: 0.75, G: 1.5, B: 2.4, A: 0.3}
)

// hero shows the lamplighter, or its ghost.
type hero struct {
	body
	rig   *heroRig
	staff staff
	wings wings

	lean      vec
	ahead     physics.Vec2
	pace      float32 // the speed that the legs show
	inAir     float32 // seconds since an air jump
	landed    float32 // seconds since it last came down hard
	cheering  float32 // seconds since the goal
	kindling  float32 // seconds left of raising the staff to a lantern
	appearing float32 // seconds left of growing back after a fall or a death
}

func newHero(rig *heroRig, root *tetra3d.Node) *hero {
	h := &hero{rig: rig, body: body{puppet: rig.New()}, landed: landSeconds}
	h.staff = staff{tip: h.puppet.Node("staff_tip"), wispHeight: rig.size.Y + 0.2}
	h.wings = newWings(h.puppet)
	h.puppet.Root.SetVisible(false, true)
	root.AddChildren(h.puppet.Root)
	return h
}

// cut forgets the past, for a hero who has been put somewhere new.
func (h *hero) cut() {
	h.puppet.Cut()
	h.body = body{puppet: h.puppet}
	h.lean, h.ahead, h.landed, h.cheering, h.kindling = vec{}, physics.Vec2{}, landSeconds, 0, 0
	h.staff.trail.clear()
}

func (h *hero) update(f *frame) {
	if f.first {
		h.cut()
	}
	status, feet := &f.After.Hero, f.heroFeet
	h.move(f, &f.Frame, feet)

	alpha := float32(f.Camera.HeroOpacity) * f.heroThinning()
	if status.Safe > 0 && status.State != player.Dead && h.flash == 0 {
		if f.calm {
			alpha *= 0.75
		} else if status.Safe/4%2 == 1 {
			alpha *= 0.4
		}
	}
	h.puppet.Root.SetVisible(true, true)
	h.paint(f, sketch.Above(feet, 1.2), status.Effects, alpha, sketch.Color{})
	f.shadow(feet, heroShadow, 1)
	f.showEffects(feet, heroSize, status.Effects)
	h.staff.update(f, feet, sketch.FromSim(h.ahead.At(0)))
	f.staffTip = h.staff.light
	h.wings.update(f, feet, sketch.FromSim(h.ahead.At(0)))

	if effects := stateLooks[status.State].effects; effects != nil {
		effects(f, status)
	}
}

// showAsGhost shows the hero of another run as a ghost, which thins out where it would hide the player.
func (h *hero) showAsGhost(f *frame, other *play.Frame) {
	shown := other != nil && other.After != nil
	h.puppet.Root.SetVisible(shown, true)
	if !shown || f.first {
		h.cut()
	}
	if !shown {
		return
	}
	feet := sketch.FromSim(other.Before.Hero.Pos.Lerp(other.After.Hero.Pos, min(other.Blend, 1)))
	h.move(f, other, feet)
	apart := sketch.Ramp(0.2, 1.5, feet.DistanceTo(f.heroFeet)) * sketch.Ramp(1.5, 3.5, feet.DistanceTo(f.paint.Eye))
	h.puppet.Tint(sketch.Fade(ghostTint, apart), true)
	f.particles.Trickle(wake.Tinted(frost.Bright, frost.Deep), sketch.Above(feet, 1), 8*apart, f.dt)
}

// move poses the puppet and stands it at feet.
func (h *hero) move(f *frame, shown *play.Frame, feet vec) {
	before, after := &shown.Before.Hero, &shown.After.Hero
	ahead := blendFacing(before.Facing, after.Facing, shown.Blend)
	if after.State == player.WallSliding {
		ahead = after.WallNormal.Scale(-1)
	}
	turnRate := float32(40)
	if shown.After.Finished { // it takes its bow toward the player
		ahead, turnRate = blendFacing(ahead, sketch.ToSim(f.paint.Eye.Sub(feet)).XZ(), 1), 7
	}
	// The simulation turns at once as a move starts; the eye wants a few frames of it.
	if h.ahead == (physics.Vec2{}) {
		h.ahead = ahead
	}
	h.ahead = h.ahead.Face(ahead, float64(approach(turnRate, f.dt)))

	var lean vec
	if after.State.Free() && after.Grounded && !shown.After.Finished {
		push := sketch.FromSim(after.Vel.Sub(before.Vel).XZ().At(0))
		lean = push.Scale(physics.TicksPerSecond * leanPerPush).ClampMagnitude(mostLean)
	} else if after.State == player.Gliding || after.LongJumped && after.State.Free() { // it banks into a turn
		push := sketch.FromSim(after.Vel.Sub(before.Vel).XZ().At(0))
		lean = push.Scale(physics.TicksPerSecond * bankPerPush).ClampMagnitude(mostBank)
	}
	h.lean = h.lean.Lerp(lean, approach(leanRate, f.dt))

	width, height := h.settle(f.dt)
	if !after.Grounded && after.State.Free() {
		height *= 1 + 0.1*sketch.Ramp(8, 25, float32(math.Abs(after.Vel.Y)))
	}
	h.appearing = max(0, h.appearing-f.dt)
	grown := 1 - 0.7*sketch.Ease(0, appearSeconds, h.appearing)
	bodyTurn := h.pose(f, shown)
	h.raiseStaff(f, after)
	h.puppet.Apply(f.dt)
	standing := placeLeaning(feet, sketch.FromSim(h.ahead.At(0)), h.lean, width*grown*grown, height*grown)
	sketch.Place(h.puppet.Root, h.rig.fit.Mult(bodyTurn).Mult(standing))
}
