package camera_test

import (
	"math"
	"testing"

	"lanternfall/camera"
	"lanternfall/physics"
)

// fight returns the camera after three seconds with a foe, for a hero at the origin who faces −Z.
func fight(foe camera.Foe, swing bool) *camera.Rig {
	world, subject := physics.NewWorld(nil, nil), camera.Subject{Facing: physics.Vec2{Z: -1}, Grounded: true, Foe: foe}
	rig := camera.New(subject, world)
	rig.Swing = swing
	for range 180 {
		rig.Follow(1.0/60, subject, world)
	}
	return rig
}

// onScreen is where a point shows: −1 to 1 from bottom to top, and in the same unit to the right.
func onScreen(view camera.View, point physics.Vec3) (x, y float64) {
	ahead, to := view.Target.Sub(view.Eye).Unit(), point.Sub(view.Eye)
	right := ahead.Cross(physics.Vec3{Y: 1}).Unit()
	half := max(to.Dot(ahead), 1e-9) * math.Tan(view.FOV*math.Pi/360)
	return to.Dot(right) / half, to.Dot(right.Cross(ahead)) / half
}

func TestBothFightersAreInThePictureFromHeadToFoot(t *testing.T) {
	for _, feet := range []physics.Vec3{{Z: -2}, {X: 3, Z: -1}, {X: -9, Z: 2}, {Y: 3, Z: -5}, {Y: 3, X: 8, Z: 6}, {Z: -20}, {Z: 6}} {
		foe := camera.Foe{Feet: feet, Height: 3.6, Boss: true}
		view := fight(foe, feet.X != 0).View() // only one that is off to a side needs the swing
		for _, point := range []physics.Vec3{{}, {Y: 2}, feet, feet.Up(foe.Height + 0.8)} {
			if x, y := onScreen(view, point); math.Abs(x) > 4.0/3 || math.Abs(y) > 0.95 {
				t.Errorf("with a boss at %v, %v is at %.2f, %.2f", feet, point, x, y)
			}
		}
	}
}

func TestASmallFoeComesOutFromBehindTheHeroAndTheStickKeepsItsMeaning(t *testing.T) {
	foe := camera.Foe{Feet: physics.Vec3{Z: -1.6}, Height: 1.2}
	// crossing is where the line to the foe's middle passes the hero.
	crossing := func(rig *camera.Rig) physics.Vec3 {
		eye := rig.View().Eye
		return eye.Lerp(foe.Feet.Up(0.6), eye.Z/(eye.Z-foe.Feet.Z))
	}
	usual, fighting := fight(camera.Foe{}, false), fight(foe, false)
	if before, after := crossing(usual), crossing(fighting); math.Abs(after.X) < 0.2 || after.Y < before.Y+0.25 {
		t.Errorf("the line to the foe passes the hero at %v, and at %v with no fight", after, before)
	}
	if got, want := fighting.Direction(0, 1), usual.Direction(0, 1); got != want {
		t.Errorf("forward is %v, want %v", got, want)
	}
}
