// Package assets holds the game's built-in levels, models and icon. The program
// in assets/gen writes them all; each level and model is an ordinary .glb file.
package assets

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
)

//go:generate go run ./gen

// Model returns the .glb file of a character or prop, such as "hero" or "lantern".
func Model(name string) ([]byte, error) {
	file, err := read("models/" + name + ".glb")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no built-in model is called %q: %w", name, fs.ErrNotExist)
	}
	return file, err
}

// Level returns the .glb file of a built-in level, and whether there is one of that name.
func Level(name string) ([]byte, bool) {
	file, err := read("levels/" + name + ".glb")
	return file, err == nil
}

// Run returns a script that finishes a level of the campaign, and whether there
// is one. The autopilot plays them; `make runs` has it do so again.
func Run(level string) ([]byte, bool) {
	file, err := read("runs/" + level + ".txt")
	return file, err == nil
}

// Campaign returns the names of the campaign's levels, in order of play.
func Campaign() []string { return []string{"meadow", "windmills", "caverns", "foundry", "beacon"} }

// Village is the name of the level that the campaign starts and ends in.
const Village = "village"

// Trials returns the names of the short tests of movement, from gentle to fiendish.
func Trials() (names []string) {
	for number := 1; number <= 10; number++ {
		names = append(names, fmt.Sprint("trial-", number))
	}
	return names
}

// Levels returns the names of all built-in levels: the campaign, the practice yard, the village and the trials.
func Levels() []string { return append(append(Campaign(), "yard", Village), Trials()...) }

//go:embed icon.png
var icon string

// Icon returns the game's icon as a square PNG file.
func Icon() []byte { return []byte(icon) }

//go:embed atlas.png
var atlas string

// Atlas returns, as a PNG file, the one picture that the built-in levels and the builder's parts show.
func Atlas() []byte { return []byte(atlas) }
