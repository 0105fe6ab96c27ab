package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lanternfall/internal/base/textfile"
	"lanternfall/internal/shell/words"
)

// Slots is how many saves there are. They are numbered from 1.
const Slots = 3

const chosenSlotName = "slot.txt"

// ChosenSlot returns the number of the save that the player last chose.
func (s *Store) ChosenSlot() int {
	data, _ := s.storage.Read(chosenSlotName) // a new player has no such file
	text, _ := textfile.Decode(data)
	number, _ := strconv.Atoi(strings.TrimSpace(text))
	if number < 1 || number > Slots {
		return 1
	}
	return number
}

// ChooseSlot sets what ChosenSlot returns at the next start.
func (s *Store) ChooseSlot(number int) {
	s.enqueue(chosenSlotName, func() error { return s.storage.Write(chosenSlotName, fmt.Appendln(nil, number)) })
}

// A Slot is one save. Other windows and tabs may be writing it too, so the game
// never writes the save that it holds: it makes its own changes to whatever the
// file holds by then. Any goroutine may use it.
type Slot struct {
	store  *Store
	number int
	format format[Save]

	mu        sync.Mutex
	save      Save
	unwritten []func(*Save)
}

// Slot reads a save, the first time that it is asked for. Playing a single level
// or a script asks for none, and so leaves even a damaged save untouched.
func (s *Store) Slot(number int) *Slot {
	if s.slots[number-1] == nil {
		slot := &Slot{store: s, number: number, format: saveFormat(number)}
		var damaged bool
		if slot.save, damaged = slot.format.load(s); damaged {
			slot.Change(func(*Save) {}) // puts what was recovered in its place
		}
		s.slots[number-1] = slot
	}
	return s.slots[number-1]
}

// Save returns the save as it stands, written or not.
func (s *Slot) Save() Save {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.save
}

// Change makes a change at once, and to the file in the background. It may be
// made more than once, so a second time must change nothing more.
func (s *Slot) Change(change func(*Save)) {
	s.mu.Lock()
	change(&s.save)
	s.unwritten = append(s.unwritten, change)
	s.mu.Unlock()
	s.store.enqueue(s.format.name, func() error { return s.store.storage.Exclusively(s.write) })
}

// Refresh takes in what other windows have saved.
func (s *Slot) Refresh() { s.refresh() }

// refresh returns the save, and how many unwritten changes are in it.
func (s *Slot) refresh() (Save, int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// If the file has gone or been damaged since it was loaded, this game's copy is the best there is.
	if there := s.format.read(s.store.storage); there.found && there.problem == nil {
		s.save = there.value
		for _, change := range s.unwritten {
			change(&s.save)
		}
	}
	return s.save, len(s.unwritten)
}

func (s *Slot) write() error {
	save, changes := s.refresh()
	if err := s.format.replace(s.store.storage, s.format.encode(save)); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unwritten = slices.Delete(s.unwritten, 0, changes)
	return nil
}

// Erase empties the save and its backup, and deletes its ghosts. It does
// nothing but tell the player if the file is one that this game cannot read.
func (s *Slot) Erase() {
	storage := s.store.storage
	if there := s.format.read(storage); there.problem != nil && there.damaged == nil {
		s.store.Notify(words.F("%s was not erased: %v.", s.format.name, there.problem))
		return
	}
	s.Change(func(save *Save) { *save = Save{} })
	backup := s.format.name + backupSuffix
	s.store.enqueue(backup, func() error { return storage.Write(backup, s.format.encode(Save{})) })
	s.store.Ghosts(s.number).erase()
}
