//go:build e2e

package rig

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// WithSite runs a package's tests with the folder that "make web" would write.
// LANTERNFALL_SITE names one that is built already.
func WithSite(m *testing.M, site *string) {
	if *site = os.Getenv("LANTERNFALL_SITE"); *site == "" {
		dir, err := os.MkdirTemp("", "lanternfall-web-")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(dir)
		*site = dir
		build := exec.Command("go", "run", "./tools/release", "web", "-o", dir)
		build.Dir = filepath.Join("..", "..")
		if output, err := build.CombinedOutput(); err != nil {
			panic(fmt.Sprintf("the web build failed: %v\n%s", err, output))
		}
	}
	m.Run()
}

// CheckScene returns an error if the middle of a picture, away from the HUD, is flat or dark.
func CheckScene(picture image.Image) error {
	size := picture.Bounds().Size()
	colours, lit, all := map[[3]uint32]bool{}, 0, 0
	for y := size.Y / 4; y < size.Y*3/4; y++ {
		for x := size.X / 4; x < size.X*3/4; x++ {
			red, green, blue, _ := picture.At(x, y).RGBA()
			colours[[3]uint32{red >> 12, green >> 12, blue >> 12}] = true
			if all++; red+green+blue > 0x6000 {
				lit++
			}
		}
	}
	if len(colours) < 40 || lit < all/2 {
		return fmt.Errorf("it has %d colours, and %d of %d pixels are lit", len(colours), lit, all)
	}
	return nil
}
