package wasm

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The instructions that this package looks at or writes.
const (
	opUnreachable = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opCall        = 0x10
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opI32Const    = 0x41
	opI32Sub      = 0x6b
)

// reader reads nothing more after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(count int, valid bool) (taken []byte) {
	if !valid || count < 0 || count > len(r.rest) {
		r.rest, r.err = nil, errUnknown
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

// accept takes some bytes if they come next.
func (r *reader) accept(text string) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, []byte(text))
	return found
}

func (r *reader) expect(text string) { r.take(0, r.accept(text)) }

func (r *reader) number() int {
	value, length := binary.Uvarint(r.rest)
	r.take(length, length > 0)
	return int(value)
}

func (r *reader) sized() []byte { return r.take(r.number(), true) }

// instruction reads one, and returns its first number if it has any. It knows those that Go uses, but for br_table.
func (r *reader) instruction() (op byte, operand int) {
	if r.take(0, len(r.rest) > 0); r.err != nil {
		return opUnreachable, 0
	}
	switch op = r.take(1, true)[0]; {
	case op <= 0x01, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4:
	case op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= 0x24, op >= 0x3f && op <= opI32Const:
		operand = r.number()
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		operand, _ = r.number(), r.number()
	case op == 0x42: // i64.const, which may be too long for a number
		end := slices.IndexFunc(r.rest, func(c byte) bool { return c < 0x80 })
		r.take(end+1, end >= 0)
	case op == 0x43, op == 0x44: // f32.const and f64.const
		r.take(4*int(op-0x42), true)
	case op == 0xfc:
		r.bulkOperands(r.number())
	case op == 0xfd:
		r.vectorOperands(r.number())
	default:
		r.take(0, false)
	}
	return op, operand
}

func (r *reader) bulkOperands(op int) {
	const lastConversion, memoryCopy, memoryFill = 7, 10, 11
	switch op {
	case memoryCopy:
		r.take(2, true)
	case memoryFill:
		r.take(1, true)
	default:
		r.take(0, op <= lastConversion)
	}
}

func (r *reader) vectorOperands(op int) {
	if op <= 11 || op >= 84 && op <= 93 { // loads and stores
		r.number()
		r.number()
	}
	if op == 12 || op == 13 { // a constant or a shuffle
		r.take(16, true)
	} else if op >= 21 && op <= 34 || op >= 84 && op <= 91 { // a lane
		r.take(1, true)
	}
}
