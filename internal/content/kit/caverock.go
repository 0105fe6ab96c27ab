package kit

import (
	"math"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// The corners of half a cross-section, from the edge of the path to the top of the roof.
const (
	pathEdge = iota
	midFloor
	wallFoot
	skirting
	waist
	shoulder
	vault
	apex

	// A whole one starts at the path's left edge, and goes right, up and over.
	sectionCorners = 2*apex + 1
)

// cornerOf returns which corner of which side a corner of a whole cross-section is.
func cornerOf(corner int) (part int, side float64) {
	if corner %= sectionCorners; corner == 0 {
		return pathEdge, -1
	} else if corner <= apex+1 {
		return corner - 1, 1
	}
	return sectionCorners - corner, -1
}

// faceOf returns the higher part of the face that follows a corner, and its side.
func faceOf(corner int) (part int, side float64) {
	if corner <= apex {
		return corner, 1
	}
	return sectionCorners - corner, -1
}

func (c *Cave) jitter(index, corner, axis int) float64 {
	return 2*atlas.Hash(index, corner%sectionCorners, c.seed+axis) - 1
}

// inner returns a corner of the hollow. Only the floor is left even.
func (c *Cave) inner(index, corner int) physics.Vec3 {
	r := c.sections[index]
	part, side := cornerOf(corner)
	w, h, rough := r.width/2, r.height, min(0.3+r.width/40, 0.8)
	path := min(1.3, w*0.4)
	x := [...]float64{path, (path + w) / 2, w - 0.5, w + 0.1, w + 0.45, w * 0.88, w * 0.5, 0}[part]
	y := [...]float64{0, 0, 0, 1, h * 0.45, h * 0.78, h * 0.97, h * 1.04}[part]
	ahead := 0.0
	if part > skirting {
		y += rough * c.jitter(index, corner, 1)
		if !r.cliff && index+1 < len(c.sections) && !c.sections[index+1].cliff {
			ahead = 0.7 * c.jitter(index, corner, 2)
		}
	} else {
		rough = 0.28
	}
	return r.At(side*(x+rough*c.jitter(index, corner, 0)), y, ahead).Pos
}

// outer returns the corner of the mountain that lies beyond an inner one.
func (c *Cave) outer(index, corner int) physics.Vec3 {
	r := c.sections[index]
	part, side := cornerOf(corner)
	fromEnd := min(index, len(c.sections)-1-index)
	bulk := 0.55 + 0.45*atlas.Ease(float64(fromEnd)/2)
	swell := atlas.Noise(float64(index)/3, side, c.seed)
	w, h := r.width/2+(4.6+1.5*swell)*bulk, r.height
	keel := (7 + r.width*0.45) * bulk * (1 + 0.35*atlas.Noise(float64(index)/2, 5, c.seed))
	peak := (8 + 6*atlas.Noise(float64(index)/2.2, 9, c.seed)) * bulk
	if r.skylight || index+1 < len(c.sections) && c.sections[index+1].skylight {
		peak = 2.5 // a deep shaft would let no light in
	}
	x := [...]float64{0.4, w * 0.5, w * 0.88, w * 1.05, w, w * 0.8, w * 0.4, 0}[part]
	y := [...]float64{-keel, -keel * 0.65, -keel * 0.32, -0.5, h * 0.55, h*0.9 + peak*0.2, h + peak*0.6, h + peak}[part]
	ahead := 0.8 * c.jitter(index, corner, 5)
	if fromEnd == 0 { // the rock leans back from a mouth
		ahead = math.Copysign(1.3+0.6*c.jitter(index, corner, 5), 0.5-float64(index))
	}
	return r.At(side*x*(1+0.1*c.jitter(index, corner, 3)), y+0.8*c.jitter(index, corner, 4), ahead).Pos
}

// walled reports whether there is rock in the face before a section and after a corner.
func (c *Cave) walled(index, corner int) bool {
	if index < 1 || index >= len(c.sections) {
		return false
	}
	r := c.sections[index]
	switch part, side := faceOf((corner + sectionCorners) % sectionCorners); {
	case part <= wallFoot:
		return !r.chasm
	case part <= shoulder:
		return r.window != side
	default:
		return !r.skylight || part == vault && side < 0
	}
}

// A cell is a corner of a section.
type cell struct{ index, corner int }

// build lays the hollow and the mountain as two skins, and joins them round every opening.
func (c *Cave) build() {
	origin := c.sections[0].Turn(-c.sections[0].Heading)
	origin.Pos = shape.Round(origin.Pos, 1)
	rock, ice := shape.Mesh{}, shape.Mesh{}
	vertex := func(at cell, pos physics.Vec3, paint shape.Paint) shape.Vertex {
		u, v := float64(at.index), float64(at.corner)
		if paint.Tile != atlas.Ice {
			u, v = u/2, v/2
		}
		return paint.At(pos.Sub(origin.Pos), shape.Zigzag(u), shape.Zigzag(v))
	}
	for index := 1; index < len(c.sections); index++ {
		for corner := range sectionCorners {
			if !c.walled(index, corner) {
				continue
			}
			cells := [4]cell{{index - 1, corner}, {index - 1, corner + 1}, {index, corner + 1}, {index, corner}}
			var in, out [4]shape.Vertex
			for n, at := range cells {
				in[n] = vertex(at, c.inner(at.index, at.corner), c.innerPaint(cell{index, corner}, at))
				out[3-n] = vertex(at, c.outer(at.index, at.corner), c.outerPaint(cell{index, corner}, at))
			}
			if part, _ := faceOf(corner); part <= wallFoot && c.sections[index].frozen {
				ice.Add(shape.Face(in[:]...))
			} else {
				rock.Add(shape.Face(in[:]...))
			}
			rock.Add(shape.Face(out[:]...))
			for n, beyond := range [4]cell{{index - 1, corner}, {index, corner + 1}, {index + 1, corner}, {index, corner - 1}} {
				if !c.walled(beyond.index, beyond.corner) {
					rim := shape.Tiled(atlas.Rock, c.outside.Rock)
					rock.Add(shape.Quad(in[(n+1)%4].Pos, in[n].Pos, out[3-n].Pos, out[3-(n+1)%4].Pos, rim))
				}
			}
		}
	}
	origin.terrain(named("cave", rock), "stone")
	if len(ice) > 0 {
		origin.terrain(named("cave ice", ice), "ice")
	}
}

// innerPaint paints one corner of an inner face.
func (c *Cave) innerPaint(face, at cell) shape.Paint {
	r := c.sections[face.index]
	p := r.Palette
	facePart, _ := faceOf(face.corner)
	part, _ := cornerOf(at.corner)
	patch := 0.5 + 0.5*c.jitter(at.index, at.corner, 6)
	switch {
	case facePart > wallFoot || r.cliff:
		height := [...]float64{0, 0, 0.1, 0, 0.15, 0.5, 0.8, 1}[part]
		return shape.Tiled(atlas.Rock, p.Rock.Mix(p.RockDeep, height+0.3*(patch-0.5)))
	case r.frozen:
		return shape.Tiled(atlas.Ice, p.Ice.Mix(shape.White, 0.3*patch*float64(part)))
	case facePart == pathEdge:
		return shape.Tiled(atlas.Dirt, p.Path)
	}
	return shape.Tiled(atlas.Grass, p.Grass.Mix(p.GrassLight, patch))
}

// outerPaint paints one corner of an outer face: snow above a ragged line, and rock below.
func (c *Cave) outerPaint(face, at cell) shape.Paint {
	p := c.outside
	facePart, _ := faceOf(face.corner)
	if facePart > vault || facePart == vault && c.jitter(face.index, face.corner, 7) > -0.4 {
		return shape.Tiled(atlas.Grass, p.GrassLight)
	}
	part, _ := cornerOf(at.corner)
	return shape.Tiled(atlas.Rock, p.RockDeep.Mix(p.Rock, float64(part)/skirting))
}

// furnish lights the cave with crystals, from alternate walls, and hangs its roof.
func (c *Cave) furnish() {
	for index, r := range c.sections {
		next := c.sections[min(index+1, len(c.sections)-1)]
		if r.cliff || next.cliff {
			continue
		}
		for corner := range sectionCorners {
			at := r.Turn(r.level.anyHeading() - r.Heading)
			at.Pos = shape.Round(c.inner(index, corner), 10)
			if c.walled(max(index, 1), corner) && c.walled(max(index, 1), corner-1) && c.walled(min(index+1, len(c.sections)-1), corner) {
				c.grow(at, index, corner)
			}
		}
	}
}

func (c *Cave) grow(at Spot, index, corner int) {
	r := c.sections[index]
	part, side := cornerOf(corner)
	chance, lit := at.level.between(0, 1), (index+1+int(side))%4 == 0
	roomy := r.width > 11
	mouth := index == 0 || index == len(c.sections)-1
	switch {
	case mouth:
		if part >= shoulder {
			at.Up(0.2).With(c.outside).Icicles(0.8 + 0.4*math.Round(chance))
		}
	case part == wallFoot && !at.crowded(0.3):
		switch {
		case lit && roomy:
			at.Crystals(1.4 + 0.6*math.Round(2*chance))
		case lit:
			at.Crystals(1)
		case chance < 0.45 && roomy:
			at.Stalagmite(1 + 0.5*math.Round(4*chance))
		case chance > 0.45:
			at.Mushrooms()
		}
	case part == waist && lit && r.chasm, part == shoulder && roomy && (index+3+int(side))%4 == 0 && chance < 0.7:
		at.Toward(r.Spot).WallCrystals(1.6, 60+40*float64(part-waist))
	case part == vault && chance < 0.5, part == shoulder && chance > 0.8:
		at.Up(0.3).Stalactites(math.Round(r.height/3) / 3)
	case part >= vault && chance > 0.62:
		at.decor(at.model("glow-worms", func() shape.Mesh { return glowWorms(at.Palette.Flowers[0]) }))
	}
}
