package game

import (
	"encoding/json"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/ui"
)

func init() { probe.Of = func(g ebiten.Game) probe.Probe { return inside{g.(*Game)} } }

// inside is a game's [probe.Probe].
type inside struct{ g *Game }

func (i inside) Status() probe.Status {
	i.g.mu.Lock()
	defer i.g.mu.Unlock()
	return i.g.status()
}

func (i inside) Screen() string {
	i.g.mu.Lock()
	defer i.g.mu.Unlock()
	return i.g.menus.Top().Name
}

func (i inside) BoundKeys() (names []string) {
	i.g.mu.Lock()
	defer i.g.mu.Unlock()
	for _, action := range input.Actions() {
		for _, control := range i.g.menus.Controls.Bindings.Of(action, input.Keyboard) {
			if control.Kind == input.KeyKind {
				names = append(names, control.Name())
			}
		}
	}
	return names
}

func (i inside) Script(hardware input.Hardware, pilot probe.Pilot) {
	controls := input.New(hardware)
	controls.Bindings = i.g.menus.Controls.Bindings
	if i.g.menus.Controls = controls; pilot != nil {
		i.g.pilot = &pilot
	}
}

func (i inside) Drop(files fs.FS) { i.g.takeDrop(files) }

func (i inside) SteerByCompass() { i.g.keysByCompass = true }

func (i inside) Outfit() sim.Options {
	options := i.g.outfit()
	options.Assists, options.Resume = i.g.run.assists, i.g.run.attempt.From
	return options
}

func (i inside) ShowShelf() { i.g.builder.ShowShelf() }

func (i inside) Mute() { i.g.speaker.muted = true }

func (i inside) KeepWatching(script *replay.Script) {
	g := i.g
	if r := g.run; g.menus.Top().Name != menus.PlayScreen || r.script == nil || r.script.ended || r.Sim.Finished() {
		g.watch(script)
		g.run.hud.SkipTitle()
		g.display.Light = 1
	}
}

func (i inside) SetRenderer(kind render.Kind) {
	i.g.display.Kind = kind
	i.g.display.SceneMoved()
}

func (i inside) Scene() *tetra3d.Scene {
	i.g.level.View.ShowAll()
	return i.g.level.View.Scene()
}
func (i inside) Stats() render.Stats { return i.g.display.Stats() }

func (g *Game) status() probe.Status {
	m, top := g.menus, g.menus.Top()
	status := probe.Status{Frame: g.frames, Screen: top.Name, ScreenFrames: top.Frames, Focus: top.Page.Focus, Notices: m.UI.Notices()}
	status.Renderer = g.display.Stats().Kind.String()
	if top.Frames > 0 {
		status.Controls = m.UI.Controls()
	}
	if g.steering() && m.Controls.Device() == input.Touchscreen {
		layout := m.Controls.TouchLayout()
		status.Controls = []ui.Control{{Name: "stick", X: layout.Stick.Base.X, Y: layout.Stick.Base.Y}}
		for _, b := range layout.Buttons {
			status.Controls = append(status.Controls, ui.Control{Name: b.Action.String(), X: b.Centre.X, Y: b.Centre.Y})
		}
	}
	if g.builder.Showing() {
		status.Parts, status.Selected = g.builder.Status()
	}
	if r := g.run; r != nil {
		now := r.now()
		status.Level, status.Title = g.level.Source.Name, r.about.Title
		status.Problem, status.Reloads = g.edits.problem, g.edits.count
		status.Tick, status.Pos = now.Tick, [3]float64{now.Hero.Pos.X, now.Hero.Pos.Y, now.Hero.Pos.Z}
		status.State, status.Grounded, status.Hearts = now.Hero.State.String(), now.Hero.Grounded, now.Hero.Hearts
		status.Lanterns, status.Embers, status.Deaths = r.tally().Lanterns.Have, now.Embers, now.Deaths
		status.Cutscene = r.director.Showing()
		status.Ghost = r.ghostFrame(r.Frame().Blend) != nil
		status.Orbit[0], status.Orbit[1], status.Orbit[2] = r.Camera.Orbit()
	}
	return status
}

func (g *Game) writeStatus() {
	if g.options.Status == nil {
		return
	}
	if err := json.NewEncoder(g.options.Status).Encode(g.status()); err != nil {
		g.options.Status = nil
		g.warn("The game's status can no longer be written: " + err.Error())
	}
}
