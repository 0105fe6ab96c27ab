//go:build e2e

package browser

import (
	"image"
	"testing"

	"lanternfall/internal/shell/probe"
)

// The two pictures are of different moments, so grass, sparks and the hero's
// breathing differ. A fault in the GPU's depth would change whole faces.
func TestTetra3DDrawsWhatSoftwareDoesThroughWebGL(t *testing.T) {
	var pictures []image.Image
	for _, renderer := range []string{"software", "tetra3d"} {
		t.Run(renderer, func(t *testing.T) {
			tab := newTab(t, desktop)
			tab.open(serve(t, nil) + "?level=yard&renderer=" + renderer)
			tab.waitForRest()
			// The fade from black and the level's name must be gone. A frame counts for at most 0.1 s of them.
			tab.waitFrames(45)
			tab.waitFor("five seconds of play", func(s probe.Status) bool { return s.Tick > 300 || s.Tick < 2*s.ScreenFrames && s.ScreenFrames > 60 })
			tab.expectPicture(renderer)
			pictures = append(pictures, tab.screenshot(renderer))
		})
	}
	if len(pictures) < 2 {
		return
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
	if t.Logf("%.2f%% of the pixels differ", 100*share); share > 0.05 {
		t.Fail()
	}
}
