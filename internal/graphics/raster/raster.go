// Package raster fills triangles on the CPU. It knows nothing of the game.
//
// A frame has two stages, each shared among all cores. The geometry stage
// transforms, culls and clips the draws, snaps the corners to a 64th of a
// pixel and files each triangle under the bands of rows that it touches. The
// band stage then finds, for every pixel of a band, the nearest solid triangle,
// shades each pixel once, and lays the see-through triangles over the result.
// A fine scene is then polished: its edges are smoothed, and what glows gets a halo.
//
// Depth is kept as nearness, 1/distance: it is linear across the screen, and as
// a float it is precise enough that there is no far plane.
//
// The picture does not depend on the number of cores or on whether the vector
// loops are used, and a frame allocates nothing once the buffers have grown.
package raster

import (
	"image"
	"runtime"
)

// Vec3 is a position.
type Vec3 struct{ X, Y, Z float32 }

// UV is a place on a texture: (0, 0) is its bottom left and (1, 1) its top right.
type UV struct{ U, V float32 }

// Color is a display colour, not premultiplied, where 1 is full. More than 1
// is allowed, and is clamped once a pixel has been shaded.
type Color struct{ R, G, B, A float32 }

// Projection takes a position (x, y, z, 1) to clip space. Its rows give X, Y
// and W: the screen is where X/W and Y/W run from -1 to 1, with Y upward, and W
// is the distance in front of the eye.
type Projection [3][4]float32

// Mode says how a draw meets what is already there.
type Mode uint8

const (
	// Opaque hides what is behind it.
	Opaque Mode = iota
	// CutOut is opaque where its alpha is over a half. It needs a texture.
	CutOut
	// Blended is mixed, by its alpha, into what is behind it.
	Blended
	// Additive is added, by its alpha, to what is behind it.
	Additive
	// Hidden is blended only where something solid is in front of it.
	Hidden
)

// Solid reports whether the mode writes depth. Other modes are drawn after all
// solid draws, in the order given.
func (m Mode) Solid() bool { return m <= CutOut }

// Ripple pushes each of a texture's coordinates to and fro, in waves along the other.
type Ripple struct {
	Size  float32 // how far, in repeats of the texture; 0.02 is plenty
	Waves int32   // how many there are in one repeat
	Phase float32 // in waves; raise it with time
}

// Material is how the pixels of a draw are coloured.
type Material struct {
	Mode    Mode
	Texture *Texture // nil is white
	Fog     float32  // the share of the scene's fog that applies, 0 to 1
	Ripple  Ripple   // of a filtered texture
	Finish
}

// Draw is a list of triangles with one material.
type Draw struct {
	Material
	Projection Projection
	Positions  []Vec3
	UVs        []UV     // one for each position; only read with a texture
	Colors     []Color  // one for each position, or nil for white
	Indices    []uint32 // three for each triangle, counter-clockwise from the front
	Tint       Color    // multiplies every colour
	Scroll     UV       // is added to every UV
	TwoSided   bool
	Pull       float32 // is taken off the distance in the depth test
	Extent     Box     // holds the positions as they are given, so that a hidden draw costs nothing; unknown with no size
	Bounds     Ball    // holds the positions, so that light out of reach costs nothing; unknown with no radius
	// Deferred, if not nil, is for a solid draw of which only the Projection and the Extent are given yet. Unless that
	// proves to be hidden, Paint has it write the whole draw, on Paint's own goroutine.
	Deferred interface{ Describe(into *Draw) }
	// Source, if not nil, is called on some goroutine before the slices are
	// read, and may fill them in. It spreads skinning and lighting over the cores.
	Source interface{ Fill() }
}

// Fog fades surfaces toward a colour, evenly between two distances.
type Fog struct {
	Color     Color
	Near, Far float32
}

// Ramp returns the fog at a distance as distance×slope + offset, before it is
// clamped between 0 and 1.
func (f Fog) Ramp() (slope, offset float32) {
	const thinnest = 1e-3
	slope = 1 / max(f.Far-f.Near, thinnest)
	return slope, -f.Near * slope
}

// Scene is everything in one frame.
type Scene struct {
	Width, Height int     // in pixels, each from 1 to MaxSide
	Near          float32 // the distance of the near plane, above 0
	Background    Color
	Fog           Fog
	Light         Light
	Fine          bool    // filters textures, smooths edges and adds the halo
	Halo          float32 // its strength
	Draws         []Draw
	// Source, if not nil, is called on some goroutine before the light's shadows are read, and may add to them.
	Source interface{ Fill() }
}

// MaxSide is the largest width or height: the edge functions of a triangle
// that fills such a picture still fit in 32 bits.
const MaxSide = 5760

// SubpixelBits is the precision of a corner's place. With less, a face 5 mm above a floor would sink into it.
const SubpixelBits = 6

// SnapError is how many pixels two faces may be out of line, once their corners have been snapped.
const SnapError = 2.0 / subpixels

// Rasterizer draws scenes, one at a time, and keeps its buffers between them.
type Rasterizer struct {
	pool     *workerPool
	workers  []worker
	batches  [batchCount]batch
	scene    *Scene
	shadings []shading  // one for each draw
	alike    []*shading // for each draw, the one that it uses
	shown    []int      // the draws that have one

	hider    hider
	lighting lighting
	polisher polisher
	picture  image.RGBA
	// The stages are kept as values so that starting one allocates nothing.
	geometryStage, paintStage, rebuildStage, repaintStage, blurStage, polishStage func(worker, task int)
}

// New returns a rasterizer that works on the given number of goroutines, or on
// one for each core if that is 0. Close it to end them.
func New(workers int) *Rasterizer {
	if workers <= 0 {
		workers = min(runtime.GOMAXPROCS(0), batchCount)
	}
	r := &Rasterizer{pool: newWorkerPool(workers), workers: make([]worker, workers)}
	r.geometryStage, r.paintStage = r.buildGeometry, r.paintBand
	r.rebuildStage = func(worker, batch int) {
		if r.batches[batch].stale {
			r.buildBatch(worker, batch)
		}
	}
	r.repaintStage = func(worker, band int) {
		if r.hider.again[band] {
			r.paintBand(worker, band)
		}
	}
	r.blurStage, r.polishStage = r.polisher.blurBand, r.polishBand
	return r
}

// Close ends the rasterizer's goroutines. It still works afterwards, on one core.
func (r *Rasterizer) Close() { r.pool.close() }

// Paint draws the scene. The picture is valid until the next call.
func (r *Rasterizer) Paint(scene *Scene) *image.RGBA {
	r.picture.Pix = resized(r.picture.Pix, 4*scene.Width*scene.Height)
	r.picture.Stride = 4 * scene.Width
	r.picture.Rect = image.Rect(0, 0, scene.Width, scene.Height)
	r.scene = scene
	if scene.Fine {
		r.polisher.begin(scene)
	}
	r.hider.guess(scene)
	r.hider.describeShown(scene)
	r.shareDraws()
	r.pool.run(1+batchCount, r.geometryStage)
	r.lighting.set(scene)
	r.setShadings()
	r.pool.run(scene.bands(), r.paintStage)
	if r.hider.wrong.Load() {
		r.hider.admit(r.batches[:])
		r.hider.describeShown(scene)
		r.setShadings()
		r.pool.run(batchCount, r.rebuildStage)
		r.pool.run(scene.bands(), r.repaintStage)
	}
	r.polish()
	return &r.picture
}

func (r *Rasterizer) polish() {
	if r.scene.Fine {
		r.pool.run(r.scene.bands(), r.blurStage)
		r.pool.run(r.scene.bands(), r.polishStage)
	}
}

// Triangles is how many triangles of the last scene faced the eye within the view, but for those of hidden draws.
func (r *Rasterizer) Triangles() int {
	count := 0
	for i := range r.batches {
		count += len(r.batches[i].triangles)
	}
	return count
}

// resized returns a slice of the given length, with unspecified contents.
func resized[T any](slice []T, length int) []T {
	if cap(slice) < length {
		return make([]T, length, length+length/4)
	}
	return slice[:length]
}
