package plan

import (
	"strings"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/parts"
)

// KitFile returns one part for use in Blender, as the name and the content of a .glb.
func KitFile(kind *parts.Kind, palette *kit.Palette) (name string, file []byte, err error) {
	nodes, err := parts.NewPress(palette).AsInCampaign(parts.Variant{Kind: kind})
	if err != nil {
		return "", nil, err
	}
	// One empty holds it all, to select and move. Its first word must not be a kind.
	root := &glb.Node{Name: "Part " + kind.Name, Props: glb.Props{}, Children: nodes}
	if kind.Spin != 0 {
		root.Props["spin"] = -kind.Spin
	}
	scene := glb.Scene{Name: kind.Name, Props: glb.Props{}, Nodes: []*glb.Node{root}}
	if scene.Atlas, err = parts.Atlas(); err == nil {
		file, err = sealed(scene)
	}
	return strings.ToLower(strings.ReplaceAll(parts.GroupNames[kind.Group]+"-"+kind.Name, " ", "-")) + ".glb", file, err
}
