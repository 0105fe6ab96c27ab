package level

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
)

// subtypes are the values of a property that the second word of a name can also give.
type subtypes struct {
	key     string
	known   []string          // with the default first
	guesses map[string]string // words that makers try, and the nearest that there is, if any
	anyNoun bool              // a name may say what the thing is, and mean no more by it
}

// describingWords tell one object from another by its place, size or job.
var describingWords = strings.Fields(`
	left right front back rear top bottom upper lower high low middle mid center centre side near far inner outer inside outside
	above below up down north south east west first second third fourth fifth last final next start end one two three four five
	big small large little tiny main extra bonus secret hidden easy hard copy new old test spare
	guard guards patrol sentry ambush wave group row line ring arc trail path spawn point spot marker
	room hall roof floor ledge wall door gate bridge tower cave yard arena island platform stair stairs corner entrance exit`)

// subtype reads the property from an object, or else from its name or that of the empty that gave it its kind.
func (b *builder) subtype(o *object, s subtypes) string {
	named := o
	if o.namer != nil && !slices.Contains(s.known, o.words[1]) {
		named = o.namer
	}
	word, fallback := named.words[1], s.known[0]
	if slices.Contains(s.known, word) {
		fallback = word
	} else if _, stated := o.get(s.key); !stated && b.meansSubtype(named, s) {
		named.warn(s.remedy(word), "%q in its name is no %s, so it is the default, %s", word, s.key, fallback)
	}
	chosen := fold(o.text(s.key))
	if chosen != "" && !slices.Contains(s.known, chosen) {
		o.fail(s.remedy(chosen), "there is no %s %.40q", s.key, chosen)
	} else if chosen != "" {
		return chosen
	}
	return fallback
}

func (s subtypes) remedy(word string) string {
	switch {
	case s.guesses[word] != "":
		return fmt.Sprintf("did you mean %q?", s.guesses[word])
	case s.key != "element" && slices.Contains(elementNames, word):
		return fmt.Sprintf(`did you mean to set its "element" to %q?`, word)
	}
	return spelling.Remedy(word, s.known)
}

// meansSubtype tells a name that asks for a type, such as "Enemy_ghost", from
// one that describes, such as "Enemy by the well" or "Pickup_left".
func (b *builder) meansSubtype(o *object, s subtypes) bool {
	word := o.words[1]
	if o.words[0] != string(o.kind) || len(word) < 3 || slices.Contains(describingWords, word) {
		return false
	}
	if nearest, near := spelling.Nearest(word, s.known); near && nearest[0] == word[0] {
		return true
	}
	_, guessed := s.guesses[word]
	joined := !strings.Contains(strings.TrimRight(o.node.Name, " .0123456789"), " ") && o.words[2] == ""
	if s.anyNoun {
		return guessed && joined
	}
	return guessed || joined && word != fold(asText(o.values["group"])) && !b.namesSomething(word)
}

// namesSomething reports whether any object's name starts with a word, as "Mill" does for "Pickup_mill".
func (b *builder) namesSomething(word string) bool {
	if b.nameWords == nil {
		b.nameWords = map[string]bool{}
		for _, o := range b.inScene {
			b.nameWords[o.words[0]] = true
		}
	}
	return b.nameWords[word]
}
