package main

import "lanternfall/internal/shell/words"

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
