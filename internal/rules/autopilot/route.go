package autopilot

import (
	"math"
	"slices"

	"lanternfall/physics"
	"lanternfall/player"
)

// A router finds the cheapest way over the chart, by Dijkstra's method.
type router struct {
	chart *chart
	cost  []float64 // by spot
	via   []int     // by spot: the link that led there, or nowhere
	open  frontier
	seen  []int // the spots that have a cost
	aim   *physics.Vec3
}

// A source is a spot to set out from, and what it costs to be there.
type source struct {
	spot int
	cost float64
}

// find returns the links from one of the sources to the destination's nearest spot, and the
// spot that they start from, or nowhere. toll adds to the cost of a link.
func (r *router) find(sources []source, e destination, toll func(link int) float64) (route []int, start int) {
	spots := r.chart.spots
	for _, i := range r.seen {
		r.cost[i] = math.Inf(1)
	}
	for len(r.cost) < len(spots) {
		r.cost, r.via = append(r.cost, math.Inf(1)), append(r.via, nowhere)
	}
	r.open, r.seen, r.aim = r.open[:0], r.seen[:0], e.aim
	for _, s := range sources {
		r.offer(s, nowhere)
	}
	for len(r.open) > 0 {
		at := r.open.take()
		if at.cost > r.cost[at.spot]+r.estimate(at.spot) {
			continue
		}
		if e.wanted(at.spot) {
			return r.trace(at.spot)
		}
		for _, i := range spots[at.spot].links {
			l := &r.chart.links[i]
			if l.failed {
				continue
			}
			if cost := r.cost[at.spot] + l.cost; cost < r.cost[l.to] {
				r.offer(source{l.to, cost + toll(i)}, i)
			}
		}
	}
	return nil, nowhere
}

func (r *router) offer(s source, via int) {
	if s.cost < r.cost[s.spot] {
		r.cost[s.spot], r.via[s.spot], r.seen = s.cost, via, append(r.seen, s.spot)
		r.open.put(source{s.spot, s.cost + r.estimate(s.spot)})
	}
}

// estimate returns the seconds from a spot to the aim, which keeps a search from spreading over the whole chart.
func (r *router) estimate(spot int) float64 {
	if r.aim == nil {
		return 0
	}
	return float64(r.chart.spots[spot].Pos.Dist(*r.aim) / player.RunSpeed)
}

func (r *router) trace(spot int) (route []int, start int) {
	for r.via[spot] != nowhere {
		route = append(route, r.via[spot])
		spot = r.chart.links[r.via[spot]].from
	}
	slices.Reverse(route)
	return route, spot
}

// reached reports whether the last search, having failed, could get to a spot.
func (r *router) reached(spot int) bool { return spot < len(r.cost) && !math.IsInf(r.cost[spot], 1) }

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
