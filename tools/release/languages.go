package main

import (
	"regexp"
	"strconv"

	"github.com/leonelquinteros/gotext"

	"lanternfall/internal/shell/words"
)

// catalogueFiles returns the translations, of which the game fetches the one that it needs.
func catalogueFiles() (files []file, err error) {
	for _, language := range words.Translations[1:] {
		data, err := words.File(language.Tag)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: assetsFolder + language.Tag + ".po", data: data})
	}
	return files, nil
}

var pageSentence = regexp.MustCompile(`\bt\(("(?:[^"\\]|\\.)*")`)

// pageWords returns each language's translations of the sentences that a script passes to t.
// The page carries them all, because it must be able to say that a download has failed.
func pageWords(script []byte, catalogueOf func(tag string) (*gotext.Po, error)) (map[string]map[string]string, error) {
	languages := map[string]map[string]string{}
	for _, language := range words.Translations[1:] {
		catalogue, err := catalogueOf(language.Tag)
		if err != nil {
			return nil, err
		}
		entries, translated := catalogue.GetDomain().GetTranslations(), map[string]string{}
		for _, call := range pageSentence.FindAllSubmatch(script, -1) {
			sentence, err := strconv.Unquote(string(call[1]))
			if err != nil {
				return nil, err
			}
			if entry := entries[sentence]; entry != nil && entry.IsTranslated() {
				translated[sentence] = entry.Get()
			}
		}
		languages[language.Tag] = translated
	}
	return languages, nil
}
