package store

import (
	"bytes"
	"errors"
	"io/fs"
	"strconv"

	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/words"
)

const backupSuffix = ".bak"

// errNewer marks a file that this version must neither read nor replace.
var errNewer = input.ErrNewer

// format is one of the files that must never be lost.
type format[T any] struct {
	name     string
	defaults func() T
	// parse returns warnings for wrong entries, and an error if the file is unusable.
	parse  func([]byte) (T, []string, error)
	encode func(T) []byte
}

// reading is what a file and its backup turned out to hold.
type reading[T any] struct {
	value    T
	found    bool     // there is such a file
	warnings []string // each names the file
	problem  error    // why the file itself was not used
	damaged  []byte   // its bytes, if that is why; never nil then
	restored bool     // value is from the backup
}

// read changes nothing in the storage.
func (f format[T]) read(storage Storage) reading[T] {
	data, err := storage.Read(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		// A write never leaves the file missing, so the player has deleted it to start afresh.
		return reading[T]{value: f.defaults()}
	}
	r := reading[T]{value: f.defaults(), found: true, problem: cause(err)}
	if err == nil {
		value, warnings, err := f.parse(data)
		if err == nil {
			r.value = value
			for _, warning := range warnings {
				r.warnings = append(r.warnings, f.name+": "+warning)
			}
			return r
		}
		if r.problem = err; !errors.Is(err, errNewer) {
			r.damaged = append([]byte{}, data...)
		}
	}
	if backup, err := storage.Read(f.name + backupSuffix); err == nil {
		if value, _, err := f.parse(backup); err == nil {
			r.value, r.restored = value, true
		}
	}
	return r
}

func (r reading[T]) fallback() string {
	if r.restored {
		return words.T("using the previous good copy")
	}
	return words.T("starting afresh")
}

// load reads the file for play, sets it aside if it is damaged, and tells the
// player of anything wrong.
func (f format[T]) load(s *Store) (value T, damaged bool) {
	r := f.read(s.storage)
	s.Notify(r.warnings...)
	switch {
	case r.problem == nil:
	case errors.Is(r.problem, errNewer):
		s.Notify(words.F("%s is from a newer version of Lanternfall and is left alone. Changes will not be saved until you update the game.", f.name))
	case r.damaged == nil:
		s.Notify(words.F("%s cannot be read (%v); %s. Check %s.", f.name, r.problem, r.fallback(), s.storage.Where(f.name)))
	default:
		kept, err := setAside(s.storage, f.name, r.damaged)
		if err != nil {
			kept = f.name
		}
		s.Notify(words.F("%s is damaged (%v); %s. The damaged file is kept as %s.", f.name, r.problem, r.fallback(), kept))
	}
	return r.value, r.damaged != nil
}

// save writes the value in the background.
func (f format[T]) save(s *Store, value T) {
	data := f.encode(value)
	s.enqueue(f.name, func() error { return f.replace(s.storage, data) })
}

// replace first keeps whatever is there now, which need not be what was loaded:
// a good file becomes the backup, and one with any fault is set aside.
func (f format[T]) replace(storage Storage, data []byte) error {
	old, err := storage.Read(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		return f.create(storage, data)
	}
	if err != nil || bytes.Equal(old, data) {
		return err
	}
	_, warnings, problem := f.parse(old)
	if errors.Is(problem, errNewer) {
		return problem
	}
	if problem != nil || len(warnings) > 0 {
		if _, err := setAside(storage, f.name, old); err != nil {
			return err
		}
	}
	if problem == nil {
		if err := storage.Write(f.name+backupSuffix, old); err != nil {
			return err
		}
	}
	return storage.Write(f.name, data)
}

// create gives even the first file a backup.
func (f format[T]) create(storage Storage, data []byte) error {
	if err := storage.Write(f.name, data); err != nil {
		return err
	}
	if _, err := storage.Read(f.name + backupSuffix); errors.Is(err, fs.ErrNotExist) {
		return storage.Write(f.name+backupSuffix, data)
	}
	return nil
}

// setAside copies a damaged file to a name that is not in use, unless the same
// bytes were set aside before.
func setAside(storage Storage, name string, data []byte) (string, error) {
	return writeNumbered(storage, name+".damaged-", "", data)
}

func writeNumbered(storage Storage, prefix, suffix string, data []byte) (string, error) {
	for n := 1; ; n++ {
		name := prefix + strconv.Itoa(n) + suffix
		existing, err := storage.Read(name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, storage.Write(name, data)
		}
		if err != nil || bytes.Equal(existing, data) {
			return name, err
		}
	}
}
