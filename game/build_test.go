package game

import (
	"testing"

	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/builder"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
)

func TestALevelIsTriedWithOneKeyAndSharedWithItsMakersGhost(t *testing.T) {
	home := corridorHome(t)
	r := launch(t, Options{Home: home})
	r.chooseEach("Build", "New level")
	r.reach(builder.BuildScreen)
	r.press("Tab")
	ticks := r.finish("W")
	r.press("Tab")
	r.reach(builder.BuildScreen)
	r.files.Flush()
	drafts := store.Open(home).Drafts()
	if len(drafts) != 1 || drafts[0].Level.Ghost == nil || drafts[0].Level.Ghost.Ticks() != ticks {
		t.Fatalf("after a run of %d ticks, the drafts are %+v", ticks, drafts)
	}

	friend := launch(t, Options{Home: t.TempDir(), Level: drafts[0].Level.Link("https://example.org/")})
	if status := friend.reach(menus.PlayScreen); !status.Ghost || status.Title != plan.Starter().Title {
		t.Errorf("the friend sees %+v", status)
	}
	friend.press("Escape")
	friend.choose("Edit a copy")
	if status := friend.reach(builder.BuildScreen); status.Parts != len(plan.Starter().Parts) {
		t.Errorf("the copy has %d parts", status.Parts)
	}
}
