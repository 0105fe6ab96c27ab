package level

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"lanternfall/internal/base/langtag"
)

// Translations holds a level's words in other languages: by a tag in lower case,
// such as "pt-br", and then by the text as the level itself has it.
type Translations map[string]map[string]string

// Of returns a text in the first of some languages that it has been translated into.
// A translation for another region or script will do if there is none closer.
func (t Translations) Of(text string, tags []string) (translated string, found bool) {
	for _, tag := range tags {
		if translated, found = t[langtag.Fold(tag)][text]; found {
			return translated, true
		}
		for _, own := range slices.Sorted(maps.Keys(t)) {
			if translated, found = t[own][text]; found && langtag.Language(own) == langtag.Language(tag) {
				return translated, true
			}
		}
	}
	return text, false
}

// A translation is a property such as "text_de".
type translation struct{ key, tag, text string }

// mistakenTags maps the countries and the names that makers write for a language to its tag.
var mistakenTags = map[string]string{
	"jp": "ja", "cn": "zh", "kr": "ko", "german": "de", "deutsch": "de", "spanish": "es", "french": "fr",
	"japanese": "ja", "korean": "ko", "polish": "pl", "portuguese": "pt", "russian": "ru", "chinese": "zh",
}

// translationsOf reads the translations that stand beside a property.
func (p *properties) translationsOf(key string, longest int) (found []translation) {
	for p != nil && p.values[key] == nil {
		p = p.above
	}
	if p == nil {
		return nil
	}
	for _, other := range slices.Sorted(maps.Keys(p.values)) {
		rest, cut := strings.CutPrefix(other, key)
		tag := strings.TrimLeft(rest, "_-. ")
		switch meant := mistakenTags[tag]; {
		case !cut || tag == rest:
		case meant != "":
			p.warn(fmt.Sprintf("did you mean %q?", key+"_"+meant), "its %q is never shown, because %q is no language's tag", other, tag)
		case langtag.Valid(tag):
			found = append(found, translation{other, langtag.Fold(tag), p.prose(other, longest)})
		}
	}
	return found
}

// said reads text for the player, and notes its translations, which may be twice as long.
func (b *builder) said(p *properties, key string, longest int) string {
	text := p.prose(key, longest)
	for _, t := range p.translationsOf(key, 2*longest) {
		b.translate(p, t, text, t.text)
	}
	return text
}

// called is said for a name, which has one line.
func (b *builder) called(p *properties, key string, longest int) string {
	name := strings.ReplaceAll(p.prose(key, longest), "\n", " ")
	for _, t := range p.translationsOf(key, 2*longest) {
		b.translate(p, t, name, strings.ReplaceAll(t.text, "\n", " "))
	}
	return name
}

func (b *builder) translate(p *properties, t translation, text, translated string) {
	if b.Translations == nil {
		b.Translations = Translations{}
	}
	if b.Translations[t.tag] == nil {
		b.Translations[t.tag] = map[string]string{}
	}
	if earlier, twice := b.Translations[t.tag][text]; !twice {
		b.Translations[t.tag][text] = translated
	} else if earlier != translated {
		p.warn("use one translation for both, or reword one of the two texts", "its %q differs from an earlier translation of %.40q, which is the one that is shown", t.key, text)
	}
}

// translatePages matches the lines of each translation with a speaker's own, given as the pages that each became.
func (b *builder) translatePages(o *object, key string, lines [][]string) {
	for _, t := range o.translationsOf(key, 2*mostPages*longestPage) {
		var translated []string
		for line := range strings.Lines(t.text) {
			if _, text := cutCondition(strings.TrimSpace(line)); text != "" {
				translated = append(translated, text)
			}
		}
		if len(translated) != len(lines) {
			o.warn("translate it line for line", "its %q is not shown, because it has %d lines and its %q has %d", t.key, len(translated), key, len(lines))
			continue
		}
		for i, pages := range lines {
			rest := translated[i]
			for j, page := range pages {
				var part string
				part, rest = cutShare(rest, len(pages)-j)
				b.translate(&o.properties, t, page, part)
			}
		}
	}
}

// cutShare cuts about one of so many equal parts from a text, after a sentence or a word if one ends nearby.
func cutShare(text string, parts int) (part, rest string) {
	letters := []rune(text)
	even := len(letters) / parts
	end := even
	for _, isEnd := range []func(rune) bool{unicode.IsSpace, func(r rune) bool { return unicode.Is(unicode.Sentence_Terminal, r) }} {
		for away := even / 3; away >= 0 && parts > 1; away-- {
			for _, at := range []int{even - away, even + away} {
				if at > 0 && isEnd(letters[at-1]) {
					end = at
				}
			}
		}
	}
	return strings.TrimSpace(string(letters[:end])), strings.TrimSpace(string(letters[end:]))
}
