package cast

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// emblem is a winged lantern, drawn flat between -1 and 1, back to front.
func emblem() shape.Mesh {
	band := func(bottom, top shape.Ring) shape.Mesh {
		return shape.Polygon(shape.White, flat(-bottom.Radius, bottom.Y), flat(bottom.Radius, bottom.Y), flat(top.Radius, top.Y), flat(-top.Radius, top.Y))
	}
	side := shape.Polygon(shape.White, flat(0.17, -0.46), flat(0.24, -0.46), flat(0.36, 0.22), flat(0.29, 0.22))
	return shape.Join(
		shape.Join(hindWing().Move(0, -0.02, 0), foreWing()).Grow(1.16).RotateZ(6).Move(0.18, -0.12, 0).Mirrored(),
		band(ring(0.22, -0.46), ring(0.34, 0.22)).Fade(flameCore, gold),
		teardrop(0.17, flameEdge, heroRed).Move(0, -0.2, 0), teardrop(0.09, shape.White, flameCore).Move(0, -0.25, 0),
		side.Mirrored().Paint(ink),
		band(ring(0.27, -0.55), ring(0.29, -0.45)).Paint(heroRed), band(ring(0, -0.76), ring(0.2, -0.55)).Paint(heroDeepRed),
		band(ring(0.47, 0.2), ring(0.17, 0.46)).Fade(heroDeepRed, heroRed), band(ring(0.17, 0.46), ring(0.03, 0.7)).Fade(heroRed, heroOrange),
		band(ring(0.45, 0.16), ring(0.49, 0.22)).Paint(gold), oval(0.15, 0.15, 10, gold).Move(0, 0.72, 0))
}

// iconColor returns the colour at a point: the last triangle over it, or else the dusk.
func iconColor(drawing shape.Mesh, p physics.Vec3) shape.Color {
	dusk := shape.Color(0x54307a).Blend(0x1c1a4a, (p.Y+1)/2)
	c := dusk.Blend(flameEdge, 0.6*(1-p.Len()/0.95))
	for i := range drawing {
		t := &drawing[i].Corners
		across := func(from, to, point physics.Vec3) float64 { return to.Sub(from).Cross(point.Sub(from)).Z }
		a, b, d := across(t[1].Pos, t[2].Pos, p), across(t[2].Pos, t[0].Pos, p), across(t[0].Pos, t[1].Pos, p)
		if a >= 0 && b >= 0 && d >= 0 && a+b > 0 {
			c = t[0].Color.Blend(t[1].Color, b/(a+b)).Blend(t[2].Color, d/(a+b+d))
		}
	}
	return c
}

// An iconShape has its side in pixels, and its corners' radius and its emblem's size as shares of half of that.
type iconShape struct {
	size            int
	rounding, scale float64
}

var icons = map[string]iconShape{
	"icon.png":                {256, 0.36, 1},
	"icons/icon-large.png":    {512, 0.36, 1},
	"icons/icon-maskable.png": {512, 0, 0.74}, // for launchers that cut out a shape of their own
}

func (s iconShape) draw() ([]byte, error) {
	const samples = 3 // each way in a pixel
	size, half, rounding := s.size, float64(s.size)/2, s.rounding
	drawing := emblem().Grow(s.scale).Without(func(t shape.Triangle) bool { return t.Normal().Z <= 0 })
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	var row shape.Mesh // the triangles that reach the row being drawn
	for pixel := range size * size {
		x, y := pixel%size, pixel/size
		if x == 0 {
			top, bottom := 1-float64(y)/half, 1-float64(y+1)/half
			row = drawing.Without(func(t shape.Triangle) bool {
				low, high := shape.Mesh{t}.Heights()
				return low > top || high < bottom
			})
		}
		var sum [4]float64
		for sample := range samples * samples {
			across, down := float64(x*samples+sample%samples)+0.5, float64(y*samples+sample/samples)+0.5
			p := flat(across/(half*samples)-1, 1-down/(half*samples))
			if flat(max(math.Abs(p.X)-1+rounding, 0), max(math.Abs(p.Y)-1+rounding, 0)).Len() <= rounding {
				c := iconColor(row, p).Channels()
				sum = [4]float64{sum[0] + c[0], sum[1] + c[1], sum[2] + c[2], sum[3] + 1}
			}
		}
		mean := func(channel int) uint8 { return uint8(math.Round(sum[channel] * 255 / (samples * samples))) }
		picture.SetRGBA(x, y, color.RGBA{mean(0), mean(1), mean(2), mean(3)})
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture)
	return file.Bytes(), err
}
