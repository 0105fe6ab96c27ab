package display

import (
	"bytes"
	"image"
	"image/png"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"golang.org/x/image/draw"

	"lanternfall/assets"
	"lanternfall/internal/shell/ui"
)

// window is what has been asked of the window, if the game has one of its own.
type window struct {
	owned             bool
	fullscreen, vsync bool
	seenFullscreen    bool        // what the system last said
	size              image.Point // device-independent pixels; zero until first seen
}

// HasWindow is false in a browser and on a phone, where the game is left by other means.
func HasWindow() bool {
	return runtime.GOOS != "js" && runtime.GOOS != "android" && runtime.GOOS != "ios"
}

// OwnWindow gives the window its title, icon and remembered size, and lets the
// settings govern it. Call it before running.
func (d *Display) OwnWindow() {
	if !HasWindow() {
		return
	}
	w, h := d.settings.WindowWidth, d.settings.WindowHeight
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
	d.window = window{owned: true, vsync: true}
	d.ApplySettings()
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

// ApplySettings makes the window and the next picture follow the settings.
func (d *Display) ApplySettings() {
	w, s := &d.window, d.settings
	d.stale = true
	if w.owned && s.Fullscreen != w.fullscreen {
		w.fullscreen = s.Fullscreen
		ebiten.SetFullscreen(s.Fullscreen)
	}
	if w.owned && s.VSync != w.vsync {
		w.vsync = s.VSync
		ebiten.SetVsyncEnabled(s.VSync)
	}
}

// followFullscreen takes a change that the system made, such as by macOS's green button, into the settings.
// It goes by changes, since a window may take several frames to do as the settings ask.
func (d *Display) followFullscreen(fullscreen bool) {
	if w := &d.window; fullscreen != w.seenFullscreen {
		w.seenFullscreen, w.fullscreen, d.settings.Fullscreen = fullscreen, fullscreen, fullscreen
	}
}

// Keys handles the keys that work on every screen.
func (d *Display) Keys() (changed bool) {
	pressed := inpututil.IsKeyJustPressed
	switch {
	case pressed(ebiten.KeyF3):
		d.ShowStats = !d.ShowStats
	case pressed(ebiten.KeyF4):
		d.ShowDebug = !d.ShowDebug
	case d.window.owned && (pressed(ebiten.KeyF11) || pressed(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt)):
		d.settings.Fullscreen = !d.settings.Fullscreen
	default:
		return false
	}
	return true
}

// Resize takes the size that Layout was given, and the pixels to each of its units.
func (d *Display) Resize(width, height, density float64) (changed bool) {
	size := ui.Display{W: max(int(width*density+0.5), 1), H: max(int(height*density+0.5), 1), Density: density}
	if changed = size != d.Size; changed {
		d.Size, d.stale = size, true
	}
	if d.window.owned {
		d.followFullscreen(ebiten.IsFullscreen())
	}
	d.rememberSize(image.Pt(int(width+0.5), int(height+0.5)))
	return changed
}

// Density is the monitor's pixels to each device-independent pixel.
func Density() float64 {
	if monitor := ebiten.Monitor(); monitor != nil && monitor.DeviceScaleFactor() > 0 {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// rememberSize keeps a size that the player has dragged the window to.
func (d *Display) rememberSize(size image.Point) {
	w := &d.window
	if !w.owned || size == w.size {
		return
	}
	if w.size != (image.Point{}) && !w.fullscreen && !w.seenFullscreen && !ebiten.IsWindowMaximized() {
		d.settings.WindowWidth, d.settings.WindowHeight = max(size.X, 160), max(size.Y, 90)
	}
	w.size = size
}
