package game

import (
	"cmp"
	"fmt"

	"lanternfall/internal/shell/fatal"
)

// guard runs part of a frame, under the lock. A panic in it ends the game with an error
// that says where a script of the run has been left, so that the fault can be replayed.
func (g *Game) guard(part func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.failure != nil {
		return
	}
	if err := fatal.Guard(func() error { part(); return nil }); err != nil {
		g.failure = fmt.Errorf("%w\n%s", err, g.leaveScript())
	}
}

func (g *Game) leaveScript() string {
	if g.run == nil || g.run.role == backdrop {
		return "No level was being played. Please report this."
	}
	where, err := g.files.SaveCrash(g.run.recorder.Bytes())
	if err != nil {
		return fmt.Sprintf("A script of the run could not be saved: %v", err)
	}
	name := cmp.Or(g.level.Source.Path, g.level.Source.Name)
	return fmt.Sprintf("A script of the run is in %s\nPlease attach it to a report. To replay it: lanternfall play %q %q", where, name, where)
}
