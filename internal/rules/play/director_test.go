package play_test

import (
	"math"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/camera"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/player"
)

func staged(t *testing.T, s *scenetest.Scene) *sim.Sim {
	lvl, err := level.Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return sim.New(lvl, sim.Options{})
}

// film returns the views of a whole cutscene, 100 a second.
func film(d *play.Director) (views []camera.View) {
	for d.Advance(0.01); d.Showing(); d.Advance(0.01) {
		views = append(views, d.View(camera.View{FOV: 60}))
	}
	return views
}

func TestACutsceneTravelsSmoothlyThroughItsCamerasOnce(t *testing.T) {
	s := scenetest.Level()
	for i, name := range []string{"A", "B", "C"} {
		s.Camera(name, at(10*float64(i), 5, float64(i*i)), scenetest.Props{"scene": "opening", "seconds": 1})
	}
	run := staged(t, s)
	director := play.NewDirector(run, false)
	views := film(director)
	if len(views) < 399 || len(views) > 401 {
		t.Fatalf("it lasts %d hundredths; three cameras and the last look take 400", len(views))
	}
	for frame, want := range map[int][2]float64{50: {0, 0}, 200: {10, 1}, 350: {20, 4}} {
		if got := views[frame]; got.Eye.Dist(at(want[0], 5, want[1])) > 0.15 || math.Abs(got.FOV-40) > 0.01 || got.Target.Z >= got.Eye.Z {
			t.Errorf("frame %d is %+v", frame, got)
		}
	}
	for i := 2; i < len(views); i++ {
		if jerk := views[i].Eye.Sub(views[i-1].Eye).Dist(views[i-1].Eye.Sub(views[i-2].Eye)); jerk > 0.01 {
			t.Fatalf("the camera jerks by %.3f m at frame %d", jerk, i)
		}
	}
	if again, resumed := film(director), film(play.NewDirector(run, true)); len(again)+len(resumed) > 0 {
		t.Errorf("it plays %d frames again, and %d in a resumed run", len(again), len(resumed))
	}
}

func TestAHeroWhoStandsJustBeforeACutscenesCameraIsNotShown(t *testing.T) {
	for metres, want := range map[float64]float64{1: 0, 3: 1} {
		s := scenetest.Level()
		s.Camera("Close", at(0, 1.2, metres), scenetest.Props{"scene": "opening"})
		if got := film(play.NewDirector(staged(t, s), false))[0].HeroOpacity; got != want {
			t.Errorf("at %v m the hero's opacity is %v", metres, got)
		}
	}
}

func TestACameraFollowsItsOwnKeyframes(t *testing.T) {
	s := scenetest.Level()
	s.Move(s.Camera("Crane", at(0, 2, 0), scenetest.Props{"scene": "opening"}), gltf.InterpolationLinear, []float32{0, 3}, at(0, 2, 0), at(0, 8, 0))
	if views := film(play.NewDirector(staged(t, s), false)); len(views) < 299 || len(views) > 301 || math.Abs(views[150].Eye.Y-5) > 0.05 || views[298].Eye.Y < 7.9 {
		t.Errorf("it lasts %d hundredths, and half way is at %+v", len(views), views[len(views)/2].Eye)
	}
}

func TestACutsceneWaitsForItsSignalAndForTheHeroToLand(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Zone", at(0, 3.2, 0), nil)
	s.Camera("Look", at(0, 5, 5), scenetest.Props{"when": "zone"})
	run := staged(t, s)
	director, signalled := play.NewDirector(run, false), 0
	for ; !director.Showing() && run.Tick() < 200; director.Advance(0.01) {
		var in player.Input
		if run.Tick() > 30 {
			in.Buttons = player.Jump
		}
		if run.Step(in); run.On(0) {
			signalled++
		}
	}
	if !director.Showing() || signalled < 20 || !run.Hero().Grounded {
		t.Errorf("it showed %v, %d ticks after its signal", director.Showing(), signalled)
	}
}

func TestLanternsThatATakeShowsLitGoOutOneByOneInTheNext(t *testing.T) {
	s := scenetest.Level()
	for x := range 4 {
		s.Empty("Checkpoint", at(4+float64(x), 0, 5), nil)
	}
	s.Camera("A", at(0, 5, 5), scenetest.Props{"scene": "opening", "lit": true})
	s.Camera("B", at(0, 5, 9), scenetest.Props{"scene": "opening"})
	run := play.Of(staged(t, s))
	director, burning := play.NewDirector(run.Sim, false), []int(nil)
	for director.Advance(0.1); director.Showing(); director.Advance(0.1) {
		burning = append(burning, len(slices.DeleteFunc(slices.Clone(director.Stage(run.Frame()).After.Lit), func(lit bool) bool { return !lit })))
	}
	if got := slices.Compact(burning); !slices.Equal(got, []int{4, 3, 2, 1, 0}) || slices.Contains(run.Frame().After.Lit, true) {
		t.Errorf("so many burn in turn: %v; and in the run itself %v", got, run.Frame().After.Lit)
	}
}
