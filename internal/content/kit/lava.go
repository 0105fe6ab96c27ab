package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

const (
	// LavaDepth is how far a LavaLake's lava lies below its quays.
	LavaDepth = 0.8

	moltenTint shape.Color = 0xffe0b0 // of the lava tile, and so of the light that it throws
	furnaceRed shape.Color = 0xff7828
)

// LavaLake builds a lake of lava in a bed of rock, from a quay here to a quay so
// far ahead. Its banks are too steep to walk along. It returns the start of the
// lava and the far edge of the second quay, both at the height of the quays.
func (s Spot) LavaLake(width, length float64) (shore, end Spot) {
	const quay = 4
	requireSizes("lava lake", width, length)
	shore = s.Ahead(quay)
	mouth := min(width*0.8, 12)
	halfWidth := func(along float64) float64 {
		off := 2*along/length - 1
		return (mouth + (width-mouth)*math.Sqrt(max(0, 1-off*off))) / 2
	}
	bed := shore.terrain(named("lava bed", lakeBed(s.Palette, length, halfWidth)), "stone")

	lava := stream(atlas.Lava, width, length, 6.5).Warp(func(p physics.Vec3) physics.Vec3 {
		return shape.V(p.X*(halfWidth(-p.Z)+0.3)/(width/2), 0, p.Z)
	}).PaintBy(func(v physics.Vec3) shape.Color { // it has cooled in patches
		return shape.White.Mix(0xd08878, atlas.Noise(v.X/9, v.Z/9, 1))
	})
	surface := shore.Up(-LavaDepth).decor(named("lava lake", lava.Glowing(moltenTint))).Set("flow", 0.02).Set("glow", 7)
	if width > 30 { // so great a lake is part of a landmark
		bed.Backdrop()
		surface.Backdrop()
	}
	const reaches = 6
	for n := 0.0; n < reaches; n++ {
		widest := max(halfWidth(length*n/reaches), halfWidth(length*(n+1)/reaches))
		shore.At(0, -LavaDepth-0.5, length*(n+0.5)/reaches).hazardBox("fire", 2*widest, 0.55, length/reaches)
	}
	for _, middle := range []Spot{s.Ahead(quay / 2), shore.Ahead(length + quay/2)} {
		middle.Slab(Stone, mouth+3.6, 4.6, quay)
		for _, side := range []float64{-1, 1} {
			middle.Right(side * (mouth/2 + 0.8)).Column(1.2).Brazier()
		}
	}
	return shore, shore.Ahead(length + quay)
}

// lakeBed joins cross-sections that run from the keel, over one bank, across the floor and over the other.
func lakeBed(p *Palette, length float64, halfWidth func(along float64) float64) shape.Mesh {
	bed, stations := shape.Mesh{}, int(math.Round(length/5))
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
		paint := p.rock(-section.Y / 9)
		return paint.At(shape.Round(shape.V(side*section.X, section.Y, -along), 8), shape.Zigzag(float64(station)), shape.Zigzag(float64(step)))
	}
	for station := range stations {
		for step := range 10 {
			bed.Add(shape.Face(vertex(station, step), vertex(station+1, step), vertex(station+1, step+1), vertex(station, step+1)))
		}
	}
	return bed
}

// DrippingSlag floats a lump of slag here that is still dripping.
func (s Spot) DrippingSlag() {
	size := s.size()
	s = s.Turn(s.level.anyHeading())
	s.decor(s.model("slag", func() shape.Mesh {
		rock := s.Palette.rock(0)
		return shape.Lathe(6, s.Palette.rock(1).Ring(0, -4.6), rock.Ring(1.7, -2.4), rock.Ring(2.6, -0.5), rock.Ring(2, 0.25), rock.Ring(1.4, -0.3)).Roughen(0.25, 1)
	})).Scale(size)
	s.decor(s.model("slag lava", func() shape.Mesh {
		drip := pour(0.9, 0.9, 16).Warp(func(p physics.Vec3) physics.Vec3 { return shape.V(p.X*(1+p.Y/16), p.Y, p.Z-1.7) })
		return drip.Move(0, 0.3, 0).With(disc(6, 1.9, shape.Tiled(atlas.Lava, shape.White))).Glowing(moltenTint)
	})).Scale(size).Set("flow", 0.15)
}

// pour returns lava that leaves the origin level, arches so far forward, and drops.
func pour(width, reach, drop float64) shape.Mesh {
	course := []physics.Vec3{{}, {Y: -0.15 * reach, Z: -0.45 * reach}, {Y: -0.8 * reach, Z: -0.85 * reach}}
	for y := course[2].Y; y > -drop; {
		y = max(y-4*max(width, 2), -drop)
		course = append(course, shape.V(0, y, -reach))
	}
	section := []physics.Vec3{{X: -0.5}, {Y: 0.04, Z: -0.2}, {X: 0.5}, {Y: -0.04, Z: 0.2}, {X: -0.5}}
	return shape.Grid(4, len(course)-1, func(side, step, right, down int) shape.Vertex {
		span, corner := min(1, course[step+1].Dist(course[step])/(4*max(width, 2))), section[side+right]
		return shape.Tiled(atlas.Lava, shape.White).At(course[step+down].Add(corner.Scale(width)), corner.X*0.6+0.5, span*float64(down))
	}).Glowing(moltenTint)
}

// Lavafall pours lava forward over this brink, and down into smoke.
func (s Spot) Lavafall(width, drop float64) {
	s.decor(s.model("lavafall", func() shape.Mesh { return pour(width, 1.6, drop) }, width, drop)).Set("flow", 0.3).Set("glow", 7)
	s.At(0, -drop, 2).Cloud(width * 0.25)
}

// FedGutter runs lava out of a Hearth and down a Gutter.
func (s Spot) FedGutter(width, length float64) {
	s.Ahead(-length - 0.8).Hearth(width + 1.6)
	s.Gutter(width, length)
}

// Gutter runs lava for a length over level ground, and over this brink.
func (s Spot) Gutter(width, length float64) {
	const lift = 0.1
	middle := s.Ahead(0.4 - length/2)
	middle.Up(lift).decor(s.model("gutter lava", func() shape.Mesh {
		return stream(atlas.Lava, width, length, 4).Move(0, 0, length/2).Glowing(moltenTint)
	}, width, length)).Set("flow", 0.08).Set("glow", 4)
	middle.hazardBox("fire", width-0.6, lift, length)
	for _, side := range []float64{-1, 1} {
		middle.At(side*(width/2+0.2), 0.22, 0).Slab(Metal, 0.5, 0.7, length)
	}
	middle.At(0, 0.22, -length/2-0.25).Slab(Metal, width+0.9, 0.7, 0.5)
	s.At(0, lift, 0.4).Lavafall(width, 24)
}
