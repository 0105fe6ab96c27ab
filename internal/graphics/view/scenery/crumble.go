package scenery

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
)

const (
	fallSeconds = 0.8
	mendSeconds = 0.2
)

// crumble returns the transform of a piece that gives way: it trembles, tips as it drops, and swells back into place.
func (p *piece) crumble(now *Moment) (transform tetra3d.Matrix4, visible bool) {
	if p.sinceMended += now.Elapsed; now.First {
		p.sinceMended = longAgo
	}
	scaled := func(by float32) tetra3d.Matrix4 { return tetra3d.NewMatrix4Scale(by, by, by) }
	at := slices.IndexFunc(now.Crumbling, func(c sim.Crumbling) bool { return c.Solid == p.solid })
	if at < 0 {
		return about(p.foot, scaled(0.5+0.5*sketch.Ease(0, mendSeconds, p.sinceMended))), true
	}
	c := now.Crumbling[at]
	fallen := (float32(c.Age-c.Holds) + now.Blend - 1) * physics.TickSeconds
	if fallen <= 0 {
		tremble := 0.02 + 0.04*sketch.Ramp(0, float32(c.Holds), float32(c.Age))
		return tetra3d.NewMatrix4Translate(tremble*sketch.Wave(13*now.Seconds), -0.4*tremble, tremble*sketch.Wave(9*now.Seconds)), true
	}
	p.sinceMended = 0
	axis := sketch.Around(float64(sketch.Noise(p.solid, 1)))
	transform = scaled(max(0.01, sketch.Ease(fallSeconds, 0.3*fallSeconds, fallen))).Mult(tetra3d.NewMatrix4Rotate(axis.X, 0, axis.Z, fallen*fallen))
	return about(p.foot, transform).Mult(tetra3d.NewMatrix4Translate(0, -fallen*(1+13*fallen), 0)), fallen < fallSeconds
}
