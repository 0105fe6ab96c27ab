package play_test

import (
	"math"
	"testing"

	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

var (
	at      = testlevel.At
	still   = physics.Vec2{}
	forward = physics.Vec2{Z: -1}
	right   = physics.Vec2{X: 1}
)

func start(b testlevel.Builder) *play.Run { return play.New(b.Level, sim.Options{}) }

func hold(run *play.Run, ticks int, move physics.Vec2, buttons player.Buttons) *play.Run {
	for range ticks {
		run.Step(player.NewInput(move, buttons))
	}
	return run
}

func eye(run *play.Run) physics.Vec3 { return run.Frame().Camera.Eye }

func arm(run *play.Run) float64 { return eye(run).Dist(run.Sim.Hero().Pos.Up(1.5)) }

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.5f, want %.5f ± %g", what, got, want, within)
	}
}

func TestTheCameraStartsFiveBehindTheHeroAt17Degrees(t *testing.T) {
	b := testlevel.Field()
	b.Spawn.Facing = right
	run := start(b)
	view := run.Frame().Camera
	near(t, "the eye's miss", view.Eye.Dist(at(-4.7815, 2.9619, 0)), 0, 1e-3)
	near(t, "the target's miss", view.Target.Dist(at(0, 1.5, 0)), 0, 1e-9)
	near(t, "the field of view", view.FOV, 60, 0)
}

func TestTheOrbitTurnsByPixelsAndZoomsByNotchesWithinItsLimits(t *testing.T) {
	rig := start(testlevel.Field()).Camera
	for _, step := range []struct{ dx, dy, notches, yaw, pitch, distance float64 }{
		{100, 50, 1, -0.3 * 180 / math.Pi, 17 + 0.15*180/math.Pi, 4.5},
		{-100, 9000, 99, 0, 70, 2},
		{0, -9000, -99, 0, -45, 15},
		{math.NaN(), 0, math.Inf(1), 0, -45, 15},
	} {
		rig.Look(step.dx, step.dy)
		rig.Zoom(step.notches)
		yaw, pitch, distance := rig.Orbit()
		near(t, "the orbit's miss", at(yaw, pitch, distance).Dist(at(step.yaw, step.pitch, step.distance)), 0, 1e-9)
	}
}

func TestForwardIsAwayFromTheCameraAtTheSameSpeedAtEveryPitch(t *testing.T) {
	for _, pitch := range []float64{-45, 0, 70} {
		run := start(testlevel.Field())
		run.Camera.SetOrbit(90, pitch, 5)
		near(t, "the velocity's miss", hold(run, 30, run.Camera.Direction(0, 1), 0).Sim.Hero().Vel.Dist(at(-8, 0, 0)), 0, 1e-3)
		near(t, "a diagonal's speed", hold(run, 30, run.Camera.Direction(1, 1), 0).Sim.Hero().Vel.Len(), 8, 1e-3)
	}
}

func TestTheCameraFollowsAtRateEight(t *testing.T) {
	run := hold(start(testlevel.Field()), 180, right, 0)
	lag := func() float64 { return run.Sim.Hero().Pos.X - eye(run).X }
	near(t, "the lag at 8 m/s", lag(), 1, 1e-3)
	hold(run, 6, still, 0)
	before := lag()
	hold(run, 15, still, 0)
	near(t, "the lag left after 0.25 s", lag()/before, math.Exp(-2), 1e-6)
}

func TestAJumpDoesNotBobTheViewButALedgeRaisesIt(t *testing.T) {
	b := testlevel.Field()
	b.Box(-5, 0, -50, 5, 1.2, -3)
	run := start(b)
	level := eye(run).Y
	for range 60 {
		near(t, "the eye's height", eye(hold(run, 1, still, player.Jump)).Y, level, 1e-9)
		near(t, "the target's height", run.Frame().Camera.Target.Y, 1.5, 1e-9)
	}
	hold(run, 1, still, 0)
	near(t, "the eye's rise", eye(hold(run, 120, forward, player.Jump)).Y-level, 1.2, 0.01)
}

func TestARisingHeroStaysInThePicture(t *testing.T) {
	for _, distance := range []float64{2.5, 5, 15} {
		b := testlevel.Field()
		b.Box(-1, 0, -1, 1, 0.2, 1).Spring = 20
		b.Spawn.Pos.Y = 1
		run, highest := start(b), 0.0
		run.Camera.SetOrbit(0, 17, distance)
		for range 150 {
			view, feet := hold(run, 1, still, 0).Frame().Camera, run.Sim.Hero().Pos
			rise := func(to physics.Vec3) float64 { return math.Asin(to.Sub(view.Eye).Unit().Y) * 180 / math.Pi }
			if above := rise(feet.Up(player.Height)) - rise(view.Target); above > view.FOV/2 {
				t.Fatalf("from %v m, the hero's head is %.0f° above the picture's centre", distance, above)
			}
			highest = max(highest, feet.Y)
		}
		near(t, "the spring's throw", highest, 20, 0.5)
	}
}

func TestAFallingHerosFeetStayInThePicture(t *testing.T) {
	for _, distance := range []float64{3.5, 5, 15} {
		b := testlevel.Field()
		b.Spawn.Pos.Y = 30
		run := start(b)
		run.Camera.SetOrbit(0, 17, distance)
		for !run.Sim.Hero().Grounded {
			view, feet := hold(run, 1, still, 0).Frame().Camera, run.Sim.Hero().Pos
			rise := func(to physics.Vec3) float64 { return math.Asin(to.Sub(view.Eye).Unit().Y) * 180 / math.Pi }
			if below := rise(view.Target) - rise(feet); below > view.FOV/2 {
				t.Fatalf("from %v m, the hero's feet are %.0f° below the picture's centre", distance, below)
			}
		}
	}
}

func TestTheArmShortensAtOnceAndEasesBackOut(t *testing.T) {
	b := testlevel.Field()
	b.Box(2.2, 0, -5, 3, 9, 5)
	run := start(b)
	run.Camera.SetOrbit(90, 0, 5)
	near(t, "the arm", arm(hold(run, 1, still, 0)), 1.9, 1e-3)
	run.Camera.SetOrbit(0, 0, 5)
	near(t, "the arm a tick later", arm(hold(run, 1, still, 0)), 2.1, 0.1)
	near(t, "the arm at last", arm(hold(run, 120, still, 0)), 5, 0.01)
}

func TestTheViewPassesBehindAThinPostWithoutPopping(t *testing.T) {
	b := testlevel.Field()
	b.Box(5, 0, 2, 5.4, 9, 2.4)
	run := start(b)
	for range 120 {
		near(t, "the eye's depth", eye(hold(run, 1, right, 0)).Z, 4.7815, 1e-3)
	}
}

func TestTheHeroFadesWhenThePlayerTurnsTheEyeVeryClose(t *testing.T) {
	b := testlevel.Field()
	near(t, "the opacity", start(b).Frame().Camera.HeroOpacity, 1, 0)
	b = testlevel.Field()
	b.Box(-5, 0, -2, 5, 9, -0.6)
	run := start(b)
	run.Camera.Turn(math.Pi, 0)
	near(t, "the opacity", hold(run, 1, still, 0).Frame().Camera.HeroOpacity, 0, 0)
	near(t, "the opacity after letting go", hold(run, 90, still, 0).Frame().Camera.HeroOpacity, 1, 0)
}

func TestLockWithNoTargetRecentresUnlessAScriptHoldsTheView(t *testing.T) {
	for pinned, want := range map[bool]float64{false: -90, true: 0} {
		run := start(testlevel.Field())
		if pinned {
			run.Camera.SetOrbit(0, 17, 5)
		}
		yaw, _, _ := hold(hold(run, 60, right, 0), 60, still, player.Lock).Camera.Orbit()
		near(t, "the yaw", yaw, want, 1)
	}
}

func TestAReleasedCameraTurnsByItselfAgain(t *testing.T) {
	run := start(testlevel.Field())
	run.Camera.SetOrbit(0, 17, 5)
	run.Camera.Release()
	yaw, _, _ := hold(hold(run, 60, right, 0), 60, still, player.Lock).Camera.Orbit()
	near(t, "the yaw", yaw, -90, 1)
}

func TestTheCameraSwingsBehindARunningHeroOnlyIfAsked(t *testing.T) {
	for swing, want := range map[bool]float64{false: 0, true: -80} {
		run := start(testlevel.Field())
		run.Camera.Swing = swing
		yaw, _, _ := hold(run, 300, right, 0).Camera.Orbit()
		near(t, "the yaw", yaw, want, 10)
	}
}

func TestTheCameraFindsTheOpenSideOfARoofedShaft(t *testing.T) {
	for _, open := range []float64{-1, 1} {
		b := testlevel.Field()
		b.Box(-3, 0, 1, 3, 30, 3)
		b.Box(-3, 0, -3, 3, 30, -1)
		b.Box(-2*open-1, 0, -1, -2*open+1, 30, 1)
		b.Box(-3, 3, -3, 3, 4, 3)
		if view := start(b).Frame().Camera; view.HeroOpacity < 1 || view.Eye.X*open < 2.5 {
			t.Errorf("the eye is at %.1f, and the hero's opacity %.2f", view.Eye, view.HeroOpacity)
		}
	}
}

func TestALockedTargetIsFramedWithTheHero(t *testing.T) {
	b := testlevel.Field()
	b.Target(at(9, 0, 5))
	view := hold(start(b), 120, still, player.Lock).Frame().Camera
	for _, chest := range []physics.Vec3{at(0, 1, 0), at(9, 1, 5)} {
		if cos := chest.Sub(view.Eye).Unit().Dot(view.Target.Sub(view.Eye).Unit()); cos < math.Cos(math.Pi/6) {
			t.Errorf("%v is out of view", chest)
		}
	}
}

func TestARespawnIsACleanCut(t *testing.T) {
	run := start(testlevel.Field())
	first := eye(run)
	frame := hold(hold(run, 200, right, 0), 1, still, player.Recall).Frame()
	near(t, "the eye's miss", frame.Camera.Eye.Dist(first), 0, 1e-9)
	near(t, "the glide", frame.Before.Hero.Pos.Dist(frame.After.Hero.Pos), 0, 0)
}
