// Package sky paints a level's dusk as coloured triangles round the origin: a
// gradient that meets the fog, the sun and its glow, stars, a moon, and a sea of
// clouds. Triangles come back to front, and each layer is nearer than the last.
package sky

import (
	"math"

	"lanternfall/internal/graphics/view/sketch"
)

// Palette is what the sky is painted from.
type Palette struct {
	Top, Horizon, Fog, Sun sketch.Color
	SunYaw, SunPitch       float32 // degrees
}

// nearer is each layer's radius over the last's: enough to clear the sag of its flat faces.
const nearer = 0.85

type painter struct {
	Palette
	sheet  *sketch.Sheet
	toSun  sketch.Vec
	radius float32
}

// Paint returns the sky's triangles, three points each, within a radius of 1.
func Paint(palette Palette) []sketch.Point {
	p := painter{Palette: palette, sheet: sketch.NewSheet(8000), radius: 1}
	p.toSun = Direction(palette.SunYaw, palette.SunPitch)
	for _, layer := range []func(){p.dome, p.stars, p.sun, p.moon, p.wisps, p.cloudSea} {
		layer()
		p.radius *= nearer
	}
	return p.sheet.Points
}

// Direction is the unit vector at a yaw (0 is +Z, 90 is +X) and pitch in degrees.
func Direction(yaw, pitch float32) sketch.Vec {
	sin, cos := sketch.SinCos(pitch * math.Pi / 180)
	d := sketch.Around(float64(yaw) / 360).Scale(cos)
	d.Y = sin
	return d
}

func (p *painter) point(yaw, pitch float32, color sketch.Color) sketch.Point {
	return sketch.Point{Pos: Direction(yaw, pitch).Scale(p.radius), Color: color}
}

// plane touches the sky at one place; its unit is so many degrees.
func (p *painter) plane(yaw, pitch, degrees float32) sketch.Plane {
	center := Direction(yaw, pitch).Scale(p.radius)
	p.sheet.Viewer = sketch.NewViewer(sketch.Vec{}, center)
	return p.sheet.Facing(center, p.radius*degrees*math.Pi/180, 0)
}

// sunward is 1 under the sun and 0 opposite it.
func (p *painter) sunward(yaw float32) float32 {
	half := 0.5 + 0.5*sketch.Around(float64(yaw-p.SunYaw)/360).Z
	return half * half
}

// air is the colour of the clear sky. At the horizon it is the fog's, so that far things melt into it.
func (p *painter) air(yaw, pitch float32) sketch.Color {
	if pitch < 0 {
		return sketch.Mix(p.Fog, sketch.Mix(p.Fog, p.Top, 0.62), sketch.Ease(0, -60, pitch))
	}
	sunward := p.sunward(yaw)
	band := sketch.Mix(sketch.Mix(p.Horizon, p.Fog, 0.4), p.Horizon, sunward)
	height := sketch.Ramp(4, 34+20*sunward, pitch)
	color := sketch.Mix(sketch.Mix(p.Fog, band, sketch.Ramp(0, 5, pitch)), p.Top, height*(2-height))
	color = sketch.Dim(color, 1-0.25*sketch.Ramp(35, 90, pitch))
	near := sketch.Ramp(0.9, 0, Direction(yaw, pitch).DistanceTo(p.toSun))
	return sketch.Mix(color, sketch.Mix(p.Horizon, p.Sun, near), 0.8*near*near*sketch.Ramp(0, 5, pitch))
}

func (p *painter) dome() {
	const columns = 30
	pitches := []float32{-90, -70, -35, 0, 5, 10, 16, 23, 31, 40, 52, 68, 90}
	at := func(column int, pitch float32) sketch.Point {
		yaw := p.SunYaw + 360*float32(column%columns)/columns
		return p.point(yaw, pitch, p.air(yaw, pitch))
	}
	for row, high := range pitches[1:] {
		for column := range columns {
			low := pitches[row]
			p.sheet.Quad(at(column, low), at(column+1, low), at(column+1, high), at(column, high))
		}
	}
}

func (p *painter) stars() {
	for i := range 330 {
		yaw := 360 * sketch.Noise(i, 1)
		pitch := float32(math.Asin(0.17+0.82*float64(sketch.Noise(i, 2)))) * 180 / math.Pi
		air, size := p.air(yaw, pitch), sketch.Noise(i, 3)
		dark := sketch.Ramp(0.62, 0.3, (air.R+air.G+air.B)/3)
		if dark < 0.15 {
			continue
		}
		color := sketch.Mix(air, sketch.Hex(0xfff4e0), dark*(0.35+0.65*size))
		if size > 0.95 {
			p.sheet.Star(p.plane(yaw, pitch, 0.75), 4, 0.25, color, sketch.Mix(air, color, 0.4))
			continue
		}
		plane := p.plane(yaw, pitch, 0.16+0.1*size)
		p.sheet.Triangle(sketch.Point{Pos: plane.At(0, 1), Color: color},
			sketch.Point{Pos: plane.At(-0.87, -0.5), Color: color}, sketch.Point{Pos: plane.At(0.87, -0.5), Color: color})
	}
}

func (p *painter) sun() {
	const sides, disc, halo = 24, 3.2, 4.0 // degrees, and times that
	plane, core := p.plane(p.SunYaw, p.SunPitch, disc), sketch.Mix(p.Sun, sketch.White, 0.75)
	at := func(side int, radius, glow float32) sketch.Point {
		round := sketch.Around(float64(side) / sides)
		d := plane.At(round.X*radius, round.Z*radius).Unit()
		yaw := float32(math.Atan2(float64(d.X), float64(d.Z)) * 180 / math.Pi)
		pitch := float32(math.Asin(float64(d.Y)) * 180 / math.Pi)
		return sketch.Point{Pos: d.Scale(p.radius), Color: sketch.Mix(p.air(yaw, pitch), core, glow)}
	}
	for i := range sides {
		p.sheet.Quad(at(i, 1.8, 0.22), at(i+1, 1.8, 0.22), at(i+1, halo, 0), at(i, halo, 0))
		p.sheet.Quad(at(i, 1, 0.6), at(i+1, 1, 0.6), at(i+1, 1.8, 0.22), at(i, 1.8, 0.22))
		p.sheet.Triangle(sketch.Point{Pos: plane.Center, Color: sketch.White}, at(i, 1, 1), at(i+1, 1, 1))
	}
}

func (p *painter) moon() {
	const steps, pitch = 12, 21
	yaw := p.SunYaw + 150
	plane, color := p.plane(yaw, pitch, 3), sketch.Mix(p.air(yaw, pitch), sketch.Hex(0xfff6e4), 0.85)
	plane.X, plane.Y = plane.X.Scale(0.87).Sub(plane.Y.Scale(0.5)), plane.X.Scale(0.5).Add(plane.Y.Scale(0.87))
	at := func(step int, width float32) sketch.Point {
		round := sketch.Around(float64(step) / steps / 2)
		return sketch.Point{Pos: plane.At(round.X*width, round.Z), Color: color}
	}
	for i := range steps {
		p.sheet.Quad(at(i, 0.45), at(i, 1), at(i+1, 1), at(i+1, 0.45))
	}
}
