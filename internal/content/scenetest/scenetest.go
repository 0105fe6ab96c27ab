// Package scenetest builds small glTF files for tests, much as a maker would
// build a level: one named object at a time.
package scenetest

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/physics"
)

// Props are custom properties.
type Props = map[string]any

// Triangles are the faces of a mesh.
type Triangles = [][3]physics.Vec3

// A Scene is a document under construction.
type Scene struct {
	*gltf.Document
	cube *int
}

// New returns an empty scene.
func New() *Scene { return &Scene{Document: gltf.NewDocument()} }

// Level returns a scene with a spawn at the origin, on a floor 20 m square.
func Level() *Scene {
	s := New()
	s.Empty("Spawn", V(0, 0, 0), nil)
	s.Box("Floor", V(0, -0.5, 0), V(20, 1, 20), nil)
	return s
}

// V is short for a Vec3.
func V(x, y, z float64) physics.Vec3 { return physics.Vec3{X: x, Y: y, Z: z} }

// Empty adds an object with no mesh.
func (s *Scene) Empty(name string, at physics.Vec3, props Props) *gltf.Node {
	node := &gltf.Node{Name: name, Translation: [3]float64{at.X, at.Y, at.Z}}
	if props != nil {
		node.Extras = props
	}
	s.Scenes[0].Nodes = append(s.Scenes[0].Nodes, len(s.Nodes))
	s.Nodes = append(s.Nodes, node)
	return node
}

// Box adds a scaled copy of one shared cube.
func (s *Scene) Box(name string, center, size physics.Vec3, props Props) *gltf.Node {
	if s.cube == nil {
		s.cube = s.AddMesh(Cube(1))
	}
	node := s.Empty(name, center, props)
	node.Mesh, node.Scale = s.cube, [3]float64{size.X / 2, size.Y / 2, size.Z / 2}
	return node
}

// Object adds an object with a mesh of its own.
func (s *Scene) Object(name string, at physics.Vec3, faces Triangles, props Props) *gltf.Node {
	node := s.Empty(name, at, props)
	node.Mesh = s.AddMesh(faces)
	return node
}

// AddMesh adds a mesh without indices or normals, and returns its index.
func (s *Scene) AddMesh(faces Triangles) *int {
	var positions [][3]float32
	for _, face := range faces {
		for _, p := range face {
			positions = append(positions, [3]float32{float32(p.X), float32(p.Y), float32(p.Z)})
		}
	}
	attributes := gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(s.Document, positions)}
	s.Meshes = append(s.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{{Attributes: attributes}}})
	return gltf.Index(len(s.Meshes) - 1)
}

// Adopt moves children from the top of the scene to under a parent.
func (s *Scene) Adopt(parent *gltf.Node, children ...*gltf.Node) {
	for _, child := range children {
		index := slices.Index(s.Nodes, child)
		s.Scenes[0].Nodes = slices.DeleteFunc(s.Scenes[0].Nodes, func(i int) bool { return i == index })
		parent.Children = append(parent.Children, index)
	}
}

// GLB returns the scene as one file.
func (s *Scene) GLB(t testing.TB) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := gltf.NewEncoder(&out).Encode(s.Document); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// GLTF returns the scene as JSON with its data inside.
func (s *Scene) GLTF(t testing.TB) []byte {
	t.Helper()
	s.Buffers[0].EmbeddedResource()
	defer func() { s.Buffers[0].URI = "" }()
	text, err := json.Marshal(s.Document)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// Save writes the scene to a new temporary folder, and returns its path.
func (s *Scene) Save(t testing.TB) string {
	t.Helper()
	return Write(t, filepath.Join(t.TempDir(), "test.glb"), s.GLB(t))
}

// Write writes a file, making its folder if need be, and returns the path.
func Write(t testing.TB, path string, data []byte) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// Sheet returns the surface that at maps the unit square onto, cut into cuts × cuts quads.
func Sheet(cuts int, at func(u, v float64) physics.Vec3) (faces Triangles) {
	corner := func(i, j int) physics.Vec3 { return at(float64(i)/float64(cuts), float64(j)/float64(cuts)) }
	for i := range cuts {
		for j := range cuts {
			a, b, c, d := corner(i, j), corner(i+1, j), corner(i+1, j+1), corner(i, j+1)
			faces = append(faces, [3]physics.Vec3{a, b, c}, [3]physics.Vec3{a, c, d})
		}
	}
	return faces
}

// Plane returns a level square from −1 to 1.
func Plane(cuts int) Triangles {
	return Sheet(cuts, func(u, v float64) physics.Vec3 { return V(2*v-1, 0, 2*u-1) })
}

// Cube returns a cube from −1 to 1.
func Cube(cuts int) (faces Triangles) {
	for _, side := range []float64{-1, 1} {
		faces = slices.Concat(faces,
			Sheet(cuts, func(u, v float64) physics.Vec3 { return V(side, side*(2*u-1), 2*v-1) }),
			Sheet(cuts, func(u, v float64) physics.Vec3 { return V(2*v-1, side, side*(2*u-1)) }),
			Sheet(cuts, func(u, v float64) physics.Vec3 { return V(side*(2*u-1), 2*v-1, side) }))
	}
	return faces
}

// Wedge returns the cube with its top pressed down to a ramp that rises toward −Z.
func Wedge(cuts int) Triangles {
	return Map(Cube(cuts), func(p physics.Vec3) physics.Vec3 { return V(p.X, (p.Y+1)*(1-p.Z)/2-1, p.Z) })
}

// Ball returns a sphere of radius 1.
func Ball(cuts int) Triangles {
	return Sheet(cuts, func(u, v float64) physics.Vec3 {
		ring, height := math.Sincos(math.Pi * u)
		z, x := math.Sincos(-2 * math.Pi * v)
		return V(ring*x, height, ring*z)
	})
}

// Map returns the faces with every vertex moved, as applying a transform does.
func Map(faces Triangles, move func(physics.Vec3) physics.Vec3) Triangles {
	moved := make(Triangles, len(faces))
	for i, face := range faces {
		moved[i] = [3]physics.Vec3{move(face[0]), move(face[1]), move(face[2])}
	}
	return moved
}

// Turn returns the quaternion of a turn about an axis.
func Turn(axis physics.Vec3, degrees float64) [4]float64 {
	sin, cos := math.Sincos(degrees * math.Pi / 360)
	axis = axis.Unit().Scale(sin)
	return [4]float64{axis.X, axis.Y, axis.Z, cos}
}
