package view

import (
	"testing"

	"lanternfall/internal/graphics/raster"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
)

// BenchmarkPaint is the software renderer's work on one core, at 1280×720, at places along the busiest level's run.
func BenchmarkPaint(b *testing.B) {
	const places = 6
	lvl, err := levelfile.Open("foundry")
	if err != nil {
		b.Fatal(err)
	}
	script, err := replay.Load("../../../assets/runs/foundry.txt")
	if err != nil {
		b.Fatal(err)
	}
	var playbacks [places]*Playback
	for i := range playbacks {
		if playbacks[i], err = NewPlayback(lvl, script, Options{}); err != nil {
			b.Fatal(err)
		}
		playbacks[i].Seek(playbacks[i].Ticks() * (2*i + 1) / (2 * places))
	}
	for _, quality := range []render.Quality{render.Plain, render.Fine} {
		b.Run(quality.String(), func(b *testing.B) {
			var scenes [places]*raster.Scene
			for i, p := range playbacks {
				scenes[i] = render.RasterScene(quality, p.Scene(), p.Camera(), 1280, 720)
			}
			r := raster.New(1)
			for i := 0; b.Loop(); i++ {
				r.Paint(scenes[i%places])
			}
		})
	}
}
