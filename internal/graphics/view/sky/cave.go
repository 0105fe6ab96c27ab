package sky

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/graphics/view/sketch"
)

// cave is a vast hollow: columns and dripstone in a shining mist, crystals below, glow-worms above,
// and one gap in the roof where the sun is.
func cave(p *painter) {
	rock := sketch.Mix(p.top, p.fog, 0.12)
	mist := func(pitch float32) sketch.Color {
		lit := sketch.Mix(p.fog, p.horizon, 0.4*sketch.Ease(16, 0, max(pitch-3, 3-pitch)))
		return sketch.Mix(sketch.Mix(lit, rock, sketch.Ease(6, 40, pitch)), rock, 0.7*sketch.Ease(-8, -75, pitch))
	}
	p.panorama = newPanorama(mist)
	for range 5 { // shafts of light
		yaw, half := p.random(0, span), p.random(1, 3)
		for _, r := range p.between(25, -10) {
			light, middle := sketch.Fade(sketch.Mix(p.horizon, p.sun, 0.4), 0.3*sketch.Ramp(-10, 12, r.pitch)), yaw+0.4*r.pitch
			r.stroke(middle, half, sketch.Fade(light, 0.1), light)
		}
	}
	for depth, away := float32(0), float32(2.5); away < 75; depth, away = depth+1, away*1.36+1.2 {
		size, near := min(2.6+0.42*away, 20), sketch.Ramp(-1.2, 6, depth)
		count := int(span*Direction(0, away).Z/(0.42*size)) + 1
		for i := range count {
			yaw := span * (float32(i) + p.random(0, 1)) / float32(count)
			roof, length := 4+away*p.random(0.9, 1.1), size*p.random(0.35, 1)*p.random(0.6, 1.3)
			p.dripstone(yaw, roof+0.5*size, roof-length, 0.34*size, sketch.Mix(mist(roof-length), sketch.Dim(rock, 0.8), near), false)
			if floor := -away*p.random(0.9, 1.1) - 0.5*size; p.random(0, 1) < 0.62 {
				length = size * p.random(0.5, 1.2)
				p.dripstone(yaw, floor, floor+length, 0.26*size, sketch.Mix(mist(floor), rock, 0.85*near), true)
				if depth > 1 && p.random(0, 1) < 0.22 {
					p.crystals(yaw+0.1*size, floor+0.3*length, 0.2*size)
				}
			}
		}
		for range 5 { // drifts of mist
			p.glow(oval{p.random(0, span), -away - 0.45*size, p.random(1.5, 3) * size, 0.22 * size}, sketch.Fade(sketch.Mix(p.fog, p.horizon, 0.5), 0.3*(1.2-near)))
		}
		if depth < 4 {
			for i := range 2 {
				p.column(span*(float32(i)+0.37*depth+p.random(0, 0.2))/2, away+0.8*size, 0.4+0.5*depth, sketch.Mix(mist(0), rock, 0.9*near))
			}
		}
	}
	p.specks(700, 14, mist, p.horizon, sketch.Mix(p.horizon, sketch.White, 0.5))
	p.hang(-90, 0.5, 0)
	p.skylight()
}

// rockStroke paints one row of rock, with a side that catches the mist's light and a side in shade.
func (p *painter) rockStroke(r *row, yaw, half float32, color sketch.Color) {
	wobble := func(seed int) float32 { return float32(atlas.Noise(float64(r.pitch)*0.7, float64(yaw), seed)) }
	half *= 1 + 0.13*wobble(1)
	r.stroke(yaw, half, color, sketch.Dim(color, 0.9))
	lit, share := sketch.Mix(color, sketch.Fade(p.horizon, color.A), 0.13), 0.34+0.12*wobble(2)
	r.stroke(yaw-half*(1-share)*r.scale/perDegree, half*share, lit, sketch.Fade(lit, 0.55))
}

// dripstone paints a spike from its root to its tip. The root melts into what is behind.
func (p *painter) dripstone(yaw, root, tip, half float32, color sketch.Color, misty bool) {
	rows, melts := p.between(max(root, tip), min(root, tip)), float32(0.75)
	if misty {
		melts = 0.35
	}
	for i := range rows {
		along := sketch.Ramp(tip, root, rows[i].pitch)
		p.rockStroke(&rows[i], yaw, half*(0.16*float32(math.Sqrt(float64(along)))+0.3*along+0.7*along*along*along), sketch.Fade(color, sketch.Ease(1, melts, along)))
	}
}

// column joins the floor to the roof, so many degrees either way from its waist.
func (p *painter) column(yaw, reach, waist float32, color sketch.Color) {
	rows := p.between(3+reach, -reach)
	for i := range rows {
		out := (rows[i].pitch - 1.5) / (reach + 1.5)
		p.rockStroke(&rows[i], yaw, waist*(1+4*out*out), sketch.Fade(color, sketch.Ease(-1, -0.3, out)*sketch.Ease(1, 0.75, out)))
	}
}

// crystals paints a shining cluster.
func (p *painter) crystals(yaw, pitch, size float32) {
	color := []sketch.Color{p.horizon, sketch.Hex(0xe890f0), p.horizon}[int(p.random(0, 3))]
	p.glow(oval{yaw, pitch + 0.3*size, 2.6 * size, 2 * size}, sketch.Fade(color, 0.36))
	for _, lean := range []float32{-0.7, 0.6, -0.05} {
		height := size * (1.25 - lean*lean) * p.random(0.8, 1.2)
		for _, r := range p.between(pitch+height, pitch) {
			up := sketch.Ramp(pitch, pitch+height, r.pitch)
			half, middle := 0.16*size*min(0.6+0.6*up, 4*(1-up)), yaw+lean*(0.2*size+up*height)*r.scale/perDegree
			face := sketch.Fade(color, 0.85*sketch.Ramp(0, 0.5, up))
			r.stroke(middle, half, sketch.Dim(face, 0.8), sketch.Dim(face, 0.7))
			r.stroke(middle-half/2*r.scale/perDegree, half/2, face, sketch.Mix(face, sketch.Fade(sketch.White, face.A), 0.5))
		}
	}
}

// skylight is the ragged gap that the sun comes through.
func (p *painter) skylight() {
	const corners = 18
	plane, day := p.plane(p.sunYaw, max(p.sunPitch, 30), 5), sketch.Mix(p.sun, p.horizon, 0.35)
	at := func(corner int) sketch.Point {
		out := sketch.Around(float64(corner) / corners).Scale(0.55 + 0.6*sketch.Noise(corner%corners, 5))
		return sketch.Point{Pos: plane.At(1.5*out.X, 0.8*out.Z), Color: day}
	}
	for i := range corners {
		p.sheet.Triangle(sketch.Point{Pos: plane.Center, Color: sketch.Dim(sketch.White, 1.4)}, at(i), at(i+1))
	}
}
