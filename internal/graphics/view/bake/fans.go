package bake

import "iter"

// fans lists the faces that have, or once had, a corner at each point. The
// lists are linked through one slice, as there are so many and all are short.
type fans struct {
	heads []fanHead // by point
	links []fanLink // the first is unused, so that 0 can end a list
}

type (
	fanHead struct{ link, length int32 }
	fanLink struct{ face, next int32 }
)

func newFans(points, faces int) fans {
	return fans{heads: make([]fanHead, points, points+faces/4), links: make([]fanLink, 1, 4*faces)}
}

func (f *fans) add(point, face int32) {
	for int(point) >= len(f.heads) {
		f.heads = append(f.heads, fanHead{})
	}
	head := &f.heads[point]
	f.links = append(f.links, fanLink{face, head.link})
	*head = fanHead{int32(len(f.links) - 1), head.length + 1}
}

// either yields the shorter of two points' lists, which holds every face that is at both.
func (f *fans) either(a, b int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		if f.heads[b].length < f.heads[a].length {
			a = b
		}
		for link := f.heads[a].link; link != 0 && yield(f.links[link].face); {
			link = f.links[link].next
		}
	}
}
