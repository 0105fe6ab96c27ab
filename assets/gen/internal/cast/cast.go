// Package cast models, rigs and animates the hero, the creatures and the props.
package cast

import (
	"lanternfall/assets/gen/internal/glb"
	"lanternfall/assets/gen/internal/mesh"
)

// Files returns every model and the icon, by path under the assets folder.
func Files() (map[string][]byte, error) {
	shot := glb.NewModel("shot", mesh.Blob(mesh.V(0.3, 0.3, 0.3), 6, 4), &glb.Material{Name: "glow", Glow: true})
	file, err := glb.Scene{Name: "shot", Nodes: []*glb.Node{{Name: "shot", Model: shot}}}.Encode()
	return map[string][]byte{"models/shot.glb": file}, err
}
