package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

func init() { figures = append(figures, shielder) }

// shielder is a timid mole under a kettle, who peers over a shield with a fiercer face
// than its own. From behind it is all bare, pink rump.
func shielder() *rig.Figure {
	const (
		fur, darkFur, pink = shape.Color(0xb58ce8), shape.Color(0x6f58b8), shape.Color(0xff86b8)
		steel, darkSteel   = shape.Color(0xc8dcf0), shape.Color(0x6078b0)
		paint              = shape.Color(0x2fa8b8)
	)
	f := rig.New("shielder")
	f.Bone("hips", "root", shape.V(0, 0.5, -0.15))
	f.Bone("chest", "hips", shape.V(0, 0.85, -0.1))
	f.Bone("head", "chest", shape.V(0, 1.25, 0))
	f.Bone("eyes", "head", shape.V(0, 1.52, 0.3))
	f.Bone("hat", "head", shape.V(0, 1.62, 0))
	rump := egg{shape.V(0, 0.68, -0.2), shape.V(0.56, 0.48, 0.52)}
	f.Body("hips", rump.shape(9, 5).Fade(darkFur, fur).Smooth(soft))
	f.Glow("hips", rump.mark(oval(0.62, 0.52, 8, pink).Move(0, 0, 0.015), 180, 8))
	f.Body("chest", blob(shape.V(0.42, 0.36, 0.38), 8, 4).Paint(fur).Smooth(soft).Move(0, 1.06, -0.08))
	f.Bone("tail", "hips", shape.V(0, 0.62, -0.7))
	f.Body("tail", shape.Tube(4, knot(0, 0.62, -0.68, 0.07), knot(0.05, 0.66, -0.92, 0.055), knot(-0.05, 0.86, -0.96, 0.04), knot(0, 0.92, -0.84, 0)).Paint(pink.Blend(ivory, 0.4)).Smooth(100))
	f.Dangle("tail", shape.V(0, 0.9, -0.95), 3)

	skull := egg{shape.V(0, 1.47, 0.04), shape.V(0.34, 0.27, 0.31)}
	f.Body("head", skull.shape(8, 4).Fade(fur, darkFur).Smooth(soft),
		spike(shape.V(0, 1.4, 0.26), shape.V(0, 1.44, 0.58), 0.12, 5).Paint(fur.Blend(ivory, 0.4)).Smooth(soft),
		blob(shape.V(0.075, 0.06, 0.06), 5, 3).Paint(pink).Move(0, 1.45, 0.56))
	f.Glow("eyes", skull.mark(angryEye(0.19, 0xffd83d), 28, 14).Mirrored())
	f.Body("hat", lathe(8, ring(0, 1.63), ring(0.46, 1.61), ring(0.33, 1.68), ring(0.27, 1.84), ring(0.06, 1.92), ring(0.08, 1.99), ring(0, 2.02)).Fade(darkSteel, steel).Smooth(50),
		shape.Tube(4, knot(0.26, 1.72, 0, 0.07), knot(0.44, 1.8, 0, 0.05), knot(0.52, 1.98, 0, 0.035)).Paint(brass).Smooth(100))
	f.Dangle("hat", shape.V(0, 2, 0), 7)

	// The shield is built lying flat, with its face up.
	f.Bone("shield", "chest", shape.V(0, 0.74, 0.58))
	held := func(m shape.Mesh) shape.Mesh { return m.RotateX(90).Scale(1.12, 0.9, 1).At(f.At("shield")) }
	face := egg{shape.V(0, 0.74, 0.6), shape.V(0.8, 0.66, 0.22)}
	f.Body("shield", held(shape.Join(lathe(12, ring(0, 0), ring(0.74, -0.04)).Paint(wood), lathe(12, ring(0.74, -0.04), ring(0.76, 0.06), ring(0.64, 0.11)).Paint(gold),
		lathe(12, ring(0.64, 0.11), ring(0.36, 0.19), ring(0, 0.22)).Fade(paint, paint.Blend(steel, 0.35)).Smooth(soft))),
		spike(shape.V(0, 0.72, 0.8), shape.V(0, 0.72, 1.08), 0.13, 6).Fade(brass, gold),
		held(spike(shape.V(0, 0, 0.72), shape.V(0, 0, 0.9), 0.08, 4).Paint(steel).Around(6).RotateY(30)))
	f.Body("shield", angryEye(0.36, ivory).Move(0, 0, 0.012).RotateY(13).At(face.center).Move(0.3, 0.2, 0.17).Mirrored())
	for _, x := range []float64{0.1, 0.29} {
		f.Body("shield", shape.Polygon(ivory, flat(-0.09, 0), flat(0, -0.19), flat(0.09, 0)).RotateX(14).RotateY(30*x).Move(x, 0.52+0.12*x, 0.805-0.1*x).Mirrored())
	}

	f.Bone("hand_l", "shield", shape.V(0.34, 0.86, 0.48))
	f.Limb("arm", "chest", "hand_l", shape.V(0.34, 1.14, -0.04), shape.V(0.56, 0.92, 0.14), limbSkin(5, 0.13, 0.11, 0.1, fur, fur))
	f.Body("hand_l", blob(shape.V(0.13, 0.13, 0.1), 5, 3).Paint(pink).At(f.At("hand_l")))
	f.Bone("foot_l", "root", shape.V(0.3, 0.08, -0.15))
	f.Limb("leg", "hips", "foot_l", shape.V(0.28, 0.44, -0.18), shape.V(0.32, 0.26, -0.06), limbSkin(5, 0.16, 0.11, 0.09, darkFur, darkFur))
	f.Body("foot_l", blob(shape.V(0.15, 0.08, 0.22), 6, 3).Paint(pink).Smooth(soft).Move(0.3, 0.08, -0.1), claws(0.07, 0.14).Move(0.3, 0, 0.04))
	shielderClips(f)
	return f
}

func shielderClips(f *rig.Figure) {
	duck := func(by float64) rig.Pose { return rig.Shift("head", 0, -0.2*by, 0) }
	f.Loop("idle", 4, 24, rig.Sway(2, 0, crouch(0.02)), rig.Sway(3, 0, rig.Turn("tail", 0, 25, 0)), glance(30), blink(6.0/24), rig.Pulse(0.02, 0.2, duck(1)))
	f.Walk("walk", 0.8, 16, rig.Gait{Stride: 1.1, Contact: 0.5, Lift: 0.12, Kick: 20}, waddle(0.03, 6), rig.Hold(rig.Shift("shield", 0, 0.06, 0)))
	f.Walk("run", 0.6, 16, rig.Gait{Stride: 1.6, Contact: 6.0 / 16, Lift: 0.17, Kick: 35}, waddle(0.04, 6), rig.Hold(rig.Shift("shield", 0, 0.1, 0), duck(0.25)))

	bash := attack{
		tell:   rig.Sum(rig.Shift("hips", 0, -0.06, -0.34), lean(-20), rig.Shift("shield", 0, 0.2, -0.08), duck(0.6), foot("foot_l", 0, -0.35, 0)),
		shiver: rig.Turn("shield", 0, 0, 7),
		strike: rig.Sum(rig.Shift("hips", 0, -0.04, 0.6), lean(16), rig.Shift("shield", 0, 0.3, 0.4), rig.Turn("shield", -16, 0, 0), duck(1), foot("foot_l", 0, 0.7, 0), rig.Turn("hat", -25, 0, 0)),
	}
	bash.add(f, "")
	addRecovery(f, bash.strike, rig.Sum(rig.Shift("hips", 0, 0.04, 0.2), lean(18), rig.Shift("shield", 0, 0.16, 0.12), rig.Turn("shield", -18, 0, 0), rig.Turn("hat", 28, 0, 0), rig.Turn("tail", 40, 0, 0)))

	overhead := rig.Sum(rig.Shift("shield", 0, 1.3, -0.55), rig.Turn("shield", -90, 0, 0), duck(1.2))
	heave := attack{
		tell:   rig.Sum(overhead, crouch(0.2), rig.Squash(0.18)),
		shiver: rig.Turn("shield", 0, 0, 6),
		strike: rig.Sum(overhead, rig.Shift("root", 0, 1.1, 0), rig.Squash(-0.16)),
	}
	heave.addBrief(f, "_heave")

	flung := rig.Sum(rig.Shift("shield", -0.5, 0.3, -0.2), rig.Turn("shield", -25, -65, 0))
	addDefeat(f, rig.Sum(flung, lean(-14), rig.Shift("hat", 0, 0.22, 0), rig.Turn("hat", 0, 0, 25), foot("foot_l", 0.14, 0.16, -30)),
		rig.Sum(rig.Shift("hips", 0, 0, -0.1), rig.Turn("hips", -78, 0, 0), rig.Shift("shield", 0, 0.1, -0.1), rig.Turn("shield", -10, 0, 30), rig.Shift("hat", 0.2, 0.4, 0), rig.Turn("hat", 0, 0, -70), rig.Both(foot("foot_l", 0.5, 0.4, -80))))
}
