package play_test

import (
	"fmt"
	"math"
	"testing"

	"lanternfall/camera"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

const degree = math.Pi / 180

func gaze(view camera.View) physics.Vec3 { return view.Target.Sub(view.Eye).Unit() }

// turnFrom returns the degrees between two directions, anticlockwise from above.
func turnFrom(a, b physics.Vec2) float64 { return math.Atan2(a.Cross(b), a.Dot(b)) / degree }

// inClearView reports whether the hero is opaque, and its head and chest are
// at least 1.8 m from the eye, inside a 4:3 picture and behind nothing.
func inClearView(run *play.Run) bool {
	view := run.Frame().Camera
	side := gaze(view).Cross(at(0, 1, 0)).Unit()
	for _, height := range []float64{1.1, 1.5} {
		point := run.Sim.Hero().Pos.Up(height)
		to := point.Sub(view.Eye)
		edge := to.Dot(gaze(view)) * math.Tan(view.FOV*degree/2)
		framed := math.Abs(to.Dot(side.Cross(gaze(view)))) < edge && math.Abs(to.Dot(side)) < edge*4/3
		if to.Len() < 1.8 || !framed || !run.Sim.World().Sees(view.Eye, point) {
			return false
		}
	}
	return view.HeroOpacity == 1
}

// A viewing counts what the camera did in a run.
type viewing struct {
	clear    float64 // share of the ticks
	jolts    int     // ticks in which the eye's step changed by over 0.3 m
	reversal int     // ticks in which it turned back sharply
}

func watch(t *testing.T, run *play.Run, steer pilot, ticks int) (v viewing) {
	t.Helper()
	var step physics.Vec3
	for range ticks {
		from, stepBefore := eye(run), step
		run.Step(steer(run.Sim))
		if _, sunk := run.Sim.World().Overlaps(physics.Capsule{Radius: 0.29}, eye(run).Up(-0.29)); sunk {
			t.Fatalf("tick %d: the eye at %.2f is in a solid", run.Sim.Tick(), eye(run))
		}
		if inClearView(run) {
			v.clear += 1 / float64(ticks)
		}
		step = eye(run).Sub(from)
		if step.Dist(stepBefore) > 0.3 {
			v.jolts++
		}
		if step.Dist(stepBefore) > 0.02 && step.Dot(stepBefore) < 0 {
			v.reversal++
		}
	}
	return v
}

func TestTheHeroIsInClearAndSteadyViewInTightPlaces(t *testing.T) {
	for _, p := range places {
		for _, swing := range []bool{false, true} {
			t.Run(fmt.Sprint(p.name, ", swing ", swing), func(t *testing.T) {
				b := testlevel.Field()
				steer := p.build(b)
				run := start(b)
				run.Camera.Swing = swing
				got := watch(t, run, steer, 900)
				if got.clear < p.clear || got.jolts > 18 || got.reversal > 4 {
					t.Errorf("got %+v", got)
				}
				if height := run.Sim.Hero().Pos.Y; height < p.height {
					t.Errorf("the hero climbed only %.1f m", height)
				}
			})
		}
	}
}

func TestAWanderingHeroIsInClearViewInTightPlaces(t *testing.T) {
	for seed, p := range places {
		b := testlevel.Field()
		p.build(b)
		run := start(b)
		run.Camera.Swing = seed%2 == 0
		got := watch(t, run, wander(uint64(seed)), 1200)
		if got.clear < 0.92 || got.jolts > 12 || got.reversal > 8 {
			t.Errorf("%s: got %+v", p.name, got)
		}
	}
}

func TestADetourIsTheSameAtAnyFrameRate(t *testing.T) {
	for _, p := range places {
		var want []physics.Vec3
		for _, rate := range []int{60, 30, 144} {
			b := testlevel.Field()
			steer := p.build(b)
			run, miss := start(b), 0.0
			const samples = 36 // six a second
			for i := range samples {
				for range rate / 6 {
					run.Advance(1/float64(rate), func() (player.Input, bool) { return steer(run.Sim), true })
				}
				if rate == 60 {
					want = append(want, eye(run))
				}
				miss += eye(run).Dist(want[i]) / samples
			}
			near(t, fmt.Sprint(p.name, ": the eye's mean miss at ", rate), miss, 0, 0.02)
		}
	}
}

// backedAgainstAWall walks the hero toward the camera until a wall stops it, under a roof.
func backedAgainstAWall(each func(*play.Run)) *play.Run {
	b := testlevel.Field()
	b.Box(-20, 0, 6, 20, 3, 7)
	b.Box(-20, 3, 2, 20, 4, 7)
	run := start(b)
	for range 180 {
		each(hold(run, 1, run.Camera.Direction(0, -0.5), 0))
	}
	return run
}

func TestAHeldStickKeepsItsMeaningAndANewPushFollowsTheView(t *testing.T) {
	was := forward
	run := backedAgainstAWall(func(run *play.Run) {
		now := run.Camera.Direction(0, 1)
		near(t, "the held stick's turn in a tick", turnFrom(was, now), 0, 0.2)
		was = now
	})
	near(t, "the held stick's whole turn", turnFrom(forward, was), 0, 10)
	looks := gaze(run.Frame().Camera).XZ()
	if !inClearView(run) || math.Abs(turnFrom(forward, looks)) < 60 {
		t.Fatalf("the eye is at %.1f, and not along the wall", eye(run))
	}
	near(t, "forward's miss after letting go", turnFrom(looks, hold(run, 1, still, 0).Camera.Direction(0, 1)), 0, 0.5)
}

func TestThePlayerTurnsFromWhereTheEyeIsAndIsNeverTurnedBack(t *testing.T) {
	for _, way := range []float64{-1, 1} {
		run := hold(backedAgainstAWall(func(*play.Run) {}), 120, still, 0)
		looks := func() physics.Vec2 { return gaze(run.Frame().Camera).XZ() }
		for range 360 {
			before := looks()
			run.Camera.Turn(way*degree, 0)
			hold(run, 1, still, 0)
			near(t, "the view's turn", turnFrom(before, looks()), way, 1e-6)
		}
		chosen := looks()
		hold(run, 300, still, 0)
		near(t, "the turn after letting go", turnFrom(chosen, looks()), 0, 1e-6)
	}
}

func TestACameraInThePlayersHandMakesNoTurnOfItsOwn(t *testing.T) {
	b := testlevel.Field()
	steer := tower(b)
	run := start(b)
	was := run.Camera.Direction(0, 1)
	for tick := range 600 {
		if tick%10 == 0 {
			run.Camera.Look(0, float64(tick%20-5))
		}
		run.Step(steer(run.Sim))
		near(t, "the stick's turn", turnFrom(was, run.Camera.Direction(0, 1)), 0, 1e-9)
	}
}

func TestATiltThatCannotShowDownAShaftIsNotKept(t *testing.T) {
	b := testlevel.Field()
	shaft(1.4, false)(b)
	run := start(b)
	run.Camera.Look(0, 200)
	_, pitch, _ := run.Camera.Orbit()
	near(t, "the orbit's pitch", pitch, 17, 1e-9)
}

func TestATiltDuringTheReturnLeavesNoDetourBehind(t *testing.T) {
	for _, tilt := range []float64{-10, 10} {
		b := testlevel.Field()
		shaft(1.4, false)(b)
		run := start(b)
		for solid := 1; solid < len(b.Solids); solid++ {
			run.Sim.World().SetOpen(solid, true)
		}
		hold(run, 70, still, 0).Camera.Turn(0, tilt*degree)
		_, pitch, _ := hold(run, 400, still, 0).Camera.Orbit()
		near(t, "the view's pitch", -math.Asin(gaze(run.Frame().Camera).Y)/degree, pitch, 1e-3)
	}
}

func TestADetourEndsOnTheOrbitThatItLeft(t *testing.T) {
	run := hold(hold(backedAgainstAWall(func(*play.Run) {}), 120, forward, 0), 300, still, 0)
	near(t, "the eye's miss", eye(run).Dist(run.Sim.Hero().Pos.Add(at(0, 2.9619, 4.7815))), 0, 1e-3)
}

func TestAScriptsViewIsKeptWhereItIsClearAndMendedAtOnceWhereItIsNot(t *testing.T) {
	run := hold(backedAgainstAWall(func(*play.Run) {}), 120, still, 0)
	run.Camera.SetOrbit(180, 0, 2.5)
	near(t, "the eye's miss", eye(hold(run, 60, still, 0)).Dist(run.Sim.Hero().Pos.Add(at(0, 1.5, -2.5))), 0, 1e-3)
	run.Camera.SetOrbit(0, 0, 5)
	if !inClearView(hold(run, 1, still, 0)) {
		t.Errorf("the eye is at %.1f", eye(run))
	}
}

func TestOpenGroundNeedsNoDetourAtAnyOrbit(t *testing.T) {
	for _, pitch := range []float64{-45, -20, 17, 70} {
		for _, distance := range []float64{2, 5, 15} {
			run, steer := start(testlevel.Field()), wander(1)
			run.Camera.SetOrbit(0, pitch, distance)
			for range 600 {
				run.Step(steer(run.Sim))
				near(t, "the view's turn", gaze(run.Frame().Camera).X, 0, 0)
				near(t, "the stick's turn", turnFrom(forward, run.Camera.Direction(0, 1)), 0, 0)
			}
		}
	}
}

func TestTheViewDownAShaftKeepsTheSticksDirections(t *testing.T) {
	for _, width := range []float64{1.2, 1.6, 2, 2.4} {
		b := testlevel.Field()
		steer := shaft(width, false)(b)
		run := start(b)
		for range 300 {
			run.Step(steer(run.Sim))
		}
		near(t, "the view's turn", turnFrom(forward, gaze(run.Frame().Camera).XZ()), 0, 1e-6)
	}
}

func TestAChimneyIsWatchedFromItsOpenSideWithoutRocking(t *testing.T) {
	b := testlevel.Field()
	steer := shaft(3, true)(b)
	run := start(b)
	watch(t, run, steer, 180)
	settled := gaze(run.Frame().Camera).XZ()
	near(t, "the view's turn from the opening", turnFrom(right.Scale(-1), settled), 0, 16)
	for range 300 {
		run.Step(steer(run.Sim))
		near(t, "the view's turn", turnFrom(settled, gaze(run.Frame().Camera).XZ()), 0, 1)
	}
}

func TestAHeroWhoStopsBehindAPostOrALowWallComesIntoView(t *testing.T) {
	for _, shape := range []physics.Shape{testlevel.BoxShape(-0.3, 0, 2, 0.3, 9, 2.6), testlevel.BoxShape(-9, 0, 0.5, 9, 1.3, 0.9)} {
		b := testlevel.Field()
		b.Solid(shape)
		b.Spawn.Pos.X = -12
		run := hold(hold(start(b), 181, right.Scale(0.5), 0), 120, still, 0)
		near(t, "the hero's place", run.Sim.Hero().Pos.X, 0, 0.15)
		if !inClearView(run) {
			t.Errorf("the eye is at %.1f", eye(run))
		}
	}
}

func TestTheEyeStaysOutOfAPostThatIsAHollowMesh(t *testing.T) {
	b := testlevel.Field()
	tube(b, 0.49)
	b.Spawn.Pos = at(-5, 0, -4.7815)
	run := start(b)
	for range 150 {
		if off := eye(hold(run, 1, right.Scale(0.5), 0)).XZ().Len(); off < 0.49 {
			t.Fatalf("the eye is %.2f m from the post's axis", off)
		}
	}
}

// BenchmarkTickWithCamera shows what a search for a view costs, against the open field.
func BenchmarkTickWithCamera(b *testing.B) {
	field := place{name: "field", build: func(testlevel.Builder) pilot { return wander(1) }}
	for _, p := range append([]place{field}, places...) {
		b.Run(p.name, func(b *testing.B) {
			const ticks = 600
			for b.Loop() {
				built := testlevel.Field()
				steer := p.build(built)
				for run := start(built); run.Sim.Tick() < ticks; {
					run.Step(steer(run.Sim))
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*ticks), "µs/tick")
		})
	}
}
