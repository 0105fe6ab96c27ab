package bake

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/base/parallel"
)

// RGB is an amount of light. It multiplies a display colour, and may pass 1.
type RGB = tetra3d.Color3

// Setting is the light that falls on a level.
type Setting struct {
	ToSun   vec // unit length
	Sun     RGB
	Sky     RGB // on a face that looks up
	Bounce  RGB // on a face that looks down
	Crevice RGB // what is left in a closed corner: a tint, never black
	Lamps   []Lamp
	Beats   []Lamp // all that each moving lamp can reach, where faces must be small enough to show it
}

const (
	sunTexel       = 0.25 // metres
	sunTexels      = 1 << 20
	aroundTexel    = 0.4 // metres
	aroundTexels   = 3 << 16
	aroundAxes     = 8
	aroundLayers   = 5
	occlusionReach = 4.5  // metres; farther surfaces only hide the sky
	roofShade      = 0.22 // how much of the ambient light they take
)

// Light knows how much light reaches any point of a level.
type Light struct {
	Setting
	Moving []*Lamp // their owner moves them, and lights the level with them

	sun    *depthMap
	around []*depthMap
	lamps  lampGrid
}

// newLight knows the occlusion only among some places, until finish is called.
func newLight(c *casters, places []vec, setting Setting) (l *Light, finish func()) {
	l = &Light{Setting: setting, around: make([]*depthMap, aroundAxes), lamps: newLampGrid(setting.Lamps)}
	parallel.Each(aroundAxes+1, 1, func(i int) {
		if i == 0 {
			l.sun = newDepthMap(c.points, setting.ToSun, sunTexel, sunTexels, 1)
			l.sun.draw(c, nil, false)
			return
		}
		l.around[i-1] = newDepthMap(c.points, spreadAxis(i-1), aroundTexel, aroundTexels, aroundLayers)
		l.around[i-1].draw(c, places, true)
	})
	return l, func() { parallel.Each(aroundAxes, 1, func(i int) { l.around[i].draw(c, places, false) }) }
}

// casters is the faces that throw shadows, over just the points they use.
type casters struct {
	points []vec
	faces  [][3]int32
}

func castersOf(mesh *Mesh, positions []vec) *casters {
	number := make([]int32, len(positions)) // from 1
	points, faces := make([]vec, 0, len(positions)), make([][3]int32, 0, len(mesh.Faces))
	for _, f := range mesh.Faces {
		if !f.Casts {
			continue
		}
		var corners [3]int32
		for i, corner := range f.Corners {
			v := mesh.Points[corner]
			if number[v] == 0 {
				points = append(points, positions[v])
				number[v] = int32(len(points))
			}
			corners[i] = number[v] - 1
		}
		faces = append(faces, corners)
	}
	return &casters{points, faces}
}

// spreadAxis is the i-th of aroundAxes directions on a golden spiral over the upper hemisphere.
func spreadAxis(i int) vec {
	const goldenAngle = 2.399963
	y := (float64(i) + 0.8) / (aroundAxes + 0.5)
	sin, cos := math.Sincos(goldenAngle * float64(i))
	r := math.Sqrt(1 - y*y)
	return vec{X: float32(r * cos), Y: float32(y), Z: float32(r * sin)}
}

func (l *Light) fallOn(v *Vertex) (s Shade) {
	switch v.Exposure {
	case Unlit:
		s.Light = RGB{R: 1, G: 1, B: 1}
	case Distant:
		s.Light = l.ambient(v.Normal).Add(l.Sun.MultiplyScalar(l.facing(v.Normal)))
	case Turning:
		s.Light = l.ambient(v.Normal).Add(l.Sun.MultiplyScalar(0.45 + 0.35*v.Normal.Y))
	case Open:
		fixed, switched := l.lamps.shine(v.Pos, v.Normal)
		s.Light, s.Switched = l.ambient(v.Normal).Add(l.Sun.MultiplyScalar(l.facing(v.Normal))).Add(fixed.MultiplyScalar(0.7)), brightness(switched)
	default:
		s.open = l.openness(v.Pos, v.Normal)
		s.Light, s.Switched = l.shaded(v.Pos, v.Normal, s.open)
	}
	return s
}

func (l *Light) ambient(normal vec) RGB { return l.Bounce.Mix(l.Sky, 0.5+0.5*normal.Y) }

// shaded is the light on a surface whose openness is known, and the brightness that switched lamps would add.
func (l *Light) shaded(p, normal vec, open float32) (light RGB, switched float32) {
	light = l.Crevice.Mix(l.ambient(normal), open)
	if facing := l.facing(normal); facing > 0 {
		light = light.Add(l.Sun.MultiplyScalar(facing * l.sunlit(p, normal) * (0.45 + 0.55*open)))
	}
	fixed, waiting := l.lamps.shine(p, normal)
	return light.Add(fixed.MultiplyScalar(0.5 + 0.5*open)), brightness(waiting)
}

// facing is the share of the sun that a face takes. The curve is flatter than
// a cosine so that the ground stays bright under a low sun.
func (l *Light) facing(normal vec) float32 {
	cos := clamp01(normal.Dot(l.ToSun))
	return cos * 1.3 / (cos + 0.3)
}

// sunlit is 1 in full sun and 0 in shadow, with an edge about three texels wide:
// vertices cannot hold a sharper one.
func (l *Light) sunlit(p, normal vec) float32 {
	m := l.sun
	x, y, depth := m.locate(p.Add(normal.Scale(0.3 * m.texel)))
	left, bottom := int(x+8)-9, int(y+8)-9
	if left < 0 || bottom < 0 || left+4 > m.width || bottom+4 > m.height { // beyond the map's blank margin
		return 1
	}
	// Each texel is compared with the face's own plane there, so a face never shades itself.
	scale := -m.texel * m.steps / greater(normal.Dot(m.axis), 0.15)
	slopeX, slopeY := normal.Dot(m.right)*scale, normal.Dot(m.up)*scale
	depth = greater(depth+0.6*m.texel*m.steps, 0)
	// Whole numbers are compared without a branch, which would be a toss-up.
	var weights, rises [4]int // by column
	for i := range weights {
		dx := float32(left+i) - x
		weights[i], rises[i] = int(256*(4-dx*dx)), int(clampRise(dx*slopeX))
	}
	var lit, total int
	for row := bottom; row < bottom+4; row++ {
		dy := float32(row) - y
		stored, plane, weight := (*[4]uint16)(m.depths[row*m.width+left:]), int(depth+clampRise(dy*slopeY)), int(256*(4-dy*dy))
		share := func(i int) int { return weights[i] &^ ((max(plane+rises[i], 0) - int(stored[i])) >> 63) }
		lit, total = lit+weight*(share(0)+share(1)+share(2)+share(3)), total+weight
	}
	return clamp01(float32(lit) / float32(total*(weights[0]+weights[1]+weights[2]+weights[3])))
}

// clampRise keeps the plane from diving under a surface that curves away from it.
// A rise counts in full, and a dip by 0.3.
func clampRise(rise float32) float32 {
	return 0.65*rise + 0.35*math.Float32frombits(math.Float32bits(rise)&^(1<<31))
}

// openness is 1 under a clear sky and nears 0 in a closed corner.
func (l *Light) openness(p, normal vec) float32 {
	// The texels are seldom in the cache. With little to do between them, they are all fetched at once.
	var looks [aroundAxes]struct {
		*depthMap
		stored     [aroundLayers]uint16
		cos, depth float32
	}
	count := 0
	for _, m := range l.around {
		look := &looks[count%aroundAxes]
		if look.depthMap, look.cos = m, normal.Dot(m.axis); look.cos >= 0.05 {
			// Lifted by most of a texel, the point is above its own face at the texel's centre too.
			x, y, depth := m.locate(p.Add(normal.Scale(0.75 * m.texel)))
			look.stored, look.depth = *m.texelAt(int(x+0.5), int(y+0.5)), depth
			count++
		}
	}
	var hidden, total float32 // an underside sees few of the axes, and so is hardly darkened
	for i := range count {
		look := &looks[i]
		next := nextBeyond(&look.stored, look.depth)
		near := max(int(look.steps*occlusionReach+look.depth)-next, 0)
		total += look.cos
		hidden += look.cos * float32(min(next, 1)) * (roofShade + (1-roofShade)*float32(near)/(look.steps*occlusionReach))
	}
	return clamp01(1 - 1.25*hidden/greater(total, 1.5))
}

// Sunlit says how much sun reaches a point in the air, from 0 to 1.
func (l *Light) Sunlit(p vec) float32 { return l.sunlit(p, l.ToSun) }
