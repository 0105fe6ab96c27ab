package scenery

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
)

// lanternLight is the vertices that a lantern warms.
type lanternLight struct {
	Lantern
	vertices      []warmed
	kindled, gain float32
}

type warmed struct {
	color    *tetra3d.Color4 // in a chunk's mesh
	full     bake.RGB        // what the burning lantern adds to it
	distance float32         // as a share of the lantern's reach
	added    float32         // how much of full the colour holds now
}

// addChunk notes the vertices of a chunk that are in the lantern's reach.
func (l *lanternLight) addChunk(mesh *tetra3d.Mesh, vertices []*bake.Vertex) {
	if mesh.Dimensions.Center().DistanceTo(l.Lamp.Min) > l.Lamp.Reach+mesh.Dimensions.MaxSpan()/2 {
		return
	}
	colors := mesh.VertexColors[0].Colors()
	for i, v := range vertices {
		if shine := l.Lamp.Shine(v.Pos, v.Normal); shine > 0 && v.Exposure != bake.Unlit {
			light := l.Lamp.Color.MultiplyScalar(shine)
			dusk := 0.3 * shine * colors[i].B // is taken away, or flame on top of it would be pink, not gold
			l.gain = 0                        // so that Kindle goes through them again
			l.vertices = append(l.vertices, warmed{
				color: &colors[i], distance: v.Pos.DistanceTo(l.Lamp.Min) / l.Lamp.Reach,
				full: bake.RGB{R: light.R * v.Color.R, G: light.G * v.Color.G, B: light.B*v.Color.B - dusk},
			})
		}
	}
}

// Kindle sets how far a lantern's light has spread over the level, from 0 (dark)
// to 1. In between, it runs outward behind a bright front. Gain multiplies it.
func (s *Scenery) Kindle(lantern int, progress, gain float32) {
	l := &s.lanterns[lantern]
	if progress == l.kindled && gain == l.gain {
		return
	}
	l.kindled, l.gain = progress, gain
	const frontWidth, flare = 0.9, 0.6
	for i := range l.vertices {
		v := &l.vertices[i]
		behind := sketch.Ramp(0, frontWidth, progress*(1+frontWidth)-v.distance)
		amount := gain * sketch.Ramp(0, 0.2, behind) * (1 + flare*sketch.Ease(1, 0.2, behind))
		change := v.full.MultiplyScalar(amount - v.added)
		v.color.R, v.color.G, v.color.B = v.color.R+change.R, v.color.G+change.G, v.color.B+change.B
		v.added = amount
	}
}
