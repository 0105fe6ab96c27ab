package bake

// halves remembers the edges that have been split, and what lies in the middle of each.
// An edge is listed under its later end, where it is found several times as quickly as in a map.
type halves struct {
	heads []int32 // by end
	links []halfLink
}

type halfLink struct{ end, middle, next int32 } // links count from 1, so that 0 can end a list

func newHalves(ends int) halves {
	return halves{heads: make([]int32, 0, ends), links: make([]halfLink, 0, spareFaces+ends/8)}
}

func (h *halves) find(a, b int32) (middle int32, split bool) {
	if a > b {
		a, b = b, a
	}
	if int(b) >= len(h.heads) {
		return 0, false
	}
	for link := h.heads[b]; link != 0; link = h.links[link-1].next {
		if l := &h.links[link-1]; l.end == a {
			return l.middle, true
		}
	}
	return 0, false
}

func (h *halves) add(a, b, middle int32) {
	if a > b {
		a, b = b, a
	}
	for int(b) >= len(h.heads) {
		h.heads = append(h.heads, 0)
	}
	h.links = append(h.links, halfLink{a, middle, h.heads[b]})
	h.heads[b] = int32(len(h.links))
}
