package builder

import (
	"math"

	"lanternfall/camera"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

// A pixel is a place on the screen.
type pixel = input.Point

func apart(a, b pixel) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// The eye circles a focus.
type eye struct {
	focus                physics.Vec3
	yaw, pitch, distance float64       // degrees, where 0 looks toward -Z; degrees down; metres
	goal                 *physics.Vec3 // that the focus is gliding to
	aside                pixel         // the share of the screen that a panel covers, eased
	size                 ui.Display
}

const nearest, farthest = 5, 220 // metres

// begin looks over the start's shoulder.
func (e *eye) begin(p plan.Plan) {
	start := p.Parts[p.Find(parts.StartID)]
	*e = eye{focus: toWorld(start, physics.Vec3{Z: -5}), yaw: float64(start.Turn*plan.TurnStep) - 25, pitch: 33, distance: 27, size: e.size}
}

func (e *eye) fieldOfView() float64 {
	if e.size.W < e.size.H {
		return 72
	}
	return 50
}

// axes returns where the eye is, and which ways are right, up and ahead for it.
func (e *eye) axes() (from, right, up, ahead physics.Vec3) {
	sinYaw, cosYaw := shape.SinCos(e.yaw)
	sinPitch, cosPitch := shape.SinCos(e.pitch)
	ahead, right = shape.V(sinYaw*cosPitch, -sinPitch, -cosYaw*cosPitch), shape.V(cosYaw, 0, sinYaw)
	up = right.Cross(ahead)
	shift := right.Scale(e.aside.X * float64(e.size.W)).Sub(up.Scale(e.aside.Y * float64(e.size.H))).Scale(e.metresPerPixel(e.distance) / 2)
	return e.focus.Sub(ahead.Scale(e.distance)).Add(shift), right, up, ahead
}

func (e *eye) metresPerPixel(distance float64) float64 {
	return 2 * distance * math.Tan(e.fieldOfView()*math.Pi/360) / float64(max(e.size.H, 1))
}

func (e *eye) view() camera.View {
	from, _, _, ahead := e.axes()
	return camera.View{Eye: from, Target: from.Add(ahead.Scale(e.distance)), FOV: e.fieldOfView(), Near: 0.4}
}

func (e *eye) middle() pixel { return pixel{X: float64(e.size.W) / 2, Y: float64(e.size.H) / 2} }

func (e *eye) ray(through pixel) ray {
	from, right, up, ahead := e.axes()
	unit, middle := e.metresPerPixel(1), e.middle()
	return ray{from, ahead.Add(right.Scale((through.X - middle.X) * unit)).Add(up.Scale((middle.Y - through.Y) * unit)).Unit()}
}

// project returns where a place shows, and whether it is in front of the eye.
func (e *eye) project(place physics.Vec3) (pixel, bool) {
	from, right, up, ahead := e.axes()
	to, middle := place.Sub(from), e.middle()
	unit := e.metresPerPixel(max(to.Dot(ahead), 0.01))
	return pixel{X: middle.X + to.Dot(right)/unit, Y: middle.Y - to.Dot(up)/unit}, to.Dot(ahead) > 0.5
}

// slide moves the focus over the ground by so many metres to the right and ahead.
func (e *eye) slide(right, ahead float64) {
	if right != 0 || ahead != 0 {
		sin, cos := shape.SinCos(e.yaw)
		e.moveTo(e.focus.Add(shape.V(right*cos+ahead*sin, 0, right*sin-ahead*cos)))
	}
}

func (e *eye) moveTo(focus physics.Vec3) {
	e.focus, e.goal = physics.BoundsOf(physics.Vec3{}).Grow(plan.Reach).Nearest(focus), nil
}

// dragGround slides the ground along with a pointer that has moved so many pixels.
func (e *eye) dragGround(by pixel) {
	sin, _ := shape.SinCos(e.pitch)
	unit := e.metresPerPixel(e.distance)
	e.slide(-by.X*unit, by.Y*unit/max(sin, 0.35))
}

func (e *eye) glide(covered pixel, dt float64) {
	share := 1 - math.Exp(-10*dt)
	e.aside = pixel{X: e.aside.X + (covered.X-e.aside.X)*share, Y: e.aside.Y + (covered.Y-e.aside.Y)*share}
	if apart(e.aside, covered) < 0.002 {
		e.aside = covered
	}
	if e.goal != nil {
		if e.focus = e.focus.Lerp(*e.goal, share); e.focus.Dist(*e.goal) < 0.05 {
			e.goal = nil
		}
	}
}

// steerEye follows the keys, the sticks, the wheel and two fingers.
func (b *Builder) steerEye() {
	const degreesPerPixel, perNotch = 0.28, 0.88
	e, in := &b.eye, &b.in
	e.yaw, e.pitch = e.yaw+in.Orbit.X*degreesPerPixel, min(max(e.pitch+in.Orbit.Y*degreesPerPixel, -15), 88)
	speed := (4 + 0.6*e.distance) * b.dt
	e.slide(in.Pan.X*speed, -in.Pan.Y*speed)
	e.dragGround(pixel{X: in.Slide.X * b.density(), Y: in.Slide.Y * b.density()})
	if in.Zoom == 0 {
		return
	}
	before := e.distance
	e.distance = min(max(e.distance*math.Pow(perNotch, in.Zoom), nearest), farthest)
	// Coming closer to what is pointed at also brings the focus to its height.
	if ground, found := b.site.cast(e.ray(b.hand.at), nil, false); found && in.Zoom > 0 && in.Fingers == 0 {
		e.moveTo(e.focus.Lerp(ground.point, 1-e.distance/before))
	}
}

func (b *Builder) density() float64 { return max(b.eye.size.Density, 1) }
