package menus

import (
	"lanternfall/assets"
	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
)

// Market opens the stall where embers are spent. It calls changed after each sale.
func (m Levels) Market(changed func()) {
	m.Campaign.Refresh()
	m.Push(&Screen{Name: MarketScreen, Dim: behindPanel, Back: m.Pop, Show: func(p *ui.Page) {
		var wares []ui.Ware
		for _, ware := range campaign.Wares() {
			if ware.Kind == campaign.Hint && !m.Campaign.IsOpen(ware.Of) {
				continue
			}
			shown := m.describe(ware)
			if owned := m.Campaign.Owns(ware); owned && ware.Kind == campaign.Cloak || shown.Mark == "" && ware.Price <= m.Campaign.Purse() {
				shown.Do = func() {
					m.Campaign.Buy(ware)
					changed()
				}
			}
			wares = append(wares, shown)
		}
		m.UI.Market(p, m.Campaign.Purse(), wares, m.Pop)
	}})
}

func (m Levels) describe(ware campaign.Ware) ui.Ware {
	shown, owned := ui.Ware{ID: ware.ID, Price: ware.Price, Tint: paint.White}, m.Campaign.Owns(ware)
	if owned {
		shown.Mark = words.T("Yours")
	}
	switch ware.Kind {
	case campaign.Heart:
		shown.Name, shown.Note, shown.Picture = words.T("Honey bun"), words.T("One more heart"), art.Heart
	case campaign.Cloak:
		shown.Name, shown.Note, shown.Picture, shown.Tint = words.T(ware.Of), words.T("A cloak"), art.Cloak, paint.RGB(ware.Color)
		if m.Campaign.Save().Cloak == ware.ID {
			shown.Mark = words.T("Worn")
		}
	case campaign.Hint:
		shown.Name, shown.Note, shown.Picture = m.Loader.About(loading.Named(ware.Of)).Title, words.T("Beams over its relics"), art.Relic
		if !owned && len(m.Campaign.Record(ware.Of).Relics) >= campaign.RelicsInLevel {
			shown.Mark = words.T("All found")
		}
	}
	return shown
}

// Journal opens the page of what has been found, and what is left.
func (m Levels) Journal() {
	m.Campaign.Refresh()
	m.Push(&Screen{Name: JournalScreen, Dim: behindPanel, Back: m.Pop, Show: func(p *ui.Page) {
		journal := ui.Journal{Levels: m.builtInCards(assets.Campaign()), Trials: m.builtInCards(assets.Trials())}
		for _, ware := range campaign.Wares() {
			if ware.Kind != campaign.Hint {
				if journal.Wares.Of++; m.Campaign.Owns(ware) {
					journal.Wares.Have++
				}
			}
		}
		m.UI.Journal(p, journal, m.Pop)
	}})
}
