package builder

import (
	"cmp"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
)

const behindGallery = 0.45 // how much one dims the scene

func (b *Builder) showPalette() {
	m := b.Menus
	m.Push(&menus.Screen{Name: PaletteScreen, Dim: behindGallery, Back: m.Pop, Show: func(p *ui.Page) {
		gallery := ui.Gallery{Title: words.T("Add a part"), Tab: &b.page, Width: 82, Shape: partShape}
		for _, group := range parts.GroupNames {
			gallery.Tabs = append(gallery.Tabs, words.In(words.Parts, group))
		}
		for _, kind := range parts.All() {
			if int(kind.Group) == b.page {
				gallery.Tiles = append(gallery.Tiles, ui.Tile{Name: kind.Name, Label: words.In(words.Parts, kind.Name), Photo: func() *art.Picture { return b.photos.of(kind, &b.site) }, Do: func() {
					m.Pop()
					b.hold(plan.NewPart(kind))
				}})
			}
		}
		m.UI.Gallery(p, gallery, m.Pop)
	}})
}

func titleOf(p plan.Plan) string { return cmp.Or(words.In(words.Story, p.Title), words.T("Untitled")) }

// ShowShelf opens the list of levels to build on: a new one, the player's own, and the samples.
func (b *Builder) ShowShelf() {
	m := b.Menus
	tile := func(name string, level plan.Plan, do func()) ui.Tile {
		var photo *art.Picture
		return ui.Tile{Name: name, Label: titleOf(level), Do: do, Photo: func() *art.Picture {
			if photo == nil && b.photos.budget > 0 {
				photo = b.photos.ofLevel(level)
			}
			return photo
		}}
	}
	tiles := []ui.Tile{
		{Name: "New level", Label: words.T("New level"), Sign: art.Plus, Do: func() { b.report(b.openNew()) }},
		{Name: "Paste a code", Label: words.T("Paste a link or a code"), Sign: art.Share, Do: b.paste},
	}
	b.Files.Flush()
	for _, draft := range b.Files.Drafts() {
		tiles = append(tiles, tile(draft.Name, draft.Level.Plan, func() { b.reopen(draft) }))
	}
	for _, sample := range plan.Samples() {
		sampleTile := tile(sample.Name, sample.Plan, func() {
			b.offer(plan.Shared{Plan: sample.Plan}, words.T("This sample was made with the builder. Play it, or take it apart to see how."))
		})
		sampleTile.Badge = words.In("a level", "Sample")
		tiles = append(tiles, sampleTile)
	}
	m.Push(&menus.Screen{Name: ShelfScreen, Dim: behindGallery, Back: m.Pop, Show: func(p *ui.Page) {
		m.UI.Gallery(p, ui.Gallery{Title: words.T("Build a level"), Tiles: tiles, Width: 160, Shape: levelShape}, m.Pop)
	}})
}

// reopen keeps the history of the level that is open already.
func (b *Builder) reopen(draft store.Draft) {
	if b.history != nil && draft.Name == b.draft.Name && draft.Level.Equal(b.history.Now()) {
		b.show()
	} else {
		b.report(b.open(draft))
	}
}

// offer asks whether to play a level or to build on it.
func (b *Builder) offer(level plan.Shared, text string) {
	m := b.Menus
	items := []ui.Item{
		{Label: words.T("Play"), Do: func() { b.Play(Tryout{Shared: level}) }}, {Label: words.T("Edit a copy"), Do: func() { b.report(b.Open(level)) }}, {Label: words.T("Back"), Do: m.Pop},
	}
	m.Push(&menus.Screen{Name: menus.DialogScreen, Dim: behindGallery, Back: m.Pop, Show: func(p *ui.Page) { m.UI.Dialog(p, titleOf(level.Plan), text, items, m.Pop) }})
}

func (b *Builder) report(err error) {
	if err != nil {
		b.Menus.Report(words.T("This level cannot be opened"), err.Error())
	}
}
