package cast

import (
	"lanternfall/assets/gen/internal/glb"
	"lanternfall/assets/gen/internal/mesh"
	"lanternfall/assets/gen/internal/rig"
)

var (
	stone     = mesh.Hex(0xcfc3c8)
	darkStone = mesh.Hex(0x847c9c)
	iron      = mesh.Hex(0x7d76a8)
	verdigris = mesh.Hex(0x4fb0a5)
)

// prop returns a model that has no bones.
func prop(name string, body, glow mesh.Mesh, children ...*glb.Node) glb.Scene {
	model := &glb.Model{Name: name, Parts: []glb.Part{{Mesh: body, Material: rig.BodyMaterial}, {Mesh: glow, Material: rig.GlowMaterial}}}
	return glb.Scene{Name: name, Nodes: []*glb.Node{{Name: name, Model: model, Children: children}}}
}

// flame is a node of its own, so that the view can kindle it by scaling it.
func flame(height float64, shape mesh.Mesh) *glb.Node {
	return &glb.Node{Name: "flame", Pos: mesh.V(0, height, 0), Model: glb.NewModel("flame", shape, rig.GlowMaterial)}
}

// blaze returns a flame with smaller tongues round it.
func blaze(radius float64, tongues int, core, edge mesh.Color) mesh.Mesh {
	tongue := mesh.Tube(4, mesh.K(0, -0.8, 0.3, 0), mesh.K(0, -0.2, 0.85, 0.42), mesh.K(0, 0.5, 1.1, 0.24), mesh.K(0, 1.3, 0.95, 0))
	return mesh.Join(teardrop(radius, core, core.Mix(edge, 0.6)), tongue.Gradient(core.Mix(edge, 0.4), edge).Around(tongues).Grow(radius))
}

// dais is paving with a ring of gold in it, low enough to seem part of any floor.
func dais(radius float64) mesh.Mesh {
	const sides, top = 10, 0.035
	return mesh.Join(
		mesh.Lathe(sides, mesh.R(radius*1.08, -0.12), mesh.R(radius, top), mesh.R(radius*0.76, top)).Gradient(darkStone, stone),
		mesh.Lathe(sides, mesh.R(radius*0.76, top), mesh.R(radius*0.66, top)).Paint(gold),
		mesh.Lathe(sides, mesh.R(radius*0.66, top), mesh.R(0, top)).Paint(stone.Mix(darkStone, 0.35)))
}

// lantern is a checkpoint. The hero comes back to life on its origin, so the
// post stands aside and the lamp hangs from a crook, overhead.
func lantern() glb.Scene {
	const aside = 0.85
	plinth := mesh.Lathe(6, mesh.R(0.34, -0.1), mesh.R(0.3, 0.16), mesh.R(0.21, 0.2), mesh.R(0.16, 0.55), mesh.R(0, 0.6)).Gradient(darkStone, stone)
	collar := mesh.Lathe(6, mesh.R(0.07, -0.09), mesh.R(0.13, 0), mesh.R(0.06, 0.09)).Paint(gold)
	crook := mesh.Tube(5, mesh.K(aside, 0.55, 0, 0.1), mesh.K(aside, 2.6, 0, 0.07), mesh.K(aside-0.02, 3.05, 0, 0.065), mesh.K(0.66, 3.38, 0, 0.06),
		mesh.K(0.32, 3.5, 0, 0.055), mesh.K(0, 3.38, 0, 0.05), mesh.K(-0.22, 3.4, 0, 0.04), mesh.K(-0.3, 3.58, 0, 0))
	sprig := mesh.Join(leaf(0.2, 0.42, verdigris, gold).RotateZ(-48).Move(aside, 2.75, 0), leaf(0.17, 0.34, verdigris, gold).RotateZ(-62).Move(aside, 2.5, 0))
	post := mesh.Join(mesh.Join(plinth, collar.Move(0, 0.66, 0), collar.Move(0, 1.9, 0)).Move(aside, 0, 0), crook.Gradient(iron, verdigris).Smooth(80), sprig)

	dish := mesh.Lathe(6, mesh.R(0, 2.1), mesh.R(0.07, 2.21), mesh.R(0.26, 2.3), mesh.R(0.26, 2.35), mesh.R(0, 2.33))
	bars := mesh.Tube(3, mesh.K(0, 2.34, 0.24, 0.028), mesh.K(0, 2.64, 0.35, 0.028), mesh.K(0, 2.92, 0.32, 0.028)).Around(6)
	eaves := mesh.Lathe(6, mesh.R(0, 2.95), mesh.R(0.48, 2.88), mesh.R(0.48, 2.93))
	roof := mesh.Lathe(6, mesh.R(0.48, 2.93), mesh.R(0.2, 3.06), mesh.R(0.04, 3.24), mesh.R(0.025, 3.38))
	lamp := mesh.Join(dish.Gradient(brass, gold), bars.Paint(brass), eaves.Paint(gold), roof.Gradient(verdigris, verdigris.Mix(cream, 0.4)))
	wick := mesh.Cone(0.08, 0.15, 4).Gradient(heroDeepRed, flameEdge).Move(0, 2.33, 0) // shows from afar that it can be lit
	return prop("lantern", mesh.Join(dais(0.72), post, lamp), wick, flame(2.56, blaze(0.18, 3, flameCore, flameEdge)))
}

// beacon is the goal: a great winged bowl on four legs, with room to stand under it.
func beacon() glb.Scene {
	leg := mesh.Join(
		mesh.Lathe(5, mesh.R(0.32, -0.1), mesh.R(0.28, 0.3), mesh.R(0.18, 0.38)).Gradient(darkStone, stone).Move(0, 0, 1.3),
		mesh.Tube(5, mesh.K(0, 0.3, 1.3, 0.18), mesh.K(0, 1.6, 1.2, 0.14), mesh.K(0, 2.3, 0.9, 0.14), mesh.K(0, 2.8, 0.5, 0.18)).Gradient(stone, cream),
		mesh.Tube(4, mesh.K(0, 2.7, 0.6, 0.08), mesh.K(0, 3.1, 1.25, 0.12), mesh.K(0, 3.9, 1.45, 0.11), mesh.K(0, 4.6, 1.1, 0.07), mesh.K(0, 5.05, 0.55, 0)).Gradient(brass, gold))
	gem := faceted(mesh.Blob(mesh.V(0.11, 0.2, 0.11), 4, 2), flameEdge, flameCore).Move(0, 1.6, 1.33)
	bowl := mesh.Lathe(8, mesh.R(0, 2.3), mesh.R(0.2, 2.55), mesh.R(0.8, 2.82), mesh.R(1, 3.2))
	rim := mesh.Lathe(8, mesh.R(1, 3.2), mesh.R(1.08, 3.3), mesh.R(0.9, 3.3), mesh.R(0, 3.1))
	wings := mesh.Join(foreWing(), hindWing()).Grow(2.1).RotateZ(8).Move(0.95, 3.25, 0).Mirrored()
	return prop("beacon", mesh.Join(dais(1.5), leg.Around(4).RotateY(45), bowl.Gradient(iron, verdigris), rim.Gradient(brass, gold), wings),
		gem.Around(4).RotateY(45), flame(3.75, blaze(0.62, 5, flameCore, flameEdge)))
}

func sign() glb.Scene {
	plank := func(y, tilt float64, c mesh.Color) mesh.Mesh {
		return mesh.Box(1, 0.29, 0.07).Roughen(0.012, uint64(y*10)).Gradient(c.Shade(0.85), c).RotateZ(tilt).Move(0, y, 0.08)
	}
	post := mesh.Lathe(4, mesh.R(0.075, 0), mesh.R(0.065, 0.75), mesh.R(0.065, 1.42), mesh.R(0, 1.5)).RotateY(45)
	var writing mesh.Mesh
	for i, width := range []float64{0.33, 0.24, 0.3} {
		line := mesh.Quad(flat(-0.33, 0), flat(width, 0), flat(width, 0.04), flat(-0.33, 0.04))
		writing = append(writing, line.Paint(cream).Move(0, 1.27-0.15*float64(i), 0.135)...)
	}
	return prop("sign", mesh.Join(post.Gradient(wood.Shade(0.8), wood), plank(1.24, 1.5, mesh.Hex(0xc48a55)), plank(0.96, -1, mesh.Hex(0xb57a4a))), writing)
}
