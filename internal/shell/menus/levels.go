package menus

import (
	"cmp"
	"image"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/records"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

// Levels is the menu of levels, with the player's records in each.
type Levels struct {
	*Menus
	Files    *store.Store
	Campaign *campaign.Campaign
	Loader   *loading.Loader
	Play     func(loading.Source) // from its place, if it has one
}

// Show opens the menu, with the focus on a level.
func (m Levels) Show(focus string) {
	m.Campaign.Refresh()
	own := loading.Own(m.Files, m.Campaign.Save())
	for _, src := range own {
		m.Loader.Forget(src) // it may have been edited
	}
	hint := words.T("Drop a .glb level or a .zip of them on the game to play it, and it is kept here.")
	if m.Controls.Device() == input.Touchscreen {
		hint = words.T("To make a level, or to open a friend's link, choose Build on the title screen.")
	} else if folder := m.Files.LevelsFolder(); folder != "" && display.HasWindow() {
		hint = words.F("Made a level in Blender? Drop it on the window, or keep it in %s", folder)
	}
	m.Push(&Screen{Name: LevelsScreen, Dim: behindPanel, Back: m.Pop, Page: ui.Page{Focus: focus}, Show: func(p *ui.Page) {
		shelves := []ui.Shelf{
			{Cards: m.builtInCards(slices.Concat([]string{assets.Village}, assets.Campaign()))},
			{Heading: words.T("TRIALS AND PRACTICE"), Cards: m.builtInCards(append(assets.Trials(), "yard"))},
			{Heading: words.T("YOUR LEVELS")},
		}
		loose := len(shelves) - 1
		for i, src := range own {
			shelf, kept := loose, src.Name
			if src.Pack != nil {
				if i == 0 || own[i-1].Pack != src.Pack {
					shelves = append(shelves, ui.Shelf{Heading: src.Pack.Title})
				}
				shelf, kept = len(shelves)-1, src.Pack.Name
			}
			card := m.card(src, func() {
				m.Files.RemoveDropped(kept)
				own = slices.DeleteFunc(own, func(other loading.Source) bool {
					return other.Name == kept || other.Pack != nil && other.Pack == src.Pack
				})
			})
			if card.Photo = func() image.Image { return m.Loader.Thumbnail(m.Files, src) }; src.Pack != nil {
				card.Number = len(shelves[shelf].Cards) + 1
			}
			shelves[shelf].Cards = append(shelves[shelf].Cards, card)
		}
		m.UI.Levels(p, shelves, hint, m.Pop)
	}})
}

func (m Levels) builtInCards(names []string) (cards []ui.LevelCard) {
	for _, name := range names {
		card := m.card(loading.Named(name), nil)
		card.Number = max(campaign.Number(name), campaign.TrialNumber(name))
		switch lock := m.Campaign.Lock(name); {
		case name == assets.Village:
			card.Note = words.T("Home")
		case card.Number == 0:
			card.Note = words.T("Free practice")
		case lock != "":
			card.Locked, card.Note = true, lock
		}
		cards = append(cards, card)
	}
	return cards
}

func (m Levels) card(src loading.Source, remove func()) ui.LevelCard {
	record := m.Campaign.Record(src.Name)
	card := ui.LevelCard{Tally: m.Tally(src), Name: src.Name, Note: words.T("Not yet lit"), Do: func() { m.Play(src) }}
	if record.Place != nil {
		card.Note, card.UnderWay = words.T("Under way"), true
	}
	if m.Loader.About(src).Broken {
		card.Seconds, card.Note = 0, words.T("Has an error")
	}
	if !src.Packed {
		remove = nil
	}
	if record.Place != nil || len(record.Times) > 1 || card.Mark != "" || remove != nil {
		card.Do = func() { m.showLevel(src, remove) }
	}
	return card
}

// Choose plays a level, asking first whether to continue if it has a place.
func (m Levels) Choose(src loading.Source) {
	if m.Campaign.Refresh(); m.Campaign.Record(src.Name).Place == nil {
		m.Play(src)
	} else {
		m.showLevel(src, nil)
	}
}

// showLevel opens a level's own page, with all its times. Remove may be nil.
func (m Levels) showLevel(src loading.Source, remove func()) {
	record := m.Campaign.Record(src.Name)
	text, items := "", []ui.Item{{Label: words.T("Play"), Do: func() { m.Play(src) }}}
	if record.Place != nil {
		text, items[0].Label = words.T("You left a lantern burning here."), words.T("Continue")
		items = append(items, ui.Item{Label: words.T("Start over"), Do: func() {
			m.Confirm(words.T("Start this level over?"), words.T("Your place in it is forgotten. Your records stay."), words.T("Start over"), func() {
				m.Campaign.StartOver(src.Name)
				m.Play(src)
			})
		}})
	}
	if remove != nil {
		items = append(items, ui.Item{Label: words.T("Remove"), Do: func() {
			question := words.T("Remove this level?")
			if src.Pack != nil {
				question = words.T("Remove this whole pack?")
			}
			m.Confirm(question, words.T("Your records in it stay, and return if you open it again."), words.T("Remove"), func() {
				remove()
				m.Pop()
			})
		}})
	}
	items = append(items, ui.Item{Label: words.T("Back"), Do: m.Pop})
	m.Push(&Screen{Name: LevelScreen, Dim: behindPanel, Back: m.Pop, Show: func(p *ui.Page) {
		about := m.Loader.About(src)
		hash := hashOf(about, record)
		m.UI.Level(p, about.Title, text, Times(records.Ranked(record, hash), hash, words.T("Best")), items, m.Pop)
	}})
}

// hashOf takes a level that has not been read to be as it was last finished.
func hashOf(about loading.About, record store.Record) string {
	if about.Hash == "" && record.Finished() {
		return record.Times[len(record.Times)-1].LevelHash
	}
	return about.Hash
}

// Times labels times for the level with this hash. The usual label is for today's, without assists.
func Times(times []store.Time, levelHash, usual string) (labelled []ui.Time) {
	for _, time := range times {
		labelled = append(labelled, ui.Time{Label: cmp.Or(records.Label(time.Category, levelHash), usual), Seconds: Seconds(time.Ticks)})
	}
	return labelled
}

// Seconds is the time that so many ticks take.
func Seconds(ticks int) float64 { return float64(ticks) * physics.TickSeconds }

// Tally is a level's description with the player's best in it.
func (m Levels) Tally(src loading.Source) ui.Tally {
	about, record := m.Loader.About(src), m.Campaign.Record(src.Name)
	tally := ui.Tally{Title: about.Title, Par: about.Par, Gold: about.Gold, Embers: ui.Count{Have: record.Embers, Of: max(about.Embers, record.Embers)}}
	tally.Relics.Of = len(about.Relics)
	for _, relic := range about.Relics {
		if slices.Contains(record.Relics, relic) {
			tally.Relics.Have++
		}
	}
	if hash := hashOf(about, record); record.Finished() {
		best := records.Ranked(record, hash)[0]
		tally.Seconds, tally.Deaths, tally.Mark = Seconds(best.Ticks), best.Deaths, records.Label(best.Category, hash)
		if records.Earlier(best.Category, hash) {
			tally.Par, tally.Gold = 0, 0 // today's medals say nothing of it
		}
	}
	return tally
}
