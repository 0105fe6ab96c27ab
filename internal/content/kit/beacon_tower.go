package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// The parts of a lighthouse of twelve sides. Each is built round a spot on its axis, and each radius is to the middle of a side.

const (
	// TowerWall is the thickness of a TowerStorey.
	TowerWall = 1.4
	// TowerDoorWidth is the width of a TowerDoor.
	TowerDoorWidth = 4
	// TowerDoorHeight is its height.
	TowerDoorHeight = 5.5

	towerSide   = 360 / crownSides // degrees
	towerStripe = 8                // metres
)

var towerCorner = 1 / math.Cos(math.Pi/crownSides)

// A TowerDoor is an opening in the side at a bearing, so high above the storey's foot.
type TowerDoor struct{ Bearing, Sill float64 }

// TowerStorey stands a ring of striped wall here. One with doors is lit inside, through glass in the colours of the palette's flowers.
func (s Spot) TowerStorey(radius, height float64, doors ...TowerDoor) {
	requireSizes("tower storey", radius, height)
	p := s.Palette
	width := 2 * radius * math.Tan(math.Pi/crownSides)
	for n := range crownSides {
		bearing, built := float64(n*towerSide), 0.0
		side := s.Turn(bearing).Ahead(radius - TowerWall/2)
		wallUpTo := func(top float64) {
			side.Up(built).towerPanel(width, top-built)
			for y := built + 4 + float64(n%2*8); y+5 < top; y += 16 {
				side.At(0, y, TowerWall/2).lancet("lancet window", lamplight)
				if len(doors) > 0 {
					side.At(0, y, -TowerWall/2).Turn(180).lancet("storm light", p.Flowers[n%len(p.Flowers)]).Set("glow", 9)
				}
			}
		}
		for _, door := range doors {
			if door.Bearing == bearing {
				wallUpTo(door.Sill)
				side.Up(door.Sill).towerDoorway(width)
				built = door.Sill + towerStripe
			}
		}
		wallUpTo(height)
		s.Turn(bearing+towerSide/2).Ahead((radius-TowerWall/2)*towerCorner).decor(s.model("pilaster", func() shape.Mesh {
			fluted := shape.Tiled(atlas.Bark, s.Palette.Stone.Light(0.3))
			return shape.Lathe(4, fluted.Ring(1, 0), fluted.Ring(1, 0.5), fluted.Ring(1, 1))
		})).Stretch(0.8, height, 1.5)
	}
}

// towerPanel stands a piece of wall here, with its striped face ahead.
func (s Spot) towerPanel(width, height float64) {
	if height <= 0 {
		return
	}
	p, foot := s.Palette, int(s.Pos.Y)%(2*towerStripe)
	s.solid("Wall", s.model("tower wall", func() shape.Mesh {
		columns, rows := max(1, math.Round(width/3.4)), max(1, math.Round(height/4))
		face := func(even, odd shape.Color) shape.Mesh {
			return shape.Grid(int(columns), int(rows), func(column, row, right, up int) shape.Vertex {
				color := [...]shape.Color{even, odd}[(foot+int(height*(float64(row)+0.5)/rows))/towerStripe&1]
				pos := shape.V(width*(float64(column+right)/columns-0.5), height*float64(row+up)/rows, TowerWall/2)
				return shape.Tiled(atlas.Brick, color).At(pos, shape.Zigzag(float64(column+right)), float64(1-up))
			})
		}
		x, z, plain := width/2, TowerWall/2, shape.Plain(p.Stone.Dark(0.15))
		end := shape.Quad(shape.V(x, 0, z), shape.V(x, 0, -z), shape.V(x, height, -z), shape.V(x, height, z), plain)
		top := shape.Quad(shape.V(-x, 0, z), shape.V(x, 0, z), shape.V(x, 0, -z), shape.V(-x, 0, -z), plain)
		return face(p.Plaster.Mix(p.Wood, 0.5), p.Plaster.Mix(p.Wood, 0.25)).With(face(p.Plaster, p.Cloth).RotateY(180), end.Mirrored(), top.Move(0, height, 0), top.Flip())
	}, width, height, foot), "stone").Set("collision", "box")
}

// towerDoorway fills one stripe of a side, round an opening.
func (s Spot) towerDoorway(width float64) {
	jamb := (width - TowerDoorWidth) / 2
	s.Up(TowerDoorHeight).towerPanel(TowerDoorWidth, towerStripe-TowerDoorHeight)
	for _, side := range []float64{-1, 1} {
		s.Right(side*(width-jamb)/2).towerPanel(jamb, towerStripe)
		s.At(side*(TowerDoorWidth/2+0.9), 3.4, TowerWall/2).Sconce()
	}
	s.decor(s.model("door frame", func() shape.Mesh {
		const x, depth = TowerDoorWidth/2 + 0.2, TowerWall + 0.4
		gilt := shape.Tiled(atlas.Carving, s.Palette.Trim)
		gable := shape.Rod(shape.V(x+0.5, TowerDoorHeight-0.1, 0), shape.V(0, TowerDoorHeight+1.9, 0), 0.35, 0.35, gilt).Scale(1, 1, 4)
		return shape.Walls(0.5, TowerDoorHeight, depth, gilt).Move(x, 0, 0).With(gable).Mirrored()
	}))
}

// lancet sets a tall, pointed window on a wall here, facing the way that the spot does.
func (s Spot) lancet(name string, light shape.Color) *Piece {
	return s.decor(s.model(name, func() shape.Mesh {
		frame := shape.Polygon(0x403058, shape.V(1.15, 0, -0.06), shape.V(-1.15, 0, -0.06), shape.V(-1.15, 3.5, -0.06), shape.V(0, 5, -0.06), shape.V(1.15, 3.5, -0.06))
		low := shape.Polygon(shape.White, shape.V(0.9, 0.25, -0.14), shape.V(0.08, 0.25, -0.14), shape.V(0.08, 2.3, -0.14), shape.V(0.9, 2.3, -0.14))
		high := shape.Polygon(shape.White, shape.V(0.9, 2.46, -0.14), shape.V(0.08, 2.46, -0.14), shape.V(0.08, 4.5, -0.14), shape.V(0.9, 3.42, -0.14))
		return frame.With(low.With(high).Mirrored()).Glowing(light)
	}, light))
}

// TowerFloor paves the ring between two radii, with its top at this height. The inner may be 0.
func (s Spot) TowerFloor(inner, outer float64) {
	requireSizes("tower floor", inner, outer)
	p, f := s.Palette, Stone.paints(s.Palette)
	if inner == 0 {
		inner = 4
		s.solid("Floor", s.model("tower hub", func() shape.Mesh {
			edge := inner * towerCorner
			return shape.Lathe(crownSides, f.side.Ring(0, -1), f.band.Ring(edge, -1), shape.Tiled(atlas.Carving, p.Roof.Light(0.4)).Ring(edge, 0),
				shape.Tiled(atlas.Carving, p.Stone).Ring(2.6, 0), f.rim.Ring(1.2, 0), f.rim.Ring(0, 0))
		}), "stone")
	}
	rings := math.Ceil((outer - inner) / 6)
	for ring := 0.0; ring < rings; ring++ {
		for n := range crownSides {
			paving := shape.Tiled(atlas.Paving, p.Stone.Mix(p.Roof, 0.25*float64((n+int(ring))%2)).Dark(0.1))
			s.Turn(float64(n*towerSide)).wedge(inner+(outer-inner)*ring/rings, inner+(outer-inner)*(ring+1)/rings, paving)
		}
	}
}

// TowerCorbel flares a wall of one radius out to the edge of a TowerFloor here, and hangs banners from that.
func (s Spot) TowerCorbel(wall, edge float64) {
	requireSizes("tower corbel", wall, edge)
	s.terrain(s.model("corbel", func() shape.Mesh {
		ribs, band := shape.Tiled(atlas.Bark, s.Palette.Roof), shape.Tiled(atlas.Carving, s.Palette.Trim)
		return shape.Lathe(crownSides, band.Ring(wall*towerCorner, -5.4), ribs.Ring((wall+0.6)*towerCorner, -4.4), ribs.Ring((edge-0.4)*towerCorner, -1))
	}, wall, edge), "stone")
	for n := 0; n < crownSides; n += 2 {
		s.Turn(float64(n*towerSide)).At(0, -0.7, edge+0.15).Turn(180).Banner()
	}
}

// TowerFinials stands a gilt spike with a light at each corner of a TowerFloor.
func (s Spot) TowerFinials(edge float64) {
	requireSizes("tower finials", edge)
	for n := range crownSides {
		at := s.Turn(float64(n*towerSide) + towerSide/2).Ahead((edge - 0.5) * towerCorner)
		at.decor(s.model("finial", func() shape.Mesh {
			stone, gilt := shape.Tiled(atlas.Carving, s.Palette.Stone), shape.Plain(s.Palette.Trim)
			return shape.Lathe(4, stone.Ring(0.55, 0), gilt.Ring(0.45, 1), gilt.Ring(0.62, 1.1), gilt.Ring(0, 1.7))
		}))
		at.Up(1.95).PaperLantern().Scale(1.3)
		at.collider(0.7, 1.5, 0.7, "stone")
	}
}

// TowerLedge lays one side's share of a ring ahead, between two radii, on a bracket from the one that is the wall's.
func (s Spot) TowerLedge(wall, edge float64) {
	s.wedge(min(wall, edge), max(wall, edge), Stone.paints(s.Palette).top)
	root := s.At(0, -1, wall)
	root.Toward(s.Ahead(edge)).decor(s.model("ledge bracket", func() shape.Mesh {
		carved := shape.Tiled(atlas.Bark, s.Palette.Roof)
		return shape.Lathe(6, carved.Ring(0, -3.2), carved.Ring(0.45, -1), carved.Ring(1, 0))
	})).Stretch(3, 1, math.Abs(edge-wall))
}

// TowerRoof draws a storey of one radius in to the next, too steeply to stand on, and vaults the room under it.
func (s Spot) TowerRoof(from, to float64) {
	s.terrain(s.model("tower roof", func() shape.Mesh {
		ribs, band := shape.Tiled(atlas.Bark, s.Palette.Roof), shape.Tiled(atlas.Carving, s.Palette.Trim)
		eaves, rise := (from+0.5)*towerCorner, 1.5*(from+0.5-to)
		return shape.Lathe(crownSides, band.Ring(from*towerCorner, -0.8), ribs.Ring(eaves, 0), ribs.Ring(to*towerCorner, rise)).
			With(shape.Lathe(crownSides, ribs.Ring(from*towerCorner, -0.1), band.Ring(to/2, 4), band.Ring(0, 5)).Flip())
	}, from, to), "stone")
}

// TowerPier hangs a turret of a length in the air, whose flat top is centred here. It returns this spot.
func (s Spot) TowerPier(radius, length float64) Spot {
	requireSizes("tower pier", radius, length)
	p, f := s.Palette, Stone.paints(s.Palette)
	s.terrain(s.model("tower pier", func() shape.Mesh {
		shaft, ribs := shape.Tiled(atlas.Brick, p.Plaster), shape.Tiled(atlas.Bark, p.Roof)
		body := shape.Lathe(8, shaft.Ring(radius*0.45, -length/1.6), shaft.Ring(radius*0.4, -2.5)).Grow(1.6)
		return body.With(shape.Lathe(8, ribs.Ring(radius*0.64, -4), f.band.Ring(radius, -0.8), f.rim.Ring(radius, 0), f.top.Ring(radius-0.3, 0),
			shape.Tiled(atlas.Carving, p.Stone).Ring(radius/2, 0), f.rim.Ring(0.7, 0), f.rim.Ring(0, 0)))
	}, radius, length), "stone")
	s.Up(-length).TowerCrag(radius)
	for _, side := range []float64{0, 180} {
		s.Turn(side).At(0, -7.4, radius*0.64).lancet("lancet window", lamplight).Scale(0.6)
	}
	return s
}

// TowerStrut leans a flying buttress from here against a wall so far ahead.
func (s Spot) TowerStrut(reach float64) {
	s.decor(s.model("flying buttress", func() shape.Mesh {
		stone, knee := shape.Tiled(atlas.Bark, s.Palette.Stone), shape.V(0, reach*0.75, -reach*0.45)
		return shape.Rod(shape.V(0, 0, 0), knee, 0.9, 1, stone).With(shape.Rod(knee.Scale(0.94), shape.V(0, reach, -reach), 1, 1.4, stone))
	}, reach))
}

// TowerCrag hangs the rock that something of a radius stands on.
func (s Spot) TowerCrag(radius float64) {
	s.decor(s.model("crag", func() shape.Mesh {
		rock := s.Palette.rock
		return shape.Lathe(12, rock(1).Ring(0, -2), rock(0.75).Ring(0.35, -1.3), rock(0.5).Ring(0.7, -0.7), rock(0.25).Ring(0.98, -0.25), rock(0).Ring(1, -0.08), rock(0).Ring(0, -0.06)).Roughen(0.05, 3)
	})).Scale(radius)
}

// BrittleStairs floats a flight whose foot is here. It falls about as soon as a runner is off it, and comes back.
func (s Spot) BrittleStairs(width, length, rise float64) {
	requireSizes("brittle stairs", width, length, math.Abs(rise))
	span, degrees := slope(length, rise)
	s.At(0, rise/2, length/2).solid("Brittle", s.model("brittle stairs", func() shape.Mesh {
		const steps = 6
		clay := s.Palette.Roof.Mix(s.Palette.Path, 0.55)
		tread := shape.Tiled(atlas.Dirt, clay)
		flight := shape.Repeat(steps, func(n float64) shape.Mesh {
			step := shape.Walls(width, 0.6, length/steps, shape.Plain(clay.Dark(0.35))).Move(0, -0.6, 0)
			x, z := width/2, length/steps/2
			step.Add(shape.Quad(shape.V(-x, 0, z), shape.V(x, 0, z), shape.V(x, 0, -z), shape.V(-x, 0, -z), tread))
			step.Add(shape.Quad(shape.V(-x, -0.6, -z), shape.V(x, -0.6, -z), shape.V(x, -0.6, z), shape.V(-x, -0.6, z), shape.Plain(clay.Dark(0.35))))
			return step.Move(0, rise*(n/steps-0.5), length*(0.5-(n+0.5)/steps))
		})
		return flight.RotateX(-degrees) // laid flat, so that its box is a ramp once it is pitched
	}, width, length, rise), "stone").Pitch(degrees).Set("collision", "box").Set("crumbles", math.Round(span*1.7)/10)
}
