package render

import (
	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"
)

// lighting is a frame's ambient and directional lights, in world space. It follows
// Tetra3D's formulas. Colours are already multiplied by the light's energy.
type lighting struct {
	on      bool
	ambient tetra3d.Color3
	suns    []sun
}

type sun struct {
	toward tetra3d.Vector3
	color  tetra3d.Color3
}

func (l *lighting) reset(world *tetra3d.World) {
	*l = lighting{on: world != nil && world.LightingOn, suns: l.suns[:0]}
	if l.on && world.AmbientLight != nil && world.AmbientLight.IsVisible() {
		l.add(world.AmbientLight)
	}
}

func (l *lighting) add(light tetra3d.ILight) {
	color := light.Color().ToColor3().MultiplyScalar(light.Energy())
	switch light := light.(type) {
	case *tetra3d.AmbientLight:
		l.ambient = l.ambient.Add(color)
	case *tetra3d.DirectionalLight:
		l.suns = append(l.suns, sun{light.Transform().Forward(), color})
	}
}

// at returns the light on a vertex. The normal may have any length.
func (l *lighting) at(normal tetra3d.Vector3) tetra3d.Color3 {
	normal = normal.Scale(1 / math32.Sqrt(normal.Dot(normal)+1e-20))
	light := l.ambient
	for i := range l.suns {
		if facing := normal.Dot(l.suns[i].toward); facing > 0 {
			light = light.Add(l.suns[i].color.MultiplyScalar(facing))
		}
	}
	return light
}
