package glb

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/internal/content/shape"
)

func encode(t *testing.T, nodes ...*Node) ([]byte, *gltf.Document) {
	t.Helper()
	file, err := Scene{Name: "test", Nodes: nodes}.Encode()
	if err != nil {
		t.Fatal(err)
	}
	doc := new(gltf.Document)
	if err := gltf.NewDecoder(bytes.NewReader(file)).Decode(doc); err != nil {
		t.Fatal(err)
	}
	return file, doc
}

func TestASharedModelIsStoredOnceWithItsCornersWelded(t *testing.T) {
	box := &Model{"box", cube()}
	_, doc := encode(t, &Node{Name: "a", Model: box}, &Node{Name: "b", Model: box, Pos: shape.V(1, 2, 3)})
	attributes := doc.Meshes[0].Primitives[0].Attributes
	if corners := doc.Accessors[attributes[gltf.POSITION]].Count; len(doc.Meshes) != 1 || len(attributes) != 1 || corners != 8 {
		t.Errorf("%d meshes, attributes %v, %d corners", len(doc.Meshes), attributes, corners)
	}
	if b := doc.Nodes[1]; b.Translation != [3]float64{1, 2, 3} || b.Scale != gltf.DefaultScale || b.Rotation != gltf.DefaultRotation {
		t.Errorf("node b is %+v", b)
	}
}

func TestColoursAreStoredLinear(t *testing.T) {
	_, doc := encode(t, &Node{Model: &Model{"box", cube().Paint(0x808080)}})
	colors, err := modeler.ReadAccessor(doc, doc.Accessors[doc.Meshes[0].Primitives[0].Attributes[gltf.COLOR_0]], nil)
	if err != nil {
		t.Fatal(err)
	}
	if red := float64(colors.([][4]uint16)[0][0]) / math.MaxUint16; math.Abs(red-0.2159) > 1e-3 {
		t.Errorf("mid grey is stored as %.4f", red)
	}
}

func TestRoundingErrorsDoNotChangeTheFile(t *testing.T) {
	ball := shape.Ball(1, 8, 4, shape.Paint{}).Smooth(90)
	plain, _ := encode(t, &Node{Model: &Model{"ball", ball}})
	turned, _ := encode(t, &Node{Model: &Model{"ball", ball.RotateX(120).RotateX(240)}, Pos: shape.V(-1e-12, 0, 0)})
	if !bytes.Equal(plain, turned) {
		t.Error("a full turn changed the bytes")
	}
}

func TestAFaultySceneIsRefusedByName(t *testing.T) {
	twice, loop := &Node{Name: "twin"}, &Node{Name: "loop"}
	loop.Children = []*Node{loop}
	for want, scene := range map[string]Scene{
		`"twin" is in the scene twice`:  {Nodes: []*Node{twice, twice}},
		`"loop" is in the scene twice`:  {Nodes: []*Node{loop}},
		`"void" has no triangles`:       {Nodes: []*Node{{Model: &Model{"void", nil}}}},
		`"lost": a corner's position`:   {Nodes: []*Node{{Model: &Model{"lost", cube().Move(math.NaN(), 0, 0)}}}},
		`"wave" moves "twin", which is`: {Clips: []Clip{{Name: "wave", Tracks: []Track{{Node: twice}}}}},
	} {
		if _, err := scene.Encode(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func cube() shape.Mesh { return shape.Box(1, 1, 1, shape.Plain(shape.White)) }

func TestEachMaterialOfAMeshIsAPrimitiveAndIsStoredOnce(t *testing.T) {
	lamp := shape.Join(cube(), cube().Move(0, 1, 0).Glowing(0xff0000), cube().Move(0, 2, 0))
	_, doc := encode(t, &Node{Model: &Model{"lamp", lamp}}, &Node{Model: &Model{"bulb", cube().Glowing(0xff0000)}})
	parts, bulb := doc.Meshes[0].Primitives, doc.Meshes[1].Primitives[0]
	if len(parts) != 2 || len(doc.Materials) != 2 || *bulb.Material != *parts[1].Material {
		t.Fatalf("%d primitives and %d materials", len(parts), len(doc.Materials))
	}
	if lit, glow := doc.Accessors[*parts[0].Indices].Count/3, doc.Materials[*bulb.Material].EmissiveFactor; lit != 24 || glow != [3]float64{1, 0, 0} {
		t.Errorf("%d lit triangles, and a glow of %v", lit, glow)
	}
	if *bulb.Indices != *parts[1].Indices || bulb.Attributes[gltf.POSITION] == parts[1].Attributes[gltf.POSITION] {
		t.Error("two cubes in different places should share their indices, and only those")
	}
}
