package builder

import (
	"fmt"
	"strings"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
)

func (b *Builder) tool(label string, picture *art.Picture, c input.Command) ui.Tool {
	tool := ui.Tool{Label: label, Picture: picture, Do: b.action(c)}
	if key := b.Menus.Controls.CommandPrompt(c); len(key) == 1 || key == b.keyName("Tab") {
		tool.Key = key
	}
	return tool
}

func lit(tool ui.Tool, on bool) ui.Tool {
	tool.Lit = on
	return tool
}

func (b *Builder) bars() ui.Bench {
	bench := ui.Bench{
		Left: []ui.Tool{b.tool(words.T("Menu"), art.Menu, input.OpenMenu), b.tool(words.T("Undo"), art.Undo, input.Undo), b.tool(words.T("Redo"), art.Redo, input.Redo)},
		Right: []ui.Tool{
			{Label: words.T("Check"), Picture: art.Tick, Lit: b.check.running(), Do: b.showCheck}, {Label: words.T("Share"), Picture: art.Share, Do: b.showShare},
			lit(b.tool(words.T("Play"), art.Play, input.TryOut), true),
		},
		Bottom: b.tools(), Pins: b.pins(), Crosshair: b.onPad(), Hint: ui.Spans(b.hint(), b.prompts),
	}
	if b.mode == placing {
		bench.Heading = words.In(words.Parts, b.holding.part.Kind.Name)
	} else if b.selected >= 0 {
		bench.Heading = words.In(words.Parts, b.part().Kind.Name)
	}
	return bench
}

// tools are the buttons for what can be done just now.
func (b *Builder) tools() []ui.Tool {
	raise, lower := ui.Tool{Label: words.T("Raise"), Picture: art.Raise, Do: func() { b.raise(1) }}, ui.Tool{Label: words.T("Lower"), Picture: art.Lower, Do: func() { b.raise(-1) }}
	if b.device() == input.Keyboard {
		raise.Key, lower.Key = b.keyName("E"), b.keyName("Q")
	}
	add, turn, done := b.tool(words.T("Add"), art.Plus, input.OpenPalette), b.tool(words.T("Turn"), art.Turn, input.TurnRight), b.tool(words.T("Done"), art.Tick, input.Cancel)
	switch {
	case b.mode == placing && b.onTouch():
		return []ui.Tool{add, turn, lower, raise, b.tool(words.T("Done"), art.Cross, input.Cancel), {Label: words.T("Place"), Picture: art.Tick, Lit: true, Do: b.place}}
	case b.mode == placing:
		return []ui.Tool{add, turn, lower, raise, done}
	case b.mode == routing:
		return []ui.Tool{lower, raise, b.tool(words.T("Delete"), art.Bin, input.Remove), lit(done, true)}
	case b.mode == wiring:
		return []ui.Tool{b.tool(words.T("Cancel"), art.Cross, input.Cancel)}
	case b.selected < 0:
		return []ui.Tool{lit(add, true), {Label: words.T("World"), Picture: art.Sliders, Do: b.showWorld}, b.tool(words.In("look at the start", "Start"), art.Eye, input.LookAt), lower, raise}
	}
	tools := []ui.Tool{add}
	needsWire := b.part().Kind.Group == parts.Signals && b.part().Advice(b.site.heard[b.selected]) != ""
	for _, tool := range []ui.Tool{
		b.tool(words.T("Edit"), art.Sliders, input.EditPart), lit(b.tool(words.T("Stretch"), art.Stretch, input.Stretch), b.mode == stretching), b.tool(words.T("Path"), art.Route, input.DrawPath),
		lit(b.tool(words.T("Wire"), art.Wire, input.DrawWire), needsWire), b.tool(words.T("Copy"), art.Copy, input.Duplicate), b.tool(words.T("Delete"), art.Bin, input.Remove),
	} {
		if tool.Do != nil {
			tools = append(tools, tool)
		}
	}
	return tools
}

// hints are for the mouse, a pad and a finger. A word in braces is a control.
var hints = map[string][3]string{
	"idle": {
		words.Mark("{add} adds a part. Drag to slide the view, {right} drag to turn it. {play} plays."),
		words.Mark("{add} adds a part, {grab} selects one, {play} plays and {menu} opens the menu."),
		words.Mark("Tap a part to select it. Drag to slide the view; two fingers turn and zoom."),
	},
	"selected": {
		words.Mark("Drag it to move it, or drag its handles."),
		words.Mark("Hold {grab} and move to carry it. {turn} turn it, {rise} raise it, and {more} does more."),
		words.Mark("Drag it to move it, or drag its handles."),
	},
	"placing": {
		words.Mark("{left} places it. {cancel} stops."),
		words.Mark("{grab} places it, {turn} turn it, {rise} raise it, and {cancel} stops."),
		words.Mark("Tap where it should go, or drag it. Then tap Place."),
	},
	"stretching": {words.Mark("Drag a handle to stretch that side."), words.Mark("Hold {grab} on a handle, and move to stretch that side."), words.Mark("Drag a handle to stretch that side.")},
	"routing": {
		words.Mark("{left} adds a stop. Drag a stop to move it. Raise makes a lift."),
		words.Mark("{grab} adds a stop, {rise} raise it, and {cancel} ends the path."),
		words.Mark("Tap to add a stop. Drag a stop to move it. Raise makes a lift."),
	},
	"sending":   {words.Mark("Click what it should open, move or bring."), words.Mark("Press {grab} on what it should open, move or bring."), words.Mark("Tap what it should open, move or bring.")},
	"listening": {words.Mark("Click the switch, key or enemy that it waits for."), words.Mark("Press {grab} on the switch, key or enemy that it waits for."), words.Mark("Tap the switch, key or enemy that it waits for.")},
}

func (b *Builder) hint() string {
	name := map[mode]string{selecting: "selected", placing: "placing", stretching: "stretching", routing: "routing", wiring: "listening"}[b.mode]
	switch {
	case b.mode == selecting && b.selected < 0:
		name = "idle"
	case b.mode == wiring && b.part().Kind.Is(parts.Sends):
		name = "sending"
	case b.mode == selecting && !b.onPad() && b.part().Advice(b.site.heard[b.selected]) != "":
		return words.In(words.Parts, b.part().Advice(b.site.heard[b.selected]))
	}
	switch {
	case b.onPad():
		return words.T(hints[name][1])
	case b.onTouch():
		return words.T(hints[name][2])
	}
	return words.T(hints[name][0])
}

func (b *Builder) keyName(name string) string {
	key, _ := input.ParseControl(input.KeyKind, name)
	return b.Menus.Controls.Label(key)
}

// padPrompts are the controls that a hint can name: on a standard pad, and on any other.
var padPrompts = map[string][2]string{
	"add": {"North", "Button3"}, "grab": {"South", "Button0"}, "more": {"West", "Button2"}, "cancel": {"East", "Button1"}, "play": {"Select", "Button8"},
	"menu": {"Start", "Button9"}, "turn": {"LeftBumper RightBumper", "Button4 Button5"}, "rise": {"LeftTrigger RightTrigger", "Button6 Button7"},
}

func (b *Builder) prompts(name string) (prompts []ui.Prompt) {
	if !b.onPad() {
		return []ui.Prompt{map[string]ui.Prompt{
			"left": {Picture: art.MouseLeft}, "right": {Picture: art.MouseRight}, "add": {Name: b.keyName("Space")}, "play": {Name: b.keyName("Tab")}, "cancel": {Name: b.keyName("Escape")},
		}[name]}
	}
	kind, names := input.PadKind, padPrompts[name][0]
	if b.device() == input.RawPad {
		kind, names = input.RawKind, padPrompts[name][1]
	}
	for _, name := range strings.Fields(names) {
		control, _ := input.ParseControl(kind, name)
		prompts = append(prompts, b.Menus.PromptOf(control))
	}
	return prompts
}

// pins are the handles, and the labels that lie over the scene.
func (b *Builder) pins() []ui.Pin {
	pins := b.problemPins()
	held, onHandle := b.handleAt(b.hand.at)
	for _, h := range b.handles() {
		pins = b.pin(pins, h.place, ui.Pin{Name: h.name, Picture: h.picture, Color: h.color, Lit: onHandle && b.hand.hovering && held.name == h.name})
	}
	x, y := b.eye.middle().X, 0.17*float64(b.eye.size.H) // under the top row, where a label hides nothing
	if b.mode == stretching {
		pins, y = append(pins, ui.Pin{X: x, Y: y, Text: sizeLabel(b.part()), Color: art.Aqua}), 1.35*y
	}
	if leap, found := b.leap(); found {
		look := leapLooks[leap.kind]
		pins = append(pins, ui.Pin{X: x, Y: y, Text: words.F(look.label, leap.gap, leap.rise), Color: look.color})
	}
	return pins
}

func sizeLabel(part *plan.Part) string {
	var sizes []string
	for axis := range 3 {
		if size := part.Size(axis); size > 0 {
			sizes = append(sizes, fmt.Sprint(size))
		}
	}
	return words.F("%v m", strings.Join(sizes, " × "))
}
