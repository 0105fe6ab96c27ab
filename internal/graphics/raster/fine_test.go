package raster

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

func fine(scene *Scene) *Scene {
	scene.Fine = true
	return scene
}

func redAt(picture *image.RGBA, x, y int) int { return int(picture.RGBAAt(x, y).R) }

func TestAFineTextureIsFilteredAcrossItsEdgeUnlessKeptSquare(t *testing.T) {
	poster := wall(Opaque, white, 1)
	poster.Texture = textureOf(2, 1, func(x, _ int) color.NRGBA { return color.NRGBA{uint8(200 * x), 0, 0, 255} })
	picture := paint(fine(newScene(64, 8, poster)))
	for x := range 64 {
		fromBright := math.Abs(math.Remainder((float64(x)+0.5)/32-1.5, 2))
		if want := int(200 * (1 - fromBright)); gap(uint8(redAt(picture, x, 4)), want) > 3 {
			t.Errorf("column %d is %d, want %d", x, redAt(picture, x, 4), want)
		}
	}
	poster.Texture.KeepSquare()
	picture = paint(fine(newScene(64, 8, poster)))
	wantPixel(t, picture, 30, 4, 0, 0, 0)
	wantPixel(t, picture, 33, 4, 200, 0, 0)
}

func TestAFilteredCutOutHasNoDarkFringe(t *testing.T) {
	fence := wall(CutOut, white, 1)
	fence.Texture = textureOf(2, 1, func(x, _ int) color.NRGBA { return color.NRGBA{uint8(200 * x), 0, 0, uint8(255 * x)} })
	wantPixel(t, paint(fine(newScene(64, 8, fence))), 34, 4, 200, 0, 0)
}

func TestACutOutHasHolesWhereItsColoursAreClear(t *testing.T) {
	fence := wall(CutOut, Color{1, 0, 0, 2}, 1)
	fence.Texture, fence.Colors = BlankTexture(), []Color{{1, 1, 1, 0}, white, white, {1, 1, 1, 0}}
	picture := paint(newScene(64, 8, fence))
	wantPixel(t, picture, 15, 4, 0, 0, 0)
	wantPixel(t, picture, 16, 4, 255, 0, 0)
}

func TestSmoothedEdgesComeCloseToTheirTrueCover(t *testing.T) {
	const side = 96
	for _, slope := range []float32{0.07, -0.2, 0.45, 0.9, -2.5, 9} {
		half := polygon(Opaque, Color{0.8, 0.8, 0.8, 1}, Vec3{-9, -9*slope + 0.003, -1}, Vec3{9, 9*slope + 0.003, -1}, Vec3{-90 * slope, 90, -1})
		truth := paint(newScene(8*side, 8*side, half))
		miss := func(picture *image.RGBA) (sum int) {
			for pixel := range side * side {
				x, y, cover := pixel%side, pixel/side, 0
				for sample := range 64 {
					cover += redAt(truth, 8*x+sample%8, 8*y+sample/8)
				}
				off := redAt(picture, x, y) - cover/64
				sum += off * off
			}
			return sum
		}
		if rough, smooth := miss(paint(newScene(side, side, half))), miss(paint(fine(newScene(side, side, half)))); smooth > rough/2 {
			t.Errorf("slope %v: the squared error is %d, and %d unsmoothed", slope, smooth, rough)
		}
	}
}

func TestOnlyWhatGlowsAndShowsHasAHalo(t *testing.T) {
	ember := polygon(Opaque, Color{0.8, 0, 0, 1}, Vec3{-0.3, -0.3, -3}, Vec3{0.3, -0.3, -3}, Vec3{0.3, 0.3, -3}, Vec3{-0.3, 0.3, -3})
	beside := func(draws ...Draw) (near, far int) {
		scene := fine(newScene(320, 320, draws...))
		scene.Halo = 1
		picture := paint(scene)
		return redAt(picture, 180, 160), redAt(picture, 250, 160)
	}
	if near, _ := beside(ember); near != 0 {
		t.Errorf("a dull thing has a halo of %d", near)
	}
	ember.Glow = 1
	if near, far := beside(ember); near < 30 || far != 0 {
		t.Errorf("the halo is %d beside it and %d far off", near, far)
	}
	if near, _ := beside(ember, wall(Blended, Color{A: 1}, 1)); near != 0 {
		t.Errorf("a halo of %d comes through a curtain", near)
	}
}

func TestPaintFiveMillimetresAboveAFloorIsWhole(t *testing.T) {
	for seed := range 30 {
		random := seeded(seed)
		down, roll := within(random, 1, 6), within(random, -0.1, 0.1)
		slab := func(tint Color, lift, side, from, to float32) Draw {
			at := func(x, z float32) Vec3 { return Vec3{x, lift - down + roll*x, -z} }
			draw := polygon(Opaque, tint, at(-side, from), at(side, from), at(side, to), at(-side, to))
			draw.Projection[0][0], draw.Projection[1][1] = 0.974, 1.732 // 60° high
			return draw
		}
		floor, stripe := slab(blue, 0, within(random, 5, 40), -5, within(random, 26, 60)), slab(red, 0.005, 2, within(random, -2, 5), 25)
		floor.Tint = Color{A: 1}
		if !bytes.Equal(paint(newScene(640, 360, floor, stripe)).Pix, paint(newScene(640, 360, stripe)).Pix) {
			t.Fatalf("seed %d: the floor eats into the stripe", seed)
		}
	}
}

func TestAPullLeavesATextureAsItIs(t *testing.T) {
	floor := ground(textureOf(2, 2, func(x, y int) color.NRGBA { return color.NRGBA{uint8(255 * (x ^ y)), 0, 0, 255} }), 6)
	want := paint(newScene(100, 100, floor))
	floor.Pull = 0.95
	wrong := 0
	for i, value := range paint(newScene(100, 100, floor)).Pix {
		wrong += bit(value != want.Pix[i])
	}
	if wrong > 20 {
		t.Errorf("%d pixels differ", wrong)
	}
}

func TestSkippingLightThatIsOutOfReachChangesNothing(t *testing.T) {
	for seed := range 100 {
		random := seeded(seed)
		scene := jumble(random)
		lightUp(scene, random)
		for i := range scene.Draws {
			d := &scene.Draws[i]
			d.Indices, d.Pull = d.Indices[:3], 0
		}
		r := New(1)
		want := bytes.Clone(r.Paint(scene).Pix)
		for i := range scene.Draws {
			d := &scene.Draws[i]
			first := d.Positions[0]
			d.Bounds = Ball{Vec3{first.X, first.Y, -first.Z}, 0.1 + max(first.minus(d.Positions[1]).length(), first.minus(d.Positions[2]).length())}
		}
		for i, value := range r.Paint(scene).Pix {
			// Lit and unlit pixels are rounded differently, which may also tip an edge's smoothing.
			if !scene.Fine && gap(value, int(want[i])) > 2 {
				t.Fatalf("seed %d: with bounds, byte %d is %d, not %d", seed, i, value, want[i])
			}
		}
		// Whatever can fall on a line of sight must be in its tile.
		l, tiles := &r.lighting, make([]lightSet, scene.stride()>>tileShift+1)
		for range 300 {
			x, y, z := random.IntN(scene.Width), random.IntN(scene.Height), within(random, 0.1, 15)
			at := Vec3{((float32(x)+0.5)*l.rayPerX - 1) * z, ((float32(y)+0.5)*l.rayPerY + 1) * z, z}
			l.fillTiles(tiles, y&^(bandRows-1))
			skipped, each := ^tiles[x>>tileShift], lightSet(1<<len(l.Lamps)-1)
			clearing, _ := l.gladesAt(at, skipped&each)
			if clearing > 0 || gainAt(l.Lamps, skipped>>firstLamp&each, at, Vec3{}) != (Vec3{}) || l.shadeAt(at, skipped>>firstShadow&each) > 0 {
				t.Fatalf("seed %d: the tile of %v lacks some light", seed, at)
			}
		}
	}
}

func TestNarrowingTheTilesByDepthChangesNoPixel(t *testing.T) {
	narrowed := 0
	for seed := range 150 {
		random := seeded(seed)
		scene := jumble(random)
		lightUp(scene, random)
		for i := range scene.Draws {
			scene.Draws[i].Pull = 0
		}
		r := New(1)
		got := bytes.Clone(r.Paint(scene).Pix)
		narrowed += bit(!slices.Equal(r.workers[0].tiles, r.workers[0].solidTiles))
		for i := range scene.Draws {
			r.shadings[i].pulled = true // which keeps the tiles whole
		}
		clear(r.picture.Pix)
		r.pool.run(scene.bands(), r.paintStage)
		if r.polish(); !bytes.Equal(got, r.picture.Pix) {
			t.Fatalf("seed %d: the pictures differ", seed)
		}
	}
	if narrowed < 30 {
		t.Errorf("only %d scenes had light to leave out", narrowed)
	}
}
