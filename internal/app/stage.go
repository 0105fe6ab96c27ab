package app

import (
	"fmt"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/ui"
	"lanternfall/level"
)

// A stage is a level made ready to show. Sessions come and go on it.
type stage struct {
	source   source
	level    *level.Level
	about    ui.Tally
	view     *view.View
	prepared *sim.Prepared
	// ghost is the best run so far, or nil.
	ghost *replay.Script
}

// loaded is the outcome of building a stage in the background.
type loaded struct {
	stage *stage
	err   error
}

func (a *App) newStage(src source, lvl *level.Level) (*stage, error) {
	s := &stage{source: src, level: lvl, about: describe(src, lvl)}
	var both errgroup.Group
	both.Go(func() (err error) {
		s.prepared, err = safely(func() (*sim.Prepared, error) { return sim.Prepare(lvl), nil })
		return err
	})
	both.Go(func() (err error) {
		s.view, err = safely(func() (*view.View, error) { return view.New(lvl, view.Options{HeroModel: a.options.Hero}) })
		return err
	})
	if err := both.Wait(); err != nil {
		return nil, fmt.Errorf("%s: %w", src.name, err)
	}
	return s, nil
}

func (a *App) openStage(src source) (*stage, error) {
	lvl, err := src.open()
	if err != nil {
		return nil, err
	}
	return a.newStage(src, lvl)
}

// setStage puts a stage in place, with no session on it yet.
func (a *App) setStage(s *stage) {
	a.endSession()
	a.stage = s
	a.catalog.set(s.source.name, entry{Tally: s.about})
	s.ghost = s.fitting(a.store.Ghost(s.source.name))
}

// fitting reads a stored run. It is nil if none was found, or if the level or
// the rules have changed since it was made.
func (s *stage) fitting(text []byte, found bool) *replay.Script {
	if !found {
		return nil
	}
	script, err := replay.Parse(s.source.name, text)
	if err != nil || len(script.Mismatches(s.level)) > 0 {
		return nil
	}
	return script
}

// beginLevel starts in the level that the options name.
func (a *App) beginLevel() error {
	src := named(a.options.Level)
	a.edits.follow(src.path)
	var script *replay.Script
	if a.options.Script != "" {
		var err error
		if script, err = replay.Load(a.options.Script); err != nil {
			return err
		}
	}
	if err := a.checkRecordPath(); err != nil {
		return err
	}
	s, err := a.openStage(src)
	if err != nil {
		return err
	}
	a.setStage(s)
	a.reportLevelWarnings()
	if script != nil {
		a.watch(script)
	} else {
		a.play(nil)
	}
	return nil
}

// enter calls ready once src is the stage, behind a loading screen if need be.
func (a *App) enter(src source, ready func()) {
	if a.stage != nil && a.stage.source.name == src.name {
		ready()
		return
	}
	title := a.catalog.titleOf(src)
	a.only(&screen{name: loadingScreen, dim: 1, show: func(p *ui.Page) { a.ui.Loading(p, title) }})
	a.load(src, func(err error) {
		if err != nil {
			a.showTitle()
			a.logWarning(err.Error())
			a.ask("This level cannot be opened", err.Error(), ui.Item{Label: "OK"})
			return
		}
		a.reportLevelWarnings()
		ready()
	})
}

// A load is a stage being built in the background.
type load struct {
	name   string
	result chan loaded
	done   func(error)
	begin  func() // may be called again
}

// load drops the stage and builds another. Tetra3D shares scratch memory
// between scenes, so nothing is drawn meanwhile and loads take turns.
func (a *App) load(src source, done func(error)) {
	earlier := a.loading
	if earlier != nil && earlier.name == src.name {
		earlier.done = done
		return
	}
	if earlier != nil {
		earlier.begin()
	}
	a.endSession()
	a.stage = nil
	if a.output.renderer != nil {
		a.output.renderer.Forget()
	}
	a.edits.follow(src.path)
	result := make(chan loaded, 1)
	build := func() {
		if earlier != nil {
			<-earlier.result
		}
		runtime.GC() // frees the old level before the new one needs the room
		s, err := safely(func() (*stage, error) { return a.openStage(src) })
		result <- loaded{s, err}
	}
	a.loading = &load{src.name, result, done, sync.OnceFunc(func() { go build() })}
}

// loadShare is how long each frame waits for a load. With few cores and no
// graphics card, drawing the menus flat out would halve its speed.
const loadShare = 20 * time.Millisecond

func (a *App) finishLoading() {
	if a.loading == nil {
		return
	}
	// A browser has one thread and draws nothing during a load, so the loading screen goes up first.
	if top := a.top(); runtime.GOOS == "js" && top.name == loadingScreen && !top.page.Settled() {
		return
	}
	a.loading.begin()
	select {
	case result := <-a.loading.result:
		done := a.loading.done
		a.loading = nil
		if result.err == nil {
			a.setStage(result.stage)
		}
		done(result.err)
	case <-time.After(loadShare):
	}
}

// reportLevelWarnings logs them all, and shows the first.
func (a *App) reportLevelWarnings() {
	warnings := a.stage.level.Warnings
	for _, warning := range warnings {
		a.logWarning(a.stage.source.name + ": " + warning.String())
	}
	switch {
	case len(warnings) == 1:
		a.ui.Warn(warnings[0].String())
	case len(warnings) > 1:
		a.ui.Warn(fmt.Sprintf("%v (and %d more: run lanternfall check)", warnings[0], len(warnings)-1))
	}
}
