package raster

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

// oneStep adds exactly 1 to the red of each pixel it is drawn on.
var oneStep = Color{1.0 / 255, 0, 0, 1}

// lumpyBall is a closed mesh that every ray from the origin meets once, from the front.
func lumpyBall(random *rand.Rand, rings, segments int, radius float32) Draw {
	draw := Draw{Projection: ahead}
	turn, tilt := random.Float64()*7, random.Float64()*7
	for ring := 0; ring <= rings; ring++ {
		for segment := range segments {
			if (ring == 0 || ring == rings) && segment > 0 {
				draw.Positions = append(draw.Positions, draw.Positions[ring*segments])
				continue
			}
			across, y := math.Sincos(math.Pi * float64(ring) / float64(rings))
			z, x := math.Sincos(turn + 2*math.Pi*float64(segment)/float64(segments))
			sin, cos := math.Sincos(tilt)
			y, z = y*cos-z*across*sin, y*sin+z*across*cos
			r := radius * within(random, 1, 1.5)
			draw.Positions = append(draw.Positions, Vec3{r * float32(x*across), r * float32(y), r * float32(z)})
		}
	}
	for ring := range rings {
		for segment := range segments {
			a, b := uint32(ring*segments+segment), uint32(ring*segments+(segment+1)%segments)
			below := uint32(segments)
			draw.Indices = append(draw.Indices, a, a+below, b, b, a+below, b+below)
		}
	}
	return draw
}

func countNot(picture *image.RGBA, red uint8) int {
	count := 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] != red {
			count++
		}
	}
	return count
}

func TestClosedMeshesCoverEveryPixelExactlyOnce(t *testing.T) {
	for seed := range 300 {
		random := seeded(seed)
		radius := float32(math.Exp(float64(within(random, 0, 7))))
		ball := lumpyBall(random, 3+random.IntN(30), 4+random.IntN(30), radius)
		ball.Tint = oneStep
		for _, ball.Mode = range []Mode{Additive, Opaque} {
			if wrong := countNot(paint(newScene(20+random.IntN(140), 20+random.IntN(70), ball)), 1); wrong > 0 {
				t.Fatalf("seed %d, mode %d: %d pixels were missed or drawn twice", seed, ball.Mode, wrong)
			}
		}
	}
}

func TestPixelCentresOnAnEdgeGoToTheTopAndLeft(t *testing.T) {
	// In a picture of 8×8, these edges run through the centres of rows and columns 1 and 5.
	const low, high = -0.625, 0.375
	square := polygon(Additive, oneStep, Vec3{low, -high, -1}, Vec3{high, -high, -1}, Vec3{high, -low, -1}, Vec3{low, -low, -1})
	picture := paint(newScene(8, 8, square))
	for y := range 8 {
		for x := range 8 {
			if inside := image.Pt(x, y).In(image.Rect(1, 1, 5, 5)); (picture.RGBAAt(x, y).R == 1) != inside {
				t.Errorf("pixel %d,%d was drawn %d times", x, y, picture.RGBAAt(x, y).R)
			}
		}
	}
}

func TestTheLargestPictureHasNoHoles(t *testing.T) {
	for _, size := range []image.Point{{MaxSide, 40}, {40, MaxSide}, {3840, 2160}} {
		if wrong := countNot(paint(newScene(size.X, size.Y, wall(Opaque, oneStep, 3))), 1); wrong > 0 {
			t.Errorf("%v: %d pixels were missed", size, wrong)
		}
	}
}

func TestBackFacesAreCulledUnlessTwoSided(t *testing.T) {
	back := wall(Opaque, white, 1)
	back.Indices = []uint32{0, 2, 1, 0, 3, 2}
	wantPixel(t, paint(newScene(8, 8, back)), 4, 4, 0, 0, 0)
	back.TwoSided = true
	wantPixel(t, paint(newScene(8, 8, back)), 4, 4, 255, 255, 255)
}

func TestDegenerateNaNAndBehindTheEyeTrianglesDrawNothing(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for seed := range 100 {
		random := seeded(seed)
		scene := jumble(random)
		want := paint(scene).Pix
		a := Vec3{within(random, -3, 3), within(random, -3, 3), within(random, -5, -1)}
		b := Vec3{within(random, -3, 3), within(random, -3, 3), within(random, -5, 1)}
		for _, corners := range [][]Vec3{
			{a, a, a}, {a, b, b}, {a, b, {nan, 0, -2}}, {a, b, {0, 1, nan}}, {a, b, {inf, 0, -2}}, {a, b, {0, 0, -inf}},
			{{-9, -9, 1}, {9, -9, 2}, {0, 9, 0}}, {{-9, -9, -0.09}, {9, -9, -0.09}, {0, 9, -0.09}},
		} {
			draw := polygon(Mode(random.IntN(5)), white, corners...)
			draw.TwoSided = true
			scene.Draws = append(scene.Draws, draw)
		}
		if !bytes.Equal(paint(scene).Pix, want) {
			t.Fatalf("seed %d: the picture changed", seed)
		}
	}
}

func TestNonsenseTrianglesAreHarmless(t *testing.T) {
	odd := []float32{0, 1e-40, -1e-20, 1e9, -1e11, 1e20, -3e38, float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1))}
	for seed := range 300 {
		random := seeded(seed)
		scene := jumble(random)
		for i := range scene.Draws {
			d := &scene.Draws[i]
			for range 6 {
				v := random.IntN(len(d.Positions))
				targets := []*float32{&d.Positions[v].X, &d.Positions[v].Y, &d.Positions[v].Z, &d.UVs[v].U, &d.UVs[v].V, &d.Colors[v].R, &d.Colors[v].A}
				*targets[random.IntN(len(targets))] = odd[random.IntN(len(odd))]
			}
		}
		// Whatever they drew, a wall at the near plane must still cover it all.
		scene.Draws = append(scene.Draws, wall(Blended, oneStep, 0.1001))
		scene.Draws[len(scene.Draws)-1].Pull = 1
		if wrong := countNot(paint(scene), 1); wrong > scene.Width*scene.Height/50 {
			t.Fatalf("seed %d: %d pixels show through", seed, wrong)
		}
	}
}

func TestHugeGroundReachesFromTheFeetToTheHorizon(t *testing.T) {
	for _, reach := range []float32{100, 1e3, 1e5, 1e6} {
		picture := paint(newScene(64, 64, ground(nil, reach)))
		if sky := countNot(picture, 255); sky != 64*32 {
			t.Errorf("reach %g: %d pixels of sky, want half", reach, sky)
		}
	}
}

// rayHit returns how far along -Z the ray through (x, y, -1) meets the triangle, or 0.
func rayHit(x, y float64, corners []Vec3) float64 {
	var u, v [3]float64 // the corners, sheared so that the ray is the Z axis
	for i, c := range corners {
		u[i], v[i] = float64(c.X)+x*float64(c.Z), float64(c.Y)+y*float64(c.Z)
	}
	w0, w1, w2 := u[1]*v[2]-u[2]*v[1], u[2]*v[0]-u[0]*v[2], u[0]*v[1]-u[1]*v[0]
	if min(w0, w1, w2) < 0 && max(w0, w1, w2) > 0 {
		return 0
	}
	return -(w0*float64(corners[0].Z) + w1*float64(corners[1].Z) + w2*float64(corners[2].Z)) / (w0 + w1 + w2)
}

func TestCrossingTrianglesMatchARayCaster(t *testing.T) {
	const side = 96
	for seed := range 20 {
		random, scene := seeded(seed), newScene(side, side)
		corner := func() Vec3 { return Vec3{within(random, -6, 6), within(random, -6, 6), within(random, -9, 2)} }
		for i := range 20 {
			draw := polygon(Opaque, Color{float32(i+1) / 255, 0, 0, 1}, corner(), corner(), corner())
			draw.TwoSided = true
			scene.Draws = append(scene.Draws, draw)
		}
		picture, wrong := paint(scene), 0
		for pixel := range side * side {
			x, y := pixel%side, pixel/side
			want, nearest := 0, math.Inf(1)
			for i, draw := range scene.Draws {
				if d := rayHit((float64(x)+0.5)*2/side-1, 1-(float64(y)+0.5)*2/side, draw.Positions); d >= 0.1 && d < nearest {
					want, nearest = i+1, d
				}
			}
			if int(picture.RGBAAt(x, y).R) != want {
				wrong++
			}
		}
		if wrong > side*side/200 { // Snapping moves edges by a fraction of a pixel.
			t.Errorf("seed %d: %d pixels show the wrong triangle", seed, wrong)
		}
	}
}

func TestOfTwoFacesInOnePlaneTheFirstStaysOnTop(t *testing.T) {
	for seed := range 50 {
		random := seeded(seed)
		corner := func() Vec3 { return Vec3{within(random, -9, 9), -1, within(random, -12, 0)} }
		second := polygon(Opaque, Color{1, 0, 0, 1}, corner(), corner(), corner())
		second.TwoSided = true
		first := ground(nil, 20)
		if !bytes.Equal(paint(newScene(640, 360, first, second)).Pix, paint(newScene(640, 360, first)).Pix) {
			t.Fatalf("seed %d: the second face shows through", seed)
		}
	}
}
