// Package frames carries the rasterizer's scenes to programs that have no game in them.
package frames

import (
	"encoding/gob"
	"image"
	"io"
	"slices"

	"lanternfall/internal/graphics/raster"
)

// A Reel holds copies of scenes.
type Reel struct {
	frames   []frame
	textures []*raster.Texture
}

// frame and draw are a scene in a form that gob can write.
type frame struct {
	Width, Height int
	Near          float32
	Background    raster.Color
	Fog           raster.Fog
	Light         raster.Light
	Fine          bool
	Halo          float32
	Draws         []draw
}

type draw struct {
	Mode       raster.Mode
	Texture    int // a place in the reel's textures, or -1
	Fog, Pull  float32
	Projection raster.Projection
	Positions  []raster.Vec3
	UVs        []raster.UV
	Colors     []raster.Color
	Indices    []uint32
	Tint       raster.Color
	Scroll     raster.UV
	TwoSided   bool
	Ripple     raster.Ripple
	Finish     raster.Finish
	Bounds     raster.Ball
	Extent     raster.Box
}

type contents struct {
	Frames   []frame
	Pictures []*image.NRGBA
	Square   []bool
}

// Add copies a scene, with its figures posed and lit.
func (r *Reel) Add(scene *raster.Scene) {
	if scene.Source != nil {
		scene.Source.Fill()
	}
	l := scene.Light
	l.Glades, l.Lamps, l.Shadows, l.ShadowMaps = slices.Clone(l.Glades), slices.Clone(l.Lamps), slices.Clone(l.Shadows), slices.Clone(l.ShadowMaps)
	f := frame{scene.Width, scene.Height, scene.Near, scene.Background, scene.Fog, l, scene.Fine, scene.Halo, nil}
	for i := range scene.Draws {
		d := &scene.Draws[i]
		if d.Source != nil {
			d.Source.Fill()
		}
		if d.Texture != nil && !slices.Contains(r.textures, d.Texture) {
			r.textures = append(r.textures, d.Texture)
		}
		f.Draws = append(f.Draws, draw{
			d.Mode, slices.Index(r.textures, d.Texture), d.Fog, d.Pull, d.Projection,
			slices.Clone(d.Positions), slices.Clone(d.UVs), slices.Clone(d.Colors), slices.Clone(d.Indices),
			d.Tint, d.Scroll, d.TwoSided, d.Ripple, d.Finish, d.Bounds, d.Extent,
		})
	}
	r.frames = append(r.frames, f)
}

// Write stores the reel for [Read].
func (r *Reel) Write(to io.Writer) error {
	c := contents{Frames: r.frames}
	for _, texture := range r.textures {
		width, height := texture.Size()
		c.Pictures = append(c.Pictures, texture.Levels().SubImage(image.Rect(0, 0, width, height)).(*image.NRGBA))
		c.Square = append(c.Square, texture.Square())
	}
	return gob.NewEncoder(to).Encode(c)
}

// Read returns the scenes of a reel.
func Read(from io.Reader) ([]*raster.Scene, error) {
	var c contents
	if err := gob.NewDecoder(from).Decode(&c); err != nil {
		return nil, err
	}
	textures := map[int]*raster.Texture{}
	for i, picture := range c.Pictures {
		if textures[i] = raster.NewTexture(picture); c.Square[i] {
			textures[i].KeepSquare()
		}
	}
	var scenes []*raster.Scene
	for _, f := range c.Frames {
		scene := &raster.Scene{Width: f.Width, Height: f.Height, Near: f.Near, Background: f.Background, Fog: f.Fog, Light: f.Light, Fine: f.Fine, Halo: f.Halo}
		for _, d := range f.Draws {
			scene.Draws = append(scene.Draws, raster.Draw{
				Material:   raster.Material{Mode: d.Mode, Texture: textures[d.Texture], Fog: d.Fog, Ripple: d.Ripple, Finish: d.Finish},
				Projection: d.Projection, Positions: d.Positions, UVs: d.UVs, Colors: d.Colors, Indices: d.Indices,
				Tint: d.Tint, Scroll: d.Scroll, TwoSided: d.TwoSided, Pull: d.Pull, Bounds: d.Bounds, Extent: d.Extent,
			})
		}
		scenes = append(scenes, scene)
	}
	return scenes, nil
}
