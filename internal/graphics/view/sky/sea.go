package sky

import (
	"image"
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

const (
	seaDepth   = 220 // metres below the eye, as far as its passing shows
	seaRepeat  = 330 // metres across its texture
	seaTexels  = 512
	seaHorizon = -0.9 // degrees
)

// sea is open water far below, which slides by as the eye travels.
func sea(p *painter) {
	p.panorama = newPanorama(p.air)
	p.fairWeather()
	for i := range 5 {
		p.isle(span*(float32(i)+p.random(0, 0.7))/5, p.random(3, 8), p.random(1, 2.6))
	}
	p.hang(-8, 1, 0)
	p.sunDisc()

	water := sketch.Mix(sketch.Mix(p.fog, p.top, 0.55), sketch.Hex(0x1488b0), 0.55)
	pitches := []float32{-90, -55, -36, -24, -16, -10, -6, -3.5, -1.8, seaHorizon}
	style := p.addGrid(p.waves(water), steps(p.sunYaw, p.sunYaw+360, 24), pitches, func(yaw, pitch float32) render.Vertex {
		way := Direction(yaw, pitch)
		at := way.Scale(-seaDepth / way.Y)
		// Water mirrors the sky more, the flatter it is seen.
		seen := sketch.Mix(sketch.Dim(water, 0.7+0.3*sketch.Ramp(-60, -15, pitch)), sketch.Mix(p.fog, p.horizon, 0.16*sketch.Ramp(-10, -4, pitch)*sketch.Ramp(-1, -4, pitch)), sketch.Ease(-26, 0, pitch))
		path := sketch.Ramp(0.5, 0, Direction(yaw, 0).DistanceTo(Direction(p.sunYaw, 0))) * sketch.Ramp(-50, -10, pitch)
		seen = sketch.Mix(seen, p.sun, 0.5*path*path)
		return render.Vertex{
			Position: at.Scale(0.02), UV: tetra3d.Vector2{X: at.X / seaRepeat, Y: at.Z / seaRepeat},
			Color: sketch.Color{R: seen.R / water.R, G: seen.G / water.G, B: seen.B / water.B, A: 1},
		}
	})
	p.changes = append(p.changes, func(now *Moment) {
		slide := func(eye float32, speed float64) float32 {
			return float32(math.Mod((float64(eye)+speed*now.Seconds)/seaRepeat, 1))
		}
		style.Scroll = tetra3d.Vector2{X: slide(now.Eye.X, 1.2), Y: slide(now.Eye.Z, -2.2)}
	})
}

// isle paints hazy hills on the horizon.
func (p *painter) isle(yaw, wide, high float32) {
	for peak := range 3 {
		middle, top := yaw+wide*p.random(-0.7, 0.7), high*p.random(0.5, 1)
		color := sketch.Mix(p.fog, p.top, 0.14+0.07*float32(peak))
		for _, r := range p.between(top, -2) {
			down := max(0, top-r.pitch) / (top + 1)
			haze := sketch.Mix(color, p.fog, 0.6*down)
			r.stroke(middle, wide*(0.25*float32(math.Sqrt(float64(down)))+0.5*down*down), sketch.Mix(haze, p.horizon, 0.15), haze)
		}
	}
}

// waves paints long swells, each with a light back and a broken line of foam.
func (p *painter) waves(water sketch.Color) *render.Texture {
	const swells = 22
	picture := image.NewNRGBA(image.Rect(0, 0, seaTexels, seaTexels))
	deep, back, foam := sketch.Dim(water, 0.9), sketch.Mix(water, sketch.Hex(0x58d0d0), 0.3), sketch.Mix(sketch.White, p.horizon, 0.25)
	for y := range seaTexels {
		for x := range seaTexels {
			noise := func(across, down, seed int) float32 {
				return float32(atlas.TiledNoise(float64(x*across)/seaTexels, float64(y*down)/seaTexels, across, down, seed))
			}
			phase := swells*float32(y)/seaTexels + 3*float32(x)/seaTexels + 4 + 0.8*noise(9, 9, 1) + 0.16*noise(44, 30, 2)
			phase -= float32(int(phase))
			height := sketch.Ease(-0.7, 0.8, noise(20, 28, 3))
			color := sketch.Mix(deep, back, 0.3+height*(phase*phase*sketch.Ramp(1, 0.92, phase)-0.25))
			picture.SetNRGBA(x, y, sketch.Pixel(sketch.Mix(color, foam, 0.55*sketch.Ramp(0.88, 1, height)*sketch.Ramp(0.78, 0.88, phase)*sketch.Ramp(1, 0.94, phase))))
		}
	}
	return render.NewTexture(picture)
}
