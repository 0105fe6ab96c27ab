package plan

import (
	"strings"

	"lanternfall/assets"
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
	file, err = sealed(glb.Scene{Name: kind.Name, Props: glb.Props{}, Nodes: []*glb.Node{root}, Atlas: assets.Atlas()})
	return strings.ToLower(strings.ReplaceAll(parts.GroupNames[kind.Group]+"-"+kind.Name, " ", "-")) + ".glb", file, err
}
