package cast

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"lanternfall/assets/gen/internal/mesh"
)

// emblem is a winged lantern, drawn flat between -1 and 1, back to front.
func emblem() mesh.Mesh {
	band := func(bottom, top mesh.Ring) mesh.Mesh {
		return mesh.Quad(flat(-bottom.Radius, bottom.Y), flat(bottom.Radius, bottom.Y), flat(top.Radius, top.Y), flat(-top.Radius, top.Y))
	}
	side := mesh.Quad(flat(0.17, -0.46), flat(0.24, -0.46), flat(0.36, 0.22), flat(0.29, 0.22))
	return mesh.Join(
		mesh.Join(hindWing().Move(0, -0.02, 0), foreWing()).Grow(1.16).RotateZ(6).Move(0.18, -0.12, 0).Mirrored(),
		band(mesh.R(0.22, -0.46), mesh.R(0.34, 0.22)).Gradient(flameCore, gold),
		teardrop(0.17, flameEdge, heroRed).Move(0, -0.2, 0), teardrop(0.09, mesh.White, flameCore).Move(0, -0.25, 0),
		side.Mirrored().Paint(ink),
		band(mesh.R(0.27, -0.55), mesh.R(0.29, -0.45)).Paint(heroRed), band(mesh.R(0, -0.76), mesh.R(0.2, -0.55)).Paint(heroDeepRed),
		band(mesh.R(0.47, 0.2), mesh.R(0.17, 0.46)).Gradient(heroDeepRed, heroRed), band(mesh.R(0.17, 0.46), mesh.R(0.03, 0.7)).Gradient(heroRed, heroOrange),
		band(mesh.R(0.45, 0.16), mesh.R(0.49, 0.22)).Paint(gold), oval(0.15, 0.15, 10, gold).Move(0, 0.72, 0))
}

// iconColor returns the colour at a point: the last triangle over it, or else the dusk.
func iconColor(drawing mesh.Mesh, p mesh.Vec3) mesh.Color {
	const rounding = 0.36
	if corner := flat(max(math.Abs(p.X)-1+rounding, 0), max(math.Abs(p.Y)-1+rounding, 0)); corner.Len() > rounding {
		return mesh.Color{}
	}
	dusk := mesh.Hex(0x54307a).Mix(mesh.Hex(0x1c1a4a), (p.Y+1)/2)
	c := dusk.Mix(flameEdge, 0.6*(1-p.Len()/0.95))
	for i := range drawing {
		t := &drawing[i]
		across := func(from, to, point mesh.Vec3) float64 { return to.Sub(from).Cross(point.Sub(from)).Z }
		a, b, d := across(t[1].Pos, t[2].Pos, p), across(t[2].Pos, t[0].Pos, p), across(t[0].Pos, t[1].Pos, p)
		if a >= 0 && b >= 0 && d >= 0 && a+b > 0 {
			c = t[0].Color.Mix(t[1].Color, b/(a+b)).Mix(t[2].Color, d/(a+b+d))
		}
	}
	return c
}

func icon() ([]byte, error) {
	const size, samples = 256, 3 // samples each way in a pixel
	drawing := emblem().Without(func(t mesh.Triangle) bool { return t.Normal().Z <= 0 })
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	var row mesh.Mesh // the triangles that reach the row being drawn
	for pixel := range size * size {
		x, y := pixel%size, pixel/size
		if x == 0 {
			top, bottom := 1-float64(y)/(size/2), 1-float64(y+1)/(size/2)
			row = drawing.Without(func(t mesh.Triangle) bool {
				low, high := mesh.Mesh{t}.Bounds()
				return low.Y > top || high.Y < bottom
			})
		}
		var sum mesh.Color
		for sample := range samples * samples {
			across, down := float64(x*samples+sample%samples)+0.5, float64(y*samples+sample/samples)+0.5
			c := iconColor(row, flat(across/(size*samples/2)-1, 1-down/(size*samples/2)))
			sum = mesh.Color{R: sum.R + c.R, G: sum.G + c.G, B: sum.B + c.B, A: sum.A + c.A}
		}
		mean := func(part float64) uint8 { return uint8(math.Round(part * 255 / (samples * samples))) }
		picture.SetRGBA(x, y, color.RGBA{mean(sum.R), mean(sum.G), mean(sum.B), mean(sum.A)})
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture)
	return file.Bytes(), err
}
