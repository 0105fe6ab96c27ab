//go:build e2e

package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/assets"
	"lanternfall/game"
)

func init() { run = watch }

// watch plays the stored run, which the page hands back as a file.
func watch(options game.Options) error {
	page := js.Global()
	script, _ := assets.Run(options.Level)
	options.Script = page.Call("keepAsFile", string(script)).String()
	g, err := game.New(options)
	if err != nil {
		return err
	}
	page.Call("beforeFirstFrame")
	return ebiten.RunGame(skipping{g})
}

// skipping lets the page leave out the drawing of so many ticks.
type skipping struct{ *game.Game }

func (s skipping) Update() (err error) {
	for ticks := 1 + js.Global().Call("takeSkip").Int(); ticks > 0 && err == nil; ticks-- {
		err = s.Game.Update()
	}
	return err
}
