package view

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/player"
)

const (
	trailSeconds = 0.2
	trailSamples = 48
	trailReach   = 1.9 // metres from the chest to the trail's outer edge: about where a blow lands
)

// staff shows the light at the end of the hero's staff, and the trail of a swing.
type staff struct {
	tip        tetra3d.INode // nil in a model that has no staff
	wispHeight float32       // of the light that then circles its head
	light      vec           // where the tip was last shown
	shade      float32       // 1 out of the sun, where the light has more to do
	trail      trail
}

func (s *staff) update(f *frame, feet, ahead vec) {
	status := &f.After.Hero
	tones, chest := sketch.TonesOf(status.Element, sketch.Lantern), sketch.Above(feet, 1.1)
	phase := float32(0)
	if status.State == player.Attacking && !f.After.Finished {
		phase = attackPhase(&status.Attack, ticksInto(status.StateTicks, f.Blend))
	}

	if s.tip == nil {
		s.light = sketch.Above(feet, s.wispHeight).Add(sketch.Around(0.3 * f.seconds).Scale(0.6))
		f.light.Glow(s.light, 0.14, tones.Bright)
	} else {
		s.light = s.tip.WorldPosition()
	}
	if status.State != player.Dead {
		strength := float32(f.Camera.HeroOpacity) * f.flicker(0, 0.12)
		f.light.Glow(s.light, 0.6, sketch.Fade(tones.Deep, 0.45*strength))
		s.shade += (1 - f.baked.Sunlit(chest) - s.shade) * approach(3, f.dt)
		// The lamp hangs well above the hero, who would be bleached by one so near.
		f.lamp(sketch.Above(s.light, 0.7), sketch.Fade(sketch.Mix(tones.Deep, tones.Bright, 0.15), (1+1.3*s.shade)*f.flicker(0, 0.12)), 6)
		if f.Camera.HeroOpacity > 0.5 { // or sparks would hang in the air by themselves
			f.aura(s.light, status.Element, 0.7)
		}
	}

	if phase >= blowStart-0.02 && phase <= blowEnd+0.03 {
		out := s.light.Sub(chest)
		if s.tip == nil {
			out = imaginedSwing(status.Attack.Name, ahead, sketch.Ramp(blowStart, blowEnd, phase))
		}
		s.trail.add(chest, out.Unit())
	}
	// The trail ages by game time, so that it hangs in the air through a hit-stop.
	s.trail.age(float32(f.Seconds), f.After.Finished)
	s.trail.draw(f, tones)
}

// trail is the last few places of a swing, oldest first.
type trail struct {
	samples []trailSample
	now     float32 // seconds of game time
}

type trailSample struct {
	pivot, out vec
	age        float32
}

func (t *trail) clear() { t.samples = t.samples[:0] }

func (t *trail) add(pivot, out vec) {
	if count := len(t.samples); count == 0 || t.samples[count-1].out != out {
		t.samples = append(slices.Delete(t.samples, 0, max(0, count+1-trailSamples)), trailSample{pivot: pivot, out: out})
	}
}

func (t *trail) age(now float32, over bool) {
	for i := range t.samples {
		t.samples[i].age += max(0, now-t.now)
	}
	t.samples, t.now = slices.DeleteFunc(t.samples, func(s trailSample) bool { return s.age > trailSeconds || over }), now
}

// draw makes a crescent: widest and brightest at the staff, thinning to its tail.
func (t *trail) draw(f *frame, tones sketch.Tones) {
	const parts = 4 // between two samples, to round off a fast swing
	for i := 1; i < len(t.samples); i++ {
		from, to := &t.samples[i-1], &t.samples[i]
		edges := func(part int) (inner, middle, outer sketch.Point) {
			share := float32(part) / parts
			pivot, out := from.pivot.Lerp(to.pivot, share), from.out.Lerp(to.out, share).Unit()
			fresh := (1 - (from.age+(to.age-from.age)*share)/trailSeconds) * sketch.Ramp(0, 1.5, float32(i-1)+share)
			at := func(depth float32, color sketch.Color) sketch.Point {
				return sketch.Point{Pos: pivot.Add(out.Scale(trailReach - depth*fresh)), Color: sketch.Fade(color, min(1, 2*fresh))}
			}
			return at(1.15, sketch.Fade(tones.Deep, 0)), at(0.25, sketch.Fade(sketch.Mix(tones.Bright, tones.Deep, 0.4), 0.8)), at(0, sketch.White)
		}
		for part := range parts {
			inner, middle, outer := edges(part)
			nextInner, nextMiddle, nextOuter := edges(part + 1)
			f.paint.Quad(inner, middle, nextMiddle, nextInner)
			f.paint.Quad(middle, outer, nextOuter, nextMiddle)
		}
	}
}
