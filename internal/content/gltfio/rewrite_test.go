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

	"lanternfall/internal/graphics/scenetest"
)

func load(t testing.TB, rewrite func() ([]byte, error)) (*tetra3d.Library, []Material) {
	t.Helper()
	data, err := rewrite()
	if err != nil {
		t.Fatal(err)
	}
	library, err := tetra3d.LoadGLTFData(bytes.NewReader(data), nil)
	if err != nil {
		t.Fatal(err)
	}
	materials, err := Materials(data)
	if err != nil || len(materials) != len(library.Materials) {
		t.Fatalf("got %d materials for Tetra3D's %d: %v", len(materials), len(library.Materials), err)
	}
	return library, materials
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
	library, _ := load(t, file.RewriteLevel)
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
	library, _ := load(t, parse(t, s).RewriteLevel)
	mesh := library.Meshes[0]
	if len(mesh.Triangles) != 2*110*110 || len(mesh.MeshParts) != 2 {
		t.Errorf("got %d triangles in %d parts", len(mesh.Triangles), len(mesh.MeshParts))
	}
}

func TestMaterialsComeThroughTheRewrite(t *testing.T) {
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
	library, materials := load(t, file.RewriteLevel)
	if m := materials[0]; m.Alpha != CutOut || m.Texture == nil || m.Texture.Bounds().Dx() != 4 {
		t.Errorf("the cut-out is %+v", m)
	}
	if m := materials[1]; !m.Emissive || m.Color != [4]float64{1, 0.25, 0, 1} || !library.Materials[1].Shadeless {
		t.Errorf("the lamp is %+v", m)
	}
	if glass := library.Materials[2]; glass.TransparencyMode != tetra3d.TransparencyModeTransparent || glass.Color.A != 0.5 {
		t.Errorf("the glass is %+v", glass)
	}
}

// awkwardRig has a joint with a mesh, no bind poses, a skinned mesh outside
// the armature, weights that add up to a half, and a cubic clip.
func awkwardRig() *scenetest.Scene {
	s := scenetest.New()
	p := fan(modeler.WritePosition(s.Document, square))
	p.Attributes[gltf.JOINTS_0] = modeler.WriteJoints(s.Document, slices.Repeat([][4]uint8{{1, 0, 0, 0}}, 4))
	p.Attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(s.Document, slices.Repeat([][4]float32{{0.5}}, 4))
	show(s, p).Skin = gltf.Index(0)
	s.Adopt(s.Empty("hip", v(0, 0, 0), nil), s.Box("hand", v(0, 0, 0), v(2, 2, 2), nil))
	s.Skins = []*gltf.Skin{{Joints: []int{1, 2}}}
	s.Animations = []*gltf.Animation{{
		Name:     "wave",
		Channels: []*gltf.AnimationChannel{{Target: gltf.AnimationChannelTarget{Node: gltf.Index(2), Path: gltf.TRSTranslation}}},
		Samplers: []*gltf.AnimationSampler{{
			Interpolation: gltf.InterpolationCubicSpline,
			Input:         modeler.WriteAccessor(s.Document, 0, []float32{0, 1}),
			Output:        modeler.WriteAccessor(s.Document, 0, [][3]float32{{}, {}, {}, {}, {32, 0, 0}, {}}),
		}},
	}}
	return s
}

func TestAnAwkwardRigLoadsClonesAndPlays(t *testing.T) {
	library, _ := load(t, parse(t, awkwardRig()).RewriteModel)
	clone := library.ExportedScene.Root.Get(Armature).Clone()
	skin := clone.Get("Thing_skin").(*tetra3d.Model)
	if skin.SkinRoot != clone || !clone.Get("hip/hand/hand_bone").IsBone() {
		t.Errorf("the clone is bound to %v", skin.SkinRoot)
	}
	if weights := skin.Mesh().VertexWeights[0]; !slices.Equal(weights, []float32{1}) {
		t.Errorf("weights are %v, want them to add up to 1", weights)
	}
	player := clone.AnimationPlayer()
	player.Play(library.AnimationByName("wave"))
	player.SetPlayhead(0.25)
	if x := clone.Get("hip/hand").LocalPosition().X; !near(x, 5) {
		t.Errorf("a quarter of the way along an eased curve to 32, the hand is at %v, want 5", x)
	}
}

func TestBindPosesAreWrittenBackUnchanged(t *testing.T) {
	s := awkwardRig()
	pose := []float32{0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1}
	poses := modeler.WriteAccessor(s.Document, 0, slices.Repeat(pose, 2))
	s.Accessors[poses].Type, s.Accessors[poses].Count = gltf.AccessorMat4, 2
	s.Skins[0].InverseBindMatrices = &poses
	data, err := parse(t, s).RewriteModel()
	if err != nil {
		t.Fatal(err)
	}
	file, err := Parse("rewritten", data)
	if err != nil {
		t.Fatal(err)
	}
	written, _ := openAccessor(file.doc, *file.doc.Skins[0].InverseBindMatrices, gltf.AccessorMat4)
	for c, want := range pose {
		if got := written.at(1, c); got != float64(want) {
			t.Errorf("element %d is %v, want %v", c, got, want)
		}
	}
}

// FuzzModel holds that whatever is read and rewritten, Tetra3D can load and clone.
// Its seeds are JSON, whose structure a fuzzer can change without breaking a chunk's length.
func FuzzModel(f *testing.F) {
	for _, s := range []*scenetest.Scene{awkwardRig(), textured("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture(f, 1, 1)))} {
		f.Add(s.GLB(f))
		f.Add(s.GLTF(f))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse("fuzz", data)
		if err != nil {
			return
		}
		load(t, file.RewriteLevel)
		if rewritten, err := file.RewriteModel(); err == nil {
			library, _ := load(t, func() ([]byte, error) { return rewritten, nil })
			library.ExportedScene.Root.Get(Armature).Clone()
		}
	})
}

func TestAFrozenSkinStandsWhereItsBonesPutItWhateverItsOwnTransform(t *testing.T) {
	s := awkwardRig()
	s.Nodes[0].Translation, s.Nodes[0].Scale, s.Nodes[0].Rotation = [3]float64{9, 9, 9}, [3]float64{2, 3, 4}, scenetest.Turn(v(1, 2, 3), 40)
	s.Nodes[1].Translation, s.Nodes[2].Rotation = [3]float64{5, 0, 0}, scenetest.Turn(v(0, 0, 1), 90)
	file := parse(t, s)
	if err := file.FreezeSkins(); err != nil {
		t.Fatal(err)
	}
	node := file.Nodes[0]
	for i, position := range file.Meshes[node.Mesh].Primitives[0].Positions {
		rest, got := parse(t, s).Meshes[0].Primitives[0].Positions[i], node.World.Point(widen(position))
		if want := v(5-float64(rest[1]), float64(rest[0]), 0); want.Dist(v(got[0], got[1], got[2])) > 1e-4 {
			t.Errorf("the vertex %v is at %v, want %v", rest, got, want)
		}
	}
	if library, _ := load(t, file.RewriteLevel); len(library.Meshes) != 2 {
		t.Errorf("want the frozen mesh and the hand, got %d meshes", len(library.Meshes))
	}
}
