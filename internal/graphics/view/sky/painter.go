package sky

import (
	"math"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

const (
	domeRadius = 500
	nearer     = 0.85 // each layer's radius over the last's: enough to clear the sag of its flat faces
)

// painter holds what every sky is painted with.
type painter struct {
	*Sky
	*panorama
	top, horizon, fog, sun sketch.Color
	sunYaw, sunPitch       float32 // degrees

	sheet  *sketch.Sheet // for what must be sharp
	radius float32       // at which that is drawn
	drawn  int           // random numbers so far
}

// random is the next of a fixed run of numbers, from low to high.
func (p *painter) random(low, high float32) float32 {
	p.drawn++
	return low + (high-low)*sketch.Noise(p.drawn, 31)
}

// air is the colour of the clear sky. At the horizon it is the fog's, so that far things melt into it.
func (p *painter) air(pitch float32) sketch.Color {
	if pitch < 0 {
		return sketch.Mix(p.fog, sketch.Mix(p.fog, p.top, 0.66), sketch.Ease(0, -55, pitch))
	}
	height := sketch.Ramp(4, 42, pitch)
	band := sketch.Mix(p.fog, sketch.Mix(p.horizon, p.fog, 0.12), sketch.Ease(-2, 5, pitch))
	return sketch.Dim(sketch.Mix(band, p.top, height*(2-height)), 1-0.25*sketch.Ramp(35, 90, pitch))
}

// sunGlow multiplies the panorama: warmer on the sun's side, and bright round it.
func (p *painter) sunGlow(yaw, pitch, strength float32) sketch.Color {
	apart, air := Direction(yaw, pitch).DistanceTo(Direction(p.sunYaw, p.sunPitch)), p.air(pitch)
	near, side := sketch.Ramp(0.8, 0, apart), sketch.Ramp(1.7, 0.3, apart)*sketch.Ramp(0, 8, max(pitch, -pitch))
	lit := sketch.Mix(air, sketch.Mix(p.horizon, p.sun, near), strength*(0.1*side+0.85*near*near*near*sketch.Ramp(0, 5, pitch)))
	gain := func(to, from float32) float32 { return (to + 0.06) / (from + 0.06) }
	return sketch.Color{R: gain(lit.R, air.R), G: gain(lit.G, air.G), B: gain(lit.B, air.B), A: 1}
}

// hang puts the panorama on the dome, down to the lowest pitch. It drifts by so many degrees a second.
func (p *painter) hang(lowest, glow, drift float32) {
	yaws, pitches := steps(p.sunYaw-180, p.sunYaw+180, 24), []float32{-90, -75, -58, -sharpPitch, -28, -17, -8, 0, 5, 13, 25, sharpPitch, 55, 72, 90}
	if glow > 0 && p.sunPitch > 0 && p.sunPitch < 80 {
		yaws, pitches = append(yaws, p.sunYaw-7, p.sunYaw+7), append(pitches, p.sunPitch-7, p.sunPitch, p.sunPitch+7)
	}
	pitches = slices.DeleteFunc(pitches, func(pitch float32) bool { return pitch < lowest })
	slices.Sort(yaws)
	slices.Sort(pitches)
	style := p.addGrid(render.NewTexture(p.NRGBA), yaws, slices.Compact(pitches), func(yaw, pitch float32) render.Vertex {
		uv := tetra3d.Vector2{X: -yaw / span, Y: inside(heightOf(pitch), texels)}
		return render.Vertex{Position: Direction(yaw, pitch).Scale(domeRadius), UV: uv, Color: p.sunGlow(yaw, pitch, glow)}
	})
	p.changes = append(p.changes, func(now *Moment) { style.Scroll.X = float32(math.Mod(float64(drift)*now.Seconds/span, 1)) })
}

// plane touches the sky at one place; its unit is so many degrees.
func (p *painter) plane(yaw, pitch, degrees float32) sketch.Plane {
	center := Direction(yaw, pitch).Scale(p.radius)
	p.sheet.Viewer = sketch.NewViewer(sketch.Vec{}, center)
	return p.sheet.Facing(center, p.radius*degrees*math.Pi/180, 0)
}

func (p *painter) sunDisc() {
	const radius = 3 // degrees
	if p.sunPitch <= radius {
		return
	}
	sheet := sketch.NewSheet(100)
	sheet.Disc(p.plane(p.sunYaw, p.sunPitch, radius), 24, sketch.Dim(sketch.White, 1.6), sketch.Dim(sketch.Mix(p.sun, sketch.White, 0.6), 1.2))
	disc, axis := p.addSheet(sheet), Direction(p.sunYaw+90, 0)
	p.changes = append(p.changes, func(now *Moment) {
		disc.SetVisible(now.Sunk < 1, false)
		disc.SetLocalRotation(tetra3d.NewMatrix4Rotate(axis.X, 0, axis.Z, now.Sunk*(p.sunPitch-radius)*math.Pi/180))
		if now.Sunk > 0 { // it comes out of the haze
			disc.Color = sketch.Mix(now.Tint, p.horizon.Multiply(sketch.Dim(now.Tint, 0.65)), now.Sunk*now.Sunk)
		}
	})
}

// crescent hangs a young moon.
func (p *painter) crescent(yaw, pitch float32) {
	const steps = 12
	plane, color := p.plane(yaw, pitch, 3), sketch.Mix(p.air(pitch), sketch.Hex(0xfff6e4), 0.85)
	plane.X, plane.Y = plane.X.Scale(0.87).Sub(plane.Y.Scale(0.5)), plane.X.Scale(0.5).Add(plane.Y.Scale(0.87))
	at := func(step int, width float32) sketch.Point {
		round := sketch.Around(float64(step) / steps / 2)
		return sketch.Point{Pos: plane.At(round.X*width, round.Z), Color: color}
	}
	for i := range steps {
		p.sheet.Quad(at(i, 0.45), at(i, 1), at(i+1, 1), at(i+1, 0.45))
	}
}

// specks paints stars above a pitch, where the air is dark enough to show them.
func (p *painter) specks(count int, lowest float32, air func(pitch float32) sketch.Color, colors ...sketch.Color) {
	for i := range count {
		pitch := float32(math.Asin(float64(p.random(Direction(0, lowest).Y, 0.98)))) * 180 / math.Pi
		behind, size := air(pitch), p.random(0, 1)
		radius := 0.12 + 0.06*size*size
		p.glow(oval{p.random(0, span), pitch, radius, radius * (1 + sketch.Ramp(sharpPitch-1, sharpPitch, max(pitch, -pitch))/3)},
			sketch.Fade(colors[i%len(colors)], (0.4+0.6*size)*sketch.Ramp(0.6, 0.3, (behind.R+behind.G+behind.B)/3)))
	}
}
