package wasm

import (
	"bytes"
	"slices"
)

// A writer puts a function together again.
type writer struct {
	*function
	code   []byte
	labels []label // from the outermost
}

// A label is where a branch goes: to the start of a region that is yet to come, or of the loop that is in hand.
type label struct {
	*region
	again bool
}

func (f *function) write() []byte {
	w := &writer{function: f, code: slices.Clone(f.preamble)}
	entries := slices.DeleteFunc(slices.Clone(f.blocks), func(b *block) bool { return !b.resumable })
	if f.unwinds {
		w.add(openBlock)
	}
	w.sequence(nest(entries, nil, 0), entries)
	if w.code = append(w.code, opUnreachable); f.unwinds {
		w.add(unwindTail)
	}
	return append(w.code, opEnd)
}

func (w *writer) add(code string) { w.code = append(w.code, code...) }

func (w *writer) instruction(op byte, operand int) {
	w.code = appendNumber(append(w.code, op), operand)
}

// constant writes one that is not negative. Constants are signed, so the last byte's top bit must be clear.
func (w *writer) constant(value int) {
	if w.instruction(opI32Const, value); w.code[len(w.code)-1]&0x40 != 0 {
		w.code[len(w.code)-1] |= 0x80
		w.code = append(w.code, 0)
	}
}

// sequence writes regions one after another, each after the end of a block for branches to leave by.
func (w *writer) sequence(regions []*region, entries []*block) {
	labelled := make([]bool, len(regions))
	for i, r := range slices.Backward(regions) {
		if labelled[i] = i > 0 && !runsOnInto(regions[i-1], r) || i == 0 && len(entries) > 1; labelled[i] {
			w.add(openBlock)
			w.labels = append(w.labels, label{region: r})
		}
	}
	if len(entries) > 1 {
		w.dispatch(entries)
	}
	for i, r := range regions {
		if labelled[i] {
			w.code, w.labels = append(w.code, opEnd), w.labels[:len(w.labels)-1]
		}
		if r.inner != nil {
			w.add(openLoop)
			w.labels = append(w.labels, label{r, true})
			w.sequence(r.inner, r.entries)
			w.code, w.labels = append(w.code, opEnd), w.labels[:len(w.labels)-1]
		} else if i+1 < len(regions) {
			w.block(r.head, regions[i+1])
		} else {
			w.block(r.head, nil)
		}
	}
}

// runsOnInto reports whether the only way into a region is from the end of the one before.
func runsOnInto(before, r *region) bool {
	b := r.head
	return before.inner == nil && r.inner == nil && before.head.next == b && len(b.from) == 1 && !b.resumable
}

// find returns how far out a block's label is, and whether the place must be set for a table that lies on the way.
func (w *writer) find(target *block) (depth int, needsPlace bool) {
	for i, l := range slices.Backward(w.labels) {
		if l.again && l.head == target || !l.again && slices.Contains(target.regions, l.region) {
			return len(w.labels) - 1 - i, l.dispatches()
		}
	}
	panic("wasm: a jump goes nowhere") // nest leaves none such
}

// dispatch branches to whichever of some blocks the place leads to. It is nearly always the first.
func (w *writer) dispatch(entries []*block) {
	usual, _ := w.find(entries[0])
	first, last := len(w.table), 0
	depths := map[*block]int{}
	for _, b := range entries[1:] {
		depths[b], _ = w.find(b)
		first, last = min(first, b.place), max(last, b.place)
	}
	for last+1 < len(w.table) && w.table[last+1] == w.table[last] {
		last++
	}
	w.instruction(opLocalGet, placeLocal)
	w.constant(first)
	w.code = append(w.code, opI32Sub)
	w.instruction(opBrTable, last+1-first)
	for _, b := range w.table[first : last+1] {
		depth, listed := depths[b]
		if !listed {
			depth = usual
		}
		w.code = appendNumber(w.code, depth)
	}
	w.code = appendNumber(w.code, usual)
}

// block writes a block's code. The region after it may be nil.
func (w *writer) block(b *block, after *region) {
	for i := 0; i < len(b.steps); i++ {
		s := b.steps[i]
		if s.op == opBr && w.shorten(s, &b.steps[i+1]) {
			continue
		}
		w.code = append(w.code, tighten(s.code)...)
		switch s.op {
		case opBrIf:
			// A call within an if has no place to resume at. It panics, or grows the stack and starts the function again.
			if w.instruction(opBrIf, s.depth+len(w.labels)); s.depth > 0 {
				w.code = append(w.code, opUnreachable)
			}
		case opBr:
			w.jump(s.target, s.depth)
		}
	}
	switch {
	case b.next == nil:
		w.code = append(w.code, opUnreachable)
	case after == nil || after.head != b.next || after.dispatches():
		w.jump(b.next, 0)
	}
}

// shorten writes an if that holds nothing but a jump as one branch, and reports whether it did.
func (w *writer) shorten(s step, next *step) bool {
	depth, needsPlace := w.find(s.target)
	if needsPlace || !s.alone || !bytes.HasPrefix(next.code, []byte{opEnd}) {
		return false
	}
	w.code, next.code = append(w.code, tighten(s.code[:len(s.code)-2])...), next.code[1:]
	w.instruction(opBrIf, depth+s.depth-1)
	return true
}

func (w *writer) jump(target *block, ownDepth int) {
	depth, needsPlace := w.find(target)
	if needsPlace {
		w.constant(target.place)
		w.instruction(opLocalSet, placeLocal)
	}
	w.instruction(opBr, ownDepth+depth)
}
