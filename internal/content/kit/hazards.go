package kit

import (
	"fmt"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// hazardLooks draw each element in a cube of one metre, so that shape tells them apart as well as colour.
var hazardLooks = map[string]func(seed int) shape.Mesh{
	"physical": bramble, "fire": flames, "frost": icicles, "shock": bolt,
}

// Hazard stands a box here that hurts with an element. It is drawn as what it
// is: thorns, flames, ice spikes or sparks.
func (s Spot) Hazard(element string, width, height, depth float64) {
	require(hazardLooks[element] != nil, fmt.Sprintf("a hazard's element is physical, fire, frost or shock, not %q", element))
	look := s.decor(s.model("hazard", func() shape.Mesh {
		columns, rows := max(1, int(width/0.9+0.3)), max(1, int(depth/0.9+0.3))
		return shape.Repeat(columns*rows, func(n int) shape.Mesh {
			tall := height * (1.1 - 0.3*atlas.Hash(n, 0, 4))
			return hazardLooks[element](n).RotateY(float64(n)*77).Scale(1, tall, 1).Move(float64(n%columns)+0.5, 0, float64(n/columns)+0.5)
		}).Scale(width/float64(columns), 1, depth/float64(rows)).Move(-width/2, 0, -depth/2).Glowing(shape.White)
	}, element, width, height, depth))
	if element == "fire" || element == "shock" {
		look.Set("sway", 0.12)
	}
	s.Clear(min(width, depth)/2).hazardBox(element, width, height, depth)
}

// spike returns a point with so many sides.
func spike(sides int, radius, height float64, foot, tip shape.Color) shape.Mesh {
	return facets(1, 7, shape.Lathe(sides, shape.Plain(foot).Ring(radius, 0), shape.Plain(tip).Ring(0, height)))
}

func bramble(seed int) shape.Mesh {
	const vine, thorn = 0x58286c, 0xff78d8
	mesh := spike(5, 0.72, 0.42, 0x301c48, vine)
	root, top, end := shape.V(-0.5, 0, 0), shape.V(-0.2, 0.68, 0.1), shape.V(0.55, 0.42, -0.1)
	mesh.Add(shape.Rod(root, top, 0.11, 0.11, shape.Plain(vine)), shape.Rod(top, end, 0.06, 0.03, shape.Plain(vine)))
	mesh.Add(spike(3, 0.11, 0.42, vine, thorn).RotateZ(15).Move(-0.2, 0.64, 0.1), spike(3, 0.1, 0.42, vine, thorn).RotateZ(-25).Move(0.25, 0.5, 0))
	for n := range 3 {
		mesh.Add(spike(3, 0.15, 0.6+0.25*atlas.Hash(n, seed, 1), 0x8c3090, thorn).RotateX(28).Move(0, 0.1, 0.22).RotateY(float64(n) * 120))
	}
	return mesh
}

func flames(seed int) shape.Mesh {
	tongue := shape.Lathe(4, shape.Plain(0xfff0a0).Ring(0.3, 0), shape.Plain(0xffb038).Ring(0.5, 0.28),
		shape.Plain(0xff7028).Ring(0.2, 0.7), shape.Plain(0xe83828).Ring(0, 1.15))
	return tongue.Warp(func(p physics.Vec3) physics.Vec3 {
		curl, _ := shape.SinCos(p.Y*260 + float64(seed)*50)
		return p.Add(shape.V(0.18*curl*p.Y, 0, 0))
	})
}

func icicles(seed int) shape.Mesh {
	const deep, pale = 0x4068e0, 0xf0fcff
	mesh := spike(4, 0.36, 1.1, deep, pale)
	for n := range 3 {
		mesh.Add(spike(4, 0.24, 0.6+0.25*atlas.Hash(n, seed, 2), deep, pale).RotateX(24).Move(0, -0.05, 0.25).RotateY(float64(n) * 120))
	}
	return mesh
}

func bolt(int) shape.Mesh {
	mesh := spike(4, 0.3, 0.25, 0x504060, 0xffc040)
	zigzag := []physics.Vec3{{Y: 0.15}, {X: 0.34, Y: 0.58}, {X: -0.3, Y: 0.55, Z: 0.1}, {X: 0.15, Y: 1.1}}
	for n := 1; n < len(zigzag); n++ {
		mesh.Add(shape.Rod(zigzag[n-1], zigzag[n], 0.1, 0.13-0.04*float64(n), shape.Paint{}).Gradient(0.2, 0xffd820, 1, 0xffffd8))
	}
	return mesh
}

// Lava lays a burning, flowing pool whose surface is centred here. It needs a floor under it.
func (s Spot) Lava(width, depth float64) {
	s.decor(s.model("lava", func() shape.Mesh {
		return stream(atlas.Lava, width, depth, 4).Move(0, 0, depth/2).Glowing(0xffe0c0)
	}, width, depth)).Set("flow", 0.03).Set("glow", 6)
	s.Up(-0.5).hazardBox("fire", width, 0.6, depth)
}

// stream returns a level sheet, from the origin forward, of a tile that flows
// that way. The tile is so many metres wide, and four times as long.
func stream(tile atlas.Tile, width, length, metres float64) shape.Mesh {
	columns, rows := max(1, int(width/metres+0.5)), max(1, int(length/metres+0.5))
	return shape.Grid(columns, rows, func(column, row, i, j int) shape.Vertex {
		x, z := float64(column+i), float64(row+j)
		pos := shape.V(width*(x/float64(columns)-0.5), 0, -length*z/float64(rows))
		return shape.Tiled(tile, shape.White).At(pos, shape.Zigzag(x), float64(row%4+j)/4)
	})
}
