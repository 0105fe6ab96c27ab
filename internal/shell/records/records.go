// Package records compares the player's best times and finds their ghosts. A time
// counts only against runs of the same version of a level, under the same rules,
// and with or without assists. All the others are kept, and labelled.
package records

import (
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
)

// Category is that of a run made today in the level with this hash.
func Category(levelHash string, assisted bool) store.Category {
	return store.Category{LevelHash: levelHash, Rules: sim.RulesVersion, Assisted: assisted}
}

// Earlier reports whether a category is that of another version of the level or of the rules.
func Earlier(category store.Category, levelHash string) bool {
	return category != Category(levelHash, category.Assisted)
}

// Label names a category for the player. It is empty for today's, without assists.
func Label(category store.Category, levelHash string) string {
	switch earlier := Earlier(category, levelHash); {
	case earlier && category.Assisted:
		return words.T("Earlier version, assists")
	case earlier:
		return words.T("Earlier version")
	case category.Assisted:
		return words.T("With assists")
	}
	return ""
}

// Ranked lists a level's times from the most telling: today's without assists,
// today's with them, and then those of earlier versions, the latest first.
func Ranked(record store.Record, levelHash string) []store.Time {
	rank := func(time store.Time) int {
		switch {
		case Earlier(time.Category, levelHash):
			return 2
		case time.Assisted:
			return 1
		}
		return 0
	}
	times := slices.Clone(record.Times)
	slices.Reverse(times)
	slices.SortStableFunc(times, func(a, b store.Time) int { return rank(a) - rank(b) })
	return times
}

// Ghost returns the track to race in a category, or nil. Failing one of its own,
// it is one with the other choice of assists, or from earlier rules. It is never
// from another version of the level, where it could run through walls.
func Ghost(ghosts *store.Ghosts, level string, category store.Category) *track.Track {
	for rules := category.Rules; rules > 0; rules-- {
		for _, assisted := range []bool{category.Assisted, !category.Assisted} {
			if best := ghosts.Best(level, store.Category{LevelHash: category.LevelHash, Rules: rules, Assisted: assisted}); best != nil {
				return best
			}
		}
	}
	return nil
}
