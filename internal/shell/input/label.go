package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/shell/words"
)

// spokenLabels are for the mouse's and a pad's controls that have nothing printed on them.
var spokenLabels = map[Control]string{
	mouse("Left"):    words.Mark("Left click"),
	mouse("Middle"):  words.Mark("Middle click"),
	mouse("Right"):   words.Mark("Right click"),
	mouse("Back"):    words.Mark("Mouse 4"),
	mouse("Forward"): words.Mark("Mouse 5"),
	pad("DpadUp"):    words.Mark("D-pad up"), pad("DpadDown"): words.Mark("D-pad down"),
	pad("DpadLeft"): words.Mark("D-pad left"), pad("DpadRight"): words.Mark("D-pad right"),
	pad("LeftStickUp"): words.Mark("Left stick up"), pad("LeftStickDown"): words.Mark("Left stick down"),
	pad("LeftStickLeft"): words.Mark("Left stick left"), pad("LeftStickRight"): words.Mark("Left stick right"),
	pad("RightStickUp"): words.Mark("Right stick up"), pad("RightStickDown"): words.Mark("Right stick down"),
	pad("RightStickLeft"): words.Mark("Right stick left"), pad("RightStickRight"): words.Mark("Right stick right"),
}

// keyLabels are for keys whose names differ by language, or read badly on screen.
var keyLabels = map[Control]func() string{
	key("Escape"):       func() string { return words.In("key", "Esc") },
	key("Space"):        func() string { return words.In("key", "Space") },
	key("Enter"):        func() string { return words.In("key", "Enter") },
	key("Backspace"):    func() string { return words.In("key", "Backspace") },
	key("Delete"):       func() string { return words.In("key", "Delete") },
	key("Home"):         func() string { return words.In("key", "Home") },
	key("End"):          func() string { return words.In("key", "End") },
	key("PageUp"):       func() string { return words.In("key", "Page up") },
	key("PageDown"):     func() string { return words.In("key", "Page down") },
	key("Shift"):        func() string { return words.In("key", "Shift") },
	key("Control"):      func() string { return words.In("key", "Ctrl") },
	key("ArrowUp"):      func() string { return words.In("key", "Up") },
	key("ArrowDown"):    func() string { return words.In("key", "Down") },
	key("ArrowLeft"):    func() string { return words.In("key", "Left") },
	key("ArrowRight"):   func() string { return words.In("key", "Right") },
	key("ShiftLeft"):    func() string { return words.In("key", "Left Shift") },
	key("ShiftRight"):   func() string { return words.In("key", "Right Shift") },
	key("AltLeft"):      func() string { return words.In("key", "Left Alt") },
	key("AltRight"):     func() string { return words.In("key", "Right Alt") },
	key("ControlLeft"):  func() string { return words.In("key", "Left Ctrl") },
	key("ControlRight"): func() string { return words.In("key", "Right Ctrl") },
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
	switch name := control.Name(); {
	case spokenLabels[control] != "":
		return words.T(spokenLabels[control])
	case keyLabels[control] != nil:
		return keyLabels[control]()
	case control.Kind == KeyKind:
		return c.keyLabel(control)
	case control.Kind == PadKind && control.code < len(xboxLabels):
		return shapeName(padLabels(c.padName)[control.code])
	case control.Kind == RawKind && control.code < maxRawButtons:
		return words.F("Button %d", control.code)
	case control.Kind == RawKind:
		return words.F("Axis %s", strings.TrimPrefix(name, "Axis"))
	default:
		return name
	}
}

// shapeName translates a pad's label if it is a shape. Letters and words stay as they are printed.
func shapeName(label string) string {
	return cmp.Or(map[string]string{
		"Cross": words.In("pad button", "Cross"), "Circle": words.In("pad button", "Circle"),
		"Square": words.In("pad button", "Square"), "Triangle": words.In("pad button", "Triangle"),
	}[label], label)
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

// sentenceCase turns "CapsLock" into "Caps lock".
func sentenceCase(name string) string {
	var spaced strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
			r = unicode.ToLower(r)
		}
		spaced.WriteRune(r)
	}
	return spaced.String()
}
