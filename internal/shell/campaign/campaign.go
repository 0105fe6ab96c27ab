// Package campaign keeps one save's progress: which levels are open, where
// Continue leads, and what each attempt at a level adds.
package campaign

import (
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/shell/records"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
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

// After returns the level or the trial that follows another, or "" if none does.
func After(name string) string {
	for _, names := range [][]string{assets.Campaign(), assets.Trials()} {
		if i := slices.Index(names, name); i >= 0 && i+1 < len(names) {
			return names[i+1]
		}
	}
	return ""
}

// IsOpen reports whether a level may be chosen.
func (c *Campaign) IsOpen(name string) bool { return c.Lock(name) == "" }

// Lock says what it takes to open a level, or is empty if that is open.
func (c *Campaign) Lock(name string) string {
	switch number := Number(name); {
	case c.Record(name).Open:
	case number > 1 && !c.Record(assets.Campaign()[number-2]).Finished():
		return words.F("Finish level %d first", number-1)
	case TrialNumber(name) > 0 && c.Relics() < RelicsFor(name):
		return words.F("Relics: %d of %d", c.Relics(), RelicsFor(name))
	}
	return ""
}

// Next returns where Continue leads: the level under way, if that still exists, or else
// the village. It reports false for a new player, and gives the first level.
func (c *Campaign) Next(exists func(name string) bool) (name string, begun bool) {
	switch save := c.Save(); {
	case save.Last != "" && exists(save.Last):
		return save.Last, true
	case len(save.Levels) > 0:
		return assets.Village, true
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
