package raster

import "math/bits"

// These shape the light. The shaders are given them by name.
const (
	// The shares of red, green and blue in brightness.
	RedShare   = 0.3
	GreenShare = 0.58
	BlueShare  = 0.12
	// A glade's front is brightest once 1/FrontRise of the colour has returned. It shines on
	// black as if that had a brightness of FrontFloor, and FrontGlow of it goes into the halo.
	FrontRise  = 10
	FrontFloor = 0.25
	FrontGlow  = 0.8
	// LampWrap is the light on a face that is edge on to a lamp, and LeastGain the most colour that lamps take away.
	LampWrap  = 0.6
	LeastGain = -0.4
	// A face has no shadows once the cosine of its angle to the sun is under -1/SunWrap.
	SunWrap = 8
	// SlantSheen and SunSheen are the strengths of a sheen's two parts.
	SlantSheen = 0.8
	SunSheen   = 2.5
)

// facing is how a triangle lies in view space.
type facing struct {
	normal    Vec3    // toward the eye; 0 if the material is Round
	sunny     float32 // the share of a shadow that shows on it
	eyeHeight float32 // above its plane
	mirrored  Vec3    // the line of sight along which it mirrors the sun
}

// face works out the surface's facing from its nearness, which is A·X/Z + B·Y/Z + C for the plane A·X + B·Y + C·Z = 1.
func (s *surface) face() {
	l := s.lighting
	rayX, rayY := l.rayX+float32(s.x*l.rayPerX), l.rayY+float32(s.y*l.rayPerY)
	a, b := s.nearness.perX/l.rayPerX, s.nearness.perY/l.rayPerY
	away := Vec3{a, b, s.nearness.origin - float32(a*rayX) - float32(b*rayY)}
	s.eyeHeight = 1 / away.length()
	s.normal = away.times(-s.eyeHeight)
	toSun := s.normal.dot(l.ToSun)
	s.sunny, s.mirrored = unit(1+float32(toSun*SunWrap)), l.ToSun.minus(s.normal.times(2*toSun))
}

// relight returns what the light makes of a colour, from 0 to 255, at a place on the surface, and how much that glows.
func (s *surface) relight(c, at Vec3, set lightSet) (lit Vec3, glow float32) {
	l := s.lighting
	if shadows := set >> firstShadow; shadows != 0 {
		shade := l.shadeAt(at, shadows) * s.sunny
		c = Vec3{c.X * (1 - float32(shade*l.Dimming.R)), c.Y * (1 - float32(shade*l.Dimming.G)), c.Z * (1 - float32(shade*l.Dimming.B))}
	}
	if s.glossy {
		c = c.minus(s.sheen.times(-s.sheenAt(at, c.Y)))
	}
	if glow = s.glow; set&(gloomy|allGlades) != 0 {
		clearing, front := l.gladesAt(at, set&allGlades)
		drained := float32((1 - float32(clearing*clearing*(3-float32(clearing+clearing)))) * s.gloom)
		grey := c.dot(Vec3{RedShare, GreenShare, BlueShare})
		shine := float32((grey + FrontFloor*255) * front)
		drain := func(value, tint, bright float32) float32 {
			return value + float32((float32(grey*tint)-value)*drained) + float32(shine*bright)
		}
		c = Vec3{drain(c.X, l.Tint.R, l.Front.R), drain(c.Y, l.Tint.G, l.Front.G), drain(c.Z, l.Tint.B, l.Front.B)}
		glow += float32(front * l.frontGlow)
	}
	if lamps := set >> firstLamp & allLamps; lamps != 0 {
		gain := gainAt(l.Lamps, lamps, at, s.normal)
		c = Vec3{Brighten(c.X, gain.X, 255), Brighten(c.Y, gain.Y, 255), Brighten(c.Z, gain.Z, 255)}
	}
	return c, glow
}

// Brighten multiplies a dark value by 1 + gain, and takes a bright one toward white but never past it.
func Brighten(value, gain, white float32) float32 {
	return value * (1 + greater(gain, LeastGain)) / (1 + float32(greater(gain, 0)*value*(1/white)))
}

// gladesAt returns the share of the colour that has returned at a place, and the brightness of the fronts there.
func (l *Light) gladesAt(at Vec3, glades lightSet) (clearing, front float32) {
	for ; glades != 0; glades &= glades - 1 {
		g := &l.Glades[bits.TrailingZeros64(uint64(glades))]
		inside := unit((g.Radius - g.Center.minus(at).length()) * g.Steepness)
		left := 1 - inside
		clearing, front = greater(inside, clearing), greater(lesser(inside*FrontRise, 1)*left*left*left*g.Front, front)
	}
	return clearing, front
}

// GainAt adds up the lamps that fall on a place, which faces the way of a normal of length 1 or 0.
func GainAt(lamps []Lamp, at, normal Vec3) Vec3 { return gainAt(lamps, 1<<len(lamps)-1, at, normal) }

func gainAt(all []Lamp, lamps lightSet, at, normal Vec3) (gain Vec3) {
	for ; lamps != 0; lamps &= lamps - 1 {
		lamp := &all[bits.TrailingZeros64(uint64(lamps))]
		toLamp := lamp.Center.minus(at)
		squared := toLamp.dot(toLamp)
		if left := 1 - float32(squared*lamp.Falloff); left > 0 {
			light := unit(toLamp.dot(normal)/sqrt(squared)+LampWrap) * left * left * left
			gain = gain.minus(lamp.Gain.times(-light))
		}
	}
	return gain
}

// sheenAt is strong at a slant, and where a light part of the surface mirrors the sun.
func (s *surface) sheenAt(at Vec3, green float32) float32 {
	nearness := 1 / at.length()
	slant, sun := 1-float32(s.eyeHeight*nearness), greater(at.dot(s.mirrored)*nearness, 0.5)
	slant *= slant
	for range 5 {
		sun *= sun
	}
	return float32(slant*slant*(SlantSheen*255)) + float32(sun*green*green*(SunSheen/255))
}

// shadeLitRun is shadeRun for a surface that takes the light.
func (s *surface) shadeLitRun(pixels []uint32, tiles []lightSet, column, row int) {
	x, y := float32(column)-s.x, float32(row)-s.y
	nearness, u, v := s.nearness.row(y), s.u.row(y), s.v.row(y)
	red, green, blue := s.red.row(y), s.green.row(y), s.blue.row(y)
	rayX, rayY := along{s.lighting.rayX, s.lighting.rayPerX}, s.lighting.rayY+float32(s.lighting.rayPerY*float32(row))
	for i := range pixels {
		distance := 1 / nearness.at(x)
		texel := uint32(opaqueWhite)
		if s.texels != nil {
			texel = s.sample(u.at(x)*distance, v.at(x)*distance, distance)
		}
		c := Vec3{
			float32(red.at(x) * distance * float32(int(texel&0xff))),
			float32(green.at(x) * distance * float32(int(texel>>8&0xff))),
			float32(blue.at(x) * distance * float32(int(texel>>16&0xff))),
		}
		c, glow := s.relight(c, Vec3{float32(rayX.at(float32(column+i)) * distance), float32(rayY * distance), distance}, s.lights&tiles[(column+i)>>tileShift])
		fog := s.fogAt(distance)
		c = c.times(1 - fog)
		color := uint32(channel(c.X+float32(fog*s.fogRed)) | channel(c.Y+float32(fog*s.fogGreen))<<8 | channel(c.Z+float32(fog*s.fogBlue))<<16)
		if s.seeThrough {
			pixels[i] = s.premultiplied(color, s.alphaAt(texel, x, y, distance))
		} else {
			pixels[i] = color | uint32(channel(255-float32(glow*(1-fog))))<<24
		}
		x++
	}
}
