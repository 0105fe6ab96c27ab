package level

import (
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestALevelsWordsComeInTheClosestLanguageThatItHas(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Sign", scenetest.V(2, 0, 0), scenetest.Props{"text": "Jump!", "Text_DE": "Spring! 100%s", "text_pt_BR": "Pule!", "text_pt-PT": "Salte!"})
	s.Empty("Speaker", scenetest.V(0, 0, -4), scenetest.Props{
		"name": "Moss", "name_ja": "モス", "text": "One.\n[when speaker] Two.", "text_ja": "一。\r\n\r\n二。", "text2": "Three.", "text2_ja": "[when speaker] 三。",
	})
	lvl := parseClean(t, s)
	for _, c := range [][3]string{
		{"Jump!", "de_AT.UTF-8", "Spring! 100%s"}, {"Jump!", "pt-PT", "Salte!"}, {"Jump!", "pt", "Pule!"}, {"Jump!", "it de", "Spring! 100%s"}, {"Jump!", "ja", "Jump!"},
		{"Moss", "ja", "モス"}, {"One.", "ja", "一。"}, {"Two.", "ja", "二。"}, {"Three.", "ja", "三。"},
	} {
		got, _ := lvl.Translations.Of(c[0], strings.Fields(c[1]))
		equal(t, c[0]+" in "+c[1], got, c[2])
	}
}

func TestALongLinesTranslationIsSharedAmongItsPagesAndChangesNoPlay(t *testing.T) {
	var line strings.Builder
	for letter := range 26 {
		line.WriteString("This is sentence " + string(rune('A'+letter)) + ". ")
	}
	read := func(translated string) *Level {
		s := scenetest.Level()
		s.Empty("Speaker", scenetest.V(0, 0, -4), scenetest.Props{"text": line.String(), "text_xx": translated})
		s.Box("Ledge", scenetest.V(5, 1, 0), scenetest.V(1, 1, 1), scenetest.Props{"when": "speaker"})
		return parseClean(t, s)
	}
	for _, translated := range []string{strings.Repeat("Das ist ein Satz. ", 40), strings.Repeat("これは文です。", 30), "短"} {
		lvl, whole := read(translated), ""
		for _, page := range lvl.Speakers[0].Pages {
			part, _ := lvl.Translations.Of(page.Text, []string{"xx"})
			if whole += part; len(translated) > 9 && (len(part) > len(translated)/2 || !strings.HasSuffix(part, ".") && !strings.HasSuffix(part, "。")) {
				t.Errorf("a page is %q", part)
			}
		}
		equal(t, "the text", strings.ReplaceAll(whole, " ", ""), strings.ReplaceAll(translated, " ", ""))
		equal(t, "the hash", lvl.Hash, read("").Hash)
	}
}

func TestATranslationThatCannotBeShownIsReported(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Speaker", scenetest.V(0, 0, -4), scenetest.Props{"text": "One.\nTwo.", "text_de": "Eins."})
	s.Empty("Sign.1", scenetest.V(2, 0, 0), scenetest.Props{"text": "Go", "text_de": "Geh"})
	s.Empty("Sign.2", scenetest.V(3, 0, 0), scenetest.Props{"text": "Go", "text_de": "Los"})
	warnings := ""
	for _, warning := range parse(t, s).Warnings {
		warnings += warning.String()
	}
	if !strings.Contains(warnings, `"text_de" is not shown`) || !strings.Contains(warnings, "differs from an earlier translation") {
		t.Error(warnings)
	}
}
