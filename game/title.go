package game

import (
	"lanternfall/assets"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

const (
	idleSeconds = 30 // on the title before the demo starts
	demoSeconds = 45
)

// showTitle opens the title screen over whichever level is at hand, or else
// over the one that the player will most likely ask for.
func (g *Game) showTitle() {
	if g.endRun(); g.campaign == nil {
		g.useSlot(g.files.ChosenSlot())
	}
	g.tryout = nil
	next, begun := g.next()
	if g.level != nil {
		g.startBackdrop()
	} else {
		g.loadBackdrop(next)
	}
	m, idle := g.menus, 0.0
	m.Only(&menus.Screen{Name: menus.TitleScreen, Show: func(p *ui.Page) {
		var items []ui.Item
		if begun {
			note := g.loader.Title(next)
			if !g.loader.Busy() {
				note = g.loader.About(next).Title
			}
			items = append(items, ui.Item{Label: words.T("Continue"), Note: note, Do: func() { g.start(next) }})
		}
		items = append(items,
			ui.Item{Label: words.T("New game"), Do: g.newGame},
			ui.Item{Label: words.T("Levels"), Do: g.showLevels},
			ui.Item{Label: words.T("Build"), Do: g.builder.ShowShelf},
			ui.Item{Label: words.T("Saves"), Note: menus.SaveName(g.campaign.Number), Do: g.showSaves},
			ui.Item{Label: words.T("Settings"), Do: g.showSettings},
			ui.Item{Label: words.T("Credits"), Do: m.Credits})
		if display.HasWindow() {
			items = append(items, ui.Item{Label: words.T("Quit"), Do: func() { g.quitting = true }})
		}
		m.UI.Title(p, items, g.options.Version)

		if idle += g.dt; m.Input.Active || m.Input.Pointer.Moved || m.Top().Frames == 1 || g.level == nil {
			idle = 0
		}
		if idle > idleSeconds {
			idle = 0
			g.showDemo()
		}
	}})
}

// useSlot makes a save the campaign.
func (g *Game) useSlot(slot int) {
	g.campaign = campaign.Open(g.files, slot)
	g.loader.Opened = g.campaign.Upgrade
	save := g.campaign.Save()
	levels := loading.All(g.files, save)
	if _, exists := levels[save.Last]; !exists && save.Last != "" {
		g.warn(words.F("The level that you were playing, %s, is no longer there. Your place in it is kept.", save.Last))
	}
	// Old ghosts are converted now, not when their levels are next played: a later game may not replay them.
	for name, src := range levels {
		if save.Levels[name].Unmatched != nil {
			g.loader.Forget(src)
			g.loader.About(src)
		}
	}
}

// next is where Continue leads, and whether there is anything to continue.
func (g *Game) next() (loading.Source, bool) {
	g.campaign.Refresh()
	levels := loading.All(g.files, g.campaign.Save())
	name, begun := g.campaign.Next(func(name string) bool { return levels[name].Name != "" })
	return levels[name], begun
}

func (g *Game) loadBackdrop(src loading.Source) {
	g.load(src, func(err error) {
		switch first := assets.Campaign()[0]; {
		case err == nil:
			g.startBackdrop()
		case src.Name != first:
			g.loadBackdrop(loading.Named(first))
		default:
			g.warn(err.Error())
		}
	})
}

func (g *Game) newGame() {
	first := loading.Named(assets.Campaign()[0])
	if g.campaign.Refresh(); g.campaign.Record(first.Name).Place == nil {
		g.goHome()
		return
	}
	text := words.F("Your place in %s is forgotten. Your records and the other levels stay. To begin with nothing, choose another save.", g.loader.Title(first))
	g.menus.Confirm(words.T("Start a new game?"), text, words.T("Start"), func() {
		g.campaign.StartOver(first.Name)
		g.goHome()
	})
}

func (g *Game) levels() menus.Levels {
	return menus.Levels{Menus: g.menus, Files: g.files, Campaign: g.campaign, Loader: g.loader, Play: g.start}
}

func (g *Game) showLevels() {
	next, _ := g.next()
	g.levels().Show(next.Name)
}

func (g *Game) showSaves() {
	g.menus.Saves(g.files, g.campaign.Number, func(slot int) {
		g.files.ChooseSlot(slot)
		g.useSlot(slot)
		g.showTitle()
	})
}

// showDemo plays the run that comes with the level behind the title, if there is one.
func (g *Game) showDemo() {
	if g.level.Stored == nil {
		return
	}
	g.startScript(demo, g.level.Stored)
	g.menus.Only(&menus.Screen{Name: menus.DemoScreen, Back: g.showTitle, Show: func(*ui.Page) {
		g.menus.UI.Caption(words.T("DEMO"), words.T("Press anything to play"))
		if r := g.run; g.menus.Input.Active || r.script.ended || r.Sim.Finished() || r.age > demoSeconds {
			g.showTitle()
		}
	}})
}
