//go:build js && !nobuilder

package main

import (
	"syscall/js"

	"lanternfall/game"
	"lanternfall/internal/rules/plan"
)

// readBuilderOptions reads a shared level's fragment, and ?build.
func readBuilderOptions(options *game.Options) {
	if fragment := js.Global().Get("location").Get("hash").String(); plan.IsCode(fragment) {
		if _, _, err := plan.Named(fragment); err != nil {
			page.Call("notify", err.Error())
		} else {
			options.Level = fragment
		}
	}
	options.Build = query().Call("has", "build").Bool() && (options.Level == "" || plan.IsCode(options.Level))
}
