package app

import (
	"math"

	"lanternfall/camera"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

const degree = math.Pi / 180

// poseForTitle drifts the camera behind the hero, who looks out over the level.
func (s *session) poseForTitle() {
	const pitch, distance, sway, pace = 9, 7, 16, 0.11
	facing := s.now().Hero.Facing
	behind := math.Atan2(-facing.X, -facing.Z) / degree
	s.run.Camera.SetOrbit(behind+sway*math.Sin(s.age*pace), pitch, distance)
}

// circleTheBeacon draws the camera back until the whole beacon shows, and turns about it.
func (s *session) circleTheBeacon(dt float64) {
	const (
		pitch, distance = 10, 11
		turn, rate      = 0.3, 1.5 // radians a second; of easing
	)
	_, pitchNow, distanceNow := s.run.Camera.Orbit()
	speed := min(s.sinceGoal, 1) * dt
	s.run.Camera.Turn(turn*speed, (pitch-pitchNow)*degree*rate*speed)
	s.run.Camera.Zoom(min(distanceNow-distance, 0) * 2 * rate * speed) // a notch is half a metre
}

// aim turns a view so that the hero stands clear of the title's menu, or of the results.
func (s *session) aim(v camera.View, display ui.Display) camera.View {
	var aside, up float64 // shares of the way to the hero
	switch {
	case display.W <= display.H:
	case s.role == backdrop:
		aside, up = 0.36, 0.12
	default:
		// It ends as the results appear.
		eased := (1 - math.Cos(math.Pi*min(s.sinceGoal/cheerSeconds, 1))) / 2
		aside, up = 0.56*eased, 0.1*eased
	}
	ahead := v.Target.Sub(v.Eye)
	v.Target = v.Target.Add(physics.Vec3{X: ahead.Z * aside, Y: ahead.Len() * up, Z: -ahead.X * aside})
	return v
}

// fieldOfView is the angle from top to bottom, in degrees. An upright screen
// gets more than the setting, or little would show on either side of the hero.
func fieldOfView(setting float64, display ui.Display) float64 {
	const widest = 110
	if display.W >= display.H {
		return setting
	}
	stretch := math.Sqrt(float64(display.H) / float64(display.W))
	return min(2*math.Atan(math.Tan(setting*degree/2)*stretch)/degree, widest)
}

// pictureLines is the picture's height. On an upright screen the setting is its
// width, so that turning a phone leaves the pixels the same size.
func pictureLines(setting int, display ui.Display) int {
	return setting * max(display.H, display.W) / display.W
}
