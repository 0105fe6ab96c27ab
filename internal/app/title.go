package app

import (
	"cmp"
	"runtime"

	"lanternfall/assets"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/ui"
)

const (
	idleSeconds = 30 // on the title before the demo starts
	demoSeconds = 45
)

// showTitle opens the title screen over whichever level is at hand, or else
// over the one that the player will most likely ask for.
func (a *App) showTitle() {
	if a.save == nil {
		a.save = new(a.store.LoadCampaign())
	}
	next, progress, canContinue := a.continuation()
	if a.stage != nil {
		a.startBackdrop()
	} else {
		a.loadBackdrop(next)
	}
	idle := 0.0
	a.only(&screen{name: titleScreen, show: func(p *ui.Page) {
		var items []ui.Item
		if canContinue {
			note := a.catalog.titleOf(next)
			if a.loading == nil {
				note = a.catalog.look(next).Title
			}
			items = append(items, ui.Item{Label: "Continue", Note: note, Do: func() { a.start(next, progress) }})
		}
		items = append(items,
			ui.Item{Label: "New game", Do: a.newGame},
			ui.Item{Label: "Levels", Do: a.showLevels},
			ui.Item{Label: "Settings", Do: a.showSettings},
			ui.Item{Label: "Credits", Do: a.showCredits})
		if hasWindow() {
			items = append(items, ui.Item{Label: "Quit", Do: a.Quit})
		}
		a.ui.Title(p, items, a.options.Version)

		if idle += a.dt; a.input.Active || a.input.Pointer.Moved || a.top().frames == 1 || a.stage == nil {
			idle = 0
		}
		if idle > idleSeconds {
			idle = 0
			a.showDemo()
		}
	}})
}

// hasWindow is false in a browser and on a phone, which are left by other means.
func hasWindow() bool {
	return runtime.GOOS != "js" && runtime.GOOS != "android" && runtime.GOOS != "ios"
}

func (a *App) loadBackdrop(src source) {
	a.load(src, func(err error) {
		switch {
		case err == nil:
			a.startBackdrop()
		case src.path != "":
			a.loadBackdrop(builtIn(assets.Levels()[0]))
		default:
			a.warn(err.Error())
		}
	})
}

// start plays a level, from its spawn if there is no progress.
func (a *App) start(src source, progress *sim.Progress) {
	a.enter(src, func() { a.play(progress) })
}

func (a *App) newGame() {
	begin := func() { a.start(builtIn(assets.Levels()[0]), nil) }
	if a.save.Resume == nil {
		begin()
		return
	}
	a.ask("Start a new game?", "Your place at the last lantern is forgotten. Your records and open levels stay.",
		ui.Item{Label: "Cancel"},
		ui.Item{Label: "Start", Do: func() {
			a.save.Resume = nil
			a.store.SaveCampaign(*a.save)
			begin()
		}})
}

func (a *App) showCredits() {
	a.push(&screen{name: creditsScreen, dim: behindPanel, back: a.pop, show: func(p *ui.Page) { a.ui.Credits(p, a.pop) }})
}

// showDemo plays a finished run of the level behind the title, if there is one:
// the player's best, or else the one that comes with the game.
func (a *App) showDemo() {
	script := cmp.Or(a.stage.ghost, a.stage.fitting(assets.Run(a.stage.source.name)))
	if script == nil {
		return
	}
	a.startScript(demo, script)
	a.only(&screen{name: demoScreen, back: a.showTitle, show: func(*ui.Page) {
		a.ui.Caption("DEMO", "Press anything to play")
		s := a.session
		if a.input.Active || s.script.ended || s.run.Sim.Finished() || s.age > demoSeconds {
			a.showTitle()
		}
	}})
}
