package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

func init() { figures = append(figures, spitter) }

// spitter is a walking gourd with a trumpet for a mouth. It swells before it spits.
func spitter() *rig.Figure {
	const (
		rind, paleRind, darkRind = shape.Color(0xe060b8), shape.Color(0xffc2e6), shape.Color(0x8a3c9c)
		venom, frond             = shape.Color(0xb4ff5e), shape.Color(0x58b8a0)
	)
	f := rig.New("spitter")
	f.Bone("hips", "root", shape.V(0, 0.3, 0))
	f.Bone("belly", "hips", shape.V(0, 0.4, 0))
	f.Bone("neck", "hips", shape.V(0, 0.8, -0.04))
	f.Bone("head", "neck", shape.V(0, 1.1, -0.06))
	f.Bone("eyes", "head", shape.V(0, 1.28, 0.1))
	f.Bone("lips", "head", shape.V(0, 1.15, 0.16))

	gourd := egg{shape.V(0, 0.5, 0), shape.V(0.5, 0.36, 0.5)}
	f.Body("belly", gourd.shape(10, 6).Fade(darkRind, rind.Blend(paleRind, 0.3)).Smooth(soft))
	spots := shape.Join(gourd.mark(oval(0.17, 0.2, 6, venom), 0, 6), gourd.mark(oval(0.1, 0.11, 5, venom), 36, 30))
	f.Glow("belly", spots.Around(5))
	f.Flexible(shape.Tube(6, knot(0, 0.72, -0.03, 0.2), knot(0, 0.92, -0.08, 0.115), knot(0, 1.12, -0.06, 0.11)).Fade(rind, paleRind).Smooth(soft), "neck", "head")
	f.Body("neck", leaf(0.24, 0.42, frond.Dim(0.75), frond.Blend(venom, 0.4)).RotateY(180).RotateX(76).Move(0, 0.84, 0.08).Around(5).RotateY(36).Move(0, 0, -0.04))

	skull := egg{shape.V(0, 1.2, -0.02), shape.V(0.24, 0.2, 0.23)}
	f.Body("head", skull.shape(8, 5).Fade(rind, paleRind).Smooth(soft))
	f.Body("head", skull.mark(oval(0.18, 0.17, 6, darkRind.Dim(0.6)), 40, 27).Mirrored())
	f.Glow("eyes", skull.mark(angryEye(0.15, venom).Move(0, 0, 0.012), 39, 27).Mirrored())
	ahead := func(m shape.Mesh) shape.Mesh { return m.RotateX(94).At(f.At("lips")) }
	petals := zigzag(10, ring(0.22, 0.34), ring(0.15, 0.33))
	f.Body("lips", ahead(shape.Loft(shape.Circle(0.1, -0.02, 10), shape.Circle(0.075, 0.18, 10), petals).Fade(rind, ivory).Smooth(soft)))
	f.Glow("lips", ahead(shape.Join(shape.Loft(petals, shape.Circle(0.08, 0.28, 10)).Fade(venom, paleRind), lathe(10, ring(0.08, 0.28), ring(0, 0.22)).Paint(ink))))
	f.Bone("sprout", "head", shape.V(0, 1.36, -0.08))
	f.Body("sprout", leaf(0.15, 0.32, frond, venom).RotateZ(-24).RotateX(-28).Mirrored().At(f.At("sprout")))
	f.Dangle("sprout", shape.V(0, 1.62, -0.22), 3.2)
	f.Dangle("neck", shape.V(0, 1.6, 0), 6)

	f.Bone("foot_l", "root", shape.V(0.26, 0.06, 0.04))
	f.Limb("leg", "hips", "foot_l", shape.V(0.2, 0.3, 0), shape.V(0.28, 0.17, 0.07), limbSkin(4, 0.09, 0.06, 0.06, darkRind, frond))
	f.Body("foot_l", claws(0.075, 0.24).Paint(frond).RotateY(15).Move(0.26, 0, 0))
	spitterClips(f)
	return f
}

func spitterClips(f *rig.Figure) {
	bloat := func(by float64) rig.Pose {
		return rig.Sum(rig.Swell("belly", by, by*0.7, by), rig.Shift("neck", 0, by*0.32, 0), rig.Shift("belly", 0, by*0.12, 0))
	}
	pucker := func(by float64) rig.Pose { return rig.Swell("lips", -by, -by, -by*0.6) }
	f.Loop("idle", 3, 36, rig.Sway(2, 0, bloat(0.04)), rig.Sway(2, 0.2, pucker(0.08)), rig.Sway(1, 0, rig.Turn("neck", 0, 0, 6)), glance(32), blink(9.0/36))
	f.Walk("walk", 0.6, 24, rig.Gait{Stride: 0.8, Contact: 0.5, Lift: 0.1, Kick: 25}, waddle(0.025, 9), rig.Sway(1, 0.4, rig.Turn("neck", 0, 0, 10)))
	f.Walk("run", 0.45, 24, rig.Gait{Stride: 1.2, Contact: 9.0 / 24, Lift: 0.14, Kick: 40}, waddle(0.04, 8),
		rig.Hold(rig.Shift("hips", 0, 0.03, 0), rig.Turn("neck", -12, 0, 0), rig.Turn("head", 10, 0, 0)), rig.Sway(2, 0.4, rig.Swell("belly", 0.05, -0.07, 0.05)))

	spit := attack{
		tell:   rig.Sum(bloat(0.42), rig.Turn("hips", -8, 0, 0), rig.Turn("neck", -26, 0, 0), rig.Turn("head", -14, 0, 0), pucker(0.5), rig.Swell("head", 0.25, 0.1, 0.1)),
		shiver: rig.Swell("belly", 0.06, -0.06, 0.06),
		strike: rig.Sum(bloat(-0.2), rig.Turn("hips", 8, 0, 0), rig.Turn("neck", 24, 0, 0), rig.Shift("head", 0, 0.16, 0), rig.Turn("head", -52, 0, 0), pucker(-0.55), eyesShut.Times(0.6)),
	}
	spit.add(f, "")
	addRecovery(f, spit.strike, rig.Sum(bloat(-0.14), crouch(0.05), rig.Turn("neck", 24, 0, 0), rig.Turn("head", 12, 0, 0), eyesShut.Times(0.5)))
	addDefeat(f, rig.Sum(rig.Turn("hips", -14, 0, 8), rig.Turn("neck", -30, 0, 0), rig.Turn("head", -15, 0, 0), pucker(-0.3), foot("foot_l", 0.12, 0.1, -30)),
		rig.Sum(crouch(0.22), rig.Swell("belly", 0.2, -0.6, 0.2), rig.Shift("neck", 0, -0.26, 0.08), rig.Turn("neck", 58, 0, 20), rig.Turn("head", -30, 20, 40), rig.Both(rig.Shift("foot_l", 0.3, 0, 0.1))))
}
