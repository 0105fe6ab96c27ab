package kit

import (
	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/shape"
)

// marker places a node with no model, such as one of the things that the game draws for itself.
func (s Spot) marker(name string) *Piece { return s.add(s.level.numbered(name), nil) }

// Spawn starts the hero here.
func (s Spot) Spawn() { s.Clear(2).Up(0.05).marker("Spawn") }

// Lantern places a checkpoint, on a ring of paving.
func (s Spot) Lantern() *Piece { return s.RoundFloor(1.7).marker("Checkpoint") }

// Goal places the beacon. It stays shut while any enemy of a group lives; "" is no group.
func (s Spot) Goal(group string) *Piece { return s.RoundFloor(3).marker("Goal").inGroup(group) }

func (p *Piece) inGroup(group string) *Piece {
	if group != "" {
		p.Set("group", group)
	}
	return p
}

// Sign stands a sign here, to be read by someone who comes the way that the spot faces.
func (s Spot) Sign(text string) { s.Clear(1).Turn(180).marker("Sign").Set("text", text) }

// Pickup floats something above here: "ember", "relic", "heart", "wisp", "fire", "frost" or "shock".
func (s Spot) Pickup(kind string) {
	if kind != "ember" {
		s.Clear(1)
	}
	s.Heading, s.Pos = 0, shape.Round(s.Pos.Up(0.9), 10)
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

// Enemy posts one of level.EnemyTypes here, facing
// someone who comes the way that the spot faces. Its group may be "".
func (s Spot) Enemy(kind, group string) *Piece {
	return s.Clear(2).Up(0.1).Turn(180).marker("Enemy_" + kind).inGroup(group)
}

// RoundFloor lays a low round floor here, levelling the island under it, and returns its middle.
func (s Spot) RoundFloor(radius float64) Spot {
	const height = 0.12
	s.flatten(radius).Clear(radius+0.3).terrain(s.model("round floor", func() shape.Mesh {
		f := Stone.paints(s.Palette)
		sides := 8 + 4*int(radius/2)
		mesh := shape.Lathe(sides, f.rim.Ring(radius+0.4, -0.25), f.rim.Ring(radius, height), f.rim.Ring(radius-0.25, height))
		outer := radius - 0.25
		for ring := 0; outer > 2.6; ring, outer = ring+1, outer-2 {
			paving := shape.Tiled(atlas.Paving, f.top.Color.Mix(s.Palette.Roof, float64(ring%2)*0.25).Dark(0.1))
			mesh.Add(shape.Lathe(sides, paving.Ring(outer, height), paving.Ring(outer-2, height)))
		}
		centre := shape.Tiled(atlas.Carving, f.top.Color)
		return mesh.With(shape.Lathe(sides, centre.Ring(outer, height), f.rim.Ring(outer*0.45, height), f.rim.Ring(0, height)))
	}, radius), "stone")
	return s.Up(height)
}

// Arena lays a RoundFloor ringed with columns, open in front and behind, and returns its middle.
func (s Spot) Arena(radius float64) Spot {
	middle := s.RoundFloor(radius)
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
