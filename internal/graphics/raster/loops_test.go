//go:build !purego && (amd64 || (goexperiment.simd && go1.27 && (wasm || arm64)))

package raster

import (
	"bytes"
	"testing"
)

// portably runs work with the portable twins in place of the vector loops.
func portably(tb testing.TB, work func()) {
	tb.Helper()
	if !useVectors {
		tb.Skip("this processor has no vector loops")
	}
	useVectors = false
	defer func() { useVectors = true }()
	work()
}

func TestVectorLoopsAndTheirTwinsGiveTheSameBytes(t *testing.T) {
	for seed := range 300 {
		scene := jumble(seeded(seed))
		switch seed % 100 { // The edge functions are largest in the largest pictures.
		case 0:
			scene.Width = MaxSide
		case 1:
			scene.Height = MaxSide
		}
		pixels := paint(scene).Pix
		portably(t, func() {
			if !bytes.Equal(pixels, paint(scene).Pix) {
				t.Fatalf("seed %d: the pictures differ", seed)
			}
		})
	}
}

func TestTheTwinsAreWatertightAndSurviveNonsense(t *testing.T) {
	portably(t, func() {
		TestClosedMeshesCoverEveryPixelExactlyOnce(t)
		TestNonsenseTrianglesAreHarmless(t)
	})
}

func BenchmarkPaintPortable(b *testing.B) {
	portably(b, func() { BenchmarkPaint(b) })
}
