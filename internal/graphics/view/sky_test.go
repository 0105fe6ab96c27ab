package view

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"testing"

	"github.com/qmuntal/gltf/modeler"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/graphics/view/sky"
	"lanternfall/level"
)

// skyAlone is a level's sky, in a scene that is magenta wherever the sky has a hole.
type skyAlone struct {
	*sky.Sky
	scene *tetra3d.Scene
}

func skyOf(t *testing.T, path string) skyAlone {
	t.Helper()
	lvl, err := level.Load(path)
	if err != nil || len(lvl.Warnings) > 0 {
		t.Fatal(err, lvl)
	}
	s := skyAlone{sky.New(lvl.Look, lvl.File().Sky()), render.Construct(func() *tetra3d.Scene { return tetra3d.NewScene("") })}
	s.scene.Root.AddChildren(s.Root)
	s.scene.World.ClearColor = sketch.Hex(0xff00ff)
	return s
}

func (s skyAlone) toward(yaw, pitch float32) *image.RGBA {
	camera := render.Construct(func() *tetra3d.Camera { return tetra3d.NewCamera("", 0, 0) })
	orient(camera, sketch.NewViewer(vec{}, sky.Direction(yaw, pitch)))
	return render.Picture(s.scene, camera, 96, 54)
}

func levelWith(props scenetest.Props) *scenetest.Scene {
	s := scenetest.Level()
	s.Scenes[0].Extras = props
	return s
}

func TestEachSkyIsWholeCheapAndUnlikeTheRest(t *testing.T) {
	const mostTriangles = 1600 // all the way round
	seen := map[string]*image.RGBA{}
	for _, kind := range []string{level.SkyClouds, level.SkySea, level.SkyStars, level.SkyStorm, level.SkyCave} {
		// With the same colours, only the shapes tell them apart.
		s := skyOf(t, levelWith(scenetest.Props{"sky": kind, "sky_top": "#203070", "sky_horizon": "#f0a070", "fog_color": "#8070a0"}).Save(t))
		triangles := 0
		for _, node := range s.Root.Children(false) {
			mesh := node.(*tetra3d.Model).Mesh()
			if triangles += len(mesh.Triangles); mesh.MeshParts[0].Material.TransparencyMode != tetra3d.TransparencyModeOpaque {
				t.Errorf("%s is blended", kind)
			}
		}
		if triangles > mostTriangles {
			t.Errorf("%s has %d triangles", kind, triangles)
		}
		for _, way := range [][2]float32{{0, 0}, {90, -5}, {180, 5}, {270, 0}, {30, 80}, {30, -80}} {
			if bytes.Contains(s.toward(way[0], way[1]).Pix, []byte{255, 0, 255, 255}) {
				t.Errorf("%s has a hole toward %v", kind, way)
			}
		}
		picture := s.toward(180, -17)
		for other, earlier := range seen {
			if _, count := changed(picture, earlier); count < 96*54/4 {
				t.Errorf("%s and %s differ in only %d pixels", kind, other, count)
			}
		}
		seen[kind] = picture
	}
}

func TestAMakersPictureSurroundsTheLevelFromTheFileOrFromBesideIt(t *testing.T) {
	// Its quarters, from left to right, over a black ground.
	quarters := []color.RGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 0, 255}}
	picture := image.NewRGBA(image.Rect(0, 0, 64, 32))
	for i := range 64 * 16 {
		picture.SetRGBA(i%64, i/64, quarters[i%64/16])
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	beside := levelWith(scenetest.Props{"sky_image": "my sky.png"}).Save(t)
	scenetest.Write(t, filepath.Join(filepath.Dir(beside), "my sky.png"), file.Bytes())
	within := levelWith(scenetest.Props{"Sky_Image": "Panorama.png"})
	if _, err := modeler.WriteImage(within.Document, "panorama", "image/png", &file); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{beside, within.Save(t)} {
		s := skyOf(t, path)
		for i, yaw := range []float32{315, 225, 135, 45} { // turning right, from behind the spawn
			if above, below := s.toward(yaw, 30).RGBAAt(48, 27), s.toward(yaw, -30).RGBAAt(48, 27); above != quarters[i] || below != (color.RGBA{A: 255}) {
				t.Errorf("toward %v the sky is %v over %v", yaw, above, below)
			}
		}
	}
}

func TestLightningStrikesUnlessFlashesAreOff(t *testing.T) {
	s := skyOf(t, levelWith(scenetest.Props{"sky": "storm"}).Save(t))
	for _, calm := range []bool{false, true} {
		flashed := false
		for seconds := 0.0; seconds < 30; seconds += 0.1 {
			s.Update(sky.Moment{Seconds: seconds, Tint: sketch.White, Calm: calm})
			lit := 0
			for _, node := range s.Root.Children(false) {
				if node.IsVisible() && node.(*tetra3d.Model).Color != sketch.White {
					lit++
				}
			}
			flashed = flashed || lit > 0
		}
		if flashed == calm {
			t.Errorf("with calm %v, flashed is %v", calm, flashed)
		}
	}
}
