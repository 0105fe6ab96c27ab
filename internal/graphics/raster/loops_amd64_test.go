//go:build !purego

package raster

import (
	"bytes"
	"testing"
)

// portably runs work with the portable twins in place of the AVX2 loops.
func portably(tb testing.TB, work func()) {
	tb.Helper()
	if !useAVX2 {
		tb.Skip("this processor has no AVX2")
	}
	useAVX2 = false
	defer func() { useAVX2 = true }()
	work()
}

func TestAVX2LoopsAndTheirTwinsGiveTheSameBytes(t *testing.T) {
	for seed := range 300 {
		scene := jumble(seeded(seed))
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
