package raster

import (
	"bytes"
	"fmt"
	"math"
	"testing"
)

func TestThePictureIsTheSameOnAnyNumberOfCores(t *testing.T) {
	for _, workers := range []int{2, 3, 16} {
		r := New(workers) // reused, so that nothing may linger from the scene before
		for seed := range 40 {
			if seed == 30 {
				r.Close()
			}
			scene := jumble(seeded(seed))
			if !bytes.Equal(r.Paint(scene).Pix, paint(scene).Pix) {
				t.Fatalf("%d workers, seed %d: the picture differs", workers, seed)
			}
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	r, scene := New(1), jumble(seeded(1))
	if count := testing.AllocsPerRun(20, func() { r.Paint(scene) }); count > 0 {
		t.Errorf("%v allocations a frame", count)
	}
}

// boulders is a field of textured, fogged balls of 200 triangles each, all in view.
func boulders(triangles, width, height int) *Scene {
	random := seeded(1)
	texture := noise(random, 256, 256)
	scene := newScene(width, height, ground(texture, 200), wall(Opaque, blue, 300))
	scene.Fog = Fog{white, 10, 200}
	for range triangles / 200 {
		ball := lumpyBall(random, 10, 10, -float32(math.Sqrt(4000/float64(triangles))*3))
		ball.Material, ball.Tint = Material{Mode: Opaque, Texture: texture, Fog: 1}, white
		for _, p := range ball.Positions {
			ball.UVs, ball.Colors = append(ball.UVs, UV{p.X / 8, p.Y / 8}), append(ball.Colors, white)
		}
		distance := within(random, 8, 60)
		ball.Projection[0][3], ball.Projection[1][3] = distance*within(random, -1, 1), distance*within(random, 0, 0.7)
		ball.Projection[2][3] = distance
		scene.Draws = append(scene.Draws, ball)
	}
	return scene
}

func BenchmarkPaint(b *testing.B) {
	for _, c := range []struct{ triangles, width, height int }{{30_000, 640, 360}, {300_000, 640, 360}, {30_000, 1280, 720}} {
		b.Run(fmt.Sprintf("%dtriangles/%dx%d", c.triangles, c.width, c.height), func(b *testing.B) {
			r, scene := New(0), boulders(c.triangles, c.width, c.height)
			defer r.Close()
			r.Paint(scene) // grows the buffers
			b.ReportAllocs()
			for b.Loop() {
				r.Paint(scene)
			}
		})
	}
}
