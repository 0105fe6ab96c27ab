// Package loading finds levels and makes them ready to play, in the background,
// and does so again whenever a level's maker exports it.
package loading

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"lanternfall/internal/base/parallel"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/fatal"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// Ready is a level with its scene lit and its enemies posted. Runs come and go on it.
type Ready struct {
	Source   Source
	Level    *level.Level
	About    About
	View     *view.View
	Prepared *sim.Prepared
	Stored   *replay.Script // the run that comes with the level; may be nil
}

// Is reports whether this is the level that a source would give. It may be called on nil.
func (r *Ready) Is(src Source) bool {
	return r != nil && r.Source.Name == src.Name && (src.dropped == nil || src.dropped == r.Level)
}

// A Result is a level made ready, or why it could not be.
type Result struct {
	Ready *Ready
	Err   error
}

// A Loader makes one level ready at a time, and describes any number. Its zero
// value works. Call its methods from one goroutine.
type Loader struct {
	HeroModel string // the path of a model to play as
	// Opened, if set, is shown each level that has been read, on another goroutine.
	Opened func(name string, lvl *level.Level)

	load     *load // nil unless one is under way
	reloads  <-chan Result
	unwatch  context.CancelFunc
	building sync.Mutex // levels take turns, since each may be large
	reading  sync.Mutex // and so do those that are only described

	mu      sync.Mutex
	catalog map[string]About

	thumbnails sync.Map // from a level's name and hash to its image.Image, or nil
}

type load struct {
	name   string
	begin  func() // may be called again
	result chan Result
	done   func(Result)
}

// Open makes a level ready at once.
func (l *Loader) Open(src Source) Result {
	l.watch(src)
	return l.build(src, l.Opened)
}

// Load makes a level ready over the following calls of Wait, the last of which
// calls done. It takes the place of any load under way.
func (l *Loader) Load(src Source, done func(Result)) {
	if l.load != nil && l.load.name == src.Name && src.dropped == nil {
		l.load.done = done
		return
	}
	l.watch(src)
	result, opened := make(chan Result, 1), l.Opened
	l.load = &load{name: src.Name, result: result, done: done, begin: sync.OnceFunc(func() {
		go func() {
			runtime.GC() // frees the old level before the new one needs the room
			result <- l.build(src, opened)
		}()
	})}
}

// Cancel forgets the load that is under way, if there is one, and stops watching files.
func (l *Loader) Cancel() {
	l.load = nil
	l.Close()
}

// Busy reports whether a load is under way.
func (l *Loader) Busy() bool { return l.load != nil }

// Wait gives a load a frame's share of time. With few cores and no graphics
// card, drawing the menus flat out would halve its speed.
func (l *Loader) Wait() {
	const share = 20 * time.Millisecond
	if load := l.load; load != nil {
		load.begin()
		select {
		case result := <-load.result:
			l.load = nil
			load.done(result)
		case <-time.After(share):
		}
	}
}

// Reloaded returns the last level that was loaded, made ready again, if its
// files have changed since. It never waits.
func (l *Loader) Reloaded() (Result, bool) {
	select {
	case result := <-l.reloads:
		return result, true
	default:
		return Result{}, false
	}
}

// Close stops watching the level's files.
func (l *Loader) Close() { l.watch(Source{}) }

// watch comes before loading, so that an export made meanwhile is not missed.
func (l *Loader) watch(src Source) {
	if l.unwatch != nil {
		l.unwatch()
	}
	if l.reloads, l.unwatch = nil, nil; src.Path == "" {
		return
	}
	src.open = Named(src.Path).open // a drop's would keep the first export in memory
	ctx, stop := context.WithCancel(context.Background())
	exports, reloads := levelfile.Watch(ctx, src.Path), make(chan Result)
	l.reloads, l.unwatch = reloads, stop
	go func() {
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case export := <-exports:
				exported := src
				exported.open = func() (*level.Level, error) { return export.Level, export.Err }
				result := l.build(exported, nil)
				if result.Err == nil {
					result.Ready.Source = src
				}
				select {
				case reloads <- result:
				case <-ctx.Done():
				}
			}
		}
	}()
}

// read gives a level with its description, but with no scene and no simulation yet.
func (l *Loader) read(src Source, opened func(string, *level.Level)) (*Ready, error) {
	r := &Ready{Source: src}
	return r, fatal.Guard(func() (err error) {
		if r.Level, err = src.open(); err != nil {
			return err
		}
		if opened != nil {
			opened(src.Name, r.Level)
		}
		r.Stored = storedRun(src, r.Level)
		r.About = describe(src, r.Level, r.Stored)
		l.learn(src, r.About)
		return nil
	})
}

func (l *Loader) build(src Source, opened func(string, *level.Level)) Result {
	l.building.Lock()
	defer l.building.Unlock()
	if l.HeroModel == "" {
		go view.Preload()
	}
	ready, err := l.read(src, opened)
	if err != nil {
		return Result{Err: err}
	}
	err = fatal.Guard(func() (err error) {
		parallel.Do(
			func() { ready.Prepared = prepare(ready.Level) },
			func() { ready.View, err = view.New(ready.Level, view.Options{HeroModel: l.HeroModel}) },
		)
		if err == nil && runtime.GOOS == "js" { // which has no thread for finish
			ready.View.ShowAll()
		}
		return err
	})
	if err != nil {
		return Result{Err: fmt.Errorf("%s: %w", src.Name, err)}
	}
	if runtime.GOOS != "js" {
		go l.finish(ready)
	}
	return Result{Ready: ready}
}

// prepare bakes the navgrid now only if the game would otherwise stall for it.
func prepare(lvl *level.Level) *sim.Prepared {
	prepared := sim.Prepare(lvl)
	if runtime.GOOS == "js" { // which has one thread
		prepared.BakeNavgrid()
	}
	rehearsal := prepared.Start(sim.Options{})
	for range physics.TicksPerSecond {
		rehearsal.Step(player.Input{}) // in case an enemy sets off at once
	}
	return prepared
}

// finish does what can wait until a level is showing. A frame or an enemy that needs some of it sooner waits for that.
func (l *Loader) finish(ready *Ready) {
	l.building.Lock()
	defer l.building.Unlock()
	// A fault is raised again in the run, where it is reported.
	_ = fatal.Guard(func() error {
		ready.View.Finish()
		view.PreloadEnemies(ready.Level)
		debug.FreeOSMemory() // or the light's leavings would add to the navgrid's peak
		ready.Prepared.BakeNavgrid()
		return nil
	})
	debug.FreeOSMemory() // Frames make too little garbage to bring on a collection of the bakes' leavings.
}
