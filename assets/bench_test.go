package assets_test

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/player"
)

// BenchmarkTick times a tick of each stored run, without the camera.
func BenchmarkTick(b *testing.B) {
	for _, name := range assets.Campaign() {
		b.Run(name, func(b *testing.B) {
			file, _ := assets.Level(name)
			lvl, err := level.Parse(name, file)
			if err != nil {
				b.Fatal(err)
			}
			text, _ := assets.Run(name)
			script, err := replay.Parse(name, text)
			if err != nil {
				b.Fatal(err)
			}
			var inputs []player.Input
			prepared, cursor := sim.Prepare(lvl), script.Cursor()
			start := play.Of(prepared.Start(script.Options))
			for in, more := cursor.Next(start); more; in, more = cursor.Next(start) {
				inputs = append(inputs, in)
			}
			for b.Loop() {
				run := prepared.Start(script.Options)
				for _, in := range inputs {
					run.Step(in)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(inputs))/1000, "µs/tick")
		})
	}
}
