package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A machine hall stands in a pit of lava. The lava is only drawn: it lies at
// the depth from which a fall returns the hero to firm ground.
const (
	// HallBay is the width of one bay of a hall's wall, and the height of one storey.
	HallBay = 12

	pitFloor    = -12.0 // the height in the world from which walls and piers rise
	pitLowSolid = -2.2  // and that below which they do not collide

	hallSoot   shape.Color = 0x2c2440
	hallIron   shape.Color = 0x56607c
	hallCopper shape.Color = 0xe08850
)

// inPit returns the spot on the pit's floor under this one.
func (s Spot) inPit() Spot { return s.Up(pitFloor - s.Pos.Y) }

// HallWall builds a wall from here so many bays to the right, which is seen from
// behind the spot. It fills the storeys from first up to, but not including, last; 0 is the one in the pit.
func (s Spot) HallWall(bays, first, last int) {
	const pilaster, thickness = 0.6, 2
	requireSizes("hall wall", float64(bays), float64(first), float64(last), float64(last-first))
	s = s.inPit()
	for bay := range bays {
		s.Right(HallBay * (float64(bay) + 0.5)).decor(s.model("hall bay", func() shape.Mesh {
			return shape.Repeat(last-first, func(n int) shape.Mesh { return hallStorey(s.Palette, first+n, bay%2) })
		}, first, last, bay%2)).Backdrop()
	}
	foot, width := max(HallBay*float64(first), pitLowSolid-pitFloor), HallBay*float64(bays)
	s.At(width/2, foot, thickness/2-pilaster).collider(width, HallBay*float64(last)-foot, thickness, "stone")
}

// hallStorey returns one storey of one bay, facing +Z. Odd and even bays are furnished differently.
func hallStorey(p *Palette, storey, odd int) shape.Mesh {
	const half, brickScale = HallBay / 2, 2.5
	up, iron := shape.V(0, HallBay, 0), shape.Plain(hallIron)
	brick := shape.Tiled(atlas.Brick, p.Plaster.Dark(0.25+0.05*float64(storey)))
	wall := shape.Sheet(shape.V(-half/brickScale, 0, 0), shape.V(HallBay/brickScale, 0, 0), up.Scale(1/brickScale), brick).Grow(brickScale)
	rib := shape.Sheet(shape.V(-half, 0, 0.6), shape.V(0.7, 0, 0), up, iron).With(shape.Sheet(shape.V(0.7-half, 0, 0.6), shape.V(0.3, 0, -0.6), up, shape.Plain(hallSoot)))
	wall.Add(rib.Mirrored(), shape.Sheet(shape.V(-half, HallBay-1, 0.3), shape.V(HallBay, 0, 0), shape.V(0, 1, 0), shape.Plain(p.Trim.Dark(0.4))))
	switch {
	case storey == 0:
		glare := shape.Sheet(shape.V(-half, 0, 0.1), shape.V(HallBay, 0, 0), shape.V(0, 4, 0), shape.Paint{})
		wall.Add(glare.Gradient(0, 0xe06028, 4, 0x502838).Glowing(shape.White))
	case (storey+odd)%2 == 0:
		wall.Add(hallWindow())
	default:
		for n, color := range []shape.Color{p.Roof, hallCopper} {
			x := 2.4*float64(n) - 1.2
			wall.Add(shape.Polygon(color.Light(0.2), shape.V(x, 0, 0.7), shape.V(x, HallBay, 0.7), shape.V(x-0.7, HallBay, 0), shape.V(x-0.7, 0, 0)),
				shape.Polygon(color.Dark(0.3), shape.V(x, 0, 0.7), shape.V(x+0.7, 0, 0), shape.V(x+0.7, HallBay, 0), shape.V(x, HallBay, 0.7)))
		}
		wall.Add(shape.Sheet(shape.V(-2.3, 5, 0.75), shape.V(4.6, 0, 0), shape.V(0, 0.7, 0), iron))
	}
	return wall.Move(0, HallBay*float64(storey), 0)
}

// hallWindow returns an arch of panes with the night behind them.
func hallWindow() shape.Mesh {
	frame := shape.Polygon(hallSoot, shape.V(-2.6, 2, 0.15), shape.V(2.6, 2, 0.15), shape.V(2.6, 7.8, 0.15), shape.V(1.5, 9.6, 0.15), shape.V(0, 10.1, 0.15), shape.V(-1.5, 9.6, 0.15), shape.V(-2.6, 7.8, 0.15))
	panes := shape.Sheet(shape.V(0.15, 2.4, 0.3), shape.V(2, 0, 0), shape.V(0, 3.6, 0), shape.Paint{}).
		With(shape.Polygon(0, shape.V(0.15, 6.3, 0.3), shape.V(2.15, 6.3, 0.3), shape.V(2.15, 7.7, 0.3), shape.V(1.25, 9.2, 0.3), shape.V(0.15, 9.6, 0.3)))
	return frame.With(panes.Mirrored().Gradient(2, 0x78b8d8, 10, 0x304898).Glowing(shape.White))
}

// HallWing builds a roofed wing over a pit, from its open mouth here so many bays ahead.
func (s Spot) HallWing(baysAcross, baysLong, storeys int) {
	requireSizes("hall wing", float64(baysAcross), float64(baysLong), float64(storeys))
	width, length := HallBay*float64(baysAcross), HallBay*float64(baysLong)
	s.Right(-width/2).Turn(-90).HallWall(baysLong, 0, storeys)
	s.At(-width/2, 0, length).HallWall(baysAcross, 0, storeys)
	s.At(width/2, 0, length).Turn(90).HallWall(baysLong, 0, storeys)
	s.Ahead(length/2).lavaPit(width, length)
	for bay := range baysLong {
		s.inPit().At(0, HallBay*float64(storeys), HallBay*float64(bay)).decor(s.model("hall roof", func() shape.Mesh {
			iron, half := shape.Plain(hallIron.Light(0.1)), width/2
			truss := shape.Rod(shape.V(half, -8, 0), shape.V(half*0.6, -3, 0), 0.7, 0.7, iron).With(
				shape.Rod(shape.V(half*0.6, -3, 0), shape.V(0, -1, 0), 0.7, 0.7, iron), shape.Rod(shape.V(half*0.6, -3, 0), shape.V(half*0.8, 0, 0), 0.4, 0.4, iron))
			return shape.Floor(width, HallBay, shape.Plain(hallSoot)).RotateZ(180).Move(0, 0, -HallBay/2).With(truss.Mirrored())
		}, width)).Backdrop()
	}
}

// HallCrossing builds the domed middle of a hall round here: a square of twice
// a reach, with its corners cut off two bays wide. Its four sides are left open.
func (s Spot) HallCrossing(reach float64, storeys int) {
	requireSizes("hall crossing", reach, float64(storeys))
	const mouth = 2 * HallBay // from the middle of a side to its corner
	var eaves []physics.Vec3
	for turn := 0.0; turn < 360; turn += 90 {
		s.Turn(turn).At(mouth, 0, reach).Turn(45).HallWall(2, 0, storeys)
		sin, cos := shape.SinCos(turn)
		for _, x := range []float64{-mouth, mouth} {
			eaves = append(eaves, physics.Vec2{X: x, Z: reach}.Turn(sin, cos).At(0))
		}
	}
	course := func(share, y float64) (loop []physics.Vec3) {
		for _, corner := range eaves {
			loop = append(loop, corner.Scale(share).Up(y))
		}
		return loop
	}
	dome := shape.Loft(eaves, course(0.75, 10), course(0.3, 17)).Flip().Paint(hallSoot.Light(0.1))
	for n, corner := range eaves {
		knee, iron := course(0.75, 10)[n], shape.Plain(s.Palette.Trim.Dark(0.3))
		dome.Add(shape.Rod(corner, knee, 1, 1, iron), shape.Rod(knee, course(0.3, 17)[n], 1, 1, iron))
	}
	s.inPit().Up(HallBay * float64(storeys)).decor(named("hall dome", dome)).Backdrop()
	s.lavaPit(2*reach, 2*reach)
}

// lavaPit floods the pit round here. It has mostly crusted over, so that it does not outshine the floors above it.
func (s Spot) lavaPit(width, length float64) {
	s = s.inPit().Up(0.8)
	lava := stream(atlas.Lava, width, length, 10).Move(0, 0, length/2).PaintBy(func(v physics.Vec3) shape.Color {
		at := s.world(v)
		heat := 0.2 + 0.5*atlas.Noise(at.X/13, at.Z/13, 3) + max(0, 1-math.Hypot(at.X, at.Z)/55)
		return shape.Color(0x482038).Mix(0xe89078, heat)
	})
	s.decor(named("pit lava", lava.Glowing(moltenTint))).Set("flow", 0.008).Set("glow", 9).Backdrop()
}
