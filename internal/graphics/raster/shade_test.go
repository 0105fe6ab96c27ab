package raster

import (
	"image"
	"image/color"
	"math"
	"testing"
)

var (
	red  = Color{1, 0, 0, 1}
	blue = Color{0, 0, 1, 1}
)

func TestModesCombineWithWhatIsBehind(t *testing.T) {
	faint := Color{1, 0, 0.5, 0.5}
	pulled := wall(Opaque, red, 6)
	pulled.Pull = 2
	for name, c := range map[string]struct {
		draw             Draw
		red, green, blue int
	}{
		"opaque in front":  {wall(Opaque, faint, 2), 255, 0, 128},
		"opaque behind":    {wall(Opaque, red, 9), 0, 0, 255},
		"pulled in front":  {pulled, 255, 0, 0},
		"blended in front": {wall(Blended, faint, 2), 128, 0, 191},
		"blended on it":    {wall(Blended, faint, 5), 128, 0, 191},
		"blended behind":   {wall(Blended, faint, 9), 0, 0, 255},
		"additive":         {wall(Additive, faint, 2), 128, 0, 255},
		"hidden in front":  {wall(Hidden, red, 2), 0, 0, 255},
		"hidden behind":    {wall(Hidden, red, 9), 255, 0, 0},
		"overbright":       {wall(Opaque, Color{7, -1, 0, 1}, 2), 255, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			wantPixel(t, paint(newScene(20, 20, c.draw, wall(Opaque, blue, 5))), 13, 17, c.red, c.green, c.blue)
		})
	}
}

func TestCutOutsHideOnlyWhereTheirTextureIsSolid(t *testing.T) {
	fence := wall(CutOut, white, 2)
	fence.Texture = textureOf(2, 1, func(x, _ int) color.NRGBA { return color.NRGBA{255, 0, 0, uint8(127 + x)} })
	picture := paint(newScene(16, 16, fence, wall(Opaque, blue, 5)))
	wantPixel(t, picture, 7, 8, 0, 0, 255)
	wantPixel(t, picture, 8, 8, 255, 0, 0)
}

func TestFogRisesWithDistanceAndPutsOutAdditiveLight(t *testing.T) {
	for _, c := range []struct {
		mode            Mode
		distance, share float32
		red, blue       int
	}{
		{Opaque, 5, 1, 255, 0}, {Opaque, 15, 1, 191, 64}, {Opaque, 99, 1, 0, 255},
		{Opaque, 99, 0.5, 128, 128}, {Opaque, 99, 0, 255, 0}, {Additive, 20, 1, 128, 0},
	} {
		draw := wall(c.mode, red, c.distance)
		draw.Fog = c.share
		scene := newScene(8, 8, draw)
		scene.Fog = Fog{blue, 10, 30}
		wantPixel(t, paint(scene), 4, 4, c.red, 0, c.blue)
	}
}

func TestATextureIsUprightAndScrolls(t *testing.T) {
	poster := wall(Opaque, white, 1)
	poster.Texture = textureOf(2, 2, func(x, y int) color.NRGBA { return color.NRGBA{uint8(255 * x), uint8(255 * y), 0, 255} })
	wantPixel(t, paint(newScene(8, 8, poster)), 6, 1, 255, 0, 0)
	poster.Scroll = UV{-3.5, 0.5}
	wantPixel(t, paint(newScene(8, 8, poster)), 6, 1, 0, 255, 0)
}

func TestTexturesAndColoursFollowPerspective(t *testing.T) {
	const side, reach = 200, 8
	floor := ground(textureOf(2, 2, func(_, y int) color.NRGBA { return color.NRGBA{uint8(255 * y), 255, 0, 255} }), reach)
	floor.Colors = []Color{{1, 0, 0, 1}, {1, 0, 0, 1}, white, white}
	picture := paint(newScene(side, side, floor))
	for y := side * 2 / 3; y < side; y++ {
		distance := 1 / ((float64(y)+0.5)*2/side - 1)
		_, part := math.Modf(distance)
		if edge := math.Mod(part, 0.5); edge < 0.02 || edge > 0.48 {
			continue
		}
		stripe := 0
		if part < 0.5 {
			stripe = 255
		}
		wantPixel(t, picture, 70, y, stripe, int(255*(distance+reach)/(2*reach)+0.5), 0)
	}
}

func TestFarGroundDoesNotShimmer(t *testing.T) {
	floor := ground(noise(seeded(1), 64, 64), 200)
	before := paint(newScene(640, 360, floor))
	floor.Scroll = UV{0.13, 0.13} // a frame's worth of running
	after := paint(newScene(640, 360, floor))
	change := func(top, bottom int) float64 {
		sum := 0
		for i := top * before.Stride; i < bottom*before.Stride; i += 4 {
			sum += gap(before.Pix[i], int(after.Pix[i]))
		}
		return float64(sum) / float64((bottom-top)*640)
	}
	// Unfiltered, the noise would change by 85 on average at any distance.
	if far, near := change(182, 200), change(340, 360); far > 6 || near < 30 {
		t.Errorf("a step changes far ground by %.1f and near ground by %.1f", far, near)
	}
}

func TestPicturesOfAnySizeBecomeTextures(t *testing.T) {
	for size, want := range map[image.Point]image.Point{{0, 0}: {1, 1}, {3, 100}: {4, 128}, {4096, 2}: {2048, 2}} {
		picture := image.NewGray(image.Rectangle{Max: size}.Add(image.Pt(5, 5)))
		if width, height := NewTexture(picture).Size(); image.Pt(width, height) != want {
			t.Errorf("%v became %d×%d, want %v", size, width, height, want)
		}
	}
}

func TestClearTexelsDoNotTintSmallerLevels(t *testing.T) {
	if got := average([4]uint32{0xff0000ff, 0x0000ff00, 0x0000ff00, 0xff0000ff}); got != 0x800000ff {
		t.Errorf("got %08x", got)
	}
}
