package game

import (
	"errors"

	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/loading"
)

// begin opens the first screen.
func (g *Game) begin() error {
	switch o := g.options; {
	case o.Build:
		return g.beginBuilding()
	case o.Level != "":
		return g.beginLevel()
	case o.Script != "" || o.Record != "":
		return errors.New("watching a script or recording one needs a level")
	case o.Hero != "":
		if err := view.CheckHero(o.Hero); err != nil {
			return err
		}
	}
	g.showTitle()
	return nil
}

// beginLevel starts in the level that the options name.
func (g *Game) beginLevel() (err error) {
	var script *replay.Script
	if g.options.Script != "" {
		if script, err = replay.Load(g.options.Script); err != nil {
			return err
		}
	}
	if err := g.checkRecordPath(); err != nil {
		return err
	}
	g.loader.Opened = g.unsaved.Upgrade
	src, err := loading.First(g.options.Level)
	if err != nil {
		return err
	}
	opened := g.loader.Open(src)
	if opened.Err != nil {
		return opened.Err
	}
	g.level = opened.Ready
	g.reportLevelWarnings()
	if script != nil {
		g.watch(script)
	} else {
		g.play(false)
	}
	return nil
}

// keeper is the campaign that a level's runs count in.
func (g *Game) keeper(src loading.Source) *campaign.Campaign {
	practice := src.Path == "" && !src.Packed && campaign.Number(src.Name) == 0 && campaign.TrialNumber(src.Name) == 0
	if g.campaign == nil || practice {
		return g.unsaved
	}
	return g.campaign
}

// start plays a level, from its place if it has one.
func (g *Game) start(src loading.Source) {
	g.enter(src, func() { g.play(g.keeper(src) != g.unsaved) })
}

// play starts the level for the player, from its spawn unless it has a place to continue from.
func (g *Game) play(fromPlace bool) {
	g.endRun()
	keeper, assists := g.keeper(g.level.Source), g.settings.Assists()
	begin := keeper.Start
	if fromPlace {
		begin = keeper.Continue
	}
	attempt := begin(g.level.Source.Name, g.level.Level, assists != sim.Assists{} || g.settings.GameSpeed != 1)
	if attempt.FitRebuilt(g.level.Prepared, g.level.Stored); attempt.Word != "" {
		g.warn(attempt.Word)
	}
	options := g.outfit()
	options.Assists, options.Resume = assists, attempt.From
	r := newRun(g.level, playing, options)
	if r.attempt = attempt; g.racing == g.level {
		r.rival = &rival{g.level.Prepared.Start(g.level.Stored.Options), g.level.Stored.Cursor()}
	}
	if g.atHome() {
		attempt.Ghost = nil // home is no race
	} else if built := g.level.Source.Built; built != nil && built.Ghost != nil {
		attempt.Ghost = built.Ghost // its maker's
	}
	g.setRun(r)
	g.showPlay()
}

func (g *Game) watch(script *replay.Script) {
	for _, mismatch := range script.Mismatches(g.level.Level) {
		g.warn(mismatch)
	}
	g.startScript(watching, script)
	g.showPlay()
}

func (g *Game) startScript(role role, script *replay.Script) {
	r := newRun(g.level, role, script.Options)
	r.script = &playback{source: script, cursor: script.Cursor()}
	g.setRun(r)
}

func (g *Game) startBackdrop() {
	options := g.outfit()
	options.Assists.NoDamage = true
	g.setRun(newRun(g.level, backdrop, options))
}

// takeOver hands a watched run to the player.
func (g *Game) takeOver() {
	g.run.script = nil
	g.run.Camera.Release()
	g.tuneRun()
	g.showPlay()
}

func (g *Game) setRun(r *run) {
	g.endRun()
	g.run, g.display.Light = r, 0
	g.level.View.Reset()
	g.showPurchases()
	g.tuneRun()
}

// endRun keeps all that should outlast the run.
func (g *Game) endRun() {
	if g.run != nil {
		g.run.savePlace()
		g.noteRecording()
		g.run = nil
	}
	g.saveSettings() // the settings menu may be open, and about to go
}
