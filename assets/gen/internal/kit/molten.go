package kit

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

const (
	// LavaDepth is how far a Trough's lava lies below its quays.
	LavaDepth = 0.8

	moltenTint shape.Color = 0xffe0b0 // of the lava tile, and so of the light that it throws
	furnaceRed shape.Color = 0xff7828
)

// harm stands an unseen box here that hurts with an element.
func (s Spot) harm(element string, width, height, depth float64) {
	box := s.Collider(width, height, depth, "").node
	box.name, box.properties = s.level.numbered("Hazard"), properties{"element": element, "hidden": true}
}

// Trough builds a lake of lava in a bed of rock, from a quay here to a quay so
// far ahead. Its banks are too steep to walk along. It returns the start of the
// lava and the far edge of the second quay, both at the height of the quays.
func (s Spot) Trough(width, length float64) (shore, end Spot) {
	const quay = 4
	shore = s.Ahead(quay)
	mouth := min(width*0.8, 12)
	halfWidth := func(along float64) float64 {
		off := 2*along/length - 1
		return (mouth + (width-mouth)*math.Sqrt(max(0, 1-off*off))) / 2
	}
	bed := shore.Terrain(troughBed(s.Palette, length, halfWidth), "stone")

	lava := stream(atlas.Lava, width, length, 6.5).Warp(func(p physics.Vec3) physics.Vec3 {
		return shape.V(p.X*(halfWidth(-p.Z)+0.3)/(width/2), 0, p.Z)
	}).Tint(func(v shape.Vertex) shape.Color { // it has cooled in patches
		return shape.White.Mix(0xd08878, atlas.Noise(v.Pos.X/9, v.Pos.Z/9, 1))
	})
	lava.Glow = moltenTint
	surface := shore.Up(-LavaDepth).Decor(lava).Set("flow", 0.02).Set("glow", 7)
	if width > 30 { // so great a lake is part of a landmark
		bed.Set("backdrop", true)
		surface.Set("backdrop", true)
	}
	const reaches = 6
	for n := 0.0; n < reaches; n++ {
		widest := max(halfWidth(length*n/reaches), halfWidth(length*(n+1)/reaches))
		shore.At(0, -LavaDepth-0.5, length*(n+0.5)/reaches).harm("fire", 2*widest, 0.55, length/reaches)
	}
	for _, middle := range []Spot{s.Ahead(quay / 2), shore.Ahead(length + quay/2)} {
		middle.Slab(Stone, mouth+3.6, 4.6, quay)
		for _, side := range []float64{-1, 1} {
			middle.Right(side * (mouth/2 + 0.8)).Column(1.2).Brazier()
		}
	}
	return shore, shore.Ahead(length + quay)
}

// troughBed joins cross-sections that run from the keel, over one bank, across the floor and over the other.
func troughBed(p *Palette, length float64, halfWidth func(along float64) float64) *shape.Mesh {
	bed, stations := &shape.Mesh{}, int(math.Round(length/5))
	vertex := func(station, step int) shape.Vertex {
		along := length * float64(station) / float64(stations)
		half := halfWidth(along)
		belly := (half/2 + 4) * math.Sqrt(4*along/length*(1-along/length))
		jag := atlas.Hash(station, step%10, int(length))
		side, from := 1.0, step
		if step > 5 {
			side, from = -1, 10-step
		}
		section := [...]physics.Vec3{
			{Y: -4.4 - belly*(0.8+0.4*jag)}, {X: half * (0.65 + 0.2*jag), Y: -3 - belly*0.5}, {X: half + 1.7, Y: -1.8 + jag},
			{X: half + 0.6, Y: 0.3 + 1.3*jag*min(belly, 1)}, {X: half - 0.4, Y: -LavaDepth - 0.4}, {Y: -LavaDepth - 0.4},
		}[from]
		paint := shape.Paint{Tile: atlas.Rock, Color: p.Rock.Mix(p.RockDeep, -section.Y/9)}
		return paint.At(roundTo(shape.V(side*section.X, section.Y, -along), 8), shape.Zigzag(float64(station)), shape.Zigzag(float64(step)))
	}
	for station := range stations {
		for step := range 10 {
			bed.Polygon(vertex(station, step), vertex(station+1, step), vertex(station+1, step+1), vertex(station, step+1))
		}
	}
	return bed
}

// Clinker floats a lump of slag here that is still dripping.
func (s Spot) Clinker() {
	size := s.size()
	s = s.Turn(float64(s.level.random.IntN(5) * 72))
	s.Decor(s.Mesh(func() *shape.Mesh {
		rock := func(color shape.Color) shape.Paint { return shape.Paint{Tile: atlas.Rock, Color: color} }
		p := s.Palette
		return shape.Lathe(6, shape.R(0, -4.6, rock(p.RockDeep)), shape.R(1.7, -2.4, rock(p.Rock)), shape.R(2.6, -0.5, rock(p.Rock)), shape.R(2, 0.25, rock(p.Rock)), shape.R(1.4, -0.3, rock(p.Rock))).Roughen(0.25, 1)
	}, "clinker")).Scale(size)
	s.Decor(s.Mesh(func() *shape.Mesh {
		drip := pour(0.9, 0.9, 16).Warp(func(p physics.Vec3) physics.Vec3 { return shape.V(p.X*(1+p.Y/16), p.Y, p.Z-1.7) })
		return drip.Move(0, 0.3, 0).Add(disc(6, 1.9, shape.Paint{Tile: atlas.Lava, Color: shape.White}))
	}, "clinker's lava")).Scale(size).Set("flow", 0.15)
}

// pour returns lava that leaves the origin level, arches so far forward, and drops.
func pour(width, reach, drop float64) *shape.Mesh {
	course := []physics.Vec3{{}, {Y: -0.15 * reach, Z: -0.45 * reach}, {Y: -0.8 * reach, Z: -0.85 * reach}}
	for y := course[2].Y; y > -drop; {
		y = max(y-4*max(width, 2), -drop)
		course = append(course, shape.V(0, y, -reach))
	}
	mesh, paint := &shape.Mesh{Glow: moltenTint}, shape.Paint{Tile: atlas.Lava, Color: shape.White}
	section := []physics.Vec3{{X: -0.5}, {Y: 0.04, Z: -0.2}, {X: 0.5}, {Y: -0.04, Z: 0.2}, {X: -0.5}}
	for n := 1; n < len(course); n++ {
		span := min(1, course[n].Dist(course[n-1])/(4*max(width, 2)))
		at := func(step, corner int) shape.Vertex {
			return paint.At(course[step].Add(section[corner].Scale(width)), section[corner].X*0.6+0.5, span*float64(step-n+1))
		}
		for corner := range 4 {
			mesh.Polygon(at(n-1, corner), at(n-1, corner+1), at(n, corner+1), at(n, corner))
		}
	}
	return mesh
}

// Lavafall pours lava forward over this brink, and down into smoke.
func (s Spot) Lavafall(width, drop float64) {
	s.Decor(s.Mesh(func() *shape.Mesh { return pour(width, 1.6, drop) }, "lavafall", width, drop)).Set("flow", 0.3).Set("glow", 7)
	s.At(0, -drop, 2).Cloud(width * 0.25)
}

// Rill runs lava out of a Hearth and down a Gutter.
func (s Spot) Rill(width, length float64) {
	s.Ahead(-length - 0.8).Hearth(width + 1.6)
	s.Gutter(width, length)
}

// Gutter runs lava for a length over level ground, and over this brink.
func (s Spot) Gutter(width, length float64) {
	const lift = 0.1
	middle := s.Ahead(0.4 - length/2)
	middle.Up(lift).Decor(s.Mesh(func() *shape.Mesh {
		lava := stream(atlas.Lava, width, length, 4).Move(0, 0, length/2)
		lava.Glow = moltenTint
		return lava
	}, "rill", width, length)).Set("flow", 0.08).Set("glow", 4)
	middle.harm("fire", width-0.6, lift, length)
	for _, side := range []float64{-1, 1} {
		middle.At(side*(width/2+0.2), 0.22, 0).Slab(Metal, 0.5, 0.7, length)
	}
	middle.At(0, 0.22, -length/2-0.25).Slab(Metal, width+0.9, 0.7, 0.5)
	s.At(0, lift, 0.4).Lavafall(width, 24)
}
