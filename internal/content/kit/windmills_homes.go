package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// These hang on a cliff that is at Z = 0, and face -Z. There are hundreds of them, so they have no backs and few faces.

const (
	homeDepth  = 1.7 // how far a home stands out of the rock
	homeBuried = 4.5 // and how far it goes in, since the rock leans back
)

// homePaints returns the walls and the roof of one of three styles.
func homePaints(p *Palette, style int) (wall, roof shape.Paint) {
	return shape.Tiled(atlas.Plaster, [...]shape.Color{shape.White, 0xffe8a0, 0xd8f8f0}[style]),
		shape.Tiled(atlas.Shingle, [...]shape.Color{p.Roof.Light(0.15), 0x5888d8, p.Cloth.Light(0.1)}[style])
}

// gore returns a triangle that shows a tile, from a level edge to a point.
func gore(left, right, point physics.Vec3, paint shape.Paint) shape.Mesh {
	return shape.Face(paint.At(left, 0, 1), paint.At(right, 1, 1), paint.At(point, 0.5, 0))
}

// litArch returns a pointed window of two panes, whose sill is at the origin.
func litArch() shape.Mesh {
	frame := shape.Polygon(0x583848, shape.V(0.62, 0, -0.06), shape.V(-0.62, 0, -0.06), shape.V(-0.62, 1.3, -0.06), shape.V(0, 1.9, -0.06), shape.V(0.62, 1.3, -0.06))
	pane := shape.Polygon(0, shape.V(0.48, 0.16, -0.12), shape.V(0.05, 0.16, -0.12), shape.V(0.05, 1.66, -0.12), shape.V(0.48, 1.24, -0.12))
	return frame.With(pane.Gradient(0.16, 0xffffc8, 1.66, 0xffb070).Mirrored()).Glowing(0xffd878)
}

// cliffTurret hangs a narrow home here, under a spire.
func (s Spot) cliffTurret(style, storeys int) *Piece {
	return s.decor(s.model("cliff turret", func() shape.Mesh {
		wall, roof := homePaints(s.Palette, style)
		height := 0.6 + 2.8*float64(storeys)
		plan := []physics.Vec3{shape.V(3.4, 0, homeBuried), shape.V(1.15, 0, -homeDepth), shape.V(-1.15, 0, -homeDepth), shape.V(-3.4, 0, homeBuried)}
		spire := shape.V(0, height+4.6, 0.3)
		eave := func(p physics.Vec3) physics.Vec3 { return shape.V(1.25*p.X, height-0.3, p.Z-0.45) }
		return shape.Repeat(3, func(n int) shape.Mesh {
			left, right := plan[n], plan[n+1]
			return shape.Quad(left, right, right.Up(height+0.6), left.Up(height+0.6), wall).With(
				gore(eave(left), eave(right), spire, roof),
				gore(right, left, shape.V(0, -3.6, 0.6), shape.Tiled(atlas.Brick, s.Palette.Stone)))
		}).With(gore(eave(plan[3]), eave(plan[0]), spire, roof), shape.Repeat(storeys, func(n float64) shape.Mesh { return litArch().Move(0, 0.6+2.8*n, -homeDepth) }))
	}, style, storeys))
}

// cliffCottage hangs a gabled home here.
func (s Spot) cliffCottage(style int) *Piece {
	const half, eaves, ridge = 2.1, 3, 6.2
	return s.decor(s.model("cliff cottage", func() shape.Mesh {
		wall, roof := homePaints(s.Palette, style)
		front, back, corbel := shape.V(half, 0, -homeDepth), shape.V(half, 0, homeBuried), shape.Tiled(atlas.Brick, s.Palette.Stone)
		verge, peak, root := shape.V(half+0.5, eaves-0.6, -homeDepth-0.4), shape.V(0, ridge+0.2, -homeDepth-0.4), shape.V(0, -3, 0.6)
		behind := shape.V(0, 0, homeDepth+homeBuried)
		side := shape.Quad(back, front, front.Up(eaves), back.Up(eaves), wall).With(
			shape.Quad(verge.Add(behind), verge, peak, peak.Add(behind), roof),
			shape.Polygon(roof.Color, verge.Up(-0.6), peak.Up(-0.7), peak, verge),
			gore(front, back, root, corbel), litArch().Move(0.95, 0.7, -homeDepth))
		across := shape.V(-half, 0, -homeDepth)
		gable := shape.Face(wall.At(front, 0, 1), wall.At(across, 1, 1), wall.At(across.Up(eaves), 1, 0.4), wall.At(shape.V(0, ridge, -homeDepth), 0.5, 0), wall.At(front.Up(eaves), 0, 0.4))
		return side.Mirrored().With(gable, gore(across, front, root, corbel))
	}, style))
}

// windWheel hangs small sails here, which turn while a signal is on.
func (s Spot) windWheel(signal string) {
	s.stoppedSails(s.model("wind wheel", func() shape.Mesh {
		return shape.Repeat(6, func(n int) shape.Mesh {
			color := [...]shape.Color{s.Palette.Cloth, lamplight}[n%2]
			return shape.Polygon(color, shape.V(0, 0, 0), shape.V(0, 2.3, 0), shape.V(1, 1.5, -0.3)).RotateZ(60 * float64(n))
		})
	}), signal, 110)
}

// Creeper trails leaves down from here, in flower for two styles in three.
func (s Spot) Creeper(style int) *Piece {
	style = (style%3 + 3) % 3
	return s.decor(s.model("creeper", func() shape.Mesh {
		tip := [...]shape.Color{s.Palette.LeafLight, 0xff90c8, 0xffe868}[style]
		return shape.Repeat(5, func(n int) shape.Mesh {
			x, out := 1.15*float64(n-2), -0.1*float64(n*2%5)
			length := (3 + 4*atlas.Hash(n, style, 1)) * (1 - 0.07*x*x)
			leaf := func(color shape.Color, across, y, z float64) shape.Vertex {
				return shape.Tiled(atlas.Leaves, color).At(shape.V(x+across, y, z), 0.5+across/3.5, (0.6-y)/7.6)
			}
			return shape.Face(leaf(s.Palette.LeafLight, 0, 0.6, 0.6), leaf(0x60c078, 1, -0.7, out-0.2), leaf(tip, 0.2, -length, out), leaf(0x60c078, -1, -0.5, out-0.2))
		})
	}, style))
}

// lanternSwag hangs a string of paper lanterns across here. None is amber, or they would pass for a trail of embers.
func (s Spot) lanternSwag() {
	s.decor(s.model("lantern swag", func() shape.Mesh {
		knots := []physics.Vec3{shape.V(4, 0.4, 1.2), shape.V(2, -1.1, 0), shape.V(0, -1.6, -0.2), shape.V(-2, -1.1, 0), shape.V(-4, 0.4, 1.2)}
		return shape.Repeat(4, func(n int) shape.Mesh {
			rope := shape.Polygon(0x382030, knots[n], knots[n+1], knots[n+1].Up(0.12), knots[n].Up(0.12))
			if n == 0 {
				return rope
			}
			paper := shape.Polygon(0, shape.V(0.3, -1.3, 0), shape.V(-0.3, -1.3, 0), shape.V(-0.55, -0.65, 0), shape.V(-0.3, 0, 0), shape.V(0.3, 0, 0), shape.V(0.55, -0.65, 0))
			return rope.With(paper.Gradient(-1.6, 0xfff0d8, -0.3, [...]shape.Color{0xf05878, 0x40c8c0}[n%2]).At(knots[n]))
		}).Glowing(shape.White)
	}))
}

// cliffBanners hangs two long pennants from here.
func (s Spot) cliffBanners() {
	s.decor(s.model("cliff banners", func() shape.Mesh {
		cloth := shape.Polygon(s.Palette.Roof.Light(0.2), shape.V(0, -6, 0), shape.V(-0.8, -4.8, 0), shape.V(-0.8, 0.3, 0.3), shape.V(0.8, 0.3, 0.3), shape.V(0.8, -4.8, 0))
		badge := shape.Polygon(lamplight, shape.V(0, -4.4, -0.1), shape.V(-0.5, -3.5, -0.1), shape.V(0, -2.2, -0.1), shape.V(0.5, -3.5, -0.1))
		return cloth.With(badge).Move(1.5, 0, 0).Mirrored()
	}))
}

// mothCarving returns a moth 13 m across, with lamps for the eyes on its wings.
func mothCarving(p *Palette) shape.Mesh {
	stone := func(x, y, out float64, color shape.Color) shape.Vertex {
		return shape.Tiled(atlas.Dirt, color).At(shape.V(x, y, -out), x/7, (6-y)/12)
	}
	wing := func(eye physics.Vec2, size float64, outline ...physics.Vec2) shape.Mesh {
		spot := func(radius, out float64, color shape.Color) shape.Mesh {
			return disc(7, radius, shape.Plain(color)).RotateX(-90).Move(eye.X, eye.Z, -out)
		}
		return shape.Repeat(len(outline), func(n int) shape.Mesh {
			from, to := outline[n], outline[(n+1)%len(outline)]
			inner := func(v physics.Vec2) shape.Vertex {
				return stone(v.X+0.14*(eye.X-v.X), v.Z+0.14*(eye.Z-v.Z), 1.3, 0xfff4d8)
			}
			rim := shape.Face(stone(from.X, from.Z, 1.15, p.Roof), stone(to.X, to.Z, 1.15, p.Roof), inner(to), inner(from)).Paint(p.Roof)
			return rim.With(shape.Face(inner(from), inner(to), stone(eye.X, eye.Z, 1.3, paleRock)))
		}).With(spot(size, 1.5, p.Cloth), spot(0.55*size, 1.6, shape.White).Glowing(lamplight))
	}
	half := wing(physics.Vec2{X: 4.1, Z: 2.1}, 1.1, physics.Vec2{X: 0.2, Z: 0.6}, physics.Vec2{X: 2.8, Z: 4}, physics.Vec2{X: 6.6, Z: 4.8}, physics.Vec2{X: 6.8, Z: 1.6}, physics.Vec2{X: 4.6, Z: -0.5}).With(
		wing(physics.Vec2{X: 2.8, Z: -2.2}, 0.75, physics.Vec2{X: 0.2, Z: 0.2}, physics.Vec2{X: 4.2, Z: -0.8}, physics.Vec2{X: 5.2, Z: -3}, physics.Vec2{X: 3.2, Z: -4.8}, physics.Vec2{X: 1.1, Z: -3.2}),
		shape.Polygon(lamplight, shape.V(0, -3.2, -1.4), shape.V(0, 2.4, -1.7), shape.V(0.75, 1, -1.5)),
		shape.Polygon(lamplight, shape.V(0.1, 2.1, -1.5), shape.V(0.8, 4.2, -1.3), shape.V(1.6, 4.5, -1.3)))
	return half.Mirrored()
}
