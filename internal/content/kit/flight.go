package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// Updraft raises a column of air from here, which lifts open wings by a height. It needs no ground.
func (s Spot) Updraft(width, height float64) *Piece {
	return s.Clear(width/2+1).Up(height/2).marker("Updraft").Stretch(width/2, height/2, width/2)
}

// Vent builds a round well with a turning fan here, under an Updraft. It returns the updraft's top.
func (s Spot) Vent(width, height float64) Spot {
	s.well(width / 2)
	s.fan(width / 2)
	s.Updraft(width, height)
	return s.Up(height)
}

func (s Spot) well(radius float64) {
	const rim = 0.3 // low enough to walk onto
	s.flatten(radius).terrain(s.model("vent", func() shape.Mesh {
		f, dark := Stone.paints(s.Palette), shape.Plain(s.Palette.RockDeep.Dark(0.45))
		return shape.Lathe(16, f.band.Ring(radius+0.75, -0.3), f.band.Ring(radius+0.5, rim), f.rim.Ring(radius, rim), dark.Ring(radius-0.15, 0.1), dark.Ring(0, 0.1))
	}, radius), "stone")
}

func (s Spot) fan(radius float64) {
	s.Up(0.14).Spin(240).decor(s.model("fan", func() shape.Mesh {
		var fan shape.Mesh
		for blade := range 5 {
			reach := radius - 0.25
			fan.Add(shape.Quad(shape.V(0, 0.1, 0), shape.V(reach*0.75, 0, reach*0.5), shape.V(reach, 0.05, 0.1), shape.V(reach*0.7, 0.12, -0.1),
				shape.Plain(s.Palette.Water.Light(0.5))).RotateY(72 * float64(blade)))
		}
		return fan
	}, radius))
}

// Wisp floats a wisp where a hero with its feet here would touch it, and returns this spot.
func (s Spot) Wisp() Spot {
	s.Pickup("wisp")
	return s
}

// Wisps leaves a gap that is crossed by so many wisps, evenly spaced, and returns where it lands.
// About 11 m of level gap to a wisp, or 1.5 m of climb, suits a hero who has no glide.
func (s Spot) Wisps(count int, length, rise float64) Spot {
	requireSizes("wisps", float64(count), length, math.Abs(rise))
	end := s.At(0, rise, length)
	for n := 1; n <= count; n++ {
		s.Between(end, float64(n)/float64(count+1)).Up(1).Wisp()
	}
	return end
}

// Flight leaves a gap too wide for a plain jump, marked by an arc of embers, and returns where it lands. On the
// level, a long jump clears 9 m, and 19 m with the air jump. A glide after the air jump clears 19 m, or 27 m from a long jump,
// and each metre of drop adds 3 m or more. Those are for exact timing: leave a fifth to spare.
func (s Spot) Flight(length, rise float64) Spot {
	requireSizes("flight", length, math.Abs(rise))
	end, embers := s.At(0, rise, length), max(3, math.Round(length/4))
	for n := 1.0; n <= embers; n++ {
		along := n / (embers + 1)
		s.Between(end, along).Up(min(length/5, 2.6) * 4 * along * (1 - along)).Ember()
	}
	return end
}

// Brittle floats a slab of cracked clay whose top is centred here. It falls soon after it is stood on, and comes back.
func (s Spot) Brittle(width, depth float64) *Piece {
	return s.solid("Brittle", s.model("brittle", func() shape.Mesh {
		clay := s.Palette.Roof.Mix(s.Palette.Path, 0.55)
		side := shape.Tiled(atlas.Rock, clay.Dark(0.2))
		return blockMesh(paints{side: side, band: side, rim: shape.Plain(clay.Dark(0.15)), top: shape.Tiled(atlas.Dirt, clay)}, width, 0.5, depth)
	}, width, depth), "stone").Set("crumbles", true)
}

// BrittlePad is a square Brittle slab whose near edge is here. It returns the far edge.
func (s Spot) BrittlePad(size float64) Spot {
	s.Ahead(size/2).Brittle(size, size)
	return s.Ahead(size)
}
