package kit

import (
	"math"

	"lanternfall/assets/gen/internal/shape"
)

// ribSpacing is about how many metres lie between a cave's cross-sections.
const ribSpacing = 3

// A Cave is a floating mountain with a way through it. It is dug a stretch at
// a time, furnished, and closed with Exit:
//
//	cave := at.Cave(&lining, 7, 6)
//	cave.Tunnel(30, 12, 0).Embers(4)
//	hall := cave.Room(24, 18, 10).Frozen().Skylight()
//	hall.Along(0.5).Enemy("spitter", "")
//	at = cave.Exit()
type Cave struct {
	outside *Palette
	ribs    []rib
	seed    int
}

// A rib is a cross-section, and says what the slice that leads to it is like.
type rib struct {
	Spot                    // the middle of the floor
	width, height           float64
	frozen, chasm, skylight bool
	window                  float64 // the side that is open: -1, 1, or 0 for neither
	cliff                   bool
}

// A Stretch is a length of cave.
type Stretch struct {
	cave        *Cave
	first, last int // ribs
}

// Cave opens a mouth here. What is inside is built in the lining's palette.
func (s Spot) Cave(lining *Palette, width, height float64) *Cave {
	return &Cave{s.Palette, []rib{{Spot: s.With(lining), width: width, height: height}}, s.level.random.IntN(1000)}
}

func (c *Cave) end() rib { return c.ribs[len(c.ribs)-1] }

// dig adds ribs along an arc. size gives the width and height at each fraction of it.
func (c *Cave) dig(turn, length, rise float64, size func(t float64) (width, height float64)) Stretch {
	first, at := len(c.ribs)-1, c.end().Spot
	slices := max(1, math.Round(length/ribSpacing))
	for n := 1.0; n <= slices; n++ {
		at = at.Turn(turn/slices/2).At(0, rise/slices, length/slices).Turn(turn / slices / 2)
		width, height := size(n / slices)
		c.ribs = append(c.ribs, rib{Spot: at, width: width, height: height})
	}
	return Stretch{c, first, len(c.ribs) - 1}
}

// Tunnel digs on at the same size, turning evenly.
func (c *Cave) Tunnel(turn, length, rise float64) Stretch {
	from := c.end()
	return c.dig(turn, length, rise, func(float64) (float64, float64) { return from.width, from.height })
}

// Taper digs straight on, to a new size.
func (c *Cave) Taper(length, width, height float64) Stretch {
	from := c.end()
	return c.dig(0, length, 0, func(t float64) (float64, float64) {
		return from.width + (width-from.width)*smoothstep(t), from.height + (height-from.height)*smoothstep(t)
	})
}

// Room digs an oval that swells to a size and narrows again.
func (c *Cave) Room(length, width, height float64) Stretch {
	from := c.end()
	return c.dig(0, length, 0, func(t float64) (float64, float64) {
		swell := 4 * t * (1 - t)
		swell = (swell + math.Sqrt(swell)) / 2
		return from.width + (width-from.width)*swell, from.height + (height-from.height)*swell
	})
}

// Cleft raises the floor by a cliff, under the same roof, and stands a Flue
// against it. It returns the top.
func (c *Cave) Cleft(rise float64) Spot {
	foot := c.end()
	foot.Ahead(-flueDepth).Clear(foot.width / 2).Flue(rise) // nothing grows that would make a step
	for _, side := range []float64{-1, 1} {
		for n, x := 0.0, flueGap/2+2.4; x < foot.width/2+0.5; n, x = n+1, x+2 {
			foot.At(side*x, rise-0.4+1.1*n, -2.2+0.6*n).Stack(1.3, rise+2*n+2)
		}
	}
	c.ribs = append(c.ribs, rib{Spot: foot.At(0, rise, 0.3), width: foot.width, height: foot.height - rise, cliff: true})
	return c.end().Spot
}

// Door digs a short neck and walls it up round a Gate.
func (c *Cave) Door(group string) {
	const door, lintel = 4, 4.6
	at, size := c.Tunnel(0, 6, 0).Along(0.5), c.end()
	at.Gate(group, door, lintel)
	at.Up(size.height+0.8).Slab(Stone, door, size.height+0.8-lintel, 1.2)
	for _, side := range []float64{-1, 1} {
		wing := (size.width-door)/2 + 1.2
		at.Right(side*(door+wing)/2).Block(Stone, wing, size.height+0.4, 1.6)
		at.At(side*(door/2+0.4), 0, -1.5).Lamp()
	}
}

// Exit builds the rock, grows what grows in it, and returns the lip of the far mouth.
func (c *Cave) Exit() Spot {
	c.build()
	c.furnish()
	return c.end().With(c.outside)
}

// Along returns the middle of the floor, a fraction of the way through.
func (s Stretch) Along(fraction float64) Spot {
	place := float64(s.first) + fraction*float64(s.last-s.first)
	index := min(int(place), s.last-1)
	from, to := s.cave.ribs[index], s.cave.ribs[index+1]
	t := place - float64(index)
	return from.Between(to.Spot, t).Turn((to.Heading - from.Heading) * t)
}

// Embers lays a trail through the stretch.
func (s Stretch) Embers(count int) Stretch {
	for n := range count {
		s.Along((float64(n) + 0.5) / float64(count)).Ember()
	}
	return s
}

// each changes the stretch's slices, but for a margin of them at either end.
func (s Stretch) each(margin int, change func(*rib)) Stretch {
	for i := s.first + 1 + margin; i <= s.last-margin; i++ {
		change(&s.cave.ribs[i])
	}
	return s
}

// middle is the margin that leaves two or three slices.
func (s Stretch) middle() int { return max(0, s.last-s.first-2) / 2 }

// Frozen floors the stretch with ice.
func (s Stretch) Frozen() Stretch { return s.each(0, func(r *rib) { r.frozen = true }) }

// Chasm leaves the stretch without a floor.
func (s Stretch) Chasm() Stretch { return s.each(0, func(r *rib) { r.chasm = true }) }

// Skylight opens the middle of the roof.
func (s Stretch) Skylight() Stretch { return s.each(s.middle(), func(r *rib) { r.skylight = true }) }

// Window opens the middle of the left (-1) or right (1) wall, down to the floor.
func (s Stretch) Window(side float64) Stretch {
	return s.each(s.middle(), func(r *rib) { r.window = side })
}

// Shelf returns a place on the floor, a fraction of the way through and so far
// in from the left (-1) or right (1) wall.
func (s Stretch) Shelf(fraction, side, inset float64) Spot {
	nearest := s.cave.ribs[s.first+int(math.Round(fraction*float64(s.last-s.first)))]
	return s.Along(fraction).Right(side * (nearest.width/2 - inset))
}

// glowWorms returns specks of light that hang on threads below the origin.
func glowWorms(color shape.Color) *shape.Mesh {
	worms := &shape.Mesh{Glow: color}
	for n := 0.0; n < 7; n++ {
		drop := 0.5 + math.Mod(n*0.43, 1.1)
		thread := shape.Lathe(3, shape.R(0, -drop-0.12, shape.Plain(shape.White)), shape.R(0.06, -drop, shape.Plain(shape.White)), shape.R(0, 0.4-drop, shape.Plain(0x506090)))
		worms.Add(thread.Move(0.3+0.2*n, 0, 0).Turn(n * 137))
	}
	return worms
}
