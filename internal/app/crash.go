package app

import (
	"fmt"
	"runtime/debug"
)

// guard runs part of a frame. A panic in it ends the game with an error that
// says where a script of the run has been left, so that the fault can be replayed.
func (a *App) guard(part func()) {
	if a.failure != nil {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			a.failure = &Crash{Cause: fmt.Sprint(cause), Stack: string(debug.Stack()), Advice: a.leaveScript()}
		}
	}()
	part()
}

// A Crash is the error that a panic becomes.
type Crash struct{ Cause, Stack, Advice string }

func (c *Crash) Error() string {
	return fmt.Sprintf("the game crashed: %s\n\n%s\n%s", c.Cause, c.Stack, c.Advice)
}

func (a *App) leaveScript() string {
	if a.session == nil || a.session.recorder == nil {
		return "No level was being played. Please report this."
	}
	where, err := a.store.SaveCrash(a.session.recorder.Bytes())
	if err != nil {
		return fmt.Sprintf("A script of the run could not be saved: %v", err)
	}
	name := a.stage.source.name
	if a.stage.source.path != "" {
		name = a.stage.source.path
	}
	return fmt.Sprintf("A script of the run is in %s\nPlease attach it to a report. To replay it: lanternfall play %q %q", where, name, where)
}

// safely turns a panic in a background job into an error.
func safely[T any](job func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game met a fault of its own (%v); please report it, with the file", cause)
		}
	}()
	return job()
}
