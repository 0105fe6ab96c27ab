package campaign

import (
	"maps"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/store"
	"lanternfall/level"
)

// gifts are the moves that the hero is given for each level, once that is open.
var gifts = map[string]level.Moves{"windmills": level.Glide, "caverns": level.LongJump}

// trialRelics is how many relics open each trial.
var trialRelics = [...]int{1, 2, 3, 4, 6, 7, 9, 11, 13, 15}

// The village hears of the ending that takes every relic as it would of a finished level of this name.
const reunion = "reunion"

// RelicsInLevel is how many each of the campaign's levels hides.
const RelicsInLevel = 3

// TrialNumber counts the trials from 1. It is 0 for any other level.
func TrialNumber(name string) int { return slices.Index(trials, name) + 1 }

var trials = assets.Trials()

// RelicsFor returns how many relics open a trial.
func RelicsFor(trial string) int { return trialRelics[TrialNumber(trial)-1] }

// Relics counts those found in the campaign's levels.
func (c *Campaign) Relics() (count int) {
	for _, name := range assets.Campaign() {
		record := c.Record(name)
		if count += len(record.Relics); record.Unmatched != nil {
			count += len(record.Unmatched.Relics)
		}
	}
	return count
}

// Outfit returns how a run of a level starts, given all that the player has done. Only the
// story's own levels withhold moves and count bought hearts, so that times elsewhere can be compared.
func (c *Campaign) Outfit(name string) sim.Options {
	options, records := sim.Options{Past: &sim.Past{Relics: c.Relics()}}, c.Save().Levels
	for _, level := range slices.Sorted(maps.Keys(records)) {
		if records[level].Finished() {
			options.Past.Finished = append(options.Past.Finished, level)
		}
	}
	if c.Save().Reunited {
		options.Past.Finished = append(options.Past.Finished, reunion)
	}
	if Number(name) == 0 && name != assets.Village {
		return options
	}
	options.Past.Hearts, options.Withheld = len(c.owned(Heart)), level.AllMoves()
	for i, open := range assets.Campaign() {
		if slices.ContainsFunc(assets.Campaign()[i:], c.IsOpen) {
			options.Withheld &^= gifts[open]
		}
	}
	return options
}

// End notes that the story's ending has been seen. With every relic, Isel then stays in the village.
func (c *Campaign) End() {
	if c.Relics() >= RelicsInLevel*len(assets.Campaign()) {
		c.Change(func(save *store.Save) { save.Reunited = true })
	}
}

// Learn notes controls that the player has used, so that they are not shown again.
func (c *Campaign) Learn(lessons []string) {
	if len(lessons) > 0 {
		c.Change(func(save *store.Save) {
			save.Learnt = slices.Compact(slices.Sorted(slices.Values(slices.Concat(save.Learnt, lessons))))
		})
	}
}
