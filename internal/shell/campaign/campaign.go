// Package campaign keeps one save's progress: which levels are open, where
// Continue leads, and what each attempt at a level adds.
package campaign

import (
	"maps"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/shell/records"
	"lanternfall/internal/shell/store"
	"lanternfall/level"
)

// A Campaign is one save, with its ghosts.
type Campaign struct {
	*store.Slot
	Number int // of the slot

	files  *store.Store
	ghosts *store.Ghosts
	saved  *store.Ghosts // the player's own, which are raced even where nothing is kept
}

// Open reads a save.
func Open(files *store.Store, slot int) *Campaign {
	return &Campaign{Slot: files.Slot(slot), Number: slot, files: files, ghosts: files.Ghosts(slot), saved: files.Ghosts(slot)}
}

// Unsaved returns a campaign that lasts until the game closes, for play that leaves the save alone.
func Unsaved(files *store.Store) *Campaign {
	c := Open(store.New(&store.Memory{}), 1)
	c.files, c.saved = files, files.Ghosts(files.ChosenSlot())
	return c
}

// Upgrade brings what version 1 kept of a level up to date. It may take a
// second, and any goroutine may call it.
func (c *Campaign) Upgrade(name string, lvl *level.Level) {
	if err := records.ConvertGhost(c.saved, name, lvl); err != nil {
		c.files.Notify(err.Error())
	}
	records.Match(c.Slot, c.saved, name, lvl)
}

// Record returns what the player has done in a level.
func (c *Campaign) Record(name string) store.Record { return c.Save().Levels[name] }

// Number counts the campaign's levels from 1. It is 0 for any other level.
func Number(name string) int { return slices.Index(assets.Campaign(), name) + 1 }

// After returns the level that follows another, or "" if none does.
func After(name string) string {
	if levels, number := assets.Campaign(), Number(name); number > 0 && number < len(levels) {
		return levels[number]
	}
	return ""
}

// IsOpen reports whether a level may be chosen.
func (c *Campaign) IsOpen(name string) bool {
	number := Number(name)
	return number <= 1 || c.Record(name).Open || c.Record(assets.Campaign()[number-2]).Finished()
}

// Next returns where Continue leads, among the levels that exist: the one under
// way, or else the first not yet finished, or else any with a lantern burning.
// It gives the first level and false for a new player, and after the end.
func (c *Campaign) Next(exists func(name string) bool) (name string, begun bool) {
	save := c.Save()
	if save.Last != "" && exists(save.Last) {
		return save.Last, true
	}
	for i, name := range assets.Campaign() {
		if record := save.Levels[name]; !record.Finished() && (i > 0 || record.Place != nil) {
			return name, true
		} else if !record.Finished() {
			break
		}
	}
	for _, name := range slices.Sorted(maps.Keys(save.Levels)) {
		if save.Levels[name].Place != nil && exists(name) {
			return name, true
		}
	}
	return assets.Campaign()[0], false
}

// StartOver forgets a level's place, so that Continue leads to its start.
func (c *Campaign) StartOver(name string) {
	c.Change(func(save *store.Save) {
		save.Last = name
		save.Edit(name, func(r *store.Record) { r.Place = nil })
	})
}
