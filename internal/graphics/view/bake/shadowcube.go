package bake

import "lanternfall/internal/base/parallel"

const (
	cubeSide       = 48  // texels
	maxShadowCubes = 256 // further lamps throw no shadows
)

// A shadowCube holds the depth of the nearest face in each direction from a lamp, on the six sides of a cube.
type shadowCube [6][cubeSide * cubeSide]float32

// castShadows gives a cube to each lamp that asks for one.
func castShadows(mesh *Mesh, lamps []Lamp) {
	var shaded []*Lamp
	for i := range lamps {
		if lamps[i].Shadows && len(shaded) < maxShadowCubes {
			shaded = append(shaded, &lamps[i])
		}
	}
	parallel.Each(len(shaded), 1, func(i int) { shaded[i].cube = newShadowCube(mesh, shaded[i].Min, shaded[i].Reach) })
}

func newShadowCube(mesh *Mesh, lamp vec, reach float32) *shadowCube {
	cube := new(shadowCube)
	for side := range cube {
		for i := range cube[side] {
			cube[side][i] = unbounded
		}
	}
	out := func(a, b, c float32) bool { return min(a, b, c) > reach || max(a, b, c) < -reach }
	for _, f := range mesh.Faces {
		if !f.Casts || mesh.Vertices[f.Corners[0]].Exposure == Unlit { // what glows round a lamp is its bulb or shade
			continue
		}
		a, b, c := mesh.Vertices[f.Corners[0]].Pos.Sub(lamp), mesh.Vertices[f.Corners[1]].Pos.Sub(lamp), mesh.Vertices[f.Corners[2]].Pos.Sub(lamp)
		if out(a.X, b.X, c.X) || out(a.Z, b.Z, c.Z) || out(a.Y, b.Y, c.Y) {
			continue
		}
		for side := range cube {
			cube.draw(side, facingSide(side, a), facingSide(side, b), facingSide(side, c))
		}
	}
	return cube
}

// facingSide gives a point the axes of one side of the cube, with Z going out through it.
func facingSide(side int, p vec) vec {
	switch side / 2 {
	case 0:
		p = vec{X: p.Y, Y: p.Z, Z: p.X}
	case 1:
		p = vec{X: p.Z, Y: p.X, Z: p.Y}
	}
	if side%2 == 1 {
		p.Z = -p.Z
	}
	return p
}

// texelOf takes a slope, from −1 to 1, to a place along a side, where texels' centres are whole.
func texelOf(slope float32) float32 { return max(0, min((slope+1)*cubeSide/2-0.5, cubeSide-1)) }

// draw tests each texel's ray against the triangle, which therefore needs no clipping.
func (cube *shadowCube) draw(side int, a, b, c vec) {
	const touching = 0.01 // metres; a face that the lamp lies on does not block it
	normal := b.Sub(a).Cross(c.Sub(a)).Unit()
	distance := normal.Dot(a)
	if max(a.Z, b.Z, c.Z) <= 0 || max(distance, -distance) < touching {
		return
	}
	if distance < 0 {
		b, c, normal, distance = c, b, normal.Invert(), -distance
	}
	left, right, low, high := 0, cubeSide-1, 0, cubeSide-1
	if min(a.Z, b.Z, c.Z) > 0 {
		left, right = int(texelOf(min(a.X/a.Z, b.X/b.Z, c.X/c.Z))), int(texelOf(max(a.X/a.Z, b.X/b.Z, c.X/c.Z)))
		low, high = int(texelOf(min(a.Y/a.Z, b.Y/b.Z, c.Y/c.Z))), int(texelOf(max(a.Y/a.Z, b.Y/b.Z, c.Y/c.Z)))
	} else if min(a.X-a.Z, b.X-b.Z, c.X-c.Z) > 0 || max(a.X+a.Z, b.X+b.Z, c.X+c.Z) < 0 ||
		min(a.Y-a.Z, b.Y-b.Z, c.Y-c.Z) > 0 || max(a.Y+a.Z, b.Y+b.Z, c.Y+c.Z) < 0 {
		return
	}
	ab, bc, ca := a.Cross(b), b.Cross(c), c.Cross(a)
	for row := low; row <= high; row++ {
		for column := left; column <= right; column++ {
			ray := vec{X: float32(2*column+1)/cubeSide - 1, Y: float32(2*row+1)/cubeSide - 1, Z: 1}
			if closing := normal.Dot(ray); closing > 0 && min(ab.Dot(ray), bc.Dot(ray), ca.Dot(ray)) >= -1e-5 {
				texel := &cube[side][row*cubeSide+column]
				*texel = min(*texel, distance/closing)
			}
		}
	}
}

// lit is 1 where the lamp is seen and 0 in shadow. The point is measured from the lamp.
func (cube *shadowCube) lit(p, normal vec) float32 {
	// Lifted by the width of the texels that are read, a face never shades itself.
	p = p.Add(normal.Scale(0.03 + p.Magnitude()*3/cubeSide))
	best, seen := 0, vec{Z: 1e-6}
	for side := range cube {
		if turned := facingSide(side, p); turned.Z > seen.Z {
			best, seen = side, turned
		}
	}
	x, y := texelOf(seen.X/seen.Z), texelOf(seen.Y/seen.Z)
	column, row := min(int(x), cubeSide-2), min(int(y), cubeSide-2)
	shares := [2][2]float32{{float32(column+1) - x, x - float32(column)}, {float32(row+1) - y, y - float32(row)}}
	var lit float32
	for i := range 4 {
		if seen.Z <= cube[best][(row+i/2)*cubeSide+column+i%2] {
			lit += shares[0][i%2] * shares[1][i/2]
		}
	}
	return lit
}
