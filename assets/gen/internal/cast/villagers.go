package cast

import (
	"slices"

	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

func init() {
	head := func(x, y, z float64) egg { return egg{shape.V(0, 0.85*y, 0.02), shape.V(x, y, z)} }
	for _, v := range []villager{
		{name: "traveller", height: 0.9, girth: 0.3, skull: head(0.28, 0.25, 0.26), skin: 0xc8e6a0, coat: 0x3f9fc4, trim: cream, pace: 2, features: snail},
		{name: "elder", height: 1, girth: 0.36, skull: head(0.28, 0.26, 0.26), skin: 0xf2dcc8, coat: 0x7d5cc0, trim: gold, pace: 2.8, holds: true, features: oldMoth},
		{name: "baker", height: 0.95, girth: 0.46, skull: head(0.31, 0.27, 0.28), skin: 0xe8b088, coat: 0xe8788c, trim: cream, pace: 2.2, holds: true, features: dormouse},
		{name: "smith", height: 1.15, girth: 0.48, skull: head(0.29, 0.25, 0.27), skin: 0x9ab4e8, coat: 0x3a6c78, trim: brass, pace: 2.4, holds: true, features: beetle},
		{name: "child", height: 0.58, girth: 0.22, skull: head(0.26, 0.24, 0.24), skin: 0xffd8b0, coat: 0x58c070, trim: gold, pace: 1.2, features: firefly},
		{name: "keeper", height: 0.95, girth: 0.38, skull: head(0.33, 0.27, 0.28), skin: 0xc4b8f4, coat: wardenCloak, trim: wardenPlumes, pace: 3, holds: true, features: owl},
		{name: "balloonist", height: 1.05, girth: 0.33, skull: head(0.28, 0.26, 0.26), skin: 0xf8d8b8, coat: 0xe0584c, trim: cream, pace: 2.1, features: ladybird},
	} {
		figures = append(figures, v.figure)
	}
}

// feelers adds a pair that bob, each ending in the given shape.
func feelers(f *rig.Figure, v villager, length float64, stalk shape.Color, tip shape.Mesh) {
	f.Bone("feeler_l", "head", v.skull.center.Add(shape.V(0.1, 0.85*v.skull.radii.Y, 0.06)))
	planted := func(m shape.Mesh) shape.Mesh { return m.RotateZ(-26).RotateX(10).At(f.At("feeler_l")) }
	f.Body("feeler_l", planted(shape.Tube(4, knot(0, 0, 0, 0.022), knot(0, length, 0, 0.014)).Paint(stalk)))
	f.Glow("feeler_l", planted(tip.Move(0, length, 0)))
	f.Dangle("feeler_l", f.At("feeler_l").Add(shape.V(0.14, 0.3, 0)), 3.5)
}

func bead(radius float64, low, high shape.Color) shape.Mesh {
	return blob(shape.V(radius, radius, radius), 8, 5).Fade(low, high).Smooth(100)
}

// apron hangs down the front of the coat.
func apron(v villager, color shape.Color) shape.Mesh {
	g, tall := v.girth+0.02, v.height-0.2
	behind := func(corner shape.Vertex) bool { return corner.Pos.Z < 0.4*corner.Pos.XZ().Len() }
	return lathe(12, ring(g, 0.25), ring(1.02*g, 0.2+0.3*tall), ring(0.83*g, 0.2+0.7*tall), ring(0.64*g, 0.2+0.86*tall)).
		Without(func(t shape.Triangle) bool { return slices.ContainsFunc(t.Corners[:], behind) }).Paint(color).Smooth(soft)
}

// snail carries its house, and the post, from island to island.
func snail(f *rig.Figure, v villager) {
	var coil []shape.Knot
	for i := range 17 {
		sin, cos := shape.SinCos(40 * float64(i))
		left := 1 - float64(i)/19
		coil = append(coil, knot(0, 0.82-0.3*left*cos, -0.56-0.3*left*sin, 0.24*left+0.03))
	}
	f.Body("hips", shape.Tube(7, coil...).Scale(1.25, 1, 1).Fade(0xc8683c, 0xffd08a).Smooth(soft), blob(shape.V(0.3, 0.15, 0.15), 7, 4).Paint(cream).Smooth(100).Move(0, 0.82, -0.56))
	f.Body("hips", lathe(10, ring(0.16, 0.82), ring(0.24, 0.87), ring(0.15, 0.96)).Paint(gold).Smooth(soft),
		leaf(0.15, 0.34, gold, flameEdge).RotateX(156).Move(0.09, 0.87, 0.2))
	hat := lathe(12, ring(0, 0), ring(0.4, -0.04), ring(0.2, 0.05), ring(0.16, 0.17), ring(0, 0.2))
	f.Body("head", hat.Fade(0x2f78a8, 0x6cc4e0).Smooth(50).RotateX(-14).At(v.skull.center).Move(0, 0.19, -0.04))
	feelers(f, v, 0.32, v.skin, bead(0.045, gold, cream))
}

func oldMoth(f *rig.Figure, v villager) {
	c := v.skull.center
	f.Body("head", shape.Tube(8, knot(0, -0.2, 0.14, 0.1), knot(0, -0.32, 0.24, 0.17), knot(0, -0.52, 0.32, 0.12), knot(0, -0.74, 0.38, 0)).Fade(ivory.Dim(0.9), shape.White).Smooth(soft).At(c),
		shape.Tube(5, knot(0.04, 0.11, 0.24, 0.02), knot(0.14, 0.13, 0.21, 0.04), knot(0.27, 0.06, 0.15, 0)).Paint(shape.White).Smooth(soft).Mirrored().At(c))
	f.Body("hips", shape.Loft(shape.Circle(0.2, 0.86, 16), zigzag(16, ring(0.38, 0.88), ring(0.31, 0.96)), shape.Circle(0.16, 1.08, 16)).Fade(0xcfc0e8, shape.White).Smooth(60),
		leaf(0.5, 0.95, 0xd8c4f0, 0x8a6cc8).RotateZ(-160).RotateY(28).RotateX(12).Move(0.05, 1.05, -0.3).Mirrored())
	feelers(f, v, 0.1, brass, leaf(0.17, 0.34, 0xd8c4f0, shape.White))
	crook := shape.Tube(5, knot(0, -0.6, 0, 0.025), knot(0, 0.6, 0, 0.03), knot(-0.06, 0.76, 0, 0.03), knot(-0.18, 0.76, 0, 0.025), knot(-0.22, 0.66, 0, 0.015))
	f.Body("hand_r", crook.Fade(wood, brass).Smooth(100).At(f.At("hand_r")))
	f.Glow("hand_r", bead(0.075, flameEdge, flameCore).At(f.At("hand_r")).Move(-0.22, 0.58, 0))
}

func dormouse(f *rig.Figure, v villager) {
	c := v.skull.center
	ear := shape.Join(blob(shape.V(0.14, 0.15, 0.04), 8, 4).Paint(v.skin).Smooth(100), oval(0.17, 0.19, 8, 0xffb0b0).Move(0, 0, 0.03))
	hat := lathe(10, ring(0.17, 0), ring(0.17, 0.16), ring(0.28, 0.24), ring(0.27, 0.36), ring(0, 0.43))
	f.Body("head", ear.Move(0.3, 0.19, 0).Mirrored().At(c), bead(0.04, 0xc04860, 0xff90a0).Move(0, -0.04, 0.29).At(c),
		hat.Fade(ivory.Dim(0.92), shape.White).Smooth(soft).RotateZ(-7).Move(0, 0.2, -0.02).At(c))
	f.Body("hips", apron(v, cream), shape.Tube(6, knot(0, 0.25, -0.4, 0.05), knot(0, 0.3, -0.66, 0.11), knot(0, 0.6, -0.76, 0.13), knot(0, 0.88, -0.66, 0)).Fade(v.skin, cream).Smooth(100))
	f.Body("hand_r", blob(shape.V(0.09, 0.34, 0.09), 7, 5).Fade(0xb86a2c, 0xf0b860).Smooth(100).RotateZ(14).At(f.At("hand_r")).Move(-0.03, 0.2, 0.05))
}

func beetle(f *rig.Figure, v villager) {
	c := v.skull.center
	horn := shape.Join(shape.Tube(6, knot(0, 0.16, 0.1, 0.1), knot(0, 0.38, 0.2, 0.06), knot(0, 0.54, 0.16, 0.045)), spike(shape.V(0, 0.51, 0.16), shape.V(0.13, 0.7, 0.1), 0.045, 5).Mirrored())
	goggle := shape.Join(oval(0.15, 0.13, 8, brass).Move(0, 0, 0.015), oval(0.1, 0.085, 8, 0x9cf0f0).Move(0, 0, 0.03))
	f.Body("head", horn.Fade(0x3c4c9c, 0x8cd0f0).Smooth(soft).At(c), v.skull.mark(goggle, 24, 36).Mirrored())
	f.Body("hips", apron(v, 0xa8683c), blob(shape.V(0.3, 0.5, 0.26), 8, 6).Fade(0x34408c, 0x50c0c8).Smooth(100).RotateZ(12).Move(0.22, 0.72, -0.28).Mirrored())
	hammer := shape.Join(shape.Tube(5, knot(0, -0.2, 0, 0.03), knot(0, 0.5, 0, 0.03)).Paint(wood), shape.Box(0.17, 0.17, 0.34, shape.Paint{}).Fade(iron, stone).Move(0, 0.45, 0))
	f.Body("hand_r", hammer.RotateZ(12).RotateX(14).At(f.At("hand_r")))
}

func firefly(f *rig.Figure, v villager) {
	bonnet := lathe(12, ring(0.275, 0), ring(0.25, 0.1), ring(0.14, 0.19), ring(0, 0.22))
	f.Body("head", bonnet.Fade(0x3c8c58, 0x7cd880).Smooth(soft).RotateX(-24).Move(0, 0.07, -0.02).At(v.skull.center))
	feelers(f, v, 0.26, ink, bead(0.05, 0xd8ff70, flameCore))
	f.Glow("hips", bead(0.2, 0xb8f050, flameCore).Scale(1, 1, 1.25).Move(0, 0.3, -0.33))
	f.Body("hips", leaf(0.22, 0.42, 0xc8ecff, shape.White).RotateZ(-62).RotateY(24).Move(0.04, 0.5, -0.18).Mirrored())
}

// owl is the warden without the gloom: the same ruff, brows and antlers, and a flame on the pole that held the snuffer.
func owl(f *rig.Figure, v villager) {
	c := v.skull.center
	brow := shape.Tube(4, knot(0.03, 0.17, 0.24, 0.015), knot(0.17, 0.2, 0.2, 0.045), knot(0.42, 0.13, 0.08, 0))
	antler := shape.Join(shape.Tube(4, knot(0.1, 0.22, 0, 0.04), knot(0.22, 0.36, -0.02, 0.034), knot(0.4, 0.41, -0.04, 0.026), knot(0.47, 0.6, 0, 0)),
		spike(shape.V(0.2, 0.33, -0.02), shape.V(0.17, 0.56, 0.03), 0.03, 4))
	disc := lathe(10, ring(0.115, 0.012), ring(0.07, 0.014), ring(0.06, 0.002)).RotateX(90).Paint(shape.White)
	f.Body("head", brow.Paint(wardenPlumes).Smooth(soft).Mirrored().At(c), antler.Fade(wardenSilver, shape.White).Mirrored().At(c), v.skull.mark(disc, 25, 5).Mirrored(),
		shape.Tube(4, knot(0, 0, 0.26, 0.05), knot(0, -0.04, 0.35, 0.035), knot(0, -0.12, 0.34, 0)).Paint(brass).At(c))
	f.Body("hips", shape.Loft(zigzag(16, ring(0.46, 0.7), ring(0.36, 0.8)), shape.Circle(0.16, 1, 16)).Fade(wardenPlumes, wardenCloak.Light(0.3)).Smooth(60))
	for i := range 3 {
		feather := leaf(0.28, 0.62+0.1*float64(i), wardenDarkCloak, wardenPlumes).RotateZ(-176 + 14*float64(i)).RotateX(20).RotateY(14)
		f.Body("hips", feather.Move(0.1, 0.88, -0.27-0.015*float64(i)).Mirrored())
	}
	f.Glow("hips", teardrop(0.055, flameCore, flameEdge).Move(0, 0.56, 0.38))
	pole := shape.Join(shape.Tube(5, knot(0, -0.58, 0, 0.022), knot(0, 1.05, 0, 0.028)), lathe(6, ring(0, 1), ring(0.1, 1.12), ring(0, 1.1)))
	f.Body("hand_r", pole.Paint(wardenSilver).Smooth(100).At(f.At("hand_r")))
	f.Glow("hand_r", teardrop(0.085, flameCore, flameEdge).At(f.At("hand_r")).Move(0, 1.2, 0))
}

// ladybird wears a flying cap over white curls, and a coat that is patched like her balloon.
func ladybird(f *rig.Figure, v villager) {
	c := v.skull.center
	leather := lathe(12, ring(0.295, 0), ring(0.27, 0.11), ring(0.16, 0.2), ring(0, 0.23)).Fade(wood, 0xc08850).Smooth(soft)
	goggle := shape.Join(oval(0.19, 0.16, 8, gold).Move(0, 0, 0.06), oval(0.13, 0.105, 8, 0x9cf0f0).Move(0, 0, 0.075))
	curls := shape.Join(bead(0.085, ivory, shape.White).Move(0.27, -0.02, 0), bead(0.075, ivory, shape.White).Move(0.24, -0.13, -0.07), bead(0.1, ivory, shape.White).Move(0.1, -0.1, -0.21))
	f.Body("head", leather.RotateX(-22).Move(0, 0.08, -0.02).At(c), v.skull.mark(goggle, 23, 44).Mirrored(), curls.Mirrored().At(c))
	feelers(f, v, 0.24, ink, bead(0.045, 0xff6858, gold))

	shell := egg{shape.V(0, 0.68, -0.2), shape.V(0.4, 0.45, 0.32)}
	f.Body("hips", shell.shape(10, 6).Fade(0xb83040, 0xff6858).Smooth(100))
	for _, at := range [][2]float64{{150, 30}, {122, 0}, {158, -18}} {
		f.Body("hips", shell.mark(oval(0.15, 0.15, 7, ink).Move(0, 0, 0.008), at[0], at[1]).Mirrored())
	}
	patch := func(color shape.Color, degrees, y float64) shape.Mesh {
		return shape.Box(0.15, 0.14, 0.03, shape.Plain(color)).RotateZ(degrees/3).Move(0, y, 0.325).RotateY(degrees)
	}
	f.Body("hips", patch(gold, 24, 0.3), patch(0x58b8d8, -28, 0.42), lathe(10, ring(0.16, 0.94), ring(0.26, 1), ring(0.15, 1.1)).Paint(cream).Smooth(soft))
	f.Bone("scarf", "hips", shape.V(0.16, 1, -0.1))
	f.Body("scarf", leaf(0.2, 0.7, cream, gold).RotateZ(-100).RotateY(30).At(f.At("scarf")))
	f.Dangle("scarf", shape.V(0.7, 0.9, -0.4), 3)
}
