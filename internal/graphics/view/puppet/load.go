package puppet

import (
	"fmt"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/library"
)

// Load makes a rig of a glTF file.
func Load(file *gltfio.File) (*Rig, error) {
	glb, err := file.RewriteModel()
	if err != nil {
		return nil, err
	}
	lib, err := library.Read(glb)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	rig := newRig(lib.Scenes[0], lib.Animations)
	rig.Materials = lib.Materials
	return rig, nil
}

// Bounds is the box round the puppet in the world, as it is posed now.
func (p *Puppet) Bounds() tetra3d.Dimensions {
	var points []tetra3d.Vector3
	for _, model := range p.Models {
		points = append(points, render.PosedPositions(model)...)
	}
	if len(points) == 0 {
		return tetra3d.Dimensions{}
	}
	return tetra3d.NewDimensionsFromPoints(points...)
}

// Tint multiplies the puppet's colours. An alpha under 1 makes it see-through, and flat drops its shading.
func (p *Puppet) Tint(color tetra3d.Color4, flat bool) {
	for _, model := range p.Models {
		model.Color, model.Shadeless = color, flat
	}
}
