package menus

import (
	"lanternfall/assets"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// SaveName is what the player knows a slot as.
func SaveName(slot int) string { return words.F("Save %d", slot) }

// Saves opens the menu of save slots. It calls use with the slot to play from,
// when the player chooses one and when the one in use has been erased.
func (m *Menus) Saves(files *store.Store, inUse int, use func(slot int)) {
	for number := 1; number <= store.Slots; number++ {
		files.Slot(number).Refresh()
	}
	m.Push(&Screen{Name: SavesScreen, Dim: behindPanel, Back: m.Pop, Page: ui.Page{Focus: SaveName(inUse)}, Show: func(p *ui.Page) {
		var cards []ui.SaveCard
		for number := 1; number <= store.Slots; number++ {
			slot := files.Slot(number)
			card := summary(slot.Save())
			card.Name, card.InUse, card.Use = SaveName(number), number == inUse, func() { use(number) }
			card.Erase = func() {
				m.Confirm(words.F("Erase %s?", card.Name), words.T("Its levels, records, relics and ghosts are lost for good. The other saves and your settings stay."), words.T("Erase"), func() {
					if slot.Erase(); card.InUse {
						use(number)
						m.Saves(files, inUse, use)
					}
				})
			}
			cards = append(cards, card)
		}
		m.UI.Saves(p, cards, m.Pop)
	}})
}

func summary(save store.Save) ui.SaveCard {
	card := ui.SaveCard{Empty: len(save.Levels) == 0, Beacons: ui.Count{Of: len(assets.Campaign())}}
	for _, name := range assets.Campaign() {
		record := save.Levels[name]
		card.Embers, card.Relics = card.Embers+record.Embers, card.Relics+len(record.Relics)
		if record.Finished() {
			card.Beacons.Have++
		}
	}
	return card
}
