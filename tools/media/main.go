// Media makes the README's picture and GIF from real runs of the built-in levels.
//
//	go run ./tools/media [-o docs/media]
//
// It finds its moments by what happens in a run, not by place or tick, so it
// goes on working when a level changes. It needs no display.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"lanternfall/event"
)

var (
	posterSize = image.Pt(1280, 720)
	filmSize   = image.Pt(480, 270)

	fights = map[event.Kind]int{event.Hit: 2, event.Kill: 3, event.Bounce: 3, event.Bat: 3, event.Tell: 1, event.Hurt: -6}
	leaps  = map[event.Kind]int{event.Jump: 1, event.AirJump: 2, event.WallJump: 3, event.Spring: 5, event.Pickup: 1, event.Fell: -20}

	poster = scene{level: "meadow", pick: lighting(0, 0, 52), angle: angle{aside: 22, pitch: 7, distance: 5.6}}
	film   = []scene{
		{level: "windmills", pick: busiest(leaps, 140), angle: angle{aside: 18, pitch: 17, distance: 6.5}},
		{level: "meadow", pick: busiest(fights, 110), angle: angle{aside: 35, pitch: 19, distance: 5.5}},
		{level: "meadow", pick: lighting(0, 40, 170), angle: angle{aside: 22, pitch: 11, distance: 6.5}},
	}
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("media: ")
	folder := flag.String("o", "docs/media", "the folder to write to")
	flag.Parse()
	if err := makeMedia(*folder); err != nil {
		log.Fatal(err)
	}
}

func makeMedia(folder string) error {
	runs := library{}
	still, err := poster.shoot(runs, posterSize, lastOnly)
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&picture, still[0]); err != nil {
		return err
	}
	if err := write(filepath.Join(folder, "lanternfall.png"), picture.Bytes()); err != nil {
		return err
	}

	shots := make([][]*image.RGBA, len(film))
	for i, scene := range film {
		if shots[i], err = scene.shoot(runs, filmSize, ticksPerFrame); err != nil {
			return err
		}
	}
	gif, err := encodeGIF(shots, gifBudget)
	if err != nil {
		return err
	}
	return write(filepath.Join(folder, "play.gif"), gif)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	fmt.Printf("%s: %d kB\n", path, len(data)/1000)
	return os.WriteFile(path, data, 0o644)
}
