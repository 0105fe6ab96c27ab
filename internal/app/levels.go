package app

import (
	"fmt"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/shell/ui"
)

func (a *App) showLevels() {
	own := a.ownLevels()
	for _, src := range own {
		a.catalog.forget(src.name) // it may have been edited
	}
	hint := "Drop a .glb level on the game to play it."
	if folder := a.store.LevelsFolder(); folder != "" && hasWindow() {
		hint = "Made a level in Blender? Drop it on the window, or keep it in " + folder
	}
	s := &screen{name: levelsScreen, dim: behindPanel, back: a.pop, show: func(p *ui.Page) {
		var builtInCards, ownCards []ui.LevelCard
		for _, name := range assets.Levels() {
			builtInCards = append(builtInCards, a.builtInCard(name))
		}
		for _, src := range own {
			ownCards = append(ownCards, a.card(src))
		}
		a.ui.Levels(p, builtInCards, ownCards, hint, a.pop)
	}}
	next, _, _ := a.continuation()
	s.page.Focus = next.name
	a.push(s)
}

func (a *App) builtInCard(name string) ui.LevelCard {
	card := a.card(builtIn(name))
	card.Number = slices.Index(assets.Campaign(), name) + 1
	switch {
	case card.Number == 0:
		card.Note = "Free practice"
	case !a.isOpen(name):
		card.Locked, card.Note = true, fmt.Sprintf("Finish level %d first", card.Number-1)
	}
	return card
}

func (a *App) card(src source) ui.LevelCard {
	known := a.records(src)
	card := ui.LevelCard{Tally: known.Tally, Name: src.name, Note: "Not yet lit", Do: func() { a.start(src, nil) }}
	if known.broken {
		card.Seconds, card.Note = 0, "Has an error"
	}
	if resume := a.save.Resume; resume != nil && resume.Level == src.name && !known.broken {
		card.Note = "Under way"
		card.Do = func() {
			a.ask(known.Title, "You left a lantern burning here.",
				ui.Item{Label: "Continue", Do: func() { a.start(src, &resume.Progress) }},
				ui.Item{Label: "Start over", Do: func() { a.start(src, nil) }},
				ui.Item{Label: "Cancel"})
		}
	}
	return card
}
