package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// GreatTree stands a tree here whose trunk is 4 in radius and whose crown starts 34 up.
func (s Spot) GreatTree() {
	p := s.Palette
	bark := func(shade float64) shape.Paint {
		return shape.Tiled(atlas.Bark, p.Wood.Light(0.25).Dark(shade-0.2))
	}
	rings := []shape.Ring{bark(0.4).Ring(6.5, -1), bark(0.3).Ring(4.8, 1.5)}
	for y := 5.0; y < 42; y += 4.5 {
		rings = append(rings, bark(0.2).Ring(4.2-y/40, y))
	}
	wood, crown := shape.Lathe(12, rings...).Roughen(0.22, 1), blossom(p, 14, 10, 0).Move(0, 50, 0)
	for n := range 7 {
		angle, height := float64(n)*360/7, 40+3.5*float64(n%2)
		crown.Add(blossom(p, 8.5+float64(n%3), 10, n+1).Move(0, height, -16).RotateY(angle))
		wood.Add(shape.Rod(shape.V(0, 30, 0), shape.V(0, 34, -8), 2.2, 1.5, bark(0.25)).
			With(shape.Rod(shape.V(0, 33.7, -7.5), shape.V(0, height, -16), 1.5, 0.7, bark(0.25))).RotateY(angle))
		for _, reach := range []float64{13, 20} {
			lamp := s.Turn(-angle+reach).At(0, height-9+reach/8, reach)
			lamp.PaperLantern().Scale(3).Backdrop()
			crown.Add(shape.Rod(s.local(lamp.Pos), s.local(lamp.Pos).Up(6), 0.06, 0.06, bark(0.5)))
		}
	}
	s.Clear(7).terrain(named("great tree", wood), "wood").Backdrop()
	s.decor(named("great crown", crown.Smooth(shape.NoCreases))).Backdrop()
}

// blossom returns a flattened cloud of petals.
func blossom(p *Palette, radius float64, sides, seed int) shape.Mesh {
	return shape.Ball(radius, sides, sides/2+1, shape.Tiled(atlas.Leaves, shape.White)).Roughen(radius*0.09, seed).
		Scale(1.1, 0.66, 1.1).Gradient(-radius*0.6, p.Blossom.Dark(0.25), radius*0.5, p.Blossom.Light(0.5))
}

// GreatMill stands a windmill here, 44 high and 11 in radius at its foot.
func (s Spot) GreatMill() {
	const size = 4
	p := s.Palette
	wall := func(shade float64) shape.Paint { return shape.Tiled(atlas.Brick, p.Plaster.Dark(shade)) }
	band, roof := shape.Tiled(atlas.Carving, p.Cloth), shape.Tiled(atlas.Shingle, p.Roof)
	timber := shape.Plain(p.Wood.Dark(0.3))
	mill := shape.Lathe(16, shape.Tiled(atlas.Brick, p.Stone).Ring(8, -1), band.Ring(7.6, 5), wall(0.1).Ring(7.5, 6.2),
		band.Ring(6.8, 17), wall(0).Ring(6.7, 18.2), timber.Ring(6, 34), roof.Ring(8, 34.5), roof.Ring(6, 41), roof.Ring(0, 48))
	s.Clear(9).terrain(named("great mill", mill.With(shape.Rod(shape.V(0, 38.5, 0), shape.V(0, 38.5, -9.6), 1.6, 1, timber))), "stone").Backdrop()
	s.At(0, 38.5, 9.2).decor(named("great sails", sails(p, 15))).Set("roll", 10).Backdrop()
	for n := 0.0; n < 12; n++ {
		height := 8 + 2*n
		s.Turn(n*112.5).At(0, height, (7.75-height*0.055)*0.98).Window().Scale(size / 2).Backdrop()
	}
}
