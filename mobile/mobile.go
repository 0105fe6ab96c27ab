// Package mobile is the game as a library for Android and iOS, made by
// "ebitenmobile bind". The apps in mobile/android and mobile/ios call it.
package mobile

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2/mobile"

	"lanternfall/game"
	_ "lanternfall/internal/graphics/sortbins" // frees 245 MB
)

// version is set by "make android" and "make ios".
var version string

var (
	mu      sync.Mutex
	running *game.Game
)

// Start makes the game, with the player's files in dataFolder. Call it before
// the view is shown, and before the other functions. A later call does nothing,
// since the system may make an app's screen again in the same process.
func Start(dataFolder string) error {
	mu.Lock()
	defer mu.Unlock()
	if running != nil {
		return nil
	}
	started, err := game.New(game.Options{Home: dataFolder, Version: version})
	if err != nil {
		return err
	}
	running = started
	mobile.SetGame(started)
	return nil
}

func current() *game.Game {
	mu.Lock()
	defer mu.Unlock()
	return running
}

// Suspend pauses, silences and saves. It returns once the files are written.
func Suspend() {
	if g := current(); g != nil {
		g.Suspend()
	}
}

// Resume undoes Suspend, but leaves a level paused.
func Resume() {
	if g := current(); g != nil {
		g.Resume()
	}
}

// Back pauses or leaves a menu. It reports false on the title screen, where
// the host should leave the app.
func Back() bool {
	g := current()
	return g != nil && g.Back()
}
