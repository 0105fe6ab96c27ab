package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"lanternfall/internal/shell/words"
)

// Prompt names the control for an action on the device that was used last.
func (c *Controls) Prompt(action Action) string {
	controls := c.Bindings.Of(action, c.device)
	switch {
	case len(controls) > 1 && controls[0] == middleClick: // laptops have none
		return c.Label(controls[1])
	case len(controls) > 0:
		return c.Label(controls[0])
	case action == Run && c.device != Keyboard: // it must read well in "Hold {run} to run"
		return words.T("Stick at full tilt")
	case action == Retry:
		return words.T("Restart in the pause menu")
	case action == Spin && c.device != Touchscreen:
		return c.Prompt(Attack) + " + " + c.Prompt(Dodge)
	case c.device != Touchscreen:
		return words.T("(not bound)")
	case action <= Right:
		return words.In("a control", "Stick")
	case action >= LookUp && action <= LookRight:
		return words.In("a control", "Drag")
	case action == ZoomIn || action == ZoomOut:
		return words.In("a control", "Pinch")
	}
	return action.Title()
}

// PromptNames lists the names that [Controls.PromptFor] knows.
func PromptNames() (names []string) {
	for _, action := range Actions() {
		names = append(names, action.String())
	}
	return append(names, "move", "look", "camera", "zoom", "confirm", "cancel", "prev_tab", "next_tab")
}

// PromptFor is [Controls.Prompt] by name, as a sign writes it between braces.
// Besides the actions it knows "move", "look" and "zoom", and the menus'
// "confirm", "cancel", "prev_tab" and "next_tab".
func (c *Controls) PromptFor(name string) (prompt string, known bool) {
	if action, ok := parseAction(name); ok {
		return c.Prompt(action), true
	}
	switch fold(name) {
	case "move":
		return c.groupPrompt("", words.T("Left stick"), Forward, Left, Back, Right), true
	case "look", "camera":
		return c.groupPrompt(words.T("Mouse"), words.T("Right stick"), LookUp, LookLeft, LookDown, LookRight), true
	case "zoom":
		return c.groupPrompt(words.In("a control", "Wheel"), words.T("D-pad"), ZoomIn, ZoomOut), true
	case "confirm":
		return c.menuPrompt(menuConfirm), true
	case "cancel":
		return c.menuPrompt(menuBack), true
	case "prevtab":
		return c.menuPrompt(menuPrevTab), true
	case "nexttab":
		return c.menuPrompt(menuNextTab), true
	}
	return "", false
}

// groupPrompt names several actions at once: by the mouse or stick that works
// them all, or else one by one.
func (c *Controls) groupPrompt(onMouse, onStick string, actions ...Action) string {
	var labels []string
	usual, separator := true, ""
	for _, action := range actions {
		label := c.Prompt(action)
		labels = append(labels, label)
		usual = usual && slices.Equal(c.Bindings.Of(action, c.device), DefaultBindings().Of(action, c.device))
		if utf8.RuneCountInString(label) > 1 {
			separator = "/"
		}
	}
	switch {
	case c.device == Keyboard && onMouse != "":
		return onMouse
	case c.device == Gamepad && usual:
		return onStick
	}
	return strings.Join(slices.Compact(labels), separator)
}

// ClearPrompt names the control for [Menu.Clear] on the device that was used last.
func (c *Controls) ClearPrompt() string { return c.menuPrompt(menuClear) }

func (c *Controls) menuPrompt(controls []Control) string {
	for _, control := range controls {
		if control.Device() == c.device {
			return c.Label(control)
		}
	}
	return words.In("a control", "Tap")
}
