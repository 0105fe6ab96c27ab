package gltfio

import (
	"bytes"
	"encoding/base64"
	"math"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/scenetest"
)

func export(t testing.TB, file *File) *tetra3d.Library {
	t.Helper()
	data, err := file.Export()
	if err != nil {
		t.Fatal(err)
	}
	library, err := tetra3d.LoadGLTFData(bytes.NewReader(data), nil)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }

func TestTetra3DPutsEveryNodeWhereTheFileDoes(t *testing.T) {
	s := scenetest.New()
	parent := s.Box("Same", v(1, 2, 3), v(2, -4, 6), scenetest.Props{"t3dVisible__": "not what Tetra3D expects"})
	parent.Rotation = scenetest.Turn(v(1, 2, 3), 50)
	child := s.Object("Same", v(0, 0, 0), scenetest.Wedge(1), nil)
	child.Matrix = [16]float64{0, 0, 2, 0, 0, 1, 0, 0, 3, 0, 0, 0, 5, 6, 7, 1}
	s.Adopt(parent, child)
	s.Cameras = []*gltf.Camera{{Type: "perspective", Perspective: &gltf.Perspective{Yfov: 1, Znear: 1}}}
	s.Empty("", v(0, 0, 0), nil).Camera = gltf.Index(0)

	file := parse(t, s)
	library := export(t, file)
	for i, path := range []string{"n0", "n0/n1"} {
		got := library.ExportedScene.Root.Get(path).(*tetra3d.Model).Transform()
		for c, want := range file.Nodes[i].World {
			if !near(got[c/4][c%4], float32(want)) {
				t.Fatalf("%s is at %v, want %v", path, got, file.Nodes[i].World)
			}
		}
	}
}

func TestAHeavyMeshIsCutIntoPartsThatTetra3DCanDraw(t *testing.T) {
	s := scenetest.New()
	s.Object("Ground", v(0, 0, 0), scenetest.Plane(110), nil)
	mesh := export(t, parse(t, s)).Meshes[0]
	if len(mesh.Triangles) != 2*110*110 || len(mesh.MeshParts) != 2 {
		t.Errorf("got %d triangles in %d parts", len(mesh.Triangles), len(mesh.MeshParts))
	}
}

// FuzzExport holds that Tetra3D can load whatever is read.
func FuzzExport(f *testing.F) {
	for _, s := range []*scenetest.Scene{skinned(), textured("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture(f, 1, 1)))} {
		f.Add(s.GLB(f))
		f.Add(s.GLTF(f))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Parse("fuzz", data); err == nil {
			export(t, file)
		}
	})
}

func TestMaterialsAreReadAndExported(t *testing.T) {
	s := textured("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture(t, 4, 2)))
	s.Materials[0].AlphaMode = gltf.AlphaMask
	s.Materials[0].PBRMetallicRoughness.BaseColorTexture.Extensions = gltf.Extensions{
		"KHR_texture_transform": scenetest.Props{"offset": []float64{0.5, 0}, "scale": []float64{2, 3}},
	}
	grey := &gltf.PBRMetallicRoughness{BaseColorFactor: &[4]float64{0.8, 0.8, 0.8, 0.5}}
	s.Materials = append(s.Materials,
		&gltf.Material{PBRMetallicRoughness: grey, EmissiveFactor: [3]float64{1, 0.25, 0}},
		&gltf.Material{PBRMetallicRoughness: grey, AlphaMode: gltf.AlphaBlend})

	file := parse(t, s)
	if uvs := file.Meshes[0].Primitives[0].UVs; !slices.Contains(uvs, [2]float32{2.5, 3}) {
		t.Errorf("the texture transform was not applied: %v", uvs)
	}
	library, materials := export(t, file), file.Materials
	if m := materials[0]; m.Alpha != gltf.AlphaMask || file.Texture(0) == nil || file.Texture(0).Bounds().Dx() != 4 {
		t.Errorf("the cut-out is %+v", m)
	}
	if m := materials[1]; !m.Unlit || m.Color != [4]float64{1, 0.25, 0, 1} || !library.Materials[1].Shadeless {
		t.Errorf("the lamp is %+v", m)
	}
	if glass := library.Materials[2]; glass.TransparencyMode != tetra3d.TransparencyModeTransparent || glass.Color.A != 0.5 {
		t.Errorf("the glass is %+v", glass)
	}
}

// skinned is a square that follows a hand, with no bind poses and weights that add up to a half.
func skinned() *scenetest.Scene {
	s := scenetest.New()
	p := fan(modeler.WritePosition(s.Document, square))
	p.Attributes[gltf.JOINTS_0] = modeler.WriteJoints(s.Document, slices.Repeat([][4]uint8{{1, 0, 0, 0}}, 4))
	p.Attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(s.Document, slices.Repeat([][4]float32{{0.5}}, 4))
	show(s, p).Skin = gltf.Index(0)
	s.Adopt(s.Empty("hip", v(0, 0, 0), nil), s.Box("hand", v(0, 0, 0), v(2, 2, 2), nil))
	s.Skins = []*gltf.Skin{{Joints: []int{1, 2}}}
	return s
}

func TestAFrozenSkinStandsWhereItsBonesPutItWhateverItsOwnTransform(t *testing.T) {
	s := skinned()
	s.Nodes[0].Translation, s.Nodes[0].Scale, s.Nodes[0].Rotation = [3]float64{9, 9, 9}, [3]float64{2, 3, 4}, scenetest.Turn(v(1, 2, 3), 40)
	s.Nodes[1].Translation, s.Nodes[2].Rotation = [3]float64{5, 0, 0}, scenetest.Turn(v(0, 0, 1), 90)
	file := parse(t, s)
	if err := file.FreezeSkins(); err != nil {
		t.Fatal(err)
	}
	node := file.Nodes[0]
	for i, position := range file.Meshes[node.Mesh].Primitives[0].Positions {
		rest, got := parse(t, s).Meshes[0].Primitives[0].Positions[i], node.World.Point(widen(position))
		if want := v(5-float64(rest[1]), float64(rest[0]), 0); want.Dist(got) > 1e-4 {
			t.Errorf("the vertex %v is at %v, want %v", rest, got, want)
		}
	}
	if library := export(t, file); len(library.Meshes) != 2 {
		t.Errorf("want the frozen mesh and the hand, got %d meshes", len(library.Meshes))
	}
}
