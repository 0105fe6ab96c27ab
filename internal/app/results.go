package app

import (
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/ui"
)

// cheerSeconds is how long the beacon has the screen to itself.
const cheerSeconds = 2.2

// finish takes note of a run that has reached the goal.
func (a *App) finish() {
	s, stage := a.session, a.stage
	s.results = ui.Results{Tally: a.tally(), Assisted: s.assisted}
	if s.role != playing {
		return
	}
	ghostTicks := 0
	if stage.ghost != nil {
		ghostTicks = stage.ghost.Ticks()
	}
	best := ghostTicks
	if a.keeping() {
		best = a.save.Levels[stage.source.name].BestTicks
		a.keepFinish()
	}
	ticks := s.now().Tick
	s.results.Best, s.results.NewBest = seconds(best), best == 0 || ticks < best

	// Only a script that starts at the spawn can be raced.
	if s.options.Resume == nil && (stage.ghost == nil || ticks < ghostTicks) {
		stage.ghost = s.recorder.Script()
		if a.keeping() {
			a.store.SaveGhost(stage.source.name, stage.ghost.Bytes())
		}
	}
}

func (a *App) showResults() {
	results, name := a.session.results, a.stage.source.name
	again := ui.Item{Label: "Play again", Do: a.restart}
	if a.session.script != nil {
		again.Label = "Watch again"
	}
	levels := ui.Item{Label: "Levels", Do: func() {
		a.showTitle()
		a.showLevels()
	}}
	items := []ui.Item{again, levels}
	next, hasNext := levelAfter(name)
	switch {
	case a.save == nil:
		items[1] = ui.Item{Label: "Quit", Do: a.leave}
	case a.keeping() && hasNext:
		items = []ui.Item{{Label: "Next level", Do: func() { a.start(builtIn(next), nil) }}, again, levels}
	case a.keeping() && slices.Contains(assets.Campaign(), name):
		items = []ui.Item{{Label: "Onward", Do: a.showEnding}, again}
	}
	a.playCue(ui.CueFanfare)
	a.only(&screen{name: resultsScreen, dim: 0.08, back: a.leave, show: func(p *ui.Page) { a.ui.Results(p, results, items) }})
}

func (a *App) showEnding() {
	items := []ui.Item{{Label: "Credits", Do: a.showCredits}, {Label: "Title", Do: a.showTitle}}
	a.only(&screen{name: endingScreen, dim: 0.3, back: a.showTitle, show: func(p *ui.Page) {
		var levels []ui.Tally
		for _, name := range assets.Campaign() {
			levels = append(levels, a.records(builtIn(name)).Tally)
		}
		a.ui.Ending(p, levels, items)
	}})
}

// tally is how the session stands.
func (a *App) tally() ui.Tally {
	tally, now := a.stage.about, a.session.now()
	tally.Seconds, tally.Deaths = seconds(now.Tick), now.Deaths
	tally.Embers = ui.Count{Have: now.Embers, Of: max(tally.Embers.Of, now.Embers)}
	tally.Relics.Have, tally.Lanterns.Have = now.Relics, litLanterns(now)
	return tally
}

func litLanterns(now *sim.Snapshot) int {
	count := 0
	for _, lit := range now.Lit {
		if lit {
			count++
		}
	}
	return count
}
