package wasm

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const (
	opDrop = 0x1a
	// In these tests, call 0 tosses a coin, and any other call notes its number and returns 0.
	toss = "\x10\x00"
)

// randomFunction lays out blocks as Go does, with jumps anywhere. Each block has two places.
// It also returns the places at which the runtime could enter.
func randomFunction(random *rand.Rand) (body []byte, entries []int) {
	count := 2 + random.IntN(45)
	w := &writer{code: []byte("\x01\x02\x7f" + copyStackPointer + openBlock + openLoop + strings.Repeat(openBlock, count) + beginTable)}
	w.code = appendNumber(w.code, 2*count-1)
	for place := range 2 * count {
		w.code = appendNumber(w.code, place/2)
	}
	entries = []int{0, 1}
	for i := range count {
		w.code = append(w.code, opEnd)
		jump := func(depth int) {
			w.constant(random.IntN(2 * count))
			w.instruction(opLocalSet, placeLocal)
			w.instruction(opBr, depth+count-1-i)
		}
		kind := random.IntN(8)
		if w.instruction(opCall, i+1); kind == 0 && i+1 < count { // a call alone, as that of the deferred functions
			w.instruction(opBrIf, count-i)
			entries = append(entries, 2*i+1, 2*i+2)
			continue
		}
		w.add("\x1a\x20\x02\x1a")
		switch {
		case i+1 == count || kind == 1 && i > count/2:
			w.add("\x41\x00\x0f")
		case kind == 2:
			w.instruction(opCall, 100)
			w.instruction(opBrIf, count-i)
			entries = append(entries, 2*i+2)
		case kind > 2:
			if w.add(toss + "\x04\x40"); kind == 3 {
				w.add("\x10\x65\x1a")
			}
			jump(1)
			if w.code = append(w.code, opEnd); kind == 4 {
				jump(0)
			}
		}
	}
	w.add("\x0b\x00" + unwindTail + "\x0b")
	return w.code, entries
}

type decoded struct {
	op       byte
	operands []int
	end      int // of a block, a loop or an if
}

func decode(body []byte) (code []decoded) {
	r, open := &reader{rest: body[3:]}, []int{}
	for len(r.rest) > 0 {
		var d decoded
		if r.accept("\x0e") {
			d.op = opBrTable
			for range r.number() + 1 {
				d.operands = append(d.operands, r.number())
			}
		} else {
			op, operand := r.instruction()
			d = decoded{op: op, operands: []int{operand}}
		}
		if d.op >= opBlock && d.op <= opIf {
			open = append(open, len(code))
		} else if d.op == opEnd && len(open) > 0 {
			code[open[len(open)-1]].end, open = len(code), open[:len(open)-1]
		}
		code = append(code, d)
	}
	return code
}

// interpret runs a function from a place, and returns the first calls that it makes, and then how it ended.
func interpret(code []decoded, place int, coin *rand.Rand) (calls []int) {
	locals, stack, open := []int{place, 0, 0}, []int{}, []int{}
	pop := func() (top int) {
		top, stack = stack[len(stack)-1], stack[:len(stack)-1]
		return top
	}
	for at := 0; at < len(code) && len(calls) < 200; at++ {
		d, leave := code[at], -1
		switch d.op {
		case opBlock, opLoop, opIf:
			if open = append(open, at); d.op == opIf && pop() == 0 {
				leave = 0
			}
		case opEnd:
			open = open[:max(len(open)-1, 0)]
		case opBr, opBrIf:
			if d.op == opBr || pop() != 0 {
				leave = d.operands[0]
			}
		case opBrTable:
			leave = d.operands[min(uint(pop()), uint(len(d.operands)-1))]
		case opCall:
			if calls, stack = append(calls, d.operands[0]), append(stack, 0); d.operands[0] == 0 {
				stack[len(stack)-1] = coin.IntN(2)
			} else if d.operands[0] == 100 && coin.IntN(20) == 0 { // the goroutine is put aside
				stack[len(stack)-1] = 1
			}
		case opI32Const, 0x23:
			stack = append(stack, d.operands[0])
		case opI32Sub:
			stack = append(stack, -pop()+pop())
		case opLocalGet:
			stack = append(stack, locals[d.operands[0]])
		case opLocalSet:
			locals[d.operands[0]] = pop()
		case opDrop:
			pop()
		default:
			return append(calls, -int(d.op))
		}
		if leave >= 0 {
			label := open[len(open)-1-leave]
			if open, at = open[:len(open)-1-leave], code[label].end; code[label].op == opLoop {
				at = label - 1
			}
		}
	}
	return append(calls, stack...)
}

func TestARewrittenFunctionDoesTheSameFromEveryPlaceWhereItCanBeResumed(t *testing.T) {
	for seed := range uint64(600) {
		body, entries := randomFunction(rand.New(rand.NewPCG(seed, 1)))
		f, known := readFunction(body, nil)
		if !known {
			t.Fatalf("seed %d: the function's shape is not known", seed)
		}
		before, after := decode(body), decode(f.write())
		for _, place := range entries {
			want, got := interpret(before, place, rand.New(rand.NewPCG(seed, 2))), interpret(after, place, rand.New(rand.NewPCG(seed, 2)))
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d, from place %d: the calls are %v, not %v", seed, place, got, want)
			}
		}
	}
}

func TestALoopWithNoCallsNeedsNoTable(t *testing.T) {
	// Block 0 jumps to the test in block 2, which jumps back to block 1 or returns.
	const body = "\x01\x02\x7f" + copyStackPointer + openLoop + openBlock + openBlock + openBlock + beginTable + "\x02\x00\x01\x02" +
		"\x0b\x41\x02\x21\x00\x0c\x02" + "\x0b\x01" + "\x0b\x20\x02\x04\x40\x41\x01\x21\x00\x0c\x01\x0b\x41\x00\x0f" + "\x0b\x00\x0b"
	f, known := readFunction([]byte(body), nil)
	if !known {
		t.Fatal("the function's shape is not known")
	}
	code := decode(f.write())
	if slices.ContainsFunc(code, func(d decoded) bool { return d.op == opBrTable }) || !slices.ContainsFunc(code, func(d decoded) bool { return d.op == opLoop }) {
		t.Errorf("it became %v", code)
	}
}

func TestAFunctionOfAnotherShapeIsLeftAsItIs(t *testing.T) {
	body, _ := randomFunction(rand.New(rand.NewPCG(1, 1)))
	for _, other := range [][]byte{body[:len(body)/2], bytes.Replace(body, []byte("\x1a\x20\x02"), []byte("\xd0\x20\x02"), 1), body[3:]} {
		section := appendSized([]byte{1}, other)
		if got, err := straightenCode(section, 0); !bytes.Equal(got, section) || err != nil {
			t.Errorf("%x became %x (error: %v)", section, got, err)
		}
	}
}

func TestNothingFollowsACallOfAFunctionThatNeverReturns(t *testing.T) {
	// Block 0 calls function 7, and block 1 calls function 8 and then does one of two things.
	calling := func(ending string) []byte {
		return []byte("\x01\x02\x7f" + copyStackPointer + openBlock + openLoop + openBlock + openBlock + beginTable + "\x01\x00\x01" +
			"\x0b\x10\x07\x0d\x02" + "\x0b\x10\x08\x1a" + ending + "\x0b\x00" + unwindTail + "\x0b")
	}
	returning := calling("\x41\x00\x0f")
	if neverReturns(returning) || !neverReturns(calling("")) || neverReturns([]byte("\x00\x41\x00\x0b")) {
		t.Error("only a function of Go's shape that has no return should count as never returning")
	}
	for endless, want := range map[int]bool{7: false, 9: true} {
		f, _ := readFunction(returning, map[int]bool{endless: true})
		if goesOn := slices.Contains(interpret(decode(f.write()), 0, nil), 8); goesOn != want {
			t.Errorf("if function %d never returns, going on after function 7 is %v", endless, goesOn)
		}
	}
}
