package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

// A villager is one of the islands' small folk: a round head on a coat, with mittens that float beside it.
type villager struct {
	name             string
	height, girth    float64 // of the coat, in metres
	skull            egg     // its centre is above the collar
	skin, coat, trim shape.Color
	pace             float64 // seconds that a breath takes
	holds            bool    // its right hand is not free to wave about
	features         func(f *rig.Figure, v villager)
}

func (v villager) figure() *rig.Figure {
	f := rig.New(v.name)
	v.skull.center.Y += v.height
	f.Bone("hips", "root", shape.V(0, 0.2, 0))
	f.Bone("head", "hips", shape.V(0, v.height, 0))
	f.Bone("eyes", "head", v.skull.center.Add(shape.V(0, 0.02, v.skull.radii.Z)))
	f.Bone("mouth", "head", v.skull.center.Add(shape.V(0, -0.42*v.skull.radii.Y, 0.9*v.skull.radii.Z)))
	f.Bone("hand_l", "hips", shape.V(v.girth+0.09, 0.62*v.height, 0.1))

	g, h := v.girth, v.height
	coat := lathe(12, ring(g, 0.2), ring(1.02*g, 0.2+0.3*(h-0.2)), ring(0.82*g, 0.2+0.7*(h-0.2)), ring(0.4*g, h+0.03))
	hem := lathe(12, ring(0, 0.13), ring(0.96*g, 0.13), ring(1.05*g, 0.17), ring(g, 0.22))
	f.Body("hips", coat.Fade(v.coat.Dark(0.2), v.coat.Light(0.15)).Smooth(soft), hem.Paint(v.trim).Smooth(soft))
	f.Body("root", blob(shape.V(0.09, 0.08, 0.14), 6, 4).Paint(wood).Smooth(100).Move(0.45*g, 0.08, 0.08).Mirrored())
	f.Body("hand_l", blob(shape.V(0.085, 0.085, 0.085), 7, 4).Paint(v.skin).Smooth(100).At(f.At("hand_l")))

	f.Body("head", v.skull.shape(12, 8).Fade(v.skin.Dark(0.12), v.skin.Light(0.15)).Smooth(100),
		v.skull.mark(oval(0.085, 0.05, 6, v.skin.Blend(0xff6a70, 0.55)).Move(0, 0, 0.004), 44, -14).Mirrored())
	f.Body("eyes", v.skull.mark(oval(0.07, 0.105, 8, ink).Move(0, 0, 0.004), 25, 5).Mirrored())
	f.Glow("eyes", v.skull.mark(oval(0.026, 0.03, 5, shape.White).Move(0.008, 0.022, 0.016), 25, 5).Mirrored())
	f.Body("mouth", v.skull.mark(oval(0.075, 0.026, 8, 0x7a2438).Move(0, 0, 0.004), 0, -25))
	v.features(f, v)
	v.clips(f)
	return f
}

func (v villager) clips(f *rig.Figure) {
	breath := rig.Sum(rig.Swell("hips", 0.015, 0.02, 0.015), rig.Both(rig.Shift("hand_l", 0, 0.015, 0)))
	f.Loop("idle", 2*v.pace, 24, rig.Sway(2, 0, breath), rig.Sway(1, 0, rig.Turn("hips", 0, 0, 2.5)), glance(24), blink(0.25))

	point := rig.Sum(rig.Shift("hand_l", 0.06, 0.2, 0.2), rig.Turn("hips", 0, -6, -3))
	shrug := point.Flipped()
	if v.holds {
		shrug = rig.Turn("hips", 6, 0, 0)
	}
	chatter := rig.Layers(rig.Hold(rig.Swell("mouth", -0.1, 1.4, 0)), rig.Sway(6, 0, rig.Swell("mouth", -0.1, 1.4, 0)))
	f.Loop("talk", 1.5, 24, chatter, rig.Sway(3, 0.1, rig.Turn("head", 5, 0, 0), rig.Squash(0.02)), rig.Sway(1, 0, rig.Turn("head", 0, 0, 7)),
		rig.Pulse(0.02, 0.5, point), rig.Pulse(0.52, 0.98, shrug))

	raised := rig.Sum(rig.Shift("hand_l", 0.1, 0.38*v.height+0.3, 0.05), rig.Turn("head", -4, 0, 9), rig.Turn("hips", 0, 0, 4), rig.Swell("mouth", 0.3, 1.2, 0))
	f.Loop("wave", 0.8, 12, rig.Hold(raised), rig.Sway(2, 0, rig.Shift("hand_l", 0.1, -0.02, 0)), rig.Sway(1, 0, rig.Squash(0.04)))
}
