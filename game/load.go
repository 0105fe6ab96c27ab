package game

import (
	"path/filepath"
	"runtime"

	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// enter calls ready once src is the level, behind a loading screen if need be.
func (g *Game) enter(src loading.Source, ready func()) {
	if g.level.Is(src) {
		ready()
		return
	}
	title := g.loader.Title(src)
	g.menus.Only(&menus.Screen{Name: menus.LoadingScreen, Dim: 1, Show: func(p *ui.Page) { g.menus.UI.Loading(p, title) }})
	g.load(src, func(err error) {
		if err != nil {
			g.showTitle()
			g.logWarning(err.Error())
			g.menus.Report(words.T("This level cannot be opened"), err.Error())
			return
		}
		g.reportLevelWarnings()
		ready()
	})
}

// load lets go of the level, to make room, and loads another in the background.
func (g *Game) load(src loading.Source, done func(error)) {
	g.endRun()
	g.level, g.racing, g.edits = nil, nil, edits{}
	g.display.ForgetScene()
	g.loader.Load(src, func(result loading.Result) {
		g.level = result.Ready
		done(result.Err)
	})
}

func (g *Game) finishLoading() {
	// A browser has one thread and draws nothing during a load, so the loading screen goes up first.
	if top := g.menus.Top(); runtime.GOOS != "js" || top.Name != menus.LoadingScreen || top.Page.Settled() {
		g.loader.Wait()
	}
}

// reportLevelWarnings logs them all, and shows the first.
func (g *Game) reportLevelWarnings() {
	warnings := g.level.Level.Warnings
	for _, warning := range warnings {
		g.logWarning(g.level.Source.Name + ": " + warning.String())
	}
	switch {
	case len(warnings) == 1:
		g.menus.UI.Warn(warnings[0].String())
	case len(warnings) > 1:
		g.menus.UI.Warn(words.F("%v (and %d more: run lanternfall check)", warnings[0], len(warnings)-1))
	}
}

// edits is how the exports of the level's file have gone.
type edits struct {
	problem string // with the latest
	count   int    // of those that worked
}

// followEdits swaps in an edited level once it is ready, or shows why it cannot be.
func (g *Game) followEdits() {
	if g.run == nil {
		return
	}
	result, edited := g.loader.Reloaded()
	if !edited {
		return
	}
	if result.Err != nil {
		g.edits.problem = words.T("This export cannot be played, so the last good one plays on.") + "\n" + result.Err.Error()
		g.logWarning(result.Err.Error())
		return
	}
	g.level, g.edits = result.Ready, edits{count: g.edits.count + 1}
	g.menus.UI.Tell(words.F("Reloaded %s", filepath.Base(g.level.Source.Path)))
	g.reportLevelWarnings()
	switch before := g.run; {
	case before.role == backdrop:
		g.startBackdrop()
	case before.role == demo:
		g.showTitle()
	case before.script != nil:
		g.watch(before.script.source)
	case before.Sim.Finished():
		g.play(false)
	default:
		g.carryOn(before)
	}
}

// carryOn starts a run in the edited level, just where the last one stood.
func (g *Game) carryOn(before *run) {
	light, progress := g.display.Light, before.Sim.ProgressHere()
	options := g.outfit()
	options.Assists, options.Resume = before.assists, &progress
	r := newRun(g.level, before.role, options)
	if r.attempt = before.attempt; r.attempt != nil {
		r.attempt.Reloaded(g.level.Level)
	}
	r.Camera.SetOrbit(before.Camera.Orbit())
	r.Camera.Release()
	r.hud.SkipTitle()
	g.setRun(r)
	g.display.Light = light
}
