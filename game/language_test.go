package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
)

// The tests name controls in English, whatever the machine speaks.
func TestMain(m *testing.M) {
	words.System = func() []string { return nil }
	_ = os.Unsetenv("LANTERNFALL_LANG") // only a bad name fails
	m.Run()
}

func speak(t *testing.T, system ...string) {
	before := words.System
	words.System = func() []string { return system }
	t.Cleanup(func() {
		words.System = before
		_ = words.Use() // English needs no file
	})
}

func TestTheLanguageIsTheOverrideThenTheSettingThenTheSystem(t *testing.T) {
	for _, c := range []struct{ override, setting, want, notice string }{
		{"", "auto", "pt-BR", ""}, {"", "DE_at", "de", ""}, {"ja_JP.UTF-8", "de", "ja", ""}, {"it", "de", "en", ""},
		{"", "Deutsch", "pt-BR", "pt-BR"}, {"German", "auto", "en", "German"},
	} {
		speak(t, "nl-NL", "pt_PT", "fr")
		t.Setenv("LANTERNFALL_LANG", c.override)
		home := corridorHome(t)
		if err := os.WriteFile(filepath.Join(home, "settings.json"), []byte(`{"language": "`+c.setting+`"}`), 0o644); err != nil {
			t.Fatal(err)
		}
		r := launch(t, Options{Home: home})
		if got := strings.Join(r.warnings, "\n"); words.Language() != c.want || !strings.Contains(got, c.notice) || (got == "") != (c.notice == "") {
			t.Errorf("%+v gave %s, with %q", c, words.Language(), got)
		}
	}
}

func TestAChosenLanguageShowsAtOnceAndIsKept(t *testing.T) {
	speak(t)
	home := corridorHome(t)
	r := launch(t, Options{Home: home})
	r.chooseEach("Settings", "Language")
	r.press("Right") // from English to German
	if r.Status().Focus != "Language" {
		t.Errorf("the focus went to %q", r.Status().Focus)
	}
	r.press("Escape")
	r.choose("Optionen")
	r.reach(menus.SettingsScreen)
	if r.close(); store.Open(home).LoadSettings().Language != "de" {
		t.Error("the setting is lost")
	}
}
