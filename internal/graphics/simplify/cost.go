package simplify

import "math"

const (
	never = math.MaxFloat32
	tiny  = 1e-12
	// flat is how far, in metres, a point may leave a face's plane unnoticed.
	flat = 1e-3
	// plainChange is the change of a colour's channel that counts in full.
	plainChange = 0.8
	// Only so many of a point's ways are weighed in full.
	waysWeighed = 2
)

// cheapest finds where a point had best go, and leaves its ring ready for that
// merge. A cost above the limit may be too low.
func (s *Simplifier) cheapest(index int32, limit float32) (into int32, cost float32) {
	p, r := &s.points[index], &s.ring
	if !s.gather(p) {
		return none, 2 * limit
	}
	if len(r.ways) == 0 {
		return none, never
	}
	carried := p.carried / 2
	for i := range r.ways {
		r.ways[i].least = carried + s.shapeCost(&r.ways[i])
	}
	cost = never
	for range waysWeighed {
		best := &r.ways[0]
		for i := range r.ways {
			if r.ways[i].least < best.least {
				best = &r.ways[i]
			}
		}
		if best.least > limit {
			return none, lesser(cost, best.least)
		}
		whole := greater(best.least, carried+s.looksCost(best.to))
		if whole <= limit {
			return best.to, whole
		}
		cost, best.least = lesser(cost, whole), never
	}
	return none, cost
}

// shapeCost is for how far a merge moves faces and seams.
func (s *Simplifier) shapeCost(w *way) float32 {
	r := &s.ring
	move := s.points[w.to].pos.Sub(r.pos)
	squared := move.Dot(move)
	var aside float32 // squared
	for i := range r.seams {
		seam := &r.seams[i]
		along := move.Dot(seam.along)
		aside = greater(aside, (squared-along*along)*seam.contrast*seam.contrast)
	}
	cost := sqrt(aside)
	for i := range r.blades {
		b := &r.blades[i]
		off := abs(b.normal.Dot(move))
		if off < flat {
			continue
		}
		// A thin slab that is pressed flat may sink into the wall that it lies on, and
		// then its whole face has changed. A gentle curve only changes its outline.
		sharp := lesser(1-b.normal.Dot(w.fold), 1)
		if r.freedom == InPlane {
			sharp = 1
		}
		cost = greater(cost, greater(off, b.width*sharp*sharp))
		if b.length > 10*off { // a long edge that moves catches the eye
			cost = greater(cost, 1.5*off)
		}
	}
	return cost + 1e-4*sqrt(squared) // the shorter of two ways that are as good
}

// looksCost is for how far a merge changes colours and textures. It chooses the vertex that each blade becomes.
func (s *Simplifier) looksCost(into int32) (cost float32) {
	r, target := &s.ring, s.points[into].pos
	moved, covered := sqrt(target.DistanceSquaredTo(r.pos)), false
	for i := range r.blades {
		b := &r.blades[i]
		if b.has(into) {
			continue
		}
		after, before := s.points[b.after].pos.Sub(target), s.points[b.before].pos.Sub(target)
		normal := after.Cross(before)
		squared := normal.Dot(normal) + tiny
		width := sqrt(squared / (greater(after.Dot(after), greater(before.Dot(before), after.DistanceSquaredTo(before))) + tiny))
		if facing := normal.Dot(b.normal); facing <= 0 || facing*facing < squared/4 {
			cost = greater(cost, greater(moved, width)) // it folds over
		}
		if !s.follow(b, into) {
			cost = greater(cost, greater(width, b.width)*s.contrast(b.vertex, b.becomes, 2*moved*s.uvScale(b)))
			continue
		}
		// Where the point was, the new face must look as the point did.
		const margin = 0.05
		was := r.pos.Sub(target)
		u, v := was.Cross(before).Dot(normal)/squared, after.Cross(was).Dot(normal)/squared
		if u > -margin && v > -margin && u+v < 1+margin {
			cost, covered = greater(cost, s.miss(b, u, v, width)), true
		}
	}
	if !covered { // it is a tip or a corner, which is cut off
		cost = greater(cost, moved/3)
	}
	return cost
}

// follow sets the vertex that a blade becomes. It reports whether that is on the same side of every seam, or only the most alike.
func (s *Simplifier) follow(b *blade, into int32) bool {
	least := float32(never)
	for i := range s.ring.blades {
		going := &s.ring.blades[i]
		if !going.has(into) {
			continue
		}
		if going.vertex == b.vertex {
			b.becomes = going.vertexAt(into)
			return true
		}
		if unlike := 1 - going.normal.Dot(b.normal) + s.contrast(going.vertex, b.vertex, 0); unlike < least {
			b.becomes, least = going.vertexAt(into), unlike
		}
	}
	return false
}

// miss compares a blade's vertex with the blend of its new face at u, v.
func (s *Simplifier) miss(b *blade, u, v, width float32) float32 {
	i, j, k := b.becomes, b.vertexAt(b.after), b.vertexAt(b.before)
	off := func(was, atI, atJ, atK float32) float32 { return abs(atI + (atJ-atI)*u + (atK-atI)*v - was) }
	was, atI, atJ, atK := &s.vertices[b.vertex], &s.vertices[i], &s.vertices[j], &s.vertices[k]
	change := greater(
		greater(off(was.Color.R, atI.Color.R, atJ.Color.R, atK.Color.R), off(was.Color.G, atI.Color.G, atJ.Color.G, atK.Color.G)),
		greater(off(was.Color.B, atI.Color.B, atJ.Color.B, atK.Color.B), off(was.Color.A, atI.Color.A, atJ.Color.A, atK.Color.A)))
	for t, trait := range &s.hints[b.vertex].Traits {
		change = greater(change, off(trait, s.hints[i].Traits[t], s.hints[j].Traits[t], s.hints[k].Traits[t]))
	}
	cost := width * lesser(change/plainChange, 1)
	if s.textured {
		if slid := off(was.UV.X, atI.UV.X, atJ.UV.X, atK.UV.X) + off(was.UV.Y, atI.UV.Y, atJ.UV.Y, atK.UV.Y); slid > 1e-5 {
			cost = greater(cost, lesser(width, slid/(s.uvScale(b)+tiny)))
		}
	}
	return cost
}

// contrast is how unlike two vertices look, from 0 to 1. Their UVs may differ by slack.
func (s *Simplifier) contrast(i, j int32, slack float32) float32 {
	if i == j {
		return 0
	}
	a, b := &s.vertices[i], &s.vertices[j]
	if s.textured && abs(a.UV.X-b.UV.X)+abs(a.UV.Y-b.UV.Y) > slack+1e-5 {
		return 1
	}
	change := greater(greater(abs(a.Color.R-b.Color.R), abs(a.Color.G-b.Color.G)), greater(abs(a.Color.B-b.Color.B), abs(a.Color.A-b.Color.A)))
	for t, trait := range &s.hints[i].Traits {
		change = greater(change, abs(trait-s.hints[j].Traits[t]))
	}
	return lesser(change/plainChange, 1)
}

// uvScale is about how much a blade's UVs change in a metre.
func (s *Simplifier) uvScale(b *blade) float32 {
	first := s.vertices[b.vertices[0]].UV
	u, v := s.vertices[b.vertices[1]].UV.Sub(first), s.vertices[b.vertices[2]].UV.Sub(first)
	return sqrt(abs(u.X*v.Y-u.Y*v.X) / (b.width*b.length + tiny))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// lesser and greater are for numbers that are not negative, or one that is and
// one that is not. Those are in the order of their bits, which compare without a branch.
func lesser(a, b float32) float32 {
	return math.Float32frombits(uint32(min(int32(math.Float32bits(a)), int32(math.Float32bits(b)))))
}

func greater(a, b float32) float32 {
	return math.Float32frombits(uint32(max(int32(math.Float32bits(a)), int32(math.Float32bits(b)))))
}
