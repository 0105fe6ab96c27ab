package gltfio

import (
	"bytes"
	"fmt"

	"github.com/qmuntal/gltf"
)

// RewriteLevel returns the scene as one .glb for tetra3d.LoadGLTFData, without
// skins or animations. Node i of the file is named "n<i>".
func (f *File) RewriteLevel() ([]byte, error) {
	w := newWriter(f)
	for _, i := range f.Order {
		w.nodeNames[i] = fmt.Sprint("n", i)
	}
	w.doc.Scenes[0].Nodes = w.writeTrees(func(int, *gltf.Node) {})
	return w.encode()
}

// writer builds the rewritten document. Tetra3D finds everything by name, so
// names are made unique, and wants children listed before their parents.
type writer struct {
	file      *File
	doc       *gltf.Document
	nodeNames []string // by the file's index
	nodes     []int    // from the file's index to the document's, or -1
	meshes    []int    // likewise
}

func newWriter(f *File) *writer {
	w := &writer{
		file: f, doc: gltf.NewDocument(),
		nodeNames: make([]string, len(f.Nodes)), nodes: absent(len(f.Nodes)), meshes: absent(len(f.Meshes)),
	}
	w.doc.Asset.Generator = "Lanternfall"
	// The key's presence makes Tetra3D read the t3d extras; false leaves the pictures to us.
	w.doc.Scenes[0] = &gltf.Scene{Name: "scene", Extras: map[string]bool{"t3dPackTextures__": false}}
	w.writeMaterials()
	w.writeMeshes()
	return w
}

func absent(count int) []int {
	indices := make([]int, count)
	for i := range indices {
		indices[i] = -1
	}
	return indices
}

// writeTrees writes the scene's nodes, letting finish change each just before
// it is added, and returns the roots.
func (w *writer) writeTrees(finish func(index int, node *gltf.Node)) (roots []int) {
	var write func(i int) int
	write = func(i int) int {
		source := &w.file.Nodes[i]
		node := &gltf.Node{
			Name: w.nodeNames[i], Translation: source.local.translation,
			Rotation: source.local.rotation, Scale: source.local.scale,
		}
		if node.Scale == [3]float64{} {
			node.Scale = [3]float64{1e-6, 1e-6, 1e-6} // the library would take all zero to mean unset
		}
		if source.Mesh >= 0 && w.meshes[source.Mesh] >= 0 {
			node.Mesh = gltf.Index(w.meshes[source.Mesh])
		}
		for _, child := range source.Children {
			node.Children = append(node.Children, write(child))
		}
		finish(i, node)
		w.nodes[i] = w.addNode(node)
		return w.nodes[i]
	}
	for _, i := range w.file.Order {
		if w.file.Nodes[i].Parent < 0 {
			roots = append(roots, write(i))
		}
	}
	return roots
}

func (w *writer) addNode(node *gltf.Node) int {
	w.doc.Nodes = append(w.doc.Nodes, node)
	return len(w.doc.Nodes) - 1
}

func (w *writer) encode() ([]byte, error) {
	var out bytes.Buffer
	if err := gltf.NewEncoder(&out).Encode(w.doc); err != nil {
		return nil, fmt.Errorf("%s: preparing it for drawing: %w", w.file.Name, err)
	}
	return out.Bytes(), nil
}

// nameSet hands out names that are unique and not empty. It remembers the last
// number tried for each, so that thousands of one name stay cheap.
type nameSet map[string]int

func (s nameSet) unique(wanted, fallback string) string {
	if wanted == "" {
		wanted = fallback
	}
	name := wanted
	for s[name] > 0 {
		s[wanted]++
		name = fmt.Sprintf("%s.%d", wanted, s[wanted])
	}
	s[name] = 1
	return name
}
