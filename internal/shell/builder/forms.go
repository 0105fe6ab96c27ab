package builder

import (
	"cmp"
	"fmt"
	"slices"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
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

// cycle steps through a list, from its end to its start again.
func cycle(index, by, count int) int { return (index + by + count) % count }

func (b *Builder) showMenu() {
	b.showForm(titleOf(b.plan()), func() []ui.Line {
		return []ui.Line{
			b.button(words.T("Play from the start"), art.Play, func() { b.try(false) }),
			b.button(words.T("Can it be finished?"), art.Tick, b.showCheck),
			b.button(words.T("Share"), art.Share, b.showShare),
			b.button(words.T("Title, sky and music"), art.Sliders, b.showWorld),
			{Label: words.T("Grid"), Picture: art.Crossing, Value: words.F("%v m", grids[b.holding.grid]), Step: func(by int) { b.holding.grid = cycle(b.holding.grid, by, len(grids)) }},
			b.button(words.T("Save as a .glb file"), art.Lower, b.saveFile),
			b.button(words.T("Open another level"), art.Copy, b.ShowShelf),
			b.button(words.T("Delete this level"), art.Bin, b.confirmDelete),
			b.button(words.T("Settings"), art.Menu, b.Settings),
			b.button(words.T("Leave the builder"), art.Left, func() {
				b.stopCheck()
				b.Leave()
			}),
			{Label: words.F("Parts: %d of %d. Your work is saved as you go.", len(b.plan().Parts), plan.MostParts)},
		}
	})
}

func (b *Builder) confirmDelete() {
	b.Menus.Confirm(words.T("Delete this level?"), words.T("It cannot be brought back, except from a link or a file that you have made of it."), words.T("Delete"), func() {
		b.Files.RemoveDraft(b.draft.Name)
		b.report(b.openNew())
		b.ShowShelf()
	})
}

// showActions lists the bottom row's buttons, for a pad.
func (b *Builder) showActions() {
	b.showForm(words.T("Actions"), func() (lines []ui.Line) {
		for _, tool := range append(b.tools(), b.tool(words.T("Undo"), art.Undo, input.Undo), b.tool(words.T("Redo"), art.Redo, input.Redo)) {
			if tool.Do != nil {
				lines = append(lines, b.button(tool.Label, tool.Picture, tool.Do))
			}
		}
		return lines
	})
}

func (b *Builder) showWorld() {
	b.showForm(words.T("World"), func() []ui.Line {
		next := b.plan()
		lines := []ui.Line{{Label: words.T("Title"), Value: titleOf(next), Do: func() {
			b.write(words.T("The level's title"), next.Title, plan.LongestTitle, false, func(title string) {
				next.Title = title
				b.do(next)
			})
		}}}
		for _, setting := range next.Lists() {
			lines = append(lines, ui.Line{Label: words.In(words.Parts, setting.Label), Value: words.In(words.Parts, setting.Choices[*setting.Value]), Step: func(by int) {
				// The land goes with the sky, until the maker parts them.
				together := next.Sky == next.Land && setting.Value == &next.Sky
				if *setting.Value = cycle(*setting.Value, by, len(setting.Choices)); together {
					next.Land = next.Sky
				}
				b.do(next)
			}})
		}
		par := words.T("None")
		if next.Par > 0 {
			par = words.F("%d s", next.Par)
		}
		return append(lines, ui.Line{Label: words.T("Par time"), Value: par, Step: func(by int) {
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
	b.showForm(words.In(words.Parts, b.part().Kind.Name), func() []ui.Line {
		return slices.Concat(b.wordLines(), b.variantLines(), b.placeLines(), b.motionLines(), b.wireLines())
	})
}

// stepper is a row that changes the selected part.
func (b *Builder) stepper(label, value string, step func(p *plan.Part, by int)) ui.Line {
	return ui.Line{Label: label, Value: value, Step: func(by int) { b.change(func(p *plan.Part) { step(p, by) }) }}
}

func (b *Builder) writeText() {
	b.write(words.T("What it says"), b.part().Text, plan.LongestText, true, func(text string) { b.change(func(p *plan.Part) { p.Text = text }) })
}

func (b *Builder) wordLines() (lines []ui.Line) {
	part := b.part()
	if part.Kind.Is(parts.Worded) {
		lines = append(lines, ui.Line{Label: words.T("Text"), Value: cmp.Or(part.Text, "…"), Do: b.writeText})
	}
	if part.Kind.Is(parts.Named) {
		lines = append(lines, ui.Line{Label: words.T("Name"), Value: cmp.Or(part.Name, "…"), Do: func() {
			b.write(words.T("Its name"), part.Name, plan.LongestName, false, func(name string) { b.change(func(p *plan.Part) { p.Name = name }) })
		}})
	}
	return lines
}

func (b *Builder) variantLines() (lines []ui.Line) {
	part := b.part()
	for _, field := range part.Kind.Fields {
		lines = append(lines, b.stepper(words.In(words.Parts, field.Label), words.In(words.Parts, part.Choice(field).Label), func(p *plan.Part, by int) { p.Variant = p.Next(field, by) }))
	}
	if part.Kind.Is(parts.Varies) {
		lines = append(lines, b.stepper(words.T("Variety"), fmt.Sprint(part.Seed+1), func(p *plan.Part, by int) { p.Seed = cycle(p.Seed, by, parts.Seeds) }))
	}
	for axis, label := range []string{words.T("Width"), words.T("Height"), words.T("Length")} {
		if part.Kind.Sizes[axis] != (parts.Span{}) {
			lines = append(lines, b.stepper(label, words.F("%v m", part.Size(axis)), func(p *plan.Part, by int) { p.Variant = p.Stretched(axis, by) }))
		}
	}
	return lines
}

func (b *Builder) placeLines() []ui.Line {
	return []ui.Line{
		{Label: words.T("Turn"), Value: fmt.Sprintf("%d°", b.part().Turn*plan.TurnStep), Step: b.turn},
		{Label: words.T("Altitude"), Value: words.F("%v m", b.part().At.Vec().Y), Step: b.raise},
	}
}

func (b *Builder) motionLines() []ui.Line {
	part, spin := b.part(), words.T("Still")
	if part.Kind.Is(parts.Still) {
		return nil
	}
	if part.Spin != 0 {
		spin = words.F("%d° a second", part.Spin*plan.TurnStep)
	}
	lines := []ui.Line{b.stepper(words.In("rate of turning", "Spin"), spin, func(p *plan.Part, by int) { p.Spin = min(max(p.Spin+by, -plan.MostSpin), plan.MostSpin) })}
	if len(part.Path) > 0 {
		lines = append(lines, b.stepper(words.T("Speed"), words.F("%g m a second", plan.Paces[plan.UsualPace+part.Pace]), func(p *plan.Part, by int) {
			p.Pace = min(max(plan.UsualPace+p.Pace+by, 0), len(plan.Paces)-1) - plan.UsualPace
		}))
	}
	return lines
}

// An effect is what a wire does to its part.
type effect struct{ label, sentence string }

func effectOf(part *plan.Part, wire plan.Wire) effect {
	effects := [2]effect{{words.T("Brings it"), words.T("Wired: it is there only once the signal is on.")}, {words.T("Removes it"), words.T("Wired: it goes away once the signal is on.")}}
	if wire.Moves {
		effects = [2]effect{{words.T("Starts it"), words.T("Wired: it moves only once the signal is on.")}, {words.T("Stops it"), words.T("Wired: it stops once the signal is on.")}}
	} else if part.Kind.Is(parts.Opens) {
		effects = [2]effect{{words.T("Opens it"), words.T("Wired: it opens once all its signals are on.")}, {words.T("Shuts it"), words.T("Wired: it shuts once the signal is on.")}}
	}
	if wire.Not {
		return effects[1]
	}
	return effects[0]
}

// nameOf is [plan.Plan.NameOf] in the player's language.
func nameOf(p plan.Plan, i int) string {
	return fmt.Sprint(words.In(words.Parts, p.Parts[i].Kind.Name), " ", i+1)
}

// wireLines has two rows for each wire that ends at the selected part.
func (b *Builder) wireLines() (lines []ui.Line) {
	part := b.part()
	for i, wire := range part.Wires {
		choices := []plan.Wire{{From: wire.From}, {From: wire.From, Not: true}}
		if part.Moves() {
			choices = append(choices, plan.Wire{From: wire.From, Moves: true}, plan.Wire{From: wire.From, Moves: true, Not: true})
		}
		line := b.stepper(nameOf(b.plan(), wire.From), effectOf(part, wire).label, func(p *plan.Part, by int) {
			p.Wires[i] = choices[cycle(slices.Index(choices, wire), by, len(choices))]
		})
		line.Picture = art.Wire
		lines = append(lines, line, ui.Line{Label: words.T("Cut this wire"), Picture: art.Cross, Do: func() { b.do(b.plan().Wire(wire.From, b.selected)) }})
	}
	return lines
}
