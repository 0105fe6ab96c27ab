package builder

import (
	"fmt"
	"slices"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
)

// showForm opens a panel whose rows are asked for in each frame.
func (b *Builder) showForm(title string, lines func() []ui.Line) {
	m := b.Menus
	m.Push(&menus.Screen{Name: FormScreen, Back: m.Pop, Show: func(p *ui.Page) { m.UI.Form(p, title, lines(), b.problemPins(), m.Pop) }})
}

// button is a row that closes its form and then acts.
func (b *Builder) button(label string, picture *art.Picture, do func()) ui.Line {
	return ui.Line{Label: label, Picture: picture, Do: func() {
		b.Menus.Pop()
		do()
	}}
}

func round(index, by, count int) int { return (index + by + count) % count }

func (b *Builder) showMenu() {
	b.showForm(titleOf(b.plan()), func() []ui.Line {
		return []ui.Line{
			b.button("Play from the start", art.Play, func() { b.try(false) }),
			b.button("Can it be finished?", art.Tick, b.showCheck),
			b.button("Share", art.Share, b.showShare),
			b.button("Title, sky and music", art.Sliders, b.showWorld),
			{Label: "Grid", Value: fmt.Sprintf("%g m", grids[b.holding.grid]), Step: func(by int) { b.holding.grid = round(b.holding.grid, by, len(grids)) }},
			b.button("Save as a .glb file", art.Lower, b.saveFile),
			b.button("Open another level", art.Copy, b.ShowShelf),
			b.button("Delete this level", art.Bin, b.confirmDelete),
			b.button("Settings", art.Menu, b.Settings),
			b.button("Leave the builder", art.Left, func() {
				b.stopCheck()
				b.Leave()
			}),
			{Label: fmt.Sprintf("Parts: %d of %d. Your work is saved as you go.", len(b.plan().Parts), plan.MostParts)},
		}
	})
}

func (b *Builder) confirmDelete() {
	b.Menus.Confirm("Delete this level?", "It cannot be brought back, except from a link or a file that you have made of it.", "Delete", func() {
		b.Files.RemoveDraft(b.draft.Name)
		b.report(b.Open(plan.Shared{Plan: plan.Starter()}))
		b.ShowShelf()
	})
}

// showActions lists the bottom row's buttons, for a pad.
func (b *Builder) showActions() {
	b.showForm("Actions", func() (lines []ui.Line) {
		for _, tool := range append(b.tools(), b.tool("Undo", art.Undo, input.Undo), b.tool("Redo", art.Redo, input.Redo)) {
			if tool.Do != nil {
				lines = append(lines, b.button(tool.Label, tool.Picture, tool.Do))
			}
		}
		return lines
	})
}

func (b *Builder) showWorld() {
	b.showForm("World", func() []ui.Line {
		next := b.plan()
		lines := []ui.Line{{Label: "Title", Value: titleOf(next), Do: func() {
			b.write("The level's title", next.Title, plan.LongestTitle, false, func(title string) {
				next.Title = title
				b.do(next)
			})
		}}}
		for _, setting := range next.Lists() {
			lines = append(lines, ui.Line{Label: setting.Label, Value: setting.Choices[*setting.Value], Step: func(by int) {
				// The land goes with the sky, until the maker parts them.
				together := next.Sky == next.Land && setting.Value == &next.Sky
				if *setting.Value = round(*setting.Value, by, len(setting.Choices)); together {
					next.Land = next.Sky
				}
				b.do(next)
			}})
		}
		par := "None"
		if next.Par > 0 {
			par = fmt.Sprintf("%d s", next.Par)
		}
		return append(lines, ui.Line{Label: "Par time", Value: par, Step: func(by int) {
			next.Par = min(max(next.Par+5*by, 0), plan.MostPar)
			b.do(next)
		}})
	})
}

// Music returns the theme that the level has.
func (b *Builder) Music() string { return plan.Tunes[b.plan().Music].Value }

func (b *Builder) showProperties() {
	b.mode = selecting
	b.lookAtSelected()
	b.showForm(b.part().Kind.Name, func() []ui.Line {
		return slices.Concat(b.wordLines(), b.variantLines(), b.placeLines(), b.motionLines(), b.wireLines())
	})
}

// stepper is a row that changes the selected part.
func (b *Builder) stepper(label, value string, step func(p *plan.Part, by int)) ui.Line {
	return ui.Line{Label: label, Value: value, Step: func(by int) { b.change(func(p *plan.Part) { step(p, by) }) }}
}

func (b *Builder) writeText() {
	b.write("What it says", b.part().Text, plan.LongestText, true, func(text string) { b.change(func(p *plan.Part) { p.Text = text }) })
}

func (b *Builder) wordLines() (lines []ui.Line) {
	part := b.part()
	shown := func(text string) string {
		if text == "" {
			return "…"
		}
		return text
	}
	if part.Kind.Is(parts.Worded) {
		lines = append(lines, ui.Line{Label: "Text", Value: shown(part.Text), Do: b.writeText})
	}
	if part.Kind.Is(parts.Named) {
		lines = append(lines, ui.Line{Label: "Name", Value: shown(part.Name), Do: func() {
			b.write("Its name", part.Name, plan.LongestName, false, func(name string) { b.change(func(p *plan.Part) { p.Name = name }) })
		}})
	}
	return lines
}

func (b *Builder) variantLines() (lines []ui.Line) {
	part := b.part()
	for _, field := range part.Kind.Fields {
		lines = append(lines, b.stepper(field.Label, part.Choice(field).Label, func(p *plan.Part, by int) { p.Variant = p.Next(field, by) }))
	}
	if part.Kind.Is(parts.Varies) {
		lines = append(lines, b.stepper("Variety", fmt.Sprint(part.Seed+1), func(p *plan.Part, by int) { p.Seed = round(p.Seed, by, parts.Seeds) }))
	}
	for axis, label := range []string{"Width", "Height", "Length"} {
		if part.Kind.Sizes[axis] != (parts.Span{}) {
			lines = append(lines, b.stepper(label, fmt.Sprintf("%g m", part.Size(axis)), func(p *plan.Part, by int) { p.Variant = p.Stretched(axis, by) }))
		}
	}
	return lines
}

func (b *Builder) placeLines() []ui.Line {
	return []ui.Line{
		{Label: "Turn", Value: fmt.Sprintf("%d°", b.part().Turn*plan.TurnStep), Step: b.turn},
		{Label: "Altitude", Value: fmt.Sprintf("%g m", b.part().At.Vec().Y), Step: b.raise},
	}
}

func (b *Builder) motionLines() []ui.Line {
	part, spin := b.part(), "Still"
	if part.Kind.Is(parts.Still) {
		return nil
	}
	if part.Spin != 0 {
		spin = fmt.Sprintf("%d° a second", part.Spin*plan.TurnStep)
	}
	lines := []ui.Line{b.stepper("Spin", spin, func(p *plan.Part, by int) { p.Spin = min(max(p.Spin+by, -plan.MostSpin), plan.MostSpin) })}
	if len(part.Path) > 0 {
		lines = append(lines, b.stepper("Speed", fmt.Sprintf("%g m a second", plan.Paces[plan.UsualPace+part.Pace]), func(p *plan.Part, by int) {
			p.Pace = min(max(plan.UsualPace+p.Pace+by, 0), len(plan.Paces)-1) - plan.UsualPace
		}))
	}
	return lines
}

// An effect is what a wire does to its part.
type effect struct{ label, sentence string }

func effectOf(part *plan.Part, wire plan.Wire) effect {
	effects := [2]effect{{"Brings it", "Wired: it is there only once the signal is on."}, {"Removes it", "Wired: it goes away once the signal is on."}}
	if wire.Moves {
		effects = [2]effect{{"Starts it", "Wired: it moves only once the signal is on."}, {"Stops it", "Wired: it stops once the signal is on."}}
	} else if part.Kind.Is(parts.Opens) {
		effects = [2]effect{{"Opens it", "Wired: it opens once all its signals are on."}, {"Shuts it", "Wired: it shuts once the signal is on."}}
	}
	if wire.Not {
		return effects[1]
	}
	return effects[0]
}

// wireLines has two rows for each wire that ends at the selected part.
func (b *Builder) wireLines() (lines []ui.Line) {
	part := b.part()
	for i, wire := range part.Wires {
		choices := []plan.Wire{{From: wire.From}, {From: wire.From, Not: true}}
		if part.Moves() {
			choices = append(choices, plan.Wire{From: wire.From, Moves: true}, plan.Wire{From: wire.From, Moves: true, Not: true})
		}
		line := b.stepper(b.plan().NameOf(wire.From), effectOf(part, wire).label, func(p *plan.Part, by int) {
			p.Wires[i] = choices[round(slices.Index(choices, wire), by, len(choices))]
		})
		line.Picture = art.Wire
		lines = append(lines, line, ui.Line{Label: "Cut this wire", Picture: art.Cross, Do: func() { b.do(b.plan().Wire(wire.From, b.selected)) }})
	}
	return lines
}
