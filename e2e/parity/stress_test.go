//go:build e2e

package parity

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
	"lanternfall/internal/graphics/render"
)

// These scenes hold what Tetra3D gets wrong when it is left to itself.

func newStress() (*tetra3d.Scene, *tetra3d.Camera, *rand.Rand) {
	scene, camera := tetra3d.NewScene("stress"), tetra3d.NewCamera("stress", 0, 0)
	scene.World.ClearColor = tetra3d.NewColor4(1, 0, 1, 1) // so that a hole stands out
	scene.World.LightingOn = false
	camera.SetFar(2000)
	render.SetFog(scene.World, camera, tetra3d.NewColor4(0.4, 0.5, 0.7, 1), 10, 150)
	return scene, camera, rand.New(rand.NewPCG(3, 3))
}

func anyColor(random *rand.Rand) tetra3d.Color4 {
	return tetra3d.NewColor4(random.Float32(), random.Float32(), random.Float32(), 1)
}

func anyPlace(random *rand.Rand, reach float32) tetra3d.Vector3 {
	return tetra3d.Vector3{X: random.Float32() - 0.5, Y: random.Float32() - 0.5, Z: random.Float32() - 0.5}.Scale(2 * reach)
}

func anyTexture(random *rand.Rand) *render.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, 3+random.IntN(60), 3+random.IntN(60)))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(random.Uint32())
	}
	return render.NewTexture(picture)
}

// sheet is a square of cells×cells quads on the ground, each corner in its own colour.
func sheet(random *rand.Rand, material *tetra3d.Material, cells int, side float32) *tetra3d.Model {
	var vertices []render.Vertex
	var indices []int
	for row := range cells + 1 {
		for column := range cells + 1 {
			x, z := (float32(column)/float32(cells)-0.5)*side, (float32(row)/float32(cells)-0.5)*side
			if i := len(vertices); row < cells && column < cells {
				indices = append(indices, i, i+cells+1, i+1, i+1, i+cells+1, i+cells+2)
			}
			vertices = append(vertices, render.Vertex{
				Position: tetra3d.Vector3{X: x, Z: z}, UV: tetra3d.Vector2{X: x / 4, Y: z / 4}, Color: anyColor(random),
			})
		}
	}
	return tetra3d.NewModel("sheet", render.NewMesh("sheet", material, vertices, indices))
}

func TestCrossingBoxesOfEveryMaterialOnAHugeFloor(t *testing.T) {
	scene, camera, random := newStress()
	floor := tetra3d.NewMaterial("floor")
	render.StyleOf(floor).Texture = anyTexture(random)
	scene.Root.AddChildren(sheet(random, floor, 1, 1000))
	effects := render.EffectsOf(scene)
	*effects = render.Effects{
		Gloom: render.Gloom{Strength: 1, Tint: tetra3d.Color3{G: 0.3, B: 1}, Front: tetra3d.Color3{R: 1, G: 1}},
		ToSun: tetra3d.Vector3{X: 1, Y: 1}, Shade: tetra3d.Color3{R: 0.2, G: 0.2, B: 0.4}, Glow: 2,
	}
	for i := range 90 {
		box := tetra3d.NewModel("box", tetra3d.NewCubeMesh(1+9*random.Float32(), 1+3*random.Float32(), 1))
		box.SetLocalPositionVec(anyPlace(random, 14).Mult(tetra3d.Vector3{X: 1, Y: 0.2, Z: 1}))
		box.RotateVec(anyPlace(random, 1).Unit(), 6*random.Float32())
		material := box.Mesh().MeshParts[0].Material
		material.Color, material.BackfaceCulling = anyColor(random), i%2 == 0
		style := render.StyleOf(material)
		if i%4 > 0 {
			style.Texture = anyTexture(random)
		}
		switch i % 9 {
		case 0:
			material.TransparencyMode = tetra3d.TransparencyModeAlphaClip
		case 1:
			material.Color.A = 0.6
		case 2:
			material.Blend = ebiten.BlendLighter
		case 3:
			style.Silhouette = tetra3d.NewColor4(0, 1, 1, 0.5)
		case 4:
			style.Pull, style.Clarity = 0.3, 0.5
		case 5:
			style.Glow, style.Vivid = 0.8, 1
		case 6:
			style.Sheen, style.Ripple = anyColor(random).ToColor3(), render.Ripple{Size: 0.05, Waves: 2, Phase: 0.3}
		}
		effects.Casters = append(effects.Casters, render.Caster{Node: box, Strength: 1})
		effects.Lamps = append(effects.Lamps, render.Lamp{Position: anyPlace(random, 14), Color: anyColor(random).ToColor3().MultiplyScalar(3), Reach: 8})
		effects.Gloom.Glades = append(effects.Gloom.Glades, render.Glade{Center: anyPlace(random, 20), Radius: 7, Edge: 2, Front: float32(i % 2)})
		scene.Root.AddChildren(box)
	}
	var c comparison
	sizes := []image.Point{{width, height}, {333, 187}, {180, 360}, {1280, 720}}
	for i := range 14 {
		eye := anyPlace(random, 12)
		camera.SetLocalPosition(eye.X, 0.05+3*random.Float32()*random.Float32(), eye.Z)
		camera.Rotate(0, 1, 0, 6*random.Float32())
		c.add(fmt.Sprint("view ", i), scene, camera, sizes[i/4].X, sizes[i/4].Y)
	}
	c.check(t)
}

func TestHalfAMillionTrianglesInOnePart(t *testing.T) {
	scene, camera, random := newStress()
	material := tetra3d.NewMaterial("sheet")
	scene.Root.AddChildren(sheet(random, material, 500, 20))
	camera.SetLocalY(16)
	camera.Rotate(1, 0, 0, -1.4)
	var c comparison
	c.add("opaque", scene, camera, width, height)
	material.Color.A = 0.8
	c.addAt(render.Plain, "blended", scene, camera, width, height)
	c.check(t)
	if drawn := tetra.Stats().Triangles; drawn < 100_000 {
		t.Errorf("only %d triangles were in view", drawn)
	}
}

func TestTetra3DLeavesNoPinholesBetweenFaces(t *testing.T) {
	scene, camera, random := newStress()
	material := tetra3d.NewMaterial("no red")
	material.Color, material.Fogless = tetra3d.NewColor4(0, 1, 1, 1), true
	for level := range 6 { // Each sheet's edges lie over the next.
		model := sheet(random, material, 30, float32(int(2)<<(2*level)))
		model.SetLocalY(-float32(level))
		scene.Root.AddChildren(model)
	}
	holes := 0
	for range 30 {
		camera.SetLocalPositionVec(anyPlace(random, 1).Add(tetra3d.Vector3{Y: 1.2}))
		camera.SetLocalRotation(tetra3d.NewMatrix4Rotate(1, 0, 0, -0.65).Mult(tetra3d.NewMatrix4Rotate(0, 1, 0, 6*random.Float32())))
		pixels := render.Pixels(tetra.Draw(scene, camera, width, height)).Pix
		for i := 0; i < len(pixels); i += 4 {
			if pixels[i] > 0 {
				holes++
			}
		}
	}
	if holes > 0 {
		t.Errorf("the background shows at %d pixels", holes)
	}
}

// plain is a sheet in one colour.
func plain(random *rand.Rand, color tetra3d.Color4, cells int, side float32) (*tetra3d.Model, *tetra3d.Material) {
	material := tetra3d.NewMaterial("plain")
	material.Color, material.Fogless = color, true
	model := sheet(random, material, cells, side)
	model.Mesh().VertexActiveColorChannel = -1
	return model, material
}

func TestTetra3DShowsTheFirstOfTwoFacesInOnePlaneAndAnyFaceJustAbove(t *testing.T) {
	scene, camera, random := newStress()
	first, _ := plain(random, tetra3d.NewColor4(0, 1, 0, 1), 1, 100)
	second, material := plain(random, tetra3d.NewColor4(1, 0, 0, 1), 23, 100)
	scene.Root.AddChildren(first, second)
	for view := range 12 {
		material.Fogless = view%2 == 0 // which decides whether the two are drawn in one call
		camera.SetLocalPositionVec(anyPlace(random, 2).Add(tetra3d.Vector3{Y: 6}))
		camera.SetLocalRotation(tetra3d.NewMatrix4Rotate(1, 0, 0, -1.2).Mult(tetra3d.NewMatrix4Rotate(0, 1, 0, 6*random.Float32())))
		for _, lift := range []float32{0, 0.005} {
			second.SetLocalY(lift)
			pixels, wrong := render.Pixels(tetra.Draw(scene, camera, width, height)).Pix, 0
			for i := 0; i < len(pixels); i += 4 {
				if red := pixels[i] > 128; red != (lift > 0) {
					wrong++
				}
			}
			if wrong > 0 {
				t.Errorf("view %d: with the second face %v m up, %d pixels show the wrong one", view, lift, wrong)
			}
		}
	}
}

func TestTetra3DKeepsPaintFiveMillimetresAboveAFloorWholeAtASlant(t *testing.T) {
	scene, camera, random := newStress()
	floor, _ := plain(random, tetra3d.NewColor4(0, 1, 0, 1), 1, 60)
	paint, _ := plain(random, tetra3d.NewColor4(1, 0, 0, 1), 1, 36)
	paint.SetLocalY(0.005)
	scene.Root.AddChildren(floor, paint)
	for view := range 8 {
		camera.SetLocalY(1 + 0.6*float32(view))
		camera.SetLocalRotation(tetra3d.NewMatrix4Rotate(1, 0, 0, -0.3).Mult(tetra3d.NewMatrix4Rotate(0, 1, 0, float32(view))))
		var pictures [2]*image.RGBA
		for i := range pictures {
			floor.SetVisible(i == 0, false)
			pictures[i] = render.Pixels(tetra.Draw(scene, camera, width, height))
		}
		for i := 0; i < len(pictures[0].Pix); i += 4 {
			if painted := pictures[1].Pix[i+2] == 0; painted && pictures[0].Pix[i] == 0 {
				t.Fatalf("view %d: the floor shows through the paint at pixel %d", view, i/4)
			}
		}
	}
}

func TestFlattenedMirroredAndSwayedModelsUnderASkyOfLayers(t *testing.T) {
	scene, camera, random := newStress()
	for _, distance := range []float32{0.1, 30, 900, 1000} {
		layer, material := plain(random, anyColor(random), 3, distance*distance/300+distance)
		material.BackfaceCulling, render.StyleOf(material).Layer = false, render.Sky
		layer.SetLocalY(distance)
		scene.Root.AddChildren(layer)
	}
	for i, scale := range []tetra3d.Vector3{{X: 1, Z: 1}, {X: -1, Y: 1, Z: 1}, {X: 1, Y: 1, Z: 1}} {
		model := sheet(random, tetra3d.NewMaterial("floor"), 2, 16)
		model.SetLocalScaleVec(scale)
		model.SetLocalPosition(float32(8*i-8), -0.5-float32(i)/4, 0)
		if i == 2 {
			model.VertexTransformFunction = func(position, normal tetra3d.Vector3, _ int) (tetra3d.Vector3, tetra3d.Vector3) {
				return position.Add(tetra3d.Vector3{Y: position.Z / 16}), normal
			}
		}
		scene.Root.AddChildren(model)
	}
	var c comparison
	for i := range 16 {
		camera.SetLocalX(float32(i - 8))
		camera.SetLocalRotation(tetra3d.NewMatrix4Rotate(1, 0, 0, float32(i%4)*0.4-0.3).Mult(tetra3d.NewMatrix4Rotate(0, 1, 0, float32(i))))
		c.add(fmt.Sprint("view ", i), scene, camera, width, height)
	}
	c.check(t)
}

func TestALitSkinnedModelOnEitherSideOfTetra3DsLimit(t *testing.T) {
	for _, triangles := range []int{9999, 10_000} {
		scene, camera, random := newStress()
		scene.World.LightingOn = true
		scene.World.AmbientLight.SetEnergy(0.2)
		var cloud gltfio.Primitive
		for range triangles {
			centre := anyPlace(random, 2)
			for range 3 {
				corner, normal, share := centre.Add(anyPlace(random, 0.2)), anyPlace(random, 1).Unit(), 0.5+centre.Y/4
				cloud.Indices = append(cloud.Indices, uint32(len(cloud.Positions)))
				cloud.Positions, cloud.Normals = append(cloud.Positions, corner.Floats()), append(cloud.Normals, normal.Floats())
				cloud.Joints, cloud.Weights = append(cloud.Joints, [4]uint16{0, 1}), append(cloud.Weights, [4]float32{share, 1 - share})
			}
		}
		root, joints := tetra3d.NewNode("figure"), []tetra3d.INode{tetra3d.NewNode("upper"), tetra3d.NewNode("lower")}
		unmoved := gltfio.Matrix{0: 1, 5: 1, 10: 1, 15: 1}
		model, err := fromgltf.SkinnedModel("cloud", &gltfio.Mesh{Primitives: []gltfio.Primitive{cloud}}, []*tetra3d.Material{tetra3d.NewMaterial("cloud")},
			&gltfio.Skin{Joints: []int{0, 1}, InverseBinds: []gltfio.Matrix{unmoved, unmoved}}, joints)
		if err != nil {
			t.Fatal(err)
		}
		root.AddChildren(append(joints, model)...)
		model.ReassignBones(root)
		root.SetLocalZ(-3)
		joints[0].Rotate(0, 0.6, 0.8, 1)
		scene.Root.AddChildren(root, tetra3d.NewDirectionalLight("sun", 1, 0.8, 0.5, 1))
		var c comparison
		render.StyleOf(model.Mesh().MeshParts[0].Material).Rim = tetra3d.Color3{B: 2}
		render.EffectsOf(scene).Lamps = []render.Lamp{{Position: tetra3d.Vector3{X: 1, Z: -1}, Color: tetra3d.Color3{G: 4}, Reach: 3}}
		for range qualities {
			c.add(fmt.Sprint(triangles, " triangles"), scene, camera, width, height)
		}
		c.check(t)
	}
}
