// Package gltfio reads glTF 2.0 files that nobody has vouched for.
//
// Reading checks every index and every limit before it allocates, and yields a
// [File] of plain triangles: strips, fans, sparse and quantised data, texture
// transforms and default shape keys are all resolved on the way in.
package gltfio

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/qmuntal/gltf"
)

// File is the default scene of a glTF file, checked and decoded.
type File struct {
	Name       string         // what errors call the file
	Properties map[string]any // the scene's custom properties, as JSON values
	Nodes      []Node         // every node of the file, in the scene or not
	Order      []int          // the nodes of the scene, each before its children
	Meshes     []Mesh         // by glTF index, then any frozen skins; one that the scene does not use is empty
	Materials  []Material     // by glTF index, then a plain one for primitives that have none
	Warnings   []Warning

	doc      *gltf.Document
	images   []encodedImage
	sides    *sideFiles
	unfrozen map[int]Node   // skinned nodes as they were before FreezeSkins
	animated map[int]bool   // the only nodes that clips may move; nil for all
	sky      []encodedImage // one, or none
}

// Node is one object.
type Node struct {
	Name       string
	Properties map[string]any // custom properties, as JSON values
	Parent     int            // -1 at the top of the scene
	Children   []int
	Mesh       int       // -1 for none
	Fixture    bool      // a camera or a light
	Light      *Light    // nil for none
	Local      Transform // within its parent
	World      Matrix

	own     Matrix // Local, and any shear
	inScene bool
	skin    int // -1 for none
}

// Warning is a fault that reading worked round.
type Warning struct {
	Object  string // the texture or mesh concerned
	Problem string
	Remedy  string
}

// Open reads the .glb or .gltf at a path. Side files come only from its folder
// and below, even by way of symbolic links.
func Open(name string) (*File, error) {
	data, err := readMain(name, func() (fs.File, error) { return os.Open(name) })
	if err != nil {
		return nil, err
	}
	return read(name, data, confinedFolder(filepath.Dir(name)))
}

// OpenFS reads a .glb or .gltf, and its side files, from a file system.
func OpenFS(files fs.FS, name string) (*File, error) {
	data, err := readMain(name, func() (fs.File, error) { return files.Open(name) })
	if err != nil {
		return nil, err
	}
	return read(name, data, subfolder{files, path.Dir(name)})
}

// Parse reads a file that is already in memory, and so has no side files.
func Parse(name string, data []byte) (*File, error) {
	return read(name, data, nil)
}

func read(name string, data []byte, folder fs.FS) (*File, error) {
	file := &File{Name: name}
	if err := file.decode(data, folder); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

func (f *File) decode(data []byte, folder fs.FS) error {
	sides := &sideFiles{folder: folder, budget: MaxBytes - len(data)}
	f.sides = sides
	var err error
	if f.doc, err = decodeDocument(data, sides); err != nil {
		return err
	}
	if err := f.readNodes(); err != nil {
		return err
	}
	f.readLights()
	if err := f.readSky(sides); err != nil {
		return err
	}
	if err := f.readMaterials(sides); err != nil {
		return err
	}
	return f.readMeshes()
}

func (f *File) warn(object, problem, remedy string) {
	warning := Warning{object, problem, remedy}
	if len(f.Warnings) < maxWarnings && !slices.Contains(f.Warnings, warning) {
		f.Warnings = append(f.Warnings, warning)
	}
}

// entry follows an index that came from the file.
func entry[T any](list []*T, index int, what string) (*T, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, damaged("%s %d does not exist", what, index)
	}
	return list[index], nil
}

// damaged reports a file that breaks glTF's own rules, for which there is only one remedy.
func damaged(format string, args ...any) error {
	return fmt.Errorf("%s; the file is damaged, so export it again", fmt.Sprintf(format, args...))
}

// label names a thing in a message, by its index if it has no name.
func label(what, name string, index int) string {
	if name == "" {
		return fmt.Sprintf("%s %d", what, index)
	}
	return fmt.Sprintf("%s %q", what, name)
}
