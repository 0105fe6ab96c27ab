package sky

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
)

const (
	strikeEvery   = 7.0 // seconds, on average
	strikeSeconds = 0.45
)

// storm is a low, racing roof of cloud over a smouldering one, with rain and lightning between.
func storm(p *painter) {
	dark := sketch.Mix(p.fog, p.top, 0.6)
	p.panorama = newPanorama(func(pitch float32) sketch.Color {
		if pitch < 0 {
			return sketch.Mix(p.fog, dark, sketch.Ease(0, -30, pitch))
		}
		return sketch.Mix(sketch.Mix(p.fog, p.horizon, 0.85*sketch.Ease(-1, 3.5, pitch)), dark, sketch.Ease(3, 14, pitch))
	})
	for range 4 { // rain
		yaw := p.random(0, span)
		for range 40 {
			at, half, color := yaw+p.random(-5, 5)+p.random(-4, 4), p.random(0.1, 0.6), sketch.Mix(p.fog, dark, 0.5)
			for _, r := range p.between(9, 0) {
				faint := sketch.Fade(color, 0.2*sketch.Ramp(-1, 7, r.pitch))
				r.stroke(at+0.35*r.pitch, half, faint, faint)
			}
		}
	}
	// The roof is a sea of cloud upside down, lit from the horizon.
	p.flip()
	p.banks(-6.5, -88, func(pitch float32) (_, _ sketch.Color) {
		shade := sketch.Mix(dark, p.top, sketch.Ramp(-4, -40, pitch))
		return sketch.Mix(shade, sketch.Mix(p.horizon, p.fog, sketch.Ramp(-5, -45, pitch)), 0.75), shade
	})
	p.flip()
	p.banks(-1.5, -88, func(pitch float32) (_, _ sketch.Color) {
		// Light wells up between the rows.
		if p.random(0, 1) < 0.3 {
			size := 1 - 0.2*pitch
			p.glow(oval{p.random(0, span), pitch + 0.3*size, 2.4 * size, 0.7 * size}, sketch.Fade(p.horizon, 0.7*sketch.Ramp(-65, -8, pitch)))
		}
		shade := sketch.Mix(p.fog, sketch.Mix(dark, p.top, 0.5), sketch.Ease(2, -25, pitch))
		return sketch.Mix(shade, sketch.Mix(p.fog, p.sun, 0.2), 0.8*sketch.Ramp(-100, -10, pitch)), shade
	})
	p.hang(-90, 0.15, 0.55)
	p.lightning()
}

// flip turns the panorama upside down.
func (p *panorama) flip() {
	var spare [4 * texels]uint8
	for y := range texels / 2 {
		upper, lower := p.rows[y].pix, p.rows[texels-1-y].pix
		copy(spare[:], upper)
		copy(upper, lower)
		copy(lower, spare[:])
	}
}

// lightning strikes now and then, anywhere round the horizon, and lights the clouds once as it does.
func (p *painter) lightning() {
	sheet, color := sketch.NewSheet(200), sketch.Dim(sketch.Hex(0xf0e8ff), 1.6)
	var fork func(yaw, pitch, width, lean float32)
	fork = func(yaw, pitch, width, lean float32) {
		for ; pitch > -3 && width > 0.25; width *= 0.9 {
			from := Direction(yaw, pitch).Scale(p.radius)
			yaw, pitch = yaw+lean+p.random(-1.3, 1.3), pitch-p.random(0.7, 1.8)
			sheet.Line(sketch.Point{Pos: from, Color: color}, sketch.Point{Pos: Direction(yaw, pitch).Scale(p.radius), Color: color}, width)
			if lean == 0 && p.random(0, 1) < 0.4 {
				fork(yaw, pitch, 0.4*width, p.random(-1.5, 1.5))
			}
		}
	}
	fork(0, 11, 2.6, 0)
	dome, bolt := p.models[0], p.addSheet(sheet)
	p.changes = append(p.changes, func(now *Moment) {
		count := int(now.Seconds / strikeEvery)
		since := float32(math.Mod(now.Seconds, strikeEvery)) - 1 - (strikeEvery-3)*sketch.Noise(count, 1)
		striking := !now.Calm && since > 0 && since < strikeSeconds
		if bolt.SetVisible(striking, false); striking {
			left := 1 - since/strikeSeconds
			bolt.SetLocalRotation(tetra3d.NewMatrix4Rotate(0, 1, 0, 2.4*float32(count%89+1)))
			bolt.Color, dome.Color = sketch.Mix(p.horizon, sketch.White, left), sketch.Dim(now.Tint, 1+0.45*left*left)
		}
	})
}
