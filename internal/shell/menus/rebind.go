package menus

import (
	"math"
	"slices"
	"strings"

	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

func (m Settings) controlRows() []ui.Row {
	s := m.Values
	rows := []ui.Row{
		{Label: words.T("Run by default"), Widget: m.toggle(&s.RunByDefault), Help: words.T("The move keys run, and holding the run key walks.")},
		{Label: words.T("Stick dead zone"), Widget: m.percent(&s.DeadZone, 0, 0.8, 0.05), Help: words.T("Raise this if the hero or the camera drifts.")},
		{Label: words.T("Rumble"), Widget: m.toggle(&s.Rumble), Help: words.T("Shake the gamepad or phone.")},
		{Label: words.T("Unknown pads"), Widget: m.toggle(&s.RawPads), Help: words.T("Use pads with no standard layout, bound by hand below. Switch off if a wheel or pedals get in the way.")},
	}
	return slices.Concat(m.touchRows(), rows, m.bindingRows())
}

func (m Settings) touchRows() []ui.Row {
	s, sides := m.Values, []string{"left", "right"}
	return []ui.Row{
		{Label: words.T("Touch size"), Widget: m.percent(&s.TouchSize, 0.7, 1.5, 0.1), Help: words.T("How large the stick and the buttons are, as far as the screen has room.")},
		{Label: words.T("Touch buttons"), Help: words.T("Which thumb works the buttons. The other has the stick."), Widget: ui.Choice{
			Options: []string{words.T("On the left"), words.T("On the right")}, At: slices.Index(sides, s.TouchButtons),
			Set: func(at int) {
				s.TouchButtons = sides[at]
				m.Changed()
			},
		}},
		{Label: words.T("Touch dead zone"), Widget: m.percent(&s.TouchDeadZone, 0, 0.5, 0.05), Help: words.T("How far your thumb can stray on the stick before the hero moves.")},
	}
}

func (m Settings) bindingRows() []ui.Row {
	help := words.F("Choose a box, then press its new control. %s clears a box.", m.Controls.ClearPrompt())
	if m.Controls.Device() == input.Touchscreen {
		help = words.T("These are for a keyboard, a mouse or a gamepad.")
	}
	padKind := input.PadKind
	if m.Controls.PadDevice() == input.RawPad {
		padKind = input.RawKind
	}
	rows := []ui.Row{{Label: words.T("BINDINGS"), Columns: []string{words.In("on a keyboard", "Key"), words.T("Mouse"), words.T("Gamepad")}}}
	for _, action := range input.Actions() {
		rows = append(rows, ui.Row{Label: action.Title(), Help: help, Widget: ui.Slots{m.slot(action, input.KeyKind), m.slot(action, input.MouseKind), m.slot(action, padKind)}})
	}
	return append(rows, ui.Row{Label: words.T("Reset bindings"), Help: words.T("Put every binding back as it came."), Widget: ui.Button{Text: words.T("Reset"), Do: func() {
		m.Confirm(words.T("Reset every binding?"), words.T("Keys, mouse buttons and gamepads go back to how they came."), words.T("Reset"),
			func() { m.Controls.Bindings = input.DefaultBindings() })
	}}})
}

// slot shows an action's controls of one kind.
func (m Settings) slot(action input.Action, kind input.Kind) ui.Slot {
	slot := ui.Slot{Do: func() { m.listen(action, kind) }, Clear: func() { m.Controls.Bindings.Clear(action, kind) }}
	for _, control := range m.Controls.Bindings.Of(action, kind.Device()) {
		switch {
		case control.Kind != kind:
		case slot.Prompt.Name == "":
			slot.Prompt = m.PromptOf(control)
		default:
			slot.Prompt.Name += ", " + m.Controls.Label(control)
		}
	}
	return slot
}

// listen waits for the control to bind to an action. The left button works the
// dialog, so that it is only ever bound on purpose.
func (m Settings) listen(action input.Action, kind input.Kind) {
	stop := m.Controls.StopListening
	items := []ui.Item{{Label: words.T("Cancel"), Do: stop}, {Label: words.In("a binding", "Clear"), Do: func() {
		m.Controls.Bindings.Clear(action, kind)
		stop()
	}}}
	ask := words.Mark("Press a button or push a stick on the gamepad.\nStart or Esc cancels, as does waiting (%.0f).")
	switch kind {
	case input.KeyKind:
		ask = words.Mark("Press a key.\nEsc cancels, as does waiting (%.0f).")
	case input.MouseKind:
		ask = words.Mark("Press a mouse button, or choose Left click below.\nEsc cancels, as does waiting (%.0f).")
		items = append(items, ui.Item{Label: m.Controls.Label(input.LeftClick()), Do: func() {
			m.bind(action, input.LeftClick())
			stop()
		}})
	}
	m.Controls.Listen(kind)
	m.Push(&Screen{Name: ListenScreen, Dim: behindPanel, Back: stop, Show: func(p *ui.Page) {
		m.UI.Dialog(p, action.Title(), words.F(ask, math.Ceil(m.Controls.ListenSeconds())), items, nil)
		if m.Controls.Listening() && !m.UI.ClickedAway() {
			return
		}
		if heard := m.Input.Heard; heard != (input.Control{}) {
			m.UI.Play(ui.CueConfirm)
			m.bind(action, heard)
		}
		stop()
		m.Pop()
	}})
}

// bind gives an action a control, and tells which others lost it.
func (m Settings) bind(action input.Action, control input.Control) {
	var sentences []string
	for _, conflict := range m.Controls.Bindings.Rebind(action, control) {
		sentence := words.F("%s no longer has %s.", conflict.Action.Title(), m.Controls.Label(control))
		if conflict.Got != (input.Control{}) {
			sentence = words.F("%s had %s, so it takes %s in exchange.", conflict.Action.Title(), m.Controls.Label(control), m.Controls.Label(conflict.Got))
		}
		sentences = append(sentences, sentence)
	}
	if len(sentences) > 0 {
		m.UI.Tell(strings.Join(sentences, " "))
	}
}
