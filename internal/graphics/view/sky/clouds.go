package sky

import "lanternfall/internal/graphics/view/sketch"

var starlight = sketch.Hex(0xfff4e0)

// clouds is a sea of billows in the last of the sun, with towers on its horizon.
func clouds(p *painter) {
	p.panorama = newPanorama(p.air)
	p.fairWeather()
	light := sketch.Mix(sketch.Mix(p.horizon, p.sun, 0.5), sketch.White, 0.2)
	p.banks(-1.5, -88, func(pitch float32) (_, _ sketch.Color) {
		shade := sketch.Mix(p.air(pitch), p.top, 0.14*sketch.Ramp(0, -15, pitch))
		// Near clouds are dimmer, so that islands stand out against them.
		return sketch.Mix(shade, light, (0.4+0.42*sketch.Ease(0, -9, pitch))*sketch.Ramp(-105, -8, pitch)), shade
	})
	p.hang(-90, 1, 0.12)
	p.sunDisc()
	p.crescent(p.sunYaw+150, 21)
}

// fairWeather paints what lies above the horizon on a fine evening: first stars, wisps and towers of cloud.
func (p *painter) fairWeather() {
	p.specks(150, 26, p.air, starlight)
	light := sketch.Mix(sketch.Mix(p.horizon, p.sun, 0.6), sketch.White, 0.35)
	for range 9 {
		yaw, pitch := p.random(0, span), p.random(6, 19)
		for range 5 {
			p.glow(oval{yaw + p.random(-9, 9), pitch + p.random(-1, 1), p.random(5, 14), p.random(0.25, 0.8)}, sketch.Fade(sketch.Mix(light, p.horizon, pitch/35), 0.4))
		}
	}
	for i, height := range []float32{11, 5, 7.5, 4} {
		p.tower(span*(float32(i)+p.random(0, 0.4))/4, height, light, sketch.Mix(p.fog, p.horizon, 0.2))
	}
}

// tower piles billows on the horizon.
func (p *painter) tower(yaw, height float32, light, shade sketch.Color) {
	for pitch := height - 2; pitch > -1; pitch -= 1.5 {
		spread, lit := 1.2*(height-2-pitch), sketch.Mix(shade, light, 0.35+0.65*sketch.Ramp(-1, 7, pitch))
		for x := -spread; x <= spread; x += p.random(2.5, 4.5) {
			p.billow(yaw+x+0.3*pitch, pitch+p.random(-0.7, 0.7), p.random(1.5, 2.5), lit, sketch.Mix(shade, lit, 0.25*sketch.Ramp(0, 6, pitch)))
		}
	}
}

// banks paints rows of billows from one pitch to another. They grow as they leave the horizon.
func (p *painter) banks(from, to float32, colors func(pitch float32) (light, shade sketch.Color)) {
	for pitch := from; (to-pitch)*(to-from) > 0; {
		size := min(0.75+0.16*max(pitch, -pitch), 7.5)
		count, swell := int(span*Direction(0, pitch).Z/(2.3*size))+1, float64(p.random(0, 1))
		for i := range count {
			turns := (float32(i*7%count) + p.random(0, 0.8)) / float32(count)
			if count%7 == 0 {
				turns = (float32(i) + p.random(0, 0.8)) / float32(count)
			}
			rise := 0.55*sketch.Wave(2*float64(turns)+swell) + p.random(-0.35, 0.35)
			light, shade := colors(pitch)
			p.billow(span*turns, pitch+size*rise, size*p.random(0.7, 1.35), sketch.Mix(shade, light, 0.72+0.3*rise), shade)
		}
		if step := size * 1.25; to < from {
			pitch -= step
		} else {
			pitch += step
		}
	}
}

// billow is a mound with smaller, brighter ones along its top.
func (p *painter) billow(yaw, pitch, size float32, light, shade sketch.Color) {
	const wide = 1.45
	stretch := wide / max(Direction(0, pitch).Z, 0.2)
	for turns := p.random(-0.27, -0.2); turns < 0.27; turns += p.random(0.06, 0.12) {
		out, small := sketch.Around(float64(turns)), size*p.random(0.22, 0.44)
		p.lobe(oval{yaw + 0.86*size*out.X*stretch, pitch + 0.78*size*out.Z, 1.2 * small, small},
			sketch.Mix(shade, light, 0.65+0.35*out.Z), sketch.Mix(shade, light, 0.1+0.5*out.Z))
	}
	p.lobe(oval{yaw, pitch - 0.08*size, 0.95 * wide * size, 0.92 * size}, sketch.Mix(shade, light, 0.8), shade)
	for range 2 {
		small := size * p.random(0.3, 0.5)
		p.lobe(oval{yaw + size*stretch*p.random(-0.7, 0.7), pitch - size*p.random(0, 0.35), 1.3 * small, small}, sketch.Mix(shade, light, 0.55), shade)
	}
}
