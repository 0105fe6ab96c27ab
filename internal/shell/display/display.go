// Package display is the way from a scene to the player's eyes: the window, the
// renderer's picture, and the menus laid over it.
package display

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/desktop"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
)

// A Scene is something to draw: a run's view, or the builder's.
type Scene interface {
	Scene() *tetra3d.Scene
	Camera() *tetra3d.Camera
}

// A Display draws one game.
type Display struct {
	Size    ui.Display
	Kind    render.Kind // of renderer
	Quality render.Quality
	Light   float64 // 0 is faded out, and 1 is the scene as it is

	ShowStats, ShowDebug bool

	settings  *store.Settings
	ui        *ui.UI
	window    window
	renderer  *render.Renderer // made by the first Draw
	chooser   *chooser         // likewise
	lastDrawn time.Time        // zero unless the last frame was one for the chooser to judge
	dot       *ebiten.Image    // for waiting on the graphics card
	shortcut  shortcut
	moved     bool // the scene has changed since it was last drawn
	stale     bool // the window or the settings have
	direct    bool // DrawFinalScreen is being called
}

// New returns a display that follows the settings, and keeps the window's size in them.
func New(settings *store.Settings, overlay *ui.UI) *Display {
	return &Display{Size: ui.Display{W: 640, H: 360, Density: 1}, settings: settings, ui: overlay}
}

// SceneMoved makes the next Draw render the scene again.
func (d *Display) SceneMoved() { d.moved = true }

// Fade moves the light toward a target: in a third of a second from dark to bright.
func (d *Display) Fade(target, dt float64) {
	const rate = 3
	d.Light += min(max(target-d.Light, -rate*dt), rate*dt)
}

// Draw does the work of an [ebiten.Game]'s Draw. The scene may be nil. A frame is
// burdened if something else slows it, such as a large panel or the end of a level's loading.
func (d *Display) Draw(screen *ebiten.Image, scene Scene, burdened bool) {
	if scene != nil && (d.moved || d.stale) {
		d.render(scene, burdened)
	} else {
		d.lastDrawn = time.Time{}
	}
	if d.direct {
		// Ebitengine stops presenting frames once its offscreen goes untouched.
		screen.Set(0, 0, color.Black)
	} else {
		d.ui.Present(screen, d.picture(), d.Light)
	}
	d.direct = false
}

// DrawFinalScreen draws straight to the window. That spares a copy of every
// pixel, which is dear with no graphics card.
func (d *Display) DrawFinalScreen(screen ebiten.FinalScreen) {
	d.direct = true
	if d.takeShortcut(screen.Bounds()) {
		d.ui.PresentAlone(screen)
	} else {
		d.ui.Present(screen, d.picture(), d.Light)
	}
}

// takeShortcut shows the scene without Ebitengine, if it needs no scaling or shading and the system has a way.
func (d *Display) takeShortcut(screen image.Rectangle) bool {
	if d.renderer == nil || d.ui.Shades(d.Light) {
		return false
	}
	pixels := d.renderer.Unsent()
	return pixels != nil && pixels.Rect == screen && d.shortcut.show(pixels)
}

// picture is the scene as last drawn, or nil.
func (d *Display) picture() *ebiten.Image {
	if d.renderer == nil {
		return nil
	}
	return d.renderer.Picture()
}

func (d *Display) render(scene Scene, burdened bool) {
	if d.renderer == nil {
		d.renderer, d.chooser = render.New(d.Kind), newChooser(desktop.LacksGraphicsCard())
	}
	// On an upright screen the setting is the picture's width, so that turning a phone leaves the pixels the same size.
	lines := d.settings.Resolution * max(d.Size.H, d.Size.W) / d.Size.W
	width, height := pictureSize(d.Size.W, d.Size.H, lines, 1)
	d.chooser.follow(wish{d.Kind, d.Quality, min(width, height)})
	chosen := d.chooser.rungs[d.chooser.step]
	judged := len(d.chooser.rungs) > 1 && !burdened // Auto must not blame the scene
	timed := judged && d.chooser.wantsWork()
	drawn := time.Now()
	if timed {
		d.waitForCard()
	}
	began := time.Now()
	width, height = pictureSize(d.Size.W, d.Size.H, lines, chosen.scale)
	d.renderer.SetKind(d.chooser.kind)
	d.renderer.SetQuality(chosen.quality)
	d.renderer.Render(scene.Scene(), scene.Camera(), width, height)
	d.moved, d.stale = false, false
	if timed {
		d.waitForCard()
	}
	if judged && !d.lastDrawn.IsZero() {
		d.chooser.observe(drawn.Sub(d.lastDrawn), time.Since(began), ebiten.IsVsyncEnabled())
	} else {
		d.chooser.interrupt()
	}
	if d.lastDrawn = drawn; !judged {
		d.lastDrawn = time.Time{}
	}
}

// waitForCard returns once the picture has really been drawn, by reading a pixel that depends on it.
func (d *Display) waitForCard() {
	if d.dot == nil {
		d.dot = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	}
	d.dot.DrawImage(d.picture(), nil)
	d.dot.ReadPixels(make([]byte, 4))
}

// pictureSize has the screen's shape, and is never more than its own size. 0 lines are the screen's own.
func pictureSize(screenWidth, screenHeight, lines int, scale float64) (width, height int) {
	if lines <= 0 || lines > screenHeight {
		lines = screenHeight
	}
	side := func(pixels float64) int { return max(1, min(int(math.Round(pixels)), render.MaxSide)) }
	height = side(min(float64(lines)*scale, render.MaxSide*float64(screenHeight)/float64(max(screenWidth, 1))))
	return side(float64(height) * float64(screenWidth) / float64(max(screenHeight, 1))), height
}

// FieldOfView is the angle from top to bottom, in degrees. An upright screen
// gets more than the setting, or little would show on either side of the hero.
func (d *Display) FieldOfView() float64 {
	const widest, degree = 110, math.Pi / 180
	if d.Size.W >= d.Size.H {
		return d.settings.FieldOfView
	}
	stretch := math.Sqrt(float64(d.Size.H) / float64(d.Size.W))
	return min(2*math.Atan(math.Tan(d.settings.FieldOfView*degree/2)*stretch)/degree, widest)
}

// Stats describes the last frame drawn.
func (d *Display) Stats() render.Stats {
	if d.renderer == nil {
		return render.Stats{}
	}
	return d.renderer.Stats()
}

// Readout is Stats in words.
func (d *Display) Readout() []string {
	stats := d.Stats()
	marked := func(name fmt.Stringer, auto bool) string {
		if auto {
			return name.String() + " (auto)"
		}
		return name.String()
	}
	return []string{
		fmt.Sprintf("%s, %d × %d", marked(stats.Kind, d.Kind == render.Auto), stats.Width, stats.Height),
		marked(stats.Quality, d.Quality == render.AutoQuality),
		fmt.Sprintf("%.1f ms, %.0f fps", 1000/max(ebiten.ActualFPS(), 1), ebiten.ActualFPS()),
		fmt.Sprintf("%d triangles", stats.Triangles),
	}
}

// ForgetScene lets go of the last scene drawn.
func (d *Display) ForgetScene() {
	if d.renderer != nil {
		d.chooser.reconsider()
		d.renderer.Forget()
	}
}

// Close frees the renderer.
func (d *Display) Close() {
	if d.renderer != nil {
		d.renderer.Close()
		d.renderer = nil
	}
}
