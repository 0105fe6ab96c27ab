package spelling

import (
	"cmp"
	"regexp"
	"strings"
)

var digits = regexp.MustCompile(`[0-9]+`)

// Compare orders names as people do: in any letter case, and with "Level 2" before "Level 10".
func Compare(a, b string) int {
	padded := func(name string) string {
		return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
			return strings.Repeat("0", max(12-len(number), 0)) + number
		})
	}
	return cmp.Or(cmp.Compare(padded(a), padded(b)), cmp.Compare(a, b))
}
