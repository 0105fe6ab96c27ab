package app

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"lanternfall/assets"
	"lanternfall/internal/content/levelfile"
	"lanternfall/internal/shell/ui"
	"lanternfall/level"
)

// A source is where a level comes from.
type source struct {
	name string // in the save and among the ghosts
	path string // of its file on disk, if it has one
	kept bool   // progress in it goes in the save
	open func() (*level.Level, error)
}

func builtIn(name string) source {
	return source{name: name, kept: slices.Contains(assets.Campaign(), name), open: func() (*level.Level, error) { return levelfile.Open(name) }}
}

func onDisk(path string) source {
	return source{name: path, path: path, open: func() (*level.Level, error) { return levelfile.Open(path) }}
}

// named finds the level that a command line means.
func named(name string) source {
	if known, ok := levelfile.BuiltIn(name); ok {
		return builtIn(known)
	}
	return onDisk(name)
}

// ownLevels lists the levels in the player's folder.
func (a *App) ownLevels() []source {
	var sources []source
	for _, path := range a.store.Levels() {
		src := onDisk(path)
		if inside, err := filepath.Rel(a.store.LevelsFolder(), path); err == nil {
			src.name, src.kept = "levels/"+filepath.ToSlash(inside), true
		}
		sources = append(sources, src)
	}
	return sources
}

// fallbackTitle stands in for the title of a level that has none, or is not yet read.
func (s source) fallbackTitle() string {
	base := filepath.Base(s.name)
	if base == s.name && filepath.Ext(base) == "" {
		return strings.ToUpper(base[:1]) + base[1:]
	}
	return strings.TrimSuffix(base, filepath.Ext(base))
}

// describe gives a level's title, par and what there is to find in it.
func describe(src source, lvl *level.Level) ui.Tally {
	tally := ui.Tally{Title: lvl.Title, Par: lvl.Par, Lanterns: ui.Count{Of: len(lvl.Checkpoints)}}
	if tally.Title == "" {
		tally.Title = src.fallbackTitle()
	}
	for _, pickup := range lvl.Pickups {
		switch pickup.Type {
		case level.Ember:
			tally.Embers.Of++
		case level.Relic:
			tally.Relics.Of++
		}
	}
	return tally
}

// A catalog describes levels for the menus, reading them in the background.
type catalog struct {
	mu      sync.Mutex
	reading sync.Mutex // one at a time, since a level may be large
	entries map[string]entry
}

type entry struct {
	ui.Tally
	broken bool
}

// look returns what is known of a level so far, and sets about learning the rest.
func (c *catalog) look(src source) entry {
	c.mu.Lock()
	known, asked := c.entries[src.name]
	c.mu.Unlock()
	if asked {
		return known
	}
	known = entry{Tally: ui.Tally{Title: src.fallbackTitle()}}
	c.set(src.name, known)
	go func(found entry) {
		c.reading.Lock()
		defer c.reading.Unlock()
		lvl, err := safely(src.open)
		if found.broken = err != nil; err == nil {
			found.Tally = describe(src, lvl)
		}
		c.set(src.name, found)
	}(known)
	return known
}

func (c *catalog) set(name string, e entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil {
		c.entries = map[string]entry{}
	}
	c.entries[name] = e
}

// forget makes the next look read a level again.
func (c *catalog) forget(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.entries, name)
}

// titleOf is a level's title if that is known already.
func (c *catalog) titleOf(src source) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known, ok := c.entries[src.name]; ok {
		return known.Title
	}
	return src.fallbackTitle()
}
