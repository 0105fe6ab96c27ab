package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// sectionSpacing is about how many metres lie between a cave's cross-sections.
const sectionSpacing = 3

// A Cave is a floating mountain with a way through it. It is dug a stretch at
// a time, furnished, and closed with Exit:
//
//	cave := at.Cave(&lining, 7, 6)
//	cave.Tunnel(30, 12, 0).Embers(4)
//	hall := cave.Room(24, 18, 10).Frozen().Skylight()
//	hall.Along(0.5).Enemy("spitter", "")
//	at = cave.Exit()
type Cave struct {
	outside  *Palette
	sections []section
	seed     int
}

// A section is a cross-section, and says what the slice that leads to it is like.
type section struct {
	Spot                    // the middle of the floor
	width, height           float64
	frozen, chasm, skylight bool
	window                  float64 // the side that is open: -1, 1, or 0 for neither
	cliff                   bool
}

// A Passage is a length of cave.
type Passage struct {
	cave        *Cave
	first, last int // sections
}

// Cave opens a mouth here. What is inside is built in the lining's palette.
func (s Spot) Cave(lining *Palette, width, height float64) *Cave {
	requireSizes("cave", width, height)
	return &Cave{s.Palette, []section{{Spot: s.With(lining), width: width, height: height}}, s.level.random.IntN(1000)}
}

func (c *Cave) end() section { return c.sections[len(c.sections)-1] }

// dig adds sections along an arc. size gives the width and height at each fraction of it.
func (c *Cave) dig(turn, length, rise float64, size func(t float64) (width, height float64)) Passage {
	requireSizes("cave", length)
	first, at := len(c.sections)-1, c.end().Spot
	slices := max(1, math.Round(length/sectionSpacing))
	for n := 1.0; n <= slices; n++ {
		at = at.Turn(turn/slices/2).At(0, rise/slices, length/slices).Turn(turn / slices / 2)
		width, height := size(n / slices)
		requireSizes("cave", width, height)
		c.sections = append(c.sections, section{Spot: at, width: width, height: height})
	}
	return Passage{c, first, len(c.sections) - 1}
}

// Tunnel digs on at the same size, turning evenly.
func (c *Cave) Tunnel(turn, length, rise float64) Passage {
	from := c.end()
	return c.dig(turn, length, rise, func(float64) (float64, float64) { return from.width, from.height })
}

// Taper digs straight on, to a new size.
func (c *Cave) Taper(length, width, height float64) Passage {
	from := c.end()
	return c.dig(0, length, 0, func(t float64) (float64, float64) {
		return from.width + (width-from.width)*atlas.Ease(t), from.height + (height-from.height)*atlas.Ease(t)
	})
}

// Room digs an oval that swells to a size and narrows again.
func (c *Cave) Room(length, width, height float64) Passage {
	from := c.end()
	return c.dig(0, length, 0, func(t float64) (float64, float64) {
		swell := 4 * t * (1 - t)
		swell = (swell + math.Sqrt(swell)) / 2
		return from.width + (width-from.width)*swell, from.height + (height-from.height)*swell
	})
}

// Cliff raises the floor by a cliff, under the same roof, and stands KickWalls
// against it. It returns the top.
func (c *Cave) Cliff(rise float64) Spot {
	foot := c.end()
	foot.Ahead(-kickDepth).Clear(foot.width / 2).KickWalls(rise) // nothing grows that would make a step
	for _, side := range []float64{-1, 1} {
		for n, x := 0.0, kickGap/2+2.4; x < foot.width/2+0.5; n, x = n+1, x+2 {
			foot.At(side*x, rise-0.4+1.1*n, -2.2+0.6*n).RockPillar(1.3, rise+2*n+2)
		}
	}
	c.sections = append(c.sections, section{Spot: foot.At(0, rise, 0.3), width: foot.width, height: foot.height - rise, cliff: true})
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
	require(len(c.sections) > 1, "a cave needs a tunnel or a room before its exit")
	c.build()
	c.furnish()
	return c.end().With(c.outside)
}

// Along returns the middle of the floor, a fraction of the way through.
func (p Passage) Along(fraction float64) Spot {
	require(fraction >= 0 && fraction <= 1, "a place in a cave is a fraction from 0 to 1")
	place := float64(p.first) + fraction*float64(p.last-p.first)
	index := min(int(place), p.last-1)
	from, to := p.cave.sections[index], p.cave.sections[index+1]
	t := place - float64(index)
	return from.Between(to.Spot, t).Turn((to.Heading - from.Heading) * t)
}

// Embers lays a trail through the passage.
func (p Passage) Embers(count int) Passage {
	for n := range count {
		p.Along((float64(n) + 0.5) / float64(count)).Ember()
	}
	return p
}

// each changes the passage's slices, but for a margin of them at either end.
func (p Passage) each(margin int, change func(*section)) Passage {
	for i := p.first + 1 + margin; i <= p.last-margin; i++ {
		change(&p.cave.sections[i])
	}
	return p
}

// middle is the margin that leaves two or three slices.
func (p Passage) middle() int { return max(0, p.last-p.first-2) / 2 }

// Frozen floors the passage with ice.
func (p Passage) Frozen() Passage { return p.each(0, func(r *section) { r.frozen = true }) }

// Chasm leaves the passage without a floor.
func (p Passage) Chasm() Passage { return p.each(0, func(r *section) { r.chasm = true }) }

// Skylight opens the middle of the roof.
func (p Passage) Skylight() Passage {
	return p.each(p.middle(), func(r *section) { r.skylight = true })
}

// Window opens the middle of the left (-1) or right (1) wall, down to the floor.
func (p Passage) Window(side float64) Passage {
	return p.each(p.middle(), func(r *section) { r.window = side })
}

// NearWall returns a place on the floor, a fraction of the way through and so far
// in from the left (-1) or right (1) wall.
func (p Passage) NearWall(fraction, side, inset float64) Spot {
	at := p.Along(fraction)
	nearest := p.cave.sections[p.first+int(math.Round(fraction*float64(p.last-p.first)))]
	return at.Right(side * (nearest.width/2 - inset))
}

// glowWorms returns specks of light that hang on threads below the origin.
func glowWorms(color shape.Color) shape.Mesh {
	return shape.Repeat(7, func(n float64) shape.Mesh {
		drop := 0.5 + math.Mod(n*0.43, 1.1)
		thread := shape.Lathe(3, shape.Plain(shape.White).Ring(0, -drop-0.12), shape.Plain(shape.White).Ring(0.06, -drop), shape.Plain(0x506090).Ring(0, 0.4-drop))
		return thread.Move(0.3+0.2*n, 0, 0).RotateY(n * 137)
	}).Glowing(color)
}
