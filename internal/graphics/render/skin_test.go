package render_test

import (
	"testing"

	"github.com/solarlune/tetra3d"

	"lanternfall/assets"
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/raster"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/puppet"
)

// posedHero adds the hero, part way through a run and lit in three ways.
func posedHero(t *testing.T, scene *tetra3d.Scene) *tetra3d.Model {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := assets.Model("hero")
	must(err)
	file, err := gltfio.Parse("hero", data)
	must(err)
	rig, err := puppet.Load(file)
	must(err)
	hero := rig.New()
	hero.Pose(rig.Clip("run"), 0.3)
	hero.Apply(0)
	root := hero.Root
	root.SetLocalPosition(0.5, -1, -4)
	root.Rotate(0, 1, 0, 0.7)
	sun, fill := tetra3d.NewDirectionalLight("sun", 1, 0.5, 0.2, 0.8), tetra3d.NewDirectionalLight("fill", 0.1, 0.4, 1, 1)
	sun.Rotate(1, 1, 0, -0.6)
	fill.Rotate(0, 1, 0, 2)
	scene.Root.AddChildren(root, sun, fill)
	scene.World.LightingOn = true
	scene.World.AmbientLight.SetEnergy(0.2)
	return hero.Models[0]
}

func TestSkinningAndLightingAgreeWithTetra3D(t *testing.T) {
	scene, camera := tetra3d.NewScene("test"), tetra3d.NewCamera("test", 64, 36)
	model := posedHero(t, scene)
	mesh := model.Mesh()
	part := mesh.MeshParts[0]
	part.Material.Shadeless, part.Material.Color = false, tetra3d.NewColor4(1, 1, 1, 1)
	mesh.VertexActiveColorChannel = -1
	draw := render.NewGatherer()(scene, camera, 64, 36).Draws[0]
	draw.Source.Fill()

	// Baking is the one way to see what Tetra3D makes of a vertex.
	skinned := make([]tetra3d.Vector3, len(mesh.VertexPositions))
	model.VertexTransformFunction = func(position, normal tetra3d.Vector3, i int) (tetra3d.Vector3, tetra3d.Vector3) {
		skinned[i] = position
		return position, normal.Unit()
	}
	model.BakeLighting(0, camera, scene.Root.Children(false))
	uses := make([]float32, len(skinned)) // It adds a vertex's light once for each of its triangles.
	part.ForEachTri(func(tri *tetra3d.Triangle) { tri.ForEachVertexIndex(func(i int) { uses[i]++ }) })
	for i, got := range draw.Positions {
		vertex := part.VertexIndexStart + i
		if tetra3d.Vector3(got).DistanceTo(skinned[vertex]) > 1e-4 {
			t.Fatalf("vertex %d is at %v, want %v", i, got, skinned[vertex])
		}
		lit, baked := draw.Colors[i], mesh.VertexColors[0].Colors()[vertex]
		want := tetra3d.Vector3{X: baked.R, Y: baked.G, Z: baked.B}.Divide(uses[vertex])
		if want.DistanceTo(tetra3d.Vector3{X: lit.R, Y: lit.G, Z: lit.B}) > 1e-3 {
			t.Fatalf("vertex %d is lit %v, want %v", i, lit, want)
		}
	}
}

func TestASoftwareFrameAllocatesNothing(t *testing.T) {
	scene, camera := tetra3d.NewScene("test"), tetra3d.NewCamera("test", 64, 36)
	gather, r := render.NewGatherer(), raster.New(1)
	posedHero(t, scene)
	posedHero(t, scene).Color.A = 0.5
	if count := testing.AllocsPerRun(10, func() { r.Paint(gather(scene, camera, 64, 36)) }); count > 0 {
		t.Errorf("%v allocations a frame", count)
	}
}
