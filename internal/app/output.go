package app

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/event"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/player"
)

// output is the way from the scene to the screen.
type output struct {
	display  ui.Display
	kind     render.Kind
	renderer *render.Renderer // made by the first Draw
	picture  *ebiten.Image    // the scene as last drawn
	moved    bool             // the scene has changed since
	stale    bool             // the window or the settings have
	light    float64          // 0 is faded out, and 1 is the scene as it is
	direct   bool             // DrawFinalScreen is being called

	showStats, showDebug bool
}

// fade moves the light toward a target: in a third of a second from dark to bright.
func (o *output) fade(target, dt float64) {
	const rate = 3
	o.light += min(max(target-o.light, -rate*dt), rate*dt)
}

// light is how bright the scene should be.
func (a *App) light() float64 {
	if a.session == nil {
		return 0
	}
	const fadeTicks = 24 // before a respawn
	hero := a.session.now().Hero
	if hero.State == player.Dead && hero.StateLength-hero.StateTicks < fadeTicks {
		return 0
	}
	return 1 - a.top().dim
}

// updateScene poses the scene for the session's present frame.
func (a *App) updateScene(events []event.Event, dt float64) {
	s, v := a.session, a.stage.view
	frame := s.run.Frame()
	frame.Camera = s.aim(frame.Camera, a.output.display)
	v.NoShake, v.NoFlashes, v.Ghost, v.Debug = !a.settings.Shake, !a.settings.Flashes, nil, nil
	if s.ghost != nil && a.settings.Ghost && !s.run.Sim.Finished() {
		s.ghost.frame = s.ghost.run.Frame()
		s.ghost.frame.Blend = frame.Blend
		v.Ghost = &s.ghost.frame
	}
	if a.output.showDebug {
		v.Debug = s.run.Sim
	}
	v.Update(frame, events, dt)
	a.output.moved = true
}

// Draw implements [ebiten.Game].
func (a *App) Draw(screen *ebiten.Image) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.guard(func() {
		a.drawScene()
		if a.output.direct {
			// Ebitengine stops presenting frames once its offscreen goes untouched.
			screen.Set(0, 0, color.Black)
		} else {
			a.compose(screen)
		}
		a.output.direct = false
	})
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. Drawing straight to
// the window spares a copy of every pixel, which is dear with no graphics card.
func (a *App) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.output.direct = true
	a.guard(func() { a.compose(screen) })
}

func (a *App) compose(target canvas.Target) { a.ui.Present(target, a.output.picture, a.output.light) }

// drawScene renders the picture, unless the last one is still good.
func (a *App) drawScene() {
	o := &a.output
	if a.session == nil || !o.moved && !o.stale {
		return
	}
	if o.renderer == nil {
		o.renderer = render.New(o.kind)
	}
	o.renderer.SetKind(o.kind)
	scene, camera := a.stage.view.Scene(), a.stage.view.Camera()
	if a.top().dim > 0 && !o.stale && o.picture != nil {
		// A large panel slows frames too, and Auto must not blame the renderer.
		size := o.picture.Bounds().Size()
		o.picture = o.renderer.Draw(scene, camera, size.X, size.Y)
	} else {
		o.picture = o.renderer.Frame(scene, camera, o.display.W, o.display.H, pictureLines(a.settings.Resolution, o.display))
	}
	o.moved, o.stale = false, false
}

// stats is what F3 shows.
func (a *App) stats() []string {
	stats := a.output.renderer.Stats()
	name := stats.Kind.String()
	if a.output.kind == render.Auto {
		name += " (auto)"
	}
	lines := []string{
		fmt.Sprintf("%s, %d × %d", name, stats.Width, stats.Height),
		fmt.Sprintf("%.1f ms, %.0f fps", stats.FrameTime.Seconds()*1000, ebiten.ActualFPS()),
		fmt.Sprintf("%d triangles", stats.Triangles),
	}
	if a.session != nil {
		hero := a.session.now().Hero
		lines = append(lines, fmt.Sprintf("%s at %.1f, %.1f, %.1f", hero.State, hero.Pos.X, hero.Pos.Y, hero.Pos.Z))
	}
	return lines
}
