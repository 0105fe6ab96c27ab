// Package spelling finds the word that someone probably meant to type.
package spelling

import (
	"fmt"
	"strings"
)

// Nearest returns the known word closest to a mistyped one, if any is within
// one slip, or two for a long word. Letter case is ignored.
func Nearest(word string, known []string) (nearest string, found bool) {
	typed := []rune(strings.ToLower(word))
	allowed := 1
	if len(typed) >= 6 {
		allowed = 2
	}
	for _, candidate := range known {
		if slips := distance(typed, []rune(strings.ToLower(candidate)), allowed); slips <= allowed {
			nearest, found, allowed = candidate, true, slips-1
		}
	}
	return nearest, found
}

// Remedy is `did you mean "x"?` for a near miss, and otherwise lists the choices.
func Remedy(word string, known []string) string {
	if nearest, found := Nearest(word, known); found {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of " + strings.Join(known, ", ")
}

// distance counts the letters added, dropped, changed or swapped between two
// words. It gives up, with a number over the limit, once it passes the limit.
func distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a) + len(b)
	}
	if limit <= 0 {
		return 1
	}
	rest := min(distance(a[1:], b, limit-1), distance(a, b[1:], limit-1), distance(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, distance(a[2:], b[2:], limit-1))
	}
	return 1 + rest
}
