package game

import (
	"slices"

	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

func (g *Game) showPause() {
	m := g.menus
	m.Push(&menus.Screen{Name: menus.PauseScreen, Dim: 0.58, Back: m.Pop, Show: func(p *ui.Page) {
		if m.Input.Pause && m.Top().Frames > 1 {
			m.Pop()
		}
		var reminders []ui.Reminder
		second := ui.Item{Label: words.T("Take over"), Do: g.takeOver}
		if g.run.script == nil {
			reminders = m.Reminders(g.settings.RunByDefault)
			second = ui.Item{Label: words.T("Last lantern"), Do: func() {
				g.run.recall = true
				m.Pop()
			}}
		}
		items := []ui.Item{{Label: words.T("Resume"), Do: m.Pop}, second, {Label: words.T("Restart"), Do: g.confirmRestart}}
		if home := g.atHome(); g.campaign != nil && g.run.script == nil && home {
			items = []ui.Item{items[0], {Label: words.T("Journal"), Do: g.levels().Journal}, {Label: words.T("Levels"), Do: g.showLevels}}
		} else if g.campaign != nil && g.level.Source.Built == nil {
			items = append(items, ui.Item{Label: words.T("Journal"), Do: g.levels().Journal}, ui.Item{Label: words.T("Go home"), Do: g.goHome})
		}
		if g.inTrial() && g.run.script == nil {
			items = slices.Delete(items, 1, 2) // a trial has no lanterns
		}
		m.UI.Pause(p, g.run.tally(), reminders, slices.Concat(items, []ui.Item{{Label: words.T("Settings"), Do: g.showSettings}}, g.waysOut()), m.Pop)
	}})
}

func (g *Game) showSettings() {
	menus.Settings{Menus: g.menus, Values: &g.settings, Renderer: &g.display.Kind, Quality: &g.display.Quality, Language: &g.language.chosen, Changed: g.applySettings, Closed: func() {
		if g.saveSettings(); g.run != nil {
			g.run.setAssists(g.settings.Assists())
		}
	}}.Show()
}

// confirmRestart asks first when there is a lit lantern to lose.
func (g *Game) confirmRestart() {
	src := g.level.Source
	saved := g.run.attempt != nil && g.keeper(src).Record(src.Name).Place != nil
	if g.run.script != nil || g.run.tally().Lanterns.Have == 0 && !saved {
		g.restart()
		return
	}
	g.menus.Confirm(words.T("Restart the level?"), words.T("The lanterns go out and the clock starts again."), words.T("Restart"), func() {
		if g.restart(); saved {
			g.keeper(src).StartOver(src.Name)
		}
	})
}

func (g *Game) restart() {
	if script := g.run.script; script != nil {
		g.watch(script.source)
	} else {
		g.play(false)
	}
}

// leave goes back to the title, or ends the program if it began in a level.
func (g *Game) leave() {
	if g.trying() {
		g.backToBuilder()
	} else if g.quitting = g.campaign == nil && display.HasWindow(); !g.quitting {
		g.showTitle()
	}
}
