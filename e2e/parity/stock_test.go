//go:build e2e

package parity

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	_ "lanternfall/game" // as a host program would
	"lanternfall/internal/graphics/render"
	"lanternfall/physics"
)

// stockPicture draws a scene with nothing but Tetra3D, from where another camera is.
func stockPicture(scene *tetra3d.Scene, from *tetra3d.Camera) *image.RGBA {
	camera := tetra3d.NewCamera("stock", width, height)
	camera.PerspectiveCorrectedTextureMapping = true
	camera.SetWorldTransform(from.Transform())
	camera.SetFieldOfView(from.FieldOfView())
	camera.SetFar(from.Far())
	camera.ClearWithColor(scene.World.ClearColor)
	camera.RenderScene(scene)
	return render.Pixels(camera.ColorTexture())
}

// uploadTextures gives the GPU the pictures that materials keep in memory for the rasterizer.
func uploadTextures(model *tetra3d.Model, uploaded map[*render.Texture]*ebiten.Image) {
	for _, material := range model.Mesh().Materials() {
		texture := render.StyleOf(material).Texture
		if texture != nil && uploaded[texture] == nil {
			w, h := texture.Size()
			uploaded[texture] = ebiten.NewImageFromImage(texture.Levels().SubImage(image.Rect(0, 0, w, h)))
		}
		material.Texture = uploaded[texture]
	}
}

// overlap is the share of the pixels that either pair of pictures differs in, that both do.
func overlap(a, b [2]*image.RGBA) (share float64, either int) {
	both := 0
	for y := range height {
		for x := range width {
			inA, inB := a[0].RGBAAt(x, y) != a[1].RGBAAt(x, y), b[0].RGBAAt(x, y) != b[1].RGBAAt(x, y)
			if inA && inB {
				both++
			}
			if inA || inB {
				either++
			}
		}
	}
	return float64(both) / float64(either), either
}

func TestAStockTetra3DCameraDrawsTheLevelAndTheRunningHero(t *testing.T) {
	playback := screen(t, "meadow")
	playback.Seek(50)
	// Looking down keeps the ground from crossing the near plane, which Tetra3D does not clip at.
	frame := playback.Run.Frame()
	frame.Camera.Target = frame.After.Hero.Pos.Up(1)
	frame.Camera.Eye = frame.Camera.Target.Add(physics.Vec3{X: 3, Y: 4, Z: 1})
	playback.Update(frame, nil, 0)
	scene, uploaded := playback.Scene(), map[*render.Texture]*ebiten.Image{}
	render.EffectsOf(scene).Gloom.Strength = 0 // which Tetra3D has no word for
	var hero []*tetra3d.Model
	for _, node := range scene.Root.Children(true) {
		if model, isModel := node.(*tetra3d.Model); isModel {
			uploadTextures(model, uploaded)
			if model.SkinRoot != nil && model.SkinRoot.WorldPosition().DistanceTo(playback.Camera().WorldPosition()) < 6.5 {
				hero = append(hero, model)
			}
		}
	}
	var ours, stock [2]*image.RGBA // with the hero, and without
	for i := range ours {
		ours[i], stock[i] = render.Picture(scene, playback.Camera(), width, height), stockPicture(scene, playback.Camera())
		for _, model := range hero {
			model.SetVisible(false, false)
		}
	}
	if *keep != "" {
		if err := savePair(filepath.Join(*keep, "stock.png"), [2]*image.RGBA{ours[0], stock[0]}); err != nil {
			t.Error(err)
		}
	}
	// Some faces come out in the wrong order, as Tetra3D has no depth test within a mesh part.
	different := differing(ours[0], stock[0])
	shared, pixels := overlap(ours, stock)
	t.Logf("%.1f%% of the picture differs, and %.1f%% of the hero's %d pixels are shared", 100*different, 100*shared, pixels)
	if isBlank(ours[1]) || different > 0.1 || pixels < 2000 || shared < 0.9 {
		t.Error("the stock camera's picture is not ours; see them with -keep")
	}
}

func TestAProgramThatImportsTheGameStillHasItsTrianglesSorted(t *testing.T) {
	scene, camera, _ := newStress()
	scene.World.FogOn = false
	var vertices []render.Vertex
	for _, distance := range []float32{5, 5.1, 4.9, 20} { // only the nearest is green
		color := tetra3d.NewColor4(1, 0, 0, 1)
		if distance < 5 {
			color.R, color.G = 0, 1
		}
		for _, corner := range []tetra3d.Vector3{{X: -1, Y: -1}, {X: 1, Y: -1}, {Y: 1}} {
			vertices = append(vertices, render.Vertex{Position: corner.Sub(tetra3d.Vector3{Z: distance}), Color: color})
		}
	}
	mesh := render.NewMesh("cards", tetra3d.NewMaterial("cards"), vertices, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
	scene.Root.AddChildren(tetra3d.NewModel("cards", mesh))
	if got := stockPicture(scene, camera).RGBAAt(width/2, height/2); got.R != 0 || got.G != 255 {
		t.Errorf("the middle is %v, want green", got)
	}
}
