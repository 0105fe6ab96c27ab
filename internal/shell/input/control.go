package input

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// Kind is a sort of control. Each has its own element in keybindings.xml.
type Kind int

// The kinds of control.
const (
	KeyKind   Kind = iota + 1
	MouseKind      // a mouse button
	PadKind        // a button or stick direction of a pad with the standard layout
	RawKind        // a numbered button or axis direction of any other pad
)

var kindNames = [...]string{KeyKind: "key", MouseKind: "mouse", PadKind: "pad", RawKind: "rawpad"}

// Device is a way to play. Prompts and the columns of the bindings follow it.
type Device int

// The devices.
const (
	Keyboard Device = iota // with the mouse
	Gamepad
	RawPad // a pad with no standard layout
	Touchscreen
)

var boundDevices = [...]Device{Keyboard, Gamepad, RawPad}

// Control is one key, button or direction of a stick. The zero value is none.
type Control struct {
	Kind Kind
	code int
}

// The names of controls, indexed by code. Those of a pad follow Ebitengine's
// standard buttons, and then both directions of each of its standard axes.
var (
	mouseNames = []string{"Left", "Middle", "Right", "Back", "Forward"}
	padNames   = []string{
		"South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger",
		"Select", "Start", "LeftStick", "RightStick", "DpadUp", "DpadDown", "DpadLeft", "DpadRight", "Home",
		"LeftStickLeft", "LeftStickRight", "LeftStickUp", "LeftStickDown",
		"RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown",
	}
	rawNames = listRawNames()
)

const (
	standardButtons = int(ebiten.StandardGamepadButtonMax) + 1
	standardAxes    = int(ebiten.StandardGamepadAxisMax) + 1
	maxRawButtons   = 128
	maxRawAxes      = 16
)

// aliases are other names that people type, folded.
var aliases = map[Kind]map[string]string{
	KeyKind: {
		"esc": "Escape", "return": "Enter", "ctrl": "Control", "spacebar": "Space", "del": "Delete",
		"leftshift": "ShiftLeft", "rightshift": "ShiftRight", "leftalt": "AltLeft", "rightalt": "AltRight",
		"leftctrl": "ControlLeft", "rightctrl": "ControlRight", "leftcontrol": "ControlLeft", "rightcontrol": "ControlRight",
		"uparrow": "Up", "downarrow": "Down", "leftarrow": "Left", "rightarrow": "Right",
		",": "Comma", ".": "Period", "/": "Slash", ";": "Semicolon", "'": "Quote", "-": "Minus", "=": "Equal",
		"[": "BracketLeft", "]": "BracketRight", `\`: "Backslash", "`": "Backquote",
	},
	MouseKind: {"leftclick": "Left", "middleclick": "Middle", "rightclick": "Right"},
	PadKind: {
		"a": "South", "b": "East", "x": "West", "y": "North",
		"cross": "South", "circle": "East", "square": "West", "triangle": "North",
		"lb": "LeftBumper", "rb": "RightBumper", "lt": "LeftTrigger", "rt": "RightTrigger",
		"l1": "LeftBumper", "r1": "RightBumper", "l2": "LeftTrigger", "r2": "RightTrigger", "l3": "LeftStick", "r3": "RightStick",
		"leftshoulder": "LeftBumper", "rightshoulder": "RightBumper", "back": "Select",
		"up": "DpadUp", "down": "DpadDown", "left": "DpadLeft", "right": "DpadRight",
	},
}

// These two always pause, so that no bindings can leave the menus out of reach.
var escapeKey, startButton = key("Escape"), pad("Start")

// eitherSide maps a left or right modifier key to the key that means both.
var eitherSide = map[Control]Control{
	key("ShiftLeft"): key("Shift"), key("ShiftRight"): key("Shift"),
	key("ControlLeft"): key("Control"), key("ControlRight"): key("Control"),
	key("AltLeft"): key("Alt"), key("AltRight"): key("Alt"),
	key("MetaLeft"): key("Meta"), key("MetaRight"): key("Meta"),
}

func listRawNames() []string {
	var names []string
	for i := range maxRawButtons {
		names = append(names, "Button"+strconv.Itoa(i))
	}
	for i := range maxRawAxes {
		names = append(names, "Axis"+strconv.Itoa(i)+"-", "Axis"+strconv.Itoa(i)+"+")
	}
	return names
}

// ParseControl finds a control by its name in keybindings.xml, in any letter
// case and with any spacing.
func ParseControl(kind Kind, name string) (Control, bool) {
	name = fold(name)
	if alias, ok := aliases[kind][name]; ok {
		name = fold(alias)
	}
	if kind == KeyKind {
		var k ebiten.Key
		if k.UnmarshalText([]byte(name)) != nil && k.UnmarshalText([]byte(strings.TrimPrefix(name, "key"))) != nil {
			return Control{}, false
		}
		return Control{kind, int(k)}, true
	}
	code := slices.IndexFunc(namesOf(kind), func(known string) bool { return fold(known) == name })
	if code < 0 {
		return Control{}, false
	}
	return Control{kind, code}, true
}

func namesOf(kind Kind) []string {
	switch kind {
	case MouseKind:
		return mouseNames
	case PadKind:
		return padNames
	case RawKind:
		return rawNames
	}
	return nil
}

// fold drops letter case, spaces and separators. A final "-" stays, because it
// is an axis's direction or the minus key.
func fold(name string) string {
	name = strings.TrimSpace(name)
	var folded strings.Builder
	for i, r := range name {
		if !unicode.IsSpace(r) && r != '_' && (r != '-' || i == len(name)-1) {
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return folded.String()
}

// Name returns the control's name in keybindings.xml, such as "Space".
func (c Control) Name() string {
	switch c.Kind {
	case KeyKind:
		return ebiten.Key(c.code).String()
	case MouseKind, PadKind, RawKind:
		return namesOf(c.Kind)[c.code]
	}
	return "None"
}

// String returns the control's kind and name, such as "key Space".
func (c Control) String() string { return strings.TrimSpace(kindNames[c.Kind] + " " + c.Name()) }

// Device returns the device that the control is on.
func (c Control) Device() Device { return c.Kind.Device() }

// Device returns the device that has this kind of control.
func (k Kind) Device() Device {
	switch k {
	case PadKind:
		return Gamepad
	case RawKind:
		return RawPad
	}
	return Keyboard
}

func (c Control) reserved() bool { return c == escapeKey || c == startButton }

// overlaps reports whether one press can work both controls.
func (c Control) overlaps(other Control) bool {
	return c == other || eitherSide[c] == other || eitherSide[other] == c
}

func key(name string) Control   { return mustParse(KeyKind, name) }
func mouse(name string) Control { return mustParse(MouseKind, name) }
func pad(name string) Control   { return mustParse(PadKind, name) }
func raw(name string) Control   { return mustParse(RawKind, name) }

func mustParse(kind Kind, name string) Control {
	control, ok := ParseControl(kind, name)
	if !ok {
		panic("input: no control is named " + name)
	}
	return control
}
