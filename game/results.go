package game

import (
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/records"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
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
	if records.Earlier(outcome.Category, hash) {
		results.Par, results.Gold = 0, 0
	}
	results.Mark, results.Others = records.Label(outcome.Category, hash), menus.Times(outcome.Others, hash, words.T("Without assists"))
	return results
}

func (g *Game) showResults() {
	if g.campaign != nil && g.atHome() && g.run.script == nil {
		g.showEnding()
		return
	}
	results, items := g.run.results(), g.waysOn()
	g.menus.UI.Play(ui.CueFanfare)
	g.showOutcome(menus.ResultsScreen, g.backFrom(items), func(p *ui.Page) { g.menus.UI.Results(p, results, items) })
}

// showOutcome shows a screen that interrupts play. A pad's Back is also the dodge, so it waits until the screen has settled.
func (g *Game) showOutcome(name string, back func(), show func(*ui.Page)) {
	g.menus.Only(&menus.Screen{Name: name, Dim: 0.08, Back: back, Show: func(p *ui.Page) {
		if show(p); g.menus.Input.Menu.Back && p.Settled() {
			g.menus.UI.Play(ui.CueBack)
			back()
		}
	}})
}

// backFrom returns what Esc does on the results: it goes home, or else out, but asks before it ends the program.
func (g *Game) backFrom(items []ui.Item) func() {
	out := items[len(items)-1]
	if home := slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == words.T("Go home") }); home >= 0 {
		out = items[home]
	} else if g.campaign == nil && display.HasWindow() && !g.trying() {
		return func() { g.menus.Confirm(words.T("Quit the game?"), "", out.Label, out.Do) }
	}
	return out.Do
}

// waysOn lists what can be done after a level, the likeliest first.
func (g *Game) waysOn() []ui.Item {
	name, again := g.level.Source.Name, ui.Item{Label: words.T("Play again"), Do: g.restart}
	switch {
	case g.run.script != nil:
		again.Label = words.T("Watch again")
	case g.level.Stored != nil:
		again = ui.Item{Label: words.T("Race for gold"), Do: g.raceForGold}
		if best := g.run.outcome; best.Ticks <= g.level.Stored.Ticks() || best.Best > 0 && best.Best <= g.level.Stored.Ticks() {
			again, g.racing = ui.Item{Label: words.T("Play again"), Do: g.restart}, nil
		}
	}
	following, packed := g.level.Source.Next()
	home, next := ui.Item{Label: words.T("Go home"), Do: g.goHome}, campaign.After(name)
	onward := ui.Item{Label: words.T("Next level"), Do: func() { g.levels().Choose(loading.Named(next)) }}
	switch counts := g.run.attempt != nil; {
	case packed && g.run.script == nil:
		return []ui.Item{{Label: words.T("Next level"), Do: func() { g.start(following) }}, again, g.wayOut()}
	case g.level.Source.Built != nil:
		return append([]ui.Item{again}, g.waysOut()...)
	case g.campaign == nil:
	case counts && g.inTrial() && next != "" && g.campaign.IsOpen(next):
		return []ui.Item{again, onward, home}
	case counts && g.inTrial():
		return []ui.Item{again, home}
	case counts && next != "":
		return []ui.Item{home, onward, again}
	case counts && campaign.Number(name) > 0:
		return []ui.Item{home, again}
	}
	return []ui.Item{again, g.wayOut()}
}

func (g *Game) wayOut() ui.Item {
	if g.campaign == nil {
		return ui.Item{Label: words.T("Quit"), Do: g.leave}
	}
	return ui.Item{Label: words.T("Levels"), Do: func() {
		g.showTitle()
		g.showLevels()
	}}
}

func (g *Game) showEnding() {
	g.campaign.End()
	g.menus.UI.Play(ui.CueFanfare)
	items := []ui.Item{{Label: words.T("Credits"), Do: g.menus.Credits}, {Label: words.T("Journal"), Do: g.levels().Journal}, {Label: words.T("Play on"), Do: g.goHome}}
	g.showOutcome(menus.EndingScreen, g.goHome, func(p *ui.Page) {
		var levels []ui.Tally
		for _, name := range assets.Campaign() {
			tally := g.levels().Tally(loading.Named(name))
			if tally.Relics.Of == 0 { // the level is still being read, and the relics choose the ending's words
				tally.Relics = ui.Count{Have: len(g.campaign.Record(name).Relics), Of: campaign.RelicsInLevel}
			}
			levels = append(levels, tally)
		}
		g.menus.UI.Ending(p, levels, items)
	})
}
