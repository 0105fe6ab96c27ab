package bench

import (
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"
)

// sample is one timed frame.
type sample struct {
	time, cpu, drawing time.Duration
	triangles          int
}

// usage is what the process has taken so far. It is zero where the system does not say.
type usage struct {
	cpu       time.Duration // on all cores, the graphics driver's threads included
	peakBytes float64       // resident
}

// Report is the outcome of a bench. Times are milliseconds a frame, and medians
// unless named otherwise. Those of a renderer that was not timed are zero.
type Report struct {
	Level  string `json:"level"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cores  int    `json:"cores"`

	Empty       float64 `json:"empty_ms"`
	Software    float64 `json:"software_ms,omitempty"`
	SoftwareP99 float64 `json:"software_p99_ms,omitempty"`
	Tetra3D     float64 `json:"tetra3d_ms,omitempty"`
	Tetra3DP99  float64 `json:"tetra3d_p99_ms,omitempty"`

	// The time that the game itself spends drawing, without waiting for the present.
	SoftwareDraw float64 `json:"software_draw_ms,omitempty"`
	Tetra3DDraw  float64 `json:"tetra3d_draw_ms,omitempty"`

	// The process's CPU time a frame, on all cores together.
	EmptyCPU    float64 `json:"empty_cpu_ms,omitempty"`
	SoftwareCPU float64 `json:"software_cpu_ms,omitempty"`
	Tetra3DCPU  float64 `json:"tetra3d_cpu_ms,omitempty"`

	// Start is the time from opening the level's file until it is ready to draw.
	Start      float64 `json:"start_ms"`
	PeakMemory float64 `json:"peak_memory_mb,omitempty"`

	// Triangles in view and facing the camera.
	Triangles     int `json:"triangles"`
	MostTriangles int `json:"most_triangles"`
}

func summarise(window image.Point, samples map[load][]sample, used usage) Report {
	milliseconds := func(l load, share float64) float64 {
		microseconds := percentile(samples[l], share, func(s sample) int { return int(s.time.Microseconds()) })
		return float64(microseconds) / 1000
	}
	cpu := func(l load) float64 {
		return float64(percentile(samples[l], 0.5, func(s sample) int { return int(s.cpu.Microseconds()) })) / 1000
	}
	drawing := func(l load) float64 {
		return float64(percentile(samples[l], 0.5, func(s sample) int { return int(s.drawing.Microseconds()) })) / 1000
	}
	triangles, scenes := func(s sample) int { return s.triangles }, samples[software]
	if scenes == nil {
		scenes = samples[tetra]
	}
	return Report{
		Width: window.X, Height: window.Y, Cores: runtime.GOMAXPROCS(0),
		Empty:    milliseconds(empty, 0.5),
		Software: milliseconds(software, 0.5), SoftwareP99: milliseconds(software, 0.99),
		Tetra3D: milliseconds(tetra, 0.5), Tetra3DP99: milliseconds(tetra, 0.99),
		SoftwareDraw: drawing(software), Tetra3DDraw: drawing(tetra),
		EmptyCPU: cpu(empty), SoftwareCPU: cpu(software), Tetra3DCPU: cpu(tetra),
		PeakMemory:    math.Round(used.peakBytes / 1e6),
		Triangles:     percentile(scenes, 0.5, triangles),
		MostTriangles: percentile(scenes, 1, triangles),
	}
}

// percentile is the least value that the given share of the samples do not exceed.
func percentile(samples []sample, share float64, value func(sample) int) int {
	if len(samples) == 0 {
		return 0
	}
	values := make([]int, len(samples))
	for i, s := range samples {
		values[i] = value(s)
	}
	slices.Sort(values)
	return values[int(math.Ceil(share*float64(len(values))))-1]
}

// Table is the report's figures, for people.
func (r Report) Table() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s at %dx%d, %d cores, %d triangles in view (%d at most)\n\n", r.Level, r.Width, r.Height, r.Cores, r.Triangles, r.MostTriangles)
	fmt.Fprintf(&b, "%-9s %9s %9s %6s %8s %11s\n", "", "median ms", "99th ms", "fps", "x empty", "drawing ms")
	fmt.Fprintf(&b, "%-9s %9.2f %9s %6.0f\n", "empty", r.Empty, "", 1000/r.Empty)
	row := func(name string, median, p99, drawing float64) {
		if median > 0 {
			fmt.Fprintf(&b, "%-9s %9.2f %9.2f %6.0f %8.1f %11.2f\n", name, median, p99, 1000/median, median/r.Empty, drawing)
		}
	}
	row("software", r.Software, r.SoftwareP99, r.SoftwareDraw)
	row("tetra3d", r.Tetra3D, r.Tetra3DP99, r.Tetra3DDraw)
	if fmt.Fprintf(&b, "\nlevel start: %.0f ms", r.Start); r.Software > 0 {
		fmt.Fprintf(&b, ", or %.0f software frames", r.Start/r.Software)
	}
	b.WriteString("\n")
	if r.PeakMemory > 0 {
		fmt.Fprintf(&b, "peak memory: %.0f MB\n", r.PeakMemory)
	}
	return b.String()
}
