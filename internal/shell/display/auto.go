package display

import (
	"cmp"
	"slices"
	"time"

	"lanternfall/internal/graphics/render"
)

const (
	usualPeriod = time.Second / 60

	// A choice on trial is judged on this much time, and one that has held on this much.
	trialTime, watchTime = 250 * time.Millisecond, time.Second
	// A sharper picture, and a faster rate that could not be had, are tried again
	// after these times. Each failure makes the next wait longer.
	firstSharpenWait, firstHurryWait = 2 * time.Second, 30 * time.Second
	longestWait                      = 4 * time.Minute

	// A renderer that works this many times as long as the other is not tried again.
	farSlower = 2

	// Lines are given up to the first limit for a rate above 60, to the second for
	// 60, and to the third only if the scene is much of the frame.
	linesForFastDisplays, linesForSixty, fewestLines = 720, 360, 180
)

// A choice is a renderer, and an index into the rungs.
type choice struct {
	kind render.Kind
	step int
}

// A measure is how a choice did. The time between frames says whether the display's
// rate is held, but not by how much: vsync pads it. The work on the scene says that.
type measure struct {
	choice
	between, work time.Duration
}

// chooser decides what Auto means: the best picture that holds the display's rate.
// Nothing tells a game that rate, so it aims at 60 a second, or any faster rate that it
// has held. If less work makes frames no faster, it settles for the rate that it has.
type chooser struct {
	choice
	wish   wish
	rungs  []rung
	noCard bool // the graphics driver draws on the processor

	wanted, period time.Duration // between frames: the aim, and what is settled for
	best           *measure      // the sharpest of the fastest so far, while less work is being tried
	before         *choice       // what to go back to, while a sharper picture is on trial
	rival          *measure      // the last choice, while the other renderer is on trial
	other          float64       // the other renderer's work as a multiple of this one's; 0 if unknown
	held           bool

	clock                  time.Duration
	sharpenAt, sharpenWait time.Duration
	hurryAt, hurryWait     time.Duration

	warm            bool // the frame that paid for a change has gone by
	frames, works   []time.Duration
	elapsed, judged time.Duration // judged is the frames' time, while the work is being measured
}

func newChooser(noCard bool) *chooser { return &chooser{noCard: noCard, wanted: usualPeriod} }

// follow starts afresh if the wish has changed. A window of another size keeps the renderer, and a picture like the last.
func (c *chooser) follow(w wish) {
	if w == c.wish && c.rungs != nil {
		return
	}
	fresh, last := c.rungs == nil || w.kind != c.wish.kind || w.quality != c.wish.quality, c.rungs
	c.wish, c.rungs = w, w.ladder()
	switch {
	case !fresh:
		c.step = max(0, slices.IndexFunc(c.rungs, func(r rung) bool { return r.cost() <= last[c.step].cost() }))
	case c.noCard:
		// Tetra3D is then many times slower, and even trying it would make the game stutter.
		c.kind, c.other = cmp.Or(w.kind, render.Software), farSlower
		c.step = max(0, slices.IndexFunc(c.rungs, func(r rung) bool { return r.quality == render.Plain }))
	default:
		c.choice, c.other = choice{kind: cmp.Or(w.kind, render.Tetra3D)}, 0
	}
	c.reconsider()
}

// reconsider drops what was learnt of costs, for a new level or a window of another size.
func (c *chooser) reconsider() {
	c.period, c.best, c.before, c.rival = c.wanted, nil, nil, nil
	c.sharpenAt, c.sharpenWait, c.hurryWait = c.clock, firstSharpenWait, firstHurryWait
	c.change(c.choice)
}

func (c *chooser) change(to choice) {
	c.choice, c.held = to, false
	c.interrupt()
}

// interrupt discards the frames seen since the last judgement.
func (c *chooser) interrupt() {
	c.warm, c.frames, c.works, c.elapsed, c.judged = false, c.frames[:0], c.works[:0], 0, 0
}

// wantsWork reports whether the next frame's work is needed. Waiting for a graphics
// card to finish slows that frame, so it is asked for only ahead of a decision.
func (c *chooser) wantsWork() bool { return c.judged > 0 }

// observe takes the time since the last frame, and this one's work if that was wanted.
// A paced display is one that frames wait for.
func (c *chooser) observe(between, work time.Duration, paced bool) {
	c.clock += between
	switch {
	case !c.warm:
		c.warm = true
	case c.wantsWork():
		if c.works = append(c.works, work); len(c.works) == 3 || work > trialTime/4 {
			now := measure{c.choice, c.judged, slices.Min(c.works)}
			c.interrupt()
			c.decide(now)
		}
	default:
		c.frames, c.elapsed = append(c.frames, between), c.elapsed+between
		// A quarter of a long watch must be slow frames, which one stall cannot be.
		if c.held && c.elapsed >= watchTime && len(c.frames) >= 12 || !c.held && c.elapsed >= trialTime && len(c.frames) >= 2 {
			slices.Sort(c.frames)
			c.judge(c.frames[(len(c.frames)-1)*3/4], paced)
		}
	}
}

func (c *chooser) holds(between time.Duration) bool { return between <= c.period*9/8 }

func (c *chooser) judge(between time.Duration, paced bool) {
	if !paced {
		c.wanted = usualPeriod
	} else if between < c.wanted*7/8 {
		c.wanted = between
	}
	if c.period = max(c.period, c.wanted); between < c.period*7/8 {
		c.period = max(between, c.wanted)
	}
	if c.period > c.wanted && c.clock >= c.hurryAt {
		c.period = c.wanted
	}
	if c.frames, c.elapsed = c.frames[:0], 0; !c.holds(between) || c.best != nil || c.step > 0 && c.clock >= c.sharpenAt {
		c.judged = between
	} else {
		c.held, c.before = true, nil
	}
}

func (c *chooser) decide(now measure) {
	compared := c.rival != nil
	if compared {
		dearer := *c.rival
		if !c.holds(now.between) && dearer.work <= now.work {
			now, dearer = dearer, now
		}
		c.other, c.rival = float64(dearer.work)/float64(max(now.work, 1)), nil
	}
	switch {
	case c.holds(now.between):
		c.held, c.best = true, nil
		c.sharpen(now)
	case c.before != nil:
		c.change(*c.before)
		c.before, c.sharpenWait = nil, min(3*c.sharpenWait, longestWait)
		c.sharpenAt = c.clock + c.sharpenWait
	default:
		c.lighten(now, compared)
	}
}

// workAt guesses the work at another step.
func (c *chooser) workAt(m measure, step int) time.Duration {
	return time.Duration(float64(m.work) * c.rungs[step].cost() / c.rungs[m.step].cost())
}

// sharpen tries the next sharper picture, if it is due and there seems to be time for it.
func (c *chooser) sharpen(now measure) {
	if c.before = nil; c.step == 0 || c.clock < c.sharpenAt {
		return
	}
	// Some of the work does not grow with the pixels, so the guess is let off a little.
	if (now.work+3*c.workAt(now, c.step-1))/4 < c.period*9/10 {
		c.before = new(c.choice)
		c.change(choice{c.kind, c.step - 1})
	} else {
		c.sharpenAt = c.clock + c.sharpenWait
	}
}

// lighten takes one step in a search for less work. The other renderer gives the same
// picture, so it is tried before fewer lines, and again after them.
func (c *chooser) lighten(now measure, compared bool) {
	first := c.best == nil
	if first || now.step == c.best.step || now.between < c.best.between*9/10 {
		c.best = &now
	}
	step := c.lighterStep(now)
	switch {
	case c.wish.kind == render.Auto && !compared && c.other < farSlower && (first || step == now.step):
		c.rival = &now
		c.change(choice{render.Tetra3D + render.Software - now.kind, now.step})
	case step > now.step:
		c.change(choice{now.kind, step})
	default:
		c.period, c.hurryAt, c.hurryWait = c.best.between, c.clock+c.hurryWait, min(3*c.hurryWait, longestWait)
		c.change(c.best.choice)
		c.best = nil
	}
	c.sharpenAt = c.clock + c.sharpenWait
}

// lighterStep is the step to try next, or the same if none is worth it.
func (c *chooser) lighterStep(now measure) int {
	fewest := linesForSixty
	switch {
	case now.work < now.between/10:
		return now.step
	case now.between <= usualPeriod*9/8:
		fewest = linesForFastDisplays
	case now.work > now.between*2/5:
		fewest = fewestLines
	}
	// The scene gets half of a frame or, if fewer lines have made no odds, half of what it had.
	allowed, step := c.wanted/2, now.step
	if now.step > c.best.step {
		allowed = min(allowed, now.work/2)
	}
	// Fine is given up for 60 frames a second, but not for more.
	mayGo := func(from, to rung) bool {
		return to.quality == from.quality && c.wish.linesAt(to.scale) >= fewest || to.quality != from.quality && fewest != linesForFastDisplays
	}
	for step+1 < len(c.rungs) && mayGo(c.rungs[step], c.rungs[step+1]) && (step == now.step || c.workAt(now, step) > allowed) {
		step++
	}
	return step
}
