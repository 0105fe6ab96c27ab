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

// lantern is a checkpoint: an open lamp under a copper roof, on a slim post.
func lantern() glb.Scene {
	plinth := mesh.Lathe(6, mesh.R(0.46, 0), mesh.R(0.42, 0.14), mesh.R(0.27, 0.17), mesh.R(0.2, 0.42), mesh.R(0, 0.46))
	post := mesh.Lathe(6, mesh.R(0.14, 0.43), mesh.R(0.085, 0.6), mesh.R(0.065, 1.25))
	dish := mesh.Lathe(6, mesh.R(0.065, 1.25), mesh.R(0.13, 1.3), mesh.R(0.06, 1.36), mesh.R(0.25, 1.48), mesh.R(0.25, 1.53), mesh.R(0, 1.51))
	bars := mesh.Tube(3, mesh.K(0, 1.52, 0.23, 0.028), mesh.K(0, 1.8, 0.33, 0.028), mesh.K(0, 2.04, 0.31, 0.028)).Around(6)
	eaves := mesh.Lathe(6, mesh.R(0, 2.06), mesh.R(0.47, 2.01), mesh.R(0.47, 2.05))
	roof := mesh.Lathe(6, mesh.R(0.47, 2.05), mesh.R(0.2, 2.17), mesh.R(0.05, 2.34))
	finial := mesh.Lathe(4, mesh.R(0.04, 2.33), mesh.R(0.08, 2.4), mesh.R(0, 2.54))
	wick := mesh.Cone(0.07, 0.12, 4).Gradient(heroDeepRed, flameEdge).Move(0, 1.51, 0) // shows from afar that it can be lit
	return prop("lantern", mesh.Join(plinth.Gradient(darkStone, stone), post.Paint(iron), dish.Gradient(brass, gold), bars.Paint(brass),
		eaves.Paint(gold), roof.Gradient(verdigris, verdigris.Mix(cream, 0.4)), finial.Paint(gold)),
		wick, flame(1.72, blaze(0.16, 3, flameCore, flameEdge)))
}

// beacon is the goal: a great bowl, held up by a pillar between a pair of golden wings.
func beacon() glb.Scene {
	steps := mesh.Lathe(8, mesh.R(1.25, 0), mesh.R(1.2, 0.14), mesh.R(0.9, 0.15), mesh.R(0.85, 0.32), mesh.R(0.56, 0.34))
	pillar := mesh.Lathe(8, mesh.R(0.56, 0.34), mesh.R(0.4, 0.7), mesh.R(0.3, 2.2))
	collar := mesh.Lathe(8, mesh.R(0.3, 2.2), mesh.R(0.46, 2.32), mesh.R(0.3, 2.46))
	bowl := mesh.Lathe(8, mesh.R(0.3, 2.46), mesh.R(0.8, 2.72), mesh.R(1, 3.1))
	rim := mesh.Lathe(8, mesh.R(1, 3.1), mesh.R(1.08, 3.2), mesh.R(0.9, 3.2), mesh.R(0, 3))
	horns := mesh.Tube(4, mesh.K(0, 2.6, 0.6, 0.08), mesh.K(0, 3, 1.25, 0.12), mesh.K(0, 3.8, 1.45, 0.11), mesh.K(0, 4.55, 1.1, 0.07), mesh.K(0, 5, 0.55, 0))
	var feathers mesh.Mesh
	for i, length := range []float64{1.25, 1.05, 0.8} {
		feathers = append(feathers, leaf(0.36, length, brass, cream).RotateZ(-28-30*float64(i)).Move(1.3, 3.5-0.22*float64(i), 0)...)
	}
	runes := mesh.Polygon(flat(0, -0.3), flat(0.09, 0), flat(0, 0.3), flat(-0.09, 0)).Paint(gold).RotateX(-4).Move(0, 1.4, 0.35).Around(4).RotateY(22.5)
	return prop("beacon", mesh.Join(steps.Gradient(darkStone, stone), pillar.Gradient(darkStone, cream), collar.Paint(gold),
		bowl.Gradient(iron, verdigris), rim.Gradient(brass, gold), horns.Gradient(brass, gold).Around(4), feathers.Mirrored()),
		runes, flame(3.65, blaze(0.62, 5, flameCore, flameEdge)))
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
