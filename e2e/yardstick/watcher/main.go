//go:build e2e

// Watcher starts a level and prints how many milliseconds that took. In a browser it then plays the level's stored run.
// Apart from today.go it uses only exported names, so that it also builds in the first release.
//
//	watcher LEVEL HOME
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"lanternfall/game"
)

var (
	run         = timeStart              // browser_js.go changes it
	choosePlain = func(*game.Options) {} // today.go changes it
)

func main() {
	options := game.Options{Level: os.Args[1], Home: os.Args[2], Renderer: "software", FixedFPS: 60}
	choosePlain(&options)
	if err := run(options); err != nil {
		log.Fatal(err)
	}
}

func timeStart(options game.Options) error {
	began := time.Now()
	_, err := game.New(options)
	fmt.Println(time.Since(began).Seconds() * 1000)
	return err
}
