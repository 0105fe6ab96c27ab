package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const typed = `{
  "version": 1,
  "music_volume": 0.5,
  "invert_y": true,
  "renderer": "software"
}`

func typedSettings() Settings {
	want := DefaultSettings()
	want.MusicVolume, want.InvertY, want.Renderer, want.RunByDefault = 0.5, true, "software", false
	return want
}

func TestSettingsMeanTheSameHoweverTheyAreTyped(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(typed) }
	for name, text := range map[string]string{
		"a mark and CRLF":  "\ufeff" + replaced("\n", "\r\n"),
		"one line":         replaced("\n", "", " ", ""),
		"upper case":       strings.ToUpper(typed),
		"other key styles": replaced("music_volume", "musicVolume", "invert_y", " invert y "),
		"a trailing comma": replaced(`"software"`, `"software",`),
		"no commas":        replaced(",", ""),
		"no quotes":        replaced(`"`, ""),
		"other quotes":     replaced(`"renderer"`, "'renderer'", `"software"`, "“software”"),
		"comments":         "// mine\n" + replaced("true,", "true, # it's better", "0.5", "/* half */ 0.5"),
		"values as text":   replaced("0.5", `" 0,5 "`, "true", `"Yes"`),
		"a decimal comma":  replaced("0.5", "0,5"),
		"broken lines":     replaced(": ", ":\n"),
		"no version":       replaced(`"version": 1,`, ""),
	} {
		if got, warnings, err := parseSettings([]byte(text)); got != typedSettings() || warnings != nil || err != nil {
			t.Errorf("with %s: %+v, %q, %v", name, got, warnings, err)
		}
	}
}

func TestOneWrongSettingCostsOnlyItselfAndIsNamed(t *testing.T) {
	for _, line := range []string{
		`"hearts": 99,`, `"hearts": -3,`, `"hearts": 3.5,`, `"hearts": "many",`, `"hearts": NaN,`, `"hearts": 1e999,`, `"hearts": null,`,
		`"hearts": [4, {"a": 5}],`, `"hearts": [4,`, `"hearts": ,`, `"hearts":`, `"hearts" 4,`, `"hearts: 4,`, `"hearts": 1 0,`, `"haerts": 4,`,
		`"shake": 2,`, `"field_of_view": 0,`, `"music_volume": 0.9,`, `"version": "one",`,
	} {
		text := strings.Join(slices.Insert(strings.Split(typed, "\n"), 3, line), "\n")
		got, warnings, err := parseSettings([]byte(text))
		if got != typedSettings() || err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0], "line 4: "+line[:6]) {
			t.Errorf("%s gave %+v, %q, %v", line, got, warnings, err)
		}
	}
}

func TestSettingsCutOffAtAnyByteAreDamaged(t *testing.T) {
	for length := range len(typed) {
		if got, _, err := parseSettings([]byte(typed[:length])); err == nil || got != DefaultSettings() {
			t.Errorf("%q was accepted", typed[:length])
		}
	}
}

func TestAHandEditWithAMistakeIsKeptWhenTheGameWritesOverIt(t *testing.T) {
	const edited = `{"timer": true, "haerts": 5}`
	memory := holding(map[string]string{"settings.json": edited})
	s := New(memory)
	settings := s.LoadSettings()
	expectNotice(t, s, "settings.json: line 1", "haerts")
	for width := range 3 {
		settings.WindowWidth = 800 + width
		s.SaveSettings(settings)
		s.Flush()
	}
	if memory.files["settings.json.damaged-1"] != edited || !New(memory).LoadSettings().Timer {
		t.Errorf("the files are %v", memory.files)
	}
}

func FuzzParseSettings(f *testing.F) {
	addSample(f, "settings.json")
	f.Add([]byte("{hearts:\n4 # 'x\n'dead zone'=0,5,,[{}]:/**/}"))
	f.Add(encodeSettings(DefaultSettings()))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, warnings, err := parseSettings(data)
		if said := fmt.Sprint(warnings, err); strings.ContainsAny(said, "\x1b\n") {
			t.Errorf("the messages are not plain lines: %q", said)
		}
		if again, warnings, err := parseSettings(encodeSettings(settings)); again != settings || warnings != nil || err != nil {
			t.Errorf("%+v was read back as %+v, %q, %v", settings, again, warnings, err)
		}
	})
}

func TestKeysRunForANewPlayerAndAStoredFileKeepsItsMeaning(t *testing.T) {
	for text, runs := range map[string]bool{"": true, `{"timer": true}`: false, `{"run_by_default": false}`: false, `{"run_by_default": true}`: true} {
		files := map[string]string{}
		if text != "" {
			files["settings.json"] = text
		}
		if got := New(holding(files)).LoadSettings().Input().RunByDefault; got != runs {
			t.Errorf("with %q, run by default is %v", text, got)
		}
	}
}
