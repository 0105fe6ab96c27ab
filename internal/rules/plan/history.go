package plan

import "slices"

// A History is a plan with every edit that led to it. Each keeps only the parts that it changed.
type History struct {
	now          Plan
	done, undone []step
}

// A step is the way from one plan to another: a run of parts to put in, and single ones to swap.
type step struct {
	settings Settings
	at, take int
	put      []*Part
	swaps    map[int]*Part // by index afterwards
}

// NewHistory starts at a plan.
func NewHistory(p Plan) *History { return &History{now: p} }

// Now returns the plan as it stands.
func (h *History) Now() Plan { return h.now }

// Do makes another plan the present one, and reports whether that changed anything.
func (h *History) Do(next Plan) bool {
	if next.Equal(h.now) {
		return false
	}
	h.done, h.undone, h.now = append(h.done, stepBetween(next, h.now)), nil, next
	return true
}

// CanUndo reports whether there is an edit to take back.
func (h *History) CanUndo() bool { return len(h.done) > 0 }

// CanRedo reports whether there is an edit to make again.
func (h *History) CanRedo() bool { return len(h.undone) > 0 }

// Undo takes back the last edit, if there is one.
func (h *History) Undo() { h.travel(&h.done, &h.undone) }

// Redo makes the last edit that was taken back, if there is one.
func (h *History) Redo() { h.travel(&h.undone, &h.done) }

func (h *History) travel(from, to *[]step) {
	if last := len(*from) - 1; last >= 0 {
		next := (*from)[last].apply(h.now)
		*from, *to, h.now = (*from)[:last], append(*to, stepBetween(next, h.now)), next
	}
}

func stepBetween(from, to Plan) step {
	s := step{settings: to.Settings, swaps: map[int]*Part{}}
	// Parts come and go in one run. It starts at the first that is not what and where it was.
	shared := min(len(from.Parts), len(to.Parts))
	for s.at < shared && from.Parts[s.at].Variant == to.Parts[s.at].Variant && from.Parts[s.at].At == to.Parts[s.at].At {
		s.at++
	}
	s.take, s.put = len(from.Parts)-shared, slices.Clone(to.Parts[s.at:s.at+len(to.Parts)-shared])
	for i, part := range s.apply(from).Parts {
		if !part.Equal(to.Parts[i]) {
			s.swaps[i] = to.Parts[i]
		}
	}
	return s
}

func (s step) apply(p Plan) Plan {
	p = Plan{s.settings, slices.Concat(p.Parts[:s.at], s.put, p.Parts[s.at+s.take:])}
	for i, part := range s.swaps {
		p.Parts[i] = part
	}
	return p
}
