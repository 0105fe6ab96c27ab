package autopilot

import (
	"math"
	"slices"
)

// A router finds the cheapest way over the chart, by Dijkstra's method.
type router struct {
	chart *chart
	cost  []float64 // by spot
	via   []int     // by spot: the link that led there, or nowhere
	open  frontier
}

// A source is a spot to set out from, and what it costs to be there.
type source struct {
	spot int
	cost float64
}

// find returns the links from one of the sources to the nearest wanted spot, and the
// spot that they start from, or nowhere. toll adds to the cost of passing a gate.
func (r *router) find(sources []source, wanted func(spot int) bool, toll func(gate int) float64) (route []int, start int) {
	spots := r.chart.spots
	r.cost = append(r.cost[:0], slices.Repeat([]float64{math.Inf(1)}, len(spots))...)
	r.via = slices.Grow(r.via[:0], len(spots))[:len(spots)]
	r.open = r.open[:0]
	for _, s := range sources {
		r.offer(s, nowhere)
	}
	for len(r.open) > 0 {
		at := r.open.take()
		if at.cost > r.cost[at.spot] {
			continue
		}
		if wanted(at.spot) {
			return r.trace(at.spot)
		}
		for _, i := range spots[at.spot].links {
			l := &r.chart.links[i]
			if l.failed {
				continue
			}
			cost := at.cost + l.cost
			if l.gate != nowhere {
				cost += toll(l.gate)
			}
			r.offer(source{l.to, cost}, i)
		}
	}
	return nil, nowhere
}

func (r *router) offer(s source, via int) {
	if s.cost < r.cost[s.spot] {
		r.cost[s.spot], r.via[s.spot] = s.cost, via
		r.open.put(s)
	}
}

func (r *router) trace(spot int) (route []int, start int) {
	for r.via[spot] != nowhere {
		route = append(route, r.via[spot])
		spot = r.chart.links[r.via[spot]].from
	}
	slices.Reverse(route)
	return route, spot
}

// reached reports whether the last search, having failed, could get to any of a patch.
func (r *router) reached(p *patch) bool {
	return slices.ContainsFunc(p.spots, func(i int) bool { return !math.IsInf(r.cost[i], 1) })
}

// A frontier is a binary heap, cheapest first. container/heap would allocate for every entry.
type frontier []source

func (f *frontier) put(s source) {
	*f = append(*f, s)
	for h, i := *f, len(*f)-1; i > 0 && h[i].cost < h[(i-1)/2].cost; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (f *frontier) take() source {
	h := *f
	first, last := h[0], len(h)-1
	h[0], *f = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].cost < h[child].cost {
			child++
		}
		if h[i].cost <= h[child].cost {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	return first
}
