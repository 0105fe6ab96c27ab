package store

import (
	"encoding/json"

	"lanternfall/internal/rules/sim"
)

// Unmatched is what version 1 of a save said of a level, and only the level can explain.
type Unmatched struct {
	Relics []int `json:"relics,omitempty"` // numbered from 0 in the level's order
}

// NameRelics turns relics that version 1 numbered into those of these names,
// and returns the numbers for which there is none.
func (r *Record) NameRelics(numbers []int, names []string) (left []int) {
	for _, number := range numbers {
		if number >= 0 && number < len(names) {
			r.AddFinds(0, names[number:number+1])
		} else {
			left = append(left, number)
		}
	}
	return left
}

// The campaign as it was while saves were of version 1. Every level had these three relics.
var (
	version1Relics = []string{"Pickup_relic.001", "Pickup_relic.002", "Pickup_relic.003"}
	version1Hashes = map[string]string{
		"meadow": "80e8a4e9a336f767", "windmills": "ad78f8b7c03b5f7c", "caverns": "5cd7127284457bb6",
		"foundry": "561860dbab985e84", "beacon": "567f1fd6cb57e156",
	}
)

type saveVersion1 struct {
	Version json.Number
	Levels  map[string]struct {
		Open           bool
		BestTicks      int `json:"best_ticks"`
		Embers, Deaths int
		Relics         []int
	}
	Resume *struct {
		Level    string
		Progress sim.Progress
	}
}

func parseSaveVersion1(text string) (Save, []string, error) {
	old, warnings, err := decodeJSON[saveVersion1](text)
	category := func(level string) Category { return Category{LevelHash: version1Hashes[properName(level)], Rules: 1} }
	var save Save
	if len(old.Levels) > 0 {
		save.Levels = map[string]Record{}
	}
	for level, was := range old.Levels {
		r, numbers := Record{Open: was.Open, Embers: was.Embers}, was.Relics
		if was.BestTicks != 0 {
			r.Times = []Time{{category(level), was.BestTicks, was.Deaths}}
		}
		if category(level).LevelHash != "" {
			numbers = r.NameRelics(numbers, version1Relics)
		}
		if r.Finished() || len(numbers) > 0 {
			r.Unmatched = &Unmatched{numbers}
		}
		save.Levels[level] = r
	}
	if resume := old.Resume; resume != nil {
		save.Last = resume.Level
		save.Edit(resume.Level, func(r *Record) { r.Place = &Place{Category: category(resume.Level), Progress: resume.Progress} })
	}
	return save, warnings, err
}
