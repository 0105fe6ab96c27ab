// Package store keeps the player's files: settings, key bindings, saves,
// ghosts, dropped levels and crash scripts.
//
// Nothing is lost. Writes are atomic and keep the previous good copy; a damaged
// file is set aside, and one from a newer version is left alone. No method stops
// the game: whatever goes wrong becomes a notice for the player.
package store

import (
	"errors"
	"slices"
	"sync"

	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/words"
)

// Store reads and writes the player's files. Saving happens in the background,
// so call [Store.Flush] before the process ends. Notices, Notify and Flush may be called
// from any goroutine, and the rest from one.
type Store struct {
	storage Storage

	// What was last loaded or saved, so that only a change is written.
	settings Settings
	bindings input.Bindings

	slots  [Slots]*Slot
	ghosts [Slots]Ghosts

	mu      sync.Mutex
	idle    sync.Cond // signalled when writing turns false
	writing bool
	queue   []job
	failed  []job // to try again at the next Flush
	notices []string
}

// job writes one file.
type job struct {
	name  string
	write func() error
}

// Open returns the store at [Home]. If there is none, files last until the game
// closes, and a notice says so.
func Open(folder string) *Store {
	storage, err := Home(folder)
	if err != nil {
		s := New(&Memory{})
		s.Notify(words.F("Progress and settings will not be kept: %v.", err))
		return s
	}
	return New(storage)
}

// New returns a store on the given storage. It reads and writes nothing until asked.
func New(storage Storage) *Store {
	s := &Store{storage: storage, settings: DefaultSettings(), bindings: input.DefaultBindings()}
	for i := range s.ghosts {
		s.ghosts[i] = Ghosts{store: s, slot: i + 1, unwritten: map[string]*track.Track{}}
	}
	s.idle.L = &s.mu
	return s
}

// Notices returns what the player has not yet been told, as plain sentences.
func (s *Store) Notices() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

// Notify adds to what Notices returns.
func (s *Store) Notify(notices ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, notices...)
}

// SaveCrash writes the script of a run that crashed, at once and under a new
// name, and returns where it is.
func (s *Store) SaveCrash(script []byte) (where string, err error) {
	name, err := writeNumbered(s.storage, "crashes/crash-", ".txt", script)
	return s.storage.Where(name), err
}

// Flush waits until everything has been written, trying once more what failed before.
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wait()
	s.queue = slices.Clone(s.failed)
	s.start()
	s.wait()
}

func (s *Store) wait() {
	for s.writing {
		s.idle.Wait()
	}
}

// enqueue replaces any write of the same file that has not begun.
func (s *Store) enqueue(name string, write func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = append(withoutJob(s.queue, name), job{name, write})
	s.start()
}

func (s *Store) start() {
	if !s.writing && len(s.queue) > 0 {
		s.writing = true
		go s.drain()
	}
}

func (s *Store) drain() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue) > 0 {
		next := s.queue[0]
		s.queue = s.queue[1:]
		s.mu.Unlock()
		err := next.write()
		s.mu.Lock()
		s.finish(next, err)
	}
	s.writing = false
	s.idle.Broadcast()
}

// finish tells the player when a file starts to fail, not at every lantern after.
func (s *Store) finish(done job, err error) {
	before := len(s.failed)
	s.failed = withoutJob(s.failed, done.name)
	if err == nil {
		return
	}
	if len(s.failed) == before {
		remedy := words.F("Play goes on; check the space and permissions at %s", s.storage.Where(done.name))
		if errors.Is(err, errNewer) {
			remedy = words.T("Update the game to save again")
		}
		s.notices = append(s.notices, words.F("%s was not saved: %v. %s.", done.name, cause(err), remedy))
	}
	s.failed = append(s.failed, done)
}

func withoutJob(jobs []job, name string) []job {
	return slices.DeleteFunc(jobs, func(j job) bool { return j.name == name })
}
