//go:build e2e

package main

import (
	"lanternfall/game"
	_ "lanternfall/internal/graphics/sortbins" // as the game's own programs do
)

// This file is left out of the first release, which has neither that package nor a choice of quality.
func init() { choosePlain = func(options *game.Options) { options.Quality = "plain" } }
