package track

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"lanternfall/combat"
)

// version 1 of a ghost was a script of its inputs.
const version = 2

// ErrNewer is the error for a track in a format that a later game wrote.
var ErrNewer = errors.New("it is from a newer version of Lanternfall")

// header is a file's first line. After it come the columns, one after another,
// each number as a varint of its change since the last tick. The whole is gzipped.
type header struct {
	Version int             `json:"version"`
	Ticks   int             `json:"ticks"`
	States  []string        `json:"states"`
	Attacks []combat.Attack `json:"attacks"`
}

// Bytes returns the track as a file.
func (t *Track) Bytes() []byte {
	data, _ := json.Marshal(header{version, t.Ticks(), t.states, t.attacks}) // the rules hold no NaN to refuse
	data = append(data, '\n')
	for column := range columns {
		var last int64
		for i := range t.poses {
			now := int64(t.poses[i][column])
			data, last = binary.AppendVarint(data, now-last), now
		}
	}
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write(data) // memory cannot fail
	_ = packer.Close()
	return file.Bytes()
}

// Parse reads a file that Bytes wrote.
func Parse(file []byte) (*Track, error) {
	t, err := parse(file)
	if err != nil && !errors.Is(err, ErrNewer) {
		return nil, fmt.Errorf("it is not a whole ghost: %w", err)
	}
	return t, err
}

func parse(file []byte) (*Track, error) {
	const longestHeader = 1 << 16
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	r := bufio.NewReaderSize(unpacker, longestHeader)
	line, err := r.ReadSlice('\n')
	if err != nil {
		return nil, err
	}
	var h header
	if err = json.Unmarshal(line, &h); h.Version > version {
		return nil, ErrNewer
	} else if err != nil || h.Version != version || h.Ticks < 0 || h.Ticks > maxTicks {
		return nil, errors.New("its first line is wrong")
	}
	t := &Track{poses: make([][columns]int32, h.Ticks+1), states: h.States, attacks: h.Attacks}
	for column := range columns {
		var value int32
		for i := range t.poses {
			change, err := binary.ReadVarint(r)
			if err != nil {
				return nil, err
			}
			value += int32(change)
			if column == state && uint(value) >= uint(len(h.States)) || column == attack && uint(value) >= uint(len(h.Attacks)) {
				return nil, fmt.Errorf("tick %d has no such move", i)
			}
			t.poses[i][column] = value
		}
	}
	// Only reading to the end checks the checksum.
	if _, err := r.ReadByte(); !errors.Is(err, io.EOF) {
		return nil, errors.New("its end is wrong")
	}
	return t, nil
}
