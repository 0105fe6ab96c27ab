package render_test

import (
	"image"
	"slices"
	"testing"

	"github.com/solarlune/tetra3d"

	"lanternfall/assets"
	"lanternfall/internal/graphics/raster"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/physics"
)

// plainlyChanged counts the squares, of a 120th of the picture's height, whose mean
// colour differs by more than a fifth. One of those is the least that the eye catches in a moving picture.
func plainlyChanged(a, b *image.RGBA) (squares int) {
	side := a.Rect.Dy() / 120
	for top := 0; top+side <= a.Rect.Dy(); top += side {
		for left := 0; left+side <= a.Rect.Dx(); left += side {
			var sums [4]int
			for y := top; y < top+side; y++ {
				for i, end := a.PixOffset(left, y), a.PixOffset(left+side, y); i < end; i++ {
					sums[i%4] += int(a.Pix[i]) - int(b.Pix[i])
				}
			}
			if max(slices.Max(sums[:]), -slices.Min(sums[:])) > 51*side*side {
				squares++
			}
		}
	}
	return squares
}

func TestSimplerMeshesSaveTrianglesAndDoNotPop(t *testing.T) {
	lvl, err := levelfile.Open(assets.Campaign()[0])
	if err != nil {
		t.Fatal(err)
	}
	playback, err := view.NewPlayback(lvl, nil, view.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rasterizer := raster.New(0)
	defer rasterizer.Close()
	for _, lines := range []int{360, 1080} {
		var whole, simple, carelessPops int
		for _, lantern := range lvl.Checkpoints[:min(len(lvl.Checkpoints), 3)] {
			frame := playback.Run.Frame()
			frame.Camera.Eye, frame.Camera.Target = lantern.Pos.Add(physics.Vec3{X: 2, Y: 4, Z: 2}), lvl.Spawn.Pos
			playback.Update(frame, nil, 0)
			paint := func(times float32) (picture *image.RGBA, triangles int) {
				scene := render.SceneWithDetails(times, playback.Scene(), playback.Camera(), lines*16/9, lines)
				for _, draw := range scene.Draws {
					triangles += len(draw.Indices) / 3
				}
				picture = new(*rasterizer.Paint(scene))
				picture.Pix = slices.Clone(picture.Pix)
				return picture, triangles
			}
			truth, all := paint(0)
			shown, fewer := paint(1)
			// These are the details that would be chosen a tenth nearer, which at a run is dozens of frames away.
			nearer, _ := paint(0.9)
			careless, _ := paint(8)
			wrong, pops := plainlyChanged(truth, shown), plainlyChanged(shown, nearer)
			t.Logf("%d lines: %d of %d triangles; %d squares are wrong, and %d pop", lines, fewer, all, wrong, pops)
			if wrong > 8 || pops > 4 {
				t.Errorf("from %v at %d lines, %d of 25,560 squares are wrong, and %d pop", frame.Camera.Eye, lines, wrong, pops)
			}
			whole, simple, carelessPops = whole+all, simple+fewer, carelessPops+plainlyChanged(truth, careless)
		}
		if simple > whole*9/10 || carelessPops <= 3*8 {
			t.Errorf("at %d lines, %d of %d triangles are sent, and eight times the error changes %d squares", lines, simple, whole, carelessPops)
		}
	}
}

func TestADetailIsChosenBySizeOnScreen(t *testing.T) {
	scene, camera := tetra3d.NewScene("test"), tetra3d.NewCamera("test", 0, 0)
	scene.World.FogOn = false
	camera.SetFar(200)
	corners := []render.Vertex{{}, {Position: tetra3d.Vector3{X: 1}}, {Position: tetra3d.Vector3{Y: 1}}, {Position: tetra3d.Vector3{X: 1, Y: 1}}}
	model := render.NewModel("card", render.CloneMesh(render.NewMeshOfParts("card", render.Part{
		Material: render.NewMaterial("card"), Vertices: corners, Indices: []int{0, 1, 2, 2, 1, 3},
		Details: []render.Detail{{Error: 0.1, Vertices: 3, Indices: []uint32{0, 1, 2}}, {Error: 0.4}},
	})))
	scene.Root.AddChildren(model)
	for _, c := range []struct {
		distance, scale float32
		lines, want     int
	}{{10, 1, 360, 2}, {40, 1, 360, 1}, {160, 1, 360, 0}, {40, 1, 1080, 2}, {160, 1, 1080, 1}, {160, 10, 360, 2}} {
		model.SetLocalZ(-c.distance)
		model.SetLocalScale(c.scale, c.scale, c.scale)
		got := 0
		for _, draw := range render.RasterScene(render.Plain, scene, camera, 2*c.lines, c.lines).Draws {
			got += len(draw.Indices) / 3
		}
		if got != c.want {
			t.Errorf("%+v: %d triangles are sent", c, got)
		}
	}
}
