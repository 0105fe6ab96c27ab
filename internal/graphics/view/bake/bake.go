// Package bake lights a level once, at load, into its vertex colours: sun
// shadows, ambient occlusion, tinted shade and the glow of lamps.
//
// Rays would be too slow, so the level is flattened along a few directions into
// layered depth maps (depthmap.go), which light.go reads. Faces are then split
// wherever their corners alone cannot show the light (refine.go).
package bake

import (
	"sync/atomic"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/base/parallel"
	"lanternfall/internal/graphics/points"
)

type vec = tetra3d.Vector3

// Exposure says how much of its surroundings a face takes into account.
type Exposure uint8

// The exposures.
const (
	Shadowed Exposure = iota // shadows, occlusion and lamps; split to show them
	Coarse                   // the same, but never split for the light's sake
	Open                     // nothing shades it: platforms that travel
	Turning                  // like Open, and alike from every side: things that spin
	Distant                  // like Open, without lamps and never split: far scenery
	Unlit                    // keeps its own colour
)

// Vertex is a corner of a face, in world space.
type Vertex struct {
	Pos, Normal vec
	UV          tetra3d.Vector2
	Color       tetra3d.Color4 // the surface's own colour
	Sway        float32        // metres that the wind moves it; only carried along
	Surface     int32          // the caller's number for what it is part of; only carried along
	Exposure    Exposure

	shade Shade
	state uint32 // of shade; atomic
}

// Shade is the light on a vertex.
type Shade struct {
	Light    RGB     // switched lamps are left out
	Switched float32 // the brightness that those would add

	open float32 // to the sky, from 0 to 1
}

const (
	unknown = iota
	beingStored
	known
)

// LightOn gives the light on one of a baked mesh's vertices, which is worked out when it is first asked for.
// Any goroutine may call it.
func (m *Mesh) LightOn(v *Vertex) Shade {
	if atomic.LoadUint32(&v.state) == known {
		return v.shade
	}
	shade := m.light.fallOn(v)
	if atomic.CompareAndSwapUint32(&v.state, unknown, beingStored) {
		v.shade = shade
		atomic.StoreUint32(&v.state, known)
	}
	return shade
}

// Face is a triangle. Its pieces keep its Owner, which is the caller's to choose.
type Face struct {
	Corners [3]int32
	Owner   int32
	Casts   bool // whether it throws shadows
}

// Mesh is all of a level's triangles.
type Mesh struct {
	Vertices []Vertex
	Faces    []Face
	// Points numbers the vertices' positions from 0, so that those on a hard edge share a number. Bake fills it in.
	Points []int32
	// Border says, for each point, whether both parts of a baked mesh may have it.
	Border []bool

	light *Light
}

// Bake splits the mesh's faces where the light needs it, and readies [Mesh.LightOn]. It takes the faces out
// of the mesh, and returns them in two parts, with no crack between them. The first has all that are wanted soon.
// The second is split only when it is asked for. The result does not depend on the number of processors.
// The Light answers for things that move about the level.
func Bake(mesh *Mesh, setting Setting, soon func(*Face) bool) (light *Light, first []Face, second func() []Face) {
	positions := mesh.weld()
	var c *casters
	var rest []Face
	var places []vec
	parallel.Do(func() {
		c = castersOf(mesh, positions)
		castShadows(mesh, setting.Lamps)
	}, func() {
		first, rest = mesh.divide(soon)
		places = mesh.occluded(first)
	})
	var r *refiner
	var finishLight func()
	spare := len(mesh.Faces)/2 + spareFaces
	parallel.Do(func() { mesh.light, finishLight = newLight(c, places, setting) }, func() {
		near, far := mesh.area(first), mesh.area(rest)
		r = newRefiner(mesh, near+far)
		r.take(first, int(float32(spare)*greater(clamp01(near/(near+far)), leastFirstShare)))
	})
	mesh.Faces = nil
	refined := r.refine()
	spare -= len(refined) - len(first)
	lasting := *mesh.light
	lasting.around = nil // the bulk of the memory, which only the mesh needs
	return &lasting, refined, func() []Face {
		if len(rest) == 0 {
			return nil
		}
		finishLight()
		r.take(rest, max(spare, 0))
		r.closeBorder()
		return r.refine()
	}
}

// weld fills in Points, and returns the position of each.
func (m *Mesh) weld() []vec {
	var table points.Table
	table.Reset(len(m.Vertices))
	m.Points = make([]int32, len(m.Vertices), cap(m.Vertices))
	for i := range m.Vertices {
		m.Points[i] = table.Number(m.Vertices[i].Pos)
	}
	m.Border = make([]bool, len(table.Positions))
	return table.Positions
}

// Reserve makes room for so many vertices and faces, and for the splitting to come.
func (m *Mesh) Reserve(vertices, faces int) {
	// Unlike slices.Grow, make leaves the room untouched, so what is never used takes no memory.
	m.Vertices = append(make([]Vertex, 0, len(m.Vertices)+vertices+faces/2+spareFaces), m.Vertices...)
	m.Faces = append(make([]Face, 0, len(m.Faces)+faces), m.Faces...)
}
