package store

import (
	"maps"
	"slices"

	"lanternfall/internal/rules/sim"
)

// Save is one player's way through the game. The zero value is a new player's.
// Copies share their lists, so a change makes a new list rather than edit one.
type Save struct {
	// Last is the level that is under way, where Continue leads.
	Last   string            `json:"last,omitempty"`
	Levels map[string]Record `json:"levels,omitempty"`

	Bought []string `json:"bought,omitempty"` // at the market
	Cloak  string   `json:"cloak,omitempty"`  // the one that is worn
	Learnt []string `json:"learnt,omitempty"` // controls that need not be shown again

	Reunited bool `json:"reunited,omitempty"` // the ending that takes every relic has been seen
}

// Record is all that the player has done in one level.
type Record struct {
	Open   bool     `json:"open"`
	Embers int      `json:"embers,omitempty"` // the most in one run
	Relics []string `json:"relics,omitempty"` // all ever found
	Times  []Time   `json:"times,omitempty"`  // the best in each category, oldest category first
	Place  *Place   `json:"place,omitempty"`
	// Unmatched is set until a record from version 1 has been compared with its level.
	Unmatched *Unmatched `json:"from_version_1,omitempty"`
}

// A Category holds the runs whose times can be compared.
type Category struct {
	LevelHash string `json:"level_hash"` // empty if it is not known
	Rules     int    `json:"rules"`
	Assisted  bool   `json:"assisted,omitempty"`
}

// Time is a finished run.
type Time struct {
	Category
	Ticks  int `json:"ticks"`
	Deaths int `json:"deaths,omitempty"`
}

// Place is a run stopped at a lantern, and the category that it began in.
type Place struct {
	Category
	// Fits is the hash of the level that the progress is of, if that is not the category's.
	Fits     string       `json:"fits,omitempty"`
	Progress sim.Progress `json:"progress"`
}

// Finished reports whether the level's goal has ever been reached.
func (r Record) Finished() bool { return len(r.Times) > 0 }

// Best returns the best time in a category. Its Ticks are 0 if there is none.
func (r Record) Best(category Category) Time {
	for _, time := range r.Times {
		if time.Category == category {
			return time
		}
	}
	return Time{}
}

// AddTime keeps a time if it is the best of its category.
func (r *Record) AddTime(time Time) {
	at := slices.IndexFunc(r.Times, func(t Time) bool { return t.Category == time.Category })
	switch {
	case at < 0:
		r.Times = slices.Concat(r.Times, []Time{time})
	case time.Ticks < r.Times[at].Ticks:
		r.Times = slices.Clone(r.Times)
		r.Times[at] = time
	}
}

// AddFinds keeps what a run has collected.
func (r *Record) AddFinds(embers int, relics []string) {
	r.Embers = max(r.Embers, embers)
	r.Relics = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Relics, relics))))
}

// Edit opens a level and changes its record.
func (s *Save) Edit(level string, change func(*Record)) {
	record := s.Levels[level]
	record.Open = true
	change(&record)
	levels := map[string]Record{}
	maps.Copy(levels, s.Levels)
	levels[level] = record
	s.Levels = levels
}
