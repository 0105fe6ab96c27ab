package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const (
	heroRed     = shape.Color(0xf0553a)
	heroDeepRed = shape.Color(0xb8323f)
	heroOrange  = shape.Color(0xff8140)
	heroSkin    = shape.Color(0xffe2bd)
	heroTights  = shape.Color(0x54365c)
)

// hero is the lamplighter: a moth child in a red hood, with a lantern on a staff.
func hero() *rig.Figure {
	f := rig.New("hero")
	f.Bone("tumble", "root", shape.V(0, 0.85, 0)) // flips turn about the middle of the body
	f.Bone("hips", "tumble", shape.V(0, 0.64, 0))
	f.Bone("chest", "hips", shape.V(0, 0.84, 0))
	f.Bone("head", "chest", shape.V(0, 1.1, 0))
	heroHead(f)
	heroCoat(f)
	heroLimbs(f)
	heroWings(f)
	heroStaff(f)
	heroMoves(f)
	heroAttacks(f)
	return f
}

func heroHead(f *rig.Figure) {
	// The hood is a lathe that lies on its back, open toward the face.
	upright := func(m shape.Mesh) shape.Mesh { return m.RotateX(90).Scale(1.06, 0.96, 1).Move(0, 1.35, 0) }
	hood := upright(lathe(10, ring(0, -0.3), ring(0.19, -0.24), ring(0.3, -0.08), ring(0.31, 0.08), ring(0.275, 0.19)))
	trim := upright(lathe(10, ring(0.275, 0.19), ring(0.25, 0.235), ring(0.21, 0.17)))
	f.Body("head", hood.Fade(heroDeepRed.Blend(heroRed, 0.4), heroRed.Blend(heroOrange, 0.5)).Smooth(soft), trim.Paint(gold).Smooth(soft))

	face := egg{shape.V(0, 1.35, 0.09), shape.V(0.26, 0.24, 0.17)}
	// The face is unlit, as if by the lantern, so that it never goes grey in the hood.
	f.Glow("head", upright(lathe(10, ring(0.215, 0.17), ring(0.13, 0.232), ring(0, 0.255))).
		Fade(heroSkin, heroSkin.Blend(heroOrange, 0.35).Dim(0.92)))
	f.Bone("eyes", "head", shape.V(0, 1.34, 0.24))
	f.Body("eyes", face.mark(oval(0.066, 0.1, 8, ink).Move(0, 0, 0.004), 22, 1).Mirrored(),
		face.mark(shape.Polygon(shape.White, flat(-0.02, 0), flat(0, -0.018), flat(0.02, 0)).Move(0, 0, 0.006).Paint(heroDeepRed), 0, -18))
	f.Glow("eyes", face.mark(oval(0.024, 0.028, 4, shape.White).Move(0.008, 0.02, 0.014), 22, 1).Mirrored())
	f.Body("head", face.mark(oval(0.05, 0.03, 5, 0xffa898), 35, -20).Mirrored())

	f.Bone("hood", "head", shape.V(0, 1.69, -0.2))
	f.Bone("hood_tip", "hood", shape.V(0, 1.72, -0.38))
	bobble := shape.V(0, 1.57, -0.52)
	f.Flexible(shape.Tube(6, knot(0, 1.52, -0.07, 0.2), knot(0, 1.69, -0.2, 0.115), knot(0, 1.72, -0.38, 0.06), shape.Knot{Pos: bobble, Radius: 0.015}).
		Fade(heroRed, heroOrange).Smooth(soft), "head", "hood", "hood_tip")
	f.Glow("hood_tip", blob(shape.V(0.055, 0.055, 0.055), 5, 3).Fade(gold, flameCore).At(bobble))
	f.Dangle("hood", f.At("hood_tip"), 4)
	f.Dangle("hood_tip", bobble, 2.6)

	f.Bone("feeler_l", "head", shape.V(0.11, 1.6, 0.13))
	plume := shape.Join(spike(flat(0, 0), flat(0, 0.16), 0.014, 3).Paint(brass), leaf(0.13, 0.3, brass, cream).Move(0, 0.07, 0))
	f.Glow("feeler_l", plume.RotateZ(-38).RotateX(12).At(f.At("feeler_l")))
	f.Dangle("feeler_l", shape.V(0.28, 1.86, 0.19), 4.5)
}

func heroCoat(f *rig.Figure) {
	const sides = 10
	ruff := shape.Loft(shape.Circle(0.15, 0.99, 14), zigzag(14, ring(0.3, 0.99), ring(0.245, 1.06)), shape.Circle(0.15, 1.15, 14))
	f.Body("chest", ruff.Fade(cream.Blend(gold, 0.3), shape.White).Smooth(60))

	f.Bone("hem", "hips", shape.V(0, 0.76, 0))
	f.Dangle("hem", shape.V(0, 0.3, 0), 5)
	f.Flexible(lathe(sides, ring(0.205, 0.76), ring(0.16, 1)).Fade(heroRed, heroDeepRed).Smooth(soft), "hem", "chest")
	edge, above := zigzag(sides, ring(0.33, 0.47), ring(0.31, 0.52)), zigzag(sides, ring(0.31, 0.53), ring(0.29, 0.58))
	f.Body("hem",
		shape.Loft(above, shape.Circle(0.205, 0.76, sides)).Fade(heroOrange, heroRed).Smooth(soft),
		shape.Loft(edge, above).Paint(gold).Smooth(soft),
		shape.Loft(shape.Circle(0, 0.62, sides), edge).Paint(heroTights))
	f.Glow("chest", oval(0.055, 0.055, 5, gold).Move(0, 0.9, 0.188), oval(0.055, 0.055, 5, gold).Move(0, 0.8, 0.208))
}

func heroLimbs(f *rig.Figure) {
	f.Bone("foot_l", "tumble", shape.V(0.12, 0.17, 0))
	f.Limb("leg", "hips", "foot_l", shape.V(0.11, 0.62, 0), shape.V(0.115, 0.4, 0.045), limbSkin(5, 0.065, 0.052, 0.045, heroTights, heroTights))
	boot := lathe(6, ring(0, 0), ring(0.085, 0), ring(0.085, 0.07), ring(0.058, 0.15)).Warp(func(p physics.Vec3) physics.Vec3 {
		if p.Z > 0 && p.Y < 0.1 {
			p.Z *= 2.1 // the toe
		}
		return p
	})
	cuff := lathe(6, ring(0.058, 0.15), ring(0.088, 0.21), ring(0, 0.2))
	f.Body("foot_l", shape.Join(boot.Fade(wood, brass).Smooth(60), cuff.Paint(cream).Smooth(60)).Move(0.12, 0, 0))

	f.Bone("swing", "chest", shape.V(0, 0.95, 0)) // carries both hands, so that a blow is an arc
	f.Bone("hand_l", "swing", shape.V(0.38, 0.76, 0.1))
	f.Limb("arm", "chest", "hand_l", shape.V(0.16, 0.97, 0), shape.V(0.3, 0.85, -0.04), limbSkin(5, 0.055, 0.055, 0.068, heroDeepRed, heroOrange))
	f.Body("hand_l", blob(shape.V(0.072, 0.072, 0.072), 5, 3).Paint(cream).Smooth(100).Move(0.395, 0.75, 0.12))
}

// mothWing paints an outline in rings round an eye spot.
func mothWing(spot physics.Vec3, outline ...physics.Vec3) shape.Mesh {
	inset := func(size float64) []physics.Vec3 {
		loop := make([]physics.Vec3, len(outline))
		for i, p := range outline {
			loop[i] = spot.Lerp(p, size)
		}
		return loop
	}
	fade := func(root, tip shape.Color) func(physics.Vec3) shape.Color {
		return func(p physics.Vec3) shape.Color { return root.Blend(tip, p.Len()/spot.Len()) }
	}
	return shape.Join(
		shape.Loft(inset(0.3), inset(0)).Paint(heroRed),
		shape.Loft(inset(0.8), inset(0.3)).PaintBy(fade(gold, cream)),
		shape.Loft(inset(1), inset(0.8)).PaintBy(fade(heroDeepRed, 0xf2a03c)),
	).TwoSided()
}

func foreWing() shape.Mesh {
	return mothWing(flat(0.42, 0.17), flat(0, 0), flat(0.3, -0.06), flat(0.54, 0), flat(0.66, 0.2), flat(0.64, 0.42), flat(0.28, 0.3))
}

func hindWing() shape.Mesh {
	return mothWing(flat(0.24, -0.19), flat(0, 0), flat(0.07, -0.27), flat(0.27, -0.46), flat(0.43, -0.24), flat(0.34, -0.08))
}

func heroWings(f *rig.Figure) {
	f.Bone("wing_l", "chest", shape.V(0.04, 0.93, -0.23))
	f.Bone("hindwing_l", "chest", shape.V(0.04, 0.89, -0.23))
	f.Glow("wing_l", foreWing().RotateY(22).At(f.At("wing_l")))
	f.Glow("hindwing_l", hindWing().RotateY(28).RotateX(18).At(f.At("hindwing_l")))
}

func heroStaff(f *rig.Figure) {
	grip := shape.V(-0.395, 0.75, 0.12)
	f.Bone("staff", "hand_r", grip)
	f.Bone("staff_tip", "staff", grip.Add(shape.V(0, 1.02, 0)))
	f.Bone("staff_base", "staff", grip.Add(shape.V(0, 0.15, 0)))
	shaft := shape.Tube(4, knot(0, -0.68, 0, 0), knot(0, -0.6, 0, 0.032), knot(0, 0.68, 0, 0.038))
	cup := lathe(5, ring(0.03, 0.66), ring(0.095, 0.74))
	roof := lathe(5, ring(0, 0.93), ring(0.165, 0.92), ring(0.05, 1.01), ring(0, 1.12))
	f.Body("staff", shape.Join(shaft.Fade(wood, brass).Smooth(100), cup.Paint(brass), roof.Fade(brass, gold)).At(grip))
	f.Glow("staff", lathe(5, ring(0.085, 0.74), ring(0.125, 0.85), ring(0.11, 0.925)).Fade(gold, shape.White).At(grip))
}
