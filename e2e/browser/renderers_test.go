//go:build e2e

package browser

import (
	"image"
	"testing"

	"lanternfall/internal/shell/probe"
)

func TestTetra3DDrawsWhatSoftwareDoesThroughWebGL(t *testing.T) {
	tab := newTab(t, desktop)
	tab.open(serve(t, nil) + "?level=yard&renderer=software&quality=fine")
	tab.waitForRest()
	tab.waitFor("the fade from black to end", func(s probe.Status) bool { return s.Tick > 60 })
	var pictures []image.Image
	for _, renderer := range []string{"software", "tetra3d"} {
		eval[int](tab, `lanternfall.still("`+renderer+`")`)
		tab.waitFor("a frame by "+renderer, func(s probe.Status) bool { return s.Renderer == renderer })
		eval[float64](tab, "new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown)))")
		tab.expectPicture(renderer)
		pictures = append(pictures, tab.screenshot(renderer))
	}
	const tolerance = 0x2000
	apart := func(a, b uint32) bool { return max(a, b)-min(a, b) > tolerance }
	size, differing := pictures[0].Bounds().Size(), 0
	for i := range size.X * size.Y {
		r0, g0, b0, _ := pictures[0].At(i%size.X, i/size.X).RGBA()
		r1, g1, b1, _ := pictures[1].At(i%size.X, i/size.X).RGBA()
		if apart(r0, r1) || apart(g0, g1) || apart(b0, b1) {
			differing++
		}
	}
	share := float64(differing) / float64(size.X*size.Y)
	if t.Logf("%.2f%% of the pixels differ", 100*share); share > 0.02 {
		t.Fail()
	}
}
