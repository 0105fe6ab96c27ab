package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const sparkYellow shape.Color = 0xfff060

// teeth returns a ring of them round Y, from a radius out, with their tops at the origin.
func teeth(count int, radius, length, thickness float64, side, top shape.Paint) shape.Mesh {
	width := radius * 3.2 / float64(count)
	tooth := shape.Lathe(4, side.Ring(0, -thickness), side.Ring(0.707, -thickness), side.Ring(0.707, 0)).With(shape.Floor(1, 1, top))
	return tooth.Warp(func(p physics.Vec3) physics.Vec3 {
		return shape.V(p.X*width*(1-0.35*p.Z), p.Y, radius+(p.Z+0.5)*length)
	}).Around(count)
}

// Cog hangs a spoked wheel here, across the way, that turns at so many degrees a second.
func (s Spot) Cog(radius, speed float64) *Piece {
	return s.decor(s.model("cog", func() shape.Mesh {
		brass, worn := shape.Plain(s.Palette.Trim.Light(0.35)), shape.Plain(s.Palette.Trim.Mix(furnaceRed, 0.4))
		cog := shape.Lathe(8, brass.Ring(0.6, -0.2), brass.Ring(0.86, -0.2), brass.Ring(0.86, 0), worn.Ring(0.6, 0), worn.Ring(0.6, -0.2)).
			With(teeth(8, 0.79, 0.23, 0.2, worn, brass), shape.Lathe(6, worn.Ring(0, -0.3), worn.Ring(0.24, -0.2), brass.Ring(0.24, 0), brass.Ring(0, 0.1)))
		spoke := shape.Rod(shape.V(-0.62, -0.1, 0), shape.V(0.62, -0.1, 0), 0.1, 0.1, worn)
		return cog.With(spoke, spoke.RotateY(90)).Move(0, 0.1, 0).RotateX(-90)
	})).Scale(radius).Set("roll", speed)
}

// Cogwheel lays a great cog on its back, centred here on a shaft of a length, to
// walk on while it turns clockwise at so many degrees a second. It returns the turning middle.
func (s Spot) Cogwheel(radius, speed, shaft float64) Spot {
	const sides, tooth, thickness = 12, 1, 0.8
	p, wheel := s.Palette, s.Spin(speed)
	wheel.terrain(s.model("cogwheel", func() shape.Mesh {
		brass, edge, plate := shape.Plain(p.Trim), shape.Plain(p.Trim.Dark(0.3)), shape.Tiled(atlas.Metal, p.Metal)
		rim := radius - tooth
		return shape.Lathe(sides, edge.Ring(0, -2), edge.Ring(rim, -thickness), edge.Ring(rim, 0)).With(
			shape.Lathe(sides, brass.Ring(rim, 0), plate.Ring(rim-0.5, 0), shape.Tiled(atlas.Carving, p.Roof).Ring(1.4, 0), brass.Ring(0.7, 0), brass.Ring(0, 0)),
			teeth(sides, rim*0.965, tooth+rim*0.035, thickness, edge, brass))
	}, radius), "metal")
	s.Up(-1.2).shaft(0.8, shaft)
	return wheel
}

// shaft hangs a polished rod from here.
func (s Spot) shaft(radius, length float64) {
	s.decor(s.model("shaft", func() shape.Mesh {
		dull, bright := shape.Plain(s.Palette.Metal.Dark(0.3)), shape.Plain(s.Palette.Metal.Light(0.25))
		return shape.Lathe(6, dull.Ring(0, -1), dull.Ring(1, -0.9), bright.Ring(1, 0), bright.Ring(0, 0))
	})).Stretch(radius, length, radius)
}

// Piston builds a square head centred here that travels up, or down, and back, on a rod of a length.
func (s Spot) Piston(size, stroke, seconds, rod float64) Spot {
	head := s.Slide(s.Up(stroke), seconds)
	head.Slab(Metal, size, 0.8, size)
	head.Up(-0.8).shaft(size/5, rod)
	return head
}

// Burner sets a grate across the way here, from which a wall of flame rises and
// sinks, taking so many seconds each way. It starts at its height if lit.
func (s Spot) Burner(width, seconds float64, lit bool) {
	const height, sunk, depth = 3.2, 2.6, 1.3
	s.Up(0.06).Slab(Stone, width+1.6, 1.4, depth+0.7)
	s.decor(s.model("boiler", func() shape.Mesh { // a boiler hides the flame while it is down
		brass, copper := shape.Plain(s.Palette.Trim), shape.Tiled(atlas.Metal, s.Palette.Roof)
		return shape.Lathe(8, brass.Ring(0, -height-sunk-1.8), brass.Ring(0.85, -height-sunk-0.9), copper.Ring(1, -height-sunk), copper.Ring(1, -1.3)).Scale(width/2+0.7, 1, depth+0.2)
	}, width))
	s.Up(0.1).decor(s.model("grate", func() shape.Mesh {
		grate := shape.Mesh{}
		for x := 0.3 - width/2; x < width/2; x += 0.5 {
			grate.Add(shape.Floor(0.28, depth, shape.Plain(furnaceRed)).Move(x, 0, 0))
		}
		return grate.Glowing(shape.White)
	}, width)).Set("glow", 4)

	from, to := s.Up(-height-sunk), s
	if lit {
		from, to = to, from
	}
	jet := from.Slide(to, seconds)
	jet.hazardBox("fire", width, height-0.5, depth-0.5)
	jet.decor(s.model("flames", func() shape.Mesh {
		count := int(width / 0.7)
		return shape.Repeat(count, func(n int) shape.Mesh {
			tall := height * (1 - 0.22*float64(n%2))
			flame := shape.Lathe(5, shape.Plain(0xfff8d0).Ring(0.25, 0), shape.Plain(0xffd048).Ring(0.55, tall*0.3), shape.Plain(furnaceRed).Ring(0.36, tall*0.66), shape.Plain(0xf03828).Ring(0, tall))
			return flame.Roughen(0.09, n).Move((width-0.8)*(float64(n)/float64(count-1)-0.5), 0, 0)
		}).Glowing(shape.White)
	}, width)).Set("sway", 0.2)
}

// Coil stands a copper winding here, with a live ball on top.
func (s Spot) Coil() {
	s.Clear(1).decor(s.model("coil", func() shape.Mesh {
		iron, copper := shape.Plain(s.Palette.Metal.Dark(0.35)), shape.Plain(s.Palette.Roof.Light(0.15))
		rings := []shape.Ring{iron.Ring(0.75, -0.3), iron.Ring(0.6, 0.7)}
		for n := 0.0; n < 3; n++ {
			rings = append(rings, iron.Ring(0.2, 0.8+0.45*n), copper.Ring(0.68-0.1*n, 1+0.45*n))
		}
		return shape.Lathe(6, append(rings, copper.Ring(0, 2.3))...)
	}))
	s.Up(2.5).decor(s.model("live ball", func() shape.Mesh {
		return shape.Ball(0.4, 6, 4, shape.Paint{}).Gradient(-0.4, sparkYellow, 0.4, shape.White).Glowing(shape.White)
	})).Set("glow", 5)
	s.collider(1, 2.8, 1, "metal")
}

// SparkArms stands a Coil here that sweeps the floor with arms of lightning,
// low enough to jump, clockwise at so many degrees a second.
func (s Spot) SparkArms(count int, reach, speed float64) {
	const height = 0.45
	s.Clear(reach).Coil()
	hub := s.Spin(speed)
	for n := range count {
		arm := hub.Turn(float64(n) * 360 / float64(count))
		arm.At(0, height-0.15, reach/2+0.25).hazardBox("shock", 0.2, 0.3, reach-0.5)
		arm.Up(height).decor(s.model("bolt", func() shape.Mesh {
			bolt, kinks := shape.Ball(0.3, 5, 3, shape.Plain(shape.White)).Move(0, 0, -reach), int(reach/0.6)
			at := func(kink int) physics.Vec3 {
				swing := (shape.Zigzag(float64(kink)) - 0.5) * float64(min(kink, kinks-kink, 1))
				return shape.V(swing*0.45, swing*0.5*(atlas.Hash(kink, 0, 1)-0.2), -reach*float64(kink)/float64(kinks))
			}
			for kink := range kinks {
				bolt.Add(shape.Rod(at(kink), at(kink+1), 0.13, 0.06, shape.Plain([]shape.Color{sparkYellow, shape.White}[kink%2])))
			}
			return bolt.Glowing(shape.White)
		}, reach))
	}
}

// gantry spans the way here with a beam, at a height, on two legs that start so far below.
func (s Spot) gantry(width, height, below float64) {
	for _, side := range []float64{-width / 2, width / 2} {
		s.At(side, height, 0).Slab(Stone, 1.2, height+below, 1.6)
		s.At(side, height-0.4, -0.86).Banner()
	}
	s.Up(height+0.9).Slab(Metal, width+2, 0.9, 2)
}

// Hammer spans the way here with a drop hammer that takes so many seconds each
// way, and starts raised or on its block. Its face hurts; its back can be ridden.
func (s Spot) Hammer(width, seconds float64, raised bool) {
	const stroke, head, depth, face = 4.4, 1.5, 2.6, 0.4
	s.gantry(width+1.6, 8.6, 1)
	s.Up(-0.9).Platform(Stone, width+3.2, 3)
	s.At(width/2+1.7, 6.5, 0).Turn(90).Cog(2.2, 120/seconds)
	s.Up(0.04).decor(s.model("scorch", func() shape.Mesh {
		return shape.Floor(width-0.6, depth, shape.Tiled(atlas.Metal, 0xe85838)).Glowing(shape.White)
	}, width)).Set("glow", 3)

	from, to := s, s.Up(stroke)
	if raised {
		from, to = to, from
	}
	ram := from.Slide(to, seconds)
	ram.Up(face+head).Slab(Metal, width, head, depth)
	ram.Up(face+head+7.2).shaft(0.35, 7.9)
	ram.hazardBox("physical", width-0.6, face, depth-0.6)
	ram.decor(s.model("hammer face", func() shape.Mesh {
		return shape.Box(width-0.3, face, depth-0.3, shape.Paint{}).Gradient(0, 0xffd048, face, 0xe04028).Glowing(shape.White)
	}, width))
}

// crucible returns a pot of radius 1 that stands on the origin, 1.4 high.
func crucible(p *Palette, sides int) shape.Mesh {
	iron, brass := shape.Plain(p.Metal.Dark(0.4)), shape.Plain(p.Trim)
	return shape.Lathe(sides, iron.Ring(0, 0), iron.Ring(0.6, 0.05), shape.Tiled(atlas.Metal, p.Metal.Dark(0.15)).Ring(0.95, 0.55), brass.Ring(0.92, 1.15),
		brass.Ring(1.05, 1.2), brass.Ring(1.05, 1.4), shape.Plain(furnaceRed).Ring(0.85, 1.4), shape.Plain(0xffe070).Ring(0, 1.25))
}

// Ladle spans the way here with a rail, along which a pot runs from so far to
// the right to as far to the left, pouring lava all the while.
func (s Spot) Ladle(swing, seconds, drop float64) {
	const rail, pot = 9, 5.4
	s.gantry(2*max(swing, -swing)+4.6, rail, drop+0.5)
	ladle := s.Right(swing).Slide(s.Right(-swing), seconds)
	ladle.Up(pot).decor(s.model("ladle", func() shape.Mesh {
		iron := shape.Plain(s.Palette.Metal.Dark(0.4))
		arm := func(x float64) shape.Mesh {
			return shape.Rod(shape.V(x, 1.6, 0), shape.V(x*0.3, rail-pot, 0), 0.12, 0.12, iron)
		}
		return crucible(s.Palette, 8).Grow(1.4).With(arm(-1.4), arm(1.4))
	}))
	ladle.Up(-drop).decor(s.model("ladle lava", func() shape.Mesh {
		lava := shape.Tiled(atlas.Lava, shape.White)
		return shape.Lathe(6, lava.Ring(0.75, 0), lava.Ring(0.4, pot+drop+0.1)).Glowing(moltenTint)
	}, drop)).Set("flow", 0.6).Set("substance", "lava")
	ladle.Up(-drop).hazardBox("fire", 0.9, pot+drop, 0.9)
}
