package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lanternfall/internal/content/fonts"
	"lanternfall/level"
)

// checkLetters warns of text that a player may see as boxes. It asks only the
// game's own fonts, because the maker's machine says nothing of the player's.
func (r *Report) checkLetters() {
	look := func(where level.Warning, what string, texts ...string) {
		r.warnOfLetters(where, what, texts)
		for _, tag := range slices.Sorted(maps.Keys(r.Level.Translations)) {
			var translated []string
			for _, text := range texts {
				translated = append(translated, r.Level.Translations[tag][text])
			}
			r.warnOfLetters(where, fmt.Sprintf("%s in %q", what, tag), translated)
		}
	}
	at := func(marker level.Marker) level.Warning { return level.Warning{Object: marker.Name, Pos: &marker.Pos} }

	look(level.Warning{Object: "Scene"}, "title", r.Level.Title)
	for _, sign := range r.Level.Signs {
		look(at(sign.Marker), "text", sign.Text)
	}
	for _, portal := range r.Level.Portals {
		look(at(portal.Marker), "text", portal.Text)
	}
	for _, speaker := range r.Level.Speakers {
		look(at(speaker.Marker), "name", speaker.Called)
		var said []string
		for _, page := range speaker.Pages {
			said = append(said, page.Text)
		}
		look(at(speaker.Marker), "text", said...)
	}
	for _, cutscene := range r.Level.Cutscenes {
		for _, take := range cutscene.Takes {
			look(at(take.Marker), "text", take.Text)
		}
	}
}

func (r *Report) warnOfLetters(where level.Warning, what string, texts []string) {
	var names []string
	for _, letter := range fonts.Missing(strings.Join(texts, "\n")) {
		names = append(names, fmt.Sprintf("%#U", letter))
	}
	if len(names) > 0 {
		where.Problem = fmt.Sprintf("its %s has %s, which the game's own fonts lack", what, list(names))
		where.Remedy = "leave that out, or a player whose system has no font for it will see a box"
		r.found = append(r.found, where)
	}
}
