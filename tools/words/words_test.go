package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lanternfall/internal/content/fonts"
	"lanternfall/internal/shell/words"
)

var blank = regexp.MustCompile(`%([+.\d]*)(?:\[(\d)\])?([+.\d]*[a-z])|\{[a-z_ ]+\}`)

// blanks lists a text's controls, and its verbs with the number of the value that each takes.
func blanks(text string) (found []string) {
	value := 0
	for _, match := range blank.FindAllStringSubmatch(text, -1) {
		if match[0][0] == '{' {
			found = append(found, match[0])
			continue
		}
		if value++; match[2] != "" {
			value, _ = strconv.Atoi(match[2])
		}
		found = append(found, fmt.Sprint(value, ":", match[1], match[3]))
	}
	slices.Sort(found)
	return found
}

func TestEveryLanguageHasEveryTextWithItsBlanks(t *testing.T) {
	const root = "../.."
	messages, err := collect(root)
	if err != nil || len(messages) < 500 {
		t.Fatal(len(messages), err)
	}
	if stored, _ := os.ReadFile(filepath.Join(root, folder, "messages.pot")); string(stored) != template(messages) {
		t.Error("the template is out of date; run make words")
	}
	for _, language := range words.Translations[1:] {
		file, _ := words.File(language.Tag)
		_, missing, err := merge(file, messages)
		if err != nil {
			t.Fatal(language.Tag, err)
		}
		for _, m := range missing {
			t.Errorf("%s lacks %q", language.Tag, m.text)
		}
		known := translations(string(file))
		for _, m := range messages {
			for _, translated := range known.of(m) {
				if translated != "" && !slices.Equal(blanks(translated), blanks(m.text)) {
					t.Errorf("%s: %q has other blanks than %q", language.Tag, translated, m.text)
				}
				if lacking := fonts.Missing(translated); lacking != nil {
					t.Errorf("%s: the game's own fonts lack %q, in %q", language.Tag, string(lacking), translated)
				}
			}
		}
	}
}

func TestMergingKeepsWhatATranslatorSavedAndDropsWhatIsGone(t *testing.T) {
	saved := "\ufeff" + strings.ReplaceAll(templateHeader+`
msgid "Gone"
msgstr "Weg"

msgctxt "story"
msgid ""
"Say "
"\"yes\""
msgstr ""
"Sag\n"
"\"ja\""

msgid "%d relic"
msgid_plural "%d relics"
msgstr[0] "%d Relikt"
msgstr[1] ""
`, "\n", "\r\n")
	messages := []message{{context: words.Story, text: `Say "yes"`}, {text: "%d relic", plural: "%d relics"}, {text: "New"}}
	merged, missing, err := merge([]byte(saved), messages)
	if err != nil || len(missing) != 2 || strings.Contains(merged, "Weg") || !strings.Contains(merged, `msgstr "Sag\n\"ja\""`) || !strings.Contains(merged, "%d Relikt") {
		t.Errorf("%v, lacking %v:\n%s", err, missing, merged)
	}
	if _, _, err := merge([]byte(`msgid ""`), messages); err == nil {
		t.Error("a catalogue with no plural forms is taken")
	}
}
