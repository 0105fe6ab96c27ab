// Package mobile is the game as a library for Android and iOS, made by
// "ebitenmobile bind". The apps in mobile/android and mobile/ios call it.
package mobile

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/mobile"

	"lanternfall/game"
	"lanternfall/internal/base/langtag"
	_ "lanternfall/internal/graphics/sortbins" // frees 245 MB
	"lanternfall/internal/shell/fatal"
	"lanternfall/internal/shell/words"
)

// version is set by "make android" and "make ios".
var version string

var (
	mu      sync.Mutex
	running *game.Game
	home    string
)

// SetLanguages tells the game the languages that the player has given the phone,
// as BCP 47 tags with commas between them and the best first. Call it before Start.
func SetLanguages(tags string) {
	mu.Lock()
	defer mu.Unlock()
	if running == nil {
		valid := slices.DeleteFunc(strings.Split(tags, ","), func(tag string) bool { return !langtag.Valid(tag) })
		words.System = func() []string { return valid }
	}
}

// Start makes the game, with the player's files in dataFolder. Call it before
// the view is shown, and before the functions below. A later call does nothing,
// since the system may make an app's screen again in the same process.
func Start(dataFolder string) error {
	mu.Lock()
	defer mu.Unlock()
	if running != nil {
		return nil
	}
	home = dataFolder
	fatal.KeepRuntimeErrors(home) // never stopped, since a phone ends an app without warning
	return fatal.Guard(func() error {
		started, err := game.New(game.Options{Home: home, Version: version})
		if err != nil {
			return err
		}
		mobile.SetGame(started)
		running = started
		return nil
	})
}

// Failed keeps the text of an error that ended the game, whether from Start or
// from the view, in crashes/. It returns what the host should show the player.
func Failed(cause string) string {
	mu.Lock()
	defer mu.Unlock()
	return fatal.Keep(home, version, errors.New(cause))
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
