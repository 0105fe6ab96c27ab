// Package camera is a third-person orbit camera on a spring arm.
//
// It stands outside the simulation: it turns once per drawn frame by the raw
// mouse travel, follows the interpolated hero, and behaves the same at any frame rate.
//
// The orbit is the player's. Where it has no clear view of the hero, the eye takes a
// detour along the wall, above or below, and comes back when there is room.
package camera

import (
	"math"

	"lanternfall/physics"
)

// A Rig is the camera's state.
type Rig struct {
	FOV   float64 // degrees, top to bottom
	Swing bool    // drift round behind a running hero
	Calm  bool    // keep one view at any speed, and on the wing

	yaw, pitch, distance float64
	pinned               bool // by SetOrbit, so it makes no turns of its own
	recentring           bool
	sinceTurn            float64 // seconds

	detour      detour
	sincePlan   float64      // seconds
	feet        physics.Vec3 // the subject's, in the last frame
	jumped      bool         // SetOrbit has made a cut
	sinceLook   float64      // as sinceTurn, but long ago for a new rig
	tilting     float64      // the player's latest turn up or down
	steer       physics.Vec2 // the subject's, in the last frame
	stickOffset float64      // how much of the detour's yaw the stick has taken up

	level     float64      // the height of the feet, but for the dead zone
	goal      physics.Vec3 // what focus is following
	focus     physics.Vec3
	framing   float64      // how far the view has gone over to a locked target, 0 to 1
	toward    physics.Vec3 // the way to that target
	fightView fightView
	arm       float64
	rush      rush
	view      View
}

// A Subject is the hero as the camera sees it in one frame.
type Subject struct {
	Feet, Vel physics.Vec3
	Facing    physics.Vec2
	Grounded  bool
	Gliding   bool
	Steer     physics.Vec2 // the world direction in which the stick is held; zero if it is not

	Locked bool
	Target physics.Vec3 // the feet of the enemy locked on to
	Foe    Foe
}

// A View is where to draw from. Up is always +Y.
type View struct {
	Eye, Target physics.Vec3
	FOV         float64 // degrees, top to bottom
	Near        float64 // metres; a near plane this close stays out of every solid
	HeroOpacity float64 // falls from 1 as the eye nears the hero
}

// New returns a rig behind the subject.
func New(s Subject, world *physics.World) *Rig {
	r := &Rig{FOV: defaultFOV, distance: defaultDistance, sinceLook: lookSeconds}
	r.Behind(s.Facing)
	r.Cut(s, world)
	return r
}

// View returns the result of the last Follow or Cut.
func (r *Rig) View() View { return r.view }

// Look turns the camera by mouse travel: right looks right, and down looks down.
func (r *Rig) Look(dxPixels, dyPixels float64) {
	r.Turn(-dxPixels*turnPerPixel, dyPixels*turnPerPixel)
}

// Turn adds to the orbit's angles, in radians. Positive yaw looks left, and positive pitch down.
func (r *Rig) Turn(yaw, pitch float64) {
	if yaw == 0 && pitch == 0 || !finite(yaw+pitch) {
		return
	}
	pitch = r.yield(yaw, pitch)
	r.yaw = wrap(r.yaw + yaw)
	r.pitch = clamp(r.pitch+pitch, leastPitch, mostPitch)
	r.pinned, r.recentring, r.sinceTurn = false, false, 0
}

// Zoom moves the camera in by so many wheel notches, or out if negative.
func (r *Rig) Zoom(notches float64) {
	if finite(notches) {
		r.distance = clamp(r.distance-notches*zoomPerNotch, leastDistance, mostDistance)
	}
}

// SetOrbit sets the orbit at once, within its limits, and keeps it until the next
// SetOrbit, Turn or Release. Angles are degrees: yaw 0 puts the camera on the hero's +Z
// side and 90 on its +X side, and positive pitch is above.
func (r *Rig) SetOrbit(yaw, pitch, distance float64) {
	if !finite(yaw + pitch + distance) {
		return
	}
	to := angles{wrap(yaw * degree), clamp(pitch*degree, leastPitch, mostPitch)}
	r.jumped = r.jumped || !r.pinned || to.apart(angles{r.yaw, r.pitch}) > cutAngle
	r.yaw, r.pitch = to.yaw, to.pitch
	if distance = clamp(distance, leastDistance, mostDistance); distance != r.distance {
		r.distance, r.arm = distance, distance
	}
	r.pinned, r.recentring = true, false
}

// Release lets the camera make its own turns again after SetOrbit.
func (r *Rig) Release() { r.pinned = false }

// Orbit returns what SetOrbit would need to give the present orbit.
func (r *Rig) Orbit() (yaw, pitch, distance float64) {
	return r.yaw / degree, r.pitch / degree, r.distance
}

// Behind puts the camera behind a hero who faces that way, unless SetOrbit holds it.
func (r *Rig) Behind(facing physics.Vec2) {
	if !r.pinned {
		r.yaw, r.pitch, r.recentring = yawBehind(facing), defaultPitch, false
	}
}

// Recentre starts the camera swinging round behind the hero.
func (r *Rig) Recentre() { r.recentring = !r.pinned }

// Direction turns a stick's tilt into a world direction of the same length,
// whatever the pitch. Forward is away from the camera, but a held stick is slow to follow a detour.
func (r *Rig) Direction(right, forward float64) physics.Vec2 {
	return physics.Vec2{X: right, Z: -forward}.Turn(physics.SinCos(r.yaw + r.stickOffset))
}

func yawBehind(facing physics.Vec2) float64 { return math.Atan2(-facing.X, -facing.Z) }

func wrap(angle float64) float64 { return math.Remainder(angle, 2*math.Pi) }

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// ease returns the fraction of the way to go in dt seconds, at a rate.
func ease(rate, dt float64) float64 { return 1 - math.Exp(-rate*dt) }
