//go:build js && !nobuilder

package main

import (
	"syscall/js"

	"lanternfall/game"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/probe"
)

// readBuilderOptions reads a shared level's fragment, and ?build.
func readBuilderOptions(options *game.Options, report func(error)) {
	if fragment := js.Global().Get("location").Get("hash").String(); plan.IsCode(fragment) {
		if _, _, err := plan.Named(fragment); err != nil {
			report(err)
		} else {
			options.Level = fragment
		}
	}
	options.Build = query().Call("has", "build").Bool() && (options.Level == "" || plan.IsCode(options.Level))
}

// showShelfIfAsked reads ?shelf, with which the title's Build loads this program.
func showShelfIfAsked(g *game.Game) {
	if query().Call("has", "shelf").Bool() && probe.Of(g).Screen() == menus.TitleScreen {
		probe.Of(g).ShowShelf()
	}
}
