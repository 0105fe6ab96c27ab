//go:build e2e

package browser

import (
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"lanternfall/internal/content/fonts"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/probe"
)

// withoutHan has the browser measure one character as it does those that it has no font for, and notes what it draws.
const withoutHan = `{
	const pen = CanvasRenderingContext2D.prototype, { measureText, fillText } = pen;
	pen.measureText = function (text) { return measureText.call(this, text == "鬱" ? "\u0378" : text); };
	pen.fillText = function (text, ...place) { window.drawn += text; fillText.call(this, text, ...place); };
}`

// paleDots counts the pixels in the lower half of the screen that have the colour of a sign's text.
func (b *tab) paleDots(name string) (count int) {
	picture := b.screenshot(name)
	size := picture.Bounds().Size()
	for y := size.Y / 2; y < size.Y; y++ {
		for x := range size.X {
			if red, green, blue, _ := picture.At(x, y).RGBA(); min(red, green) > 0xe000 && blue > 0xc000 {
				count++
			}
		}
	}
	return count
}

func TestTheBrowserDrawsWhatItHasFontsForAndThePixelFontIsFetchedForTheRest(t *testing.T) {
	scene := scenetest.Level()
	scene.Empty("Sign", scenetest.V(1, 0, 0), scenetest.Props{"text": "הדלק {jump} את הפנס\n" + strings.Repeat("鬱", 60)})
	level := scene.GLB(t)
	var asked atomic.Int32
	arrive := make(chan struct{})
	release := sync.OnceFunc(func() { close(arrive) })
	defer release()
	address := serve(t, map[string]http.HandlerFunc{
		"signs.glb": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(level) },
		"assets/" + fonts.Chinese: func(w http.ResponseWriter, r *http.Request) {
			if asked.Add(1) == 1 {
				_, _ = w.Write([]byte("cut short"))
				return
			}
			<-arrive
			http.ServeFile(w, r, filepath.Join(site, "assets", fonts.Chinese))
		},
	})
	b := newTab(t, desktop)
	b.beforeLoad(withoutHan)
	b.beforeLoad(`delete Navigator.prototype.serviceWorker`) // the offline copy would ask for the font too
	b.open(address + "?renderer=software&level=" + url.QueryEscape(address+"signs.glb"))
	b.waitUntil(`String(window.drawn).includes("הפנס")`)
	b.waitFor("a second try at the font", func(probe.Status) bool { return asked.Load() > 1 })
	release()
	// Sixty boxes have far less ink than this, and sixty of that character far more.
	b.waitFor("the pixel font", func(probe.Status) bool { return b.paleDots("fonts") > 3500 })
}
