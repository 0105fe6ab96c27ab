package game

import (
	"os"
	"runtime/debug"
)

// collectSooner quarters the garbage that may pile up, unless GOGC says otherwise.
// Frames make next to none, so this only trims the peak while a level loads.
func collectSooner() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25)
	}
}
