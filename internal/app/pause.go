package app

import (
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
)

func (a *App) showPause() {
	a.push(&screen{name: pauseScreen, dim: 0.58, back: a.pop, show: func(p *ui.Page) {
		if a.input.Pause && a.top().frames > 1 {
			a.pop()
		}
		a.ui.Pause(p, a.tally(), a.reminders(), a.pauseItems(), a.pop)
	}})
}

func (a *App) pauseItems() []ui.Item {
	s := a.session
	items := []ui.Item{{Label: "Resume", Do: a.pop}}
	if s.script != nil {
		items = append(items, ui.Item{Label: "Take over", Do: a.takeOver})
	} else {
		items = append(items, ui.Item{Label: "Last lantern", Do: func() {
			s.recall = true
			a.pop()
		}})
	}
	return append(items,
		ui.Item{Label: "Restart", Do: a.confirmRestart},
		ui.Item{Label: "Settings", Do: a.showSettings},
		ui.Item{Label: "Quit", Do: a.leave})
}

// confirmRestart asks first when there is a lit lantern to lose.
func (a *App) confirmRestart() {
	if a.session.script != nil || a.tally().Lanterns.Have == 0 {
		a.restart()
		return
	}
	a.ask("Restart the level?", "The lanterns go out and the clock starts again.",
		ui.Item{Label: "Restart", Do: a.restart}, ui.Item{Label: "Cancel"})
}

func (a *App) restart() {
	if script := a.session.script; script != nil {
		a.watch(script.source)
		return
	}
	a.keepPlace()
	a.play(nil)
}

// leave goes back to the title, or ends the program if it began in a level.
func (a *App) leave() {
	a.keepPlace()
	if a.save == nil && hasWindow() {
		a.Quit()
		return
	}
	a.showTitle()
}

// reminders lists the main controls. Touch controls explain themselves.
func (a *App) reminders() []ui.Reminder {
	if a.controls.Device() == input.Touchscreen || a.session.script != nil {
		return nil
	}
	var list []ui.Reminder
	for _, row := range [][2]string{{"Move", "move"}, {"Look", "look"}, {"Jump", "jump"}, {"Run", "run"}, {"Attack", "attack"}, {"Dodge", "dodge"}, {"Lock", "lock"}, {"Zoom", "zoom"}} {
		if row[1] == "run" && a.settings.RunByDefault && a.controls.Device() == input.Keyboard {
			row[0] = "Walk"
		}
		list = append(list, ui.Reminder{Action: row[0], Prompts: a.prompts(row[1])})
	}
	return list
}
