package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

var (
	red   = tetra3d.NewColor4(1, 0, 0, 1)
	green = tetra3d.NewColor4(0, 1, 0, 1)
	blue  = tetra3d.NewColor4(0, 0, 1, 1)
)

// set is a black, unlit scene without fog, seen from the origin down -Z.
type set struct {
	scene  *tetra3d.Scene
	camera *tetra3d.Camera
}

func newSet() set {
	s := set{tetra3d.NewScene("test"), tetra3d.NewCamera("test", 0, 0)}
	s.scene.World.ClearColor = tetra3d.NewColor4(0, 0, 0, 1)
	s.scene.World.LightingOn, s.scene.World.FogOn = false, false
	return s
}

// card adds a square that faces the camera from a distance, and returns it with its material.
func (s set) card(tint tetra3d.Color4, distance float32) (*tetra3d.Model, *tetra3d.Material) {
	material := tetra3d.NewMaterial("card")
	material.Color = tint
	var vertices []Vertex
	for _, corner := range []tetra3d.Vector3{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		vertices = append(vertices, Vertex{
			Position: corner.Scale(distance / 2), Normal: tetra3d.Vector3{Z: 1},
			UV: tetra3d.Vector2{X: (corner.X + 1) / 2, Y: (corner.Y + 1) / 2}, Color: tetra3d.NewColor4(1, 1, 1, 1),
		})
	}
	model := tetra3d.NewModel("card", NewMesh("card", material, vertices, []int{0, 1, 2, 0, 2, 3}))
	model.SetLocalZ(-distance)
	s.scene.Root.AddChildren(model)
	return model, material
}

func (s set) wantMiddle(t *testing.T, why string, red, green, blue uint8) {
	t.Helper()
	if got := Picture(s.scene, s.camera, 32, 18).RGBAAt(17, 8); got != (color.RGBA{red, green, blue, 255}) {
		t.Errorf("%s: the middle is %v, want %d %d %d", why, got, red, green, blue)
	}
}

func TestLayersDecideWhatIsInFrontAndWhatIsTooFar(t *testing.T) {
	s := newSet()
	_, sky := s.card(blue, 1)
	StyleOf(sky).Layer = Sky
	_, far := s.card(green, 900)
	s.wantMiddle(t, "the world ends at Far", 0, 0, 255)
	StyleOf(far).Layer = Backdrop
	s.wantMiddle(t, "a backdrop does not, and is before the sky", 0, 255, 0)
	s.camera.Move(0, 0, -950)
	s.wantMiddle(t, "the sky goes with the eye", 0, 0, 255)
}

func TestSeeThroughPartsAreDrawnByRenderOrderThenFromFarToNear(t *testing.T) {
	s := newSet()
	_, near := s.card(red, 2)
	_, far := s.card(green, 5)
	near.TransparencyMode, far.TransparencyMode = tetra3d.TransparencyModeTransparent, tetra3d.TransparencyModeTransparent
	s.wantMiddle(t, "by distance", 255, 0, 0)
	far.RenderOrder = 1
	s.wantMiddle(t, "by order", 0, 255, 0)
	far.Blend = ebiten.BlendLighter
	s.wantMiddle(t, "added", 255, 255, 0)
}

func TestASilhouetteShowsOnlyBehindSomethingWellInFront(t *testing.T) {
	s := newSet()
	_, hero := s.card(red, 6)
	StyleOf(hero).Silhouette = blue
	s.wantMiddle(t, "in the open", 255, 0, 0)
	s.card(green, 5.5)
	s.wantMiddle(t, "behind its own arm", 0, 255, 0)
	s.card(green, 3)
	s.wantMiddle(t, "behind a wall", 0, 0, 255)
}

func TestHidingANodeHidesItsChildren(t *testing.T) {
	s := newSet()
	model, _ := s.card(red, 3)
	parent := tetra3d.NewNode("parent")
	s.scene.Root.AddChildren(parent)
	parent.AddChildren(model)
	s.wantMiddle(t, "shown", 255, 0, 0)
	parent.SetVisible(false, false)
	s.wantMiddle(t, "hidden", 0, 0, 0)
}

func TestFogIsSetInMetresAndThinnedByClarity(t *testing.T) {
	s := newSet()
	SetFog(s.scene.World, s.camera, blue, 10, 60)
	_, material := s.card(red, 30)
	s.wantMiddle(t, "whole", 153, 0, 102)
	StyleOf(material).Clarity = 0.5
	s.wantMiddle(t, "thinned", 204, 0, 51)
	material.Fogless = true
	s.wantMiddle(t, "fogless", 255, 0, 0)
}

func TestMirroredAndSwayedModelsAreDrawn(t *testing.T) {
	s := newSet()
	model, _ := s.card(red, 3)
	model.SetLocalScale(-1, 1, 1)
	s.wantMiddle(t, "mirrored", 255, 0, 0)
	model.VertexTransformFunction = func(position, normal tetra3d.Vector3, _ int) (tetra3d.Vector3, tetra3d.Vector3) {
		return position.Add(tetra3d.Vector3{Y: 2}), normal
	}
	s.wantMiddle(t, "swayed aside", 0, 0, 0)
}

func TestAClonedMaterialHasItsOwnCopyOfTheStyle(t *testing.T) {
	s := newSet()
	model, original := s.card(tetra3d.NewColor4(1, 1, 1, 1), 3)
	picture := image.NewRGBA(image.Rect(0, 0, 2, 2))
	picture.Set(0, 0, color.Black)
	picture.Set(1, 0, color.RGBA{9, 8, 7, 255})
	StyleOf(original).Texture = NewTexture(picture)
	clone := original.Clone()
	StyleOf(clone).Scroll.X = 0.5
	s.wantMiddle(t, "the original", 9, 8, 7)
	model.Mesh().MeshParts[0].Material = clone
	s.wantMiddle(t, "the clone", 0, 0, 0)
}

func TestAMeshCanBeRewrittenAndShownBetweenFrames(t *testing.T) {
	s, g, r := newSet(), newGatherer(), raster.New(1)
	corners := slices.Repeat([]Vertex{{Color: tetra3d.NewColor4(1, 1, 1, 1)}}, 3)
	mesh := NewMesh("pool", tetra3d.NewMaterial("pool"), corners, slices.Repeat([]int{0, 1, 2}, 10))
	model := tetra3d.NewModel("pool", mesh)
	model.FrustumCulling = false
	s.scene.Root.AddChildren(model)
	copy(mesh.VertexPositions, []tetra3d.Vector3{{Z: -3}, {X: 1, Z: -3}, {Y: 1, Z: -3}})
	for _, c := range [][2]int{{2, 2}, {0, 0}, {99, 10}, {6, 6}} {
		ShowTriangles(mesh, c[0])
		if r.Paint(g.gather(s.scene, s.camera, 32, 18)); r.Triangles() != c[1] {
			t.Errorf("showing %d drew %d", c[0], r.Triangles())
		}
	}
}

func TestTheLensAgreesWithTetra3DsCamera(t *testing.T) {
	camera := tetra3d.NewCamera("test", 640, 360)
	camera.SetFar(1e5) // Tetra3D zooms out by near/far.
	camera.SetLocalPosition(3, 4, 5)
	camera.Rotate(0.3, 1, 0.1, 0.5)
	point := tetra3d.Vector3{X: 1, Y: 3, Z: -4}
	want := camera.WorldToScreenPixels(point)
	l, b := newLens(camera, 640, 360), box{centre: point}
	x, _ := b.against(&l.world[0])
	y, _ := b.against(&l.world[1])
	w, _ := b.against(&l.world[2])
	if x, y = 320+320*x/w, 180-180*y/w; math.Hypot(float64(x-want.X), float64(y-want.Y)) > 0.01 {
		t.Errorf("got %v, %v; want %v", x, y, want)
	}
}

func TestTheShadersCompile(t *testing.T) {
	programs := []program{{pass: harvestPass}, {pass: blurPass}, {pass: finishPass}}
	for pass := range colorPass + 1 {
		programs = append(programs, program{pass: pass}, program{pass, true, false, true, false}, program{pass, true, true, true, true})
	}
	for _, p := range programs {
		if _, err := p.compile(); err != nil {
			t.Errorf("%+v: %v", p, err)
		}
	}
}
