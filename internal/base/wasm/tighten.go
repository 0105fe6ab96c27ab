package wasm

import "slices"

// The instructions that only tighten looks at.
const (
	opNop        = 0x01
	opSelect     = 0x1b
	opLocalTee   = 0x22
	opGlobalGet  = 0x23
	opI32Load    = 0x28
	opI64Load    = 0x29
	opI64Load32S = 0x34
	opI64Load32U = 0x35
	opLastStore  = 0x3e
	opI64Const   = 0x42
	opF64Const   = 0x44
	opI32Eqz     = 0x45
	opI64Eqz     = 0x50
	opLastTest   = 0x66
	opI64Add     = 0x7c
	opI64And     = 0x83
	opWrap       = 0xa7 // from 64 bits to 32
	opExtend     = 0xad // from 32 bits to 64, with zeros
	opVector     = 0xfd

	vectorLoad  = "\xfd\x00"
	vectorStore = "\xfd\x0b"
)

// lowestAddress is below all that Go keeps in memory. So taking less than it off an address leaves no negative number.
const lowestAddress = 4096

// An instruction is one's bytes.
type instruction []byte

// tighten shortens code that has no branches out of it. Go works in 64 bits, where addresses and
// truths have 32, and the browser's compiler carries out most of the conversions as written.
func tighten(code []byte) []byte {
	var done []instruction
	var known sums
	for r := (&reader{rest: code}); len(r.rest) > 0; {
		from := r.rest
		r.instruction()
		next := instruction(from[:len(from)-len(r.rest)])
		if next[0] == opWrap {
			done = known.spellOut(done)
		}
		done = follow(done, next)
		known.note(done, next)
	}
	return slices.Concat(done...)
}

// follow appends an instruction, or joins it to those before it.
func follow(done []instruction, next instruction) []instruction {
	op, last := next[0], len(done)-1
	switch {
	case op == opNop:
		return done
	case op == opWrap && endsWith(done, opExtend):
		return done[:last]
	case op == opWrap && (endsWith(done, opI64Load) || endsWith(done, opI64Load32S) || endsWith(done, opI64Load32U)):
		return append(done[:last], slices.Concat(instruction{opI32Load, 0}, done[last][2:])) // The low half comes first in memory.
	case op == opI64Eqz && endsWith(done, opExtend):
		return append(done[:last], instruction{opI32Eqz})
	case op == opI64And && endsWith(done, opExtend, opI64Const) && last > 1 && done[last-2].isTest() && done[last][1]&1 == 1:
		return done[:last]
	case next.isLoad():
		return access(done, len(done), next)
	case next.isStore():
		return access(done, startOfValue(done), next)
	}
	return append(done, next)
}

// access appends a load or a store whose address is made just before done[at]. A small number that is added to it becomes its offset.
func access(done []instruction, at int, next instruction) []instruction {
	if !endsWith(done[:at], opI64Const, opI64Add, opWrap) {
		return append(done, next)
	}
	constant := done[at-3]
	added := (&reader{rest: constant[1:]}).number()
	if negative := constant[len(constant)-1]&0x40 != 0; negative || len(constant) > 3 || added >= lowestAddress {
		return append(done, next)
	}
	r := &reader{rest: next[1:]}
	if next[0] == opVector {
		r.number()
	}
	r.number() // the alignment
	head := slices.Clone(next[:len(next)-len(r.rest)])
	value := slices.Clone(done[at:])
	return append(append(follow(done[:at-3], instruction{opWrap}), value...), appendNumber(head, r.number()+added))
}

// startOfValue returns where the instructions begin that make the last value, or 0 if that is not plain.
func startOfValue(done []instruction) int {
	wanted := 1
	for at, i := range slices.Backward(done) {
		count, known := i.operands()
		if !known {
			break
		}
		if wanted += count - 1; wanted == 0 {
			return at
		}
	}
	return 0
}

// operands knows the usual instructions that make one value.
func (i instruction) operands() (count int, known bool) {
	if i[0] == opVector && !i.isLoad() {
		return vectorOperands((&reader{rest: i[1:]}).number())
	}
	between := func(first, last byte) bool { return i[0] >= first && i[0] <= last }
	switch op := i[0]; {
	case op == opLocalGet, op == opGlobalGet, between(opI32Const, opF64Const):
		return 0, true
	case op == opSelect:
		return 3, true
	case op == opLocalTee, i.isLoad(), op == opI32Eqz, op == opI64Eqz, between(0x67, 0x69), between(0x79, 0x7b), between(0x8b, 0x91), between(0x99, 0x9f), between(opWrap, 0xc4):
		return 1, true
	}
	return 2, between(opI32Eqz, opWrap)
}

func vectorOperands(op int) (count int, known bool) {
	between := func(first, last int) bool { return op >= first && op <= last }
	switch {
	case between(0x0f, 0x14), between(0xf8, 0xfb): // splats and conversions
		return 1, true
	case op == 0x52: // bitselect
		return 3, true
	}
	// Comparisons and bits, and then arithmetic on 32-bit integers and floats.
	return 2, between(0x23, 0x4c) || between(0x4e, 0x51) || between(0xab, 0xae) || op == 0xb1 || between(0xb5, 0xb9) || between(0xe4, 0xeb)
}

func (i instruction) isLoad() bool {
	return i[0] >= opI32Load && i[0] <= opI64Load32U || i.begins(vectorLoad)
}

func (i instruction) isStore() bool {
	return i[0] > opI64Load32U && i[0] <= opLastStore || i.begins(vectorStore)
}

// isTest reports whether it makes 0 or 1.
func (i instruction) isTest() bool { return i[0] >= opI32Eqz && i[0] <= opLastTest }

func (i instruction) begins(text string) bool { return string(i[:min(len(i), len(text))]) == text }

func endsWith(done []instruction, ops ...byte) bool {
	return slices.EqualFunc(done[max(len(done)-len(ops), 0):], ops, func(i instruction, op byte) bool { return i[0] == op })
}
