package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const stagingThickness = 0.8

// Staging builds a floor of a machine hall whose top is centred here, and returns this
// spot. A large one stands on a brick pier, and a small one on a Trestle.
func (s Spot) Staging(style Style, width, depth float64) Spot {
	s.Slab(style, width, stagingThickness, depth)
	if under := s.Up(-stagingThickness); min(width, depth) < 10 {
		under.Trestle(min(width, depth) * 0.6)
	} else {
		under.brickPier(width-1, depth-1)
		s.Up(pitLowSolid-s.Pos.Y).collider(width-1, under.Pos.Y-pitLowSolid, depth-1, "stone")
	}
	return s
}

// brickPier draws brickwork with iron corners from the pit to here.
func (s Spot) brickPier(width, depth float64) {
	const brickScale = 1.7
	height := s.Pos.Y - pitFloor
	s.inPit().decor(s.model("brick pier", func() shape.Mesh {
		p := s.Palette
		pier := shape.Walls(width/brickScale, height/brickScale, depth/brickScale, shape.Tiled(atlas.Brick, 0)).Grow(brickScale).Gradient(0, p.Plaster.Dark(0.4), height, p.Plaster.Dark(0.1))
		for _, z := range []float64{-depth / 2, depth / 2} {
			pier.Add(shape.Walls(0.8, height, 0.8, shape.Plain(hallIron)).Move(width/2, 0, z).Mirrored())
		}
		for y := height - 5; y > 3; y -= 9 {
			pier.Add(shape.Walls(width+0.3, 0.6, depth+0.3, shape.Plain(hallIron)).Move(0, y, 0))
		}
		return pier
	}, width, height, depth))
}

// Trestle raises a square tower of iron bars from the pit to here.
func (s Spot) Trestle(width float64) {
	requireSizes("trestle", width)
	height := s.Pos.Y - pitFloor
	s.inPit().decor(s.model("trestle", func() shape.Mesh {
		iron, x, lifts := shape.Plain(s.Palette.Roof.Dark(0.35)), width/2, math.Ceil(height/6)
		side := shape.Rod(shape.V(x, 0, x), shape.V(x, height, x), 0.3, 0.3, iron)
		for n := 0.0; n < lifts; n++ {
			from := shape.V(x*(1-2*shape.Zigzag(n)), height*n/lifts, x)
			brace := shape.Sheet(from, shape.V(-2*from.X, height/lifts-0.45, 0), shape.V(0, 0.45, 0), iron)
			side.Add(brace, brace.Flip())
		}
		return side.Around(4)
	}, width, height))
}

// Handrail runs a brass rail from here to another spot.
func (s Spot) Handrail(to Spot) {
	const height = 1
	s = s.Toward(to)
	length, rise := s.Distance(to), to.Pos.Y-s.Pos.Y
	s.decor(s.model("handrail", func() shape.Mesh {
		end, posts := shape.V(0, rise, -length), math.Ceil(length/3.5)
		rail := shape.Rod(shape.V(0, height, 0), end.Up(height), 0.09, 0.09, shape.Plain(s.Palette.Trim))
		for n := 0.0; n <= posts; n++ {
			foot := end.Scale(n / posts)
			rail.Add(shape.Rod(foot, foot.Up(height), 0.09, 0.07, shape.Plain(hallIron)))
		}
		return rail
	}, math.Round(length*10)/10, int(rise*10)))
	s.Up(height).incline(0.15, height, length, rise, "metal")
}

// Gangway builds an iron way with handrails from here to another spot, which may be higher or lower.
func (s Spot) Gangway(to Spot, width float64) {
	requireSizes("gangway", width)
	s = s.Toward(to)
	to.Heading = s.Heading
	s.Ramp(Metal, width, s.Distance(to), to.Pos.Y-s.Pos.Y)
	s.Between(to, 0.5).Up(-1).Trestle(width - 2)
	for _, side := range []float64{0.15 - width/2, width/2 - 0.15} {
		s.Right(side).Handrail(to.Right(side))
	}
}

// plating turns an outline about Y as shape.Lathe does, but cuts each side into columns, so that a
// great drum has tiles of a fair size. Its radii are to the middles of the sides.
func plating(sides, columns int, rings ...shape.Ring) (drum shape.Mesh) {
	const tileMetres = 4.2
	sin, cos := shape.SinCos(180 / float64(sides))
	for i, low := range rings[:len(rings)-1] {
		high, across, rows := rings[i+1], columns, 1.0
		if low.Paint.Tile == atlas.Plain {
			across = 1
		} else {
			rows = max(1, math.Round(math.Hypot(high.Y-low.Y, high.Radius-low.Radius)/tileMetres))
		}
		drum.Add(shape.Grid(across, int(rows), func(column, row, right, up int) shape.Vertex {
			x, t := float64(column+right), float64(row+up)/rows
			radius := low.Radius + (high.Radius-low.Radius)*t
			return low.Paint.At(shape.V(radius*sin/cos*(2*x/float64(across)-1), low.Y+(high.Y-low.Y)*t, radius), shape.Zigzag(x), float64(1-up))
		}).Around(sides))
	}
	return drum
}

// GreatWheel lays a toothed wheel on its back, centred here, that stands still and is wide enough to fight on.
func (s Spot) GreatWheel(radius float64) {
	const sides = 16
	requireSizes("great wheel", radius)
	p := s.Palette
	brass, edge := shape.Plain(p.Trim), shape.Plain(p.Trim.Dark(0.3))
	s.terrain(named("great wheel", plating(sides, 1, edge.Ring(2, -5), edge.Ring(radius, -1.2), brass.Ring(radius, 0),
		shape.Tiled(atlas.Metal, p.Metal).Ring(radius-0.8, 0), brass.Ring(radius*0.55, 0), shape.Tiled(atlas.Metal, p.Roof).Ring(radius*0.5, 0), brass.Ring(1.5, 0), brass.Ring(0, 0)).
		With(teeth(sides, radius, 1.3, 1.2, edge, brass))), "metal")
	s.Up(-4).shaft(2.4, s.Pos.Y-4-pitFloor)
}

// HallCog is a Cogwheel on a shaft from the pit. Only its rim carries the hero round, for its hub stands still.
func (s Spot) HallCog(radius, speed float64) {
	s.Up(-0.15).Cogwheel(radius, speed, s.Pos.Y-1.35-pitFloor)
	s.terrain(s.model("cog hub", func() shape.Mesh {
		copper := shape.Plain(hallCopper)
		return plating(12, 1, copper.Ring(radius*0.73, -0.3), copper.Ring(radius*0.71, 0), shape.Tiled(atlas.Metal, s.Palette.Roof).Ring(radius*0.64, 0), copper.Ring(0.8, 0), copper.Ring(0, 0))
	}, radius), "metal")
}

// FloorGrate lets a grating into the floor here, with the glare of a fire under it.
func (s Spot) FloorGrate(width, depth float64) {
	requireSizes("floor grate", width, depth)
	s.Up(0.03).decor(s.model("floor grate", func() shape.Mesh {
		slots := math.Round(width / 0.6)
		return shape.Repeat(int(slots), func(n float64) shape.Mesh {
			return shape.Floor(0.22, depth-0.5, shape.Plain(0xffa048)).Move((width-0.7)*(n/(slots-1)-0.5), 0.03, 0)
		}).With(shape.Floor(width, depth, shape.Plain(0x482838))).Glowing(shape.White)
	}, width, depth)).Set("glow", 4.5)
}

// TramRails lays a pair of rails on the floor, from here to another spot.
func (s Spot) TramRails(to Spot) {
	length := s.Distance(to)
	s.Toward(to).decor(named("tram rails", shape.Repeat(int(length/1.6), func(n float64) shape.Mesh {
		return shape.Floor(2, 0.4, shape.Plain(s.Palette.Wood.Dark(0.4))).Move(0, 0.03, -1.6*n-0.8)
	}).With(shape.Rod(shape.V(0.7, 0.03, 0), shape.V(0.7, 0.03, -length), 0.1, 0.1, shape.Plain(s.Palette.Metal.Light(0.3))).Mirrored())))
}

// CoalTub stands a wheeled tub of live coals here.
func (s Spot) CoalTub() {
	s.solid("Tub", s.model("coal tub", func() shape.Mesh {
		iron, brass, body := shape.Plain(hallIron), shape.Plain(s.Palette.Trim), shape.Tiled(atlas.Metal, s.Palette.Roof)
		tub := plating(4, 1, body.Ring(0.65, 0.35), brass.Ring(0.85, 1.25), brass.Ring(0.85, 1.4), iron.Ring(0.7, 1.4)).Scale(1, 1, 1.3)
		wheel := shape.Lathe(6, iron.Ring(0.4, 0), iron.Ring(0.4, 0.2), brass.Ring(0, 0.22)).RotateZ(-90).Move(0.62, 0.36, 0)
		coals := plating(4, 1, shape.Plain(0xd04828).Ring(0.7, 1.35), shape.Plain(0).Ring(0, 1.48)).Fade(0xd04828, 0xffc050).Scale(1, 1, 1.3).Glowing(shape.White)
		return tub.With(wheel.Move(0, 0, 0.55).Mirrored(), wheel.Move(0, 0, -0.55).Mirrored(), coals)
	}), "metal").Set("collision", "box")
}

// SteamPad builds a wide spring whose top is centred here, on a ram.
func (s Spot) SteamPad(height float64) {
	s.solid("Spring", s.model("steam pad", func() shape.Mesh {
		brass, red, cream := shape.Plain(s.Palette.Trim), shape.Plain(0xff5a6a), shape.Plain(0xfff0d8)
		return plating(8, 1, shape.Plain(hallIron).Ring(0, -1.2), brass.Ring(2.1, -0.5), brass.Ring(2.1, 0), red.Ring(1.8, 0), cream.Ring(1.2, 0), red.Ring(0.6, 0), red.Ring(0, 0))
	}), "metal").Set("height", height)
}

// CastingMould builds a square block whose top is centred here, with a lantern's shape glowing in it.
func (s Spot) CastingMould(size float64) {
	s.solid("Mould", s.model("casting mould", func() shape.Mesh {
		lantern := shape.Polygon(lamplight, shape.V(0, 0.04, 0.9), shape.V(0.6, 0.04, 0.5), shape.V(0.7, 0.04, -0.4), shape.V(0, 0.04, -1), shape.V(-0.7, 0.04, -0.4), shape.V(-0.6, 0.04, 0.5))
		return blockMesh(Metal.paints(s.Palette), size, s.Pos.Y+1.2, size).With(lantern.Glowing(shape.White))
	}, size, s.Pos.Y), "metal").Set("collision", "box")
}

// MeltTrough builds a shallow tank of lava that hurts, centred here, between quays at this height.
func (s Spot) MeltTrough(width, length float64) {
	requireSizes("melt trough", width, length)
	lava := stream(atlas.Lava, width, length, 7).Move(0, 0, length/2).PaintBy(func(v physics.Vec3) shape.Color {
		return shape.White.Mix(0x904050, 0.45+atlas.Noise(v.X/9, v.Z/9, 1))
	})
	s.Up(-LavaDepth).decor(named("trough lava", lava.Glowing(moltenTint))).Set("flow", 0.02).Set("glow", 6)
	s.Up(-LavaDepth-0.5).hazardBox("fire", width, 0.55, length)
	s.Up(-LavaDepth-1.2).collider(width, 0.8, length, "stone")
}

// IronGrille stands a fence of bars here, across the way, that never opens.
func (s Spot) IronGrille(width, height float64) {
	requireSizes("iron grille", width, height)
	s.solid("Grille", s.model("iron grille", func() shape.Mesh {
		bars := math.Round(width / 1.2)
		grille := shape.Repeat(int(bars)+1, func(n float64) shape.Mesh {
			return shape.Walls(0.2, height, 0.2, shape.Plain(hallIron)).Move((width-0.2)*(n/bars-0.5), 0, 0)
		})
		rail := shape.Box(width, 0.4, 0.4, shape.Plain(s.Palette.Trim))
		return grille.With(rail, rail.Move(0, height-0.4, 0))
	}, width, height), "metal").Set("collision", "box")
}

// Strongroom builds a room round here, to stand against a wall ahead. Its door is open while a list holds.
func (s Spot) Strongroom(list string) {
	const size, height, wall = 9, 8.5, 1.6
	for _, side := range []float64{-1, 1} {
		s.At(side*(size+wall)/2, height, 0).Slab(Stone, wall, height, size+1)
		s.At(side*(size+wall)/2, 3.4, -size/2-0.5).Turn(180).Sconce()
		inside := s.Right(side * (size/2 - 0.1)).Turn(side * 90)
		inside.Up(0.3).FireDoor(2.6)
		inside.At(-3, 2.2, 0).SteamGauge(0.8)
		inside.Right(3).Pipework(0.3, inside.At(3, 4.6, 0), inside.At(-3, 4.6, 0), inside.At(-3, 2.9, 0))
	}
	s.Up(height+1.4).Slab(Metal, size+2*wall+1, 1.4, size+2)
	s.Ahead(-size/2).Door(list, size, height)
}

// BellowsStep builds a square board centred here that a bellows lifts, or lowers, by a stroke while a list holds.
func (s Spot) BellowsStep(list string, size, stroke, seconds float64) {
	requireSizes("bellows step", size, math.Abs(stroke))
	board, pleats := s.MovesWhen(list).Slide(s.Up(stroke), seconds), math.Abs(stroke)+1.5
	board.Slab(Wood, size, 0.6, size)
	board.Up(-0.6-pleats).collider(size-0.4, pleats, size-0.4, "wood")
	board.Up(-0.6).decor(s.model("pleats", func() shape.Mesh {
		var rings []shape.Ring
		for n := 0.0; n <= 8; n++ {
			fold := shape.Zigzag(n)
			rings = append(rings, shape.Plain(s.Palette.Leaf.Dark(0.35*fold)).Ring(size/2-0.8+0.65*fold, pleats*(n/8-1)))
		}
		return plating(4, 1, rings...)
	}, size, pleats))
	s.Up(min(stroke, 0)-2).brickPier(size-0.2, size-0.2)
}

// BlastMain lays a walk along the back of a great pipe, from here so far ahead, and returns its far end.
// Brackets tie it to a wall on the right.
func (s Spot) BlastMain(length, toWall float64) Spot {
	requireSizes("blast main", length, toWall)
	const radius = 2.1
	s.Ahead(length/2).Slab(Metal, 3.6, 0.5, length)
	s.Up(-radius - 0.3).decor(s.model("blast main", func() shape.Mesh {
		brass, copper, dark := shape.Plain(s.Palette.Trim), shape.Plain(hallCopper), shape.Plain(hallSoot)
		pipe := plating(8, 1, dark.Ring(0, 0.5), brass.Ring(radius-0.4, 0), brass.Ring(radius+0.2, 0), copper.Ring(radius, 1),
			brass.Ring(radius, length-1), brass.Ring(radius+0.2, length), dark.Ring(radius-0.4, length), dark.Ring(0, length-0.5)).RotateX(-90)
		for _, z := range []float64{-2.5, 2.5 - length} {
			pipe.Add(shape.Rod(shape.V(0, -1, z), shape.V(toWall, -6, z), 0.45, 0.45, shape.Plain(hallIron)))
		}
		return pipe
	}, length, toWall))
	return s.Ahead(length)
}
