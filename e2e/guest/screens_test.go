//go:build e2e

package guest

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/shell/probe"
)

// Set LANTERNFALL_SHOTS to a folder to keep this test's pictures.
func TestEveryScreenShowsAPictureOfItsOwn(t *testing.T) {
	for _, shape := range []struct {
		name, device string
		size         image.Point
	}{
		{"small", "keyboard", small},
		{"monitor", "gamepad", image.Pt(1920, 1080)},
		{"phone", "touch", image.Pt(844, 390)},
		{"upright", "touch", image.Pt(390, 844)},
	} {
		t.Run(shape.name, func(t *testing.T) {
			home := homeWithCorridor(t)
			// Auto would judge frames that are drawn only now and then.
			if err := os.WriteFile(filepath.Join(home, "settings.json"), []byte(`{"version": 1, "renderer": "software", "quality": "plain"}`), 0o644); err != nil {
				t.Fatal(err)
			}
			g := launch(t, home, shape.size)
			var before *image.RGBA
			look := func(screen, name string) {
				t.Helper()
				g.reach(screen)
				g.frames(100) // lets it fade in
				picture := g.picture()
				keep(t, picture, shape.name+"-"+name)
				if colors := countColors(picture); colors < 200 {
					t.Errorf("%s has only %d colours", name, colors)
				}
				if before != nil && differing(before, picture) < 0.01 {
					t.Errorf("%s looks like the screen before it", name)
				}
				before = picture
			}
			g.until("the title's scene", func(s probe.Status) bool { return s.Level != "" })
			d := devices[shape.device](g)
			look("title", "title")
			d.choose("Credits")
			look("credits", "credits")
			d.back()
			g.newGame(d)
			look("play", "play")
			d.pause()
			look("pause", "pause")
			d.choose("Settings")
			look("settings", "settings")
			if shape.device != "touch" {
				for _, tab := range []string{"picture", "camera", "controls"} {
					d.nextTab()
					look("settings", tab)
				}
				d.choose("Jump 1")
				look("listen", "listen")
				keyboard{g}.press(ebiten.KeyJ)
				look("settings", "conflict")
				d.nextTab()
				look("settings", "assists")
				d.nextTab()
				d.choose("Reset settings")
				look("dialog", "dialog")
				d.back()
			}
			d.back()
			d.choose("Quit")
			d.choose("Levels")
			look("levels", "levels")
			d.choose(ownLevel)
			g.until("the hero to stand", standing)
			d.forward(true)
			look("results", "results")
		})
	}
}

func countColors(picture *image.RGBA) int {
	seen := map[[3]uint8]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		seen[[3]uint8(picture.Pix[i:])] = true
	}
	return len(seen)
}

// differing is the share of colour values that are plainly not the same.
func differing(a, b *image.RGBA) float64 {
	count := 0
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 24 {
			count++
		}
	}
	return float64(count) / float64(len(a.Pix))
}
