package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// MaxSide is the largest width or height of a picture.
const MaxSide = raster.MaxSide

// Stats describes the last frame.
type Stats struct {
	Kind          Kind    // Tetra3D or Software, never Auto
	Quality       Quality // Plain or Fine
	Width, Height int
	Triangles     int // in view and facing the camera
}

// Renderer draws scenes into Ebitengine images. Like all drawing, it is for
// the game's own goroutine.
type Renderer struct {
	kind       Kind
	quality    Quality
	gatherer   *gatherer
	rasterizer *raster.Rasterizer
	tetra      *tetraRenderer // made when Tetra3D first draws
	painted    *ebiten.Image  // the software renderer's picture
	picture    *ebiten.Image  // the last by either renderer
	unsent     *image.RGBA    // the software renderer's last, until that has been written to painted
	stats      Stats
}

// New returns a renderer of the given kind. Close it to end its goroutines.
func New(kind Kind) *Renderer {
	return &Renderer{kind: kind, gatherer: newGatherer(), rasterizer: raster.New(0)}
}

// Close ends the renderer's goroutines.
func (r *Renderer) Close() { r.rasterizer.Close() }

// Forget lets go of the last scene drawn, into which every reused buffer points.
func (r *Renderer) Forget() {
	r.Picture() // An unsent one would keep the old rasterizer alive.
	r.rasterizer.Close()
	r.gatherer, r.rasterizer = newGatherer(), raster.New(0)
	if r.tetra != nil {
		r.tetra.forget()
	}
}

// SetKind changes the renderer.
func (r *Renderer) SetKind(kind Kind) { r.kind = kind }

// SetQuality changes the quality, which is Plain at first.
func (r *Renderer) SetQuality(quality Quality) { r.quality = quality }

// Stats describes the last frame.
func (r *Renderer) Stats() Stats { return r.stats }

// Draw returns what the camera sees, in an image that is valid until the next
// call. The camera's own size is ignored.
func (r *Renderer) Draw(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *ebiten.Image {
	r.Render(scene, camera, width, height)
	return r.Picture()
}

// Picture returns what was last rendered, or nil.
func (r *Renderer) Picture() *ebiten.Image {
	if r.unsent != nil {
		resizeImage(&r.painted, r.unsent.Rect.Dx(), r.unsent.Rect.Dy())
		r.painted.WritePixels(r.unsent.Pix)
		r.picture, r.unsent = r.painted, nil
	}
	return r.picture
}

// Unsent returns what the software renderer last painted, or nil if [Renderer.Picture] has that.
func (r *Renderer) Unsent() *image.RGBA { return r.unsent }

// Render is Draw for a caller that may have a quicker way to show a picture than through Ebitengine.
func (r *Renderer) Render(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) {
	r.unsent = nil
	width, height = clampSide(width), clampSide(height)
	if r.gatherer.scene != nil && scene != r.gatherer.scene {
		r.Forget()
	}
	kind := max(r.kind, Tetra3D)
	r.gatherer.quality, r.gatherer.defers = max(r.quality, Plain), kind == Software
	frame := r.gatherer.gather(scene, camera, width, height)
	if kind == Software {
		r.unsent = r.rasterizer.Paint(frame)
		r.stats.Triangles = r.rasterizer.Triangles()
	} else {
		if r.tetra == nil {
			r.tetra = newTetraRenderer()
		}
		r.picture, r.stats.Triangles = r.tetra.draw(r.gatherer)
	}
	r.stats.Kind, r.stats.Quality, r.stats.Width, r.stats.Height = kind, r.gatherer.quality, width, height
}

func clampSide(pixels int) int { return max(1, min(pixels, MaxSide)) }
