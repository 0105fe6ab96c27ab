// Package simplify makes the simpler versions of a mesh that are drawn from afar.
//
// It merges one point after another into a neighbour, so a simpler version needs
// no vertices of its own, and no hole can open. Each merge has a cost (cost.go):
// about how many metres wide the change looks. A version is what is left once
// every merge up to some cost has been made.
package simplify

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/points"
	"lanternfall/internal/graphics/render"
)

type vec = tetra3d.Vector3

// Freedom says where a vertex may go.
type Freedom uint8

// The freedoms, from most to least.
const (
	Free    Freedom = iota
	InPlane         // another surface lies just over or under it, and must not be swallowed
	Fixed           // another mesh meets it there
)

// Hint is what the simplifier cannot tell from a vertex itself.
type Hint struct {
	Freedom Freedom
	// Traits are whatever else must carry across a face as it did, such as
	// light that is added later. They count as much as the channels of a colour.
	Traits [4]float32
}

// Options says which versions are wanted.
type Options struct {
	Care     float32 // multiplies their errors, so that they are shown only from farther away
	Coarsest float32 // the greatest cost, in metres, that is worth paying; 0 for no limit
}

const (
	// Each version has twice the error of the one before.
	mostSteps = 8
	// Hardly a face goes for less than this share of their mean width, unless they are all alike.
	firstStep = 0.5
	// A version is kept if it has at most this share of the last one's triangles.
	worthKeeping = 0.8
	// A sweep leaves alone the neighbours of the points that it has merged, so
	// that no point is dragged far. It is repeated while it merges this share.
	worthRepeating = 0.1
	none           = -1
)

// A Simplifier keeps its buffers from one mesh to the next. Its zero value works.
type Simplifier struct {
	vertices []render.Vertex
	hints    []Hint
	textured bool

	points  []point
	pointOf []int32 // by vertex
	faces   []face
	next    []int32 // by corner, the next corner at the same point
	left    int     // faces
	sweeps  int32
	ring    ring

	table                   points.Table
	lastUse, order, numbers []int32
	sorted                  []render.Vertex
}

// A point is a place where vertices meet, whatever their colours and UVs.
type point struct {
	pos     vec
	corner  int32   // the first of its list; corner c is number c%3 of face c/3
	sweep   int32   // the last in which a neighbour was merged
	cost    float32 // of merging it, when that was last looked at
	carried float32 // the greatest cost of those merged into it
	freedom Freedom
}

type face struct {
	vertices, points [3]int32
	normal           vec
	width, length    float32 // across its longest side, and along it
	gone             bool
}

// AddDetails gives a part its simpler versions. There is a hint for each vertex.
// The part's vertices and indices are rearranged in place, and the result, which
// lasts until the next call, says where each vertex was.
func (s *Simplifier) AddDetails(part *render.Part, hints []Hint, options Options) (was []int32) {
	s.vertices, s.hints, s.textured = part.Vertices, hints, render.StyleOf(part.Material).Texture != nil
	s.weld()
	s.link(part.Indices)
	s.lastUse = filled(s.lastUse, len(s.vertices), 0)
	shown := len(part.Indices) / 3
	for step, limit := 0, firstStep*s.meanWidth(); step < mostSteps && (options.Coarsest == 0 || limit <= options.Coarsest); step, limit = step+1, 2*limit {
		for again := true; again && s.left > 0; {
			before := s.left
			s.sweep(limit)
			again = float32(before-s.left) > worthRepeating*float32(before)
		}
		if shown > 0 && float32(s.left) <= worthKeeping*float32(shown) {
			part.Details, shown = append(part.Details, render.Detail{Error: limit * options.Care, Indices: s.version(len(part.Details) + 1)}), s.left
		}
	}
	s.sortVertices(part)
	return s.order
}

func (s *Simplifier) weld() {
	s.table.Reset(len(s.vertices))
	s.points, s.pointOf = s.points[:0], s.pointOf[:0]
	for i := range s.vertices {
		pos := s.vertices[i].Position
		number := s.table.Number(pos)
		if int(number) == len(s.points) {
			s.points = append(s.points, point{pos: pos, corner: none})
		}
		p := &s.points[number]
		p.freedom, s.pointOf = max(p.freedom, s.hints[i].Freedom), append(s.pointOf, number)
	}
}

// meanWidth is the harmonic mean, which a few large faces among many small ones do not sway.
func (s *Simplifier) meanWidth() float32 {
	const narrowest = 0.01 // metres
	var sum float32
	for i := range s.faces {
		sum += 1 / (s.faces[i].width + narrowest)
	}
	return float32(len(s.faces)) / (sum + tiny)
}

func (s *Simplifier) link(indices []int) {
	s.faces, s.next, s.sweeps = s.faces[:0], s.next[:0], 0
	for t := range slices.Chunk(indices, 3) {
		f := face{vertices: [3]int32{int32(t[0]), int32(t[1]), int32(t[2])}, points: [3]int32{s.pointOf[t[0]], s.pointOf[t[1]], s.pointOf[t[2]]}}
		if f.points[0] == f.points[1] || f.points[1] == f.points[2] || f.points[2] == f.points[0] {
			continue
		}
		for _, p := range f.points {
			s.next = append(s.next, s.points[p].corner)
			s.points[p].corner = int32(len(s.next) - 1)
		}
		s.measure(&f)
		s.faces = append(s.faces, f)
	}
	s.left = len(s.faces)
}

func (s *Simplifier) measure(f *face) {
	a, b, c := s.points[f.points[0]].pos, s.points[f.points[1]].pos, s.points[f.points[2]].pos
	ab, bc, ca := b.Sub(a), c.Sub(b), a.Sub(c)
	normal := ab.Cross(bc)
	doubleArea := sqrt(normal.Dot(normal)) + tiny
	f.length = sqrt(greater(ab.Dot(ab), greater(bc.Dot(bc), ca.Dot(ca)))) + tiny
	f.normal, f.width = normal.Scale(1/doubleArea), doubleArea/f.length
}

// sweep merges the points that cost no more than a limit.
func (s *Simplifier) sweep(limit float32) {
	s.sweeps++
	for i := range s.points {
		p := &s.points[i]
		if p.cost > limit || p.sweep == s.sweeps || p.freedom == Fixed {
			continue
		}
		var into int32
		if into, p.cost = s.cheapest(int32(i), limit); p.cost <= limit {
			s.merge(p, into)
		}
	}
}

// merge moves the point whose ring is in hand onto a neighbour.
func (s *Simplifier) merge(p *point, into int32) {
	target := &s.points[into]
	target.carried, target.cost, p.cost = greater(target.carried, p.cost), 0, never
	for i := range s.ring.blades {
		b := &s.ring.blades[i]
		s.points[b.after].sweep, s.points[b.before].sweep = s.sweeps, s.sweeps
		if b.has(into) {
			b.gone, s.left = true, s.left-1
			continue
		}
		b.vertices[b.corner%3], b.points[b.corner%3] = b.becomes, into
		s.next[b.corner], target.corner = target.corner, b.corner
		s.measure(b.face)
	}
}

// version lists the faces that are left, and notes that their vertices are needed that far.
func (s *Simplifier) version(number int) []uint32 {
	indices := make([]uint32, 0, 3*s.left)
	for i := range s.faces {
		if f := &s.faces[i]; !f.gone {
			for _, v := range f.vertices {
				indices, s.lastUse[v] = append(indices, uint32(v)), int32(number)
			}
		}
	}
	return indices
}

// sortVertices puts those of the simplest version first, so that each version reads only the start of the list.
func (s *Simplifier) sortVertices(part *render.Part) {
	s.order, s.numbers, s.sorted = s.order[:0], filled(s.numbers, len(s.vertices), 0), slices.Grow(s.sorted[:0], len(s.vertices))
	for version := len(part.Details); version >= 0; version-- {
		for v, last := range s.lastUse {
			if int(last) == version {
				s.numbers[v], s.order, s.sorted = int32(len(s.order)), append(s.order, int32(v)), append(s.sorted, s.vertices[v])
			}
		}
		if version > 0 {
			part.Details[version-1].Vertices = len(s.order)
		}
	}
	copy(part.Vertices, s.sorted)
	renumber(part.Indices, s.numbers)
	for _, detail := range part.Details {
		renumber(detail.Indices, s.numbers)
	}
}

func renumber[I int | uint32](indices []I, numbers []int32) {
	for i, index := range indices {
		indices[i] = I(numbers[index])
	}
}

// Reorder returns a list that has something for each vertex, in the order that [Simplifier.AddDetails] gave.
func Reorder[T any](list []T, was []int32) []T {
	sorted := make([]T, len(was))
	for i, from := range was {
		sorted[i] = list[from]
	}
	return sorted
}

func filled(list []int32, length int, value int32) []int32 {
	list = slices.Grow(list[:0], length)[:length]
	for i := range list {
		list[i] = value
	}
	return list
}
