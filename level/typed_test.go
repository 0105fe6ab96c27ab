package level

import (
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestATranslationIsFoundHoweverItsPropertyIsSpelt(t *testing.T) {
	withKey := func(key string) *Level {
		s := scenetest.Level()
		s.Empty("Sign", origin, props{"text": "Hello", key: " Olá "})
		lvl, err := Parse("a", s.GLB(t))
		if err != nil {
			t.Fatal(err)
		}
		return lvl
	}
	for _, key := range []string{"text_pt", "Text_PT", "text_pt-BR", "text_pt_BR", "text-pt", "text.pt", "text pt", " text_pt "} {
		lvl := withKey(key)
		if got, _ := lvl.Translations.Of("Hello", []string{"pt-BR"}); got != "Olá" || len(lvl.Warnings) > 0 {
			t.Errorf("%q gives %q and %v", key, got, lvl.Warnings)
		}
	}
	for key, meant := range map[string]string{"text_jp": "text_ja", "text_Portuguese": "text_pt"} {
		if got := withKey(key).Warnings; len(got) != 1 || got[0].Remedy != `did you mean "`+meant+`"?` {
			t.Errorf("%q gives %v", key, got)
		}
	}
	for _, key := range []string{"text_color", "texture"} { // other programs' own
		if lvl := withKey(key); len(lvl.Translations) > 0 || len(lvl.Warnings) > 0 {
			t.Errorf("%q gives %v and %v", key, lvl.Translations, lvl.Warnings)
		}
	}
}

// FuzzProperties types anything into names and custom properties, which changing the bytes of a
// file seldom reaches. The level must be refused by name, or have conditions and pages that hold together.
func FuzzProperties(f *testing.F) {
	f.Add("Speaker_elder", "text", "[when not key] One.\nTwo.", "text_de", "[when not key] Eins.\nZwei.")
	f.Add("Speaker", "text", strings.Repeat("Long words. ", 40), "text_ja", "長い。")
	f.Add("Gate", "when", "key, not light, relics 5", "group", "a")
	f.Add("Switch_fire", "signal", "key", "seconds", "1,5")
	f.Add("Enemy_warden", "group", "a", "when", "a phase 2")
	f.Add("Platform", "to", "Spawn", "moves_when", "key")
	f.Add("Portal", "level", "meadow", "title", "A")
	f.Add("Camera", "scene", "a", "sunrise_when", "finished meadow")
	f.Fuzz(func(t *testing.T, name, key, value, otherKey, otherValue string) {
		s, typed := scenetest.Level(), props{key: value, otherKey: otherValue}
		s.Scenes[0].Extras = typed
		s.Empty("Pickup_key", v(2, 0, 0), props{"signal": "key"})
		s.Adopt(s.Empty(name, v(4, 0, 0), typed), s.Box("Box", origin, metre, nil))
		s.Box(name, v(6, 0, 0), metre, typed)
		s.Camera(name, v(0, 5, 5), typed)
		lvl, err := Parse("fuzz", s.GLB(t))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzz: ") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		for _, wire := range lvl.Wires() {
			if wire.Sender >= len(lvl.Senders) || wire.Listener >= len(lvl.Listeners) {
				t.Errorf("the wire %v joins nothing", wire)
			}
		}
		for _, speaker := range lvl.Speakers {
			for _, page := range speaker.Pages {
				if int(page.When) >= max(len(lvl.Conditions), 1) || page.Text == "" || len([]rune(page.Text)) > longestPage {
					t.Errorf("a page is %+v", page)
				}
			}
		}
	})
}
