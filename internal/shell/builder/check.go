package builder

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"lanternfall/internal/base/breath"
	"lanternfall/internal/content/paint"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

const checkTime = 90 * time.Second

// checking is one run of "Can it be finished?".
type checking struct {
	plan  plan.Plan
	stop  context.CancelFunc // nil once it has ended
	stage atomic.Pointer[autopilot.Stage]
	began time.Time
	verdict
}

type verdict struct {
	finished bool
	sentence string
	problems []problem
	route    []physics.Vec3
	script   *replay.Script // of the run to the beacon, or as far as it got
}

type problem struct {
	text    string
	places  []physics.Vec3
	serious bool
}

func (c *checking) running() bool { return c != nil && c.stop != nil }

// stopCheck drops a check that is under way.
func (b *Builder) stopCheck() {
	if b.check.running() {
		b.check.stop()
		b.check = nil
	}
}

// yielding is a context with no deadline to tell, so that nothing derives another from it. The
// search asks it all the time whether to go on, and each time a browser may have its turn.
type yielding struct{ context.Context }

func (yielding) Deadline() (time.Time, bool) { return time.Time{}, false }

func (p yielding) Err() error {
	breath.Take()
	return p.Context.Err()
}

func (b *Builder) startCheck() {
	b.stopCheck()
	ctx, stop := context.WithTimeout(context.Background(), checkTime)
	c := &checking{plan: b.plan(), stop: stop, began: time.Now()}
	b.check = c
	b.inBackground(func() func() {
		var found verdict
		breath.During(func() { found = judge(yielding{ctx}, c.plan, func(p autopilot.Progress) { c.stage.Store(&p.Stage) }) })
		stop()
		return func() {
			if c.verdict, c.stop = found, nil; b.check == c && b.Menus.Top().Name == BuildScreen {
				b.tell(found.sentence)
			}
		}
	})
}

// judge runs check on a plan.
func judge(ctx context.Context, p plan.Plan, progress func(autopilot.Progress)) (v verdict) {
	lvl, err := p.Level()
	if err != nil {
		return verdict{sentence: words.T("This level cannot be played."), problems: []problem{{text: err.Error(), serious: true}}}
	}
	report := check.Level(ctx, lvl, check.Options{Search: autopilot.Options{Progress: progress}, Controls: input.PromptNames(), ForBuilder: true})
	for _, found := range report.Problems {
		v.problems = append(v.problems, problem{found.String(), found.Places, found.Serious})
	}
	for i, heard := range p.Heard() {
		if advice := p.Parts[i].Advice(heard); advice != "" {
			v.problems = append(v.problems, problem{text: nameOf(p, i) + ": " + words.In(words.Parts, advice), places: []physics.Vec3{p.Parts[i].At.Vec()}})
		}
	}
	if lvl.Goal == nil {
		v.sentence = words.T("It has no beacon, so it is free play. Add one from Goals to give it an end.")
		return v
	}
	run := report.Routes[0]
	if v.route, v.finished = run.Route, run.Err == nil; len(run.Inputs) > 0 {
		v.script = replay.FromInputs(lvl, run.Inputs)
	}
	switch {
	case v.finished:
		v.sentence = words.F("Yes. The autopilot reached the beacon in %.1f s.", float64(len(run.Inputs))*physics.TickSeconds)
	case errors.Is(run.Err, context.DeadlineExceeded):
		v.sentence = words.T("The autopilot ran out of time. You may still be able to finish it.")
	default:
		v.sentence = words.T("The autopilot found no way to the beacon.")
	}
	return v
}

var stageSentences = map[autopilot.Stage]string{
	"": words.Mark("Making the level…"), autopilot.Preparing: words.Mark("Finding the enemies' ground…"), autopilot.Charting: words.Mark("Charting the level…"),
	autopilot.Searching: words.Mark("Searching for a way…"), autopilot.Explaining: words.Mark("Finding what is in the way…"),
}

func (b *Builder) showCheck() {
	if b.check == nil || !b.check.plan.Equal(b.plan()) {
		b.startCheck()
	}
	c := b.check
	b.showForm(words.T("Can it be finished?"), func() []ui.Line {
		if c.running() {
			var stage autopilot.Stage
			if now := c.stage.Load(); now != nil {
				stage = *now
			}
			return []ui.Line{
				{Label: words.T(stageSentences[stage]), Picture: art.Clock}, {Label: words.F("It has taken %.0f s so far.", time.Since(c.began).Seconds())},
				b.button(words.T("Keep building meanwhile"), art.Left, func() {}), b.button(words.T("Stop"), art.Cross, b.stopCheck),
			}
		}
		return b.verdictLines(c)
	})
}

func (b *Builder) verdictLines(c *checking) []ui.Line {
	lines := []ui.Line{{Label: c.sentence, Picture: art.Warning, Color: art.Rose}}
	if c.finished {
		lines[0].Picture, lines[0].Color = art.Tick, leapLooks[0].color
	}
	if c.script != nil {
		lines = append(lines, b.button(words.T("Watch the autopilot's run"), art.Play, func() { b.Play(Tryout{Shared: plan.Shared{Plan: c.plan}, Script: c.script, Testing: true}) }))
	}
	for _, p := range c.problems {
		line := ui.Line{Label: p.text, Picture: art.Warning, Color: p.color(), Do: func() {}}
		if len(p.places) > 0 {
			line.Do = func() { b.eye.goal = &p.places[0] }
		}
		lines = append(lines, line)
	}
	return append(lines, b.button(words.T("Clear the marks"), art.Cross, func() { b.check = nil }))
}

func (p problem) color() paint.Color {
	if p.serious {
		return art.Rose
	}
	return art.Amber
}

func (b *Builder) problemPins() (pins []ui.Pin) {
	if b.check == nil {
		return nil
	}
	for _, p := range b.check.problems {
		for _, place := range p.places {
			pins = b.pin(pins, place.Up(1.2), ui.Pin{Name: fmt.Sprint("Problem ", len(pins)+1), Picture: art.Warning, Color: p.color()})
		}
	}
	return pins
}
