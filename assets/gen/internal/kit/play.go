package kit

import (
	"lanternfall/assets/gen/internal/atlas"
	"lanternfall/assets/gen/internal/shape"
)

// marker places one of the things that the game draws for itself.
func (s Spot) marker(name string) Piece { return Piece{s.add(&node{name: s.level.numbered(name)})} }

// Spawn starts the hero here.
func (s Spot) Spawn() { s.Clear(2).Up(0.05).marker("Spawn") }

// Lantern places a checkpoint, on a ring of paving.
func (s Spot) Lantern() { s.Dais(1.7).marker("Checkpoint") }

// Goal places the beacon. It stays shut while any enemy of a group lives; "" is no group.
func (s Spot) Goal(group string) {
	goal := s.Dais(3).marker("Goal")
	if group != "" {
		goal.Set("group", group)
	}
}

// Sign stands a sign here, to be read by someone who comes the way that the spot faces.
func (s Spot) Sign(text string) { s.Clear(1).Turn(180).marker("Sign").Set("text", text) }

// Pickup floats something above here: "ember", "relic", "heart", "fire", "frost" or "shock".
func (s Spot) Pickup(kind string) {
	if kind != "ember" {
		s.Clear(1)
	}
	s.Heading, s.Pos = 0, roundTo(s.Pos.Up(0.9), 10)
	s.marker("Pickup_" + kind)
}

// Ember floats an ember above here.
func (s Spot) Ember() { s.Pickup("ember") }

// Relic floats a relic above here.
func (s Spot) Relic() { s.Pickup("relic") }

// Trail lays a line of embers from here to another spot.
func (s Spot) Trail(to Spot, count int) {
	for n := range count {
		s.Between(to, float64(n)/float64(max(count-1, 1))).Ember()
	}
}

// Enemy posts a "chaser", "leaper", "spitter", "brute" or "warden" here, facing
// someone who comes the way that the spot faces. Its group may be "".
func (s Spot) Enemy(kind, group string) Piece {
	enemy := s.Clear(2).Up(0.1).Turn(180).marker("Enemy_" + kind)
	if group != "" {
		enemy.Set("group", group)
	}
	return enemy
}

// Dais lays a low round floor here, levelling the island under it, and returns its middle.
func (s Spot) Dais(radius float64) Spot {
	const height = 0.12
	if island := s.island(); island != nil {
		island.Flatten(s, radius)
	}
	s.Clear(radius+0.3).Terrain(s.Mesh(func() *shape.Mesh {
		f := Stone.finish(s.Palette)
		sides := 8 + 4*int(radius/2)
		mesh := shape.Lathe(sides, shape.R(radius+0.4, -0.25, f.rim), shape.R(radius, height, f.rim), shape.R(radius-0.25, height, f.rim))
		outer := radius - 0.25
		for ring := 0; outer > 2.6; ring, outer = ring+1, outer-2 {
			paving := shape.Paint{Tile: atlas.Paving, Color: f.top.Color.Mix(s.Palette.Roof, float64(ring%2)*0.25).Dark(0.1)}
			mesh.Add(shape.Lathe(sides, shape.R(outer, height, paving), shape.R(outer-2, height, paving)))
		}
		centre := shape.Paint{Tile: atlas.Carving, Color: f.top.Color}
		return mesh.Add(shape.Lathe(sides, shape.R(outer, height, centre), shape.R(outer*0.45, height, f.rim), shape.R(0, height, f.rim)))
	}, "dais", radius), "stone")
	return s.Up(height)
}

// Arena lays a Dais ringed with columns, open in front and behind, and returns its middle.
func (s Spot) Arena(radius float64) Spot {
	middle := s.Dais(radius)
	for n, angle := range []float64{50, 90, 130, 230, 270, 310} {
		at := middle.Turn(angle).Ahead(radius - 0.9)
		if n%3 == 1 {
			at.Column(1.2).Brazier()
		} else {
			at.Column([]float64{4.5, 2.4}[n%2])
		}
	}
	return middle
}

// Gate bars the way here, until a group of enemies is dead.
func (s Spot) Gate(group string, width, height float64) {
	s.Solid("Gate", s.Mesh(func() *shape.Mesh {
		gate := &shape.Mesh{Glow: s.Palette.Crystal}
		bars := float64(int(width / 0.55))
		for n := 0.0; n <= bars; n++ {
			gate.Add(shape.Box(0.14, height, 0.3, shape.Plain(0)).Move((width-0.14)*(n/bars-0.5), 0, 0))
		}
		for _, y := range []float64{0.25, 0.7} {
			gate.Add(shape.Box(width-0.1, 0.16, 0.2, shape.Plain(0)).Move(0, height*y, 0))
		}
		return gate.Gradient(0, shape.White, height, 0x7060a8)
	}, "gate", width, height), "metal").Set("group", group)
}

// Gatehouse builds a causeway from here through a wall with a Gate, too wide
// and high to jump round. It returns the far end.
func (s Spot) Gatehouse(group string) Spot {
	const door, wing, height = 4, 6.5, 7.5
	s.At(0, 0.08, -0.8).Causeway(door+0.6, 14.6)
	wall := s.Ahead(6.5)
	wall.Gate(group, door, 4.6)
	wall.Up(height).Slab(Stone, door, height-4.6, 1.6)
	for _, side := range []float64{-1, 1} {
		wall.At(side*(door+wing)/2, height-0.8, 0).Slab(Stone, wing, height+1.2, 2)
		wall.At(side*(door/2+wing+1), -2, -2.5).Islet(2.5).Tower(1.9, height+2.5)
		wall.At(side*(door/2+1.8), height-1.6, -1.08).Banner()
		wall.At(side*(door/2-0.1), 0, -3.5).Lamp()
	}
	return s.Ahead(13)
}

// Hazard stands a box here that hurts with an element. It is drawn as what it
// is: thorns, flames, ice spikes or sparks.
func (s Spot) Hazard(element string, width, height, depth float64) {
	spikes := s.Mesh(func() *shape.Mesh {
		glow := map[string]shape.Color{"physical": 0xd05cc8, "fire": 0xff8a30, "frost": 0xa8e8ff, "shock": 0xfff060}[element]
		mesh := &shape.Mesh{Glow: glow}
		columns, rows := max(1, int(width/0.7)), max(1, int(depth/0.7))
		for n := range columns * rows {
			tall := height * (1 - 0.45*atlas.Hash(n, 0, 4)*float64(min(n, 1)))
			spike := shape.Lathe(4, shape.R(0.707, 0, shape.Plain(0x806898)), shape.R(0.3, tall*0.4, shape.Plain(0xe0d0e0)), shape.R(0, tall, shape.Plain(shape.White)))
			mesh.Add(spike.Move(float64(n%columns)+0.5, 0, float64(n/columns)+0.5))
		}
		return mesh.Scale(width/float64(columns), 1, depth/float64(rows)).Move(-width/2, 0, -depth/2)
	}, "hazard", element, width, height, depth)
	s.Clear(min(width, depth) / 2).add(&node{name: s.level.numbered("Hazard"), mesh: spikes, properties: properties{"element": element}})
}

// Lava lays a burning, flowing pool whose surface is centred here. It needs a floor under it.
func (s Spot) Lava(width, depth float64) {
	s.Decor(s.Mesh(func() *shape.Mesh {
		pool := stream(atlas.Lava, width, depth, 4).Move(0, 0, depth/2)
		pool.Glow = 0xffe0c0
		return pool
	}, "lava", width, depth)).Set("flow", 0.03).Set("glow", 6)
	hurt := s.Up(-0.5).Collider(width, 0.6, depth, "")
	hurt.node.name, hurt.node.properties = s.level.numbered("Hazard"), properties{"element": "fire", "hidden": true}
}

// stream returns a level sheet, from the origin forward, of a tile that flows
// that way. The tile is so many metres wide, and four times as long.
func stream(tile atlas.Tile, width, length, metres float64) *shape.Mesh {
	mesh, paint := &shape.Mesh{}, shape.Paint{Tile: tile, Color: shape.White}
	columns, rows := float64(max(1, int(width/metres+0.5))), float64(max(1, int(length/metres+0.5)))
	for row := 0.0; row < rows; row++ {
		for column := 0.0; column < columns; column++ {
			at := func(i, j float64) shape.Vertex {
				return paint.At(shape.V(width*((column+i)/columns-0.5), 0, -length*(row+j)/rows), shape.Zigzag(column+i), (float64(int(row)%4)+j)/4)
			}
			mesh.Polygon(at(0, 0), at(1, 0), at(1, 1), at(0, 1))
		}
	}
	return mesh
}
