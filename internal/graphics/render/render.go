package render

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// MaxSide is the largest width or height of a picture.
const MaxSide = raster.MaxSide

// Stats describes the last frame.
type Stats struct {
	Kind          Kind // Tetra3D or Software, never Auto
	Width, Height int
	Triangles     int           // in view and facing the camera
	FrameTime     time.Duration // between calls of Frame, smoothed
}

// Renderer draws scenes into Ebitengine images. Like all drawing, it is for
// the game's own goroutine.
type Renderer struct {
	kind       Kind
	chooser    chooser
	gatherer   *gatherer
	rasterizer *raster.Rasterizer
	tetra      *tetraRenderer // made when Tetra3D first draws
	painted    *ebiten.Image  // the software renderer's picture
	painting   time.Duration  // how long that took
	stats      Stats
	lastShown  time.Time
}

// New returns a renderer of the given kind. Close it to end its goroutines.
func New(kind Kind) *Renderer {
	return &Renderer{kind: kind, chooser: newChooser(), gatherer: newGatherer(), rasterizer: raster.New(0)}
}

// Close ends the renderer's goroutines.
func (r *Renderer) Close() { r.rasterizer.Close() }

// Forget lets go of the last scene drawn, into which every reused buffer points.
func (r *Renderer) Forget() {
	r.rasterizer.Close()
	r.gatherer, r.rasterizer = newGatherer(), raster.New(0)
	if r.tetra != nil {
		r.tetra.forget()
	}
}

// SetKind changes the renderer. Changing to Auto makes it choose afresh.
func (r *Renderer) SetKind(kind Kind) {
	if kind != r.kind {
		r.kind, r.chooser = kind, newChooser()
	}
}

// Stats describes the last frame.
func (r *Renderer) Stats() Stats { return r.stats }

func (r *Renderer) choice() choice {
	if r.kind == Auto {
		return r.chooser.current
	}
	return choice{r.kind, 1}
}

// Draw returns what the camera sees, in an image that is valid until the next
// call. The camera's own size is ignored.
func (r *Renderer) Draw(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *ebiten.Image {
	width, height = clampSide(width), clampSide(height)
	if r.gatherer.scene != nil && scene != r.gatherer.scene {
		r.Forget()
	}
	frame := r.gatherer.gather(scene, camera, width, height)
	kind := r.choice().kind
	var picture *ebiten.Image
	if kind == Software {
		resizeImage(&r.painted, width, height)
		began := time.Now()
		pixels := r.rasterizer.Paint(frame).Pix
		r.painting = time.Since(began)
		r.painted.WritePixels(pixels)
		picture = r.painted
	} else {
		if r.tetra == nil {
			r.tetra = newTetraRenderer()
		}
		picture = r.tetra.draw(r.rasterizer, frame)
	}
	r.stats.Kind, r.stats.Width, r.stats.Height = kind, width, height
	r.stats.Triangles = r.rasterizer.Triangles()
	return picture
}

func clampSide(pixels int) int { return max(1, min(pixels, MaxSide)) }

// Frame is Draw for a screen: the picture has its shape, and so many lines (0 is
// the screen's own). Call it once a frame: Auto chooses by the time between calls.
func (r *Renderer) Frame(scene *tetra3d.Scene, camera *tetra3d.Camera, screenWidth, screenHeight, lines int) *ebiten.Image {
	r.timeFrame(time.Now())
	width, height := pictureSize(screenWidth, screenHeight, lines, r.choice().scale)
	return r.Draw(scene, camera, width, height)
}

func (r *Renderer) timeFrame(now time.Time) {
	if !r.lastShown.IsZero() {
		frame := now.Sub(r.lastShown)
		r.stats.FrameTime += (min(frame, time.Second) - r.stats.FrameTime) / 16
		if r.kind == Auto {
			r.chooser.observe(frame, r.painting)
		}
	}
	r.lastShown = now
}

// pictureSize is never more than the screen's own size.
func pictureSize(screenWidth, screenHeight, lines int, scale float64) (width, height int) {
	if lines <= 0 || lines > screenHeight {
		lines = screenHeight
	}
	height = clampSide(int(math.Round(float64(lines) * scale)))
	width = clampSide(int(math.Round(float64(height) * float64(screenWidth) / float64(max(screenHeight, 1)))))
	return width, height
}
