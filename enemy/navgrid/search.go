package navgrid

import (
	"math"
	"slices"

	"lanternfall/physics"
)

// Costs are in centimetres of walking.
const (
	sideCost     = int32(CellSize * 100)
	diagonalCost = 71
	brinkCost    = 20  // more for a node beside a wall or a drop, so that routes keep off them
	jumpCost     = 250 // more than a jump's length, for the crouch and the landing

	// Overrating what is left by a fifth makes a search many times shorter, and
	// a route at worst a fifth longer before it is smoothed.
	estimatePerMetre = 120

	// With no route to find, a search looks at this many nodes for the closest approach.
	hopelessNodes = 3000
)

// A search is the working memory of A*. Grids keep a pool of them.
type search struct {
	number uint32
	visits []visit // by node
	open   []candidate
	trail  []Node
}

type visit struct {
	search uint32 // the rest is stale unless this is the search's number
	cost   int32
	parent Node
	closed bool
}

type candidate struct {
	estimate int32
	node     Node
}

func (g *Grid) newSearch() *search {
	s, _ := g.searches.Get().(*search)
	if s == nil || s.number == math.MaxUint32 {
		s = &search{visits: make([]visit, len(g.nodes))}
	}
	s.number++
	s.open = s.open[:0]
	return s
}

// Find returns a smoothed path between two places, and how many nodes it looked
// at, which is never more than limit. If it finds no route, the path leads as
// near as it got.
func (g *Grid) Find(from, to physics.Vec3, rules *Rules, limit int) (path Path, looked int) {
	start, goal := g.Nearest(from, rules), g.Nearest(to, rules)
	if start == 0 {
		return Path{}, 0
	}
	if !g.Reachable(start, goal, rules) {
		limit = min(limit, hopelessNodes)
	}
	s := g.newSearch()
	defer g.searches.Put(s)

	closest, least := start, math.Inf(1)
	s.visits[start] = visit{search: s.number}
	s.push(candidate{node: start})
	for len(s.open) > 0 && looked < limit && closest != goal {
		n := s.pop()
		if s.visits[n].closed {
			continue
		}
		s.visits[n].closed = true
		looked++
		if distance := g.Pos(n).Dist(to); distance < least || n == goal {
			closest, least = n, distance
		}
		g.expand(s, n, to, rules)
	}

	s.trail = s.trail[:0]
	for n := closest; n != 0; n = s.visits[n].parent {
		s.trail = append(s.trail, n)
	}
	slices.Reverse(s.trail)
	path = g.smooth(from, s.trail, rules)
	path.Arrives = closest == goal
	return path, looked
}

// expand offers the search each node that is one move from n.
func (g *Grid) expand(s *search, n Node, goal physics.Vec3, rules *Rules) {
	at, spent := &g.nodes[n], s.visits[n].cost
	offer := func(next Node, cost int32) {
		v := &s.visits[next]
		seen := v.search == s.number
		if seen && v.closed || !g.allows(next, rules) {
			return
		}
		if cost += spent; g.nodes[next].roomy&rules.body() == 0 {
			cost += brinkCost
		}
		if !seen || cost < v.cost {
			*v = visit{search: s.number, cost: cost, parent: n}
			s.push(candidate{cost + estimate(g.Pos(next), goal), next})
		}
	}
	for side, link := range at.links {
		offer(link, sideCost)
		offer(g.diagonal(at, side, rules.body()), diagonalCost)
	}
	if !rules.Jumps {
		return
	}
	for _, j := range g.jumpsFrom(n) {
		if !g.shut(j.zone, rules) {
			offer(j.to, jumpCost+int32(100*at.pos().Dist(g.Pos(j.to))))
		}
	}
}

// estimate guesses the cost between two places, by straight and diagonal moves over open ground.
func estimate(from, to physics.Vec3) int32 {
	long, short := math.Abs(to.X-from.X), math.Abs(to.Z-from.Z)
	if long < short {
		long, short = short, long
	}
	return int32(estimatePerMetre * (long + float64((math.Sqrt2-1)*short)))
}

// push and pop keep open as a binary heap. container/heap would allocate for each candidate.
func (s *search) push(c candidate) {
	s.open = append(s.open, c)
	i := len(s.open) - 1
	for ; i > 0 && s.open[(i-1)/2].estimate > c.estimate; i = (i - 1) / 2 {
		s.open[i] = s.open[(i-1)/2]
	}
	s.open[i] = c
}

func (s *search) pop() Node {
	best, size := s.open[0], len(s.open)-1
	last, i := s.open[size], 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && s.open[child+1].estimate < s.open[child].estimate {
			child++
		}
		if s.open[child].estimate >= last.estimate {
			break
		}
		s.open[i], i = s.open[child], child
	}
	s.open[i] = last
	s.open = s.open[:size]
	return best.node
}
