package raster

import "slices"

// Face is a clipped triangle that shows in the picture.
type Face struct {
	Material *Material
	Corners  [3]Corner // clockwise on the screen
}

// Corner is a corner of a Face.
type Corner struct {
	X, Y     float32 // in pixels from the top left, on a grid of sixteenths
	Nearness float32
	UV       UV
	Color    Color
}

// Resolve works out what is in front without colouring anything, for a GPU
// that has no depth buffer to finish the picture. It returns the nearness of
// the solid surface at each pixel, row by row, as little-endian float32s; 0 is
// the background. That and [Rasterizer.Faces] are valid until the next scene.
func (r *Rasterizer) Resolve(scene *Scene) []byte {
	r.nearness = resized(r.nearness, scene.Width*scene.Height)
	r.run(scene, r.resolveStage)
	for i := range r.batches {
		b := &r.batches[i]
		for band := range scene.bands() {
			for _, f := range b.solid[band] {
				b.triangles[f.triangle].seen = true
			}
			for _, f := range b.seeThrough[band] {
				b.triangles[f.triangle].seen = true
			}
		}
	}
	return bytesOf(r.nearness)
}

// resolveBand is the band stage of Resolve. It leaves in the band's lists only
// the triangles that show there.
func (r *Rasterizer) resolveBand(worker, band int) {
	w, scene := &r.workers[worker], r.scene
	r.findOwners(w, band)
	id := background
	for i := range r.batches {
		b := &r.batches[i]
		kept := b.solid[band][:0]
		for _, f := range b.solid[band] {
			if id++; w.owning[id] {
				kept = append(kept, f)
			}
		}
		b.solid[band] = kept
		b.seeThrough[band] = slices.DeleteFunc(b.seeThrough[band], func(f filed) bool {
			t := &b.triangles[f.triangle]
			return !w.showsAnywhere(t, scene.Draws[t.draw].Mode)
		})
	}
	for row := range w.rows {
		copy(r.nearness[(w.top+row)*scene.Width:], w.nearness[row*w.stride:][:scene.Width])
	}
}

func (w *worker) showsAnywhere(t *triangle, mode Mode) bool {
	var c coverage
	var v blendRow
	c.set(t, int32(w.top))
	for row := range c.rows {
		if _, _, shown := w.blendRowAt(&c, row, mode, &v); shown {
			return true
		}
	}
	return false
}

// Faces appends the faces that show in the scene last resolved, in the order
// in which they were drawn.
func (r *Rasterizer) Faces(faces []Face) []Face {
	for i := range r.batches {
		b := &r.batches[i]
		for j := range b.triangles {
			t := &b.triangles[j]
			if !t.seen {
				continue
			}
			draw := &r.scene.Draws[t.draw]
			faces = append(faces, Face{Material: &draw.Material})
			corners := &faces[len(faces)-1].Corners
			for k := range corners {
				p, c := &t.corners[k], &corners[k]
				c.X, c.Y, c.Nearness = float32(p.x)/subpixels, float32(p.y)/subpixels, p.nearness
				color, tint := b.colorAt(draw, t.sources[k]), &draw.Tint
				c.Color = Color{color.R * tint.R, color.G * tint.G, color.B * tint.B, color.A * tint.A}
				if draw.Texture != nil {
					c.UV.U, c.UV.V = b.uvAt(draw, t.sources[k])
				}
			}
		}
	}
	return faces
}
