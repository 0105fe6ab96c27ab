// Package words gives what a player reads in the player's language. The English
// is the key into a gettext catalogue, and is shown where that has no translation.
//
// Pass [T], [F], [N], [Errorf] and [Mark] a whole sentence as one literal, so that
// tools/words finds it and a translator can reorder it. Call them as the text is
// shown, because the language can change while the game runs. A table that is
// filled once holds [Mark]'s result, which goes through [T] when it is used.
//
// Any goroutine may call anything here. The language is English until [Use] is called.
package words

import "fmt"

// A Context sets some texts apart from others that are the same in English.
type Context string

// The contexts of texts that tools/words collects from data, and not from calls.
const (
	Story Context = "story" // the built-in levels and their creatures
	Parts Context = "parts" // the builder's catalogue and the choices in it
)

// T translates a text.
func T(text string) string { return current.Load().catalogue.Get(text, nothing...) }

// F translates a format for [fmt.Sprintf], and fills it in.
func F(format string, values ...any) string { return fmt.Sprintf(T(format), values...) }

// Errorf is [F] for [fmt.Errorf].
func Errorf(format string, values ...any) error { return fmt.Errorf(T(format), values...) }

// N picks the plural form for a count. Both formats have one %d, for that count.
func N(one, many string, count int) string {
	return current.Load().catalogue.GetN(one, many, count, count)
}

// In translates a text within a context. With two literals, it is for a word that
// has another meaning elsewhere in the game: In("key", "Home").
func In(context Context, text string) string {
	return current.Load().catalogue.GetC(text, string(context), nothing...)
}

// Mark returns the text as it is, and has tools/words collect it.
func Mark(text string) string { return text }

// nothing is the values of a text that is not a format, which gotext then leaves as it is.
var nothing []any
