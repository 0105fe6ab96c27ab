package play_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/player"
)

// frameRates gives frame lengths, in seconds.
func frameRates() map[string]func() float64 {
	steady := func(fps float64) func() float64 { return func() float64 { return 1 / fps } }
	random := rand.New(rand.NewPCG(1, 1))
	return map[string]func() float64{
		"30": steady(30), "60": steady(60), "75": steady(75), "144": steady(144), "240": steady(240),
		"uneven": func() float64 { return 0.002 + 0.04*random.Float64() },
	}
}

func running() (player.Input, bool) { return player.NewInput(right, 0), true }

func TestMotionOnScreenIsEvenAtEveryFrameRate(t *testing.T) {
	for name, frame := range frameRates() {
		run := start(testlevel.Field())
		last := 0.0
		for seconds := 0.0; seconds < 6; {
			dt := frame()
			seconds += dt
			run.Advance(dt, running)
			f := run.Frame()
			x := f.Before.Hero.Pos.Lerp(f.After.Hero.Pos, f.Blend).X
			if seconds > 3 {
				near(t, name+": the hero's speed", (x-last)/dt, 8, 1e-3)
				near(t, name+": its place on screen", x-f.Camera.Eye.X, 1, 1e-4)
				near(t, name+": game time", f.Seconds, seconds, 1e-6)
			}
			last = x
		}
	}
}

func TestTheSameMouseTravelTurnsTheSameAngleAtEveryFrameRate(t *testing.T) {
	for name, frame := range frameRates() {
		run := start(testlevel.Field())
		for left := 1.0; left > 0; {
			dt := min(frame(), left)
			left -= dt
			run.Camera.Look(-500*dt, 0)
			run.Advance(dt, running)
		}
		yaw, _, _ := run.Camera.Orbit()
		near(t, name+": the yaw", yaw, 1.5*180/math.Pi, 1e-6)
	}
}

func TestEveryTicksEventsComeOutOnceAtEveryFrameRate(t *testing.T) {
	for name, frame := range frameRates() {
		run := start(testlevel.Field())
		jumps := 0
		for run.Sim.Tick() < 600 {
			events := run.Advance(frame(), func() (player.Input, bool) {
				if run.Sim.Tick()%60 == 0 {
					return player.Input{Buttons: player.Jump}, run.Sim.Tick() < 600
				}
				return player.Input{}, true
			})
			for _, e := range events {
				if e.Kind == event.Jump {
					jumps++
				}
			}
		}
		near(t, name+": jumps", float64(jumps), 10, 0)
	}
}

func TestALongStallIsNotRacedThrough(t *testing.T) {
	for _, stall := range []float64{0.3, 3600, math.Inf(1)} {
		run := start(testlevel.Field())
		for _, dt := range []float64{stall, math.NaN(), -1, 1.0 / 60} {
			run.Advance(dt, running)
		}
		near(t, "ticks", float64(run.Sim.Tick()), 2, 0)
	}
}

func TestAHitHoldsTheClockButNotTheSimulation(t *testing.T) {
	b := testlevel.Field()
	b.Target(at(0, 0, -1.5))
	run, frames := start(b), 0
	for ; run.Sim.Tick() < 60; frames++ {
		run.Advance(0.001, func() (player.Input, bool) { return player.Input{Buttons: player.Attack}, true })
	}
	near(t, "the hit-stop in ms", float64(frames)-59*1000.0/60, 60, 40)
	if run.Sim.Hash() != hold(start(b), 60, still, player.Attack).Sim.Hash() {
		t.Error("the hit-stop changed the run")
	}
}

func TestGameSpeedSlowsTheClock(t *testing.T) {
	run := start(testlevel.Field())
	run.Speed = 0.5
	for range 120 {
		run.Advance(1.0/60, running)
	}
	near(t, "ticks", float64(run.Sim.Tick()), 60, 0)
}
