package menus

import (
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
)

var touchPictures = map[input.Action]*art.Picture{
	input.Jump: art.Jump, input.Attack: art.Attack, input.Dodge: art.Dodge, input.Spin: art.Spin, input.Lock: art.Target, input.Pause: art.Pause,
}

var controlPictures = map[string]*art.Picture{
	"mouse Left": art.MouseLeft, "mouse Right": art.MouseRight, "mouse Middle": art.MouseMiddle,
	"pad South": art.PadSouth, "pad East": art.PadEast, "pad West": art.PadWest, "pad North": art.PadNorth,
}

// PromptOf shows one control.
func (m *Menus) PromptOf(control input.Control) ui.Prompt {
	return ui.Prompt{Name: m.Controls.Label(control), Picture: controlPictures[control.String()]}
}

// Prompts shows what a sign means by a name in braces, on the device last used.
func (m *Menus) Prompts(name string) []ui.Prompt {
	label, known := m.Controls.PromptFor(name)
	if !known {
		return nil
	}
	prompt, device := ui.Prompt{Name: label}, m.Controls.Device()
	for _, action := range input.Actions() {
		if action.String() != name {
			continue
		}
		if device == input.Touchscreen {
			prompt.Picture = touchPictures[action]
		}
		for _, control := range m.Controls.Bindings.Of(action, device) {
			if m.Controls.Label(control) == label {
				prompt = m.PromptOf(control)
			}
		}
	}
	return []ui.Prompt{prompt}
}

// menuInput is this frame's input as the menus take it.
func (m *Menus) menuInput() ui.Input {
	menu, pointer := m.Input.Menu, m.Input.Pointer
	in := ui.Input{
		Up: menu.Up, Down: menu.Down, Left: menu.Left, Right: menu.Right,
		Confirm: menu.Confirm, Back: menu.Back, PrevTab: menu.PrevTab, NextTab: menu.NextTab, Clear: menu.Clear,
		X: pointer.Pos.X, Y: pointer.Pos.Y, Wheel: pointer.Wheel,
		Held: pointer.Down, Moved: pointer.Moved, Pressed: pointer.Pressed, Released: pointer.Released,
	}
	if device := m.Controls.Device(); device != input.Touchscreen && m.Top().Name != PlayScreen {
		in.ConfirmPrompt.Name, _ = m.Controls.PromptFor("confirm")
		in.BackPrompt.Name, _ = m.Controls.PromptFor("cancel")
		if device == input.Gamepad {
			in.ConfirmPrompt.Picture, in.BackPrompt.Picture = art.PadSouth, art.PadEast
		}
	}
	return in
}

// Reminders lists the main controls. Touch controls explain themselves.
func (m *Menus) Reminders(runByDefault bool) []ui.Reminder {
	if m.Controls.Device() == input.Touchscreen {
		return nil
	}
	remind := func(title, name string) ui.Reminder { return ui.Reminder{Action: title, Prompts: m.Prompts(name)} }
	list := []ui.Reminder{
		remind(words.In("a control", "Move"), "move"), remind(words.In("a control", "Look"), "look"), remind(words.T("Jump"), "jump"),
		remind(words.T("Attack"), "attack"), remind(words.T("Dodge"), "dodge"), remind(words.In("a control", "Spin"), "spin"),
		remind(words.In("a control", "Lock"), "lock"),
	}
	switch {
	case m.Controls.Device() != input.Keyboard: // a stick's tilt sets the pace
		return append(list, remind(words.T("Zoom"), "zoom"))
	case runByDefault:
		return append(list, remind(words.In("a control", "Walk"), "run"))
	}
	return append(list, remind(words.In("a control", "Run"), "run"))
}

// TouchReach is how many pixels the buttons take from their side of the screen. The stick takes fewer.
func (m *Menus) TouchReach() (reach float64) {
	for _, b := range m.Controls.TouchLayout().Buttons {
		reach = max(reach, min(b.Centre.X, float64(m.size.W)-b.Centre.X)+b.Radius)
	}
	return reach
}

// OfferTap lets a tap on the prompt that has just been drawn, such as Next or Skip, press its action.
func (m *Menus) OfferTap(action input.Action) {
	if r, found := m.UI.Offered(); found {
		m.Controls.Offer(input.Shortcut{Action: action, Min: input.Point{X: r.X, Y: r.Y}, Max: input.Point{X: r.Right(), Y: r.Bottom()}})
	}
}

// TouchControls draws the stick and the buttons.
func (m *Menus) TouchControls() {
	layout := m.Controls.TouchLayout()
	stick := layout.Stick
	m.UI.TouchStick(ui.TouchButton{X: stick.Base.X, Y: stick.Base.Y, Radius: stick.Radius, Held: stick.Held}, stick.Knob.X, stick.Knob.Y)
	for _, b := range layout.Buttons {
		m.TouchButton(b.Action)
	}
}

// TouchButton draws one action's button.
func (m *Menus) TouchButton(action input.Action) {
	for _, b := range m.Controls.TouchLayout().Buttons {
		if b.Action == action {
			m.UI.TouchButton(ui.TouchButton{X: b.Centre.X, Y: b.Centre.Y, Radius: b.Radius, Picture: touchPictures[action], Held: b.Held})
		}
	}
}
