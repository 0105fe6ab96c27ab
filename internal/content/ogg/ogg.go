// Package ogg plays an Ogg Vorbis file round and round, as a level's own music.
package ogg

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/jfreymuth/oggvorbis"

	"lanternfall/internal/content/synth"
)

var errDamaged = errors.New("is damaged; export it again")

// shortest is in samples. Starting again takes too long to do more often.
const shortest = 8000

// A Player decodes one file as it plays.
type Player struct {
	file     []byte
	reader   *oggvorbis.Reader // nil once the file has proved unplayable
	decoded  int               // samples, since the start
	buffer   [2048]float32
	unread   []float32
	from, to [2]float32 // the file's frames on either side of now
	between  float64    // how far now is from the one to the other
}

// Open returns a player at the start of a file. Its error reads on from the file's name.
func Open(file []byte) (*Player, error) {
	if err := checkHeaders(file); err != nil {
		return nil, err
	}
	p := &Player{file: file}
	if p.decode(); p.reader == nil {
		return nil, errDamaged
	}
	if channels, rate := p.reader.Channels(), p.reader.SampleRate(); channels > 2 || rate < 8000 || rate > 192000 {
		return nil, fmt.Errorf("has %d channels at %d Hz; export it as mono or stereo, at 8,000 to 192,000 Hz", channels, rate)
	}
	return p, nil
}

// Add mixes the next block into out. A file that is cut short or damaged starts again from there.
func (p *Player) Add(out *synth.Stereo) {
	const gain = 0.3 // brings a finished recording down to the level of the built-in themes
	for i := 0; i < synth.BlockSize && p.reader != nil; i++ {
		for p.between += float64(p.reader.SampleRate()) / synth.SampleRate; p.between >= 1 && p.reader != nil; p.between-- {
			p.from, p.to = p.to, [2]float32{p.unread[0], p.unread[p.reader.Channels()-1]}
			if p.unread = p.unread[p.reader.Channels():]; len(p.unread) == 0 {
				p.decode()
			}
		}
		share := float32(min(p.between, 1))
		out.Left[i] += gain * (p.from[0] + (p.to[0]-p.from[0])*share)
		out.Right[i] += gain * (p.from[1] + (p.to[1]-p.from[1])*share)
	}
}

// decode refills unread, from the start if the file has ended.
func (p *Player) decode() {
	if p.read(); len(p.unread) == 0 && p.decoded >= shortest {
		p.reader, p.decoded = nil, 0
		p.read()
	}
	if p.decoded += len(p.unread); len(p.unread) == 0 {
		p.reader = nil
	}
	for i, sample := range p.unread {
		if !(sample >= -1 && sample <= 1) { // one NaN would stay in the reverb for good
			p.unread[i] = 0
		}
	}
}

func (p *Player) read() {
	defer func() { _ = recover() }() // the decoder panics on a damaged packet, which then counts as the end
	var err error
	if p.reader == nil {
		p.reader, err = oggvorbis.NewReader(bytes.NewBuffer(p.file))
	}
	for count := 0; count == 0 && err == nil; p.unread = p.buffer[:count] {
		count, err = p.reader.Read(p.buffer[:])
	}
}
