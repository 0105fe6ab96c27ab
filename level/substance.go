package level

import (
	"slices"
	"strings"
	"unicode"
)

// The values that [Part.SubstanceOf] returns. Each may also be "none", or empty to leave the choice to the game.
const (
	Water = "water"
	Lava  = "lava"
	// Ice, the surface, is a substance too.

	WakesGlow  = "glow"  // what glows of it is dark in the gloom
	WakesBloom = "bloom" // it is a bud in the gloom

	neither = "none"
)

var (
	substanceWords = map[string]string{"water": Water, "waterfall": Water, "lava": Lava, "lavafall": Lava, "magma": Lava, "ice": Ice}
	wakingWords    = map[string]string{
		"window": WakesGlow, "windows": WakesGlow, "flower": WakesBloom, "flowers": WakesBloom, "sunflowers": WakesBloom,
	}
	// shapeWords may follow a substance in a name, as in "Lava lake".
	shapeWords = strings.Fields("lake pool pond river stream sea pit sheet floor plane surface material mat")
)

// readSubstance reads what a part is made of, and how it wakes. Its name or its materials' names may say so too.
func readSubstance(o *object, part *Part) {
	part.substance = o.advisedChoice("substance", substanceWords[nounOf(o.node.Name)], []string{Water, Lava, Ice, neither})
	part.wakes = o.advisedChoice("wakes", wakingWords[nounOf(o.node.Name)], []string{WakesGlow, WakesBloom, neither})
}

// SubstanceOf returns the substance and the way of waking of one of a part's materials, which goes by its name if the part does not say.
func (p *Part) SubstanceOf(materialName string) (substance, wakes string) {
	noun := nounOf(materialName)
	if substance, wakes = p.substance, p.wakes; substance == "" {
		substance = substanceWords[noun]
	}
	if wakes == "" && wakingWords[noun] == WakesGlow {
		wakes = WakesGlow
	}
	return substance, wakes
}

// nounOf is the word that says what a name names: "water" for "Deep water.001", but "tower" for "Water tower".
func nounOf(name string) string {
	for _, word := range slices.Backward(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })) {
		if word = strings.ToLower(word); !slices.Contains(shapeWords, word) {
			return word
		}
	}
	return ""
}
