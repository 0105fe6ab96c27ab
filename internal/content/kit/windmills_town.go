package kit

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Quarter is a stretch of both walls of a canyon that people live in. It is only
// drawn, so all of it clings close to the rock, and none of it has a level top.
type Quarter struct {
	From, To  float64 // along the river
	Low, High float64
	Homes     float64 // the share of its plots that are built on
	Mills     string  // the signal that turns its wind wheels; without one it has none
}

// A plot is the face of one hard bed between two ribs.
type plot struct {
	*Canyon
	column, bed int
}

// on returns the rock at a share of the way across the plot and up it, facing out.
func (p plot) on(across, up float64) Spot {
	rib := func(column int) physics.Vec3 {
		return p.face(column, beds[p.bed-1].top).Lerp(p.face(column, beds[p.bed].top), up)
	}
	s, left, right := p.middle[0], rib(p.column), rib(p.column+1)
	s.Pos = shape.Round(left.Lerp(right, across), 10)
	s.Heading = 3 * math.Round(math.Atan2(left.Z-right.Z, left.X-right.X)*60/math.Pi)
	return s
}

func (p plot) chance(seed int) float64 { return atlas.Hash(p.column, p.bed, 20+seed) }

// free reports whether the plot, and so many metres above it, are under the rim and clear of carvings, ledges, buttes and arches.
func (p plot) free(above float64) bool {
	middle := p.on(0.5, 0.5)
	room := physics.BoundsOf(p.on(0.1, -0.3).Ahead(2).Pos, p.on(0.9, 1).At(0, above, 2).Pos, middle.Ahead(-1).Pos)
	return beds[p.bed].top+above+4 < p.ribs[p.column].Rim && !slices.ContainsFunc(middle.level.redRock[p.walls:], func(t shape.Triangle) bool {
		return room.Touches(physics.BoundsOf(t.Corners[0].Pos, t.Corners[1].Pos, t.Corners[2].Pos))
	})
}

// Settle builds homes on a quarter's walls, and hangs creepers, lanterns and banners between them.
// Build first whatever it must leave room for.
func (c *Canyon) Settle(q Quarter) {
	for column, r := range c.ribs {
		for n := 1; n < len(beds); n++ {
			p := plot{c, column, n}
			if r.Along >= q.From && r.Along < q.To && beds[n].tile == atlas.Rock && beds[n-1].top >= q.Low && beds[n].top <= q.High && p.free(2) {
				p.furnish(q)
			}
		}
	}
}

func (p plot) furnish(q Quarter) {
	// Homes gather in hamlets, which climb the wall.
	hamlet := 0.5 + 0.45*atlas.Noise(float64(p.column)/2.5, float64(p.bed)/9, 12) + 0.5*(p.chance(0)-0.5)
	style, size := int(p.chance(1)*60), 0.85+0.15*math.Floor(4*p.chance(5))
	built := hamlet < q.Homes && p.free(6)
	var home *Piece
	switch pick := p.chance(2); {
	case built && pick < 0.5 && p.free(12):
		home = p.on(0.15+0.7*p.chance(3), 0.6*p.chance(4)-0.15).cliffTurret(style%3, 1+style/3%3).Stretch(size, size, 1)
	case built && pick > 0.9 && q.Mills != "":
		at := p.on(0.5, 0.5*p.chance(4))
		at.At(0, 4.6, homeDepth+0.7).windWheel(q.Mills)
		home = at.cliffCottage(style % 3)
	case built:
		home = p.on(0.3+0.4*p.chance(3), 0.6*p.chance(4)).cliffCottage(style%3).Stretch(size, size, 1)
	case hamlet > 1.5*q.Homes+0.15:
	case pick < 0.65:
		p.on(0.5, 1).Up(1.5).Ahead(1).Creeper(style).Stretch(size, size, 1)
	case pick < 0.85:
		p.on(0.5, 0.85).Ahead(1).lanternSwag()
	default:
		p.on(0.5, 1).Ahead(0.9).cliffBanners()
	}
	if home != nil && p.chance(6) < 0.5 {
		home.Set("glow", 12)
	}
}

// MothCarving cuts a great moth into the right wall, or for a side of -1 the left, on the hard bed at a height.
func (c *Canyon) MothCarving(along, side, height float64) {
	bank, p := c.At(along, side*c.Wall(along, height), 0), plot{Canyon: c, bed: max(1, bedAt(height))}
	for column := range c.ribs {
		if c.face(column, 0).Dist(bank.Pos) < c.face(p.column, 0).Dist(bank.Pos) {
			p.column = column
		}
	}
	// It is centred on a rib, and a wing lies on the plot to each side.
	s, left := c.middle[0], plot{c, (p.column + len(c.ribs) - 1) % len(c.ribs), p.bed}
	moth := mothCarving(s.Palette).Warp(func(v physics.Vec3) physics.Vec3 {
		at := p.on(-v.X/ribSpacing, 0.5+v.Y/9)
		if v.X > 0 {
			at = left.on(1-v.X/ribSpacing, 0.5+v.Y/9)
		}
		at.Heading = c.ribs[p.column].from.Heading // one for both wings, so that they meet
		return at.Ahead(v.Z).Pos
	})
	s.Pos, s.Heading = physics.Vec3{}, 0
	s.level.redRock.Add(moth)
	s.decor(named("moth carving", moth)).Set("glow", 10)
}
