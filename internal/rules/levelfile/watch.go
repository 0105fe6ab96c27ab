package levelfile

import (
	"context"
	"os"
	"slices"
	"sync"
	"time"

	"lanternfall/internal/content/gltfio"
	"lanternfall/level"
)

// PollInterval is how often Watch looks at the files.
const PollInterval = 150 * time.Millisecond

// A Reload is a level loaded afresh, or why it could not be.
type Reload struct {
	Level *level.Level
	Err   error
}

// Watch loads the level at a path again whenever it or a side file changes,
// on a goroutine of its own, until the context ends. It polls, because that
// works on every system and through an exporter's delete and rename.
func Watch(ctx context.Context, path string) <-chan Reload {
	reloads, w := make(chan Reload), newWatcher(path)
	go func() {
		ticker := time.NewTicker(PollInterval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			if reload, changed := w.poll(); changed {
				select {
				case reloads <- reload:
				case <-ctx.Done():
				}
			}
		}
	}()
	return reloads
}

// Cached returns a function that loads the level at a path, or gives the last one again if
// its files have not changed. Any goroutine may call it.
func Cached(path string) func() (*level.Level, error) {
	var mu sync.Mutex
	var last Reload
	w := &watcher{path: path}
	return func() (*level.Level, error) {
		mu.Lock()
		defer mu.Unlock()
		if last.Level == nil || !slices.Equal(w.stamps(), w.loaded) {
			w.survey()
			last.Level, last.Err = level.Load(path)
		}
		return last.Level, last.Err
	}
}

type watcher struct {
	path   string
	files  []string // the level's own, then its side files
	loaded []stamp  // as they were at the last load
	seen   []stamp  // and at the last poll
}

// stamp is how a file stands; the zero value means that it is missing.
type stamp struct {
	exists   bool
	size     int64
	modified int64
}

func newWatcher(path string) *watcher {
	w := &watcher{path: path}
	w.survey()
	return w
}

// survey comes before loading, so that a write during the load is noticed next time.
func (w *watcher) survey() {
	w.files = append([]string{w.path}, gltfio.SideFiles(w.path)...)
	w.loaded = w.stamps()
	w.seen = w.loaded
}

func (w *watcher) stamps() []stamp {
	stamps := make([]stamp, len(w.files))
	for i, name := range w.files {
		if info, err := os.Stat(name); err == nil {
			stamps[i] = stamp{true, info.Size(), info.ModTime().UnixNano()}
		}
	}
	return stamps
}

// poll loads the level once its files have changed and then stood still for a
// poll, which spares the maker an error from an export that is still being written.
func (w *watcher) poll() (Reload, bool) {
	now := w.stamps()
	settled := slices.Equal(now, w.seen)
	if w.seen = now; !settled || slices.Equal(now, w.loaded) {
		return Reload{}, false
	}
	w.survey()
	lvl, err := level.Load(w.path)
	return Reload{lvl, err}, true
}
