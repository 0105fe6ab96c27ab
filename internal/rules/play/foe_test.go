package play_test

import (
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

func TestTheCameraStandsBackOnlyForAnEnemyThatIsBeingFought(t *testing.T) {
	for _, c := range []struct {
		name            string
		distance, sight float64
		framed          bool
	}{
		{"Enemy_brute", 3.5, 10, true}, {"Enemy_brute", 3.5, 0, false}, {"Enemy_brute", 18, 10, false},
		{"Enemy_warden", 9, 15, true}, {"Enemy_warden", 18, 3, false},
	} {
		s := scenetest.Level()
		s.Empty(c.name, at(0, 0, -c.distance), scenetest.Props{"sight": c.sight})
		lvl, err := level.Parse("test.glb", s.GLB(t))
		if err != nil {
			t.Fatal(err)
		}
		run := play.New(lvl, sim.Options{})
		before := eye(run)
		if moved := eye(hold(run, 40, still, 0)).Dist(before); (moved > 0.3) != c.framed {
			t.Errorf("%+v: the eye moves %.2f m", c, moved)
		}
	}
}
