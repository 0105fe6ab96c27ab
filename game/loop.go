package game

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/event"
	"lanternfall/internal/base/printable"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/physics"
	"lanternfall/player"
)

// Update implements [ebiten.Game]. It returns [ebiten.Termination] when the
// player quits, which cannot happen in a browser or on a phone.
func (g *Game) Update() error {
	g.guard(g.frame)
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.failure == nil && g.quitting {
		return ebiten.Termination
	}
	return g.failure
}

// frame reads the devices, moves the run on, and lays out the top screen.
func (g *Game) frame() {
	if g.tickClock(); g.frames == 1 {
		// A game that never gets a window never touches the sound device.
		g.speaker.open()
		g.applySettings()
	}
	g.menus.Read(g.display.Size, g.dt)
	binding := g.menus.Controls.Listening() || g.menus.Input.Heard.Kind != 0
	if !binding && g.display.Keys() {
		g.applySettings()
	}
	g.takeDrop(ebiten.DroppedFiles())
	g.finishLoading()
	g.followEdits()
	g.passOnNotices()

	g.builder.Before(g.dt)
	g.followTryout()
	if g.run != nil && !g.paused() {
		g.advance()
	}

	g.menus.Lay(g.display.Size, g.dt, g.overlays)
	g.builder.After()
	g.menus.Controls.SetPlaying(g.steering())
	g.updateSound()
	g.display.Fade(g.light(), g.dt)
	g.writeStatus()
}

func (g *Game) tickClock() {
	// Longer than this is a stall, which menus and effects should not leap over.
	const longestFrame = 0.1
	now := time.Now()
	g.dt = min(now.Sub(g.lastFrame).Seconds(), longestFrame)
	if g.options.FixedFPS > 0 {
		g.dt = 1 / g.options.FixedFPS
	}
	g.lastFrame = now
	g.frames++
}

// advance moves the run on by one drawn frame, and hands its events to all who wait for them.
func (g *Game) advance() {
	r := g.run
	if g.direct() {
		g.updateScene(nil, g.dt)
		return
	}
	events := r.advance(g.dt, g.menus.Input, g.steer)
	g.speaker.playEvents(events, r.Camera.View())
	if r.script == nil && r.role != backdrop {
		g.menus.Controls.Rumble(events)
	}
	for _, e := range events {
		if e.Kind == event.Respawn || e.Kind == event.Fell {
			g.display.Light = 0
		}
	}
	g.updateScene(events, g.dt)
	g.followStory(events)
}

// steer is the player's input for the next tick.
func (g *Game) steer() player.Input {
	if g.pilot != nil {
		return (*g.pilot)(g.level.Source.Name, g.run.Sim.Tick())
	}
	if g.keysByCompass {
		return g.run.WithGlide(g.menus.Controls.Tick(func(right, forward float64) physics.Vec2 { return physics.Vec2{X: right, Z: -forward} }))
	}
	return g.run.WithGlide(g.menus.Controls.Tick(g.run.Camera.Direction))
}

// updateScene poses the scene for the run's present frame.
func (g *Game) updateScene(events []event.Event, dt float64) {
	r, v := g.run, g.level.View
	frame := r.Frame()
	if frame.Camera = r.aim(frame.Camera, g.display.Size); r.director.Showing() {
		frame = r.director.Stage(frame)
	}
	v.NoShake, v.NoFlashes, v.Ghost, v.Debug = !g.settings.Shake, !g.settings.Flashes, nil, nil
	v.Thumbs = g.menus.Controls.Device() == input.Touchscreen
	v.Aspect = float64(g.display.Size.W) / float64(max(g.display.Size.H, 1))
	if g.settings.Ghost || r.rival != nil {
		v.Ghost = r.ghostFrame(frame.Blend)
	}
	if g.display.ShowDebug {
		v.Debug = r.Sim
	}
	v.Update(frame, events, dt)
	g.display.SceneMoved()
}

// light is how bright the scene should be.
func (g *Game) light() float64 {
	if g.builder.Showing() {
		return 1 - g.menus.Top().Dim
	} else if g.run == nil {
		return 0
	}
	const fadeTicks = 24 // before a respawn
	if hero := g.run.now().Hero; hero.State == player.Dead && hero.StateLength-hero.StateTicks < fadeTicks {
		return 0
	}
	return 1 - g.menus.Top().Dim
}

// paused reports whether a menu is open over a level.
func (g *Game) paused() bool {
	return g.menus.Bottom().Name == menus.PlayScreen && g.menus.Top() != g.menus.Bottom()
}

// steering reports whether the player's controls move the hero.
func (g *Game) steering() bool {
	return g.menus.Top().Name == menus.PlayScreen && g.run.script == nil && !g.run.Sim.Finished()
}

// applySettings passes the settings on to everything that they affect.
func (g *Game) applySettings() {
	g.menus.Controls.Options = g.settings.Input()
	g.menus.UI.TextSize = g.settings.TextSize
	g.applyLanguage()
	g.display.ApplySettings()
	g.speaker.setVolumes(g.settings)
	g.tuneRun()
}

// tuneRun applies the settings that leave the simulation as it is, and shows them without moving time on.
func (g *Game) tuneRun() {
	if g.run != nil {
		g.run.tune(g.settings, g.display.FieldOfView())
		g.updateScene(nil, 0)
	}
}

// overlays draws what may appear over any screen.
func (g *Game) overlays() {
	if g.edits.problem != "" {
		g.menus.UI.Problem(g.edits.problem)
	}
	if !g.display.ShowStats {
		return
	}
	lines := g.display.Readout()
	if g.run != nil {
		hero := g.run.now().Hero
		lines = append(lines, fmt.Sprintf("%s at %.1f, %.1f, %.1f", hero.State, hero.Pos.X, hero.Pos.Y, hero.Pos.Z))
	}
	g.menus.UI.Readout(lines)
}

func (g *Game) passOnNotices() {
	for _, text := range g.files.Notices() {
		g.warn(text)
	}
}

// warn tells the player of a problem that does not stop the game.
func (g *Game) warn(text string) {
	g.menus.UI.Warn(printable.Message(text))
	g.logWarning(text)
}

func (g *Game) logWarning(text string) {
	if g.options.Warn != nil {
		g.options.Warn(text)
	}
}

// Draw implements [ebiten.Game].
func (g *Game) Draw(screen *ebiten.Image) {
	g.guard(func() {
		var scene display.Scene
		burdened := g.menus.Top().Dim > 0
		if g.run != nil {
			scene, burdened = g.level.View, burdened || !g.level.View.Whole()
		} else if g.builder.Showing() && g.builder.Scene() != nil {
			scene = g.builder.Scene()
		}
		g.display.Draw(screen, scene, burdened)
	})
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. A host that wraps the
// game need not pass it on: Draw then does the whole job.
func (g *Game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.guard(func() { g.display.DrawFinalScreen(screen) })
}

// Layout implements [ebiten.Game].
func (g *Game) Layout(outsideWidth, outsideHeight int) (width, height int) {
	w, h := g.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(w), int(h)
}

// LayoutF implements [ebiten.LayoutFer]. It asks for every pixel of the window,
// so that text is sharp. The scene has a resolution of its own.
func (g *Game) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	density := display.Density()
	g.guard(func() {
		if g.display.Resize(outsideWidth, outsideHeight, density) {
			g.tuneRun()
		}
	})
	return float64(g.display.Size.W), float64(g.display.Size.H)
}
