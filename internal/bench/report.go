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
	time      time.Duration
	triangles int
}

// Report is the outcome of a bench. Times are milliseconds a frame, and medians
// unless named otherwise.
type Report struct {
	Level  string `json:"level"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cores  int    `json:"cores"`

	Empty       float64 `json:"empty_ms"`
	Software    float64 `json:"software_ms"`
	SoftwareP99 float64 `json:"software_p99_ms"`
	Tetra3D     float64 `json:"tetra3d_ms"`
	Tetra3DP99  float64 `json:"tetra3d_p99_ms"`

	// Triangles in view and facing the camera.
	Triangles     int `json:"triangles"`
	MostTriangles int `json:"most_triangles"`
}

func summarise(window image.Point, samples map[load][]sample) Report {
	milliseconds := func(l load, share float64) float64 {
		microseconds := percentile(samples[l], share, func(s sample) int { return int(s.time.Microseconds()) })
		return float64(microseconds) / 1000
	}
	triangles := func(s sample) int { return s.triangles }
	return Report{
		Width: window.X, Height: window.Y, Cores: runtime.GOMAXPROCS(0),
		Empty:    milliseconds(empty, 0.5),
		Software: milliseconds(software, 0.5), SoftwareP99: milliseconds(software, 0.99),
		Tetra3D: milliseconds(tetra, 0.5), Tetra3DP99: milliseconds(tetra, 0.99),
		Triangles:     percentile(samples[software], 0.5, triangles),
		MostTriangles: percentile(samples[software], 1, triangles),
	}
}

// percentile is the least value that the given share of the samples do not exceed.
func percentile(samples []sample, share float64, value func(sample) int) int {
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
	fmt.Fprintf(&b, "%dx%d, %d cores, %d triangles in view (%d at most)\n\n", r.Width, r.Height, r.Cores, r.Triangles, r.MostTriangles)
	fmt.Fprintf(&b, "%-9s %9s %9s %6s %8s\n", "", "median ms", "99th ms", "fps", "x empty")
	fmt.Fprintf(&b, "%-9s %9.2f %9s %6.0f\n", "empty", r.Empty, "", 1000/r.Empty)
	row := func(name string, median, p99 float64) {
		fmt.Fprintf(&b, "%-9s %9.2f %9.2f %6.0f %8.1f\n", name, median, p99, 1000/median, median/r.Empty)
	}
	row("software", r.Software, r.SoftwareP99)
	row("tetra3d", r.Tetra3D, r.Tetra3DP99)
	return b.String()
}
