package gltfio

import "slices"

// Figures returns a file for each of the given nodes that holds only what is under
// it, where it stands, with its skins alive again. Its clips leave the node itself
// still. The files share one list of materials, in which only their own have textures.
func (f *File) Figures(roots []int) []*File {
	nodes, materials := slices.Clone(f.Nodes), slices.Clone(f.Materials)
	for i := range nodes {
		nodes[i].Mesh, nodes[i].skin = -1, -1
	}
	for i := range materials {
		materials[i].image = -1
	}
	figures := make([]*File, len(roots))
	for n, root := range roots {
		figure := *f
		figure.Nodes, figure.Materials, figure.animated = nodes, materials, map[int]bool{}
		for _, i := range f.under(root, nil) {
			node, living := &nodes[i], f.Nodes[i]
			if before, frozen := f.unfrozen[i]; frozen {
				living = before
			}
			if node.Mesh, node.skin, figure.animated[i] = living.Mesh, living.skin, true; node.Mesh < 0 {
				continue
			}
			for _, primitive := range f.Meshes[node.Mesh].Primitives {
				materials[primitive.Material] = f.Materials[primitive.Material]
			}
			if _, frozen := f.unfrozen[i]; frozen {
				for _, joint := range f.doc.Skins[node.skin].Joints {
					figure.animated[joint] = true
				}
			}
		}
		figure.keepOnlyAnimated(root)
		figures[n] = &figure
	}
	return figures
}

func (f *File) under(node int, found []int) []int {
	found = append(found, node)
	for _, child := range f.Nodes[node].Children {
		found = f.under(child, found)
	}
	return found
}

// keepOnlyAnimated leaves in the scene the animated nodes and those that carry them,
// and then holds still the root and what carries that.
func (f *File) keepOnlyAnimated(root int) {
	kept := map[int]bool{}
	for node := range f.animated {
		for ; node >= 0 && !kept[node]; node = f.Nodes[node].Parent {
			kept[node] = true
		}
	}
	f.Order = slices.DeleteFunc(slices.Clone(f.Order), func(node int) bool { return !kept[node] })
	for node := root; node >= 0; node = f.Nodes[node].Parent {
		delete(f.animated, node)
	}
}
