package render

import (
	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"

	"lanternfall/internal/graphics/raster"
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

// shine gives each vertex the light on it. The normals may have any length, and a transform turns them into the world.
func (l *lighting) shine(colors []raster.Color, normals []tetra3d.Vector3, turn *tetra3d.Matrix4) {
	for i := range colors {
		normal := transformDirection(turn, normals[i])
		normal = normal.Scale(1 / math32.Sqrt(normal.Dot(normal)+1e-20))
		red, green, blue := l.ambient.R, l.ambient.G, l.ambient.B
		for j := range l.suns {
			sun := &l.suns[j]
			facing := normal.Dot(sun.toward)
			facing = (facing + math32.Abs(facing)) / 2 // or 0, without a branch to guess
			red, green, blue = red+sun.color.R*facing, green+sun.color.G*facing, blue+sun.color.B*facing
		}
		colors[i] = raster.Color{R: red, G: green, B: blue, A: 1}
	}
}
