package scenery

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	maxMovingLamps = 16 // further ones shine from where they rest
	movingSight    = 60 // metres beyond its reach, from where a lamp's light is seen to move
)

// lampOf stands a lamp of ours for one of the maker's. Blender's 10 W gives a
// small pool, and its 1,000 W fills a hall. The picture has no exposure to
// adjust, so more power goes mostly into reach, and all the more in daylight.
func lampOf(source *level.Lamp, setting *bake.Setting) bake.Lamp {
	daylight := setting.Sky.Add(setting.Sun.MultiplyScalar(0.7))
	brightest := min(max(1.8-float64(max(daylight.R, daylight.G, daylight.B)), 0.8), 1.4)
	at, power := sketch.FromSim(source.Pos), source.Watts/10
	reach, peak := min(max(6*math.Pow(power, 0.27), 3), 60), min(max(0.7*math.Pow(power, 0.15), 0.4), brightest)
	if source.Range > 0 {
		reach = min(reach, source.Range)
	}
	color := bake.RGB{R: float32(source.Color.R), G: float32(source.Color.G), B: float32(source.Color.B)}
	cos := func(degrees float64) float32 { return float32(math.Cos(degrees * math.Pi / 180)) }
	return bake.Lamp{
		Min: at, Max: at, Reach: float32(reach), Color: color.Multiply(color).MultiplyScalar(float32(peak)),
		Aim: sketch.FromSim(source.Aim), Inner: cos(0.85 * source.Inner), Outer: cos(source.Outer), // vertices cannot hold a hard edge
	}
}

// addLamps puts the level's still lamps into the bake, and readies those that move or answer to signals.
func (s *Scenery) addLamps(lvl *level.Level, setting *bake.Setting) {
	for i := range lvl.Lamps {
		source := &lvl.Lamps[i]
		lamp := lampOf(source, setting)
		if source.Motion == 0 && source.When == 0 || len(s.movingLamps) == maxMovingLamps {
			lamp.Shadows = true
			setting.Lamps = append(setting.Lamps, lamp)
			continue
		}
		swept := physics.Swept(lvl.Motions, source.Motion, physics.BoundsOf(source.Pos))
		beat := bake.Lamp{Min: sketch.FromSim(swept.Min), Max: sketch.FromSim(swept.Max), Reach: lamp.Reach}
		setting.Beats = append(setting.Beats, beat)
		s.movingLamps = append(s.movingLamps, &movingLamp{source: source, now: lamp, beat: beat})
	}
}

// A movingLamp relights the vertices round it as it goes. It throws no shadows.
type movingLamp struct {
	source    *level.Lamp
	now, beat bake.Lamp
	chunks    []litChunk
	grown     bool // it has a chunk that it has never lit
}

type litChunk struct {
	motion   int
	center   vec
	radius   float32
	vertices []litVertex
	shown    bake.Lamp // as the chunk, at rest, last saw it; zero if out of reach
}

type litVertex struct {
	color       *tetra3d.Color4 // in a chunk's mesh
	pos, normal vec
	full        bake.RGB // what the lamp adds to it at most
	added       float32  // how much of full the colour holds now
}

func (l *movingLamp) addChunk(mesh *tetra3d.Mesh, vertices []*bake.Vertex, motion int) {
	chunk := litChunk{motion: motion, center: mesh.Dimensions.Center(), radius: mesh.Dimensions.MaxSpan() / 2}
	colors := mesh.VertexColors[0].Colors()
	for i, v := range vertices {
		if v.Exposure != bake.Unlit && v.Exposure != bake.Distant && l.beat.Shine(v.Pos, vec{}) > 0 {
			full := l.now.Color.Multiply(v.Color.ToColor3()).MultiplyScalar(0.8) // as much as the bake leaves of a still one
			chunk.vertices = append(chunk.vertices, litVertex{color: &colors[i], pos: v.Pos, normal: v.Normal, full: full})
		}
	}
	if len(chunk.vertices) > 0 {
		l.chunks, l.grown = append(l.chunks, chunk), true
	}
}

func (l *movingLamp) update(now *Moment) {
	if l.source.Motion >= len(now.Poses) {
		return
	}
	pose := now.Poses[l.source.Motion]
	at, ahead := pose.Apply(l.source.Pos), pose.Apply(l.source.Pos.Add(l.source.Aim))
	dark := int(l.source.When) < len(now.Holds) && !now.Holds[l.source.When]
	if l.now = l.placed(at, ahead); dark {
		l.now.Reach = 0.001
	} else {
		l.now.Reach = l.beat.Reach
	}
	if !now.First && !l.grown && l.now.Min.DistanceTo(now.Eye) > l.now.Reach+movingSight {
		return
	}
	l.grown = false
	for i := range l.chunks {
		chunk := &l.chunks[i]
		frame := now.Poses[chunk.motion]
		lamp := l.placed(frame.Undo(at).Snap(), frame.Undo(ahead).Snap())
		if dark || lamp.Min.DistanceTo(chunk.center) > lamp.Reach+chunk.radius {
			lamp = bake.Lamp{}
		}
		if lamp != chunk.shown {
			chunk.relight(lamp)
		}
	}
}

func (l *movingLamp) placed(at, ahead physics.Vec3) bake.Lamp {
	lamp := l.now
	lamp.Min, lamp.Max, lamp.Aim = sketch.FromSim(at), sketch.FromSim(at), sketch.FromSim(ahead.Sub(at).Unit())
	return lamp
}

func (c *litChunk) relight(lamp bake.Lamp) {
	c.shown = lamp
	for i := range c.vertices {
		v := &c.vertices[i]
		shine := lamp.Shine(v.pos, v.normal)
		change := v.full.MultiplyScalar(shine - v.added)
		v.color.R, v.color.G, v.color.B, v.added = v.color.R+change.R, v.color.G+change.G, v.color.B+change.B, shine
	}
}
