package raster

import (
	"bytes"
	"testing"
)

// crate is a small square that faces the eye, and knows its extent.
func crate(mode Mode, at Vec3) Draw {
	d := polygon(mode, Color{1, 0.2, 0.2, 0.8}, at.minus(Vec3{1, 1, 0}), at.minus(Vec3{-1, 1, 0}), at.minus(Vec3{-1, -1, 0}), at.minus(Vec3{1, -1, 0}))
	d.Extent = Box{at, Vec3{1, 1, 0}}
	return d
}

func TestADrawBehindAWallIsLeftOutUntilTheVeryFrameInWhichItShows(t *testing.T) {
	r, walled := New(1), newScene(96, 64, wall(Opaque, white, 3), crate(Opaque, Vec3{0, 0, -6}))
	r.Paint(walled)
	whole := r.Triangles()
	if r.Paint(walled); r.Triangles() != whole-2 {
		t.Errorf("the second frame has %d triangles, and the first had %d", r.Triangles(), whole)
	}
	wantPixel(t, r.Paint(newScene(96, 64, walled.Draws[1])), 48, 32, 255, 51, 51)
}

// promise is a deferred draw that counts how often it is asked for.
type promise struct {
	whole Draw
	asked int
}

func (p *promise) Describe(into *Draw) { *into, p.asked = p.whole, p.asked+1 }

func (p *promise) draw() Draw {
	return Draw{Projection: p.whole.Projection, Extent: p.whole.Extent, Deferred: p}
}

func TestADeferredDrawIsAskedForOnlyWhenItMayShow(t *testing.T) {
	r, p := New(1), &promise{whole: crate(Opaque, Vec3{0, 0, -6})}
	r.Paint(newScene(96, 64, wall(Opaque, white, 3)))
	if r.Paint(newScene(96, 64, wall(Opaque, white, 3), p.draw())); p.asked != 0 {
		t.Error("it was asked for behind a wall")
	}
	for frame := 1; frame <= 2; frame++ { // after a wrong guess, and then after a right one
		if wantPixel(t, r.Paint(newScene(96, 64, p.draw())), 48, 32, 255, 51, 51); p.asked != frame {
			t.Errorf("it was asked for %d times in %d frames", p.asked, frame)
		}
	}
}

func TestAPictureDoesNotDependOnTheOneBefore(t *testing.T) {
	r, leftOut, admitted := New(2), 0, 0
	defer r.Close()
	for seed := range 200 {
		random := seeded(seed)
		scene := jumble(random)
		scene.Width, scene.Height = 120, 70
		screen := wall(Opaque, white, within(random, 2, 9))
		for i := range screen.Positions {
			screen.Positions[i].X += float32(seed/4%3-1) * 3
		}
		scene.Draws = append(scene.Draws, screen)
		for range 12 {
			scene.Draws = append(scene.Draws, crate(Mode(random.IntN(5)), Vec3{within(random, -9, 9), within(random, -9, 9), within(random, -14, 0)}))
		}
		want := paint(scene).Pix
		for i, d := range scene.Draws {
			if d.Mode.Solid() && i%2 == 0 {
				scene.Draws[i] = (&promise{whole: d}).draw()
			}
		}
		if !bytes.Equal(r.Paint(scene).Pix, want) {
			t.Fatalf("seed %d: the picture differs from a new rasterizer's", seed)
		}
		for _, out := range r.hider.leftOut {
			leftOut += bit(out)
		}
		admitted += bit(r.hider.wrong.Load())
	}
	if leftOut < 100 || admitted < 20 {
		t.Errorf("only %d draws were left out, and %d frames took a guess back", leftOut, admitted)
	}
}
