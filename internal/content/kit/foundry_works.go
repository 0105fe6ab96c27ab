package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// WallGear hangs a great spoked gear here, to be seen from behind the spot. It turns at so many degrees a second.
func (s Spot) WallGear(radius, speed float64) *Piece {
	color := s.Palette.Trim
	if speed < 0 { // so gears that mesh differ
		color = hallCopper
	}
	return s.wallGear(radius, color).Set("roll", speed)
}

// DrivenGear is a WallGear that stands still and dull until a signal is on.
func (s Spot) DrivenGear(signal string, radius, speed float64) {
	s.When("not "+signal).wallGear(radius, s.Palette.Trim.Dark(0.25))
	s.When(signal).WallGear(radius, speed)
}

func (s Spot) wallGear(radius float64, color shape.Color) *Piece {
	return s.decor(s.model("wall gear", func() shape.Mesh {
		const count, depth = 12, 0.14
		face, edge := shape.Plain(color), shape.Plain(color.Dark(0.4))
		tooth := []physics.Vec3{{X: -0.14, Z: 0.8}, {X: -0.075, Z: 1.02}, {X: 0.075, Z: 1.02}, {X: 0.14, Z: 0.8}} // rooted in the rim's flats
		cog := shape.Polygon(color, tooth...)
		for n, from := range tooth[:3] {
			cog.Add(shape.Polygon(edge.Color, from, from.Up(-depth), tooth[n+1].Up(-depth), tooth[n+1]))
		}
		spoke := shape.Floor(0.13, 0.5, shape.Plain(color.Dark(0.2))).Move(0, -0.03, 0.43)
		rim := plating(count, 1, edge.Ring(0.84, -depth), face.Ring(0.84, 0), edge.Ring(0.66, 0), edge.Ring(0.66, -depth))
		hub := plating(6, 1, face.Ring(0.24, -0.03), shape.Plain(hallIron).Ring(0.13, 0.05), face.Ring(0, 0.08))
		return cog.Around(count).With(rim, spoke.Around(6), hub).RotateX(90)
	}, color)).Scale(radius)
}

// Pipework runs a copper pipe from here through some places, with a collar at each bend.
func (s Spot) Pipework(radius float64, through ...Spot) {
	requireSizes("pipework", radius)
	knots, collars, from := []shape.Knot{{Radius: radius}}, shape.Mesh{}, physics.Vec3{}
	for n, place := range through {
		corner := s.local(place.Pos)
		way := corner.Sub(from).Unit()
		if n > 0 {
			knots = append(knots, shape.Knot{Pos: from.Add(way.Scale(1.5 * radius)), Radius: radius})
		}
		end := corner
		if n < len(through)-1 {
			end = corner.Sub(way.Scale(1.5 * radius))
		}
		brass := shape.Plain(s.Palette.Trim)
		collars.Add(shape.Lathe(6, brass.Ring(radius*0.8, -1.2*radius), brass.Ring(radius*1.3, -0.9*radius), brass.Ring(radius*1.3, -0.3*radius), brass.Ring(radius*0.8, 0)).Aim(way).At(end))
		knots, from = append(knots, shape.Knot{Pos: end, Radius: radius}), corner
	}
	s.decor(named("pipework", shape.Tube(6, knots...).Paint(hallCopper).Smooth(70).With(collars)))
}

// BoilerTower raises a riveted boiler from the pit to here, with a dial on the side behind the spot. Its cap is too steep to stand on.
func (s Spot) BoilerTower(radius float64) {
	p, height := s.Palette, s.Pos.Y-pitFloor
	brass, plate := shape.Plain(p.Trim), shape.Tiled(atlas.Metal, p.Roof)
	s.terrain(s.model("boiler tower", func() shape.Mesh {
		return plating(8, 1, plate.Ring(radius, pitLowSolid-s.Pos.Y), brass.Ring(radius, -1), shape.Plain(hallCopper).Ring(radius, 0), brass.Ring(radius*0.3, radius*0.9), brass.Ring(0, radius*1.8))
	}, radius, height), "metal")
	s.inPit().decor(s.model("boiler foot", func() shape.Mesh {
		iron := shape.Plain(hallIron)
		return plating(8, 1, iron.Ring(radius+0.8, 0), iron.Ring(radius, pitLowSolid-pitFloor))
	}, radius))
	s.At(0, -1.5-radius/3, -radius).SteamGauge(radius / 3)
}

// SteamGauge fixes a dial here, to be seen from behind the spot.
func (s Spot) SteamGauge(radius float64) {
	s.decor(s.model("steam gauge", func() shape.Mesh {
		brass := shape.Plain(s.Palette.Trim)
		dial := disc(10, 0.85, shape.Plain(0xf0e0b8)).Move(0, 0.2, 0).With(shape.Polygon(0xd03030, shape.V(-0.2, 0.26, 0), shape.V(0, 0.26, 0.2), shape.V(0.52, 0.26, -0.52)))
		return shape.Lathe(10, brass.Ring(1.15, 0), brass.Ring(0.85, 0.2)).With(dial.Glowing(0xe0d0c0)).RotateX(90)
	})).Scale(radius)
}

// GreatBellows lays a smith's bellows of a length here, with its nozzle ahead. It pumps while a list holds.
func (s Spot) GreatBellows(list string, length float64) {
	requireSizes("great bellows", length)
	half := s.model("great bellows", func() shape.Mesh {
		p := s.Palette
		pear := []physics.Vec2{{X: 0.1, Z: 0.42}, {X: 0.26, Z: 0.3}, {X: 0.29, Z: 0.1}, {X: 0.18, Z: -0.12}, {X: 0.04, Z: -0.34}}
		for n := len(pear) - 1; n >= 0; n-- {
			pear = append(pear, physics.Vec2{X: -pear[n].X, Z: pear[n].Z})
		}
		fold := func(size, open float64) (loop []physics.Vec3) {
			for _, point := range pear {
				loop = append(loop, point.Scale(size).At(open*(point.Z+0.36)))
			}
			return loop
		}
		var bellows shape.Mesh
		for n := -1.0; n < 4; n++ {
			tuck := 0.14 * shape.Zigzag(n)
			bellows.Add(shape.Loft(fold(1-tuck, 0.06*n), fold(0.86+tuck, 0.06*(n+1))).Paint(p.Leaf.Dark(2.5 * tuck)))
		}
		board := fold(1.05, 0.28)
		bellows.Add(shape.Loft(fold(1, 0.24), board).Paint(p.Trim), shape.Polygon(p.Wood.Dark(0.15), board...))
		for n, corner := range board[:len(board)/2] { // straps across the board
			bellows.Add(shape.Rod(corner, board[len(board)-1-n], 0.014, 0.014, shape.Plain(hallIron)))
		}
		return bellows.With(shape.Rod(shape.V(0, 0.2, 0.38), shape.V(0, 0.27, 0.6), 0.035, 0.045, shape.Plain(p.Wood)))
	})
	s.MovesWhen(list).Slide(s.Up(-length/16), 1.1).decor(half).Scale(length)
	s.decor(s.model("bellows base", func() shape.Mesh {
		brass := shape.Plain(s.Palette.Trim)
		return half.Mesh.RotateZ(180).With(shape.Lathe(6, brass.Ring(0.11, 0.26), brass.Ring(0.1, 0.36), brass.Ring(0.04, 0.55)).RotateX(-90))
	})).Scale(length)
	s.Up(-length / 12).Trestle(length / 5)
}

// BlastNozzle raises a flared pipe from the pit to here. While a list holds, it blows an Updraft of a height.
func (s Spot) BlastNozzle(list string, height float64) {
	const width = 6
	depth := s.Pos.Y - pitFloor
	s.decor(s.model("blast nozzle", func() shape.Mesh {
		brass, copper, dark := shape.Plain(s.Palette.Trim), shape.Plain(hallCopper), shape.Plain(hallSoot)
		return plating(8, 1, copper.Ring(1.6, -depth), brass.Ring(1.6, -5), copper.Ring(2, -4.4), copper.Ring(2, -2.5), brass.Ring(3.3, -0.5), brass.Ring(3.5, 0), dark.Ring(3, 0), dark.Ring(0, -3))
	}, depth))
	s.When(list).Updraft(width, height)
}

// GreatCrucible hangs a pot of a radius here on chains of a length, tipped forward.
// It pours lava down a drop while a list holds, or always if that is empty.
func (s Spot) GreatCrucible(list string, radius, chains, drop float64) {
	requireSizes("great crucible", radius, chains, drop)
	s.decor(s.model("great crucible", func() shape.Mesh { return crucible(s.Palette, 10).Move(0, -1, 0) })).Scale(radius).Pitch(-25)
	for _, side := range []float64{-radius, radius} {
		s.Right(side).HoistChain(chains)
	}
	if list != "" {
		s = s.When(list)
	}
	s.At(0, -0.05*radius, 1.05*radius).decor(s.model("crucible lava", func() shape.Mesh { return pour(radius*0.4, 1.6, drop) }, radius, drop)).Set("flow", 0.3)
}

// HoistChain runs a heavy chain up from here.
func (s Spot) HoistChain(length float64) {
	requireSizes("hoist chain", length)
	s.decor(s.model("hoist chain", func() shape.Mesh {
		const link = 2
		return shape.Repeat(int(length/link)+1, func(n float64) shape.Mesh {
			flat := shape.Polygon(hallIron.Light(0.2), shape.V(0, -0.4, 0), shape.V(0.4, link/2, 0), shape.V(0, link+0.4, 0), shape.V(-0.4, link/2, 0))
			return flat.With(flat.Flip()).RotateY(90*n+45).Move(0, link*n, 0)
		})
	}, length))
}

// LanternLine strings a rail from here to another spot, hung with lanterns that the machine has made.
func (s Spot) LanternLine(to Spot, count int) {
	requireSizes("lantern line", float64(count))
	s.decor(named("lantern line", shape.Rod(physics.Vec3{}, s.local(to.Pos), 0.14, 0.14, shape.Plain(hallIron))))
	for n := range count {
		s.Between(to, (float64(n)+0.5)/float64(count)).Up(-0.9).PaperLantern().Scale(2.4)
	}
}

// FireDoor sets a barred arch with a fire behind it here, to be seen from behind the spot.
func (s Spot) FireDoor(size float64) {
	s.Turn(180).fireMouth().Scale(size/2).Set("glow", size+2)
}
