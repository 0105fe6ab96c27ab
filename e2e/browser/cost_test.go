//go:build e2e

package browser

import (
	"fmt"
	"slices"
	"testing"
)

// BenchmarkFrame reports the time that the game spends in one animation frame
// (wasm and its WebGL calls, but not the GPU's work), the time from frame to
// frame, and the wasm memory. Run it with -benchtime=60x.
func BenchmarkFrame(b *testing.B) {
	for _, renderer := range []string{"software", "tetra3d"} {
		b.Run(renderer, func(b *testing.B) {
			tab := newTab(b, desktop)
			tab.beforeLoad(`
				window.costs = [];
				const request = requestAnimationFrame;
				window.requestAnimationFrame = (callback) => request((now) => {
					const start = performance.now();
					callback(now);
					costs.push(performance.now() - start);
				});`)
			tab.open(serve(b, nil) + "?level=meadow&quality=plain&renderer=" + renderer)
			tab.waitForRest()
			b.ReportMetric(eval[float64](tab, "performance.now()")/1000, "s-to-start")
			tab.waitFrames(30)
			eval[int](tab, "costs.length = 0")
			frames := 0
			for b.Loop() {
				frames++
				tab.waitUntil(fmt.Sprint("costs.length >= ", frames))
			}
			costs := eval[[]float64](tab, "costs")
			slices.Sort(costs)
			b.ReportMetric(costs[len(costs)/2], "wasm-ms/frame")
			b.ReportMetric(eval[float64](tab, "lanternfall.memory()")/1e6, "wasm-MB")
		})
	}
}
