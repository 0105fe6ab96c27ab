//go:build !js && !windows

package words

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"unicode"
)

// Override returns the tag that the player has given for this run of the game, or "".
func Override() string { return os.Getenv("LANTERNFALL_LANG") }

func systemLanguages() []string {
	if runtime.GOOS == "darwin" { // a program opened from the Finder has no LANG
		if list, err := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output(); err == nil {
			return strings.FieldsFunc(string(list), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`(",)`, r) })
		}
	}
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return nil // gettext then ignores LANGUAGE too
	}
	return append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
}
