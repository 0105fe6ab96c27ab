package kit

import (
	"math"

	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// landmark places a solid that is seen from anywhere in the level.
func (s Spot) landmark(mesh *shape.Mesh, surface string) Piece {
	return s.Terrain(mesh, surface).Set("backdrop", true)
}

// GreatTree stands a tree here whose trunk is 4 in radius and whose crown starts 34 up.
func (s Spot) GreatTree() {
	p := s.Palette
	bark := func(shade float64) shape.Paint {
		return shape.Paint{Tile: atlas.Bark, Color: p.Wood.Light(0.25).Dark(shade - 0.2)}
	}
	rings := []shape.Ring{shape.R(6.5, -1, bark(0.4)), shape.R(4.8, 1.5, bark(0.3))}
	for y := 5.0; y < 42; y += 4.5 {
		rings = append(rings, shape.R(4.2-y/40, y, bark(0.2)))
	}
	wood, crown := shape.Lathe(12, rings...).Roughen(0.22, 1), &shape.Mesh{Shading: shape.Smooth}
	puff := func(radius float64, seed int) *shape.Mesh { return blossom(p, radius, 10, seed) }
	crown.Add(puff(14, 0).Move(0, 50, 0))
	for n := range 7 {
		angle, height := float64(n)*360/7, 40+3.5*float64(n%2)
		crown.Add(puff(8.5+float64(n%3), n+1).Move(0, height, -16).Turn(angle))
		wood.Add(shape.Rod(shape.V(0, 30, 0), shape.V(0, 34, -8), 2.2, 1.5, bark(0.25)).
			Add(shape.Rod(shape.V(0, 33.7, -7.5), shape.V(0, height, -16), 1.5, 0.7, bark(0.25))).Turn(angle))
		for _, reach := range []float64{13, 20} {
			lamp := s.Turn(-angle+reach).At(0, height-9+reach/8, reach)
			lamp.PaperLantern().Scale(3).Set("backdrop", true)
			crown.Add(shape.Rod(s.local(lamp.Pos), s.local(lamp.Pos).Up(6), 0.06, 0.06, bark(0.5)))
		}
	}
	s.Clear(7).landmark(wood, "wood")
	s.Decor(crown).Set("backdrop", true)
}

// blossom returns a flattened cloud of petals.
func blossom(p *Palette, radius float64, sides, seed int) *shape.Mesh {
	return shape.Ball(radius, sides, sides/2+1, shape.Paint{Tile: atlas.Leaves}).Roughen(radius*0.09, seed).
		Scale(1.1, 0.66, 1.1).Gradient(-radius*0.6, p.Blossom.Dark(0.25), radius*0.5, p.Blossom.Light(0.5))
}

// Bough grows a limb from a trunk whose middle is here. It passes under a
// platform so far ahead, and ends beyond it in blossom that will bear the hero.
func (s Spot) Bough(reach float64) {
	s.Decor(s.Mesh(func() *shape.Mesh {
		bark := shape.Paint{Tile: atlas.Bark, Color: s.Palette.Wood.Light(0.15)}
		elbow := shape.V(0, -1.7, -reach)
		return shape.Rod(shape.V(0, -4.6, -2.5), elbow.Add(shape.V(0, 0, -0.2)), 1.2, 0.6, bark).Add(shape.Rod(elbow, shape.V(0, -1.6, -reach-5), 0.6, 0.3, bark))
	}, "bough", reach))
	s.At(0, -1, reach+6).Blossoms()
}

// Blossoms floats a mass of blossom here, about seven metres across, hung with a light.
func (s Spot) Blossoms() {
	s.Terrain(s.Mesh(func() *shape.Mesh {
		p := s.Palette
		mass := blossom(p, 2.7, 7, 1).Add(blossom(p, 1.8, 6, 2).Move(2.5, -0.5, 0.5), blossom(p, 1.6, 6, 3).Move(-2.3, 0.5, -0.9))
		mass.Shading = shape.Smooth
		return mass
	}, "blossoms"), "grass")
	s.At(1, -2.1, -1.5).PaperLantern().Scale(2)
}

// GreatMill stands a windmill here, 44 high and 11 in radius at its foot.
func (s Spot) GreatMill() {
	const size = 4
	p := s.Palette
	wall := func(shade float64) shape.Paint { return shape.Paint{Tile: atlas.Brick, Color: p.Plaster.Dark(shade)} }
	band, roof := shape.Paint{Tile: atlas.Carving, Color: p.Cloth}, shape.Paint{Tile: atlas.Shingle, Color: p.Roof}
	timber := shape.Plain(p.Wood.Dark(0.3))
	mill := shape.Lathe(16, shape.R(8, -1, shape.Paint{Tile: atlas.Brick, Color: p.Stone}), shape.R(7.6, 5, band), shape.R(7.5, 6.2, wall(0.1)),
		shape.R(6.8, 17, band), shape.R(6.7, 18.2, wall(0)), shape.R(6, 34, timber), shape.R(8, 34.5, roof), shape.R(6, 41, roof), shape.R(0, 48, roof))
	s.Clear(9).landmark(mill.Add(shape.Rod(shape.V(0, 38.5, 0), shape.V(0, 38.5, -9.6), 1.6, 1, timber)), "stone")
	s.At(0, 38.5, 9.2).Decor(sails(p, 15)).Set("roll", 10).Set("backdrop", true)
	for n := 0.0; n < 12; n++ {
		height := 8 + 2*n
		s.Turn(n*112.5).At(0, height, (7.75-height*0.055)*0.98).Window().Scale(size/2).Set("backdrop", true)
	}
}

// Spire hangs a lighthouse in the air here, 7 in radius, that flares at a
// height into a round floor of a radius. It returns the middle of that floor.
func (s Spot) Spire(height, radius float64) Spot {
	p, f := s.Palette, Stone.finish(s.Palette)
	rock := p.rock
	root := shape.Lathe(10, shape.R(0, -26, rock(1)), shape.R(4, -17, rock(0.7)), shape.R(7.5, -9, rock(0.4)), shape.R(8, -3, rock(0)), shape.R(6, 1, rock(0))).Roughen(0.8, 1)
	var rings []shape.Ring
	for y := 0.0; y < height-12; y += 10 {
		wall := shape.Paint{Tile: atlas.Brick, Color: p.Stone.Mix(p.Roof, math.Mod(y, 20)/20)}
		rings = append(rings, shape.R(7, y, f.band), shape.R(7, y+1.2, wall), shape.R(7, y+10, wall))
		for side := 0.0; side < 4; side++ {
			s.Turn(side*90+y*4.5).At(0, y+5, 6.88).Window().Scale(2).Set("backdrop", true)
		}
	}
	rings = append(rings, shape.R(7, height-7, f.side), shape.R(9.5, height-3.5, f.side), shape.R(radius+0.4, height-1.5, f.band), shape.R(radius+0.4, height-0.25, f.band), shape.R(0, height-0.25, shape.Plain(0)))
	rings[len(rings)-2].Paint = shape.Plain(p.Trim)
	s.landmark(shape.Lathe(16, rings...).Add(root), "stone")

	top, horns := s.Up(height), &shape.Mesh{}
	for n := 0.0; n < 6; n++ { // a crown that cups the beacon
		curve := []physics.Vec3{{Y: -3, Z: radius - 3}, {Y: 0, Z: radius + 1.6}, {Y: 8, Z: radius + 3}, {Y: 16, Z: radius}, {Y: 22, Z: radius - 7}}
		for i := 1; i < len(curve); i++ {
			horns.Add(shape.Rod(curve[i-1], curve[i].Lerp(curve[i-1], -0.04), 1.5-0.28*float64(i-1), 1.5-0.28*float64(i), shape.Paint{Tile: atlas.Bark}).Turn(n*60 + 30))
		}
		top.Turn(n*60+30).At(0, 20.5, radius-7).PaperLantern().Scale(4).Set("backdrop", true)
	}
	top.landmark(horns.Gradient(-2, p.Stone.Mix(p.Roof, 0.5), 14, p.Trim), "stone")
	return top.Dais(radius)
}

// Orbit returns the spot carried clockwise round a centre.
func (s Spot) Orbit(centre Spot, degrees float64) Spot {
	s.Pos = centre.Turn(degrees).world(centre.local(s.Pos))
	return s.Turn(degrees)
}

// Spiral climbs round a centre on square platforms, starting one step on from
// this spot. It returns the middle of the last.
func (s Spot) Spiral(centre Spot, style Style, count int, size, degrees, rise float64) Spot {
	for range count {
		next := s.Orbit(centre, degrees).Up(rise)
		s.Toward(next).Ahead(size/2).Gap(s.Distance(next)-size, rise)
		s = next.Platform(style, size, size)
	}
	return s
}
