package builder

import (
	"math"
	"slices"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

func (b *Builder) command(c input.Command) {
	if b.hand.drag.pressed && c != input.TurnLeft && c != input.TurnRight {
		if b.dropDrag(); c == input.Cancel {
			return
		}
	}
	if do := b.action(c); do != nil {
		do()
	}
}

// action returns what a command does just now, or nil if it does nothing.
func (b *Builder) action(c input.Command) func() {
	steps := 3
	if b.in.Fine || b.onPad() {
		steps = 1
	}
	when := func(can bool, do func()) func() {
		if can {
			return do
		}
		return nil
	}
	var kind parts.Kind
	chosen := b.selected >= 0
	if chosen {
		kind = *b.part().Kind
	}
	switch c {
	case input.TryOut:
		return func() { b.try(!b.in.Fine) }
	case input.OpenMenu:
		return b.showMenu
	case input.OpenPalette:
		return b.showPalette
	case input.OpenActions:
		return b.showActions
	case input.Cancel:
		return b.cancel
	case input.Undo:
		return when(b.history.CanUndo(), func() { b.undoOrRedo(b.history.Undo) })
	case input.Redo:
		return when(b.history.CanRedo(), func() { b.undoOrRedo(b.history.Redo) })
	case input.SaveFile:
		return b.saveFile
	case input.TurnLeft:
		return func() { b.turn(-steps) }
	case input.TurnRight:
		return func() { b.turn(steps) }
	case input.Stretch:
		return when(kind.Sizes != [3]parts.Span{}, func() { b.toggle(stretching) })
	case input.Duplicate:
		return when(chosen && !kind.Is(parts.Single), b.duplicate)
	case input.Remove:
		if b.mode == routing {
			return when(len(b.part().Path) > 0, b.removeStop)
		}
		return when(chosen && kind.ID != parts.StartID, b.remove)
	case input.EditPart:
		return when(chosen, b.showProperties)
	case input.DrawPath:
		return when(chosen && !kind.Is(parts.Still), func() { b.toggle(routing) })
	case input.DrawWire:
		return when(chosen && !kind.Is(parts.Fixed), func() { b.toggle(wiring) })
	case input.LookAt:
		return b.lookAtSelected
	}
	return nil
}

func (b *Builder) part() *plan.Part { return b.plan().Parts[b.selected] }

func (b *Builder) choose(i int) {
	if i != b.selected {
		b.mode, b.selected = selecting, i
	}
	b.holding.height = b.part().At.Vec().Y
}

func (b *Builder) deselect() { b.mode, b.selected = selecting, -1 }

func (b *Builder) toggle(m mode) {
	if b.stop = len(b.part().Path) - 1; b.mode == m {
		m = selecting
	}
	b.mode = m
	b.bringInReach()
}

// cancel steps back out of whatever is going on.
func (b *Builder) cancel() {
	switch {
	case b.mode != selecting:
		b.mode = selecting
	case b.selected >= 0:
		b.deselect()
	default:
		b.showMenu()
	}
}

// lookAtSelected glides to the selected part, or else to the start.
func (b *Builder) lookAtSelected() {
	i := b.selected
	if i < 0 {
		i = b.plan().Find(parts.StartID)
	}
	b.eye.goal = new(b.plan().Parts[i].At.Vec().Up(min(b.site.geometries[i].bounds.Max.Y/2, 1)))
}

func (b *Builder) turn(steps int) {
	if part := &b.holding.part; b.mode == placing {
		part.TurnBy(steps)
		b.aim(b.holding.aimed)
	} else if b.selected >= 0 && !b.hand.drag.pressed {
		b.do(b.plan().Move(b.selected, b.part().At, steps))
	}
}

// raise lifts what is held, the stop or the part that is selected, or else the view.
func (b *Builder) raise(by int) {
	metres := float64(by) * min(grids[b.holding.grid], 0.5)
	step := plan.PointAt(physics.Vec3{Y: metres})
	switch h := &b.holding; {
	case b.mode == placing:
		h.lift += metres
		b.aim(h.aimed)
	case b.mode == routing:
		b.change(func(p *plan.Part) {
			if len(p.Path) == 0 {
				p.Path = []plan.Point{{}}
			}
			b.stop = min(max(b.stop, 0), len(p.Path)-1)
			p.Path[b.stop] = p.Path[b.stop].Add(step)
		})
	case b.selected >= 0:
		b.do(b.plan().Move(b.selected, b.part().At.Add(step), 0))
		b.choose(b.selected)
	default:
		b.eye.moveTo(b.eye.focus.Up(2 * metres))
		h.height = math.Round(b.eye.focus.Y*2) / 2
	}
}

func (b *Builder) duplicate() {
	twin := *b.part()
	b.holding.height = twin.At.Vec().Y
	b.hold(twin)
}

func (b *Builder) remove() {
	gone := b.selected
	b.deselect()
	b.do(b.plan().Remove(gone))
}

// addStop lengthens the selected part's path to the pointer, at the height that it has reached.
func (b *Builder) addStop() {
	b.change(func(p *plan.Part) { p.Path = append(p.Path, b.nextStop()) })
	b.stop = len(b.part().Path) - 1
}

func (b *Builder) nextStop() plan.Point {
	part := b.part()
	last := part.At
	if len(part.Path) > 0 {
		last = last.Add(part.Path[len(part.Path)-1])
	}
	if start, _ := b.eye.project(part.At.Vec()); len(part.Path) > 1 && apart(start, b.hand.at) < b.fingerReach() {
		return plan.Point{} // which closes the round
	}
	to, _ := b.rest(part, b.hand.at, resting{height: last.Vec().Y})
	return to.Sub(part.At)
}

func (b *Builder) removeStop() {
	b.change(func(p *plan.Part) {
		at := min(max(b.stop, 0), len(p.Path)-1)
		p.Path = slices.Delete(p.Path, at, at+1)
	})
	b.stop = len(b.part().Path) - 1
}

// wireEnds says which way a wire between the selected part and another would run.
func (b *Builder) wireEnds(other int) (from, to int, can bool) {
	if p := b.plan(); !p.CanWire(b.selected, other) {
		return other, b.selected, p.CanWire(other, b.selected)
	}
	return b.selected, other, true
}

func (b *Builder) wireTo(other int) {
	from, to, can := b.wireEnds(other)
	if !can {
		b.Menus.UI.Play(ui.CueRefuse)
		b.tell(words.T("A wire starts at a switch, a key, a zone, a lantern, a pickup, an enemy or a person."))
		return
	}
	count := len(b.plan().Parts[to].Wires)
	if !b.do(b.plan().Wire(from, to)) {
		return
	}
	b.mode = selecting
	b.Menus.UI.Play(ui.CueConfirm)
	if part := b.plan().Parts[to]; len(part.Wires) < count {
		b.tell(words.T("The wire is taken away."))
	} else {
		b.tell(effectOf(part, part.Wires[count]).sentence)
	}
}
