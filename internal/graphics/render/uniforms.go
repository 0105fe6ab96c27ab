package render

import (
	"unsafe"

	"lanternfall/internal/graphics/raster"
)

// shaderUniforms are the variables of the shaders that draw triangles, which are explained there.
type shaderUniforms struct {
	test, cover, cutoff [1]float32
	texture, ripple     [4]float32
	fogRamp, fogColor   [3]float32

	rays, counts                               [4]float32
	tint, front, toSun, dimming, finish, sheen [3]float32
	glades                                     [raster.MaxGlades]raster.Glade
	lamps                                      [raster.MaxLamps]raster.Lamp
	shadows                                    [raster.MaxShadows]raster.Shadow
}

// byName returns the uniforms as Ebitengine takes them. They share u's memory.
func (u *shaderUniforms) byName() map[string]any {
	return map[string]any{
		"Test": u.test[:], "Cover": u.cover[:], "Cutoff": u.cutoff[:],
		"Texture": u.texture[:], "Ripple": u.ripple[:], "FogRamp": u.fogRamp[:], "FogColor": u.fogColor[:],
		"Rays": u.rays[:], "Counts": u.counts[:], "Tint": u.tint[:], "Front": u.front[:], "ToSun": u.toSun[:],
		"Dimming": u.dimming[:], "Finish": u.finish[:], "Sheen": u.sheen[:],
		"Glades": fieldsOf(u.glades[:]), "Lamps": fieldsOf(u.lamps[:]), "Shadows": fieldsOf(u.shadows[:]),
	}
}

// fieldsOf views structs that hold nothing but floats as those.
func fieldsOf[T raster.Glade | raster.Lamp | raster.Shadow](all []T) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(&all[0])), len(all)*int(unsafe.Sizeof(all[0]))/4)
}

func channelsOf(c raster.Color) [3]float32 { return [3]float32{c.R, c.G, c.B} }

func (u *shaderUniforms) setFrame(frame *raster.Scene) {
	l := &frame.Light
	u.rays = [4]float32{-l.SpreadX, l.SpreadY, 2 * l.SpreadX / float32(frame.Width), -2 * l.SpreadY / float32(frame.Height)}
	u.fogColor, u.tint, u.front, u.dimming = channelsOf(frame.Fog.Color), channelsOf(l.Tint), channelsOf(l.Front), channelsOf(l.Dimming)
	u.toSun = [3]float32{l.ToSun.X, l.ToSun.Y, l.ToSun.Z}
	copy(u.glades[:], l.Glades)
	copy(u.lamps[:], l.Lamps)
	copy(u.shadows[:], l.Shadows)
}

// setFinish reports whether the material takes any light at all.
func (u *shaderUniforms) setFinish(f *raster.Finish, l *raster.Light) (lit bool) {
	count := func(takes bool, all int) float32 { return float32(unless(!takes) * uint32(all)) }
	u.counts = [4]float32{count(f.Gloom > 0, len(l.Glades)), count(f.Lamps, len(l.Lamps)), count(f.Shadows, len(l.Shadows)), float32(f.Caster)}
	u.finish, u.sheen = [3]float32{f.Gloom, f.Glow, count(!f.Round || f.Sheen != raster.Vec3{}, 1)}, [3]float32{f.Sheen.X, f.Sheen.Y, f.Sheen.Z}
	return f.Gloom > 0 || f.Glow > 0 || u.counts[1]+u.counts[2] > 0 || f.Sheen != raster.Vec3{}
}
