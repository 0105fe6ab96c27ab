package cast

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Pickups glow, so their shading is painted on. Each has its own outline, so
// that nobody needs colour to tell them apart.

// faceted paints each face by how far it turns toward a light above and to one side.
func faceted(m shape.Mesh, dark, light shape.Color) shape.Mesh {
	return m.PaintFaces(func(t shape.Triangle) shape.Color {
		return dark.Blend(light, 0.5+0.75*t.Normal().Dot(shape.V(0.6, 0.8, 0)))
	})
}

// cushion puffs an anticlockwise outline out to a point in front and behind.
func cushion(depth float64, outline ...physics.Vec3) shape.Mesh {
	fan := append(append([]physics.Vec3{shape.V(0, 0, depth/2)}, outline...), outline[0])
	front := shape.Polygon(shape.White, fan...)
	return shape.Join(front, front.Scale(1, 1, -1))
}

// star returns an outline for cushion, with one point straight up.
func star(points int, outer, inner float64) []physics.Vec3 {
	outline := zigzag(points*2, ring(outer, 0), ring(inner, 0))
	for i, p := range outline {
		outline[i] = flat(-p.X, p.Z)
	}
	return outline
}

func ember() glb.Scene {
	spark := lathe(5, ring(0, -0.2), ring(0.15, -0.05), ring(0, 0.28))
	return prop("ember", nil, faceted(spark, 0xff8a1e, 0xfff0a0))
}

func relic() glb.Scene {
	crescent := shape.Tube(4, knot(-0.2, 0.36, 0, 0), knot(-0.37, 0.12, 0, 0.045), knot(-0.32, -0.2, 0, 0.07), knot(0, -0.37, 0, 0.085),
		knot(0.32, -0.2, 0, 0.07), knot(0.37, 0.12, 0, 0.045), knot(0.2, 0.36, 0, 0))
	jewel := cushion(0.24, star(5, 0.25, 0.12)...).Move(0, 0.04, 0)
	return prop("relic", nil, shape.Join(faceted(crescent, brass, flameCore), faceted(jewel, 0x2fd0b8, 0xe6fff6)))
}

func heart() glb.Scene {
	body := cushion(0.26, flat(0, -0.27), flat(0.22, -0.06), flat(0.29, 0.1), flat(0.22, 0.23), flat(0.1, 0.25),
		flat(0, 0.14), flat(-0.1, 0.25), flat(-0.22, 0.23), flat(-0.29, 0.1), flat(-0.22, -0.06))
	return prop("heart", nil, faceted(body, 0xd81e4c, 0xff8f9c))
}

func fire() glb.Scene {
	return prop("fire", nil, bonfire(0.2, 4, 0xffe066, 0xff3d1f).Move(0, -0.08, 0))
}

func frost() glb.Scene {
	arm := shape.Join(lathe(4, ring(0.02, 0), ring(0.05, 0.2), ring(0, 0.37)), spike(flat(0, 0.17), flat(0.11, 0.27), 0.03, 3).Mirrored())
	flake := shape.Join(arm.RotateX(90).Around(6).RotateX(-90), cushion(0.14, star(3, 0.1, 0.1)...))
	return prop("frost", nil, faceted(flake, 0x58b8ff, shape.White))
}

func shock() glb.Scene {
	bolt := cushion(0.18, flat(-0.13, -0.38), flat(0.22, 0.08), flat(0.05, 0.08), flat(0.13, 0.38), flat(-0.22, -0.08), flat(-0.05, -0.08))
	return prop("shock", nil, faceted(bolt, 0xf5c518, 0xffffd0))
}

// shot is a thorny seed. It is pale, so that the view can tint it by element.
func shot() glb.Scene {
	thorns := shape.Join(spike(shape.V(0, 0.08, 0.16), shape.V(0, 0.17, 0.32), 0.08, 3), spike(flat(0.16, -0.08), flat(0.32, -0.17), 0.08, 3)).Around(3)
	return prop("shot", nil, faceted(shape.Join(blob(shape.V(0.24, 0.24, 0.24), 6, 4), thorns), 0xb9a8d0, shape.White))
}
