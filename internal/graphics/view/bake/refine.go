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
	// The part that is refined first may use its share of those by area, or this share if that is more. The second has what is left.
	leastFirstShare = 0.25
)

// refiner splits faces by longest-edge bisection. An edge that one face splits
// is split in every face that shares it, so no crack can open.
type refiner struct {
	mesh  *Mesh
	faces []Face

	cut      halves // split edges between points, and the point in their middle
	middle   halves // the same between vertices
	fans     fans
	suspects []int32 // faces that may have a whole edge that another has cut
	judged   []bool  // per face
	longest  float32 // metres that a face may be

	borderClosed bool
}

func newRefiner(mesh *Mesh, area float32) *refiner {
	return &refiner{
		mesh: mesh, cut: newHalves(2 * len(mesh.Border)), middle: newHalves(cap(mesh.Vertices)),
		longest: longestEdge * max(1, sqrt(area/(longestEdge*longestEdge/4)/(spareFaces/4))),
	}
}

// take sets the faces to refine, which may grow by about so many. It only reads the mesh.
func (r *refiner) take(faces []Face, spare int) {
	budget := len(faces) + spare
	r.faces, r.judged, r.fans = append(make([]Face, 0, budget), faces...), make([]bool, len(faces), budget), newFans(len(r.mesh.Border), budget)
	for i := range faces {
		r.addToFans(int32(i), faces[i].Corners[:]...)
	}
}

// closeBorder splits the faces where those beyond the border were split. Those are finished, so it may be split no more.
func (r *refiner) closeBorder() {
	r.borderClosed = true
	for i, f := range r.faces {
		if slices.ContainsFunc(f.Corners[:], r.onBorder) {
			r.suspects = append(r.suspects, int32(i))
		}
	}
	r.mendNeighbours()
}

func (r *refiner) onBorder(vertex int32) bool { return r.mesh.Border[r.mesh.Points[vertex]] }

func (r *refiner) isCut(a, b int32) bool {
	_, cut := r.cut.find(r.mesh.Points[a], r.mesh.Points[b])
	return cut
}

func (r *refiner) refine() []Face {
	budget := cap(r.judged)
	need := make([]float32, 0, budget)
	for {
		before := len(r.faces)
		need = append(need[:0], make([]float32, before)...)
		parallel.Each(before, 256, func(i int) {
			if !r.judged[i] {
				need[i], r.judged[i] = r.need(&r.faces[i]), true
			}
		})
		// A split costs about three faces, with those it forces on its neighbours.
		threshold := splitThreshold(need, (budget-before)/3)
		for i, n := range need {
			if n > threshold {
				r.bisect(int32(i))
			}
		}
		r.mendNeighbours()
		if added := len(r.faces) - before; added == 0 || slices.Max(need) < oversized && added < before/50 {
			return r.faces // what is left would not be seen, and every round reads them all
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
func (m *Mesh) area(faces []Face) (sum float32) {
	for _, f := range faces {
		if a, b, c := &m.Vertices[f.Corners[0]], &m.Vertices[f.Corners[1]], &m.Vertices[f.Corners[2]]; a.Exposure != Distant {
			sum += b.Pos.Sub(a.Pos).Cross(c.Pos.Sub(a.Pos)).Magnitude() / 2
		}
	}
	return sum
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

// bisect halves face i across its longest edge. If that must stay whole, it is halved across one that has been cut, or not at all.
func (r *refiner) bisect(i int32) {
	f := &r.faces[i]
	r.corners(f)
	a, b, c := f.Corners[0], f.Corners[1], f.Corners[2]
	switch {
	case !r.borderClosed || !r.onBorder(a) || !r.onBorder(b) || r.isCut(a, b):
	case r.isCut(b, c):
		a, b, c = b, c, a
	case r.isCut(c, a):
		a, b, c = c, a, b
	default:
		return
	}
	mid, known := r.middle.find(a, b)
	if !known {
		mid = int32(len(r.mesh.Vertices))
		r.middle.add(a, b, mid)
		r.mesh.Vertices = append(r.mesh.Vertices, halfway(&r.mesh.Vertices[a], &r.mesh.Vertices[b]))
		r.mesh.Points = append(r.mesh.Points, r.cutEdge(r.mesh.Points[a], r.mesh.Points[b]))
	}
	half := *f
	f.Corners, half.Corners = [3]int32{a, mid, c}, [3]int32{mid, b, c}
	r.faces = append(r.faces, half)
	r.judged[i], r.judged = false, append(r.judged, false)
	added := int32(len(r.faces) - 1)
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
		border := r.mesh.Border
		mid, r.mesh.Border = int32(len(border)), append(border, border[a] && border[b])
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
	corners := &r.faces[face].Corners
	return r.mesh.Points[corners[0]] == point || r.mesh.Points[corners[1]] == point || r.mesh.Points[corners[2]] == point
}

// mendNeighbours splits faces until none has a whole edge that another has cut.
func (r *refiner) mendNeighbours() {
	for len(r.suspects) > 0 {
		i := r.suspects[len(r.suspects)-1]
		r.suspects = r.suspects[:len(r.suspects)-1]
		if c := &r.faces[i].Corners; r.isCut(c[0], c[1]) || r.isCut(c[1], c[2]) || r.isCut(c[2], c[0]) {
			r.bisect(i)
		}
	}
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
