package cli

import (
	"fmt"
	"sync"
	"time"

	"lanternfall/internal/rules/autopilot"
)

const progressEvery = 2 * time.Second

// A progress tells standard error how the autopilot's work stands. It goes by
// a clock of its own, so that one long step is not a long silence, and writes
// whole lines, so that a log reads as a terminal does.
type progress struct {
	stop func() // nothing is written once it returns

	guard  sync.Mutex
	latest autopilot.Progress
}

func (env Env) showProgress(name string, ticks <-chan time.Time) *progress {
	done := make(chan struct{})
	p := &progress{stop: func() { done <- struct{}{} }}
	go func() {
		for {
			select {
			case <-ticks:
				env.sayf("%s: %s", name, p.describe())
			case <-done:
				return
			}
		}
	}()
	return p
}

func (p *progress) note(latest autopilot.Progress) {
	p.guard.Lock()
	defer p.guard.Unlock()
	p.latest = latest
}

func (p *progress) describe() string {
	p.guard.Lock()
	defer p.guard.Unlock()
	switch now := p.latest; now.Stage {
	case "":
		return "checking its objects"
	case autopilot.Preparing:
		return string(now.Stage)
	case autopilot.Charting:
		return fmt.Sprintf("%s: %.0f%%", now.Stage, 100*now.Done)
	default:
		return fmt.Sprintf("%s: %.0f m from the %s %q after %d ticks", now.Stage, now.Left, now.Target.Kind, now.Target.Name, now.Ticks)
	}
}
