package simplify

// mostBlades bounds the work for one point. One with more faces waits until its neighbours have taken some.
const mostBlades = 32

// A ring is the faces round the point in hand.
type ring struct {
	*point
	blades []blade
	seams  []seam
	ways   []way
}

// A blade is one face of a ring.
type blade struct {
	*face
	corner        int32
	vertex        int32 // at the ring's point
	after, before int32 // its other two points, counter-clockwise
	becomes       int32 // the vertex that it gets by the merge last weighed
	matched       bool  // another blade has its edge to before
}

func (b *blade) has(point int32) bool { return b.after == point || b.before == point }

// vertexAt returns the blade's vertex at one of its other two points.
func (b *blade) vertexAt(point int32) int32 {
	if b.after == point {
		return b.vertices[(b.corner+1)%3]
	}
	return b.vertices[(b.corner+2)%3]
}

// A seam is an edge that can be seen: a rim, a fold or a change of colour.
type seam struct {
	to       int32
	along    vec     // of unit length
	contrast float32 // from 0 to 1
}

// A way is a neighbour that the ring's point might merge into.
type way struct {
	to    int32
	fold  vec     // the normal of a face that would go
	least float32 // of its cost
}

// gather takes a point in hand, and reports whether it can be weighed.
func (s *Simplifier) gather(p *point) bool {
	r := &s.ring
	r.point, r.blades, r.seams, r.ways = p, r.blades[:0], r.seams[:0], r.ways[:0]
	for link := &p.corner; *link != none; {
		corner := *link
		f := &s.faces[corner/3]
		if f.gone {
			*link = s.next[corner]
			continue
		}
		if len(r.blades) == mostBlades {
			return false
		}
		at := corner % 3
		r.blades = append(r.blades, blade{face: f, corner: corner, vertex: f.vertices[at], after: f.points[(at+1)%3], before: f.points[(at+2)%3]})
		link = &s.next[corner]
	}
	for i := range r.blades {
		b, contrast := &r.blades[i], float32(1)
		for j := range r.blades {
			if other := &r.blades[j]; other.before == b.after && !other.matched {
				other.matched = true
				contrast = greater(s.contrast(b.vertex, other.vertex, 0), -b.normal.Dot(other.normal))
				break
			}
		}
		s.addEdge(b, b.after, contrast)
	}
	for i := range r.blades {
		if b := &r.blades[i]; !b.matched {
			s.addEdge(b, b.before, 1)
		}
	}
	return true
}

func (s *Simplifier) addEdge(b *blade, to int32, contrast float32) {
	r := &s.ring
	r.ways = append(r.ways, way{to: to, fold: b.normal})
	if contrast > 0.01 {
		along := s.points[to].pos.Sub(r.pos)
		r.seams = append(r.seams, seam{to, along.Scale(1 / (sqrt(along.Dot(along)) + tiny)), contrast})
	}
}
