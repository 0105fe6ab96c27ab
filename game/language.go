package game

import (
	"cmp"
	"runtime"

	"lanternfall/internal/base/langtag"
	"lanternfall/internal/shell/words"
)

// language is the setting, or the tag that overrides it.
type language struct{ chosen, applied string }

// loadSettings reads them, and starts in the player's language.
func (g *Game) loadSettings() {
	override := words.Override()
	g.useLanguage(override) // to say what is wrong with the file
	g.settings = g.files.LoadSettings()
	tag := cmp.Or(override, g.settings.Language)
	g.language.chosen, g.language.applied = tag, tag
	g.useLanguage(tag)
	if override != "" && !langtag.Valid(override) && langtag.Fold(override) != "auto" {
		g.warn(words.F("%.40q is not a language's tag, such as de or pt-BR.", override))
	}
}

// applyLanguage follows a change of the setting.
func (g *Game) applyLanguage() {
	tag := g.language.chosen
	if tag == g.language.applied {
		return
	}
	if g.language.applied = tag; runtime.GOOS == "js" {
		go g.useLanguage(tag) // it has to be downloaded
	} else {
		g.useLanguage(tag)
	}
}

func (g *Game) useLanguage(tag string) {
	if err := words.Use(words.Preferred(tag)...); err != nil {
		g.files.Notify(words.F("The language could not be loaded (%v). Choose it again in the settings.", err))
	}
}
