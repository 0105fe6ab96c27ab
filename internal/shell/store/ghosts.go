package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strings"
	"sync"

	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/words"
)

const (
	ghostSuffix = ".ghost"
	// Version 1 kept one script for each level, and had only the first slot.
	scriptPrefix = "ghosts/best-"
)

// Ghosts are the tracks of one slot's best runs: one for each level and
// category. Any goroutine may use them.
type Ghosts struct {
	store *Store
	slot  int

	mu        sync.Mutex
	unwritten map[string]*track.Track // by file name
}

// Ghosts returns a slot's ghosts, without reading its save.
func (s *Store) Ghosts(slot int) *Ghosts { return &s.ghosts[slot-1] }

func (g *Ghosts) folder() string { return fmt.Sprintf("ghosts/save-%d", g.slot) }

func (g *Ghosts) name(level string, category Category) string {
	kind := fmt.Sprintf("rules-%d", category.Rules)
	if category.Assisted {
		kind += "-assisted"
	}
	return fmt.Sprintf("%s/%s-%s-%s%s", g.folder(), plainName(level), plainName(category.LevelHash), kind, ghostSuffix)
}

// Best returns the fastest track of a level in a category, or nil. Level may be any text.
func (g *Ghosts) Best(level string, category Category) *track.Track {
	name := g.name(level, category)
	g.mu.Lock()
	unwritten := g.unwritten[name]
	g.mu.Unlock()
	var written *track.Track
	if file, err := g.store.storage.Read(name); err == nil {
		if written, err = track.Parse(file); err != nil {
			g.store.Notify(words.F("%s cannot be raced: %v.", name, err))
		}
	}
	return Faster(written, unwritten)
}

// Faster returns the shorter of two tracks, or the first if they tie. Either may be nil.
func Faster(a, b *track.Track) *track.Track {
	if a == nil || b != nil && b.Ticks() < a.Ticks() {
		return b
	}
	return a
}

// Offer keeps a track unless one as fast is kept already, by this window or another.
func (g *Ghosts) Offer(level string, category Category, run *track.Track) {
	name := g.name(level, category)
	g.mu.Lock()
	run = Faster(g.unwritten[name], run)
	g.unwritten[name] = run
	g.mu.Unlock()
	g.store.enqueue(name, func() error {
		err := g.store.storage.Exclusively(func() error { return writeIfFaster(g.store.storage, name, run) })
		g.mu.Lock()
		defer g.mu.Unlock()
		if err == nil && g.unwritten[name] == run {
			delete(g.unwritten, name)
		}
		return err
	})
}

func writeIfFaster(storage Storage, name string, run *track.Track) error {
	file, err := storage.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return storage.Write(name, run.Bytes())
	} else if err != nil {
		return err
	}
	switch kept, err := track.Parse(file); {
	case errors.Is(err, track.ErrNewer):
		return errNewer
	case err != nil:
		if _, err := writeNumbered(storage, name+".damaged-", ghostSuffix, file); err != nil {
			return err
		}
	case kept.Ticks() <= run.Ticks():
		return nil
	}
	return storage.Write(name, run.Bytes())
}

// Script returns the script that version 1 kept as a level's ghost, or nil, and
// the note that NoteScript has left beside it.
func (g *Ghosts) Script(level string) (script []byte, note string) {
	if g.slot != 1 {
		return nil, ""
	}
	script, _ = g.store.storage.Read(scriptPrefix + plainName(level) + ".txt") // most players have none
	text, _ := g.store.storage.Read(scriptPrefix + plainName(level) + ".note")
	return script, string(text)
}

// NoteScript leaves a note beside a level's script, once all that was offered is written.
func (g *Ghosts) NoteScript(level, note string) {
	name := scriptPrefix + plainName(level) + ".note"
	g.store.enqueue(name, func() error {
		g.mu.Lock()
		waiting := len(g.unwritten)
		g.mu.Unlock()
		if waiting > 0 {
			return nil // the script is needed again if its track is never written
		}
		return g.store.storage.Write(name, []byte(note))
	})
}

func (g *Ghosts) erase() {
	g.mu.Lock()
	clear(g.unwritten)
	g.mu.Unlock()
	storage := g.store.storage
	g.store.enqueue(g.folder(), func() error {
		names, err := storage.List(g.folder())
		if g.slot == 1 {
			scripts, scriptsErr := storage.List(path.Dir(scriptPrefix))
			names, err = append(names, scripts...), errors.Join(err, scriptsErr)
		}
		for _, name := range names {
			if strings.HasSuffix(name, ghostSuffix) || strings.HasPrefix(name, scriptPrefix) {
				err = errors.Join(err, storage.Remove(name))
			}
		}
		return err
	})
}

// plainName is safe on every file system, and differs for different texts.
func plainName(text string) string {
	const longest = 40
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToLower(text))
	if plain != text || len(plain) > longest {
		plain = fmt.Sprintf("%s-%08x", plain[max(len(plain)-longest, 0):], crc32.ChecksumIEEE([]byte(text)))
	}
	return plain
}
