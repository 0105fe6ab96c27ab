// Package bake lights a level once, at load, into its vertex colours: sun
// shadows, ambient occlusion, tinted shade and the glow of lamps.
//
// Rays would be too slow, so the level is flattened along a few directions into
// layered depth maps (depthmap.go), which light.go reads. Faces are then split
// wherever their corners alone cannot show the light (refine.go).
package bake

import (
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
	Light       RGB            // filled in by Bake; switched lamps are left out
	Switched    float32        // filled in by Bake: the brightness that those lamps would add
	Exposure    Exposure

	open float32 // to the sky, from 0 to 1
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
}

// Bake splits the mesh's faces where the light needs it and sets every vertex's
// Light. The result does not depend on the number of processors. The Light it
// returns answers for things that move about the level.
func Bake(mesh *Mesh, setting Setting) *Light {
	positions := mesh.weld()
	var light *Light
	var r *refiner
	parallel.Do(func() { light = newLight(mesh, positions, setting) }, func() { r = newRefiner(mesh, len(positions)) })
	r.refine(light)
	light.around = nil // the bulk of the memory, and only faces need it
	return light
}

// weld fills in Points, and returns the position of each.
func (m *Mesh) weld() []vec {
	var table points.Table
	table.Reset(len(m.Vertices))
	m.Points = make([]int32, len(m.Vertices), cap(m.Vertices))
	for i := range m.Vertices {
		m.Points[i] = table.Number(m.Vertices[i].Pos)
	}
	return table.Positions
}

// Reserve makes room for so many vertices and faces, and for the splitting to come.
func (m *Mesh) Reserve(vertices, faces int) {
	// Unlike slices.Grow, make leaves the room untouched, so what is never used takes no memory.
	m.Vertices = append(make([]Vertex, 0, len(m.Vertices)+vertices+faces/2+spareFaces), m.Vertices...)
	m.Faces = append(make([]Face, 0, len(m.Faces)+faces+faces/2+spareFaces), m.Faces...)
}
