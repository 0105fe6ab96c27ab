package records

import (
	"testing"

	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/store"
	"lanternfall/player"
)

func TestAGhostOutlivesTheRulesUntilARunUnderTheNewOnesJoinsIt(t *testing.T) {
	ghosts := store.New(&store.Memory{}).Ghosts(1)
	offer := func(category store.Category, ticks int) {
		poses := new(track.Track)
		for range ticks + 1 {
			poses.Add(player.Status{})
		}
		ghosts.Offer("meadow", category, poses)
	}
	old, changed := store.Category{LevelHash: "a", Rules: 1}, store.Category{LevelHash: "a", Rules: 3}
	offer(old, 10)
	if got := Ghost(ghosts, "meadow", changed); got == nil || got.Ticks() != 10 {
		t.Errorf("under new rules the ghost is %v", got)
	}
	offer(changed, 50)
	if Ghost(ghosts, "meadow", changed).Ticks() != 50 || Ghost(ghosts, "meadow", old).Ticks() != 10 {
		t.Error("a slower run under new rules did not get a ghost of its own")
	}
	if Ghost(ghosts, "meadow", store.Category{LevelHash: "b", Rules: 1}) != nil {
		t.Error("a ghost runs in another version of the level")
	}
}

func TestTodaysTimesRankFirstHoweverSlowAndTheRestAreLabelled(t *testing.T) {
	otherRules := Category("now", false)
	otherRules.Rules--
	var record store.Record
	for i, category := range []store.Category{Category("old", true), otherRules, Category("now", true), Category("now", false)} {
		record.AddTime(store.Time{Category: category, Ticks: 1 + i})
	}
	for i, want := range []string{"", "With assists", "Earlier version", "Earlier version, assists"} {
		if time := Ranked(record, "now")[i]; Label(time.Category, "now") != want || time.Ticks != 4-i {
			t.Errorf("time %d is %+v, want %q", i, time, want)
		}
	}
}
