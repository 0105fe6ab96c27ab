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
	const sides = 20
	// The hood is a lathe that lies on its back, open toward the face.
	upright := func(m shape.Mesh) shape.Mesh { return m.RotateX(90).Scale(1.06, 0.96, 1).Move(0, 1.35, 0) }
	hood := upright(lathe(sides, ring(0, -0.3), ring(0.115, -0.282), ring(0.21, -0.22), ring(0.28, -0.125), ring(0.312, -0.015), ring(0.308, 0.09), ring(0.278, 0.18)))
	trim := upright(lathe(sides, ring(0.278, 0.18), ring(0.278, 0.218), ring(0.243, 0.236), ring(0.21, 0.17)))
	f.Body("head", hood.Fade(heroDeepRed.Blend(heroRed, 0.4), heroRed.Blend(heroOrange, 0.5)).Smooth(soft), trim.Paint(gold).Smooth(100))

	face := egg{shape.V(0, 1.35, 0.09), shape.V(0.26, 0.24, 0.17)}
	// The face is unlit, as if by the lantern, so that it never goes grey in the hood.
	f.Glow("head", upright(lathe(14, ring(0.222, 0.17), ring(0.13, 0.232), ring(0, 0.255))).
		Fade(heroSkin, heroSkin.Blend(heroOrange, 0.35).Dim(0.92)))
	f.Bone("eyes", "head", shape.V(0, 1.34, 0.24))
	smile := shape.Polygon(shape.White, flat(-0.022, 0), flat(-0.014, -0.015), flat(0, -0.02), flat(0.014, -0.015), flat(0.022, 0))
	f.Body("eyes", face.mark(oval(0.066, 0.1, 14, ink).Move(0, 0, 0.004), 22, 1).Mirrored(), face.mark(smile.Move(0, 0, 0.006).Paint(heroDeepRed), 0, -18))
	f.Glow("eyes", face.mark(oval(0.024, 0.028, 8, shape.White).Move(0.008, 0.02, 0.014), 22, 1).Mirrored())
	f.Glow("head", face.mark(oval(0.055, 0.032, 8, 0xffa898), 35, -20).Mirrored())

	f.Bone("hood", "head", shape.V(0, 1.69, -0.2))
	f.Bone("hood_tip", "hood", shape.V(0, 1.72, -0.38))
	bobble := shape.V(0, 1.57, -0.52)
	f.Flexible(shape.Tube(10, knot(0, 1.5, -0.06, 0.2), knot(0, 1.62, -0.13, 0.15), knot(0, 1.7, -0.24, 0.105), knot(0, 1.72, -0.37, 0.066),
		knot(0, 1.665, -0.47, 0.036), shape.Knot{Pos: bobble, Radius: 0.015}).
		Fade(heroRed, heroOrange).Smooth(soft), "head", "hood", "hood_tip")
	f.Glow("hood_tip", blob(shape.V(0.055, 0.055, 0.055), 8, 5).Fade(gold, flameCore).At(bobble))
	f.Dangle("hood", f.At("hood_tip"), 4)
	f.Dangle("hood_tip", bobble, 2.6)

	f.Bone("feeler_l", "head", shape.V(0.11, 1.6, 0.13))
	vane := shape.Polygon(shape.White, rounded(2, flat(0, 0.07), flat(0.062, 0.19), flat(0.05, 0.3), flat(-0.01, 0.37), flat(-0.052, 0.28), flat(-0.055, 0.18))...)
	plume := shape.Join(spike(flat(0, 0), flat(0, 0.2), 0.014, 3).Paint(brass), vane.Fade(brass, cream).TwoSided())
	f.Glow("feeler_l", plume.RotateZ(-38).RotateX(12).At(f.At("feeler_l")))
	f.Dangle("feeler_l", shape.V(0.28, 1.86, 0.19), 4.5)
}

func heroCoat(f *rig.Figure) {
	const sides = 20
	ruff := shape.Loft(shape.Circle(0.15, 0.98, sides), zigzag(sides, ring(0.29, 0.98), ring(0.255, 1.01)),
		zigzag(sides, ring(0.28, 1.07), ring(0.245, 1.08)), shape.Circle(0.15, 1.15, sides))
	f.Body("chest", ruff.Fade(cream.Blend(gold, 0.3), shape.White).Smooth(110))

	f.Bone("hem", "hips", shape.V(0, 0.76, 0))
	f.Dangle("hem", shape.V(0, 0.3, 0), 5)
	f.Flexible(lathe(sides, ring(0.205, 0.76), ring(0.16, 1)).Fade(heroRed, heroDeepRed).Smooth(soft), "hem", "chest")
	edge, above := zigzag(sides, ring(0.33, 0.48), ring(0.315, 0.5)), zigzag(sides, ring(0.315, 0.535), ring(0.3, 0.555))
	f.Body("hem",
		shape.Loft(above, shape.Circle(0.268, 0.65, sides), shape.Circle(0.205, 0.76, sides)).Fade(heroOrange, heroRed).Smooth(soft),
		shape.Loft(edge, above).Paint(gold).Smooth(soft),
		shape.Loft(shape.Circle(0, 0.62, sides), edge).Paint(heroTights))
	f.Glow("chest", oval(0.055, 0.055, 8, gold).Move(0, 0.9, 0.183), oval(0.055, 0.055, 8, gold).Move(0, 0.8, 0.208))
}

func heroLimbs(f *rig.Figure) {
	f.Bone("foot_l", "tumble", shape.V(0.12, 0.17, 0))
	f.Limb("leg", "hips", "foot_l", shape.V(0.11, 0.62, 0), shape.V(0.115, 0.4, 0.045), limbSkin(7, 0.065, 0.052, 0.045, heroTights, heroTights))
	boot := lathe(10, ring(0, 0), ring(0.085, 0), ring(0.088, 0.05), ring(0.066, 0.095), ring(0.058, 0.15)).Warp(func(p physics.Vec3) physics.Vec3 {
		if p.Z > 0 && p.Y < 0.1 {
			p.Z *= 2.1 // the toe
		}
		return p
	})
	cuff := lathe(10, ring(0.058, 0.15), ring(0.088, 0.21), ring(0, 0.2))
	f.Body("foot_l", shape.Join(boot.Fade(wood, brass).Smooth(60), cuff.Paint(cream).Smooth(60)).Move(0.12, 0, 0))

	f.Bone("swing", "chest", shape.V(0, 0.95, 0)) // carries both hands, so that a blow is an arc
	f.Bone("hand_l", "swing", shape.V(0.38, 0.76, 0.1))
	f.Limb("arm", "chest", "hand_l", shape.V(0.16, 0.97, 0), shape.V(0.3, 0.85, -0.04), limbSkin(8, 0.055, 0.055, 0.068, heroDeepRed, heroOrange))
	f.Body("hand_l", blob(shape.V(0.072, 0.072, 0.072), 8, 5).Paint(cream).Smooth(100).Move(0.395, 0.75, 0.12))
}

// rounded returns a smooth loop through the corners of another, with so many points for each.
func rounded(steps int, corners ...physics.Vec3) (loop []physics.Vec3) {
	at := func(i int) physics.Vec3 { return corners[(i+len(corners))%len(corners)] }
	for i := range corners {
		leaving, arriving := at(i).Add(at(i+1).Sub(at(i-1)).Scale(0.2)), at(i+1).Sub(at(i+2).Sub(at(i)).Scale(0.2))
		for step := range steps {
			t := float64(step) / float64(steps)
			middle := leaving.Lerp(arriving, t)
			loop = append(loop, at(i).Lerp(leaving, t).Lerp(middle, t).Lerp(middle.Lerp(arriving.Lerp(at(i+1), t), t), t))
		}
	}
	return loop
}

// mothWing paints an outline in rings round an eye spot. Its material is called "wings".
func mothWing(spot physics.Vec3, spotRadius float64, corners ...physics.Vec3) shape.Mesh {
	outline := rounded(4, corners...)
	inset := func(depth func(reach float64) float64) (loop []physics.Vec3) {
		for _, p := range outline {
			loop = append(loop, spot.Add(p.Sub(spot).Unit().Scale(depth(p.Dist(spot)))))
		}
		return loop
	}
	border := inset(func(reach float64) float64 { return 0.92*reach - 0.022 })
	eye := make([]physics.Vec3, len(outline))
	for i := range outline { // evenly round, so that the spot is a circle
		sin, cos := shape.SinCos(360 * float64(i) / float64(len(outline)))
		first := outline[0].Sub(spot).Unit().Scale(spotRadius)
		eye[i] = spot.Add(flat(first.X*cos-first.Y*sin, first.X*sin+first.Y*cos))
	}
	fade := func(root, tip shape.Color) func(physics.Vec3) shape.Color {
		return func(p physics.Vec3) shape.Color { return root.Blend(tip, p.Len()/spot.Len()) }
	}
	return shape.Join(
		shape.Loft(eye, inset(func(float64) float64 { return 0 })).PaintBy(func(p physics.Vec3) shape.Color { return flameEdge.Blend(0xd83c38, 1.5*p.Dist(spot)/spotRadius) }),
		shape.Loft(border, eye).PaintBy(fade(flameEdge.Blend(gold, 0.5), cream)),
		shape.Loft(outline, border).PaintBy(fade(heroDeepRed.Dim(0.8), 0xe0682e)),
	).Named("wings").EachFace(func(t *shape.Triangle) { t.Material.TwoSided = true })
}

func foreWing() shape.Mesh {
	return mothWing(flat(0.44, 0.17), 0.075, flat(0, 0), flat(0.3, -0.05), flat(0.56, 0.02), flat(0.67, 0.24), flat(0.58, 0.41), flat(0.27, 0.28))
}

func hindWing() shape.Mesh {
	return mothWing(flat(0.245, -0.23), 0.055, flat(0, 0), flat(0.07, -0.26), flat(0.26, -0.44), flat(0.42, -0.27), flat(0.3, -0.08))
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
	shaft := shape.Tube(6, knot(0, -0.68, 0, 0), knot(0, -0.6, 0, 0.032), knot(0, 0.68, 0, 0.038))
	cup := lathe(10, ring(0.03, 0.66), ring(0.095, 0.74))
	roof := lathe(10, ring(0, 0.93), ring(0.165, 0.92), ring(0.05, 1.01), ring(0, 1.12)).Smooth(50)
	f.Body("staff", shape.Join(shaft.Fade(wood, brass).Smooth(100), cup.Paint(brass).Smooth(soft), roof.Fade(brass, gold)).At(grip))
	f.Glow("staff", lathe(10, ring(0.085, 0.74), ring(0.12, 0.79), ring(0.128, 0.86), ring(0.11, 0.925)).Fade(gold, shape.White).At(grip))
}
