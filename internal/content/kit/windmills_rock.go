package kit

import (
	"math"
	"slices"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Red rock is laid down in beds, by its height above a river at 0, so that the
// same stripes run through every wall, butte and arch. It is built in the
// level's own space, and nothing but its tops is level enough to stand on.

// A bed is one layer of red rock.
type bed struct {
	top     float64
	setBack float64 // how far a wall has drawn back by the bed's top
	tile    atlas.Tile
	color   shape.Color
}

const (
	paleRock = 0xffe0b0
	riverBed = -0.5
	// Under this height rock is only drawn. A fall ends 10 m below the lowest solid, which is then just under the water.
	lowestRock = 7.0
)

var beds = []bed{
	{2.5, -7.5, atlas.Rock, 0xb07070}, {lowestRock, -6.5, atlas.Rock, 0xd87868}, {13, -6.2, atlas.Rock, 0xf08058},
	{14.5, -6.9, atlas.Dirt, 0xf8c098}, {20, -4, atlas.Dirt, 0xf09868}, {29, -3.6, atlas.Rock, 0xf06c40},
	{30.5, -4.4, atlas.Dirt, paleRock}, {35, -2, atlas.Dirt, 0xf09458}, {37, -2.3, atlas.Dirt, 0xb85058},
	{45, -0.5, atlas.Rock, 0xff8048}, {46.5, -1.3, atlas.Dirt, paleRock}, {52, 1.5, atlas.Dirt, 0xf8a060},
	{61, 2, atlas.Rock, 0xf06840}, {62.5, 1.2, atlas.Dirt, paleRock}, {68, 4, atlas.Dirt, 0xf09860},
	{77, 4.4, atlas.Rock, 0xff8850}, {79, 3.6, atlas.Dirt, paleRock}, {130, 8, atlas.Rock, 0xffb070},
}

func bedAt(height float64) int {
	return max(0, slices.IndexFunc(beds, func(b bed) bool { return b.top >= min(height, 130) }))
}

// setBack returns how far a wall has drawn back at a height.
func setBack(height float64) float64 {
	n := bedAt(height)
	if n == 0 {
		return beds[0].setBack
	}
	below, above := beds[n-1], beds[n]
	return below.setBack + (above.setBack-below.setBack)*(height-below.top)/(above.top-below.top)
}

// relief is what is left of setBack without a wall's steady lean: hard beds stand out, and soft ones are worn in.
func relief(height float64) float64 { return 0.155*height - 7.8 - setBack(height) }

// seams lists two heights, and those between them at which one bed gives way to the next.
func seams(low, high float64) []float64 {
	heights := []float64{low}
	for _, b := range beds {
		if b.top > low+0.5 && b.top < high-0.5 {
			heights = append(heights, b.top)
		}
	}
	return append(heights, high)
}

// rockFace stretches beds over columns, which run to the right as they are seen. Each shows a share of a tile's width.
func rockFace(columns int, share float64, heights []float64, corner func(column int, height float64) physics.Vec3) shape.Mesh {
	return weatheredFace(0, columns, share, heights, corner, func(b bed, _, _, _ int) bed { return b })
}

// weatheredFace is a rockFace that asks what has become of a bed, at each corner of each column.
func weatheredFace(first, last int, share float64, heights []float64, corner func(column int, height float64) physics.Vec3, weather func(b bed, column, right, up int) bed) shape.Mesh {
	return shape.Grid(last-first, len(heights)-1, func(column, row, right, up int) shape.Vertex {
		b := weather(beds[bedAt((heights[row]+heights[row+1])/2)], first+column, right, up)
		column += first + right
		pos := corner(column, heights[row+up])
		color := b.color.Dark(0.1 * float64(1-up)).Light(0.14 * atlas.Noise(pos.X/9, pos.Z/9, row))
		depth := min(1, math.Ceil((heights[row+1]-heights[row])/2)/4)
		if b.tile == atlas.Carving {
			depth = 1
		}
		return shape.Tiled(b.tile, color).At(pos, share*shape.Zigzag(float64(column)), float64(1-up)*depth)
	}).Without(func(t shape.Triangle) bool { return t.Normal() == physics.Vec3{} })
}

// weathered breaks up a wall's stripes. Hard beds split into columns here and there, pale
// ones are carved, and rain has bleached and stained them all in upright streaks.
func weathered(b bed, column, right, up int) bed {
	stretch := atlas.Noise(float64(column)/4, b.top, 10)
	switch {
	case b.color == paleRock && stretch > -0.1:
		b.tile = atlas.Carving
	case b.tile == atlas.Rock && stretch > 0.2:
		b.tile = atlas.Bark
	}
	streak := atlas.Noise(float64(column+right)/1.4, (b.top+6*float64(up))/26, 11)
	b.color = b.color.Mix(0xffe0a8, 0.15+0.7*streak).Mix(0xa84868, -0.6*streak-0.1)
	return b
}

// rock places a mesh that is in the level's own space.
func (s Spot) rock(name string, mesh shape.Mesh) (pieces []*Piece) {
	s.Pos, s.Heading = physics.Vec3{}, 0
	s.level.redRock.Add(mesh)
	sunk := func(t shape.Triangle) bool { return t.Center().Y < lowestRock }
	pieces = append(pieces, s.terrain(named(name, mesh.Without(sunk)), "stone"))
	if foot := mesh.Without(func(t shape.Triangle) bool { return !sunk(t) }); len(foot) > 0 {
		pieces = append(pieces, s.decor(named(name+" foot", foot)))
	}
	return pieces
}

// sand covers a level outline with squares of sand and thin grass.
func sand(p *Palette, outline []physics.Vec3) (mesh shape.Mesh) {
	const square = 5
	bounds := physics.BoundsOf(outline[0], outline[1:]...)
	for x := math.Floor(bounds.Min.X / square); x*square < bounds.Max.X; x++ {
		for z := math.Floor(bounds.Min.Z / square); z*square < bounds.Max.Z; z++ {
			part := trimmed(outline, func(v physics.Vec3) float64 { return v.X - x*square })
			part = trimmed(part, func(v physics.Vec3) float64 { return (x+1)*square - v.X })
			part = trimmed(part, func(v physics.Vec3) float64 { return v.Z - z*square })
			part = trimmed(part, func(v physics.Vec3) float64 { return (z+1)*square - v.Z })
			var corners []shape.Vertex
			for _, v := range part {
				color := p.Path.Mix(p.Grass, 0.15+1.1*atlas.Noise(v.X/8, v.Z/8, 3))
				corners = append(corners, shape.Tiled(atlas.Dirt, color).At(v, shape.Zigzag(v.X/square), shape.Zigzag(v.Z/square)))
			}
			mesh.Add(shape.Face(corners...))
		}
	}
	return mesh.Without(func(t shape.Triangle) bool { return t.Normal().Y <= 0 })
}

// trimmed returns the part of an outline where a distance is positive.
func trimmed(outline []physics.Vec3, distance func(physics.Vec3) float64) (kept []physics.Vec3) {
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		a, b := distance(from), distance(to)
		if a >= 0 {
			kept = append(kept, from)
		}
		if a*b < 0 {
			kept = append(kept, from.Lerp(to, a/(a-b)))
		}
	}
	return kept
}

// brink returns an uneven oval round this spot, anticlockwise from above. Its corners are on a circle's, so it stays convex.
func (s Spot) brink(across, along float64) (outline []physics.Vec3) {
	sides := 6 + 2*int((across+along)/5)
	for n := range sides {
		sin, cos := shape.SinCos((float64(n) + 0.5*atlas.Hash(n, int(s.Pos.Z), 1)) * 360 / float64(sides))
		outline = append(outline, shape.Round(s.world(shape.V(1.04*across*sin, 0, 1.04*along*cos)), 8).XZ().At(s.Pos.Y))
	}
	return outline
}

const capThickness = 1.4

// capped hangs rock from a level outline: a pale slab, and under that, down to a foot, wherever under puts each corner.
func (s Spot) capped(outline []physics.Vec3, foot float64, under func(corner physics.Vec3, height float64) physics.Vec3) shape.Mesh {
	neck := s.Pos.Y - capThickness
	heights := append(seams(foot, neck-1.6), neck)
	corner := func(column int) physics.Vec3 { return outline[column%len(outline)] }
	body := rockFace(len(outline), 0.6, heights, func(column int, height float64) physics.Vec3 {
		if height == neck {
			return corner(column).XZ().At(neck)
		}
		return shape.Round(under(corner(column), height), 8).XZ().At(height)
	})
	slab := shape.Grid(len(outline), 1, func(column, _, right, up int) shape.Vertex {
		return shape.Tiled(atlas.Rock, paleRock).At(corner(column+right).Up(capThickness*float64(up-1)), 0.6*shape.Zigzag(float64(column+right)), 0.25*float64(1-up))
	})
	return body.With(slab, sand(s.Palette, outline))
}

// tower returns a column of rock whose top is centred here.
func (s Spot) tower(across, along, foot float64) shape.Mesh {
	waist := min(1.5, 0.3*min(across, along))
	return s.capped(s.brink(across, along), foot, func(corner physics.Vec3, height float64) physics.Vec3 {
		worn := 0.6*relief(height) + 0.7*atlas.Noise(corner.X/3+height/17, corner.Z/3, 2)
		return corner.Add(corner.Sub(s.Pos).Unit().Scale(0.055*(s.Pos.Y-height) + waist*(0.7*worn-1)))
	})
}

// Butte raises a column of red rock out of the river, to a level top that is centred here and reaches so far each way.
func (s Spot) Butte(across, along float64) Spot {
	requireSizes("butte", across, along, s.Pos.Y-lowestRock-capThickness-2.2)
	s.rock("butte", s.tower(across, along, riverBed))
	return s
}

// GreatButte is a round Butte that shows from any distance.
func (s Spot) GreatButte(radius float64) Spot {
	requireSizes("butte", radius, s.Pos.Y-lowestRock-capThickness-2.2)
	for _, piece := range s.rock("great butte", s.tower(radius, radius, riverBed)) {
		piece.Backdrop()
	}
	return s
}

// Knoll is a Butte that stands on ground so far below.
func (s Spot) Knoll(across, along, height float64) Spot {
	requireSizes("knoll", across, along, height-capThickness-1.6)
	s.rock("knoll", s.tower(across, along, s.Pos.Y-height-0.5))
	s.Up(-height).Clear(max(across, along))
	return s
}

// Ledge juts a shelf of red rock out of a wall that is at most so far behind. Its top is centred here.
func (s Spot) Ledge(across, out, back float64) Spot {
	requireSizes("ledge", across, out, back)
	outline, depth := s.brink(across, out), 6+1.2*out
	for i, corner := range outline {
		if p := s.local(corner); p.Z > 0 {
			outline[i] = shape.Round(s.world(shape.V(p.X, 0, p.Z*(back+out)/out)), 8).XZ().At(s.Pos.Y)
		}
	}
	root := s.Ahead(-back).Pos
	s.rock("ledge", s.capped(outline, s.Pos.Y-depth, func(corner physics.Vec3, height float64) physics.Vec3 {
		return corner.Lerp(root, math.Pow((s.Pos.Y-height)/depth, 1.4))
	}))
	return s
}

// RockArch throws a bridge of red rock across the way. Its level top is centred here, and reaches so far
// to each side and along the way. It is so thick in the middle, and its legs go down by a further drop.
func (s Spot) RockArch(across, along, thickness, drop float64) Spot {
	const columns = 16
	requireSizes("rock arch", across, along, drop, thickness)
	top, foot := s.Pos.Y, max(s.Pos.Y-thickness-drop, lowestRock)
	corner := func(column int, height, side float64) physics.Vec3 {
		x := 2*float64(column)/columns - 1
		height = max(height, foot, top-thickness-drop*(1-math.Sqrt(1-x*x)))
		worn := min(1, (top-height)/3) * (0.6*relief(height) + 0.6*atlas.Noise(x*5, height/9, 4) - 0.5)
		return shape.Round(s.world(shape.V(x*across, 0, side*(along+worn))), 8).XZ().At(height)
	}
	heights := seams(foot, top)
	near := rockFace(columns, 0.6, heights, func(column int, height float64) physics.Vec3 { return corner(column, height, 1) })
	far := rockFace(columns, 0.6, heights, func(column int, height float64) physics.Vec3 { return corner(columns-column, height, -1) })
	strips := math.Ceil(along / 3)
	belly := shape.Grid(columns, int(strips), func(column, strip, right, up int) shape.Vertex {
		pos := corner(column+right, foot, -1).Lerp(corner(column+right, foot, 1), float64(strip+up)/strips)
		return shape.Tiled(atlas.Rock, 0xe87850).At(pos, 0.6*shape.Zigzag(float64(column+right)), shape.Zigzag(float64(strip+up)))
	})
	deck := []physics.Vec3{corner(0, top, 1), corner(columns, top, 1), corner(columns, top, -1), corner(0, top, -1)}
	s.rock("rock arch", near.With(far, belly, sand(s.Palette, deck)))
	return s
}

// BalancedRock is a Brittle slab whose near edge is here, on the point of a needle of rock. It returns the far edge.
func (s Spot) BalancedRock(size float64) Spot {
	const sides = 6
	requireSizes("balanced rock", size, s.Pos.Y-lowestRock)
	tip := s.At(0, -0.5, size/2).Pos
	needle := rockFace(sides, 0.4, seams(riverBed, tip.Y), func(column int, height float64) physics.Vec3 {
		sin, cos := shape.SinCos(float64(column%sides)*360/sides + tip.Z)
		radius := min(0.3*(tip.Y-height), 1+0.035*(tip.Y-height)+0.35*relief(height))
		return shape.Round(tip.Add(shape.V(radius*sin, 0, radius*cos)), 8).XZ().At(height)
	})
	s.rock("needle", needle)
	clay := *s.Palette
	clay.Roof = clay.Rock
	return s.With(&clay).BrittlePad(size).With(s.Palette)
}

// Sow scatters the palette's plants over a level oval that is centred here, wherever there is room.
func (s Spot) Sow(across, along float64) {
	requireSizes("sown ground", across, along)
	for _, planting := range s.Palette.Flora {
		for range int(math.Pi * across * along / planting.area()) {
			sin, cos := shape.SinCos(s.level.between(0, 360))
			out := math.Sqrt(s.level.between(0.1, 0.8))
			at := s.At(across*out*sin, 0, along*out*cos)
			if at.crowded(planting.Room) {
				continue
			}
			at.Pos, at.Heading = shape.Round(at.Pos, 10), s.level.anyHeading()
			planting.Plant(at.Clear(planting.Room / 2))
		}
	}
}
