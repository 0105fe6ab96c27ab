package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"testing"
	"testing/synctest"

	"lanternfall/event"
	"lanternfall/internal/content/music"
)

// fakeSpeaker notes its calls, and can be made to hang in them.
type fakeSpeaker struct {
	calls []string
	stuck chan struct{}
}

func (f *fakeSpeaker) call(name string) error {
	if f.stuck != nil {
		<-f.stuck
	}
	f.calls = append(f.calls, name)
	return errors.New("the device has gone")
}

func (f *fakeSpeaker) Suspend() error { return f.call("suspend") }
func (f *fakeSpeaker) Resume() error  { return f.call("resume") }
func (f *fakeSpeaker) Close() error   { return f.call("close") }

// playOn makes every call that a game makes, many times over.
func playOn(s *System) {
	for frame := range 2000 {
		s.SetListener(southView)
		s.Play([]event.Event{{Kind: event.Step}, hitAt(1, 1)})
		s.UI(Move)
		s.SetMusic(music.Names()[frame/100%len(music.Names())])
		s.SetPaused(frame%7 == 0)
		s.SetSuspended(frame%5 == 0)
	}
}

// In a synctest bubble, a call that waited for the device would be reported as a deadlock.
func TestTheGameNeverWaitsForAMissingSlowOrStuckDevice(t *testing.T) {
	for name, open := range map[string]func(never chan struct{}) (speaker, error){
		"missing":     func(chan struct{}) (speaker, error) { return nil, errors.New("no device") },
		"panicking":   func(chan struct{}) (speaker, error) { panic("not allowed") },
		"never ready": func(never chan struct{}) (speaker, error) { <-never; return &fakeSpeaker{}, nil },
		"stuck":       func(never chan struct{}) (speaker, error) { return &fakeSpeaker{stuck: never}, nil },
	} {
		synctest.Test(t, func(t *testing.T) {
			never := make(chan struct{})
			defer close(never)
			s := newSystem()
			go s.feed(func(io.Reader) (speaker, error) { return open(never) })
			synctest.Wait()
			playOn(s)
			s.Close()
			if queued := len(s.world) + len(s.near) + len(s.menu) + len(s.oldTracks); queued > 0 {
				t.Errorf("%s: %d sounds wait to burst out if the device comes", name, queued)
			}
		})
	}
}

func TestSoundsDoNotPileUpAfterTheDeviceGoes(t *testing.T) {
	s := listening()
	s.SetMusic("title")
	record(s, 0.1)
	playOn(s)
	if queued := len(s.world) + len(s.near) + len(s.menu) + len(s.oldTracks); queued > 100 {
		t.Errorf("%d sounds are queued", queued)
	}
}

func TestTheDeviceFollowsSuspendAndCloseEvenWhenItRefuses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, device := newSystem(), &fakeSpeaker{}
		go s.feed(func(io.Reader) (speaker, error) { return device, nil })
		for _, suspended := range []bool{false, true, true, false} {
			s.SetSuspended(suspended)
			synctest.Wait()
		}
		s.Close()
		s.Close()
		synctest.Wait()
		if want := []string{"suspend", "resume", "close"}; !slices.Equal(device.calls, want) {
			t.Errorf("got %v, want %v", device.calls, want)
		}
	})
}

func TestTheStreamIsTheMixWhateverSizeItIsReadIn(t *testing.T) {
	want := hear(hitAt(5, 0), 0.1)
	for _, size := range []int{1, 13, blockBytes, 100_000} {
		s := listening()
		s.Play([]event.Event{hitAt(5, 0)})
		var got []byte
		source, chunk := &stream{system: s}, make([]byte, size)
		for len(got) < len(want.left)*frameBytes {
			n, err := source.Read(chunk)
			if n == 0 || err != nil {
				t.Fatalf("read %d bytes: %v", n, err)
			}
			got = append(got, chunk[:n]...)
		}
		sample := func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(got[4*i:])) }
		for i := range want.left {
			if sample(2*i) != want.left[i] || sample(2*i+1) != want.right[i] {
				t.Fatalf("read %d bytes at a time, frame %d differs", size, i)
			}
		}
	}
}

func TestAFaultInMixingEndsOnlyTheSound(t *testing.T) {
	s := listening()
	s.oldTracks = []*track{nil}
	if _, err := (&stream{system: s}).Read(make([]byte, blockBytes)); err == nil {
		t.Error("the device was not told to stop")
	}
	playOn(s)
}
