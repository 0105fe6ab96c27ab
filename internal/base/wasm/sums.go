package wasm

import (
	"bytes"
	"slices"
)

// sums is the locals that are known to hold another local plus a constant. Where one is used as an address, the constant can become an offset.
type sums []sum

type sum struct {
	local, base []byte // their numbers, as they are written
	constant    instruction
}

// note takes account of an instruction, which is the last of those done unless it changes no local.
func (s *sums) note(done []instruction, i instruction) {
	switch op := i[0]; {
	case op >= opBlock && op <= opEnd: // there is more than one way to get here
		*s = nil
	case op == opLocalSet || op == opLocalTee:
		local := i[1:]
		*s = slices.DeleteFunc(*s, func(old sum) bool { return bytes.Equal(old.local, local) || bytes.Equal(old.base, local) })
		if at := len(done) - 4; endsWith(done, opLocalGet, opI64Const, opI64Add, op) && !bytes.Equal(done[at][1:], local) {
			*s = append(*s, sum{local, done[at][1:], done[at+1]})
		}
	}
}

// spellOut puts the sum in place of a local that has just been got.
func (s sums) spellOut(done []instruction) []instruction {
	for _, known := range s {
		if last := len(done) - 1; endsWith(done, opLocalGet) && bytes.Equal(done[last][1:], known.local) {
			return append(done[:last], slices.Concat(instruction{opLocalGet}, known.base), known.constant, instruction{opI64Add})
		}
	}
	return done
}
