package navgrid

import "slices"

// A regionMap splits the floors that one body fits on into regions: stretches
// that it can walk all over whatever the gates and lanterns do. They tell in a
// moment that there is no route, which a search learns only by trying every node.
type regionMap struct {
	of      []int32  // by node
	regions []region // the first is "none"
}

type region struct {
	zone  int32
	exits []exit
}

// An exit leads to another region.
type exit struct {
	to   int32
	jump bool
	zone int32 // that the jump flies through
}

func (b *baker) labelRegions() {
	for i := range b.Bodies {
		body := bodySet(1) << i
		m := regionMap{of: make([]int32, len(b.nodes)), regions: make([]region, 1)}
		var queue []Node
		for n := range b.nodes {
			if m.of[n] == 0 && b.nodes[n].fits&body != 0 {
				queue = m.flood(b.Grid, append(queue[:0], Node(n)), body)
			}
		}
		for _, j := range b.jumps {
			m.join(m.of[j.from], exit{to: m.of[j.to], jump: true, zone: j.zone})
		}
		b.regions = append(b.regions, m)
	}
}

// flood makes a region of all that is joined to the one node in the queue, and returns the queue for reuse.
func (m *regionMap) flood(g *Grid, queue []Node, body bodySet) []Node {
	label, zone := int32(len(m.regions)), g.nodes[queue[0]].zone
	m.regions = append(m.regions, region{zone: zone})
	m.of[queue[0]] = label
	for i := 0; i < len(queue); i++ {
		for _, n := range g.nodes[queue[i]].links {
			switch other := m.of[n]; {
			case other == label:
			case other != 0:
				m.join(label, exit{to: other})
				m.join(other, exit{to: label})
			case g.nodes[n].fits&body != 0 && g.nodes[n].zone == zone:
				m.of[n] = label
				queue = append(queue, n)
			}
		}
	}
	return queue
}

func (m *regionMap) join(from int32, e exit) {
	if exits := &m.regions[from].exits; from != 0 && e.to != 0 && from != e.to && !slices.Contains(*exits, e) {
		*exits = append(*exits, e)
	}
}

// Reachable reports whether there is any route from one node to another.
func (g *Grid) Reachable(from, to Node, rules *Rules) bool {
	m := &g.regions[rules.Body]
	start, goal := m.of[from], m.of[to]
	if start == 0 || goal == 0 || start == goal {
		return start != 0 && goal != 0
	}
	s := g.newSearch()
	defer g.searches.Put(s)
	// There are never more regions than nodes, so the search's marks serve for them too.
	s.trail = append(s.trail[:0], Node(start))
	for i := 0; i < len(s.trail); i++ {
		for _, e := range m.regions[s.trail[i]].exits {
			if s.visits[e.to].search == s.number || e.jump && !rules.Jumps || g.shut(e.zone, rules) || g.shut(m.regions[e.to].zone, rules) {
				continue
			}
			if e.to == goal {
				return true
			}
			s.visits[e.to].search = s.number
			s.trail = append(s.trail, Node(e.to))
		}
	}
	return false
}
