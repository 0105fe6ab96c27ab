//go:build !js

package fonts

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// BuiltIn returns the pixel font [Japanese] or [Chinese]. The web build downloads them instead.
func BuiltIn(name string) Pixels {
	face := bitmapfont.FaceSC
	if name == Japanese {
		face = bitmapfont.Face
	}
	return func(r rune) (cell Cell) {
		area, mask, corner, _, found := face.Glyph(fixed.P(0, CellBaseline), r)
		if !found {
			return cell
		}
		for y := range cell.Rows {
			for x := range area.Dx() {
				if _, _, _, ink := mask.At(corner.X+x, corner.Y+y).RGBA(); ink > 0 {
					cell.Rows[y] |= 1 << x
					cell.Width = area.Dx()
				}
			}
		}
		return cell
	}
}

// Joined puts each Arabic letter of a word into the form that joins it to its
// neighbours, which the pixel font has no rules of its own for.
func Joined(word string) string {
	letters := []rune(bitmapfont.PresentationForms(word, bitmapfont.DirectionRightToLeft, language.Arabic))
	slices.Reverse(letters) // it returns them from left to right
	return string(letters)
}

// Missing lists, once each, the characters of a text that only a font of the
// player's system could draw. Its answer is the same on every machine.
func Missing(text string) (missing []rune) {
	for _, r := range norm.NFC.String(text) {
		blank := unicode.IsSpace(r) || unicode.IsControl(r) || Invisible(r)
		if !blank && !GoHas(r) && !slices.Contains(missing, r) && (BuiltIn(Japanese)(r).Width == 0 || BuiltIn(Chinese)(r).Width == 0) {
			missing = append(missing, r)
		}
	}
	return missing
}
