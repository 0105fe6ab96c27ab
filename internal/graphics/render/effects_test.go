package render

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solarlune/tetra3d"
)

type vec = tetra3d.Vector3

var brown = tetra3d.NewColor4(0.6, 0.4, 0.2, 1)

// quad adds a two-sided square round a centre, with two of its half sides given.
func (s set) quad(tint tetra3d.Color4, centre, across, along vec) (*tetra3d.Model, *tetra3d.Material) {
	model, material := s.card(tint, 2)
	mesh := model.Mesh()
	for i, corner := range mesh.VertexPositions {
		mesh.VertexPositions[i], mesh.VertexNormals[i] = across.Scale(corner.X).Add(along.Scale(corner.Y)), across.Cross(along).Unit()
	}
	mesh.UpdateBounds()
	model.SetLocalPositionVec(centre)
	material.BackfaceCulling = false
	return model, material
}

// newField is a brown floor, seen from straight above. A metre on it is ten pixels.
func newField() (set, *Effects, *tetra3d.Material) {
	s := newSet()
	s.camera.SetFieldOfView(90)
	s.camera.SetLocalPosition(0, 8, 0)
	s.camera.Rotate(1, 0, 0, -math.Pi/2)
	_, floor := s.quad(brown, vec{}, vec{X: 20}, vec{Z: -20})
	return s, EffectsOf(s.scene), floor
}

// floorAt is the colour that shows at a place on that floor.
func (s set) floorAt(quality Quality, x, z float32) color.RGBA {
	return PictureAt(quality, s.scene, s.camera, 160, 160).RGBAAt(int(80+10*x), int(80+10*z))
}

func wantNear(t *testing.T, why string, got color.RGBA, red, green, blue int) {
	t.Helper()
	if off := func(a uint8, b int) int { return max(int(a)-b, b-int(a)) }; max(off(got.R, red), off(got.G, green), off(got.B, blue)) > 2 {
		t.Errorf("%s: got %v, want %d %d %d", why, got, red, green, blue)
	}
}

func TestTheGloomDrainsAllButItsGladesAtEitherQuality(t *testing.T) {
	for _, quality := range []Quality{Plain, Fine} {
		s, effects, floor := newField()
		effects.Gloom = Gloom{Strength: 1, Tint: tetra3d.Color3{R: 0.5, G: 0.5, B: 1}, Front: tetra3d.Color3{R: 1}}
		for i := range 40 { // too many, and too far below to matter
			effects.Gloom.Glades = append(effects.Gloom.Glades, Glade{Center: vec{Y: -50 - float32(i)}, Radius: 1})
		}
		effects.Gloom.Glades = append(effects.Gloom.Glades, Glade{Center: vec{X: 3}, Radius: 4, Edge: 2})
		wantNear(t, "outside", s.floorAt(quality, -1.2, 0), 56, 56, 111)
		wantNear(t, "inside", s.floorAt(quality, 1.2, 0), 153, 102, 51)
		resting := s.floorAt(quality, -0.8, 0)
		effects.Gloom.Glades[40].Front = 1
		bright := s.floorAt(quality, -0.8, 0)
		effects.Calm = true
		if calm := s.floorAt(quality, -0.8, 0); bright.R < resting.R+90 || calm.R <= resting.R || calm.R > resting.R+50 {
			t.Errorf("%v: the edge is %v at rest, %v as a front and %v when calm", quality, resting, bright, calm)
		}
		StyleOf(floor).Vivid = 1
		wantNear(t, "vivid", s.floorAt(quality, -3, 0), 153, 102, 51)
	}
}

func TestALampLightsWhatIsNearAndFacesIt(t *testing.T) {
	s, effects, _ := newField()
	effects.Lamps = []Lamp{{Position: vec{X: -2, Y: 1}, Color: tetra3d.Color3{R: 3, G: 3, B: 3}, Reach: 5}}
	picture := PictureAt(Fine, s.scene, s.camera, 160, 160)
	for x := 61; x < 160; x++ {
		if fall := int(picture.RGBAAt(x-1, 80).B) - int(picture.RGBAAt(x, 80).B); fall < 0 || fall > 4 {
			t.Fatalf("the light falls by %d at column %d", fall, x)
		}
	}
	under := s.floorAt(Fine, -2, 0)
	effects.Calm = true
	if calm := s.floorAt(Fine, -2, 0); under.B < 110 || under.R == 255 || calm.B > 85 || calm.B < 60 {
		t.Errorf("under the lamp it is %v, and %v when calm", under, calm)
	}
	wantNear(t, "out of reach", s.floorAt(Fine, 3, 0), 153, 102, 51)
	wantNear(t, "plain", s.floorAt(Plain, -2, 0), 153, 102, 51)
	s.scene.World.LightingOn = true
	s.scene.World.AmbientLight.SetEnergy(1)
	figure, _ := s.quad(tetra3d.NewColor4(1, 1, 1, 1), vec{X: -2, Y: 0.1}, vec{X: 0.5}, vec{Z: -0.5})
	for i := range figure.Mesh().VertexColors[0].Colors() {
		figure.Mesh().VertexColors[0].Colors()[i] = brown
	}
	if got := s.floorAt(Plain, -2, 0); got.B < 70 {
		t.Errorf("a lit model under the lamp is %v", got)
	}
	s, effects, _ = newField()
	effects.Lamps = []Lamp{{Position: vec{Y: -1}, Color: tetra3d.Color3{R: 3, G: 3, B: 3}, Reach: 5}}
	wantNear(t, "from beneath", s.floorAt(Fine, 0, 0), 153, 102, 51)
}

func TestAShadowHasItsCastersShapeAndFallsOnlyBehindIt(t *testing.T) {
	s, effects, _ := newField()
	bar, _ := s.quad(blue, vec{X: -3, Y: 3}, vec{X: 0.5}, vec{Z: -2})
	effects.ToSun, effects.Shade, effects.Casters = vec{X: -2, Y: 1}, tetra3d.Color3{R: 0.5, G: 0.5, B: 1}, []Caster{{bar, 1}}
	for _, c := range []struct {
		x, z float32
		red  int
	}{{3, 0, 77}, {2.7, -1.8, 77}, {3.3, 1.7, 77}, {2.2, 0, 153}, {3.8, 0, 153}, {3, 2.3, 153}} {
		wantNear(t, "round the shadow", s.floorAt(Fine, c.x, c.z), c.red, 2*c.red/3, 51)
	}
	wantNear(t, "on itself", s.floorAt(Fine, -4.8, 0), 0, 0, 255)
	wantNear(t, "plain", s.floorAt(Plain, 3, 0), 153, 102, 51)
	bar.SetLocalPosition(-8, 5.5, 0)
	wantNear(t, "from out of view", s.floorAt(Fine, 3, 0), 77, 51, 51)
	bar.SetLocalPosition(5, -1, 0)
	wantNear(t, "from under the floor", s.floorAt(Fine, 3, 0), 153, 102, 51)
	bar.SetLocalPosition(-3, 3, 0)
	bar.SetVisible(false, false)
	wantNear(t, "hidden", s.floorAt(Fine, 3, 0), 153, 102, 51)
}

func TestRimAndSheenShowAtASlantAndOnlyAtFine(t *testing.T) {
	for name, give := range map[string]func(*Style){
		"rim": func(s *Style) { s.Rim.B = 1 }, "sheen": func(s *Style) { s.Sheen.B = 1 },
	} {
		s := newSet()
		s.scene.World.LightingOn = true
		s.scene.World.AmbientLight.SetEnergy(1)
		model, material := s.quad(tetra3d.NewColor4(1, 1, 1, 1), vec{Z: -10}, vec{X: 2}, vec{Y: 2})
		copy(model.Mesh().VertexColors[0].Colors(), []tetra3d.Color4{red, red, red, red})
		give(StyleOf(material))
		middle := func(quality Quality) uint8 { return PictureAt(quality, s.scene, s.camera, 300, 300).RGBAAt(150, 150).B }
		faceOn := middle(Fine)
		model.Rotate(1, 0, 0, -1.4)
		if faceOn > 2 || middle(Fine) < 60 || middle(Plain) != 0 {
			t.Errorf("the %s is %d face on, %d at a slant and %d when plain", name, faceOn, middle(Fine), middle(Plain))
		}
	}
}

func TestCalmTamesTheGlow(t *testing.T) {
	s, effects, _ := newField()
	_, material := s.quad(blue, vec{Y: 0.1}, vec{X: 2}, vec{Z: -2})
	StyleOf(material).Glow, effects.Glow = 1, 1
	full := s.floorAt(Fine, 2.2, 0).B - 51
	effects.Calm = true
	if calm := s.floorAt(Fine, 2.2, 0).B - 51; full < 40 || calm > full/2 {
		t.Errorf("the halo is %d, and %d when calm", full, calm)
	}
}

func TestAMaterialCanBeKeptToOneQuality(t *testing.T) {
	s, _, floor := newField()
	StyleOf(floor).Only = Plain
	wantNear(t, "plain", s.floorAt(Plain, 0, 0), 153, 102, 51)
	wantNear(t, "fine", s.floorAt(Fine, 0, 0), 0, 0, 0)
}

// Panes that are all but opaque must look as the depth test would have them, however they cross.
func TestBlendedPanesAreInDepthOrderAcrossAndWithinMeshes(t *testing.T) {
	for seed := range uint64(12) {
		s, random := newSet(), rand.New(rand.NewPCG(seed, 1))
		place := func(reach float32) vec {
			return vec{X: random.Float32() - 0.5, Y: random.Float32() - 0.5, Z: random.Float32() - 0.5}.Scale(2 * reach)
		}
		_, lake := s.quad(blue, vec{Y: -1, Z: 60 * (random.Float32() - 0.5)}, vec{X: 100}, vec{Z: -100})
		var vertices []Vertex
		var indices []int
		for i := range 3 * 14 {
			vertices = append(vertices, Vertex{Position: place(4).Sub(vec{Z: 8}), Color: tetra3d.NewColor4(float32(i/3+1)/14, float32(i/3%2), 0, 1)})
			indices = append(indices, i)
		}
		glass := tetra3d.NewMaterial("glass")
		glass.BackfaceCulling = seed%2 == 0
		s.scene.Root.AddChildren(tetra3d.NewModel("panes", NewMesh("panes", glass, vertices, indices)))
		want := Picture(s.scene, s.camera, 160, 90)
		lake.TransparencyMode, glass.TransparencyMode = tetra3d.TransparencyModeTransparent, tetra3d.TransparencyModeTransparent
		if wrong := differences(want, Picture(s.scene, s.camera, 160, 90)); wrong > 30 {
			t.Errorf("seed %d: %d pixels show the wrong pane", seed, wrong)
		}
	}
}

func differences(a, b *image.RGBA) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if !slices.EqualFunc(a.Pix[i:i+3], b.Pix[i:i+3], func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }) {
			count++
		}
	}
	return count
}
