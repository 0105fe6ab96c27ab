package cast

import (
	"lanternfall/assets/gen/internal/glb"
	"lanternfall/assets/gen/internal/mesh"
)

// Pickups glow, so their shading is painted on. Each has its own outline, so
// that nobody needs colour to tell them apart.

// faceted paints each face by how far it turns toward a light above and to one side.
func faceted(m mesh.Mesh, dark, light mesh.Color) mesh.Mesh {
	return m.PaintFaces(func(t mesh.Triangle) mesh.Color {
		return dark.Mix(light, 0.5+0.75*t.Normal().Dot(mesh.V(0.6, 0.8, 0)))
	})
}

// cushion puffs an anticlockwise outline out to a point in front and behind.
func cushion(depth float64, outline ...mesh.Vec3) mesh.Mesh {
	fan := append(append([]mesh.Vec3{mesh.V(0, 0, depth/2)}, outline...), outline[0])
	front := mesh.Polygon(fan...)
	return mesh.Join(front, front.Scale(1, 1, -1))
}

// star returns an outline for cushion, with one point straight up.
func star(points int, outer, inner float64) []mesh.Vec3 {
	outline := zigzag(points*2, mesh.R(outer, 0), mesh.R(inner, 0))
	for i, p := range outline {
		outline[i] = flat(-p.X, p.Z)
	}
	return outline
}

func ember() glb.Scene {
	spark := mesh.Lathe(5, mesh.R(0, -0.2), mesh.R(0.15, -0.05), mesh.R(0, 0.28))
	return prop("ember", nil, faceted(spark, mesh.Hex(0xff8a1e), mesh.Hex(0xfff0a0)))
}

func relic() glb.Scene {
	crescent := mesh.Tube(4, mesh.K(-0.2, 0.36, 0, 0), mesh.K(-0.37, 0.12, 0, 0.045), mesh.K(-0.32, -0.2, 0, 0.07), mesh.K(0, -0.37, 0, 0.085),
		mesh.K(0.32, -0.2, 0, 0.07), mesh.K(0.37, 0.12, 0, 0.045), mesh.K(0.2, 0.36, 0, 0))
	jewel := cushion(0.24, star(5, 0.25, 0.12)...).Move(0, 0.04, 0)
	return prop("relic", nil, mesh.Join(faceted(crescent, brass, flameCore), faceted(jewel, mesh.Hex(0x2fd0b8), mesh.Hex(0xe6fff6))))
}

func heart() glb.Scene {
	shape := cushion(0.26, flat(0, -0.27), flat(0.22, -0.06), flat(0.29, 0.1), flat(0.22, 0.23), flat(0.1, 0.25),
		flat(0, 0.14), flat(-0.1, 0.25), flat(-0.22, 0.23), flat(-0.29, 0.1), flat(-0.22, -0.06))
	return prop("heart", nil, faceted(shape, mesh.Hex(0xd81e4c), mesh.Hex(0xff8f9c)))
}

func fire() glb.Scene {
	return prop("fire", nil, blaze(0.2, 4, mesh.Hex(0xffe066), mesh.Hex(0xff3d1f)).Move(0, -0.08, 0))
}

func frost() glb.Scene {
	arm := mesh.Join(mesh.Lathe(4, mesh.R(0.02, 0), mesh.R(0.05, 0.2), mesh.R(0, 0.37)), spike(flat(0, 0.17), flat(0.11, 0.27), 0.03, 3).Mirrored())
	flake := mesh.Join(arm.RotateX(90).Around(6).RotateX(-90), cushion(0.14, star(3, 0.1, 0.1)...))
	return prop("frost", nil, faceted(flake, mesh.Hex(0x58b8ff), mesh.White))
}

func shock() glb.Scene {
	bolt := cushion(0.18, flat(-0.13, -0.38), flat(0.22, 0.08), flat(0.05, 0.08), flat(0.13, 0.38), flat(-0.22, -0.08), flat(-0.05, -0.08))
	return prop("shock", nil, faceted(bolt, mesh.Hex(0xf5c518), mesh.Hex(0xffffd0)))
}

// shot is a thorny seed. It is pale, so that the view can tint it by element.
func shot() glb.Scene {
	thorns := mesh.Join(spike(mesh.V(0, 0.08, 0.16), mesh.V(0, 0.17, 0.32), 0.08, 3), spike(flat(0.16, -0.08), flat(0.32, -0.17), 0.08, 3)).Around(3)
	return prop("shot", nil, faceted(mesh.Join(mesh.Blob(mesh.V(0.24, 0.24, 0.24), 6, 4), thorns), mesh.Hex(0xb9a8d0), mesh.White))
}
