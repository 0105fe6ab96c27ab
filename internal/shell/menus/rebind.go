package menus

import (
	"fmt"
	"math"
	"strings"

	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
)

func (m Settings) controlRows() []ui.Row {
	s := m.Values
	rows := []ui.Row{
		{Label: "Run by default", Widget: m.toggle(&s.RunByDefault), Help: "The move keys run, and holding the run key walks."},
		{Label: "Stick dead zone", Widget: m.percent(&s.DeadZone, 0, 0.8, 0.05), Help: "Raise this if the hero or the camera drifts."},
		{Label: "Rumble", Widget: m.toggle(&s.Rumble), Help: "Shake the gamepad or phone."},
		{Label: "Unknown pads", Widget: m.toggle(&s.RawPads), Help: "Use pads with no standard layout, bound by hand below. Switch off if a wheel or pedals get in the way."},
		{Label: "BINDINGS", Columns: []string{"Key", "Mouse", "Gamepad"}},
	}
	for _, action := range input.Actions() {
		rows = append(rows, ui.Row{Label: action.Title(), Help: "Choose a box, then press its new control.", Widget: ui.Slots{
			m.slot(action, input.Keyboard, input.KeyKind),
			m.slot(action, input.Keyboard, input.MouseKind),
			m.slot(action, m.Controls.PadDevice(), 0),
		}})
	}
	return append(rows, ui.Row{Label: "Reset bindings", Help: "Put every binding back as it came.", Widget: ui.Button{Text: "Reset", Do: func() {
		m.Confirm("Reset every binding?", "Keys, mouse buttons and gamepads go back to how they came.", "Reset",
			func() { m.Controls.Bindings = input.DefaultBindings() })
	}}})
}

// slot shows an action's controls of one kind on a device; kind 0 is any.
func (m Settings) slot(action input.Action, device input.Device, kind input.Kind) ui.Slot {
	slot := ui.Slot{Do: func() { m.listen(action, device) }}
	for _, control := range m.Controls.Bindings.Of(action, device) {
		switch {
		case kind != 0 && control.Kind != kind:
		case slot.Prompt.Name == "":
			slot.Prompt = m.PromptOf(control)
		default:
			slot.Prompt.Name += ", " + m.Controls.Label(control)
		}
	}
	return slot
}

// listen waits for the control to bind to an action.
func (m Settings) listen(action input.Action, device input.Device) {
	m.Controls.Listen(device)
	ask := "Press a key or a mouse button.\nEsc cancels"
	if device != input.Keyboard {
		ask = "Press a button or push a stick on the gamepad.\nStart or Esc cancels"
	}
	leave := func() {
		m.Controls.StopListening()
		m.Pop()
	}
	m.Push(&Screen{Name: ListenScreen, Dim: behindPanel, Back: leave, Show: func(p *ui.Page) {
		wait := math.Ceil(m.Controls.ListenSeconds())
		m.UI.Dialog(p, action.Title(), fmt.Sprintf("%s, as does waiting (%.0f).", ask, wait), nil, nil)
		if m.Controls.Listening() {
			return
		}
		if heard := m.Input.Heard; heard != (input.Control{}) {
			m.UI.Play(ui.CueConfirm)
			m.reportConflicts(heard, m.Controls.Bindings.Rebind(action, heard))
		}
		leave()
	}})
}

func (m Settings) reportConflicts(control input.Control, conflicts []input.Conflict) {
	var sentences []string
	for _, conflict := range conflicts {
		sentence := fmt.Sprintf("%s no longer has %s.", conflict.Action.Title(), m.Controls.Label(control))
		if conflict.Got != (input.Control{}) {
			sentence = fmt.Sprintf("%s had %s, so it takes %s in exchange.", conflict.Action.Title(), m.Controls.Label(control), m.Controls.Label(conflict.Got))
		}
		sentences = append(sentences, sentence)
	}
	if len(sentences) > 0 {
		m.UI.Tell(strings.Join(sentences, " "))
	}
}
