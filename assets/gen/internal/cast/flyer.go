package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

func init() { figures = append(figures, flyer) }

// flyer is a plump moth whose back is a cushion, marked like a target. Its quills lie hidden under that.
func flyer() *rig.Figure {
	const (
		fuzz, darkFuzz = shape.Color(0xf0d8ff), shape.Color(0x8c68d0)
		wing, darkWing = shape.Color(0xff9ad0), shape.Color(0x7a52d0)
		pad            = shape.Color(0xffd24a)
	)
	f := rig.New("flyer")
	f.Bone("hips", "root", shape.V(0, 0.35, 0))
	f.Bone("head", "hips", shape.V(0, 0.33, 0.42))
	f.Bone("eyes", "head", shape.V(0, 0.38, 0.78))
	f.Bone("quills", "hips", shape.V(0, 0.3, 0))
	f.Body("hips", lathe(10, ring(0, 0.06), ring(0.36, 0.12), ring(0.56, 0.34), ring(0.52, 0.52)).Fade(darkFuzz, fuzz).Smooth(soft),
		shape.Loft(zigzag(14, ring(0.68, 0.46), ring(0.54, 0.5)), shape.Circle(0.48, 0.6, 14)).Paint(fuzz).TwoSided(),
		lathe(10, ring(0.5, 0.56), ring(0.44, 0.66), ring(0.33, 0.69)).Paint(pad).Smooth(soft), lathe(10, ring(0.33, 0.69), ring(0.17, 0.71)).Paint(cream))
	f.Glow("hips", lathe(10, ring(0.17, 0.71), ring(0, 0.72)).Paint(pad))
	f.Glow("quills", spike(shape.V(0, 0.3, 0.08), shape.V(0, 0.58, 0.24), 0.045, 3).Fade(0xe0337f, ivory).Around(7), spike(shape.V(0, 0.3, 0), shape.V(0, 0.64, 0), 0.05, 3).Fade(0xe0337f, ivory))

	skull := egg{shape.V(0, 0.33, 0.6), shape.V(0.3, 0.24, 0.23)}
	f.Body("head", skull.shape(8, 4).Fade(darkFuzz, darkFuzz.Blend(fuzz, 0.3)).Smooth(soft), spike(shape.V(0.07, 0.2, 0.76), shape.V(0.06, 0.08, 0.8), 0.035, 3).Paint(ivory).Mirrored())
	f.Glow("eyes", skull.mark(angryEye(0.21, 0x8affe8), 30, 8).Mirrored())
	f.Bone("feeler_l", "head", shape.V(0.1, 0.5, 0.66))
	f.Body("feeler_l", leaf(0.18, 0.46, darkFuzz, cream).RotateZ(-38).RotateX(48).At(f.At("feeler_l")))
	f.Dangle("feeler_l", shape.V(0.38, 0.74, 0.92), 3.2)
	f.Bone("tail", "hips", shape.V(0, 0.3, -0.42))
	f.Body("tail", teardrop(0.2, darkFuzz, wing).Smooth(soft).Aim(shape.V(0, -0.2, -1)).Move(0, 0.28, -0.6))
	f.Dangle("tail", shape.V(0, 0.2, -1), 4)
	for _, z := range []float64{0.2, -0.12} {
		f.Body("hips", shape.Tube(3, knot(0.2, 0.14, z, 0.045), knot(0.3, 0.06, z+0.06, 0.035), knot(0.22, 0, z+0.1, 0)).Paint(ink).Mirrored())
	}

	// A wing is drawn in the XY plane, with +Y to the front, and has an eye on both sides.
	f.Bone("wing_l", "hips", shape.V(0.5, 0.4, 0))
	spread := func(m shape.Mesh) shape.Mesh { return m.TwoSided().RotateX(90).RotateZ(14).At(f.At("wing_l")) }
	fore := shape.Polygon(wing, flat(0, 0.2), flat(0, -0.1), flat(0.7, -0.14), flat(1.02, 0.12), flat(1.1, 0.58), flat(0.6, 0.56))
	hind := shape.Polygon(wing, flat(0, -0.05), flat(0.08, -0.46), flat(0.44, -0.9), flat(0.52, -0.62), flat(0.74, -0.42), flat(0.66, -0.14))
	f.Body("wing_l", spread(shape.Join(fore, hind).PaintBy(func(p physics.Vec3) shape.Color { return darkWing.Blend(wing, p.Len()) })))
	eye := shape.Join(oval(0.42, 0.42, 8, 0x8affe8).Scale(1, 1, 0.1).Move(0, 0, 0.008), oval(0.2, 0.2, 6, ink).Move(0, 0, 0.02)).Move(0.7, 0.22, 0)
	f.Glow("wing_l", shape.Join(eye, eye.Scale(1, 1, -1)).RotateX(90).RotateZ(14).At(f.At("wing_l")))
	flyerClips(f)
	return f
}

func flyerClips(f *rig.Figure) {
	raise := func(degrees float64) rig.Pose { return rig.Both(rig.Turn("wing_l", 0, 0, degrees)) }
	flap := func(times, degrees float64) rig.Motion {
		return rig.Layers(rig.Sway(times, 0, raise(degrees)), rig.Sway(times, 0.6, rig.Shift("hips", 0, 0.035, 0)))
	}
	f.Loop("idle", 1.6, 32, flap(4, 30), blink(8.0/32), rig.Sway(1, 0, rig.Turn("head", 0, 14, 4)))

	// It rears up to show the eyes on its wings, and then drops like a stone.
	tucked := rig.Sum(rig.Both(rig.Turn("wing_l", 0, 62, 30)), rig.Turn("hips", 48, 0, 0), rig.Squash(-0.1))
	dive := attack{
		tell:   rig.Sum(rig.Shift("hips", 0, 0.3, -0.2), rig.Turn("hips", -58, 0, 0), rig.Turn("head", 62, 0, 0), rig.Both(rig.Swell("wing_l", 0.25, 0, 0.25)), rig.Swell("eyes", 0.1, 0.25, 0)),
		shiver: raise(16),
		strike: rig.Sum(raise(-22), rig.Squash(0.3)),
	}
	dive.addWindUp(f, "")
	f.Clip("leap", 0.6, 10, rig.Keys(rig.At(0, dive.tell), rig.At(0.35, tucked)))
	f.Clip("attack", 0.1, 4, rig.Keys(rig.At(0, tucked), rig.At(0.5, dive.strike)))
	addRecovery(f, dive.strike, rig.Sum(raise(-26), rig.Turn("hips", 14, 0, 10), rig.Turn("head", 16, 0, 0), eyesShut.Times(0.6)))

	bristle := attack{
		tell:   rig.Sum(raise(-40), rig.Swell("hips", 0.15, -0.1, 0.15), rig.Swell("quills", 0.5, 0.9, 0.5), eyesShut.Times(0.6)),
		shiver: rig.Turn("hips", 0, 12, 4),
		strike: rig.Sum(raise(-15), rig.Swell("quills", 2.6, 2.8, 2.6)),
	}
	bristle.addBrief(f, "_bristle")
	addDefeat(f, rig.Sum(rig.Turn("hips", -26, 0, 18), raise(50), rig.Turn("head", -20, 0, 0)), rig.Sum(rig.Turn("hips", -20, 0, 170), rig.Shift("hips", 0, 0.05, 0), raise(-30)))
}
