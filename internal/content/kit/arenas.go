package kit

import (
	"fmt"
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// CrownRadius is from the middle of a WardensCrown to each of its twelve sides.
const CrownRadius = 15

const crownSides = 12

// WardensCrown builds the warden's arena round here, open behind and in front, and posts the warden in a group.
// For the last phase, all the middle ring but two bridges falls away, and updrafts rise through the gaps.
func (s Spot) WardensCrown(group string) {
	const core, rim = 7, 11.4 // where the ring that falls begins and ends
	p, f := s.Palette, Stone.paints(s.Palette)
	phase := func(n int) string { return fmt.Sprint(group, " phase ", n) }
	paving := func(tint shape.Color, amount float64) shape.Paint {
		return shape.Tiled(atlas.Paving, f.top.Color.Mix(tint, amount).Dark(0.1))
	}
	corner := 1 / math.Cos(math.Pi/crownSides)
	carving := shape.Tiled(atlas.Carving, f.top.Color)
	s.Clear(CrownRadius).solid("Floor", named("crown core", shape.Lathe(crownSides,
		f.side.Ring(0, -1.2), f.band.Ring(core*corner, -1.2), f.rim.Ring(core*corner, 0), paving(p.Roof, 0).Ring(core*corner-0.3, 0),
		paving(p.Trim, 0.25).Ring(4.6, 0), carving.Ring(2.6, 0), f.rim.Ring(1.2, 0), f.rim.Ring(0, 0))), "stone")
	s.Enemy("warden", group).Set("sight", 13)

	for n := range crownSides {
		side, bridge := s.Turn(180+360*float64(n)/crownSides), n%(crownSides/2) == 0
		side.wedge(rim, CrownRadius, paving(p.Roof, 0))
		switch {
		case bridge:
			side.wedge(core, rim, paving(p.Roof, 0))
			continue
		case n%2 == 0:
			side.At(0, -10, (core+rim)/2).Updraft(4, 18).Set("when", phase(3))
		}
		side.wedge(core, rim, paving(p.Wood, 0.5)).Set("crumbles", "boss")
		if n%3 == 0 {
			continue // a lantern's place, which is open on every side
		}
		side.Ahead(CrownRadius-0.45).Block(Stone, 6, 1.1, 0.7)
		side.Turn(float64(45 - 30*(n%3))).Ahead(CrownRadius - 0.4).Column(1.6).Brazier()
	}
	for n, when := range []string{"not " + phase(1), "not " + phase(1) + ", not " + phase(2)} {
		s.Turn(-90+180*float64(n)).Ahead(13.2).marker("Checkpoint").Set("when", when)
	}
}

// wedge lays one side's share of a crown's ring ahead, between two distances from here, with its top at this height.
func (s Spot) wedge(from, to float64, top shape.Paint) *Piece {
	const thickness, rim = 1.0, 0.16
	f, middle := Stone.paints(s.Palette), (from+to)/2
	at := func(side, inset, ahead, y float64) shape.Vertex {
		// Each is a little too wide, so that no crack is left between them.
		return shape.Vertex{Pos: shape.V(side*(ahead*math.Tan(math.Pi/crownSides)+0.02-inset), y, middle-ahead)}
	}
	return s.Ahead(middle).solid("Floor", s.model("wedge", func() shape.Mesh {
		outline := func(inset, y float64) [4]shape.Vertex {
			near, far := from-0.02+inset, to-inset
			return [4]shape.Vertex{at(-1, inset, near, y), at(1, inset, near, y), at(1, inset, far, y), at(-1, inset, far, y)}
		}
		edge, inner, under := outline(0, 0), outline(rim, 0), outline(0, -thickness)
		mesh := shape.Quad(under[3].Pos, under[2].Pos, under[1].Pos, under[0].Pos, f.side)
		for i := range 4 {
			next := (i + 1) % 4
			mesh.Add(shape.Quad(edge[i].Pos, edge[next].Pos, inner[next].Pos, inner[i].Pos, f.rim), shape.Quad(under[i].Pos, under[next].Pos, edge[next].Pos, edge[i].Pos, f.band))
		}
		const columns, rows = 3, 2
		return mesh.With(shape.Grid(columns, rows, func(column, row, right, up int) shape.Vertex {
			across, along := float64(column+right)/columns, float64(row+up)/rows
			return top.At(inner[0].Pos.Lerp(inner[1].Pos, across).Lerp(inner[3].Pos.Lerp(inner[2].Pos, across), along), float64(right), float64(up))
		}))
	}, from, to, top), "stone")
}

// FoldRadius is that of a RamsFold.
const FoldRadius = 13

// RamsFold lays the ram's arena round here, open behind and in front, and posts the ram in a group.
// It has six stones for the ram to crash into, of which every other one falls for the second phase.
func (s Spot) RamsFold(group string) {
	floor := s.RoundFloor(FoldRadius)
	floor.Ahead(2).Enemy("ram", group)
	for n := range 6 {
		const height = 1.6 // enough to stop the ram, but not the camera of a hero who stands before it
		stone := floor.Turn(30+60*float64(n)).At(0, height, 10.2)
		if n%2 == 0 {
			stone.Slab(Wood, 3.2, height, 1.4).Set("crumbles", "boss")
			continue
		}
		stone.Slab(Stone, 3.2, height, 1.4)
		stone.Right(1.1).Brazier()
	}
	for angle := 20.0; angle < 360; angle += 20 {
		if angle != 180 {
			floor.Turn(angle).Ahead(FoldRadius-0.5).Block(Stone, 4.1, 0.55, 0.5)
		}
	}
	floor.Ahead(-9.6).marker("Checkpoint").Set("when", "not "+group+" phase 1")
}
