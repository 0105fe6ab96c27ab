// Package wasm rewrites a WebAssembly module from Go's linker into one that does the
// same, but sooner, and is smaller to download.
//
// Go lays out every function as one loop round a table of its blocks, so that a goroutine can
// be resumed after any call. Each jump, even that of a plain if, goes back through the table, and
// the browser's compiler sees no loops. [Tune] finds the blocks (function.go), nests them
// in real loops (nest.go), and writes the jumps as branches (write.go).
// It also shortens the code between them (tighten.go).
package wasm

import (
	"encoding/binary"
	"errors"
)

// The numbers of WebAssembly's binary format that concern a whole module.
const (
	header        = "\x00asm\x01\x00\x00\x00"
	importSection = 2
	codeSection   = 10
	dataSection   = 11
	// activeSegment is followed by an address, and then by endOfAddress.
	activeSegment = "\x00\x41"
	endOfAddress  = "\x0b"
)

var errUnknown = errors.New("the WebAssembly module is not laid out as Go's linker lays it out")

// Tune returns a module with direct branches, and with its data in one segment.
func Tune(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	r.expect(header)
	tuned, imports := []byte(header), 0
	for len(r.rest) > 0 {
		id, section := r.number(), r.sized()
		var err error
		switch id {
		case importSection: // Go imports only functions.
			imports = (&reader{rest: section}).number()
		case codeSection:
			section, err = straightenCode(section, imports)
		case dataSection:
			section, err = joinData(section)
		}
		if err != nil {
			return nil, err
		}
		tuned = appendSized(append(tuned, byte(id)), section)
	}
	return tuned, r.err
}

// straightenCode leaves a function as it is unless it has just the shape that Go gives.
func straightenCode(section []byte, imports int) ([]byte, error) {
	r := &reader{rest: section}
	var bodies [][]byte
	endless := map[int]bool{}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		body := r.sized()
		endless[imports+len(bodies)], bodies = neverReturns(body), append(bodies, body)
	}
	code := appendNumber(nil, len(bodies))
	for _, body := range bodies {
		if f, known := readFunction(body, endless); known {
			body = f.write()
		}
		code = appendSized(code, body)
	}
	return code, r.err
}

// joinData makes one segment of all. Go's linker leaves out each short run of zeros, in 100,000
// segments whose addresses cost 0.2 MB with gzip, where the zeros cost nothing.
// Memory starts as zeros, so the program is the same.
func joinData(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	var memory []byte
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(activeSegment)
		address := r.number() // it is signed, but a positive one reads the same
		r.expect(endOfAddress)
		data := r.sized()
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return appendSized([]byte("\x01"+activeSegment+"\x00"+endOfAddress), memory), r.err // one segment, at address 0
}

func appendNumber(to []byte, number int) []byte { return binary.AppendUvarint(to, uint64(number)) }

func appendSized(to, data []byte) []byte { return append(appendNumber(to, len(data)), data...) }
