package sound

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"lanternfall/internal/content/synth"
)

const (
	frameBytes = 2 * 4 // two channels of float32
	blockBytes = synth.BlockSize * frameBytes
)

// speaker is a sound device that pulls samples. Any of its methods may block or fail.
type speaker interface {
	Suspend() error
	Resume() error
	Close() error
}

// feed runs on its own goroutine and makes every call to the device, so that
// a device that is missing, stuck or gone never holds the game up.
func (s *System) feed(open func(io.Reader) (speaker, error)) {
	defer func() { _ = recover() }() // a browser's refusal arrives as a panic
	device, err := open(&stream{system: s})
	if err != nil {
		return
	}
	defer device.Close()
	for range s.deviceChanged {
		s.mu.Lock()
		closed, suspended := s.closed, s.suspended
		s.mu.Unlock()
		// A refusal is no reason to give up: a phone refuses during a call, and agrees after it.
		switch {
		case closed:
			return
		case suspended:
			_ = device.Suspend()
		default:
			_ = device.Resume()
		}
	}
}

func (s *System) wakeDevice() {
	select {
	case s.deviceChanged <- struct{}{}:
	default: // already due to look
	}
}

// stream is the mix as interleaved little-endian float32.
type stream struct {
	system *System
	block  [blockBytes]byte
	unread []byte
}

// Read makes at most a few milliseconds at a time. oto asks for a whole buffer
// whenever any of it is free, which would double the delay.
func (st *stream) Read(p []byte) (n int, err error) {
	defer func() {
		if cause := recover(); cause != nil { // on the device's goroutine, it would end the game
			err = fmt.Errorf("mixing: %v", cause)
		}
	}()
	p = p[:min(len(p), 4*blockBytes)]
	for filled := 0; filled < len(p); {
		if len(st.unread) == 0 {
			var mix synth.Stereo
			st.system.render(&mix)
			for i := range synth.BlockSize {
				binary.LittleEndian.PutUint32(st.block[i*frameBytes:], math.Float32bits(mix.Left[i]))
				binary.LittleEndian.PutUint32(st.block[i*frameBytes+4:], math.Float32bits(mix.Right[i]))
			}
			st.unread = st.block[:]
		}
		copied := copy(p[filled:], st.unread)
		filled, st.unread = filled+copied, st.unread[copied:]
	}
	return len(p), nil
}
