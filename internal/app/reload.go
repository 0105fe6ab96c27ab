package app

import (
	"context"
	"path/filepath"

	"lanternfall/internal/content/levelfile"
)

// edits follows the file of the stage's level.
type edits struct {
	reloads <-chan levelfile.Reload // nil unless the level is a file
	stop    context.CancelFunc
	problem string // with the latest export
	count   int    // of reloads that worked
}

// follow turns to another file, or to none. Call it before loading the level,
// so that an export made meanwhile is not missed.
func (e *edits) follow(path string) {
	if e.stop != nil {
		e.stop()
	}
	*e = edits{}
	if path != "" {
		ctx, stop := context.WithCancel(context.Background())
		e.reloads, e.stop = levelfile.Watch(ctx, path), stop
	}
}

func (a *App) followEdits() {
	if a.session == nil {
		return
	}
	select {
	case reload := <-a.edits.reloads:
		a.reload(reload)
	default:
	}
}

// reload swaps in an edited level, or shows why it cannot.
func (a *App) reload(reload levelfile.Reload) {
	src, before := a.stage.source, a.session
	var fresh *stage
	err := reload.Err
	if err == nil {
		fresh, err = safely(func() (*stage, error) { return a.newStage(src, reload.Level) })
	}
	if err != nil {
		a.edits.problem = "This export cannot be played, so the last good one plays on.\n" + err.Error()
		a.logWarning(err.Error())
		return
	}
	a.edits.problem = ""
	a.edits.count++
	a.setStage(fresh)
	a.ui.Tell("Reloaded " + filepath.Base(src.path))
	a.reportLevelWarnings()
	switch {
	case before.role == backdrop:
		a.startBackdrop()
	case before.role == demo:
		a.showTitle()
	case before.script != nil:
		a.watch(before.script.source)
	case before.run.Sim.Finished():
		a.play(nil)
	default:
		a.carryOn(before)
	}
}
