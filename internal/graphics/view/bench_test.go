package view

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func eachBuiltIn(b *testing.B, measure func(*testing.B, *level.Level)) {
	for _, name := range assets.Levels() {
		b.Run(name, func(b *testing.B) {
			lvl, err := levelfile.Open(name)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			measure(b, lvl)
		})
	}
}

// BenchmarkNew loads the models and lights the level.
func BenchmarkNew(b *testing.B) {
	eachBuiltIn(b, func(b *testing.B, lvl *level.Level) {
		var v *View
		for b.Loop() {
			v = mustView(b, lvl)
		}
		v.ShowAll()
		b.ReportMetric(float64(v.Triangles()), "triangles")
	})
}

func BenchmarkUpdate(b *testing.B) {
	eachBuiltIn(b, func(b *testing.B, lvl *level.Level) {
		v, run := mustView(b, lvl), play.New(lvl, sim.Options{})
		run.Step(player.Input{})
		for b.Loop() {
			v.Update(run.Frame(), nil, physics.TickSeconds)
		}
	})
}

func mustView(t testing.TB, lvl *level.Level) *View {
	t.Helper()
	v, err := New(lvl, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return v
}
