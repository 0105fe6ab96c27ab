package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// A blast furnace has eight sides, and its radii are to their middles. Its heights are above its apron.
const (
	FurnaceRadius = 16
	FurnaceApron  = 25 // the radius of the floor round it
	FurnaceCrown  = 48 // the height of the floor on top of it
	FurnaceCore   = 27 // the height of the fiery column inside it

	furnaceDoorHeight = 9
)

// BlastFurnace builds a hollow tower on a railed apron that is centred here. A door
// behind the spot opens, and air rises from the core through the crown, while a list holds.
func (s Spot) BlastFurnace(list string) {
	p := s.Palette
	brass, iron, brick := shape.Plain(p.Trim), shape.Plain(hallIron), shape.Tiled(atlas.Brick, p.Plaster)
	paving, plate := shape.Tiled(atlas.Paving, p.Stone), shape.Tiled(atlas.Metal, p.Metal)
	s.terrain(named("furnace apron", plating(8, 5, iron.Ring(FurnaceRadius, -7), brass.Ring(FurnaceApron, -0.8), brass.Ring(FurnaceApron, 0),
		plate.Ring(FurnaceApron-0.5, 0), brass.Ring(20.5, 0), paving.Ring(20.2, 0), plate.Ring(FurnaceRadius, 0), plate.Ring(3, 0))), "metal")
	s.decor(named("furnace foot", plating(8, 3, brick.Ring(FurnaceRadius+2, pitFloor-s.Pos.Y), brick.Ring(FurnaceRadius, -7))))
	s.terrain(named("furnace wall", furnaceWall(p)), "stone")
	s.Ahead(0.4-FurnaceRadius).Door(list, 2*FurnaceRadius*math.Tan(math.Pi/8)/3+0.6, furnaceDoorHeight)
	for _, x := range []float64{-4.5, 4.5} {
		s.At(x, 4, -FurnaceRadius).Turn(180).Sconce()
	}
	s.decor(named("far furnace", farFurnace(p))).Backdrop()
	s.furnaceCore(list)
	s.furnaceCrown()
	for turn := 0.0; turn < 360; turn += 45 {
		side := s.Turn(turn)
		side.Turn(22.5).decor(s.model("furnace rib", func() shape.Mesh {
			knot := func(radius, y float64) shape.Knot { return shape.Knot{Pos: shape.V(0, y, -radius/0.924), Radius: 0.7} }
			return shape.Tube(4, knot(16, 0), knot(16, 9), knot(18.5, 15), knot(18.5, 27), knot(16, 32), knot(6.5, 43), knot(17, FurnaceCrown-1.2)).Paint(hallIron.Light(0.15))
		}))
		side.At(0, 18, 18.6).fireMouth().Scale(3).Backdrop()
		side.furnaceLining(int(turn / 45))
		const corner = FurnaceApron * 0.414
		rim := side.Ahead(FurnaceApron - 0.2)
		if math.Mod(turn, 90) != 0 {
			rim.Right(-corner).Handrail(rim.Right(corner))
			continue
		}
		for _, hand := range []float64{-1, 1} { // a gangway leaves each of the other four sides
			rim.Right(hand * 3).Handrail(rim.Right(hand * corner))
		}
	}
}

// furnaceLining furnishes the inside of the side ahead, which is the nth from the back, with fires and gears by turns.
func (s Spot) furnaceLining(n int) {
	const doorSide = 4
	for course := range 4 {
		at := s.At(0, 1.5+7.3*float64(course), FurnaceRadius-0.9)
		switch {
		case n == doorSide && course < 2:
		case (n+course)%2 == 0:
			at.FireDoor(4.2)
		case course%2 == 1:
			at.At(0, 2.3, -0.5).WallGear(3.6, float64(80*(course/2)-40))
		default:
			at.Up(2.3).SteamGauge(1.5)
		}
	}
	s.Turn(22.5).At(0, 0, FurnaceRadius-0.4).Pipework(0.6, s.Turn(22.5).At(0, 31, FurnaceRadius-0.4))
}

// furnaceWall returns the tower's outer and inner skins, with a doorway toward +Z.
func furnaceWall(p *Palette) shape.Mesh {
	brass, brick, plate := shape.Plain(p.Trim), shape.Tiled(atlas.Brick, p.Plaster), shape.Tiled(atlas.Metal, p.Roof)
	copper, lining := shape.Tiled(atlas.Metal, hallCopper), shape.Tiled(atlas.Brick, p.Plaster.Light(0.35))
	const rim, inside, throat = FurnaceCrown + 1.1, FurnaceRadius - 0.8, 4.7
	outer := plating(8, 3, brick.Ring(FurnaceRadius, 0), brass.Ring(FurnaceRadius, furnaceDoorHeight), copper.Ring(16.4, 10), brass.Ring(18.5, 15), plate.Ring(18.5, 16),
		brass.Ring(18.5, 26), copper.Ring(18.5, 27), copper.Ring(16, 32), brass.Ring(6.5, 43), brass.Ring(5.5, rim), brass.Ring(throat, rim))
	inner := plating(8, 3, lining.Ring(inside, 0), lining.Ring(inside, furnaceDoorHeight), copper.Ring(inside, 31), brass.Ring(throat, 43), brass.Ring(throat, rim)).Flip()
	wall := outer.With(inner).Without(func(t shape.Triangle) bool {
		at := t.Center()
		return at.Z > 0 && math.Abs(at.X) < 2 && at.Y < furnaceDoorHeight
	})
	return wall.With(shape.Box(0.8, furnaceDoorHeight, 1.4, brass).Move(2.55, 0, FurnaceRadius-0.4).Mirrored())
}

// farFurnace returns a plain tower that lies between the two skins, and shows where fog has taken them.
func farFurnace(p *Palette) shape.Mesh {
	const radius = FurnaceRadius - 0.4
	brick, plate, copper := shape.Plain(p.Plaster), shape.Plain(p.Roof), shape.Plain(hallCopper)
	tower := plating(8, 1, brick.Ring(radius, -18), plate.Ring(radius, 12), copper.Ring(radius, 31.2), copper.Ring(5.5, 43), copper.Ring(5.1, FurnaceCrown))
	return tower.Without(func(t shape.Triangle) bool { return t.Normal().Z > 0.9 && t.Center().Y < 12 }) // the doorway
}

// furnaceCore stands a caged column of fire here, with a vent on top.
func (s Spot) furnaceCore(list string) {
	const radius = 3.4
	brass, iron, fire := shape.Plain(s.Palette.Trim), shape.Plain(hallIron), shape.Tiled(atlas.Lava, shape.White)
	cage := shape.Rod(shape.V(0, 0, radius), shape.V(0, FurnaceCore, radius), 0.25, 0.25, iron).Around(8)
	for y := 0.0; y < FurnaceCore; y += 6.5 {
		cage.Add(plating(8, 1, brass.Ring(radius-0.5, y-0.3), brass.Ring(radius+0.1, y), brass.Ring(radius+0.1, y+0.7), brass.Ring(radius-0.5, y+1)))
	}
	s.decor(named("core cage", cage))
	s.decor(named("core lava", shape.Lathe(8, fire.Ring(radius-0.2, 0), fire.Ring(radius-0.2, 13), fire.Ring(radius-0.2, FurnaceCore-0.5)).Glowing(moltenTint))).Set("flow", -0.15).Set("glow", 18)
	s.terrain(named("core", plating(8, 1, iron.Ring(radius, 0), iron.Ring(radius, FurnaceCore), iron.Ring(0, FurnaceCore))), "metal").Set("hidden", true)
	top := s.Up(FurnaceCore)
	top.decor(named("core vent", plating(8, 1, brass.Ring(radius, -0.6), brass.Ring(radius, 0), shape.Plain(hallSoot).Ring(radius-0.6, 0), iron.Ring(0, 0))))
	top.When(list).Updraft(6, FurnaceCrown-FurnaceCore+5)
}

// furnaceCrown lays the railed floor round the top of the flue.
func (s Spot) furnaceCrown() {
	const radius = 19
	p, crown := s.Palette, s.Up(FurnaceCrown)
	brass := shape.Plain(p.Trim)
	crown.terrain(named("furnace crown", plating(8, 4, shape.Plain(hallIron).Ring(5.6, -2), brass.Ring(radius, -1), brass.Ring(radius, 0),
		shape.Tiled(atlas.Metal, p.Metal).Ring(radius-0.5, 0), brass.Ring(10, 0), shape.Tiled(atlas.Metal, p.Roof).Ring(9.6, 0), brass.Ring(5.5, 0))), "metal")
	for turn := 0.0; turn < 360; turn += 45 {
		rim := crown.Turn(turn).Ahead(radius - 0.2)
		rim.Right(-radius * 0.41).Handrail(rim.Right(radius * 0.41))
		rim.At(radius*0.41, 1, 0).Brazier()
	}
}

// FurnaceCollar hangs a toothed ring round here, which turns while a list holds.
func (s Spot) FurnaceCollar(list string, radius, speed float64) {
	s.MovesWhen(list).Spin(speed).decor(s.model("furnace collar", func() shape.Mesh {
		brass, edge := shape.Plain(s.Palette.Trim), shape.Plain(s.Palette.Trim.Dark(0.2))
		ring := plating(20, 1, edge.Ring(radius-3, -1.2), edge.Ring(radius, -1.2), brass.Ring(radius, 0), brass.Ring(radius-3, 0))
		return ring.With(teeth(20, radius, 1.8, 1.2, edge, brass))
	}, radius))
}
