package ogg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
)

// checkHeaders refuses what the decoder would take on trust: sizes that would use
// up all memory, and codes that it would never finish reading.
func checkHeaders(data []byte) error {
	packets := firstPackets(data, 3)
	switch {
	case len(packets) > 0 && bytes.HasPrefix(packets[0], []byte("OpusHead")):
		return errors.New("is Ogg Opus; export it as Ogg Vorbis")
	case len(packets) == 0 || !bytes.HasPrefix(packets[0], []byte("\x01vorbis")):
		return errors.New("is not an Ogg Vorbis file; export it as one")
	}
	if len(packets) < 3 {
		return errDamaged
	}
	comments, isComments := bytes.CutPrefix(packets[1], []byte("\x03vorbis"))
	setup, isSetup := bytes.CutPrefix(packets[2], []byte("\x05vorbis"))
	if !isComments || !isSetup || !commentsFit(comments) || !codebooksAreSound(&bitReader{data: setup}) {
		return errDamaged
	}
	return nil
}

// firstPackets joins the segments of the file's first pages.
func firstPackets(data []byte, count int) (packets [][]byte) {
	const headerSize, wholeSegment = 27, 255
	var packet []byte
	for len(data) >= headerSize && bytes.HasPrefix(data, []byte("OggS")) {
		end := min(headerSize+int(data[headerSize-1]), len(data))
		sizes := data[headerSize:end]
		data = data[end:]
		for _, size := range sizes {
			if int(size) > len(data) {
				return packets
			}
			if packet, data = append(packet, data[:size]...), data[size:]; size < wholeSegment {
				if packets, packet = append(packets, packet), nil; len(packets) == count {
					return packets
				}
			}
		}
	}
	return packets
}

// commentsFit reports whether the encoder's name and each comment are as long as they claim.
func commentsFit(rest []byte) bool {
	fits := true
	number := func() (n uint32) {
		if fits = fits && len(rest) >= 4; fits {
			n, rest = binary.LittleEndian.Uint32(rest), rest[4:]
		}
		return n
	}
	skipText := func() {
		length := number()
		if fits = fits && uint64(length) <= uint64(len(rest)); fits {
			rest = rest[length:]
		}
	}
	skipText()
	for left := number(); left > 0 && fits; left-- {
		skipText()
	}
	return fits
}

func codebooksAreSound(r *bitReader) bool {
	room := int64(1 << 22) // values in all; an encoder's own take a tenth of this
	for range r.read(8) + 1 {
		r.read(24)
		dimensions, entries := r.read(16), r.read(24)
		if room -= dimensions * entries; dimensions == 0 || entries < 2 || room < 0 || !codeIsComplete(r, entries) {
			return false
		}
		if lookup := r.read(4); lookup != 0 {
			r.at += 64
			width, values := r.read(4)+1, dimensions*entries
			if lookup == 1 {
				values = int64(math.Pow(float64(entries), 1/float64(dimensions))) // as the decoder rounds it
			}
			r.at += 1 + width*values
		}
	}
	return r.at <= 8*int64(len(r.data))
}

// codeIsComplete reads the lengths of a Huffman code, and reports whether every run of bits leads to an entry.
func codeIsComplete(r *bitReader, entries int64) bool {
	const whole = 1 << 32
	var covered int64
	if ordered := r.read(1) == 1; ordered {
		for length := r.read(5) + 1; entries > 0 && length <= 32; length++ {
			count := r.read(bits.Len64(uint64(entries)))
			covered, entries = covered+count*(whole>>length), entries-count
		}
		return entries == 0 && covered == whole
	}
	sparse, used := r.read(1) == 1, 0
	for range entries {
		if !sparse || r.read(1) == 1 {
			covered, used = covered+whole>>(r.read(5)+1), used+1
		}
	}
	return covered == whole || used == 1
}

// bitReader reads from the lowest bit of each byte, and gives zeros past the end.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) read(count int) (value int64) {
	for i := range count {
		if r.at/8 < int64(len(r.data)) {
			value |= int64(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return value
}
