package app

import (
	"fmt"
	"math"
	"strings"

	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
)

func (a *App) controlRows() []ui.Row {
	s := &a.settings
	rows := []ui.Row{
		{Label: "Run by default", Widget: a.toggle(&s.RunByDefault), Help: "The move keys run, and holding the run key walks."},
		{Label: "Stick dead zone", Widget: a.percent(&s.DeadZone, 0, 0.8, 0.05), Help: "Raise this if the hero or the camera drifts."},
		{Label: "Rumble", Widget: a.toggle(&s.Rumble), Help: "Shake the gamepad or phone."},
		{Label: "Unknown pads", Widget: a.toggle(&s.RawPads), Help: "Use pads with no standard layout, bound by hand below. Switch off if a wheel or pedals get in the way."},
		{Label: "BINDINGS", Columns: []string{"Key", "Mouse", "Gamepad"}},
	}
	for _, action := range input.Actions() {
		rows = append(rows, ui.Row{Label: action.Title(), Help: "Choose a box, then press its new control.", Widget: ui.Slots{
			a.slot(action, input.Keyboard, input.KeyKind),
			a.slot(action, input.Keyboard, input.MouseKind),
			a.slot(action, a.controls.PadDevice(), 0),
		}})
	}
	return append(rows, ui.Row{Label: "Reset bindings", Help: "Put every binding back as it came.", Widget: ui.Button{Text: "Reset", Do: func() {
		a.ask("Reset every binding?", "Keys, mouse buttons and gamepads go back to how they came.", ui.Item{Label: "Cancel"},
			ui.Item{Label: "Reset", Do: func() { a.controls.Bindings = input.DefaultBindings() }})
	}}})
}

// slot shows an action's controls of one kind on a device; kind 0 is any.
func (a *App) slot(action input.Action, device input.Device, kind input.Kind) ui.Slot {
	slot := ui.Slot{Do: func() { a.listen(action, device) }}
	for _, control := range a.controls.Bindings.Of(action, device) {
		switch {
		case kind != 0 && control.Kind != kind:
		case slot.Prompt.Name == "":
			slot.Prompt = a.promptOf(control)
		default:
			slot.Prompt.Name += ", " + a.controls.Label(control)
		}
	}
	return slot
}

// listen waits for the control to bind to an action.
func (a *App) listen(action input.Action, device input.Device) {
	a.controls.Listen(device)
	ask := "Press a key or a mouse button.\nEsc cancels"
	if device != input.Keyboard {
		ask = "Press a button or push a stick on the gamepad.\nStart or Esc cancels"
	}
	leave := func() {
		a.controls.StopListening()
		a.pop()
	}
	a.push(&screen{name: listenScreen, dim: behindPanel, back: leave, show: func(p *ui.Page) {
		wait := math.Ceil(a.controls.ListenSeconds())
		a.ui.Dialog(p, action.Title(), fmt.Sprintf("%s, as does waiting (%.0f).", ask, wait), nil, nil)
		if a.controls.Listening() {
			return
		}
		if heard := a.input.Heard; heard != (input.Control{}) {
			a.playCue(ui.CueConfirm)
			a.reportConflicts(heard, a.controls.Bindings.Rebind(action, heard))
		}
		leave()
	}})
}

func (a *App) reportConflicts(control input.Control, conflicts []input.Conflict) {
	var sentences []string
	for _, conflict := range conflicts {
		sentence := fmt.Sprintf("%s no longer has %s.", conflict.Action.Title(), a.controls.Label(control))
		if conflict.Got != (input.Control{}) {
			sentence = fmt.Sprintf("%s had %s, so it takes %s in exchange.", conflict.Action.Title(), a.controls.Label(control), a.controls.Label(conflict.Got))
		}
		sentences = append(sentences, sentence)
	}
	if len(sentences) > 0 {
		a.ui.Tell(strings.Join(sentences, " "))
	}
}
