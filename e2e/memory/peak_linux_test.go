//go:build e2e

// Package memory measures the peak memory of the real program, playing levels that are at the stated limits.
package memory

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/shell/probe"
	"lanternfall/physics"
)

var program = flag.String("program", "", "measure this build of the game instead of the source's")

var v = scenetest.V

// hills is 490,050 solid triangles that share no vertex, with an enemy so that the navgrid is baked.
func hills(testing.TB) *scenetest.Scene {
	s := scenetest.New()
	s.Empty("Spawn", v(0, 0.5, 0), nil)
	s.Empty("Enemy", v(0, 4, -60), nil)
	s.Object("Ground", v(0, 0, 0), scenetest.Sheet(495, func(u, w float64) physics.Vec3 {
		x, z := 200*w-100, 200*u-100
		return v(x, 3*math.Sin(x/9)*math.Sin(z/7)+0.15*math.Sin(1.3*x)*math.Sin(1.7*z), z)
	}), nil)
	return s
}

// gallery is sixteen pictures of 4096 × 4096, all in view from the spawn.
func gallery(t testing.TB) *scenetest.Scene {
	const side = 4096
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y := i%side, i/side
		copy(picture.Pix[4*i:], []uint8{uint8(x / 16), uint8(y / 16), uint8(255 * ((x/256 + y/256) % 2)), 255})
	}
	var encoded bytes.Buffer
	rig.Must(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture))
	s := scenetest.Level()
	for i := range 16 {
		source, err := modeler.WriteImage(s.Document, fmt.Sprint("picture ", i), "image/png", bytes.NewReader(encoded.Bytes()))
		rig.Must(t, err)
		s.Textures = append(s.Textures, &gltf.Texture{Source: &source})
		s.Materials = append(s.Materials, &gltf.Material{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorTexture: &gltf.TextureInfo{Index: i}}})
		node := s.Object("Decor", v(float64(i%8)*2-8, float64(i/8)*2, -9), scenetest.Triangles{{v(0, 0, 0), v(2, 0, 0), v(0, 2, 0)}}, nil)
		primitive := s.Meshes[*node.Mesh].Primitives[0]
		primitive.Material, primitive.Attributes[gltf.TEXCOORD_0] = new(i), modeler.WriteTextureCoord(s.Document, [][2]float32{{0, 1}, {1, 1}, {0, 0}})
	}
	return s
}

// BenchmarkPeak reports the most resident memory, with the graphics driver's, by a level's tenth frame.
// Run it under a display, with -benchtime=1x.
func BenchmarkPeak(b *testing.B) {
	binary := *program
	if binary == "" {
		var err error
		binary, err = rig.Build(b.TempDir(), "")
		rig.Must(b, err)
	}
	for name, build := range map[string]func(testing.TB) *scenetest.Scene{"triangles": hills, "textures": gallery} {
		b.Run(name, func(b *testing.B) {
			level := build(b).Save(b)
			b.ReportMetric(0, "ns/op")
			for _, renderer := range []string{"software", "tetra3d"} {
				b.ReportMetric(peak(b, binary, renderer, level), renderer+"-MB")
			}
		})
	}
}

func peak(b *testing.B, binary, renderer, level string) (megabytes float64) {
	home := b.TempDir()
	scenetest.Write(b, filepath.Join(home, "settings.json"), []byte(`{"version": 1, "window_width": 640, "window_height": 360}`))
	game := rig.Start(b, binary, home, nil, "play", "-renderer", renderer, level)
	game.Await("the tenth frame", func() { time.Sleep(50 * time.Millisecond) }, func(s probe.Status) bool { return s.Frame >= 10 })
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", game.Process.Pid))
	rig.Must(b, err)
	rig.Must(b, game.Process.Kill())
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, err = fmt.Sscan(after, &kilobytes)
	rig.Must(b, err)
	return kilobytes * 1024 / 1e6
}
