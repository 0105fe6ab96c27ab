package app

import (
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
)

var touchPictures = map[input.Action]*art.Picture{
	input.Jump: art.Jump, input.Attack: art.Attack, input.Dodge: art.Dodge, input.Lock: art.Target, input.Pause: art.Pause,
}

var controlPictures = map[string]*art.Picture{
	"mouse Left": art.MouseLeft, "mouse Right": art.MouseRight, "mouse Middle": art.MouseMiddle,
	"pad South": art.PadSouth, "pad East": art.PadEast, "pad West": art.PadWest, "pad North": art.PadNorth,
}

func (a *App) promptOf(control input.Control) ui.Prompt {
	return ui.Prompt{Name: a.controls.Label(control), Picture: controlPictures[control.String()]}
}

// prompts shows what a sign means by a name in braces, on the device last used.
func (a *App) prompts(name string) []ui.Prompt {
	label, known := a.controls.PromptFor(name)
	if !known {
		return nil
	}
	prompt, device := ui.Prompt{Name: label}, a.controls.Device()
	for _, action := range input.Actions() {
		if action.String() != name {
			continue
		}
		if device == input.Touchscreen {
			prompt.Picture = touchPictures[action]
		} else if bound := a.controls.Bindings.Of(action, device); len(bound) > 0 {
			prompt = a.promptOf(bound[0])
		}
	}
	return []ui.Prompt{prompt}
}

// menuInput is this frame's input as the menus take it.
func (a *App) menuInput() ui.Input {
	menu, pointer := a.input.Menu, a.input.Pointer
	in := ui.Input{
		Up: menu.Up, Down: menu.Down, Left: menu.Left, Right: menu.Right,
		Confirm: menu.Confirm, Back: menu.Back, PrevTab: menu.PrevTab, NextTab: menu.NextTab,
		X: pointer.Pos.X, Y: pointer.Pos.Y, Wheel: pointer.Wheel,
		Held: pointer.Down, Moved: pointer.Moved, Pressed: pointer.Pressed, Released: pointer.Released,
	}
	if device := a.controls.Device(); device != input.Touchscreen && a.top().name != playScreen {
		in.ConfirmPrompt.Name, _ = a.controls.PromptFor("confirm")
		in.BackPrompt.Name, _ = a.controls.PromptFor("cancel")
		if device == input.Gamepad {
			in.ConfirmPrompt.Picture, in.BackPrompt.Picture = art.PadSouth, art.PadEast
		}
	}
	return in
}
