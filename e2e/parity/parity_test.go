//go:build e2e

// Package parity holds the two renderers against each other, in a real window.
package parity

import (
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
)

const (
	width, height = 640, 360
	// A pixel differs if a channel is off by more than this after a 3×3 blur.
	tolerance = 32
	// These shares of the pixels may differ, over all views and in any one.
	meanLimit, worstLimit = 0.005, 0.02
)

var keep = flag.String("keep", "", "a folder in which to save each test's worst view, software above Tetra3D")

var software, tetra = render.New(render.Software), render.New(render.Tetra3D)

var qualities = [2]render.Quality{render.Plain, render.Fine}

func TestMain(m *testing.M) {
	status := 1
	if err := render.InWindow(func() { status = m.Run() }); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

// comparison gathers the differences over the views of one scene.
type comparison struct {
	views, blank int
	sum, worst   float64
	worstName    string
	worstPair    [2]*image.RGBA
}

// add compares one view. Every second one is fine.
func (c *comparison) add(name string, scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) {
	c.addAt(qualities[c.views%2], name, scene, camera, width, height)
}

func (c *comparison) addAt(quality render.Quality, name string, scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) {
	name += ", " + quality.String()
	software.SetQuality(quality)
	tetra.SetQuality(quality)
	defer tetra.SetQuality(render.Plain)
	a := render.Pixels(software.Draw(scene, camera, width, height))
	b := render.Pixels(tetra.Draw(scene, camera, width, height))
	share := differing(a, b)
	c.views++
	c.sum += share
	if share >= c.worst {
		c.worst, c.worstName, c.worstPair = share, name, [2]*image.RGBA{a, b}
	}
	if isBlank(a) {
		c.blank++
	}
}

func (c *comparison) check(t *testing.T) {
	t.Helper()
	mean := c.sum / float64(c.views)
	t.Logf("%d views: %.4f%% of pixels differ on average, and %.4f%% at worst (%s)", c.views, 100*mean, 100*c.worst, c.worstName)
	if mean >= meanLimit || c.worst >= worstLimit {
		t.Error("the renderers disagree; see the pictures with -keep")
	}
	if c.blank > c.views/4 {
		t.Errorf("%d views are blank, and would agree whatever was wrong", c.blank)
	}
	if *keep != "" {
		if err := savePair(filepath.Join(*keep, filepath.Base(t.Name())+".png"), c.worstPair); err != nil {
			t.Error(err)
		}
	}
}

// differing is the share of pixels that differ. Blurring each picture and
// subtracting is the same as subtracting and blurring once.
func differing(a, b *image.RGBA) float64 {
	w, h, count := a.Rect.Dx(), a.Rect.Dy(), 0
	columns := make([]int, 4*w) // the differences, summed over three rows
	for y := range h {
		clear(columns)
		for _, row := range [3]int{max(y-1, 0), y, min(y+1, h-1)} {
			rowA, rowB := a.Pix[row*a.Stride:], b.Pix[row*b.Stride:]
			for i := range columns {
				columns[i] += int(rowA[i]) - int(rowB[i])
			}
		}
		for x := range w {
			for channel := range 4 {
				sum := columns[4*max(x-1, 0)+channel] + columns[4*x+channel] + columns[4*min(x+1, w-1)+channel]
				if max(sum, -sum) > 9*tolerance {
					count++
					break
				}
			}
		}
	}
	return float64(count) / float64(w*h)
}

func isBlank(picture *image.RGBA) bool {
	for i, value := range picture.Pix {
		if value != picture.Pix[i%4] {
			return false
		}
	}
	return true
}

func savePair(path string, pair [2]*image.RGBA) error {
	size := pair[0].Rect.Size()
	both := image.NewRGBA(image.Rect(0, 0, size.X, 2*size.Y))
	for i, picture := range pair {
		draw.Draw(both, picture.Rect.Add(image.Pt(0, i*size.Y)), picture, image.Point{}, draw.Src)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err := png.Encode(file, both); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}

func TestTheMeasureCountsAPatchButNotASpeck(t *testing.T) {
	a, b := image.NewRGBA(image.Rect(0, 0, 10, 10)), image.NewRGBA(image.Rect(0, 0, 10, 10))
	b.Pix[b.PixOffset(5, 5)] = 255
	if got := differing(a, b); got != 0 {
		t.Errorf("a speck counts as %v", got)
	}
	b.Pix[b.PixOffset(6, 5)] = 255
	if got := differing(a, b); got != 0.06 {
		t.Errorf("two pixels count as %v, want the six whose blur holds both", got)
	}
}
