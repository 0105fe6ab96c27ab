package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"

	"lanternfall/internal/base/textfile"
)

const templateHeader = `# Written by tools/words. To add a language, copy this file and set its Language and Plural-Forms.
msgid ""
msgstr ""
"Project-Id-Version: Lanternfall\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
`

func template(messages []message) string {
	text, _, _ := merge([]byte(templateHeader), messages) // that header is sound
	return text
}

var (
	pluralCount = regexp.MustCompile(`nplurals\s*=\s*([1-6])\b`)
	entryGap    = regexp.MustCompile(`\n\s*\n`)
	escapes     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)
)

// merge returns a catalogue with the old one's header and translations, for exactly these messages, and those that lack one.
func merge(old []byte, messages []message) (merged string, missing []message, err error) {
	text, err := textfile.Decode(old)
	if err != nil {
		return "", nil, err
	}
	header := entryGap.Split(strings.TrimSpace(text), 2)[0]
	plurals := pluralCount.FindStringSubmatch(header)
	if plurals == nil {
		return "", nil, errors.New(`its header needs a line such as "Plural-Forms: nplurals=2; plural=(n != 1);\n"`)
	}
	forms, _ := strconv.Atoi(plurals[1])
	known := translations(text)

	var out strings.Builder
	line := func(key, value string) { fmt.Fprintf(&out, "%s \"%s\"\n", key, escapes.Replace(value)) }
	out.WriteString(header + "\n")
	for _, m := range messages {
		fmt.Fprintf(&out, "\n#. %s\n", strings.Join(m.places[:min(len(m.places), 3)], "; "))
		if m.context != "" {
			line("msgctxt", string(m.context))
		}
		line("msgid", m.text)
		translated := known.of(m)
		whole := translated[0] != ""
		if m.plural == "" {
			line("msgstr", translated[0])
		} else {
			line("msgid_plural", m.plural)
			for form := range forms {
				line(fmt.Sprintf("msgstr[%d]", form), translated[form])
				whole = whole && translated[form] != ""
			}
		}
		if !whole {
			missing = append(missing, m)
		}
	}
	return out.String(), missing, nil
}

// byContext holds a catalogue's translations by context, and then by their English.
type byContext map[string]map[string]*gotext.Translation

func translations(text string) byContext {
	catalogue := gotext.NewPo()
	catalogue.Parse([]byte(text))
	known := byContext(catalogue.GetDomain().GetCtxTranslations())
	known[""] = catalogue.GetDomain().GetTranslations()
	return known
}

// of returns a message's translation in each plural form.
func (known byContext) of(m message) map[int]string {
	if found := known[string(m.context)][m.text]; found != nil {
		return found.Trs
	}
	return nil
}
