package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

func init() { figures = append(figures, warden) }

const (
	wardenCloak     = shape.Color(0x8470e6)
	wardenDarkCloak = shape.Color(0x4b3f9e)
	wardenPlumes    = shape.Color(0xe4defc)
	wardenLight     = shape.Color(0x6ff5ff)
	wardenSilver    = shape.Color(0xb9c4dd)
)

// warden is the first lamplighter, grown old in the gloom: an antlered owl, with a
// candle snuffer as tall as itself and the beacon's flame caged in its chest.
func warden() *rig.Figure {
	f := rig.New("warden")
	f.Bone("hips", "root", shape.V(0, 1.3, 0))
	f.Bone("chest", "hips", shape.V(0, 1.75, 0))
	f.Bone("head", "chest", shape.V(0, 2.55, 0.1))
	wardenBody(f)
	wardenHead(f)
	wardenWings(f)
	wardenArms(f)
	wardenClips(f)
	return f
}

func wardenBody(f *rig.Figure) {
	const points = 16
	tier := func(top, even, odd shape.Ring, hem, shade shape.Color) shape.Mesh {
		edge := zigzag(points, even, odd)
		return shape.Join(shape.Loft(edge, shape.Circle(top.Radius, top.Y, points)).Fade(hem, shade).Smooth(soft),
			shape.Loft(shape.Circle(0, top.Y-0.2, points), edge).Paint(wardenDarkCloak.Dim(0.7)))
	}
	f.Bone("hem", "hips", shape.V(0, 1.5, 0))
	f.Dangle("hem", shape.V(0, 0.3, 0), 3)
	f.Body("hem", tier(ring(0.5, 1.4), ring(1, 0.5), ring(0.86, 0.8), wardenCloak, wardenDarkCloak))
	f.Body("hips", tier(ring(0.36, 1.85), ring(0.8, 1.04), ring(0.68, 1.3), wardenCloak.Blend(wardenPlumes, 0.3), wardenDarkCloak))
	f.Body("chest", lathe(8, ring(0.36, 1.65), ring(0.52, 2.05), ring(0.56, 2.4)).Fade(wardenCloak, wardenDarkCloak).Smooth(soft),
		tier(ring(0.26, 2.72), ring(0.92, 2.28), ring(0.7, 2.46), wardenPlumes, wardenCloak).Scale(1, 1, 0.72))

	f.Bone("heart", "chest", shape.V(0, 1.96, 0.56))
	f.Glow("heart", teardrop(0.16, flameCore, flameEdge).At(f.At("heart")))
	bar := shape.Tube(3, knot(0, -0.28, 0.02, 0.022), knot(0, -0.12, 0.22, 0.022), knot(0, 0.18, 0.22, 0.022), knot(0, 0.38, 0.02, 0.022))
	f.Bone("cage", "chest", f.At("heart"))
	f.Body("cage", shape.Join(bar.RotateY(24), bar.RotateY(75)).Mirrored().Paint(wardenSilver).At(f.At("heart")))

	f.Bone("foot_l", "root", shape.V(0.4, 0.12, 0))
	f.Limb("leg", "hips", "foot_l", shape.V(0.3, 1.2, 0), shape.V(0.38, 0.6, -0.26), limbSkin(5, 0.18, 0.1, 0.085, wardenDarkCloak, wardenSilver))
	f.Body("foot_l", claws(0.13, 0.56).Move(0.4, 0, -0.04), spike(shape.V(0.4, 0.12, 0.04), shape.V(0.4, 0, -0.34), 0.09, 3).Paint(ivory))
}

func wardenHead(f *rig.Figure) {
	skull := egg{shape.V(0, 2.9, 0.14), shape.V(0.48, 0.38, 0.4)}
	f.Body("head", skull.shape(10, 5).Fade(wardenDarkCloak, wardenCloak).Smooth(soft))
	rings := func(outer, inner, lift float64) shape.Mesh {
		return lathe(8, ring(outer, 0.035), ring(inner, lift)).RotateX(90)
	}
	f.Body("head", skull.mark(shape.Join(rings(0.23, 0.14, 0.04).Paint(shape.White), rings(0.14, 0, 0.04).Move(0, 0, 0.005).Paint(ink)), 28, 0).Mirrored(),
		shape.Tube(4, knot(0, 2.88, 0.5, 0.085), knot(0, 2.78, 0.68, 0.06), knot(0, 2.58, 0.66, 0)).Paint(brass),
		shape.Tube(3, knot(0.02, 2.92, 0.59, 0.02), knot(0.26, 3.09, 0.53, 0.075), knot(0.66, 3.24, 0.3, 0)).Paint(wardenPlumes).Mirrored())
	f.Bone("eyes", "head", shape.V(0, 2.9, 0.52))
	f.Glow("eyes", skull.mark(angryEye(0.22, wardenLight).Move(0, 0, 0.05), 27, 0).Mirrored())
	antler := shape.Join(
		shape.Tube(4, knot(0.16, 3.16, 0.08, 0.075), knot(0.44, 3.36, 0, 0.065), knot(0.8, 3.44, -0.04, 0.05), knot(0.98, 3.8, 0.02, 0)),
		spike(shape.V(0.34, 3.28, 0.03), shape.V(0.28, 3.7, 0.12), 0.055, 4), spike(shape.V(0.6, 3.39, -0.02), shape.V(0.62, 3.78, 0), 0.05, 4))
	f.Body("head", antler.Fade(wardenSilver, shape.White).Mirrored())
	f.Glow("head", teardrop(0.075, shape.White, wardenLight).Move(0, 3.48, 0.14))
}

func wardenWings(f *rig.Figure) {
	f.Bone("wing_l", "chest", shape.V(0.25, 2.4, -0.42))
	for i, length := range []float64{1.3, 1.6, 1.9, 2.15, 2.2, 1.85} {
		fan := func(m shape.Mesh) shape.Mesh {
			return m.Move(0, 0, -0.03*float64(i)).RotateZ(-184 + 13*float64(i)).RotateX(14).RotateY(8).At(f.At("wing_l"))
		}
		f.Body("wing_l", fan(leaf(0.58, length, wardenDarkCloak, wardenCloak.Blend(wardenPlumes, 0.7))))
		spot := shape.Polygon(shape.White, flat(0, -0.13), flat(0.07, 0), flat(0, 0.13), flat(-0.07, 0)).Paint(wardenLight)
		f.Glow("wing_l", fan(shape.Join(spot, spot.Flip().Move(0, 0, -0.1)).Move(0, length*0.72, 0)))
	}
	f.Dangle("wing_l", shape.V(1.1, 1, -0.9), 4)
}

func wardenArms(f *rig.Figure) {
	f.Bone("swing", "chest", shape.V(0, 2.25, 0))
	grip := shape.V(1.06, 1.72, 0.42)
	f.Bone("hand_l", "swing", grip)
	f.Limb("arm", "chest", "hand_l", shape.V(0.55, 2.32, 0), shape.V(0.98, 1.92, -0.14), limbSkin(5, 0.16, 0.12, 0.17, wardenDarkCloak, wardenCloak))
	talon := shape.Tube(3, knot(0, 0, 0, 0.06), knot(0, 0.16, 0.13, 0.05), knot(0, 0.34, 0.04, 0))
	f.Body("hand_l", shape.Join(talon.Around(3).Paint(ivory), blob(shape.V(0.14, 0.12, 0.14), 5, 3).Paint(wardenSilver)).RotateX(100).At(grip))

	hold := shape.V(-grip.X, grip.Y, grip.Z+0.14)
	f.Bone("snuffer", "hand_r", hold)
	pole := shape.Tube(5, knot(0, -1.6, 0, 0), knot(0, -1.35, 0, 0.07), knot(0, 0, 0, 0.07), knot(0, 1.3, 0, 0.08))
	hammer := func(m shape.Mesh) shape.Mesh { return m.RotateX(-90).Move(0, 1.35, 0.5).At(hold) }
	bell := lathe(8, ring(0.46, 0), ring(0.44, 0.08), ring(0.32, 0.22), ring(0.25, 0.58), ring(0.08, 0.76), ring(0, 1.05))
	f.Body("snuffer", pole.Paint(wardenSilver).Smooth(100).At(hold), hammer(bell.Fade(ivory, wardenSilver.Dim(0.8)).Smooth(35)))
	f.Glow("snuffer", hammer(lathe(8, ring(0, 0.3), ring(0.36, 0.04), ring(0.46, 0)).Fade(wardenLight, ink)))
}
