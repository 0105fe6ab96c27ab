package render

import (
	"image"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// Layer says in which space a material's triangles lie.
type Layer int

const (
	// World is the ordinary scene.
	World Layer = iota
	// Backdrop is far scenery: like World, but never cut off by Camera.Far.
	Backdrop
	// Sky is drawn behind everything else, unlit and without fog. Positions
	// are relative to the eye, at any distance from 0.1 to 1000.
	Sky
)

// Style is what a material says beyond Tetra3D's own fields. It may be changed
// between any two frames.
type Style struct {
	Layer Layer
	// Texture repeats, and is filtered at Fine unless it asks for the nearest texel.
	// As in Tetra3D, V runs upward.
	Texture *Texture
	// Scroll is added to every UV.
	Scroll tetra3d.Vector2
	// Clarity thins the fog: 0 leaves it whole and 1 removes it.
	Clarity float32
	// Pull brings the surface this many metres nearer in the depth test only,
	// so that a decal stays on top of uneven ground.
	Pull float32
	// Silhouette, unless its alpha is 0, is painted flat wherever the surface
	// is hidden by something well in front of it.
	Silhouette tetra3d.Color4
	// Girth is the metres through a figure that is stout enough to hide itself
	// from well in front, and so to bring out its own silhouette.
	Girth float32

	// Only, if it is Plain or Fine, hides the material at the other quality.
	Only Quality
	// Vivid spares the surface from the gloom: 0 not at all, and 1 wholly.
	Vivid float32
	// Glow, from 0 to 1, gives a solid surface a halo of its own colours at Fine.
	// What glows takes no lamplight or shadow.
	Glow float32
	// Rim is the light on a lit model where its surface turns away from the eye, at Fine.
	Rim tetra3d.Color3
	// Sheen is added at Fine where the surface is seen at a slant or mirrors the sun, as on water and ice.
	Sheen tetra3d.Color3
	// Ripple makes the texture waver at Fine.
	Ripple Ripple

	owner *tetra3d.Material
}

// Ripple pushes each of a texture's coordinates to and fro, in waves along the other.
type Ripple = raster.Ripple

const styleProperty = "lanternfall.style"

// StyleOf returns the material's style, to read or change. A cloned material
// starts with a copy of its original's.
func StyleOf(material *tetra3d.Material) *Style {
	property := material.Properties().Add(styleProperty)
	inherited, _ := property.Value.(*Style)
	if inherited != nil && inherited.owner == material {
		return inherited
	}
	style := &Style{}
	if inherited != nil {
		*style = *inherited
	}
	style.owner = material
	property.Value = style
	return style
}

// Texture is a picture that both renderers can read.
type Texture = raster.Texture

// NewTexture copies a picture of any size into a texture. It needs no display.
func NewTexture(picture image.Image) *Texture { return raster.NewTexture(picture) }

// SetFog gives the world a fog that rises evenly from nothing at near metres to
// whole at far. Tetra3D keeps those as fractions of Camera.Far, so set that first.
func SetFog(world *tetra3d.World, camera *tetra3d.Camera, color tetra3d.Color4, near, far float32) {
	world.FogOn = true
	world.FogMode = tetra3d.FogOverwrite
	world.FogColor = color
	world.FogRange[0], world.FogRange[1] = near/camera.Far(), far/camera.Far()
}
