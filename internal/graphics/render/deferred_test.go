package render_test

import (
	"bytes"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/graphics/raster"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
)

func TestDeferringLosesNothingOnTheWayThroughACave(t *testing.T) {
	lvl, err := levelfile.Open("caverns")
	if err != nil {
		t.Fatal(err)
	}
	text, _ := assets.Run("caverns")
	script, err := replay.Parse("caverns.txt", text)
	if err != nil {
		t.Fatal(err)
	}
	playback, err := view.NewPlayback(lvl, script, view.Options{})
	if err != nil {
		t.Fatal(err)
	}
	unread := 0
	for _, quality := range []render.Quality{render.Plain, render.Fine} {
		gather, rasterizer := render.NewDeferringGatherer(quality), raster.New(2)
		defer rasterizer.Close()
		for range 40 {
			playback.Seek(playback.Run.Sim.Tick() + 20)
			scene := gather(playback.Scene(), playback.Camera(), 320, 180)
			if !bytes.Equal(rasterizer.Paint(scene).Pix, render.PictureAt(quality, playback.Scene(), playback.Camera(), 320, 180).Pix) {
				t.Fatalf("%v, tick %d: the picture differs from a new renderer's", quality, playback.Run.Sim.Tick())
			}
			for i := range scene.Draws {
				if scene.Draws[i].Deferred != nil {
					unread++
				}
			}
		}
	}
	if unread < 1000 {
		t.Errorf("only %d models were left unread", unread)
	}
}
