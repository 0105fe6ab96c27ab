//go:build e2e && (linux || js)

// Painter paints a reel of frames on one core, several times over.
//
//	painter REEL PASSES
//
// It prints a checksum of the pictures and the mean processor time for a frame,
// in milliseconds. Each frame counts with its quickest pass, which leaves out
// Node.js's compiling and most of the harm done by other programs.
package main

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"log"
	"os"
	"slices"
	"strconv"
	"time"

	"lanternfall/e2e/internal/frames"
	"lanternfall/internal/graphics/raster"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: painter REEL PASSES")
	}
	passes, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	reel, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	scenes, err := frames.Read(bytes.NewReader(reel))
	if err != nil {
		log.Fatal(err)
	}

	rasterizer, checksum, total := raster.New(1), crc32.NewIEEE(), time.Duration(0)
	least := slices.Repeat([]time.Duration{time.Hour}, len(scenes))
	for pass := range passes {
		for i, scene := range scenes {
			picture := rasterizer.Paint(scene) // fills the caches, as the frame before does in play
			if pass == 0 {
				checksum.Write(picture.Pix)
			}
			start := processorTime()
			rasterizer.Paint(scene)
			least[i] = min(least[i], processorTime()-start)
		}
	}
	for _, frame := range least {
		total += frame
	}
	fmt.Printf("%08x %.3f\n", checksum.Sum32(), 1000*total.Seconds()/float64(len(scenes)))
}
