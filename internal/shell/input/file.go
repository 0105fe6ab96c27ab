package input

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lanternfall/internal/base/textfile"
)

const (
	bindingsVersion = 1
	// MaxFileSize is the size in bytes of the largest bindings file that is read.
	MaxFileSize = 256 << 10
)

// ErrNewer means that a file was written by a newer version of the game.
var ErrNewer = errors.New("it is from a newer version of Lanternfall")

const fileHeader = `<?xml version="1.0" encoding="UTF-8"?>
<!-- Lanternfall's controls. Run "lanternfall keys" to see how this file is read.
     Keys are named by their place on a US keyboard. An action or a device that
     is left out keeps its defaults, and None unbinds it. -->
`

// XML returns the bindings as the text of keybindings.xml.
func (b Bindings) XML() []byte {
	text := fmt.Appendf(nil, "%s<keybindings version=\"%d\">\n", fileHeader, bindingsVersion)
	defaults := DefaultBindings()
	for _, action := range Actions() {
		text = fmt.Appendf(text, `  <action name="%s">`, action)
		for _, device := range boundDevices {
			controls := b.Of(action, device)
			if usual := defaults.Of(action, device); len(controls) == 0 && len(usual) > 0 {
				text = fmt.Appendf(text, "<%[1]s>None</%[1]s>", kindNames[usual[len(usual)-1].Kind])
			}
			for _, control := range controls {
				text = fmt.Appendf(text, "<%[1]s>%[2]s</%[1]s>", kindNames[control.Kind], control.Name())
			}
		}
		text = append(text, "</action>\n"...)
	}
	return append(text, "</keybindings>\n"...)
}

// ParseBindings reads keybindings.xml. A wrong entry is skipped, with a warning
// that names its line. An error means that nothing in the file could be used;
// the bindings are then the defaults.
func ParseBindings(data []byte) (b Bindings, warnings []string, err error) {
	if len(data) > MaxFileSize {
		return DefaultBindings(), nil, fmt.Errorf("it is over %d KB, too large for a bindings file", MaxFileSize>>10)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return DefaultBindings(), nil, err
	}
	doc := scan(text)
	version, versionErr := strconv.ParseFloat(strings.TrimSpace(doc.version), 64)
	switch {
	case version >= bindingsVersion+1:
		return DefaultBindings(), nil, ErrNewer
	case len(doc.entries) == 0 && doc.syntaxError != nil:
		return DefaultBindings(), nil, doc.syntaxError
	case len(doc.entries) == 0 && !doc.hasRoot:
		return DefaultBindings(), nil, errors.New(`it has no <keybindings version="1"> element`)
	case doc.version != "" && versionErr != nil:
		doc.warn(doc.rootLine, "version %.40q is not a number; write version=\"1\"", doc.version)
	}
	b = doc.resolve()
	return b, doc.sortedWarnings(), nil
}

// resolve binds what the file names, then fills the rest with the defaults
// whose controls are still free.
func (d *document) resolve() Bindings {
	var b Bindings
	b.add(Pause, escapeKey)
	b.add(Pause, startButton)
	var named [actionCount][len(boundDevices)]bool
	lines := map[Action]int{}
	for _, e := range d.entries {
		if fold(e.name) == "none" {
			named[e.action][e.kind.Device()] = true
			continue
		}
		control, ok := ParseControl(e.kind, e.name)
		if !ok {
			d.warn(e.line, "%s: there is no %s %.40q; %s", e.action, kindNames[e.kind], e.name, nameHints[e.kind])
			continue
		}
		owner, taken := b.owner(control)
		if taken && owner != e.action {
			d.warn(e.line, "%s: %s is already bound to %s; choose another", e.action, control, owner)
			continue
		}
		if !slices.Contains(b.controls[e.action], control) {
			b.add(e.action, control)
		}
		named[e.action][control.Device()] = true
		lines[e.action] = e.line
	}
	for _, action := range Actions() {
		for _, device := range boundDevices {
			if named[action][device] {
				continue
			}
			// There are other ways to retry and to spin, and files from before those actions may use their controls.
			if lost, owner := b.fillDefaults(action, device); lost != (Control{}) && action != Retry && action != Spin {
				d.warn(lines[owner], "%s takes %s and leaves %s with nothing on that device; give %[3]s another", owner, lost, action)
			}
		}
	}
	return b
}

// fillDefaults binds the free defaults of an action on one device. If other
// actions have taken them all, it returns one of them and its new owner.
func (b *Bindings) fillDefaults(action Action, device Device) (lost Control, owner Action) {
	for _, control := range DefaultBindings().Of(action, device) {
		if other, taken := b.owner(control); taken {
			lost, owner = control, other
		} else {
			b.add(action, control)
		}
	}
	if len(b.Of(action, device)) > 0 {
		return Control{}, 0
	}
	return lost, owner
}

var nameHints = [...]string{
	KeyKind:   "use a name such as W, Digit1, Space, Shift or ArrowUp",
	MouseKind: "use " + strings.Join(mouseNames, ", "),
	PadKind:   "use a name such as South, LeftBumper, RightTrigger, DpadUp or LeftStickUp",
	RawKind:   "use a name such as Button0, Axis1- or Axis1+",
}
