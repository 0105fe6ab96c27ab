package display

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"lanternfall/internal/graphics/render"
)

// A machine has a window of 1080 lines. Its times are in milliseconds.
type machine struct {
	hertz           float64    // that vsync holds frames to
	rest            float64    // of a frame, besides the scene
	tetra, software [2]float64 // the scene's fixed work, and its work on the pixels of the whole window
	load            func(now time.Duration) float64
}

type frame struct {
	choice
	rung
	at   time.Duration
	took float64
}

func (m machine) play(length time.Duration) []frame {
	return m.playAs(wish{render.Auto, render.Plain, 1080}, false, length)
}

func (m machine) playAs(w wish, noCard bool, length time.Duration) (frames []frame) {
	ms := func(x float64) time.Duration { return time.Duration(x * float64(time.Millisecond)) }
	c, random := newChooser(noCard), rand.New(rand.NewPCG(1, 2))
	c.follow(w)
	for now, last := time.Duration(0), 0.0; now < length; now += ms(last) {
		cost := m.tetra
		if c.kind == render.Software {
			cost = m.software
		}
		work := (cost[0] + cost[1]*c.rungs[c.step].cost()) * (0.97 + 0.06*random.Float64())
		if m.load != nil {
			work *= m.load(now)
		}
		took := m.rest + work
		if m.hertz > 0 {
			took = math.Ceil(took*m.hertz/1000) * 1000 / m.hertz
		}
		frames = append(frames, frame{c.choice, c.rungs[c.step], now, took})
		c.observe(ms(last), ms(work), m.hertz > 0)
		last = took
	}
	return frames
}

// share is how much of the time between two moments goes on frames like these.
func share(frames []frame, from, to time.Duration, kind render.Kind, lines int) float64 {
	var like, all float64
	for _, f := range frames {
		if f.at >= from && f.at < to {
			if all += f.took; f.kind == kind && int(1080*f.scale+0.5) == lines {
				like += f.took
			}
		}
	}
	return like / all
}

var slow = [2]float64{30, 200}

func TestAutoSoonDrawsTheSharpestPictureThatHoldsTheRateAndStaysThere(t *testing.T) {
	for name, c := range map[string]struct {
		machine
		kind  render.Kind
		lines int
	}{
		"a GPU":                            {machine{60, 2, [2]float64{3, 2}, slow, nil}, render.Tetra3D, 1080},
		"a weak GPU":                       {machine{60, 2, [2]float64{3, 22}, slow, nil}, render.Tetra3D, 720},
		"many cores and no GPU":            {machine{60, 4, slow, [2]float64{2, 6}, nil}, render.Software, 1080},
		"20 ms, shown as 33":               {machine{60, 2, slow, [2]float64{2, 16}, nil}, render.Software, 864},
		"32 ms, shown as 33":               {machine{60, 2, slow, [2]float64{2, 27}, nil}, render.Software, 720},
		"both shown as 33":                 {machine{60, 2, [2]float64{26, 4}, [2]float64{2, 16}, nil}, render.Software, 864},
		"no vsync":                         {machine{0, 5, slow, [2]float64{3, 36}, nil}, render.Software, 540},
		"a very slow processor":            {machine{60, 2, slow, [2]float64{4, 240}, nil}, render.Software, 216},
		"a display of 50 Hz":               {machine{50, 2, [2]float64{3, 13}, slow, nil}, render.Tetra3D, 1080},
		"a cap of 30":                      {machine{30, 2, [2]float64{3, 22}, slow, nil}, render.Tetra3D, 1080},
		"a cap of 30, and too much for it": {machine{30, 2, slow, [2]float64{3, 55}, nil}, render.Software, 720},
		"fewer pixels make little odds":    {machine{0, 40, slow, [2]float64{3, 2}, nil}, render.Software, 1080},
	} {
		frames := c.play(10 * time.Minute)
		early, late := share(frames, 8*time.Second, 20*time.Second, c.kind, c.lines), share(frames, 20*time.Second, time.Hour, c.kind, c.lines)
		if early < 0.85 || late < 0.97 {
			t.Errorf("%s: %v at %d lines for %.2f of the time at first, and %.2f later; it ends on %+v", name, c.kind, c.lines, early, late, frames[len(frames)-1])
		}
	}
}

func TestAutoGivesUpLinesBeforeQualityAndOnlyWhatIsLeftToIt(t *testing.T) {
	const auto, anyQuality = render.Auto, render.AutoQuality
	for name, c := range map[string]struct {
		wish
		hertz, pixelWork float64
		want             rung
	}{
		"time to spare":                {wish{auto, anyQuality, 1080}, 60, 4, rung{1, render.Fine}},
		"a little short":               {wish{auto, anyQuality, 1080}, 60, 12, rung{2. / 3, render.Fine}},
		"far short":                    {wish{auto, anyQuality, 1080}, 60, 40, rung{1. / 2, render.Plain}},
		"a small window":               {wish{auto, anyQuality, 300}, 60, 9, rung{1, render.Plain}},
		"fine is asked for":            {wish{auto, render.Fine, 1080}, 60, 40, rung{2. / 5, render.Fine}},
		"a renderer is asked for":      {wish{render.Software, anyQuality, 1080}, 60, 40, rung{1, render.Plain}},
		"and has time":                 {wish{render.Software, anyQuality, 1080}, 60, 4, rung{1, render.Fine}},
		"plain would only be above 60": {wish{render.Software, anyQuality, 1080}, 144, 3, rung{1, render.Fine}},
	} {
		for _, noCard := range []bool{false, c.hertz == 60} { // With no card it starts on plain, and keeps any rate that it has held.
			like, frames := 0, machine{c.hertz, 1, slow, [2]float64{2, c.pixelWork}, nil}.playAs(c.wish, noCard, 5*time.Minute)
			for _, f := range frames {
				if f.kind == render.Software && f.rung == c.want {
					like++
				} else if f.kind != render.Software && (noCard || c.kind == render.Software) {
					t.Fatalf("%s: a frame is drawn by Tetra3D", name)
				}
			}
			if like < len(frames)*95/100 {
				t.Errorf("%s, no card %t: %d of %d frames are %v; it ends on %+v", name, noCard, like, len(frames), c.want, frames[len(frames)-1])
			}
		}
	}
}

func TestAutoIsNotMovedByStalls(t *testing.T) {
	count := 0
	frames := machine{60, 2, [2]float64{3, 2}, slow, func(time.Duration) float64 {
		if count++; count == 1 || count%90 > 87 {
			return 140 // compiling shaders, or a busy disk
		}
		return 1
	}}.play(time.Minute)
	if got := share(frames, 0, time.Hour, render.Tetra3D, 1080); got != 1 {
		t.Errorf("it kept its choice for %.2f of the time", got)
	}
}

func TestAutoFollowsAHeavySpellDownAndComesBackUpEachTime(t *testing.T) {
	const spell = 40 * time.Second
	for name, c := range map[string]struct {
		machine
		heavyLines int
	}{
		"60 Hz":  {machine{60, 2, [2]float64{1, 8}, slow, nil}, 720},
		"144 Hz": {machine{144, 1, [2]float64{0.5, 3}, slow, nil}, 720},
	} {
		c.load = func(now time.Duration) float64 { return 1 + 2*float64(now/spell%2) }
		frames := c.play(8 * spell)
		for i := range time.Duration(8) {
			lines := [2]int{1080, c.heavyLines}[i%2]
			if got := share(frames, i*spell+spell/2, (i+1)*spell, render.Tetra3D, lines); got < 0.9 {
				t.Errorf("%s: spell %d has %d lines for %.2f of its second half", name, i, lines, got)
			}
		}
	}
}

func TestAutoRecoversFromASlowStart(t *testing.T) {
	frames := machine{60, 2, [2]float64{3, 6}, slow, func(now time.Duration) float64 {
		if now < 6*time.Second {
			return 20
		}
		return 1
	}}.play(time.Minute)
	if got := share(frames, 20*time.Second, time.Hour, render.Tetra3D, 1080); got < 0.99 {
		t.Errorf("it is sharp for %.2f of the time", got)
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
		{7680, 4320, 0, 1, 5760, 3240},
	} {
		if width, height := pictureSize(c.screenWidth, c.screenHeight, c.lines, c.scale); width != c.width || height != c.height {
			t.Errorf("%+v: got %d×%d", c, width, height)
		}
	}
}
