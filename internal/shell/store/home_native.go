//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// Home returns the player's storage: the given folder if it is not empty, else
// $LANTERNFALL_HOME, else lanternfall/ in the user's configuration folder.
func Home(folder string) (Storage, error) {
	if folder == "" {
		folder = os.Getenv("LANTERNFALL_HOME")
	}
	if folder == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, fmt.Errorf("there is no folder for the player's files (%w); set LANTERNFALL_HOME to one", err)
		}
		folder = filepath.Join(config, "lanternfall")
	}
	return Folder(folder), nil
}
