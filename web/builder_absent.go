//go:build js && nobuilder

package main

import "lanternfall/game"

// The page loads the program with the builder for any address that needs it.
func readBuilderOptions(*game.Options, func(error)) {}
func showShelfIfAsked(*game.Game)                   {}
