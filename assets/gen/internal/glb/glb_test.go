package glb

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets/gen/internal/mesh"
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
	box := NewModel("box", mesh.Box(1, 1, 1), &Material{Name: "plain"})
	_, doc := encode(t, &Node{Name: "a", Model: box}, &Node{Name: "b", Model: box, Pos: mesh.V(1, 2, 3)})
	attributes := doc.Meshes[0].Primitives[0].Attributes
	if corners := doc.Accessors[attributes[gltf.POSITION]].Count; len(doc.Meshes) != 1 || len(attributes) != 1 || corners != 8 {
		t.Errorf("%d meshes, attributes %v, %d corners", len(doc.Meshes), attributes, corners)
	}
	if b := doc.Nodes[1]; b.Translation != [3]float64{1, 2, 3} || b.Scale != gltf.DefaultScale || b.Rotation != gltf.DefaultRotation {
		t.Errorf("node b is %+v", b)
	}
}

func TestColoursAreStoredLinear(t *testing.T) {
	_, doc := encode(t, &Node{Model: NewModel("box", mesh.Box(1, 1, 1).Paint(mesh.Hex(0x808080)), nil)})
	colors, err := modeler.ReadAccessor(doc, doc.Accessors[doc.Meshes[0].Primitives[0].Attributes[gltf.COLOR_0]], nil)
	if err != nil {
		t.Fatal(err)
	}
	if red := float64(colors.([][4]uint16)[0][0]) / math.MaxUint16; math.Abs(red-0.2159) > 1e-3 {
		t.Errorf("mid grey is stored as %.4f", red)
	}
}

func TestRoundingErrorsDoNotChangeTheFile(t *testing.T) {
	ball := mesh.Blob(mesh.V(1, 1, 1), 8, 4).Smooth(90)
	plain, _ := encode(t, &Node{Model: NewModel("ball", ball, nil)})
	turned, _ := encode(t, &Node{Model: NewModel("ball", ball.RotateX(120).RotateX(240), nil), Pos: mesh.V(-1e-12, 0, 0)})
	if !bytes.Equal(plain, turned) {
		t.Error("a full turn changed the bytes")
	}
}

func TestAFaultySceneIsRefusedByName(t *testing.T) {
	twice := &Node{Name: "twin"}
	for want, scene := range map[string]Scene{
		`"twin" is in the scene twice`:  {Nodes: []*Node{twice, twice}},
		`"void" has no triangles`:       {Nodes: []*Node{{Model: NewModel("void", nil, nil)}}},
		`"lost": a corner's position`:   {Nodes: []*Node{{Model: NewModel("lost", mesh.Box(1, 1, 1).Move(math.NaN(), 0, 0), nil)}}},
		`"wave" moves "twin", which is`: {Clips: []Clip{{Name: "wave", Tracks: []Track{{Node: twice}}}}},
	} {
		if _, err := scene.Encode(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
