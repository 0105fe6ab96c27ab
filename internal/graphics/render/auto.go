package render

import (
	"slices"
	"time"
)

const (
	// slowFrame is the longest frame that still counts as holding 60 a second.
	slowFrame = 19 * time.Millisecond
	// A trial is judged on this much time and at least this many frames, after
	// one more frame in which the change itself is paid for.
	trialTime   = 200 * time.Millisecond
	trialFrames = 3
	// Once a choice has held, it takes this long to lose faith in it.
	watchTime = time.Second
	// A change is kept if it cuts the frame time to this share, or holds the rate.
	worthwhile = 0.9
	// Software gives up lines only if painting them is this share of a frame. With
	// no GPU, most goes on presenting the window, however few lines it holds.
	paintingShare = 0.4
)

// choice is a renderer and the share of the picture's lines that it draws.
type choice struct {
	kind  Kind
	scale float64
}

var scales = [...]float64{1, 0.75, 0.5}

// chooser decides what Auto means, from frame times alone. While frames are
// slow it tries the software renderer, then each lower resolution. A step that
// does not help is taken back and never tried again, so it cannot oscillate.
type chooser struct {
	current choice

	before     choice        // what to go back to, during a trial
	beforeTime time.Duration // its frame time; 0 when there is no trial

	triedSoftware bool
	scaleStep     int  // the last entry of scales that has been tried
	held          bool // the current choice has held the frame rate

	warm    bool
	frames  []time.Duration
	elapsed time.Duration
	painted time.Duration // of elapsed, in the software renderer
}

func newChooser() chooser { return chooser{current: choice{Tetra3D, 1}} }

// observe takes the time of a frame that was drawn with c.current, and the
// part of it that the software renderer took.
func (c *chooser) observe(frame, painting time.Duration) {
	if !c.warm {
		c.warm = true
		return
	}
	c.frames = append(c.frames, frame)
	c.elapsed, c.painted = c.elapsed+frame, c.painted+painting
	if len(c.frames) < trialFrames || c.elapsed < trialTime {
		return
	}
	// Half of a long watch must be slow frames, which one stall cannot be.
	if c.held && (c.elapsed < watchTime || len(c.frames) < 2*trialFrames) {
		return
	}
	slices.Sort(c.frames)
	median := c.frames[len(c.frames)/2]
	linesMatter := c.current.kind != Software || float64(c.painted) > paintingShare*float64(c.elapsed)
	c.frames, c.elapsed, c.painted = c.frames[:0], 0, 0
	c.judge(median, linesMatter)
}

func (c *chooser) judge(median time.Duration, linesMatter bool) {
	before := c.beforeTime
	c.beforeTime = 0
	if median <= slowFrame {
		c.held = true
		return
	}
	if before > 0 && float64(median) > worthwhile*float64(before) {
		if c.current.scale != c.before.scale {
			c.scaleStep = len(scales) - 1 // Pixels are not what is slow.
		}
		c.change(c.before)
		median, linesMatter = before, true
	}
	next := c.current
	switch {
	case !c.triedSoftware:
		c.triedSoftware, next.kind = true, Software
	case linesMatter && c.scaleStep+1 < len(scales):
		c.scaleStep++
		next.scale = scales[c.scaleStep]
	default:
		return
	}
	c.before, c.beforeTime = c.current, median
	c.change(next)
}

func (c *chooser) change(to choice) {
	c.current, c.warm, c.held = to, false, false
}
