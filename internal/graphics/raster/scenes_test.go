package raster

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"
)

var white = Color{1, 1, 1, 1}

// ahead looks down -Z from the origin, with a view 90° wide and tall.
var ahead = Projection{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 3)) }

func within(random *rand.Rand, low, high float32) float32 { return low + (high-low)*random.Float32() }

func newScene(width, height int, draws ...Draw) *Scene {
	return &Scene{Width: width, Height: height, Near: 0.1, Draws: draws}
}

// paint returns the scene's picture, from a rasterizer of its own.
func paint(scene *Scene) *image.RGBA { return New(1).Paint(scene) }

// polygon is a fan of triangles seen through ahead.
func polygon(mode Mode, tint Color, corners ...Vec3) Draw {
	draw := Draw{Material: Material{Mode: mode}, Projection: ahead, Tint: tint, Positions: corners}
	for i := 2; i < len(corners); i++ {
		draw.Indices = append(draw.Indices, 0, uint32(i-1), uint32(i))
	}
	return draw
}

// wall fills the view at a distance, with one repeat of its texture.
func wall(mode Mode, tint Color, distance float32) Draw {
	d := distance
	draw := polygon(mode, tint, Vec3{-d, -d, -d}, Vec3{d, -d, -d}, Vec3{d, d, -d}, Vec3{-d, d, -d})
	draw.UVs = []UV{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	return draw
}

// ground lies a metre below the eye and reaches behind it, with one repeat of its texture a metre.
func ground(texture *Texture, reach float32) Draw {
	r := reach
	draw := polygon(Opaque, white, Vec3{-r, -1, r}, Vec3{r, -1, r}, Vec3{r, -1, -r}, Vec3{-r, -1, -r})
	draw.Texture, draw.UVs = texture, []UV{{-r, -r}, {r, -r}, {r, r}, {-r, r}}
	return draw
}

func textureOf(width, height int, at func(x, y int) color.NRGBA) *Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, at(x, y))
		}
	}
	return NewTexture(picture)
}

func noise(random *rand.Rand, width, height int) *Texture {
	return textureOf(width, height, func(int, int) color.NRGBA {
		v := random.Uint32()
		return color.NRGBA{uint8(v), uint8(v >> 8), uint8(v >> 16), uint8(v >> 24)}
	})
}

// jumble is a scene with every mode and size of triangle, all round the eye.
func jumble(random *rand.Rand) *Scene {
	scene := newScene(1+random.IntN(150), 1+random.IntN(90))
	scene.Background = Color{0.2, 0.3, 0.4, 1}
	scene.Fog = Fog{Color{0.9, 0.5, 0.1, 1}, 2, 12}
	textures := []*Texture{nil, noise(random, 64, 16), noise(random, 5, 9)}
	for range 20 {
		draw := Draw{
			Material:   Material{Mode: Mode(random.IntN(5)), Texture: textures[random.IntN(3)], Fog: random.Float32()},
			Projection: ahead, Tint: Color{1.3, 1, 0.8, 1}, TwoSided: random.IntN(2) == 0,
			Scroll: UV{random.Float32(), random.Float32()}, Pull: float32(random.IntN(5) / 4),
		}
		for range 1 + random.IntN(12) {
			centre := Vec3{within(random, -8, 8), within(random, -8, 8), within(random, -12, 1)}
			size := float32(math.Exp(float64(within(random, -3, 2.5))))
			for range 3 {
				near := func(middle float32) float32 { return within(random, middle-size, middle+size) }
				draw.Indices = append(draw.Indices, uint32(len(draw.Positions)))
				draw.Positions = append(draw.Positions, Vec3{near(centre.X), near(centre.Y), near(centre.Z)})
				draw.UVs = append(draw.UVs, UV{within(random, -2, 2), within(random, -2, 2)})
				draw.Colors = append(draw.Colors, Color{random.Float32(), random.Float32(), random.Float32(), random.Float32()})
			}
		}
		scene.Draws = append(scene.Draws, draw)
	}
	if random.IntN(3) > 0 {
		lightUp(scene, random)
	}
	return scene
}

// lightUp gives a scene some of every kind of light, and its draws every kind of finish.
func lightUp(scene *Scene, random *rand.Rand) {
	either := func() bool { return random.IntN(2) == 0 }
	maybe := func() float32 { return float32(random.IntN(2)) * random.Float32() }
	ball := func() Ball {
		return Ball{Vec3{within(random, -6, 6), within(random, -6, 6), within(random, -1, 12)}, within(random, 1, 7)}
	}
	scene.Fine, scene.Halo = either(), 2*random.Float32()
	l := &scene.Light
	*l = Light{SpreadX: 1, SpreadY: 1, Tint: Color{0.6, 0.7, 0.9, 1}, Front: Color{1, 0.8, 0.3, 1}, ToSun: Vec3{0.48, 0.6, -0.64}, Dimming: Color{0.5, 0.4, 0.3, 0}}
	for range random.IntN(5) {
		b := ball()
		l.Glades = append(l.Glades, Glade{Ball: ball(), Steepness: within(random, 0.2, 3), Front: maybe()})
		l.Lamps = append(l.Lamps, Lamp{b, Vec3{3 * random.Float32(), random.Float32(), within(random, -1, 1)}, 1 / (b.Radius * b.Radius)})
		new(Shadower).Add(l, []Vec3{ball().Center, ball().Center, ball().Center, ball().Center}, []uint32{0, 1, 2, 1, 2, 3}, 0.2, 9, 0.9)
	}
	for i := range scene.Draws {
		d := &scene.Draws[i]
		d.Finish = Finish{Gloom: maybe(), Lamps: either(), Shadows: either(), Caster: uint8(random.IntN(4)), Round: either(), Glow: maybe() * maybe()}
		d.Sheen, d.Ripple = Vec3{1, 0.5, 0.8}.times(maybe()*maybe()), Ripple{maybe() / 10, 3, random.Float32()}
	}
}

func wantPixel(t *testing.T, picture *image.RGBA, x, y int, red, green, blue int) {
	t.Helper()
	got := picture.RGBAAt(x, y)
	if max(gap(got.R, red), gap(got.G, green), gap(got.B, blue)) > 1 || got.A != 255 {
		t.Errorf("pixel %d,%d is %v, want %d %d %d", x, y, got, red, green, blue)
	}
}

func gap(got uint8, want int) int { return max(int(got)-want, want-int(got)) }
