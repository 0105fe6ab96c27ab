package cast

import (
	"lanternfall/assets/gen/internal/mesh"
	"lanternfall/assets/gen/internal/rig"
)

var (
	heroRed     = mesh.Hex(0xf0553a)
	heroDeepRed = mesh.Hex(0xb8323f)
	heroOrange  = mesh.Hex(0xff8140)
	heroSkin    = mesh.Hex(0xffe2bd)
	heroTights  = mesh.Hex(0x54365c)
)

// hero is the lamplighter: a moth child in a red hood, with a lantern on a staff.
func hero() *rig.Figure {
	f := rig.New("hero")
	f.Bone("tumble", "root", mesh.V(0, 0.85, 0)) // flips turn about the middle of the body
	f.Bone("hips", "tumble", mesh.V(0, 0.64, 0))
	f.Bone("chest", "hips", mesh.V(0, 0.84, 0))
	f.Bone("head", "chest", mesh.V(0, 1.1, 0))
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
	upright := func(m mesh.Mesh) mesh.Mesh { return m.RotateX(90).Scale(1.06, 0.96, 1).Move(0, 1.35, 0) }
	hood := upright(mesh.Lathe(10, mesh.R(0, -0.3), mesh.R(0.19, -0.24), mesh.R(0.3, -0.08), mesh.R(0.31, 0.08), mesh.R(0.275, 0.19)))
	trim := upright(mesh.Lathe(10, mesh.R(0.275, 0.19), mesh.R(0.25, 0.235), mesh.R(0.21, 0.17)))
	f.Body("head", hood.Gradient(heroDeepRed.Mix(heroRed, 0.4), heroRed.Mix(heroOrange, 0.5)).Smooth(soft), trim.Paint(gold).Smooth(soft))

	face := egg{mesh.V(0, 1.35, 0.09), mesh.V(0.26, 0.24, 0.17)}
	// The face is unlit, as if by the lantern, so that it never goes grey in the hood.
	f.Glow("head", upright(mesh.Lathe(10, mesh.R(0.215, 0.17), mesh.R(0.13, 0.232), mesh.R(0, 0.255))).
		Gradient(heroSkin, heroSkin.Mix(heroOrange, 0.35).Shade(0.92)))
	f.Bone("eyes", "head", mesh.V(0, 1.34, 0.24))
	f.Body("eyes", face.wear(oval(0.066, 0.1, 8, ink).Move(0, 0, 0.004), 22, 1).Mirrored(),
		face.wear(mesh.Polygon(flat(-0.02, 0), flat(0, -0.018), flat(0.02, 0)).Move(0, 0, 0.006).Paint(heroDeepRed), 0, -18))
	f.Glow("eyes", face.wear(oval(0.024, 0.028, 4, mesh.White).Move(0.008, 0.02, 0.014), 22, 1).Mirrored())
	f.Body("head", face.wear(oval(0.05, 0.03, 5, mesh.Hex(0xffa898)), 35, -20).Mirrored())

	f.Bone("hood", "head", mesh.V(0, 1.69, -0.2))
	f.Bone("hood_tip", "hood", mesh.V(0, 1.72, -0.38))
	bobble := mesh.V(0, 1.57, -0.52)
	f.Flexible(mesh.Tube(6, mesh.K(0, 1.52, -0.07, 0.2), mesh.K(0, 1.69, -0.2, 0.115), mesh.K(0, 1.72, -0.38, 0.06), mesh.Knot{Pos: bobble, Radius: 0.015}).
		Gradient(heroRed, heroOrange).Smooth(soft), "head", "hood", "hood_tip")
	f.Glow("hood_tip", mesh.Blob(mesh.V(0.055, 0.055, 0.055), 5, 3).Gradient(gold, flameCore).At(bobble))
	f.Dangle("hood", f.At("hood_tip"), 4)
	f.Dangle("hood_tip", bobble, 2.6)

	f.Bone("feeler_l", "head", mesh.V(0.11, 1.6, 0.13))
	plume := mesh.Join(spike(flat(0, 0), flat(0, 0.16), 0.014, 3).Paint(brass), leaf(0.13, 0.3, brass, cream).Move(0, 0.07, 0))
	f.Glow("feeler_l", plume.RotateZ(-38).RotateX(12).At(f.At("feeler_l")))
	f.Dangle("feeler_l", mesh.V(0.28, 1.86, 0.19), 4.5)
}

func heroCoat(f *rig.Figure) {
	const sides = 10
	ruff := mesh.Loft(mesh.Circle(0.15, 0.99, 14), zigzag(14, mesh.R(0.3, 0.99), mesh.R(0.245, 1.06)), mesh.Circle(0.15, 1.15, 14))
	f.Body("chest", ruff.Gradient(cream.Mix(gold, 0.3), mesh.White).Smooth(60))

	f.Bone("hem", "hips", mesh.V(0, 0.76, 0))
	f.Dangle("hem", mesh.V(0, 0.3, 0), 5)
	f.Flexible(mesh.Lathe(sides, mesh.R(0.205, 0.76), mesh.R(0.16, 1)).Gradient(heroRed, heroDeepRed).Smooth(soft), "hem", "chest")
	edge, above := zigzag(sides, mesh.R(0.33, 0.47), mesh.R(0.31, 0.52)), zigzag(sides, mesh.R(0.31, 0.53), mesh.R(0.29, 0.58))
	f.Body("hem",
		mesh.Loft(above, mesh.Circle(0.205, 0.76, sides)).Gradient(heroOrange, heroRed).Smooth(soft),
		mesh.Loft(edge, above).Paint(gold).Smooth(soft),
		mesh.Loft(mesh.Circle(0, 0.62, sides), edge).Paint(heroTights))
	f.Glow("chest", oval(0.055, 0.055, 5, gold).Move(0, 0.9, 0.188), oval(0.055, 0.055, 5, gold).Move(0, 0.8, 0.208))
}

func heroLimbs(f *rig.Figure) {
	f.Bone("foot_l", "tumble", mesh.V(0.12, 0.17, 0))
	f.Limb("leg", "hips", "foot_l", mesh.V(0.11, 0.62, 0), mesh.V(0.115, 0.4, 0.045), hose(5, 0.065, 0.052, 0.045, heroTights, heroTights))
	boot := mesh.Lathe(6, mesh.R(0, 0), mesh.R(0.085, 0), mesh.R(0.085, 0.07), mesh.R(0.058, 0.15)).Warp(func(p mesh.Vec3) mesh.Vec3 {
		if p.Z > 0 && p.Y < 0.1 {
			p.Z *= 2.1 // the toe
		}
		return p
	})
	cuff := mesh.Lathe(6, mesh.R(0.058, 0.15), mesh.R(0.088, 0.21), mesh.R(0, 0.2))
	f.Body("foot_l", mesh.Join(boot.Gradient(wood, brass).Smooth(60), cuff.Paint(cream).Smooth(60)).Move(0.12, 0, 0))

	f.Bone("swing", "chest", mesh.V(0, 0.95, 0)) // carries both hands, so that a blow is an arc
	f.Bone("hand_l", "swing", mesh.V(0.38, 0.76, 0.1))
	f.Limb("arm", "chest", "hand_l", mesh.V(0.16, 0.97, 0), mesh.V(0.3, 0.85, -0.04), hose(5, 0.055, 0.055, 0.068, heroDeepRed, heroOrange))
	f.Body("hand_l", mesh.Blob(mesh.V(0.072, 0.072, 0.072), 5, 3).Paint(cream).Smooth(100).Move(0.395, 0.75, 0.12))
}

// mothWing paints an outline in rings round an eye spot.
func mothWing(spot mesh.Vec3, outline ...mesh.Vec3) mesh.Mesh {
	ring := func(size float64) []mesh.Vec3 {
		loop := make([]mesh.Vec3, len(outline))
		for i, p := range outline {
			loop[i] = spot.Lerp(p, size)
		}
		return loop
	}
	fade := func(root, tip mesh.Color) func(mesh.Vec3) mesh.Color {
		return func(p mesh.Vec3) mesh.Color { return root.Mix(tip, p.Len()/spot.Len()) }
	}
	return mesh.Join(
		mesh.Loft(ring(0.3), ring(0)).Paint(heroRed),
		mesh.Loft(ring(0.8), ring(0.3)).PaintBy(fade(gold, cream)),
		mesh.Loft(ring(1), ring(0.8)).PaintBy(fade(heroDeepRed, mesh.Hex(0xf2a03c))),
	).TwoSided()
}

func foreWing() mesh.Mesh {
	return mothWing(flat(0.42, 0.17), flat(0, 0), flat(0.3, -0.06), flat(0.54, 0), flat(0.66, 0.2), flat(0.64, 0.42), flat(0.28, 0.3))
}

func hindWing() mesh.Mesh {
	return mothWing(flat(0.24, -0.19), flat(0, 0), flat(0.07, -0.27), flat(0.27, -0.46), flat(0.43, -0.24), flat(0.34, -0.08))
}

func heroWings(f *rig.Figure) {
	f.Bone("wing_l", "chest", mesh.V(0.04, 0.93, -0.23))
	f.Bone("hindwing_l", "chest", mesh.V(0.04, 0.89, -0.23))
	f.Glow("wing_l", foreWing().RotateY(22).At(f.At("wing_l")))
	f.Glow("hindwing_l", hindWing().RotateY(28).RotateX(18).At(f.At("hindwing_l")))
}

func heroStaff(f *rig.Figure) {
	grip := mesh.V(-0.395, 0.75, 0.12)
	f.Bone("staff", "hand_r", grip)
	f.Bone("staff_tip", "staff", grip.Add(mesh.V(0, 1.02, 0)))
	f.Bone("staff_base", "staff", grip.Add(mesh.V(0, 0.15, 0)))
	shaft := mesh.Tube(4, mesh.K(0, -0.68, 0, 0), mesh.K(0, -0.6, 0, 0.032), mesh.K(0, 0.68, 0, 0.038))
	cup := mesh.Lathe(5, mesh.R(0.03, 0.66), mesh.R(0.095, 0.74))
	roof := mesh.Lathe(5, mesh.R(0, 0.93), mesh.R(0.165, 0.92), mesh.R(0.05, 1.01), mesh.R(0, 1.12))
	f.Body("staff", mesh.Join(shaft.Gradient(wood, brass).Smooth(100), cup.Paint(brass), roof.Gradient(brass, gold)).At(grip))
	f.Glow("staff", mesh.Lathe(5, mesh.R(0.085, 0.74), mesh.R(0.125, 0.85), mesh.R(0.11, 0.925)).Gradient(gold, mesh.White).At(grip))
}
