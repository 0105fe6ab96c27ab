//go:build e2e

package processors

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"lanternfall/e2e/internal/frames"
	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
)

const (
	rasterPackage = "lanternfall/internal/graphics/raster"
	crowdedLevel  = "foundry" // it has the most triangles in view
)

// film writes a reel of frames at 640×360, evenly spread along a level's stored run. The qualities take turns.
func film(t testing.TB, name string, count int, qualities ...render.Quality) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	lvl, err := levelfile.Open(name)
	must(err)
	script, err := replay.Load("../../assets/runs/" + name + ".txt")
	must(err)
	playback, err := view.NewPlayback(lvl, script, view.Options{})
	must(err)
	var reel frames.Reel
	for i := range count {
		playback.Seek(playback.Ticks() * (2*i + 1) / (2 * count))
		reel.Add(render.RasterScene(qualities[i%len(qualities)], playback.Scene(), playback.Camera(), 640, 360))
	}
	var encoded bytes.Buffer
	must(reel.Write(&encoded))
	path := filepath.Join(t.TempDir(), "reel")
	must(os.WriteFile(path, encoded.Bytes(), 0o644))
	return path
}

func (p processor) painter(t testing.TB) program {
	t.Helper()
	return p.build(t, "build", "-tags", "e2e", "./painter")
}

// paint returns a checksum of the reel's pictures, and the processor time for a frame.
func (p program) paint(t testing.TB, reel string, passes int) (checksum string, milliseconds float64) {
	t.Helper()
	if _, err := fmt.Sscan(string(p.run(t, reel, strconv.Itoa(passes))), &checksum, &milliseconds); err != nil {
		t.Fatal(err)
	}
	return checksum, milliseconds
}

func TestTheVectorLoopsPassVetAndTheRasterizersOwnTests(t *testing.T) {
	for _, p := range []processor{arm64.withVectors(), wasm.withVectors()} {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			p.goTool(t, "vet", rasterPackage)
			report := p.build(t, "test", "-c", rasterPackage).run(t, "-test.v")
			if !bytes.Contains(report, []byte("--- PASS: TestVectorLoopsAndTheirTwinsGiveTheSameBytes")) {
				t.Errorf("the vector loops were not tested:\n%s", report)
			}
		})
	}
}

func TestEveryProcessorPaintsTheSamePictures(t *testing.T) {
	reel := film(t, crowdedLevel, 8, render.Plain, render.Fine)
	want, _ := amd64.painter(t).paint(t, reel, 1)
	for _, p := range []processor{wasm, arm64.withVectors(), wasm.withVectors()} {
		if got, _ := p.painter(t).paint(t, reel, 1); got != want {
			t.Errorf("%s paints pictures with the checksum %s, and amd64 %s", p.name, got, want)
		}
	}
}

// BenchmarkRasterizer compares WebAssembly under Node.js with one native core,
// in processor time for a frame of a crowded level. Each round runs the builds
// one after another. Run it with -benchtime=3x.
func BenchmarkRasterizer(b *testing.B) {
	const passes = 6
	reel := film(b, crowdedLevel, 16, render.Plain)
	painters := []program{amd64.painter(b), wasm.withVectors().painter(b), wasm.painter(b)}
	times := make([][]float64, len(painters))
	for b.Loop() {
		for i, painter := range painters {
			_, milliseconds := painter.paint(b, reel, passes)
			times[i] = append(times[i], milliseconds)
		}
	}
	native, vectors, portable := rig.Median(times[0]), rig.Median(times[1]), rig.Median(times[2])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(native, "native-ms")
	b.ReportMetric(vectors, "wasm-ms")
	b.ReportMetric(vectors/native, "wasm/native")
	b.ReportMetric(portable/native, "portable-wasm/native")
}
