package game

import (
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/builder"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

func (g *Game) newBuilder() *builder.Builder {
	return builder.New(builder.Host{
		Menus: g.menus, Files: g.files, Display: g.display, Play: g.playBuilt, Settings: g.showSettings, Leave: g.showTitle,
		Enter: func() {
			g.endRun()
			g.loader.Cancel()
			g.trial, g.edits = nil, edits{}
		},
	})
}

// beginBuilding starts in the builder, on the level that the options name or else on the latest.
func (g *Game) beginBuilding() error {
	if g.options.Level == "" {
		return g.builder.OpenLatest()
	}
	return g.builder.OpenNamed(g.options.Level)
}

func (g *Game) playBuilt(trial builder.Trial) {
	if g.trial = nil; trial.Testing {
		g.trial = &trial
	}
	src := loading.Built(trial.Shared)
	g.enter(src, func() {
		switch g.level.Source = src; {
		case trial.Script != nil:
			g.watch(trial.Script)
		case trial.From != nil:
			g.setRun(newRun(g.level, playing, sim.Options{Assists: g.settings.Assists(), Resume: &sim.Progress{Place: trial.From}}))
			g.showPlay()
		default:
			g.play(false)
		}
		if trial.Testing {
			g.run.hud.SkipTitle()
			if key := g.menus.Controls.CommandPrompt(input.TryOut); key != "" {
				g.menus.UI.Tell(key + " goes back to building.")
			}
		}
	})
}

// trying reports whether the level that is being played is the one in the builder.
func (g *Game) trying() bool { return g.trial != nil && g.run != nil && g.level.Source.Built != nil }

// followTrial goes back to the builder on the key that left it.
func (g *Game) followTrial() {
	top := g.menus.Top()
	inLevel := top.Name == menus.PlayScreen || top.Name == menus.PauseScreen || top.Name == menus.ResultsScreen
	if g.trying() && inLevel && g.menus.Controls.Commanded(input.TryOut) {
		g.backToBuilder()
	}
}

func (g *Game) backToBuilder() {
	var hero physics.Vec3
	var best *track.Track
	if g.run != nil {
		hero, best = g.run.now().Hero.Pos, g.unsaved.Start(g.level.Source.Name, g.level.Level, false).Ghost
	}
	g.builder.Resume(*g.trial, hero, best)
}

// waysOut are the last items of the pause menu and of the results.
func (g *Game) waysOut(usual ui.Item) []ui.Item {
	built := g.level.Source.Built
	switch {
	case g.trying():
		return []ui.Item{{Label: "Builder", Do: g.backToBuilder}}
	case built == nil:
		return []ui.Item{usual}
	case !display.HasWindow() || g.campaign != nil:
		usual = ui.Item{Label: "Title", Do: g.showTitle}
	}
	return []ui.Item{{Label: "Edit a copy", Do: func() {
		if err := g.builder.Open(*built); err != nil {
			g.warn(err.Error())
		}
	}}, usual}
}
