package app

import (
	"lanternfall/internal/shell/ui"
)

// The screens' names, as [Status] gives them.
const (
	titleScreen    = "title"
	demoScreen     = "demo"
	levelsScreen   = "levels"
	settingsScreen = "settings"
	listenScreen   = "listen"
	creditsScreen  = "credits"
	dialogScreen   = "dialog"
	loadingScreen  = "loading"
	playScreen     = "play"
	pauseScreen    = "pause"
	resultsScreen  = "results"
	endingScreen   = "ending"
)

// A screen is one entry of the stack. Only the top one is shown.
type screen struct {
	name string
	show func(*ui.Page) // lays it out, each frame
	back func()         // leaves it; nil if there is nowhere to go
	dim  float64        // how much it darkens the scene

	page   ui.Page
	frames int // since it last came to the top
}

const behindPanel = 0.5 // how much a panel dims the scene

func (a *App) top() *screen { return a.screens[len(a.screens)-1] }

func (a *App) push(s *screen) { a.screens = append(a.screens, s) }

func (a *App) pop() {
	if len(a.screens) > 1 {
		a.screens[len(a.screens)-1] = nil
		a.screens = a.screens[:len(a.screens)-1]
		a.top().frames = 0
	}
}

// only replaces the whole stack.
func (a *App) only(s *screen) {
	if len(a.screens) > 0 {
		a.controls.StopListening()
		a.keepSettings()
	}
	a.screens = []*screen{s}
}

// paused reports whether a menu is open over a level.
func (a *App) paused() bool { return len(a.screens) > 1 && a.screens[0].name == playScreen }

// steering reports whether the player's controls move the hero.
func (a *App) steering() bool {
	return a.top().name == playScreen && a.session.script == nil && !a.session.run.Sim.Finished()
}

// ask opens a dialog. Choosing an item closes it first; so does backing out.
func (a *App) ask(title, text string, items ...ui.Item) {
	for i, item := range items {
		items[i].Do = func() {
			a.pop()
			if item.Do != nil {
				item.Do()
			}
		}
	}
	a.push(&screen{name: dialogScreen, dim: behindPanel, back: a.pop, show: func(p *ui.Page) {
		a.ui.Dialog(p, title, text, items, a.pop)
	}})
}

// warn tells the player of a problem that does not stop the game.
func (a *App) warn(text string) {
	a.ui.Warn(text)
	a.logWarning(text)
}

func (a *App) logWarning(text string) {
	if a.options.Warn != nil {
		a.options.Warn(text)
	}
}

// overlays draws what may appear over any screen.
func (a *App) overlays() {
	if a.edits.problem != "" {
		a.ui.Problem(a.edits.problem)
	}
	if a.output.showStats && a.output.renderer != nil {
		a.ui.Readout(a.stats())
	}
}
