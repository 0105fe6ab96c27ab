//go:build !nobuilder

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
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

// beginBuilding starts in the builder, on the level that the options name or else on the latest.
func (g *Game) beginBuilding() error {
	if g.options.Level == "" {
		return g.builder.OpenLatest()
	}
	return g.builder.OpenNamed(g.options.Level)
}

func (g *Game) playBuilt(tryout builder.Tryout) {
	if g.tryout = nil; tryout.Testing {
		g.tryout = &tryout
	}
	src := loading.Built(tryout.Shared)
	g.enter(src, func() {
		switch g.level.Source = src; {
		case tryout.Script != nil:
			g.watch(tryout.Script)
		case tryout.From != nil:
			g.setRun(newRun(g.level, playing, sim.Options{Assists: g.settings.Assists(), Resume: &sim.Progress{Place: tryout.From}}))
			g.showPlay()
		default:
			g.play(false)
		}
		if tryout.Testing {
			g.run.hud.SkipTitle()
			if key := g.menus.Controls.CommandPrompt(input.TryOut); key != "" {
				g.menus.UI.Tell(words.F("%s goes back to building.", key))
			} else {
				g.menus.UI.Tell(words.T("To go back to building, pause and choose Builder."))
			}
		}
	})
}

// trying reports whether the level that is being played is the one in the builder.
func (g *Game) trying() bool { return g.tryout != nil && g.run != nil && g.level.Source.Built != nil }

// followTryout goes back to the builder on the key that left it.
func (g *Game) followTryout() {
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
	g.builder.Resume(*g.tryout, hero, best)
}

// waysOut are the last items of the pause menu and of the results.
func (g *Game) waysOut() []ui.Item {
	built, usual := g.level.Source.Built, ui.Item{Label: words.T("Quit"), Do: g.leave}
	switch {
	case g.trying():
		return []ui.Item{{Label: words.T("Builder"), Do: g.backToBuilder}}
	case built == nil:
		return []ui.Item{usual}
	case !display.HasWindow() || g.campaign != nil:
		usual = ui.Item{Label: words.T("Title screen"), Do: g.showTitle}
	}
	return []ui.Item{{Label: words.T("Edit a copy"), Do: func() {
		if err := g.builder.Open(*built); err != nil {
			g.warn(err.Error())
		}
	}}, usual}
}

// These two have stand-ins in a build with no builder.
type (
	workshop = *builder.Builder
	tryout   = builder.Tryout
)

// newBuilder makes the builder, and tells it how to reach the rest of the game.
func (g *Game) newBuilder() workshop {
	return builder.New(builder.Host{
		Menus: g.menus, Files: g.files, Display: g.display, Play: g.playBuilt, Settings: g.showSettings, Leave: g.showTitle,
		Enter: func() {
			g.endRun()
			g.loader.Cancel()
			g.tryout, g.edits = nil, edits{}
		},
	})
}
