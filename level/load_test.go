package level

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/physics"
)

// town has so many blocks, each with ground, a mesh of its own, a mover, an enemy and pickups.
func town(blocks int) *scenetest.Scene {
	s := scenetest.Level()
	for i := range blocks {
		at := v(float64(i%32)*20, 0, float64(i/32)*20)
		dock := fmt.Sprint("Dock", i)
		s.Object("Terrain", at, scenetest.Plane(6), nil)
		s.Object("Ramp", at, scenetest.Wedge(1), nil)
		s.Object("Rock", at, scenetest.Ball(6), nil)
		s.Box("Ferry", at, metre, props{"to": dock, "seconds": "2,5"})
		s.Box("Decor", at, metre, props{"sway": 0.1})
		s.Empty(dock, at.Up(5), nil)
		s.Empty("Enemy", at, props{"group": "all"})
		s.Empty("Pickup", at, nil)
	}
	return s
}

// BenchmarkLoad shows that ten times the level takes about ten times the time and memory.
func BenchmarkLoad(b *testing.B) {
	for _, blocks := range []int{50, 500} {
		data := town(blocks).GLB(b)
		b.Run(fmt.Sprint("objects=", 8*blocks), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				lvl, err := Parse("town", data)
				if err != nil {
					b.Fatal(err)
				}
				lvl.World()
				if _, err := lvl.Scene(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// FuzzParse holds that any bytes give either an error that names the file, or
// a level that can be stood in and drawn.
func FuzzParse(f *testing.F) {
	courtyard, err := os.ReadFile("testdata/courtyard.glb")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(courtyard)
	s := scenetest.New()
	s.Scenes[0].Extras = props{"title": "A", "par": "1,5", "sky_top": "#102030", "sun_color": []float64{1, 0.5, 0}}
	s.Empty("Spawn", v(1, 2, 3), nil).Rotation = [4]float64{0, 1, 0, 0}
	s.Adopt(s.Box("Gate", v(4, 5, 6), v(1, 2, 3), props{"to": "Spawn", "spin": 9, "group": "a"}), s.Empty("Hazard", v(1, 1, 1), nil))
	s.Object("Terrain", origin, scenetest.Plane(1), props{"surface": "ice"})
	s.Object("Spring", origin, scenetest.Wedge(1), props{"height": 2})
	s.Empty("Enemy", origin, props{"group": "a", "health": 1, "alert": 0})
	f.Add(s.GLB(f))
	f.Add(s.GLTF(f))

	f.Fuzz(func(t *testing.T, data []byte) {
		lvl, err := Parse("fuzz", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzz: ") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		world := lvl.World()
		world.SetTick(77)
		body := physics.Body{Capsule: physics.Capsule{Radius: 0.4, Height: 2}, Pos: lvl.Spawn.Pos}
		world.Free(&body)
		world.Move(&body, v(0.1, -1, 0))
		if !(body.Pos.Len() < 1e6) {
			t.Fatalf("the body ended at %v", body.Pos)
		}
		if _, err := lvl.Scene(); err != nil {
			t.Fatal(err)
		}
	})
}
