package game

import (
	"slices"

	"lanternfall/assets"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/coach"
	"lanternfall/internal/shell/loading"
	"lanternfall/level"
)

// marketSignal names the speaker in the village who keeps the market.
const marketSignal = "market"

// outfit is how a run of the level starts, given the save. With no save, the hero has everything.
func (g *Game) outfit() sim.Options {
	if g.campaign == nil {
		return sim.Options{}
	}
	options := g.campaign.Outfit(g.level.Source.Name)
	if g.pilot != nil {
		options.Withheld = g.level.Level.WithheldAtFirst // it follows a stored run
	}
	return options
}

func (g *Game) goHome() { g.start(loading.Named(assets.Village)) }

func (g *Game) atHome() bool { return g.level.Source.Name == assets.Village }

func (g *Game) inTrial() bool { return campaign.TrialNumber(g.level.Source.Name) > 0 }

// followStory acts on those of a frame's events that lead out of the run.
func (g *Game) followStory(events []event.Event) {
	r := g.run
	if r.script != nil || r.role == backdrop {
		return
	}
	if pupil := g.pupil(); r.role == playing {
		looked := g.menus.Input.Look.X != 0 || g.menus.Input.Look.Y != 0
		pupil.Learn(r.coach.Watch(coach.Moment{Snapshot: r.now(), Events: events, Looked: looked, Seconds: g.dt}, pupil.Save().Learnt))
	}
	for _, e := range events {
		switch {
		case e.Kind == event.Portal:
			g.goThrough(&g.level.Level.Portals[e.Index])
		case (e.Kind == event.Fell || e.Kind == event.Died) && g.inTrial():
			g.retry()
		case e.Kind == event.Speak && r.atStall:
			g.showMarket()
		}
		if g.run != r {
			return
		}
	}
	talk := r.now().Talk
	if r.atStall = talk.Page < 0 && g.keepsMarket(talk.Speaker); g.menus.Input.Retry && g.inTrial() {
		g.retry()
	}
}

// pupil is the save that remembers which controls the player knows.
func (g *Game) pupil() *campaign.Campaign {
	if g.campaign != nil {
		return g.campaign
	}
	return g.unsaved
}

// retry starts a trial again at once, with nothing to wait for.
func (g *Game) retry() {
	g.play(false)
	g.run.hud.SkipTitle()
	g.run.director, g.display.Light = nil, 0.6
}

func (g *Game) keepsMarket(speaker int) bool {
	lvl := g.level.Level
	return speaker >= 0 && g.campaign != nil && g.atHome() && lvl.Signals[lvl.Senders[lvl.Speakers[speaker].Sender].Signal].Name == marketSignal
}

func (g *Game) showMarket() {
	g.levels().Market(func() {
		g.run.Sim.SetHearts(g.outfit().Past.Hearts, g.run.assists)
		g.showPurchases()
		g.tuneRun()
	})
}

// showPurchases dresses the hero, and raises a beam over each relic that is left if the hint for the level has been bought.
func (g *Game) showPurchases() {
	v, name := g.level.View, g.level.Source.Name
	if v.Cloak, v.Hinted = 0, nil; g.campaign == nil {
		return
	}
	if v.Cloak = g.campaign.CloakColor(); !g.campaign.Hinted(name) {
		return
	}
	names := sim.RelicNames(g.level.Level)
	for i, pickup := range g.level.Level.Pickups {
		if pickup.Type != level.Relic {
			continue
		}
		if !slices.Contains(g.campaign.Record(name).Relics, names[0]) {
			v.Hinted = append(v.Hinted, i)
		}
		names = names[1:]
	}
}
