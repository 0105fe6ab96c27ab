// Package langtag reads the names of languages as people and systems write them:
// "de", "pt-BR", "PT_br", "ja_JP.UTF-8" or "ca_ES@valencia".
package langtag

import (
	"regexp"
	"strings"
)

var wellFormed = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$`)

// Fold returns a tag in lower case with hyphens, and without a locale's encoding or modifier.
func Fold(tag string) string {
	if end := strings.IndexAny(tag, ".@"); end >= 0 {
		tag = tag[:end]
	}
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-")
}

// Valid reports whether some text has the form of a tag.
func Valid(tag string) bool { return wellFormed.MatchString(Fold(tag)) }

// Language returns a tag's first part, which names the language without its script or region.
func Language(tag string) string {
	language, _, _ := strings.Cut(Fold(tag), "-")
	return language
}
