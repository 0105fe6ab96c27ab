package render

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// machine gives the milliseconds of a frame drawn with a choice, some time into play.
type machine func(c choice, now time.Duration) float64

// steady is a machine whose software frames are part fixed cost and part pixels.
func steady(tetra, fixed, pixels float64) machine {
	return func(c choice, _ time.Duration) float64 {
		if c.kind == Tetra3D {
			return tetra
		}
		return fixed + pixels*c.scale*c.scale
	}
}

// playOn returns the choices made in a minute, and when the last was made.
func playOn(m machine) (choices []choice, settled time.Duration) {
	c := newChooser()
	choices = []choice{c.current}
	for now := time.Duration(0); now < time.Minute; {
		took := m(c.current, now)
		frame := time.Duration(max(took, 1000.0/60) * float64(time.Millisecond))
		// Painting is what a picture of no lines would save.
		painting := time.Duration((took - m(choice{c.current.kind, 0}, now)) * float64(time.Millisecond))
		now += frame
		if c.observe(frame, painting); c.current != choices[len(choices)-1] {
			choices, settled = append(choices, c.current), now
		}
	}
	return choices, settled
}

func TestAutoEndsOnWhatHoldsTheFrameRateWithinTwoSeconds(t *testing.T) {
	for name, c := range map[string]struct {
		machine machine
		want    choice
	}{
		"a GPU":                         {steady(3, 2, 2), choice{Tetra3D, 1}},
		"no GPU":                        {steady(25, 3, 4), choice{Software, 1}},
		"a slow processor":              {steady(60, 5, 20), choice{Software, 0.75}},
		"a very slow processor":         {steady(120, 10, 60), choice{Software, 0.5}},
		"software is worse":             {steady(25, 20, 30), choice{Tetra3D, 1}},
		"a display of 30 Hz":            {steady(33, 33, 0), choice{Tetra3D, 1}},
		"fewer pixels make little odds": {steady(60, 30, 1), choice{Software, 1}},
	} {
		choices, settled := playOn(c.machine)
		if got := choices[len(choices)-1]; got != c.want || settled > 2*time.Second {
			t.Errorf("%s: went through %v in %v, want to end on %v", name, choices, settled, c.want)
		}
	}
}

func TestAutoKeepsItsLinesWhileABannerFadesOverALargeWindow(t *testing.T) {
	choices, _ := playOn(func(c choice, now time.Duration) float64 {
		return steady(40, 12, 4)(c, now) + max(0, 30-25*now.Seconds())
	})
	if !slices.Equal(choices, []choice{{Tetra3D, 1}, {Software, 1}}) {
		t.Errorf("went through %v", choices)
	}
}

func TestAutoIsNotMovedByStalls(t *testing.T) {
	frames := 0
	choices, _ := playOn(func(c choice, _ time.Duration) float64 {
		if c.scale > 0 {
			frames++
		}
		if frames <= 2 || frames%90 < 2 {
			return 700 // compiling shaders, loading a level
		}
		return 5
	})
	if len(choices) != 1 {
		t.Errorf("went through %v", choices)
	}
}

func TestAutoStillActsWhenALaterLevelIsHeavier(t *testing.T) {
	const heavier = 20 * time.Second
	choices, settled := playOn(func(c choice, now time.Duration) float64 {
		if c.kind == Tetra3D && now > heavier {
			return 30
		}
		return 8
	})
	if !slices.Equal(choices, []choice{{Tetra3D, 1}, {Software, 1}}) || settled > heavier+2*time.Second {
		t.Errorf("went through %v, settling at %v", choices, settled)
	}
}

func TestAutoNeverRepeatsAStepHoweverFrameTimesWander(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		period := 0.1 + 3*random.Float64()
		choices, _ := playOn(func(c choice, now time.Duration) float64 {
			return (20 + 15*math.Sin(now.Seconds()/period) + 10*random.Float64()) * math.Ceil(c.scale)
		})
		var steps [][2]choice
		for i := 1; i < len(choices); i++ {
			step := [2]choice{choices[i-1], choices[i]}
			if slices.Contains(steps, step) {
				t.Fatalf("seed %d: went through %v", seed, choices)
			}
			steps = append(steps, step)
		}
	}
}

func TestThePictureHasTheScreensShapeAndNeverMorePixels(t *testing.T) {
	for _, c := range []struct {
		screenWidth, screenHeight, lines int
		scale                            float64
		width, height                    int
	}{
		{1920, 1080, 360, 1, 640, 360}, {1024, 768, 360, 1, 480, 360}, {1080, 2160, 360, 1, 180, 360},
		{1920, 1080, 0, 1, 1920, 1080}, {320, 200, 360, 1, 320, 200}, {1920, 1080, 360, 0.5, 320, 180}, {0, 0, 360, 1, 1, 1},
	} {
		if width, height := pictureSize(c.screenWidth, c.screenHeight, c.lines, c.scale); width != c.width || height != c.height {
			t.Errorf("%+v: got %d×%d", c, width, height)
		}
	}
}

func TestRenderersAreNamedInAnyCase(t *testing.T) {
	var kind Kind
	if err := kind.Set(" Tetra3D "); err != nil || kind != Tetra3D {
		t.Errorf("got %v, %v", kind, err)
	}
	if err := kind.Set("vulkan"); err == nil || kind != Tetra3D {
		t.Errorf("got %v, %v", kind, err)
	}
}
