//go:build e2e

package parity

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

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
		}
		scene.Root.AddChildren(box)
	}
	var c comparison
	sizes := []image.Point{{width, height}, {333, 187}, {180, 360}, {1280, 720}}
	for i := range 40 {
		eye := anyPlace(random, 12)
		camera.SetLocalPosition(eye.X, 0.05+3*random.Float32()*random.Float32(), eye.Z)
		camera.Rotate(0, 1, 0, 6*random.Float32())
		c.add(fmt.Sprint("view ", i), scene, camera, sizes[i/10].X, sizes[i/10].Y)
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
	c.add("blended", scene, camera, width, height)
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
