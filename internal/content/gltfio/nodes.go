package gltfio

import (
	"encoding/json"
	"fmt"

	"github.com/qmuntal/gltf"
)

func (f *File) readNodes() error {
	f.Nodes = make([]Node, len(f.doc.Nodes))
	for i := range f.Nodes {
		source, err := entry(f.doc.Nodes, i, "node")
		if err != nil {
			return err
		}
		if f.Nodes[i], err = f.newNode(source); err != nil {
			return fmt.Errorf("%s: %w", label("object", source.Name, i), err)
		}
	}
	for i, source := range f.doc.Nodes {
		if err := f.expandInstances(i, source); err != nil {
			return fmt.Errorf("%s: %w", f.nodeLabel(i), err)
		}
	}
	if err := f.linkParents(); err != nil {
		return err
	}
	roots, err := f.sceneRoots()
	if err != nil {
		return err
	}
	for _, root := range roots {
		f.place(root, &identity)
	}
	for _, i := range f.Order {
		if !finite(f.Nodes[i].World[:]...) {
			return fmt.Errorf("%s: its position or scale is too large to be a number; reset its transform", f.nodeLabel(i))
		}
	}
	return nil
}

func (f *File) nodeLabel(i int) string { return label("object", f.Nodes[i].Name, i) }

// newNode leaves the node's own matrix in World, for place to finish.
func (f *File) newNode(source *gltf.Node) (Node, error) {
	node := Node{
		Name: source.Name, Properties: properties(source.Extras),
		Parent: -1, Children: source.Children, Mesh: -1, skin: -1,
		Fixture: source.Camera != nil || source.Extensions["KHR_lights_punctual"] != nil,
	}
	if source.Mesh != nil {
		if _, err := entry(f.doc.Meshes, *source.Mesh, "mesh"); err != nil {
			return node, err
		}
		node.Mesh = *source.Mesh
	}
	if source.Skin != nil {
		if _, err := entry(f.doc.Skins, *source.Skin, "skin"); err != nil {
			return node, err
		}
		node.skin = *source.Skin
	}
	if node.World = source.MatrixOrDefault(); node.World != identity {
		node.Local = node.World.decompose()
	} else {
		node.Local = Transform{source.Translation, unitQuaternion(source.Rotation), source.Scale}
		node.World = node.Local.matrix()
	}
	return node, nil
}

// properties returns extras that are an object, or text holding one, as some exporters write them.
func properties(extras any) map[string]any {
	object, _ := extras.(map[string]any)
	if text, isText := extras.(string); isText && len(text) < 1<<12 && json.Unmarshal([]byte(text), &object) != nil {
		return nil
	}
	return object
}

// expandInstances turns EXT_mesh_gpu_instancing into ordinary children.
func (f *File) expandInstances(parent int, source *gltf.Node) error {
	var instancing struct{ Attributes map[string]int }
	if source.Mesh == nil || !extension(source.Extensions, "EXT_mesh_gpu_instancing", &instancing) {
		return nil
	}
	var columns [3]*accessor
	count := -1
	for i, name := range []string{"TRANSLATION", "ROTATION", "SCALE"} {
		index, found := instancing.Attributes[name]
		if !found {
			continue
		}
		column, err := openAccessor(f.doc, index, gltf.AccessorVec3, gltf.AccessorVec4)
		if err != nil {
			return err
		}
		if count >= 0 && column.count != count {
			return damaged("its instance lists differ in length")
		}
		columns[i], count = column, column.count
	}
	if count > MaxNodes-len(f.Nodes) {
		return tooManyNodes(count + len(f.Nodes))
	}
	for i := range count {
		local := unmoved
		if columns[0] != nil {
			local.Translation = array3(columns[0].vec3(i))
		}
		if columns[1] != nil {
			local.Rotation = unitQuaternion(columns[1].vec4(i))
		}
		if columns[2] != nil {
			local.Scale = array3(columns[2].vec3(i))
		}
		f.Nodes[parent].Mesh = -1
		f.Nodes[parent].Children = append(f.Nodes[parent].Children, len(f.Nodes))
		f.Nodes = append(f.Nodes, Node{
			Name: source.Name, Properties: f.Nodes[parent].Properties,
			Parent: -1, Mesh: *source.Mesh, World: local.matrix(), Local: local, skin: -1,
		})
	}
	if count > 0 {
		f.Nodes[parent].Name, f.Nodes[parent].Properties = "", nil // the instances are the objects now
	}
	return nil
}

// linkParents sets Parent, and makes sure that the nodes form shallow trees.
func (f *File) linkParents() error {
	for i := range f.Nodes {
		for _, child := range f.Nodes[i].Children {
			if child < 0 || child >= len(f.Nodes) {
				return damaged("%s has the child %d, which does not exist", f.nodeLabel(i), child)
			}
			if f.Nodes[child].Parent >= 0 {
				return damaged("%s has two parents, or is part of a cycle", f.nodeLabel(child))
			}
			f.Nodes[child].Parent = i
		}
	}
	for i := range f.Nodes {
		depth := 1
		for above := f.Nodes[i].Parent; above >= 0 && depth <= len(f.Nodes); above = f.Nodes[above].Parent {
			depth++
		}
		if depth > len(f.Nodes) {
			return damaged("the parents of %s form a cycle", f.nodeLabel(i))
		}
		if depth > MaxNesting {
			return fmt.Errorf("%s is nested %d deep, over the nesting limit of 64; clear some parents", f.nodeLabel(i), depth)
		}
	}
	return nil
}

// sceneRoots returns the top of the default scene, or of everything if the file has no scenes.
func (f *File) sceneRoots() ([]int, error) {
	var roots []int
	if len(f.doc.Scenes) == 0 {
		for i := range f.Nodes {
			if f.Nodes[i].Parent < 0 {
				roots = append(roots, i)
			}
		}
		return roots, nil
	}
	index := 0
	if f.doc.Scene != nil {
		index = *f.doc.Scene
	}
	scene, err := entry(f.doc.Scenes, index, "scene")
	if err != nil {
		return nil, err
	}
	f.Properties = properties(scene.Extras)
	listed := make([]bool, len(f.Nodes))
	for _, root := range scene.Nodes {
		if root < 0 || root >= len(f.Nodes) {
			return nil, damaged("the scene lists node %d, which does not exist", root)
		}
		// Some exporters list children in the scene as well as under their parents.
		for f.Nodes[root].Parent >= 0 {
			root = f.Nodes[root].Parent
		}
		if !listed[root] {
			listed[root] = true
			roots = append(roots, root)
		}
	}
	return roots, nil
}

func (f *File) place(i int, parent *Matrix) {
	node := &f.Nodes[i]
	node.own, node.World, node.inScene = node.World, parent.times(node.World), true
	f.Order = append(f.Order, i)
	for _, child := range node.Children {
		f.place(child, &node.World)
	}
}
