//go:build e2e

package browser

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
)

// gameTakes reports whether a key such as "ctrl+Digit2" gets past the page, to where Ebitengine would swallow it.
func (b *tab) gameTakes(chord string) bool {
	modifier, code, held := strings.Cut(chord, "+")
	if !held {
		modifier, code = "no", chord
	}
	return eval[bool](b, fmt.Sprintf(`(() => {
		const target = document.querySelector("canvas") ?? document.body;
		let reached = false;
		target.onkeydown = () => { reached = true; };
		target.dispatchEvent(new KeyboardEvent("keydown", {code: %q, key: %q, %sKey: true, bubbles: true}));
		return reached;
	})()`, code, strings.ToLower(strings.TrimPrefix(code, "Key")), modifier))
}

func TestTheBrowserKeepsItsShortcuts(t *testing.T) {
	b := newTab(t, desktop)
	b.withoutGame()
	b.openPage(serve(t, nil))
	const always = "ctrl+Digit2 meta+Digit2 alt+Digit2 ctrl+KeyR meta+KeyL ctrl+Equal ctrl+Tab alt+ArrowLeft F5 F11 F12 BrowserBack "
	for _, c := range []struct{ screen, bound, game, browser string }{
		{"title", "S", "KeyS Enter Tab F3 shift+Tab", "ctrl+KeyS F6"},
		{"play", "S F6", "KeyS shift+KeyS F6 ctrl+ControlLeft", "ctrl+KeyS ctrl+KeyZ F7"},
		{"play", "S ControlLeft", "ctrl+KeyS", "ctrl+KeyP alt+KeyS"},
		{"listen", "S", "F6 alt+AltLeft", "ctrl+KeyS"},
		{"build", "S", "ctrl+KeyZ meta+KeyZ ctrl+KeyY ctrl+KeyS ctrl+KeyD", "ctrl+KeyF alt+KeyD"},
	} {
		eval[bool](b, fmt.Sprintf("lanternfall.show(%q, %q)", c.screen, c.bound))
		for want, chords := range map[bool]string{true: c.game, false: always + c.browser} {
			for chord := range strings.FieldsSeq(chords) {
				if b.gameTakes(chord) != want {
					t.Errorf("on %s with %s bound, the game takes %s: %v", c.screen, c.bound, chord, !want)
				}
			}
		}
	}
}

func TestThePageSpeaksTheLanguageOfTheAddressThenTheSettingThenTheBrowser(t *testing.T) {
	h, b := newHost(t), newTab(t, desktop)
	const translations = `{"de": {"Try again": "<i>Erneut</i>", "Loading… %s": "%[1]s geladen"}, "pt-BR": {"Try again": "De novo"}, "ja": {}}`
	index := regexp.MustCompile(`data-words="[^"]*"`).ReplaceAllLiteral(siteFile(t, "index.html"), []byte(`data-words="`+html.EscapeString(translations)+`"`))
	h.replace(map[string][]byte{"index.html": index})
	b.withoutGame()
	b.beforeLoad(`Object.defineProperty(navigator, "languages", {value: ["sv", "pt-PT", "de"]})`)
	expect := func(want string) {
		t.Helper()
		if got := eval[string](b, `document.documentElement.lang + " " + document.getElementById("retry").textContent`); got != want {
			t.Errorf("the page has %q, want %q", got, want)
		}
	}
	b.openPage(h.address)
	expect("pt-BR De novo")
	eval[bool](b, `localStorage["lanternfall/settings.json"] = '{"language": "ja"}', lanternfall.show("title", "")`)
	expect("ja Try again")
	b.openPage(h.address + "?lang=DE_at")
	expect("de <i>Erneut</i>")
	if got := eval[string](b, `t("Loading… %s", percent(0.5))`); got != "50\u00a0% geladen" {
		t.Errorf("the progress reads %q", got)
	}
}
