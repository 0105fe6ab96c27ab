// Package sound turns the simulation's events into effects, and plays music and
// ambience under them. All but a level's own music is synthesised as it plays.
//
// Nothing here fails or waits: with no sound device, the game is silent.
package sound

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"sync"

	"lanternfall/camera"
	"lanternfall/event"
	"lanternfall/internal/content/music"
	"lanternfall/internal/content/synth"
)

// Volumes are the player's settings, each from 0 to 1.
type Volumes struct{ Master, Music, Effects float64 }

// System is the game's sound. Its methods may be called from any goroutine.
type System struct {
	mu        sync.Mutex
	heard     bool // a device has asked for samples
	closed    bool
	paused    bool
	suspended bool
	volumes   Volumes
	listener  listener
	random    *rand.Rand

	track      *track   // nil for silence
	oldTracks  []*track // fading out
	world      emitters // sounds that have a place
	near       emitters // the hero's own sounds, and the tunes that reward it
	menu       emitters
	speech     *emitter // the latest page of talk
	duckBlocks int      // the music stays down for this long, under a tune
	embers     emberRun
	mixer      mixer

	deviceChanged chan struct{}
}

// Open starts the sound and returns at once. In a browser nothing is heard
// before the first click, touch or key.
func Open() *System {
	s := newSystem()
	go s.feed(openSpeaker)
	return s
}

func newSystem() *System {
	return &System{
		volumes:       Volumes{1, 1, 1},
		random:        rand.New(rand.NewPCG(1, 2)),
		mixer:         mixer{reverb: synth.NewReverb()},
		deviceChanged: make(chan struct{}, 1),
	}
}

// Play sounds a frame's events.
func (s *System) Play(events []event.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.audible() {
		return
	}
	for _, e := range s.loudest(events) {
		s.start(e)
	}
}

// UI sounds a menu's cue, paused or not.
func (s *System) UI(cue Cue) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.audible() {
		s.menu.add(newEmitter(cueSounds[cue].Up(s.key()), 0))
	}
}

// audible is false when a sound could only be queued, to burst out later.
func (s *System) audible() bool { return s.heard && !s.suspended && !s.closed }

// SetListener moves the ears to the camera. Sounds that are playing follow.
func (s *System) SetListener(view camera.View) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.listener = listenerAt(view)
	for _, e := range s.world {
		e.target = s.listener.gains(e.pos)
	}
}

// SetMusic fades to a theme and the ambience that goes with it; see music.Names.
// "none" is silence, and any other unknown name is the meadow. The theme that
// is playing carries on, so this may be called every frame.
func (s *System) SetMusic(name string) {
	name = themeName(strings.ToLower(strings.TrimSpace(name)))
	s.fadeTo(name, func() *track { return newTrack(name) })
}

// SetOwnMusic is SetMusic for an Ogg Vorbis file. One that cannot be played is silence.
func (s *System) SetOwnMusic(file []byte) {
	name := fmt.Sprint("file ", crc32.ChecksumIEEE(file))
	s.fadeTo(name, func() *track { return newOwnTrack(name, file) })
}

func (s *System) fadeTo(name string, open func() *track) {
	s.mu.Lock()
	playing := s.track.title()
	s.mu.Unlock()
	if name == playing {
		return
	}
	next := open() // reads the score, so outside the lock

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.track != nil && s.track.fade.level > 0 {
		s.oldTracks = append(s.oldTracks, s.track)
	}
	s.track = next
	if s.mixer.running.level == 0 {
		s.world, s.near = nil, nil // held by the pause menu of a level that has been left
	}
}

// SetLight tells the theme how much of the place is lit, from 0 to 1. It gains voices as that rises.
func (s *System) SetLight(share float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.track == nil {
		return
	}
	if theme, composed := s.track.music.(*music.Player); composed {
		theme.Light = share
	}
}

// SetVolumes applies the player's settings.
func (s *System) SetVolumes(volumes Volumes) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.volumes = volumes
}

// SetPaused holds the world's sounds where they are and turns the music down.
func (s *System) SetPaused(paused bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.paused = paused
}

// SetSuspended stops everything and lets go of the device, for an app in the background.
func (s *System) SetSuspended(suspended bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.suspended != suspended {
		s.suspended = suspended
		s.wakeDevice()
	}
}

// Close silences the system for good.
func (s *System) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.wakeDevice()
}
