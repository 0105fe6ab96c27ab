// Package fonts holds the fonts that the game has on every machine: the Go fonts,
// for Latin, Greek and Cyrillic, and a pixel font of last resort for most other scripts.
package fonts

import (
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
)

var medium, bold = parsed(gomedium.TTF), parsed(gobold.TTF)

func parsed(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		font, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // it is compiled in
		}
		return font
	})
}

// Go returns the game's own font, in one of its two weights.
func Go(heavy bool) *sfnt.Font {
	if heavy {
		return bold()
	}
	return medium()
}

// GoHas reports whether the game's own font has a character.
func GoHas(r rune) bool {
	if r >= ' ' && r <= '~' {
		return true
	}
	glyph, err := medium().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// Invisible reports whether a character only steers the layout, and so needs no glyph.
func Invisible(r rune) bool {
	return r >= '\u00ad' && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
