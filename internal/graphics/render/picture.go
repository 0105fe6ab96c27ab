package render

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// Picture draws one plain picture with the software renderer. It needs no display.
func Picture(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *image.RGBA {
	return PictureAt(Plain, scene, camera, width, height)
}

// PictureAt is [Picture] at any quality.
func PictureAt(quality Quality, scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *image.RGBA {
	rasterizer := raster.New(0)
	defer rasterizer.Close()
	return rasterizer.Paint(RasterScene(quality, scene, camera, width, height))
}

// RasterScene returns what the software renderer hands to the rasterizer for one picture.
func RasterScene(quality Quality, scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *raster.Scene {
	g := newGatherer()
	g.quality = max(quality, Plain)
	return g.gather(scene, camera, clampSide(width), clampSide(height))
}

// PictureWith draws one picture with the given renderer; Auto means Software.
// For Tetra3D it calls [InWindow], and has the same limits.
func PictureWith(kind Kind, quality Quality, scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) (*image.RGBA, error) {
	if kind != Tetra3D {
		return PictureAt(quality, scene, camera, width, height), nil
	}
	var picture *image.RGBA
	err := InWindow(func() {
		renderer := New(Tetra3D)
		defer renderer.Close()
		renderer.SetQuality(quality)
		picture = Pixels(renderer.Draw(scene, camera, width, height))
	})
	return picture, err
}

// Pixels reads an image back from the GPU.
func Pixels(picture *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(picture.Bounds())
	picture.ReadPixels(pixels.Pix)
	return pixels
}

// InWindow opens a small window for as long as work runs, so that work can use
// the GPU. It must be called from the main goroutine, once in a process at most.
func InWindow(work func()) error {
	ebiten.SetWindowTitle("Lanternfall")
	ebiten.SetWindowSize(windowSide, windowSide)
	ebiten.SetRunnableOnUnfocused(true)
	if err := ebiten.RunGameWithOptions(singleJob(work), &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		return fmt.Errorf("the tetra3d renderer needs a display, and the software renderer does not: %w", err)
	}
	return nil
}

const windowSide = 160

// singleJob is a game that does one thing and ends.
type singleJob func()

func (job singleJob) Update() error {
	job()
	return ebiten.Termination
}

func (singleJob) Draw(*ebiten.Image) {}

func (singleJob) Layout(int, int) (int, int) { return windowSide, windowSide }
