package gltfio

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"pgregory.net/rapid"

	"lanternfall/internal/content/scenetest"
)

var v = scenetest.V

// square is a unit square's corners, in order round it.
var square = [][3]float32{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}

func parse(t testing.TB, s *scenetest.Scene) *File {
	t.Helper()
	file, err := Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// show puts one primitive in the scene.
func show(s *scenetest.Scene, primitive *gltf.Primitive) *gltf.Node {
	s.Meshes = append(s.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{primitive}})
	node := s.Empty("Thing", v(0, 0, 0), nil)
	node.Mesh = gltf.Index(len(s.Meshes) - 1)
	return node
}

func fan(positions int) *gltf.Primitive {
	return &gltf.Primitive{Mode: gltf.PrimitiveTriangleFan, Attributes: gltf.PrimitiveAttributes{gltf.POSITION: positions}}
}

func TestEveryWayToStoreASquareGivesTheSameSquare(t *testing.T) {
	for name, store := range map[string]func(doc *gltf.Document) *gltf.Primitive{
		"a fan": func(doc *gltf.Document) *gltf.Primitive { return fan(modeler.WritePosition(doc, square)) },
		"a stitched strip": func(doc *gltf.Document) *gltf.Primitive {
			p := fan(modeler.WritePosition(doc, square))
			p.Mode, p.Indices = gltf.PrimitiveTriangleStrip, gltf.Index(modeler.WriteAccessor(doc, 0, []uint8{0, 1, 3, 2, 2, 2}))
			return p
		},
		"a list with a corner left over": func(doc *gltf.Document) *gltf.Primitive {
			p := fan(modeler.WritePosition(doc, square))
			p.Mode, p.Indices = gltf.PrimitiveTriangles, gltf.Index(modeler.WriteIndices(doc, []uint32{0, 1, 2, 0, 2, 3, 1}))
			return p
		},
		"interleaved": func(doc *gltf.Document) *gltf.Primitive {
			indices, _ := modeler.WriteAccessorsInterleaved(doc, make([][2]float32, 4), square)
			return fan(indices[1])
		},
		"quantised": func(doc *gltf.Document) *gltf.Primitive {
			positions := modeler.WriteAccessor(doc, gltf.TargetArrayBuffer, [][3]int16{{0, 0, 0}, {32767, 0, 0}, {32767, 32767, 0}, {0, 32767, 0}})
			doc.Accessors[positions].Normalized = true
			return fan(positions)
		},
		"sparse over nothing": func(doc *gltf.Document) *gltf.Primitive {
			doc.Accessors = append(doc.Accessors, &gltf.Accessor{Count: 4, Type: gltf.AccessorVec3, Sparse: &gltf.Sparse{
				Count:   3,
				Indices: gltf.SparseIndices{BufferView: modeler.WriteBufferView(doc, 0, []uint16{1, 2, 3, 0}), ComponentType: gltf.ComponentUshort},
				Values:  gltf.SparseValues{BufferView: modeler.WriteBufferView(doc, 0, square[1:])},
			}})
			return fan(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := scenetest.New()
			show(s, store(s.Document))
			p := parse(t, s).Meshes[0].Primitives[0]
			area := 0.0
			for corners := range slices.Chunk(p.Indices, 3) {
				a, b, c := widen(p.Positions[corners[0]]), widen(p.Positions[corners[1]]), widen(p.Positions[corners[2]])
				area += b.Sub(a).Cross(c.Sub(a)).Z / 2
				if normal := p.Normals[corners[0]]; normal != [3]float32{0, 0, 1} {
					t.Errorf("a triangle's normal is %v", normal)
				}
			}
			if area != 1 || len(p.Indices) != 6 {
				t.Errorf("got %d corners that cover %v, want 6 that cover 1", len(p.Indices), area)
			}
		})
	}
}

func TestShapeKeysAreBakedInAtTheirWeights(t *testing.T) {
	s := scenetest.New()
	p := fan(modeler.WritePosition(s.Document, square))
	p.Targets = []gltf.PrimitiveAttributes{{gltf.POSITION: modeler.WritePosition(s.Document, square)}}
	show(s, p)
	s.Meshes[0].Weights = []float64{0.5}
	if got := parse(t, s).Meshes[0].Primitives[0].Positions; !slices.Contains(got, [3]float32{1.5, 1.5, 0}) {
		t.Errorf("the square did not grow by half: %v", got)
	}
}

func TestInstancesBecomeObjects(t *testing.T) {
	s := scenetest.New()
	node := s.Box("Post", v(10, 0, 0), v(2, 2, 2), scenetest.Props{"kind": "decor"})
	places := modeler.WritePosition(s.Document, square)
	node.Extensions = gltf.Extensions{"EXT_mesh_gpu_instancing": scenetest.Props{"attributes": scenetest.Props{"TRANSLATION": places}}}
	var got [][3]float64
	for _, node := range parse(t, s).Nodes {
		if node.Mesh >= 0 && node.Name == "Post" && node.Properties["kind"] == "decor" {
			got = append(got, array3(node.World.column(3)))
		}
	}
	if want := [][3]float64{{10, 0, 0}, {11, 0, 0}, {11, 1, 0}, {10, 1, 0}}; !reflect.DeepEqual(got, want) {
		t.Errorf("posts at %v, want %v", got, want)
	}
}

func TestAMatrixSurvivesBeingSplitEvenIfItMirrors(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var local Transform
		for i := range 3 {
			local.Translation[i] = rapid.Float64Range(-9, 9).Draw(t, "translation")
			local.Scale[i] = rapid.SampledFrom([]float64{-3, -1, 0.1, 1, 7}).Draw(t, "scale")
		}
		for i := range 4 {
			local.Rotation[i] = float64(rapid.IntRange(-3, 3).Draw(t, "rotation"))
		}
		local.Rotation = unitQuaternion(local.Rotation)
		whole := local.matrix()
		for i, got := range whole.decompose().matrix() {
			if math.Abs(got-whole[i]) > 1e-9 {
				t.Fatalf("element %d became %v, from %v", i, got, whole[i])
			}
		}
	})
}

func TestOnlyTheDefaultSceneIsRead(t *testing.T) {
	s := scenetest.Level()
	s.Scenes = append(s.Scenes, &gltf.Scene{Nodes: []int{1}, Extras: scenetest.Props{"title": "Second"}})
	s.Scene = gltf.Index(1)
	if file := parse(t, s); !slices.Equal(file.Order, []int{1}) || file.Properties["title"] != "Second" {
		t.Errorf("got nodes %v and properties %v", file.Order, file.Properties)
	}
	s.Scenes, s.Scene = nil, nil
	if file := parse(t, s); len(file.Order) != 2 {
		t.Errorf("without scenes, got nodes %v, want all", file.Order)
	}
}

func TestABrokenFileIsRefusedWithItsCause(t *testing.T) {
	document := func(rest string) string { return `{"asset":{"version":"2.0"},` + rest + `}` }
	mesh := func(accessor string) string {
		return document(`"nodes":[{"name":"Rock","mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],` +
			`"buffers":[{"byteLength":3,"uri":"data:;base64,AAAA"}],"bufferViews":[{"buffer":0,"byteLength":3}],` +
			`"accessors":[{"componentType":5126,` + accessor + `}]`)
	}
	whole := string(scenetest.Level().GLB(t))
	for want, text := range map[string]string{
		"is empty":                   "",
		"not a glTF file":            "\x89PNG\r\n\x1a\n\x00\x00",
		"File > Export":              "BLENDER-v304",
		"cut short":                  whole[:len(whole)-9],
		"line 2":                     "{\n\"asset\" 1}",
		"no asset version":           `{"name":"package"}`,
		`version "1.0"`:              `{"asset":{"version":"1.0"},"nodes":{}}`,
		"KHR_draco_mesh_compression": document(`"extensionsRequired":["KHR_draco_mesh_compression"]`),
		"VENDOR_new":                 document(`"extensionsRequired":["KHR_lights_punctual","VENDOR_new"]`),
		"node 0 does not exist":      document(`"nodes":[null]`),
		"mesh 3 does not exist":      document(`"nodes":[{"mesh":3}]`),
		"scene 2 does not exist":     document(`"scene":2,"scenes":[{}]`),
		"cycle":                      document(`"nodes":[{"children":[1]},{"children":[0]}]`),
		"two parents":                document(`"nodes":[{"children":[2]},{"children":[2]},{}]`),
		"too large to be a number":   document(`"nodes":[{"scale":[1e308,1,1]}]`),
		`"Rock": an accessor's 3`:    mesh(`"bufferView":0,"count":3,"type":"VEC3"`),
		"where VEC3 is needed":       mesh(`"count":3,"type":"SCALAR"`),
		"500,000 triangles":          mesh(`"count":2000000000,"type":"VEC3"`),
		"20,000 nodes":               document(`"nodes":[{}` + strings.Repeat(",{}", MaxNodes) + `]`),
		"a million objects":          document(`"meshes":[{}` + strings.Repeat(",{}", maxJSONContainers) + `]`),
		"2000000000 bytes":           document(`"buffers":[{"byteLength":2000000000}]`),
	} {
		_, err := Parse("bad.gltf", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "bad.gltf: ") {
			t.Errorf("got error %v, want one about %q", err, want)
		}
	}
}

func TestNestingAndTrianglesAreAllowedUpToTheirLimits(t *testing.T) {
	nested := func(depth int) *scenetest.Scene {
		s := scenetest.New()
		for parent := s.Empty("", v(0, 0, 0), nil); len(s.Nodes) < depth; parent = s.Nodes[len(s.Nodes)-1] {
			s.Adopt(parent, s.Empty("", v(1, 0, 0), nil))
		}
		return s
	}
	if deepest := parse(t, nested(64)).Nodes[63]; deepest.World[12] != 63 {
		t.Errorf("the deepest node is at x = %v, want 63", deepest.World[12])
	}
	if _, err := Parse("deep", nested(65).GLB(t)); err == nil || !strings.Contains(err.Error(), "nesting limit of 64") {
		t.Errorf("65 deep: got %v", err)
	}

	s := scenetest.New()
	mesh := s.AddMesh(scenetest.Plane(10))
	for range MaxTriangles / 200 {
		s.Empty("", v(0, 0, 0), nil).Mesh = mesh
	}
	parse(t, s)
	s.Empty("", v(0, 0, 0), nil).Mesh = mesh
	if _, err := Parse("heavy", s.GLB(t)); err == nil || !strings.Contains(err.Error(), "500,000 triangles") {
		t.Errorf("one copy too many: got %v", err)
	}
}

func TestAFileCutOffAtAnyByteIsAnError(t *testing.T) {
	whole := scenetest.Level().GLB(t)
	for length := range whole {
		if _, err := Parse("cut", bytes.Clone(whole[:length])); err == nil {
			t.Fatalf("the first %d of %d bytes loaded", length, len(whole))
		}
	}
}
