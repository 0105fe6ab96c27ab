package render

import (
	"math"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"
)

// lighting is a frame's lights, in world space. It follows Tetra3D's formulas.
// Colours are kept as vectors, already multiplied by the light's energy.
type lighting struct {
	on      bool
	ambient tetra3d.Vector3
	suns    []sun
	lamps   []lamp
}

type sun struct{ toward, color tetra3d.Vector3 }

type lamp struct {
	position, color tetra3d.Vector3
	reach           float32 // 0 is without limit
}

func (l *lighting) reset(world *tetra3d.World) {
	*l = lighting{on: world != nil && world.LightingOn, suns: l.suns[:0], lamps: l.lamps[:0]}
	if l.on && world.AmbientLight != nil && world.AmbientLight.IsVisible() {
		l.add(world.AmbientLight)
	}
}

func (l *lighting) add(light tetra3d.ILight) {
	c := light.Color()
	color := tetra3d.Vector3{X: c.R, Y: c.G, Z: c.B}.Scale(light.Energy())
	switch light := light.(type) {
	case *tetra3d.AmbientLight:
		l.ambient = l.ambient.Add(color)
	case *tetra3d.DirectionalLight:
		l.suns = append(l.suns, sun{light.Transform().Forward(), color})
	case *tetra3d.PointLight:
		l.lamps = append(l.lamps, lamp{light.WorldPosition(), color, light.Range()})
	}
}

// lampsNear appends the lamps whose light may reach the box.
func (l *lighting) lampsNear(b *box, near []lamp) []lamp {
	radius := b.half.Magnitude()
	for _, lamp := range l.lamps {
		if limit := lamp.reach + radius; lamp.reach == 0 || lamp.position.DistanceSquaredTo(b.centre) < limit*limit {
			near = append(near, lamp)
		}
	}
	return near
}

// at returns the light on a vertex. The normal may have any length; mode is the
// material's LightingMode.
func (l *lighting) at(position, normal tetra3d.Vector3, mode int, lamps []lamp) tetra3d.Vector3 {
	normal = normal.Scale(1 / sqrt(normal.Dot(normal)+1e-20))
	light := l.ambient
	for i := range l.suns {
		light = light.Add(l.suns[i].color.Scale(facing(normal.Dot(l.suns[i].toward), mode)))
	}
	for i := range lamps {
		lamp := &lamps[i]
		toward := lamp.position.Sub(position)
		squared := toward.Dot(toward) + 1e-12
		strength := 2 / (1 + 0.1*squared)
		if lamp.reach > 0 {
			strength *= math32.Clamp((lamp.reach*lamp.reach-squared)/squared, 0, 1)
		}
		light = light.Add(lamp.color.Scale(strength * facing(normal.Dot(toward)/sqrt(squared), mode)))
	}
	return light
}

func facing(cosine float32, mode int) float32 {
	switch {
	case mode == tetra3d.LightingModeFixedNormals:
		return 1
	case cosine >= 0:
		return cosine
	case mode == tetra3d.LightingModeDoubleSided:
		return -cosine
	default:
		return 0
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
