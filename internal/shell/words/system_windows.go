package words

import (
	"os"

	"golang.org/x/sys/windows"
)

// Override returns the tag that the player has given for this run of the game, or "".
func Override() string { return os.Getenv("LANTERNFALL_LANG") }

func systemLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return tags
}
