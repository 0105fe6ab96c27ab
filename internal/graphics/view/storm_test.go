package view

import (
	"image/color"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
	"lanternfall/level"
)

// skyFrom is the colour of the sky overhead, after so many seconds with the eye at a height and every signal on or off.
func (p *Playback) skyFrom(height float64, signals bool, seconds float64) color.RGBA {
	frame := p.Run.Frame()
	after := *frame.After
	after.Holds = []bool{true, signals}
	frame.After, frame.Camera.Eye, frame.Camera.Target = &after, v(0, height, 0), v(1, height+1, 0)
	for p.Update(frame, nil, 0); seconds > 0; seconds -= longestStep {
		p.Update(frame, nil, longestStep)
	}
	return render.PictureAt(render.Plain, p.Scene(), p.Camera(), 48, 28).RGBAAt(24, 14)
}

func TestTheEyeClimbsOutOfAStormThroughCloudAndTheSunRisesOnASignal(t *testing.T) {
	s := levelWith(scenetest.Props{"storm_top": 100, "sunrise_when": "bell", "sky_top": "#ff0000", "sky_horizon": "#ff0000"})
	s.Empty("Switch", v(3, 0, 0), scenetest.Props{"signal": "bell"})
	p := screen(t, s, "1", Options{})
	p.NoFlashes = true
	storm, cloud, twilight := p.skyFrom(50, false, 0), p.skyFrom(93, false, 0), p.skyFrom(110, false, 0)
	if storm.R > 110 || cloud.G < 120 || twilight.R < 130 || twilight.G > 90 {
		t.Errorf("the storm is %v, the cloud %v and the level's own red sky %v", storm, cloud, twilight)
	}
	if early, day := p.skyFrom(110, true, 1), p.skyFrom(110, true, sunriseSeconds); early.R > twilight.R+15 || day.R < twilight.R+30 {
		t.Errorf("the sky goes from %v through %v to %v", twilight, early, day)
	}
}

func TestASunriseThatNothingSendsIsReported(t *testing.T) {
	for _, when := range []string{"bell", "light"} {
		lvl, err := level.Parse("test.glb", levelWith(scenetest.Props{"sunrise_when": when}).GLB(t))
		if err != nil || len(lvl.Warnings) != 1 {
			t.Errorf("%s: %v, %v", when, err, lvl)
		}
	}
}
