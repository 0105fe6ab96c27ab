package wasm

import "bytes"

// A Go function's first local, which is its one parameter, says where to start. Its second holds the stack pointer.
const (
	placeLocal = 0
	stackLocal = 1
)

// The fixed parts of a Go function.
const (
	openBlock = "\x02\x40"
	openLoop  = "\x03\x40"
	// Go's preamble ends by copying the stack pointer, and its table begins by reading the place.
	copyStackPointer = "\x23\x00\x21\x01"
	beginTable       = "\x20\x00\x0e"
	// unwindTail returns 1, which tells the caller that the goroutine is being put aside.
	unwindTail = "\x0b\x41\x01"
)

// A function is one of Go's, as blocks and the jumps between them.
type function struct {
	preamble []byte // its locals, and the copying of the stack pointer
	unwinds  bool   // it makes calls, which may put the goroutine aside
	blocks   []*block
	table    []*block     // by place
	endless  map[int]bool // by number, the module's functions that never return
}

// A block is code that is entered only at its start.
type block struct {
	steps     []step
	place     int    // the first of those that lead to it
	resumable bool   // the runtime may enter the function here
	next      *block // what it runs on into, if anything
	to, from  []*block

	nesting // for nest
}

// A step is some code, and then a branch out of the block unless its op is 0.
type step struct {
	code   []byte
	op     byte   // opBr or opBrIf
	depth  int    // of the block's own ifs and the like round the branch
	target *block // nil to unwind
	alone  bool   // the code ends by opening an if, whose first instruction is the branch
}

func pastPreamble(body []byte) *reader {
	r := &reader{rest: body}
	for range min(r.number(), len(body)) {
		r.number()
		r.take(1, true)
	}
	r.expect(copyStackPointer)
	return r
}

// neverReturns finds the functions that end in a panic, as for an index that is out of range. Go lays out their callers as if they came back.
func neverReturns(body []byte) bool {
	r := pastPreamble(body)
	for len(r.rest) > 0 {
		if r.accept(beginTable) {
			for count := r.number() + 1; count > 0 && r.err == nil; count-- {
				r.number()
			}
		} else if op, _ := r.instruction(); op == opReturn {
			return false
		}
	}
	return r.err == nil && bytes.HasSuffix(body, []byte("\x00"+unwindTail+"\x0b"))
}

// readFunction reports false for a function that has no jumps, or whose shape it does not know.
func readFunction(body []byte, endless map[int]bool) (f *function, known bool) {
	r := pastPreamble(body)
	f = &function{endless: endless, preamble: body[:len(body)-len(r.rest)], unwinds: r.accept(openBlock)}
	r.expect(openLoop)
	for r.accept(openBlock) {
		f.blocks = append(f.blocks, &block{place: -1})
	}
	r.expect(beginTable)
	for place, count := 0, r.number()+1; place < count && r.err == nil; place++ {
		index := r.number()
		if index >= len(f.blocks) {
			return nil, false
		}
		if f.table = append(f.table, f.blocks[index]); f.blocks[index].place < 0 {
			f.blocks[index].place = place
		}
	}
	r.expect("\x0b")
	for i := range f.blocks {
		f.readBlock(r, i)
	}
	if r.expect("\x00"); f.unwinds {
		r.expect(unwindTail)
	}
	r.expect("\x0b")
	return f, r.err == nil && len(r.rest) == 0
}

// readBlock reads up to and including the end that closes a block.
func (f *function) readBlock(r *reader, index int) {
	b, toTable := f.blocks[index], len(f.blocks)-1-index // the depth of the loop round the table
	var recent [3]struct {                               // the last instructions, from the latest
		op      byte
		operand int
		from    []byte
	}
	last, beforeLast := &recent[0], &recent[1]
	from, depth, runsOn, usesLocals, panics := r.rest, 0, true, false, false
	for r.err == nil {
		here := r.rest
		op, operand := r.instruction()
		switch branches := op == opBr || op == opBrIf; {
		case op == opEnd && depth == 0:
			b.steps = append(b.steps, step{code: from[:len(from)-len(here)]})
			// A block that ends with a call is resumed after it. One that only calls may be where a recovered panic goes on.
			calls := last.op == opBrIf && !panics
			b.resumable = b.resumable || index == 0 || calls && !usesLocals
			if runsOn && !panics && toTable > 0 {
				b.next = f.blocks[index+1]
				b.next.resumable = calls
				b.leadTo(b.next)
			}
			return
		case op == opEnd:
			depth--
		case op == opBlock, op == opLoop, op == opIf:
			depth++
		case op == opCall && depth == 0:
			panics = panics || f.endless[operand]
		case op == opLocalGet:
			usesLocals = usesLocals || operand != stackLocal
		case op == opBrIf && operand == depth+toTable+1:
			b.steps, from = append(b.steps, step{code: from[:len(from)-len(here)], op: op, depth: depth}), r.rest
		case op == opBr && operand == depth+toTable && beforeLast.op == opI32Const && beforeLast.operand < len(f.table) && last.op == opLocalSet && last.operand == placeLocal:
			target := f.table[beforeLast.operand]
			b.steps, from = append(b.steps, step{code: from[:len(from)-len(beforeLast.from)], op: op, depth: depth, target: target, alone: recent[2].op == opIf}), r.rest
			b.leadTo(target)
		case branches && operand >= depth:
			r.take(0, false)
		}
		runsOn = runsOn && (depth > 0 || op != opBr && op != opReturn && op != opUnreachable)
		copy(recent[1:], recent[:])
		last.op, last.operand, last.from = op, operand, here
	}
}

func (b *block) leadTo(other *block) {
	b.to, other.from = append(b.to, other), append(other.from, b)
}
