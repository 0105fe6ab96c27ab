package sky

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/graphics/view/sketch"
)

// stars is night above and below, with a river of stars, an aurora and a great moon.
func stars(p *painter) {
	night := func(pitch float32) sketch.Color {
		return sketch.Mix(p.fog, p.top, sketch.Ease(-6, 34, max(1.3*pitch, -pitch)))
	}
	p.panorama = newPanorama(night)
	mists := []sketch.Color{p.horizon, sketch.Mix(p.fog, sketch.Hex(0x48b8ff), 0.6), sketch.Mix(p.horizon, sketch.Hex(0x9060ff), 0.7)}
	for _, middle := range []float32{-25, 42} {
		river := func(spread float32) (yaw, pitch float32) {
			yaw = p.random(0, span)
			return yaw, middle + 9*sketch.Wave(float64(yaw/span)) + spread*(p.random(-1, 1)+p.random(-1, 1))
		}
		for i := range 70 {
			yaw, pitch := river(5)
			p.glow(oval{yaw, pitch, p.random(5, 12), p.random(3, 6)}, sketch.Fade(mists[i%len(mists)], 0.17))
		}
		for range 70 {
			yaw, pitch := river(1.4)
			p.glow(oval{yaw, pitch, p.random(2, 5), p.random(1, 2.4)}, sketch.Fade(sketch.Mix(p.horizon, starlight, 0.6), 0.13))
		}
		for range 90 { // lanes of dust
			yaw, pitch := river(2)
			p.glow(oval{yaw, pitch - 1, p.random(1.5, 4.5), p.random(0.4, 1.1)}, sketch.Fade(night(pitch), 0.3))
		}
		for range 900 {
			yaw, pitch := river(4.5)
			p.glow(oval{yaw, pitch, 0.14, 0.14}, sketch.Fade(starlight, p.random(0.2, 0.8)))
		}
	}
	p.aurora(4, sketch.Hex(0x58ffc0), 1)
	p.aurora(9, sketch.Hex(0x58d8ff), 2)
	p.specks(1900, -80, night, starlight, sketch.Hex(0xb8d8ff), sketch.Hex(0xffc8d8))
	p.hang(-90, 0, 0.05)
	for range 36 {
		pitch := p.random(-60, 60)
		p.sheet.Star(p.plane(p.random(0, 360), pitch, p.random(0.4, 0.9)), 4, 0.2, sketch.Dim(sketch.White, 1.3), sketch.Mix(night(pitch), starlight, 0.5))
	}
	for range 220 {
		pitch := p.random(-40, 35) + p.random(-30, 30)
		plane, color := p.plane(p.random(0, 360), pitch, p.random(0.09, 0.16)), sketch.Mix(night(pitch), starlight, p.random(0.6, 1))
		at := func(x, y float32) sketch.Point { return sketch.Point{Pos: plane.At(x, y), Color: color} }
		p.sheet.Quad(at(0, -1), at(1, 0), at(0, 1), at(-1, 0))
	}
	p.fullMoon(p.sunYaw+180, 6)
}

// aurora hangs a curtain of light, bright along its hem.
func (p *painter) aurora(hem float32, color sketch.Color, seed int) {
	for x := range texels {
		noise := func(count int) float32 {
			return float32(atlas.TiledNoise(float64(x*count)/texels, 0, count, 1, seed+count))
		}
		foot, height := hem+3*noise(5)+0.7*noise(17), 11+3*noise(40)
		strength := 0.6 * sketch.Ease(-0.6, 0.6, noise(4)) * (0.8 + 0.2*noise(110))
		for _, r := range p.between(foot+height, foot-1) {
			up := sketch.Ramp(foot, foot+height, r.pitch)
			r.blend(x, packed(sketch.Mix(color, p.horizon, up)), strength*sketch.Ease(foot-1, foot+0.4, r.pitch)*(1-up)*(1-up))
		}
	}
}

// fullMoon hangs a great moon with its seas.
func (p *painter) fullMoon(yaw, pitch float32) {
	const size = 6.5 // degrees
	bright := sketch.Mix(sketch.Hex(0xfff6e4), p.sun, 0.2)
	p.radius *= nearer
	p.sheet.Disc(p.plane(yaw, pitch, size), 48, sketch.Dim(bright, 1.04), sketch.Mix(bright, p.horizon, 0.14))
	p.radius *= nearer
	for _, mare := range []oval{{0.3, 0.36, 0.3, 0}, {-0.32, 0.12, 0.2, 0}, {0.08, -0.5, 0.16, 0}, {0.56, -0.18, 0.11, 0}, {-0.5, -0.45, 0.09, 0}, {-0.2, 0.66, 0.08, 0}} {
		p.sheet.Disc(p.plane(yaw+size*mare.yaw, pitch+size*mare.pitch, size*mare.wide), 16, sketch.Mix(bright, p.fog, 0.12), sketch.Mix(bright, p.fog, 0.2))
	}
}
