package raster

import (
	"math"
	"math/bits"
)

// A tile is this many columns of a band. Light that cannot reach a tile is not worked out for its pixels.
const (
	tileShift   = 5
	tileColumns = 1 << tileShift
	tileStrips  = tileColumns / lanes
)

// lighting is a frame's Light, with where on the screen each part of it can fall.
type lighting struct {
	Light
	rayX, rayY       float32 // X/Z and Y/Z at the first pixel
	rayPerX, rayPerY float32 // what they gain with a column and a row
	frontGlow        float32 // in levels of alpha
	areas            []area
}

// area is the pixels that one member of a lightSet may reach.
type area struct {
	member                   lightSet
	left, right, top, bottom float32
}

func (l *lighting) set(scene *Scene) {
	l.Light, l.areas, l.frontGlow = scene.Light, l.areas[:0], 0
	l.rayPerX, l.rayPerY = 2*l.SpreadX/float32(scene.Width), -2*l.SpreadY/float32(scene.Height)
	l.rayX, l.rayY = float32(l.rayPerX/2)-l.SpreadX, float32(l.rayPerY/2)+l.SpreadY
	if scene.Fine {
		l.frontGlow = FrontGlow * 255
	}
	for i := range l.Glades {
		l.addArea(i, l.Glades[i].Ball, Vec3{})
	}
	for i := range l.Lamps {
		l.addArea(firstLamp+i, l.Lamps[i].Ball, Vec3{})
	}
	for i := range l.Shadows {
		s := &l.Shadows[i]
		l.addArea(firstShadow+i, s.Caster, l.ToSun.times(-s.Length))
	}
}

// addArea notes the pixels that a ball may cover as it moves along a path.
func (l *lighting) addArea(member int, b Ball, path Vec3) {
	const nearest, spare = 1e-3, 2
	inf := float32(math.Inf(1))
	a := area{1 << member, inf, -inf, inf, -inf}
	for corner := range 16 {
		side := func(axis int) float32 { return float32(corner>>axis&1*2-1) * b.Radius }
		p := b.Center.minus(Vec3{side(0), side(1), side(2)}).minus(path.times(-float32(corner >> 3)))
		nearness := 1 / max(p.Z, nearest)
		x, y := (p.X*nearness+l.SpreadX)/l.rayPerX, (p.Y*nearness-l.SpreadY)/l.rayPerY
		a.left, a.right, a.top, a.bottom = min(a.left, x-spare), max(a.right, x+spare), min(a.top, y-spare), max(a.bottom, y+spare)
	}
	// A path that passes the eye may be seen in any direction.
	if (b.Center.Z < b.Radius) != (b.Center.Z+path.Z < b.Radius) {
		a = area{1 << member, -inf, inf, -inf, inf}
	}
	l.areas = append(l.areas, a)
}

// fillTiles finds what may fall on each tile of a band, or on the pixels that a vector loop takes with its last.
func (l *lighting) fillTiles(tiles []lightSet, top int) {
	fill(tiles, gloomy)
	last := float32(len(tiles) - 1)
	for _, a := range l.areas {
		if a.top < float32(top+bandRows) && a.bottom > float32(top) && a.right > 0 && a.left < (last+1)*tileColumns {
			for i := int(max((a.left-lanes)/tileColumns, 0)); i <= int(min(a.right/tileColumns, last)); i++ {
				tiles[i] |= a.member
			}
		}
	}
}

// narrowTiles takes from a band's tiles what falls only in front of their solid pixels or behind them.
func (l *lighting) narrowTiles(tiles []lightSet, byStrip []extremes, top int) {
	const leeway = 1.01 // for rounding, by a wide margin
	for i := 0; i*tileStrips < len(byStrip); i++ {
		if tiles[i] == gloomy {
			continue
		}
		all := byStrip[i*tileStrips]
		for _, strip := range byStrip[i*tileStrips : min((i+1)*tileStrips+1, len(byStrip))] {
			all = extremes{lesser(all.farthest, strip.farthest), greater(all.nearest, strip.nearest)}
		}
		left, high := float32(i*tileColumns)*l.rayPerX-l.SpreadX, float32(top)*l.rayPerY+l.SpreadY
		tiles[i] = l.within(tiles[i], &frustum{
			left: left, right: left + (tileColumns+lanes)*l.rayPerX, low: high + bandRows*l.rayPerY, high: high,
			near: 1 / (all.nearest*leeway + 1e-9), far: leeway / (all.farthest + 1e-9),
		})
	}
}

// frustum is the part of view space between two values of each of X/Z, Y/Z and Z.
type frustum struct{ left, right, low, high, near, far float32 }

// box returns the middle and half the size of a box round the part of the frustum between two distances.
func (f *frustum) box(near, far float32) (middle, half Vec3) {
	least := Vec3{lesser(f.left*near, f.left*far), lesser(f.low*near, f.low*far), near}
	most := Vec3{greater(f.right*near, f.right*far), greater(f.high*near, f.high*far), far}
	half = most.minus(least).times(0.5)
	return most.minus(half), half
}

func (f *frustum) touches(b *Ball) bool {
	near, far := greater(f.near, b.Center.Z-b.Radius), lesser(f.far, b.Center.Z+b.Radius)
	if near > far {
		return false
	}
	middle, half := f.box(near, far)
	x, y := greater(abs(b.Center.X-middle.X)-half.X, 0), greater(abs(b.Center.Y-middle.Y)-half.Y, 0)
	gap := Vec3{x, y, greater(abs(b.Center.Z-middle.Z)-half.Z, 0)}
	return gap.dot(gap) < b.Radius*b.Radius
}

// within returns the part of a set that can change a pixel in a frustum.
func (l *Light) within(set lightSet, f *frustum) lightSet {
	middle, half := f.box(f.near, f.far)
	around, cleared, fronts := Ball{middle, half.length()}, false, false
	for left := set &^ gloomy; left != 0; left &= left - 1 {
		var reaches bool
		switch member := bits.TrailingZeros64(uint64(left)); {
		case member >= firstShadow:
			reaches = l.Shadows[member-firstShadow].touches(around)
		case member >= firstLamp:
			reaches = f.touches(&l.Lamps[member-firstLamp].Ball)
		default:
			g := &l.Glades[member]
			if reaches = f.touches(&g.Ball); reaches {
				deepInside := (g.Radius-g.Center.minus(middle).length()-around.Radius)*g.Steepness > 1
				cleared, fronts = cleared || deepInside, fronts || !deepInside && g.Front > 0
			}
		}
		if !reaches {
			set &^= left & -left
		}
	}
	if cleared && !fronts {
		set &^= gloomy | allGlades
	}
	return set
}
