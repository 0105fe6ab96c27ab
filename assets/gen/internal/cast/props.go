package cast

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

const (
	stone     = shape.Color(0xcfc3c8)
	darkStone = shape.Color(0x847c9c)
	iron      = shape.Color(0x7d76a8)
	verdigris = shape.Color(0x4fb0a5)
)

// prop returns a model that has no bones.
func prop(name string, body, glow shape.Mesh, children ...*glb.Node) glb.Scene {
	model := &glb.Model{Name: name, Mesh: body.With(glow.Glowing(shape.White))}
	return glb.Scene{Name: name, Nodes: []*glb.Node{{Name: name, Model: model, Children: children}}}
}

// flame is a node of its own, so that the view can kindle it by scaling it.
func flame(height float64, body shape.Mesh) *glb.Node {
	return &glb.Node{Name: "flame", Pos: shape.V(0, height, 0), Model: &glb.Model{Name: "flame", Mesh: body.Glowing(shape.White)}}
}

// bonfire returns a flame with smaller tongues round it.
func bonfire(radius float64, tongues int, core, edge shape.Color) shape.Mesh {
	tongue := shape.Tube(4, knot(0, -0.8, 0.3, 0), knot(0, -0.2, 0.85, 0.42), knot(0, 0.5, 1.1, 0.24), knot(0, 1.3, 0.95, 0))
	return shape.Join(teardrop(radius, core, core.Blend(edge, 0.6)), tongue.Fade(core.Blend(edge, 0.4), edge).Around(tongues).Grow(radius))
}

// dais is paving with a ring of gold in it, low enough to seem part of any floor.
func dais(radius float64) shape.Mesh {
	const sides, top = 10, 0.035
	return shape.Join(
		lathe(sides, ring(radius*1.08, -0.12), ring(radius, top), ring(radius*0.76, top)).Fade(darkStone, stone),
		lathe(sides, ring(radius*0.76, top), ring(radius*0.66, top)).Paint(gold),
		lathe(sides, ring(radius*0.66, top), ring(0, top)).Paint(stone.Blend(darkStone, 0.35)))
}

// lantern is a checkpoint. The hero comes back to life on its origin, so the
// post stands aside and the lamp hangs from a crook, overhead.
func lantern() glb.Scene {
	const aside = 0.85
	plinth := lathe(6, ring(0.34, -0.1), ring(0.3, 0.16), ring(0.21, 0.2), ring(0.16, 0.55), ring(0, 0.6)).Fade(darkStone, stone)
	collar := lathe(6, ring(0.07, -0.09), ring(0.13, 0), ring(0.06, 0.09)).Paint(gold)
	crook := shape.Tube(5, knot(aside, 0.55, 0, 0.1), knot(aside, 2.6, 0, 0.07), knot(aside-0.02, 3.05, 0, 0.065), knot(0.66, 3.38, 0, 0.06),
		knot(0.32, 3.5, 0, 0.055), knot(0, 3.38, 0, 0.05), knot(-0.22, 3.4, 0, 0.04), knot(-0.3, 3.58, 0, 0))
	sprig := shape.Join(leaf(0.2, 0.42, verdigris, gold).RotateZ(-48).Move(aside, 2.75, 0), leaf(0.17, 0.34, verdigris, gold).RotateZ(-62).Move(aside, 2.5, 0))
	post := shape.Join(shape.Join(plinth, collar.Move(0, 0.66, 0), collar.Move(0, 1.9, 0)).Move(aside, 0, 0), crook.Fade(iron, verdigris).Smooth(80), sprig)

	dish := lathe(6, ring(0, 2.1), ring(0.07, 2.21), ring(0.26, 2.3), ring(0.26, 2.35), ring(0, 2.33))
	bars := shape.Tube(3, knot(0, 2.34, 0.24, 0.028), knot(0, 2.64, 0.35, 0.028), knot(0, 2.92, 0.32, 0.028)).Around(6)
	eaves := lathe(6, ring(0, 2.95), ring(0.48, 2.88), ring(0.48, 2.93))
	roof := lathe(6, ring(0.48, 2.93), ring(0.2, 3.06), ring(0.04, 3.24), ring(0.025, 3.38))
	lamp := shape.Join(dish.Fade(brass, gold), bars.Paint(brass), eaves.Paint(gold), roof.Fade(verdigris, verdigris.Blend(cream, 0.4)))
	wick := lathe(4, ring(0.08, 0), ring(0, 0.15)).Fade(heroDeepRed, flameEdge).Move(0, 2.33, 0) // shows from afar that it can be lit
	return prop("lantern", shape.Join(dais(0.72), post, lamp), wick, flame(2.56, bonfire(0.18, 3, flameCore, flameEdge)))
}

// greatLantern hangs a large lamp between two posts, with room to stand under it.
func greatLantern() glb.Scene {
	post := shape.Join(
		lathe(6, ring(0.5, -0.1), ring(0.44, 0.3), ring(0.3, 0.4), ring(0.24, 1), ring(0, 1.1)).Fade(darkStone, stone).Move(1.9, 0, 0),
		shape.Tube(6, knot(1.9, 0.9, 0, 0.17), knot(1.95, 3.6, 0, 0.13), knot(1.6, 4.9, 0, 0.12), knot(0.8, 5.7, 0, 0.1), knot(0, 5.9, 0, 0.1)).Fade(iron, verdigris).Smooth(80),
		leaf(0.4, 0.95, verdigris, gold).RotateZ(-42).Move(1.85, 4.1, 0), leaf(0.34, 0.8, verdigris, gold).RotateZ(-20).Move(1.3, 5.2, 0))
	dish := lathe(8, ring(0, 2.5), ring(0.16, 2.75), ring(0.62, 2.95), ring(0.62, 3.08), ring(0, 3.04)).Fade(brass, gold)
	bars := shape.Tube(4, knot(0, 3.05, 0.57, 0.05), knot(0, 3.8, 0.85, 0.05), knot(0, 4.5, 0.76, 0.05)).Around(8).Paint(brass)
	roof := lathe(8, ring(0, 4.55), ring(1.15, 4.4), ring(1.15, 4.52), ring(0.46, 4.85), ring(0.1, 5.3), ring(0.05, 5.9)).Fade(gold, verdigris)
	wick := lathe(5, ring(0.2, 0), ring(0, 0.35)).Fade(heroDeepRed, flameEdge).Move(0, 3.04, 0)
	return prop("great_lantern", shape.Join(dais(1.3), post.Mirrored(), dish, bars, roof), wick, flame(3.6, bonfire(0.44, 4, flameCore, flameEdge)))
}

// beacon is the goal: a great winged bowl on four legs, with room to stand under it.
func beacon() glb.Scene {
	leg := shape.Join(
		lathe(5, ring(0.32, -0.1), ring(0.28, 0.3), ring(0.18, 0.38)).Fade(darkStone, stone).Move(0, 0, 1.3),
		shape.Tube(5, knot(0, 0.3, 1.3, 0.18), knot(0, 1.6, 1.2, 0.14), knot(0, 2.3, 0.9, 0.14), knot(0, 2.8, 0.5, 0.18)).Fade(stone, cream),
		shape.Tube(4, knot(0, 2.7, 0.6, 0.08), knot(0, 3.1, 1.25, 0.12), knot(0, 3.9, 1.45, 0.11), knot(0, 4.6, 1.1, 0.07), knot(0, 5.05, 0.55, 0)).Fade(brass, gold))
	gem := faceted(blob(shape.V(0.11, 0.2, 0.11), 4, 2), flameEdge, flameCore).Move(0, 1.6, 1.33)
	bowl := lathe(8, ring(0, 2.3), ring(0.2, 2.55), ring(0.8, 2.82), ring(1, 3.2))
	rim := lathe(8, ring(1, 3.2), ring(1.08, 3.3), ring(0.9, 3.3), ring(0, 3.1))
	wings := shape.Join(foreWing(), hindWing()).Grow(2.1).RotateZ(8).Move(0.95, 3.25, 0).Mirrored()
	return prop("beacon", shape.Join(dais(1.5), leg.Around(4).RotateY(45), bowl.Fade(iron, verdigris), rim.Fade(brass, gold), wings),
		gem.Around(4).RotateY(45), flame(3.75, bonfire(0.62, 5, flameCore, flameEdge)))
}

func sign() glb.Scene {
	plank := func(y, tilt float64, c shape.Color) shape.Mesh {
		return chipped(shape.Box(1, 0.29, 0.07, shape.Paint{}).Move(0, -0.145, 0), 0.012, uint64(y*10)).Fade(c.Dim(0.85), c).RotateZ(tilt).Move(0, y, 0.08)
	}
	post := lathe(4, ring(0.075, 0), ring(0.065, 0.75), ring(0.065, 1.42), ring(0, 1.5)).RotateY(45)
	var writing shape.Mesh
	for i, width := range []float64{0.33, 0.24, 0.3} {
		line := shape.Polygon(shape.White, flat(-0.33, 0), flat(width, 0), flat(width, 0.04), flat(-0.33, 0.04))
		writing = append(writing, line.Paint(cream).Move(0, 1.27-0.15*float64(i), 0.135)...)
	}
	return prop("sign", shape.Join(post.Fade(wood.Dim(0.8), wood), plank(1.24, 1.5, 0xc48a55), plank(0.96, -1, 0xb57a4a)), writing)
}
