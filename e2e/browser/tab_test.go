//go:build e2e

package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/shell/probe"
)

// patience is long because WebGL runs on the CPU here. Tests wait on state, not time.
const patience = 3 * time.Minute

type screen struct {
	width, height int64
	density       float64
	phone         bool
}

var (
	desktop = screen{640, 360, 1, false}
	phone   = screen{568, 320, 1.5, true}
)

// tab is a page in a browser of its own. The test fails if it logs an error.
type tab struct {
	t      testing.TB
	ctx    context.Context
	screen screen
	game   string // the expression for the window that holds the game

	mu           sync.Mutex
	errors       []string
	expectErrors bool
}

func newTab(t testing.TB, s screen) *tab {
	ctx, stop := rig.Chromium(chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1"))
	b := &tab{t: t, ctx: ctx, game: "window"}
	t.Cleanup(func() {
		stop()
		b.mu.Lock()
		defer b.mu.Unlock()
		if len(b.errors) > 0 && !b.expectErrors {
			t.Errorf("the console has errors: %q", b.errors)
		}
	})
	b.do(chromedp.Navigate("about:blank"))
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == "error" || message.IsException() {
				b.mu.Lock()
				b.errors = append(b.errors, message.String())
				b.mu.Unlock()
			}
		}
	}()
	b.saveData(true) // or every test would copy the whole game for offline play
	b.resize(s)
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: s.phone, MaxTouchPoints: 5})
	return b
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, action); err != nil {
		b.t.Fatal(err)
	}
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, params); err != nil {
		b.t.Fatal(err)
	}
}

// pageChanged matches the errors of asking a page just as it loads another. The next page is asked instead.
var pageChanged = regexp.MustCompile(`navigated or closed|context was destroyed|Cannot find (default execution )?context`)

// eval returns the value of a JavaScript expression, awaited.
func eval[T any](b *tab, expression string) (value T) {
	b.t.Helper()
	action := chromedp.Evaluate[string]("(async () => JSON.stringify(await ("+expression+") ?? null))()", chromedp.EvalAwaitPromise)
	text, err := chromedp.Run(b.ctx, action)
	for start := time.Now(); err != nil && pageChanged.MatchString(err.Error()) && time.Since(start) < patience; time.Sleep(50 * time.Millisecond) {
		text, err = chromedp.Run(b.ctx, action)
	}
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b *tab) resize(s screen) {
	b.screen = s
	call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: s.width, Height: s.height, DeviceScaleFactor: s.density, Mobile: s.phone,
	})
}

// beforeLoad runs a script at the start of every page.
func (b *tab) beforeLoad(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// saveData says whether the player has asked the browser to download as little as it can.
func (b *tab) saveData(on bool) {
	b.beforeLoad(fmt.Sprintf(`Object.defineProperty(navigator.connection, "saveData", {value: %v, configurable: true})`, on))
}

func (b *tab) open(address string) { b.do(chromedp.Navigate(address)) }

// waitUntil waits for a JavaScript expression to be true.
func (b *tab) waitUntil(expression string) {
	b.t.Helper()
	for start := time.Now(); !eval[bool](b, "Boolean("+expression+")"); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			b.t.Fatalf("never saw %s; the page says %q", expression, eval[string](b, "document.body.innerText"))
		}
	}
}

func (b *tab) status() probe.Status {
	b.t.Helper()
	return eval[probe.Status](b, b.game+".lanternfall?.status?.()")
}

// waitFor waits for the game to be in a state, and returns it.
func (b *tab) waitFor(what string, reached func(probe.Status) bool) probe.Status {
	b.t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		status := b.status()
		if reached(status) {
			return status
		}
		if time.Since(start) > patience {
			b.t.Fatalf("never saw %s; the game is at %+v and the page says %q", what, status, eval[string](b, "document.body.innerText"))
		}
	}
}

func (b *tab) waitForScreen(name string) probe.Status {
	b.t.Helper()
	return b.waitFor("the screen "+name, func(s probe.Status) bool { return s.Screen == name && s.ScreenFrames > 6 })
}

func (b *tab) waitFrames(count int) probe.Status {
	b.t.Helper()
	end := b.status().Frame + count
	return b.waitFor("more frames", func(s probe.Status) bool { return s.Frame >= end })
}

func (b *tab) screenshot(name string) image.Image {
	b.t.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if dir := os.Getenv("LANTERNFALL_SHOTS"); err == nil && dir != "" {
		err = os.WriteFile(filepath.Join(dir, "web-"+name+".png"), data, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		b.t.Fatal(err)
	}
	return picture
}

// expectPicture fails if the middle of the screen, away from the HUD, is flat,
// dark or still under the loading screen.
func (b *tab) expectPicture(name string) {
	b.t.Helper()
	b.waitUntil(`getComputedStyle(` + b.game + `.document.getElementById("cover")).visibility == "hidden"`)
	if err := rig.CheckScene(b.screenshot(name)); err != nil {
		b.t.Errorf("%s: %v", name, err)
	}
}

// withoutGame stops pages from starting the program once it has arrived, for tests of the page alone.
func (b *tab) withoutGame() {
	b.beforeLoad(`WebAssembly.instantiate = () => new Promise(() => { window.arrived = true; })`)
}

// openPage opens a page without its game, and tells it that the title is showing.
func (b *tab) openPage(address string) {
	b.t.Helper()
	b.open(address)
	b.waitUntil("window.arrived")
	eval[bool](b, `lanternfall.show("title", "")`)
}

// shows is an expression for whether an element of the page can be seen.
func shows(id string) string {
	return `document.getElementById("` + id + `").checkVisibility({visibilityProperty: true})`
}
