package bake

import (
	"slices"

	"lanternfall/internal/base/parallel"
)

const (
	longestEdge      = 9.0  // metres: no face is longer, so that chunks can be culled
	shortestEdge     = 0.75 // metres: no face shorter than this is split for the light
	shortestWallEdge = 1.1  // the same for a face that is too steep to stand on
	// tolerance is the error in brightness, times the face's width in metres, that is let pass.
	tolerance = 0.1
	// The mesh may grow by spareFaces, plus half of what it had.
	spareFaces = 36_000
)

// refiner splits faces by longest-edge bisection. An edge that one face splits
// is split in every face that shares it, so no crack can open.
type refiner struct {
	mesh  *Mesh
	light *Light

	cut      halves // split edges between points, and the point in their middle
	middle   halves // the same between vertices
	points   int32  // how many there are
	fans     fans
	suspects []int32 // faces that may have a whole edge that another has cut
	judged   []bool  // per face
	longest  float32 // metres that a face may be
	lit      int     // vertices before this one have their light
}

// newRefiner only reads the mesh.
func newRefiner(mesh *Mesh, points int) *refiner {
	r := &refiner{mesh: mesh, points: int32(points), cut: newHalves(2 * points), middle: newHalves(cap(mesh.Vertices))}
	budget := len(mesh.Faces)*3/2 + spareFaces
	r.judged, r.fans = make([]bool, len(mesh.Faces), budget), newFans(points, budget)
	for i := range mesh.Faces {
		r.addToFans(int32(i), mesh.Faces[i].Corners[:]...)
	}
	r.longest = longestEdge * max(1, sqrt(r.area()/(longestEdge*longestEdge/4)/(spareFaces/4)))
	return r
}

func (r *refiner) refine(light *Light) {
	r.light = light
	mesh, budget := r.mesh, cap(r.judged)
	need := make([]float32, 0, budget)
	for {
		r.lightNewVertices()
		need = append(need[:0], make([]float32, len(mesh.Faces))...)
		parallel.Each(len(need), 256, func(i int) {
			if !r.judged[i] {
				need[i], r.judged[i] = r.need(&mesh.Faces[i]), true
			}
		})
		// A split costs about three faces, with those it forces on its neighbours.
		threshold := splitThreshold(need, (budget-len(mesh.Faces))/3)
		before := len(mesh.Faces)
		for i, n := range need {
			if n > threshold {
				r.bisect(int32(i))
			}
		}
		if len(mesh.Faces) == before {
			return
		}
		r.mendNeighbours()
		if slices.Max(need) < oversized && len(mesh.Faces)-before < before/50 {
			r.lightNewVertices()
			return // what is left would not be seen, and every round reads the whole mesh
		}
	}
}

// splitThreshold finds the least need, from 1 up, that leaves at most room faces to split.
func splitThreshold(need []float32, room int) float32 {
	for threshold := float32(1); threshold < 1e6; threshold *= 1.3 {
		count := 0
		for _, n := range need {
			if n > threshold {
				count++
			}
		}
		if count <= room {
			return threshold
		}
	}
	return unbounded
}

// area is that of the faces that may be split.
func (r *refiner) area() (sum float32) {
	for _, f := range r.mesh.Faces {
		if a, b, c := &r.mesh.Vertices[f.Corners[0]], &r.mesh.Vertices[f.Corners[1]], &r.mesh.Vertices[f.Corners[2]]; a.Exposure != Distant {
			sum += b.Pos.Sub(a.Pos).Cross(c.Pos.Sub(a.Pos)).Magnitude() / 2
		}
	}
	return sum
}

func (r *refiner) lightNewVertices() {
	fresh := r.mesh.Vertices[r.lit:]
	parallel.Each(len(fresh), 256, func(i int) { r.light.fallOn(&fresh[i]) })
	r.lit = len(r.mesh.Vertices)
}

// corners turns the face so that its longest edge runs from a to b.
func (r *refiner) corners(f *Face) (a, b, c *Vertex) {
	v := r.mesh.Vertices
	a, b, c = &v[f.Corners[0]], &v[f.Corners[1]], &v[f.Corners[2]]
	ab, bc, ca := a.Pos.DistanceSquaredTo(b.Pos), b.Pos.DistanceSquaredTo(c.Pos), c.Pos.DistanceSquaredTo(a.Pos)
	switch {
	case bc > ab && bc >= ca:
		f.Corners = [3]int32{f.Corners[1], f.Corners[2], f.Corners[0]}
		return b, c, a
	case ca > ab && ca > bc:
		f.Corners = [3]int32{f.Corners[2], f.Corners[0], f.Corners[1]}
		return c, a, b
	}
	return a, b, c
}

// bisect halves face i across its longest edge.
func (r *refiner) bisect(i int32) {
	f := &r.mesh.Faces[i]
	from, to, _ := r.corners(f)
	a, b, c := f.Corners[0], f.Corners[1], f.Corners[2]
	mid, known := r.middle.find(a, b)
	if !known {
		mid = int32(len(r.mesh.Vertices))
		r.middle.add(a, b, mid)
		r.mesh.Vertices = append(r.mesh.Vertices, halfway(from, to))
		r.mesh.Points = append(r.mesh.Points, r.cutEdge(r.mesh.Points[a], r.mesh.Points[b]))
	}
	half := *f
	f.Corners, half.Corners = [3]int32{a, mid, c}, [3]int32{mid, b, c}
	r.mesh.Faces = append(r.mesh.Faces, half)
	r.judged[i], r.judged = false, append(r.judged, false)
	added := int32(len(r.mesh.Faces) - 1)
	r.addToFans(i, mid)
	r.addToFans(added, mid, b, c)
	r.suspects = append(r.suspects, i, added)
}

// addToFans notes that a face has a corner at each of some vertices.
func (r *refiner) addToFans(face int32, corners ...int32) {
	for _, corner := range corners {
		r.fans.add(r.mesh.Points[corner], face)
	}
}

// cutEdge records that an edge is split, and returns the point in its middle.
func (r *refiner) cutEdge(a, b int32) int32 {
	mid, known := r.cut.find(a, b)
	if !known {
		mid, r.points = r.points, r.points+1
		r.cut.add(a, b, mid)
		for face := range r.fans.either(a, b) {
			if r.touches(face, a) && r.touches(face, b) {
				r.suspects = append(r.suspects, face)
			}
		}
	}
	return mid
}

func (r *refiner) touches(face, point int32) bool {
	corners := &r.mesh.Faces[face].Corners
	return r.mesh.Points[corners[0]] == point || r.mesh.Points[corners[1]] == point || r.mesh.Points[corners[2]] == point
}

// mendNeighbours splits faces until none has a whole edge that another has cut.
func (r *refiner) mendNeighbours() {
	for len(r.suspects) > 0 {
		i := r.suspects[len(r.suspects)-1]
		r.suspects = r.suspects[:len(r.suspects)-1]
		if r.hasCutEdge(i) {
			r.bisect(i)
		}
	}
}

func (r *refiner) hasCutEdge(face int32) bool {
	corners := &r.mesh.Faces[face].Corners
	a := r.mesh.Points[corners[2]]
	for _, corner := range corners {
		b := r.mesh.Points[corner]
		if _, cut := r.cut.find(a, b); cut {
			return true
		}
		a = b
	}
	return false
}

// halfway gives the very same position whichever end comes first.
func halfway(a, b *Vertex) Vertex {
	return Vertex{
		Pos:      a.Pos.Add(b.Pos).Scale(0.5),
		Normal:   a.Normal.Add(b.Normal).Unit(),
		UV:       a.UV.Add(b.UV).Scale(0.5),
		Color:    a.Color.Add(b.Color).MultiplyScalarRGBA(0.5),
		Sway:     (a.Sway + b.Sway) / 2,
		Surface:  a.Surface,
		Exposure: a.Exposure,
	}
}
