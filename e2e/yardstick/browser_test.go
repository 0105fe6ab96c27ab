//go:build e2e

package yardstick

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/base/toolchain"
	"lanternfall/internal/base/wasm"
	"lanternfall/internal/rules/replay"
)

// A site serves one build of the watcher.
type site struct{ tree, address string }

// serve builds the watcher as that tree's "make web" builds the game.
func serve(b *testing.B, tree string) site {
	read := func(path ...string) *fstest.MapFile {
		data, err := os.ReadFile(filepath.Join(path...))
		rig.Must(b, err)
		return &fstest.MapFile{Data: data}
	}
	env := []string{"GOOS=js", "GOARCH=wasm"}
	if tree == today {
		env = append(env, toolchain.WithVectors()...)
	}
	program, goroot := read(build(b, tree, env...)), strings.TrimSpace(output(b, tree, env, "go", "env", "GOROOT"))
	files := fstest.MapFS{"index.html": read("page.html"), "wasm_exec.js": read(goroot, "lib/wasm/wasm_exec.js"), "watcher.wasm": program}
	if tree == today {
		var err error
		program.Data, err = wasm.Tune(program.Data)
		rig.Must(b, err)
		files["canvas.js"] = read(tree, "web/page/canvas.js")
	}
	server := httptest.NewServer(http.FileServerFS(files))
	b.Cleanup(server.Close)
	return site{tree, server.URL}
}

const (
	stations       = 16
	framesAtEach   = 16
	framesToSettle = 4 // after the leap to a station
	framesToWarm   = 90
)

// watch opens a level at 640×360. The function that it returns goes on to the next station, and times the frames there.
func (s site) watch(b *testing.B, level string) (next func() []float64, stop func()) {
	script, err := replay.Load(filepath.Join(s.tree, "assets/runs", level+".txt"))
	rig.Must(b, err)
	tab, stop := rig.Chromium()
	rig.Must(b, chromedp.Do(tab, chromedp.EmulateViewport(640, 360), chromedp.Navigate(s.address+"?"+level)))
	play := func(skip, frames int) []float64 {
		costs, err := chromedp.Run(tab, chromedp.Evaluate[[]float64](fmt.Sprintf("play(%d, %d)", skip, frames), chromedp.EvalAwaitPromise))
		rig.Must(b, err)
		return costs
	}
	play(0, framesToWarm) // The browser compiles what runs often a second time, with more care.
	const played = framesToSettle + framesAtEach
	return func() []float64 {
		return play((script.Ticks()-2*framesToWarm)/stations-played, played)[framesToSettle:]
	}, stop
}

// BenchmarkBrowserFrame compares the time that the game spends in a software frame, at 16 places along a level's stored run.
// That is WebAssembly and its calls to WebGL, in headless Chromium. Run it with -benchtime=3x.
func BenchmarkBrowserFrame(b *testing.B) {
	olderSite, newerSite := serve(b, release(b)), serve(b, today)
	compare(b, func(b *testing.B, level string) (older, newer []float64) {
		nextOlder, stopOlder := olderSite.watch(b, level)
		defer stopOlder()
		nextNewer, stopNewer := newerSite.watch(b, level)
		defer stopNewer()
		for range stations {
			older, newer = append(older, nextOlder()...), append(newer, nextNewer()...)
		}
		return older, newer
	})
}
