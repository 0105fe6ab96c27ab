package game

import (
	"math"

	"lanternfall/camera"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

const degree = math.Pi / 180

// poseForTitle drifts the camera behind the hero, who looks out over the level.
func (r *run) poseForTitle() {
	const pitch, distance, sway, pace = 9, 7, 16, 0.11
	facing := r.now().Hero.Facing
	behind := math.Atan2(-facing.X, -facing.Z) / degree
	r.Camera.SetOrbit(behind+sway*math.Sin(r.age*pace), pitch, distance)
}

// circleTheBeacon draws the camera back until the whole beacon shows, and turns about it.
func (r *run) circleTheBeacon(dt float64) {
	const (
		pitch, distance = 10, 11
		turn, rate      = 0.3, 1.5 // radians a second; of easing
	)
	_, pitchNow, distanceNow := r.Camera.Orbit()
	speed := min(r.sinceGoal, 1) * dt
	r.Camera.Turn(turn*speed, (pitch-pitchNow)*degree*rate*speed)
	r.Camera.Zoom(min(distanceNow-distance, 0) * 2 * rate * speed) // a notch is half a metre
}

// aim turns a view so that the hero stands clear of the title's menu, or of the results.
func (r *run) aim(v camera.View, size ui.Display) camera.View {
	var aside, up float64 // shares of the way to the hero
	switch {
	case size.W <= size.H:
	case r.role == backdrop:
		aside, up = 0.36, 0.12
	default:
		// It ends as the results appear.
		eased := (1 - math.Cos(math.Pi*min(r.sinceGoal/cheerSeconds, 1))) / 2
		aside, up = 0.56*eased, 0.1*eased
	}
	ahead := v.Target.Sub(v.Eye)
	v.Target = v.Target.Add(physics.Vec3{X: ahead.Z * aside, Y: ahead.Len() * up, Z: -ahead.X * aside})
	return v
}
