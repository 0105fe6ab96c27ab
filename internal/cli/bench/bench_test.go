package bench

import (
	"encoding/json"
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/level"
)

func TestEachRendererIsTimedAllAlongTheRunOneTickAFrame(t *testing.T) {
	const runTicks, pieces = 9000, 8
	var timed [3][pieces]int
	tick := 0
	for _, s := range plan(runTicks, render.Auto) {
		tick += s.ticks
		if !s.timed {
			continue
		}
		if s.load == empty && s.ticks != 0 || s.load != empty && s.ticks != 1 {
			t.Fatalf("a timed frame of load %d runs %d ticks", s.load, s.ticks)
		}
		timed[s.load][tick*pieces/runTicks]++
	}
	for l, counts := range timed {
		for piece, count := range counts {
			if count == 0 {
				t.Errorf("load %d is never timed in piece %d of the run", l, piece)
			}
		}
	}
}

func TestOneRendererCanBeTimedAlone(t *testing.T) {
	for only, absent := range map[render.Kind]string{render.Software: "tetra3d", render.Tetra3D: "software"} {
		samples := map[load][]sample{}
		for _, s := range plan(9000, only) {
			samples[s.load] = append(samples[s.load], sample{time: time.Millisecond, triangles: 7})
		}
		report := summarise(image.Pt(640, 360), samples, usage{})
		text, err := json.Marshal(report)
		if both := string(text) + report.Table(); err != nil || strings.Contains(both, absent) || !strings.Contains(both, only.String()+"_ms") || report.Triangles != 7 {
			t.Errorf("timing only %v gives %s (error: %v)", only, both, err)
		}
	}
}

func TestTheTableCountsTheStartInSoftwareFramesAsItWasReleased(t *testing.T) {
	if table := (Report{Empty: 1, Software: 8, Start: 400}).Table(); !strings.Contains(table, "level start: 400 ms, or 50 software frames\n") {
		t.Error(table)
	}
}

func TestTheReportGivesMediansAndPercentilesUnderThePromisedNames(t *testing.T) {
	samples := map[load][]sample{}
	for i := 200; i >= 1; i-- {
		for l, unit := range map[load]time.Duration{empty: 10, software: 100, tetra: 1000} {
			frame := time.Duration(i) * unit * time.Microsecond
			samples[l] = append(samples[l], sample{frame, 2 * frame, frame / 2, i})
		}
	}
	report := summarise(image.Pt(640, 360), samples, usage{peakBytes: 300e6})
	text, err := json.Marshal(report)
	if err != nil {
		t.Fatal(err)
	}
	var got map[string]any
	if err := json.Unmarshal(text, &got); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]float64{
		"empty_ms": 1, "software_ms": 10, "software_p99_ms": 19.8, "tetra3d_ms": 100, "tetra3d_p99_ms": 198, "most_triangles": 200,
		"software_draw_ms": 5, "tetra3d_draw_ms": 50, "software_cpu_ms": 20, "peak_memory_mb": 300,
	} {
		if got[name] != want {
			t.Errorf("%s is %v, want %v", name, got[name], want)
		}
	}
}

func TestTheCourseReachesTheGoalOrLooksAround(t *testing.T) {
	lvl, err := level.Load("../../../level/testdata/courtyard.glb")
	if err != nil {
		t.Fatal(err)
	}
	script, err := Course(lvl)
	if err != nil || !script.Play(lvl).Frame().After.Finished {
		t.Errorf("the run does not finish the courtyard (error: %v)", err)
	}
	lvl.Goal = nil
	if script, err = Course(lvl); err != nil || script.Ticks() < shortestRun {
		t.Errorf("there is no run without a goal (error: %v)", err)
	}
}

func TestDensifyMakesTenTrianglesOfEachWithTheSameAreaAndFacing(t *testing.T) {
	corners := []render.Vertex{{}, {Position: tetra3d.Vector3{X: 4}}, {Position: tetra3d.Vector3{Y: 3}}}
	model := tetra3d.NewModel("one", render.NewMesh("one", nil, corners, []int{0, 1, 2}))
	scene := tetra3d.NewScene("test")
	scene.Root.AddChildren(model)
	Densify(scene)
	mesh, area := model.Mesh(), 0.0
	for _, triangle := range mesh.Triangles {
		a, b, c := mesh.VertexPositions[triangle.VertexIndexA], mesh.VertexPositions[triangle.VertexIndexB], mesh.VertexPositions[triangle.VertexIndexC]
		area += float64(b.Sub(a).Cross(c.Sub(a)).Z) / 2
	}
	if len(mesh.Triangles) != 10 || math.Abs(area-6) > 1e-4 {
		t.Errorf("%d triangles with an area of %v", len(mesh.Triangles), area)
	}
}
