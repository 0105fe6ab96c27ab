package input

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/encoding/unicode"
)

const sample = `<keybindings version="1">
  <action name="jump"><key>X</key><pad>North</pad></action>
  <action name="look_up"><key>PageUp</key></action>
  <action name="attack"><mouse>Left</mouse><key>F</key><pad>West</pad></action>
</keybindings>
`

func mustRead(t *testing.T, text string) (Bindings, []string) {
	t.Helper()
	b, warnings, err := ParseBindings([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return b, warnings
}

func expectBound(t *testing.T, b Bindings, action Action, device Device, want ...Control) {
	t.Helper()
	if got := b.Of(action, device); !slices.Equal(got, want) {
		t.Errorf("%v is on %v, want %v", action, got, want)
	}
}

// checkSound fails unless the bindings keep their promises and survive a file.
func checkSound(t *testing.T, b Bindings) {
	t.Helper()
	for _, action := range Actions() {
		for _, control := range b.controls[action] {
			if owner, _ := b.owner(control); owner != action {
				t.Fatalf("%v works both %v and %v", control, owner, action)
			}
		}
	}
	if !slices.Contains(b.controls[Pause], escapeKey) || !slices.Contains(b.controls[Pause], startButton) {
		t.Fatalf("pause is on %v", b.controls[Pause])
	}
	if again, warnings := mustRead(t, string(b.XML())); !again.Equal(b) || len(warnings) > 0 {
		t.Fatalf("wrote\n%s\nand read\n%s%v", b, again, warnings)
	}
}

func TestWhatAFileLeavesOutKeepsItsDefault(t *testing.T) {
	b, _ := mustRead(t, sample)
	expectBound(t, b, Jump, Keyboard, key("X"))
	expectBound(t, b, Jump, Gamepad, pad("North"))
	expectBound(t, b, LookUp, Gamepad, pad("RightStickUp"))
	expectBound(t, b, Dodge, Keyboard, mouse("Right"), key("K"))
}

func TestAFileMeansTheSameHoweverItIsSavedOrTyped(t *testing.T) {
	want, _ := mustRead(t, sample)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + sample)
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	for name, text := range map[string]string{
		"a byte order mark": "\ufeff" + sample,
		"UTF-16":            utf16,
		"CRLF":              replaced("\n", "\r\n"),
		"comments":          "<!------ mine ------>\n" + replaced("X<", "X<!-- was Space --><", "</keyb", `<!-- <action name="lock"><key>Z</key></action> --></keyb`),
		"upper case":        strings.ToUpper(sample),
		"lower case":        strings.ToLower(sample),
		"mixed tags":        replaced("<key>", "<Key>"),
		"stray spaces":      "\n\n " + replaced(`"jump"`, ` " jump "`, ">X<", ">\n\tX <", "PageUp", "Page Up", "look_up", "look up", `"1"`, `" 1 "`),
		"other quotes":      replaced(`"jump"`, "“jump”", `"attack"`, "'attack'", `"1"`, "1"),
		"other names":       replaced(">X<", ">KeyX<", "North", "Triangle", "Left", "Left click"),
		"no version":        replaced(` version="1"`, ""),
	} {
		if got, warnings := mustRead(t, text); !got.Equal(want) || len(warnings) > 0 {
			t.Errorf("with %s: %v\n%s", name, warnings, got)
		}
	}
}

func TestOneWrongEntryCostsOnlyItselfAndIsNamed(t *testing.T) {
	want, _ := mustRead(t, sample)
	for line, named := range map[string]string{
		`<action name="dodge"><key>Spcae</key></action>`:  `"Spcae"`,
		`<action name="dodge"><key></key></action>`:       `key ""`,
		`<action name="dodge"><pad>Nroth</pad></action>`:  `"Nroth"`,
		`<action name="fly"><key>Z</key></action>`:        `"fly"`,
		`<action><key>Z</key></action>`:                   `action ""`,
		`<action name="dodge"><kye>Z</kye></action>`:      `"kye"`,
		`<action name="dodge">Z</action>`:                 `"Z"`,
		`<action name="dodge"/>`:                          "dodge",
		`<action name="dodge"><key>X</key></action>`:      "already bound to jump",
		`<action name="dodge"><key>Escape</key></action>`: "already bound to pause",
		`<action name="dodge><key>Z</key></action>`:       "broken XML",
		`<action name="dodge" <key>Z</key></action>`:      "broken XML",
		`<key>Z</key>`: "outside any action",
		`<action name="dodge"><key>%s&#x9b;2J</key></action>`: `"%s\u009b2J"`,
	} {
		lines := slices.Insert(strings.Split(sample, "\n"), 2, line)
		got, warnings := mustRead(t, strings.Join(lines, "\n"))
		if !got.Equal(want) {
			t.Errorf("%s changed the bindings to\n%s", line, got)
		}
		if len(warnings) != 1 || !strings.HasPrefix(warnings[0], "line 3: ") || !strings.Contains(warnings[0], named) {
			t.Errorf("%s gave %q, want one that names line 3 and %s", line, warnings, named)
		}
	}
}

func TestAControlNamedInAFileIsTakenFromItsDefaultAction(t *testing.T) {
	b, warnings := mustRead(t, `<keybindings><action name="jump"><key>J</key><key>W</key><key>ShiftRight</key></action></keybindings>`)
	expectBound(t, b, Attack, Keyboard, mouse("Left"))
	expectBound(t, b, Forward, Keyboard)
	if len(warnings) != 2 || !strings.Contains(warnings[0], "forward") || !strings.Contains(warnings[1], "run") {
		t.Errorf("warned %q, want the two actions left with nothing", warnings)
	}
}

func TestNoFileTakesPauseOffEscAndStart(t *testing.T) {
	b, _ := mustRead(t, `<keybindings><action name="pause"><key>None</key><pad>None</pad></action><action name="jump"><pad>Start</pad></action></keybindings>`)
	checkSound(t, b)
}

func TestAFileWithNothingUsableIsAnError(t *testing.T) {
	for _, text := range []string{"", "jump=Space", "<html></html>", `<keybindings version="1"><act`, "\x00\x01\x02", strings.Repeat(sample, 2000)} {
		if b, _, err := ParseBindings([]byte(text)); err == nil || !b.Equal(DefaultBindings()) {
			t.Errorf("%.30q was accepted", text)
		}
	}
	if _, _, err := ParseBindings([]byte(strings.Replace(sample, `"1"`, `"2"`, 1))); !errors.Is(err, ErrNewer) {
		t.Errorf("version 2 gave %v", err)
	}
}

func TestEveryControlIsReadBackFromItsName(t *testing.T) {
	for kind, count := range map[Kind]int{KeyKind: int(ebiten.KeyMax) + 1, MouseKind: len(mouseNames), PadKind: len(padNames), RawKind: len(rawNames)} {
		for code := range count {
			want := Control{kind, code}
			if got, ok := ParseControl(kind, want.Name()); !ok || got != want {
				t.Errorf("%v was read as %v", want, got)
			}
		}
	}
	if pad("Start").code != int(ebiten.StandardGamepadButtonCenterRight) || pad("DpadRight").code != int(ebiten.StandardGamepadButtonLeftRight) ||
		pad("RightStickDown").code != standardButtons+2*int(ebiten.StandardGamepadAxisRightStickVertical)+1 {
		t.Error("padNames is out of step with Ebitengine's standard layout")
	}
}

func TestRebindingSwapsRatherThanLeavingAnActionUnbound(t *testing.T) {
	b := DefaultBindings()
	if got, want := b.Rebind(Jump, key("W")), []Conflict{{Forward, key("Space")}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	expectBound(t, b, Jump, Keyboard, key("W"))
	expectBound(t, b, Forward, Keyboard, key("Space"))

	b.Rebind(Attack, key("K"))
	expectBound(t, b, Attack, Keyboard, mouse("Left"), key("K"))
	expectBound(t, b, Dodge, Keyboard, mouse("Right"))
	expectBound(t, DefaultBindings(), Jump, Keyboard, key("Space"))
}

func TestAnyRunOfRebindingsStaysSound(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 9))
	pool := []Control{key("ShiftLeft"), key("ShiftRight"), key("Z"), mouse("Back")}
	for _, row := range actionTable {
		pool = append(pool, row.defaults...)
	}
	b := DefaultBindings()
	for range 300 {
		action := Action(random.IntN(int(actionCount)))
		if random.IntN(10) == 0 {
			b.Clear(action, KeyKind+Kind(random.IntN(4)))
		} else {
			b.Rebind(action, pool[random.IntN(len(pool))])
		}
		checkSound(t, b)
	}
}

func FuzzParseBindings(f *testing.F) {
	f.Add([]byte(sample))
	f.Add(DefaultBindings().XML())
	f.Add([]byte(`<!-- -- --><keybindings><action name=run><key>ShiftLeft<key>Shift</action><![CDATA[`))
	f.Fuzz(func(t *testing.T, data []byte) {
		b, warnings, err := ParseBindings(data)
		checkSound(t, b)
		if said := fmt.Sprint(warnings, err); len(warnings) > maxWarnings+1 || strings.ContainsAny(said, "\x1b\n\u009b") {
			t.Errorf("the messages are not a few plain lines: %q", said)
		}
	})
}
