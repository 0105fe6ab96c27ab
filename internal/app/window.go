package app

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"golang.org/x/image/draw"

	"lanternfall/assets"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
)

// window is what has been asked of the window, if the game has one of its own.
type window struct {
	owned             bool
	fullscreen, vsync bool
	size              image.Point // device-independent pixels; zero until first seen
}

// SetUpEngine gives Ebitengine the settings that the game relies on.
func SetUpEngine() {
	// Ebitengine reads input only before an Update, so the mouse can turn the
	// camera on every frame only if every frame has one.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
}

// OwnWindow gives the window its title, icon and remembered size, and lets the
// settings govern it. Call it before running.
func (a *App) OwnWindow() {
	if !hasWindow() {
		return
	}
	w, h := a.settings.WindowWidth, a.settings.WindowHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		if mw, mh := monitor.Size(); mw > 0 && mh > 0 {
			w, h = min(w, mw), min(h, mh)
		}
	}
	ebiten.SetWindowTitle("Lanternfall")
	ebiten.SetWindowIcon(icons())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(160, 90, -1, -1)
	ebiten.SetWindowSize(w, h)
	a.window = window{owned: true, vsync: true}
	a.window.apply(a.settings)
}

func icons() []image.Image {
	full, err := png.Decode(bytes.NewReader(assets.Icon()))
	if err != nil {
		return nil
	}
	var sizes []image.Image
	for _, side := range []int{16, 32, 48, 128} {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.BiLinear.Scale(icon, icon.Rect, full, full.Bounds(), draw.Src, nil)
		sizes = append(sizes, icon)
	}
	return sizes
}

func (w *window) apply(s store.Settings) {
	if w.owned && s.Fullscreen != w.fullscreen {
		w.fullscreen = s.Fullscreen
		ebiten.SetFullscreen(s.Fullscreen)
	}
	if w.owned && s.VSync != w.vsync {
		w.vsync = s.VSync
		ebiten.SetVsyncEnabled(s.VSync)
	}
}

// windowKeys handles the keys that work on every screen.
func (a *App) windowKeys() {
	if a.controls.Listening() || a.input.Heard.Kind != 0 {
		return
	}
	pressed := inpututil.IsKeyJustPressed
	if pressed(ebiten.KeyF3) {
		a.output.showStats = !a.output.showStats
	}
	if pressed(ebiten.KeyF4) {
		a.output.showDebug = !a.output.showDebug
		a.applySettings()
	}
	if a.window.owned && (pressed(ebiten.KeyF11) || pressed(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt)) {
		a.settings.Fullscreen = !a.settings.Fullscreen
		a.applySettings()
	}
}

// Layout implements [ebiten.Game]. Ebitengine calls LayoutF instead.
func (a *App) Layout(outsideWidth, outsideHeight int) (int, int) {
	w, h := a.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(w), int(h)
}

// LayoutF asks for every pixel of the window, so that text is sharp. The
// scene has a resolution of its own.
func (a *App) LayoutF(outsideWidth, outsideHeight float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil && monitor.DeviceScaleFactor() > 0 {
		density = monitor.DeviceScaleFactor()
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	display := ui.Display{W: max(int(outsideWidth*density+0.5), 1), H: max(int(outsideHeight*density+0.5), 1), Density: density}
	if display != a.output.display {
		a.output.display, a.output.stale = display, true
		if a.session != nil {
			a.guard(a.tuneSession)
		}
	}
	a.rememberSize(image.Pt(int(outsideWidth+0.5), int(outsideHeight+0.5)))
	return float64(display.W), float64(display.H)
}

// rememberSize keeps a size that the player has dragged the window to.
func (a *App) rememberSize(size image.Point) {
	w := &a.window
	if !w.owned || size == w.size {
		return
	}
	if w.size != (image.Point{}) && !w.fullscreen && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		a.settings.WindowWidth, a.settings.WindowHeight = max(size.X, 160), max(size.Y, 90)
	}
	w.size = size
}
