package game

import (
	"lanternfall/assets"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/records"
	"lanternfall/internal/shell/ui"
)

// cheerSeconds is how long the beacon has the screen to itself.
const cheerSeconds = 2.2

// results is how a run that has reached the goal went.
func (r *run) results() ui.Results {
	results, outcome, hash := ui.Results{Tally: r.tally()}, r.outcome, r.about.Hash
	if r.attempt == nil {
		outcome.Category = records.Category(hash, r.assists != sim.Assists{})
	} else {
		results.Best, results.NewBest = menus.Seconds(outcome.Best), outcome.Best == 0 || outcome.Ticks < outcome.Best
	}
	results.Mark, results.Others = records.Label(outcome.Category, hash), menus.Times(outcome.Others, hash, "Without assists")
	return results
}

func (g *Game) showResults() {
	results, name := g.run.results(), g.level.Source.Name
	again := ui.Item{Label: "Play again", Do: g.restart}
	if g.run.script != nil {
		again.Label = "Watch again"
	}
	levels := ui.Item{Label: "Levels", Do: func() {
		g.showTitle()
		g.showLevels()
	}}
	items := []ui.Item{again, levels}
	switch next, counts := campaign.After(name), g.run.attempt != nil && campaign.Number(name) > 0; {
	case g.campaign == nil:
		items[1] = ui.Item{Label: "Quit", Do: g.leave}
	case counts && next != "":
		items = []ui.Item{{Label: "Next level", Do: func() { g.levels().Choose(loading.Named(next)) }}, again, levels}
	case counts:
		items = []ui.Item{{Label: "Onward", Do: g.showEnding}, again}
	}
	g.menus.UI.Play(ui.CueFanfare)
	g.menus.Only(&menus.Screen{Name: menus.ResultsScreen, Dim: 0.08, Back: g.leave, Show: func(p *ui.Page) { g.menus.UI.Results(p, results, items) }})
}

func (g *Game) showEnding() {
	items := []ui.Item{{Label: "Credits", Do: g.menus.Credits}, {Label: "Title", Do: g.showTitle}}
	g.menus.Only(&menus.Screen{Name: menus.EndingScreen, Dim: 0.3, Back: g.showTitle, Show: func(p *ui.Page) {
		var levels []ui.Tally
		for _, name := range assets.Campaign() {
			levels = append(levels, g.levels().Tally(loading.Named(name)))
		}
		g.menus.UI.Ending(p, levels, items)
	}})
}
