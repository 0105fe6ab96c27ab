package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// shortLabels are for controls whose names read badly on screen.
var shortLabels = map[Control]string{
	key("Escape"): "Esc", key("Control"): "Ctrl",
	key("ArrowUp"): "Up", key("ArrowDown"): "Down", key("ArrowLeft"): "Left", key("ArrowRight"): "Right",
	key("ShiftLeft"): "Left Shift", key("ShiftRight"): "Right Shift", key("AltLeft"): "Left Alt", key("AltRight"): "Right Alt",
	key("ControlLeft"): "Left Ctrl", key("ControlRight"): "Right Ctrl",
	mouse("Left"): "Left click", mouse("Middle"): "Middle click", mouse("Right"): "Right click",
	mouse("Back"): "Mouse 4", mouse("Forward"): "Mouse 5",
	pad("DpadUp"): "D-pad up", pad("DpadDown"): "D-pad down", pad("DpadLeft"): "D-pad left", pad("DpadRight"): "D-pad right",
}

// punctuation is what those keys type on a US keyboard.
var punctuation = map[Control]string{
	key("Comma"): ",", key("Period"): ".", key("Slash"): "/", key("Semicolon"): ";", key("Quote"): "'",
	key("Minus"): "-", key("Equal"): "=", key("BracketLeft"): "[", key("BracketRight"): "]",
	key("Backslash"): `\`, key("IntlBackslash"): `\`, key("Backquote"): "`",
}

// padMakes lists what is printed on the buttons, in the order of padNames. The
// first make with a clue in the pad's name is used.
var padMakes = []struct{ clues, labels []string }{
	{[]string{"xbox", "x-box"}, xboxLabels},
	{
		[]string{"playstation", "dualshock", "dualsense", "sony", "ps3", "ps4", "ps5", "054c"},
		[]string{"Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"},
	},
	{
		[]string{"nintendo", "switch", "joy-con", "057e"},
		[]string{"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Minus", "Plus", "LS", "RS"},
	},
}

var xboxLabels = []string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"}

// Label returns what is printed on a control: "Z" for the key W on an AZERTY
// keyboard, and "Cross" for South on a PlayStation pad.
func (c *Controls) Label(control Control) string {
	if label, ok := shortLabels[control]; ok {
		return label
	}
	switch {
	case control.Kind == KeyKind:
		return c.keyLabel(control)
	case control.Kind == PadKind && control.code < len(xboxLabels):
		return padLabels(c.padName)[control.code]
	case control.Kind == PadKind:
		return sentenceCase(control.Name())
	}
	return strings.NewReplacer("Button", "Button ", "Axis", "Axis ").Replace(control.Name())
}

func (c *Controls) keyLabel(control Control) string {
	name := control.Name()
	if sign, ok := punctuation[control]; ok {
		name = sign
	}
	if len(name) > 1 {
		return sentenceCase(strings.TrimPrefix(name, "Digit"))
	}
	// Keyboards for other scripts print the Latin letters too, and our font has those.
	local := c.hardware.KeyName(ebiten.Key(control.code))
	r, _ := utf8.DecodeRuneInString(local)
	if utf8.RuneCountInString(local) == 1 && (r > ' ' && r <= unicode.MaxLatin1 || unicode.Is(unicode.Latin, r)) {
		return strings.ToUpper(local)
	}
	return name
}

func padLabels(padName string) []string {
	padName = strings.ToLower(padName)
	for _, padMake := range padMakes {
		if slices.ContainsFunc(padMake.clues, func(clue string) bool { return strings.Contains(padName, clue) }) {
			return padMake.labels
		}
	}
	return xboxLabels
}

// sentenceCase turns "LeftStickUp" into "Left stick up".
func sentenceCase(name string) string {
	var words strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			words.WriteByte(' ')
			r = unicode.ToLower(r)
		}
		words.WriteRune(r)
	}
	return words.String()
}

// Prompt names the control for an action on the device that was used last.
func (c *Controls) Prompt(action Action) string {
	controls := c.Bindings.Of(action, c.device)
	switch {
	case len(controls) > 1 && controls[0] == middleClick: // laptops have none
		return c.Label(controls[1])
	case len(controls) > 0:
		return c.Label(controls[0])
	case action == Run && c.device != Keyboard:
		return "Full tilt"
	case c.device != Touchscreen:
		return "(not bound)"
	case action <= Right:
		return "Stick"
	case action >= LookUp && action <= LookRight:
		return "Drag"
	case action == ZoomIn || action == ZoomOut:
		return "Pinch"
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
		return c.groupPrompt("", "Left stick", Forward, Left, Back, Right), true
	case "look", "camera":
		return c.groupPrompt("Mouse", "Right stick", LookUp, LookLeft, LookDown, LookRight), true
	case "zoom":
		return c.groupPrompt("Wheel", "D-pad", ZoomIn, ZoomOut), true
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

func (c *Controls) menuPrompt(controls []Control) string {
	for _, control := range controls {
		if control.Device() == c.device {
			return c.Label(control)
		}
	}
	return "Tap"
}
