package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

func init() { figures = append(figures, chaser) }

// chaser is a ball of violet fur that is mostly mouth, with a bat's ears.
func chaser() *rig.Figure {
	const (
		fur, paleFur, darkFur = shape.Color(0xa382f5), shape.Color(0xd3bcff), shape.Color(0x6a50bd)
		gullet, pink          = shape.Color(0xe0337f), shape.Color(0xff86d0)
	)
	f := rig.New("chaser")
	f.Bone("hips", "root", shape.V(0, 0.42, 0))
	f.Bone("head", "hips", shape.V(0, 0.5, 0))
	f.Bone("lid", "head", shape.V(0, 0.55, -0.4)) // the top of the head, hinged at the back
	f.Bone("eyes", "lid", shape.V(0, 0.72, 0.36))

	// The jaw rises to meet the lid at the back, so that the mouth shows only in front.
	underbite := func(p physics.Vec3) physics.Vec3 {
		if p.Y > 0.5 && p.Z < 0.1 {
			return shape.V(p.X*0.93, 0.58, p.Z*0.93)
		}
		return shape.V(p.X, p.Y, p.Z*1.06+0.025)
	}
	jaw := lathe(10, ring(0, 0.22), ring(0.26, 0.27), ring(0.41, 0.4), ring(0.46, 0.54)).Warp(underbite)
	f.Body("head", jaw.PaintBy(func(p physics.Vec3) shape.Color { return darkFur.Blend(paleFur, 0.35+p.Z*1.4) }).Smooth(soft))
	f.Glow("head", lathe(10, ring(0.46, 0.54), ring(0, 0.42)).Warp(underbite).Fade(pink, gullet.Dim(0.5)))
	f.Glow("lid", lathe(10, ring(0, 0.66), ring(0.43, 0.56)).Fade(gullet.Dim(0.4), gullet))
	skull := egg{shape.V(0, 0.56, 0), shape.V(0.43, 0.4, 0.43)}
	f.Body("lid", lathe(10, ring(0.43, 0.56), ring(0.385, 0.74), ring(0.24, 0.89), ring(0, 0.96)).Fade(darkFur.Blend(fur, 0.6), fur.Blend(paleFur, 0.25)).Smooth(soft))
	for _, tooth := range []struct{ left, length float64 }{{11, 0.09}, {36, 0.17}, {62, 0.1}} {
		f.Body("head", spike(shape.V(0, 0.52, 0.44), shape.V(0, 0.54+tooth.length, 0.47), 0.05, 3).Paint(shape.White).RotateY(tooth.left).Move(0, 0, 0.02).Mirrored())
		f.Body("lid", spike(shape.V(0, 0.58, 0.36), shape.V(0, 0.45, 0.36), 0.045, 3).Paint(shape.White).RotateY(tooth.left+12).Mirrored())
	}
	f.Glow("eyes", skull.mark(angryEye(0.21, 0xffd83d), 22, 27).Mirrored())
	for i, up := range []float64{72, 102, 132} {
		f.Body("lid", skull.mark(spike(shape.V(0, 0, -0.04), shape.V(0, 0.09, 0.2-0.03*float64(i)), 0.085, 4).Fade(fur, paleFur), 0, up))
	}
	f.Body("head", shape.Join(spike(shape.V(0.36, 0.46, -0.02), shape.V(0.6, 0.52, -0.14), 0.09, 4), spike(shape.V(0.32, 0.38, -0.08), shape.V(0.52, 0.34, -0.22), 0.08, 4)).Paint(fur).Mirrored())

	f.Bone("ear_l", "lid", shape.V(0.22, 0.82, -0.02))
	pinned := func(m shape.Mesh) shape.Mesh { return m.RotateZ(-32).RotateY(12).At(f.At("ear_l")) }
	f.Body("ear_l", pinned(leaf(0.32, 0.54, darkFur, paleFur).Move(0, -0.04, 0)))
	f.Glow("ear_l", pinned(leaf(0.17, 0.32, gullet, pink).Move(0, 0.06, 0.012).Without(func(t shape.Triangle) bool { return t.Normal().Z < 0 })))
	f.Dangle("ear_l", shape.V(0.48, 1.24, -0.06), 4)

	f.Bone("tail", "hips", shape.V(0, 0.36, -0.32))
	f.Bone("tail_tip", "tail", shape.V(0, 0.4, -0.62))
	f.Flexible(shape.Tube(4, knot(0, 0.36, -0.3, 0.08), knot(0, 0.4, -0.62, 0.05), knot(0, 0.66, -0.76, 0.03)).Paint(darkFur).Smooth(100), "tail", "tail_tip")
	f.Glow("tail_tip", teardrop(0.085, pink, gullet).Move(0, 0.7, -0.75))
	f.Dangle("tail_tip", shape.V(0, 0.8, -0.76), 3)

	f.Bone("foot_l", "root", shape.V(0.22, 0.07, 0))
	f.Limb("leg", "hips", "foot_l", shape.V(0.2, 0.36, 0), shape.V(0.23, 0.2, -0.08), limbSkin(4, 0.09, 0.05, 0.045, darkFur, darkFur))
	f.Body("foot_l", blob(shape.V(0.11, 0.065, 0.16), 6, 3).Fade(darkFur, fur).Smooth(soft).Move(0.22, 0.065, 0.05), claws(0.055, 0.12).Move(0.22, 0, 0.15))
	chaserClips(f)
	return f
}

// claws returns three toes that point along +Z, with their tips on the ground.
func claws(gap, length float64) shape.Mesh {
	toe := func(x float64) shape.Mesh {
		return spike(shape.V(x, gap*0.8, 0), shape.V(x*1.6, 0, length), gap*0.6, 3)
	}
	return shape.Join(toe(-gap), toe(0), toe(gap)).Paint(ivory)
}

func chaserClips(f *rig.Figure) {
	gape := func(degrees float64) rig.Pose {
		return rig.Sum(rig.Turn("lid", -degrees, 0, 0), rig.Turn("head", degrees*0.3, 0, 0))
	}
	earsBack := rig.Both(rig.Turn("ear_l", -45, 0, 0))
	f.Loop("idle", 3, 36, rig.Hold(gape(2), crouch(0.02)), rig.Sway(3, 0, gape(2), crouch(0.018)), rig.Sway(2, 0, rig.Turn("tail", 0, 22, 0)),
		glance(26), blink(9.0/36), rig.Pulse(0.06, 0.16, rig.Turn("ear_l", 0, 0, -30)))
	f.Walk("walk", 0.7, 24, rig.Gait{Stride: 1.2, Contact: 10.0 / 24, Lift: 0.13, Kick: 30}, waddle(0.03, 8), rig.Sway(1, 0.4, rig.Turn("tail", 0, 24, 0)))
	f.Walk("run", 0.55, 24, rig.Gait{Stride: 2, Contact: 6.0 / 24, Lift: 0.2, Kick: 55}, waddle(0.05, 7),
		rig.Hold(rig.Turn("hips", 10, 0, 0), rig.Shift("hips", 0, 0.03, 0), gape(11), earsBack, rig.Turn("tail_tip", -35, 0, 0)), rig.Sway(2, 0.7, gape(10)))

	bite := attack{
		tell: rig.Sum(rig.Shift("hips", 0, -0.06, -0.2), rig.Turn("hips", -10, 0, 0), gape(52), rig.Swell("root", 0.14, 0.14, 0.1), rig.Swell("eyes", 0.1, 0.25, 0),
			rig.Both(rig.Turn("ear_l", 40, 0, -15), rig.Shift("foot_l", 0.06, 0, 0)), rig.Turn("tail", 30, 0, 0)),
		shiver: rig.Turn("hips", 0, 0, 5),
		strike: rig.Sum(rig.Shift("hips", 0, 0.1, 0.3), rig.Turn("hips", 16, 0, 0), rig.Swell("root", -0.08, -0.06, 0.2), earsBack, rig.Both(foot("foot_l", 0.14, -0.05, 55))),
	}
	bite.add(f, "")
	addRecovery(f, bite.strike, rig.Sum(rig.Shift("hips", 0, -0.14, 0.1), rig.Turn("hips", 16, 0, 0), gape(8), rig.Both(rig.Turn("ear_l", 15, 0, -42)), eyesShut.Times(0.5)))
	addDefeat(f, rig.Sum(rig.Shift("hips", 0, 0.06, -0.12), rig.Turn("hips", -26, 0, 10), gape(24), foot("foot_l", 0.16, 0.14, -35)),
		rig.Sum(rig.Shift("hips", 0, 0.02, -0.1), rig.Turn("hips", -72, 0, 14), gape(12), rig.Both(foot("foot_l", 0.48, 0.28, -80), rig.Turn("ear_l", 0, 0, -40)), rig.Turn("tail", 65, 0, 30)))
}
