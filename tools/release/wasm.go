package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The numbers of WebAssembly's binary format that joinData needs.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// activeSegment is followed by an address, and then by endOfAddress.
	activeSegment = "\x00\x41"
	endOfAddress  = "\x0b"
)

var errUnknownWasm = errors.New("the WebAssembly module is not laid out as Go's linker lays it out")

// joinData returns a module whose data is one segment. Go's linker leaves out each short run of
// zeros, in 100,000 segments whose addresses cost 0.2 MB with gzip, where the zeros cost nothing.
// Memory starts as zeros, so the program is the same.
func joinData(module []byte) ([]byte, error) {
	r := &wasmReader{rest: module}
	r.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for len(r.rest) > 0 {
		id, section := r.number(), r.sized()
		if id == dataSection {
			memory, err := memoryOf(section)
			if err != nil {
				return nil, err
			}
			section = slices.Concat([]byte("\x01"+activeSegment+"\x00"+endOfAddress), sized(memory)) // one segment, at address 0
		}
		joined = append(append(joined, byte(id)), sized(section)...)
	}
	return joined, r.err
}

// memoryOf returns what a data section writes into memory.
func memoryOf(section []byte) (memory []byte, err error) {
	r := &wasmReader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(activeSegment)
		address := r.number() // it is signed, but a positive one reads the same
		r.expect(endOfAddress)
		data := r.sized()
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func sized(data []byte) []byte { return append(binary.AppendUvarint(nil, uint64(len(data))), data...) }

// wasmReader reads nothing more after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) take(count int, valid bool) (taken []byte) {
	if !valid || count > len(r.rest) {
		r.rest, r.err = nil, errUnknownWasm
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

func (r *wasmReader) expect(text string) { r.take(len(text), bytes.HasPrefix(r.rest, []byte(text))) }

func (r *wasmReader) number() int {
	value, length := binary.Uvarint(r.rest)
	r.take(length, length > 0)
	return int(value)
}

func (r *wasmReader) sized() []byte { return r.take(r.number(), true) }
