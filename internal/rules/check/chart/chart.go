// Package chart draws a checked level from above, with its routes and problems.
package chart

import (
	"fmt"
	"image"
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/rules/check"
	"lanternfall/physics"
)

// The page, in pixels.
const (
	margin     = 44 // round the map, for its rulers
	panelWidth = 380
	leastSide  = 720
	mostSide   = 1800
)

// wantedScale is pixels to a metre, for a level that is neither tiny nor huge.
const wantedScale = 9

var (
	night      = paint.RGB(0x141830)
	dusk       = paint.RGB(0x2a2a52)
	panelColor = paint.RGB(0x0e1124)
	cream      = paint.RGB(0xf6ecd8)
	muted      = paint.RGB(0x9aa0c4)
	gold       = paint.RGB(0xffd45e)
	amber      = paint.RGB(0xffa23c)
	red        = paint.RGB(0xff5a5a)
	green      = paint.RGB(0x6ee7a0)
	cyan       = paint.RGB(0x6fdcff)
	pink       = paint.RGB(0xff8fd8)
	violet     = paint.RGB(0xd49bff)
)

// chart is a page being drawn. Up the page is −Z, which is Blender's +Y, so
// the map matches Blender's top view.
type chart struct {
	*paint.Sheet
	report *check.Report
	fonts  fonts
	relief *relief
	used   map[*symbol]bool // for the legend
	area   image.Rectangle  // of the map
	corner physics.Vec2     // the place at the area's top left
	scale  float64          // pixels to a metre
}

// Draw returns the map of a report on a level that loaded.
func Draw(report *check.Report) (*image.RGBA, error) {
	c := &chart{report: report, used: map[*symbol]bool{}}
	if err := c.fonts.load(); err != nil {
		return nil, fmt.Errorf("loading the map's font: %w", err)
	}
	c.frame()
	width, height := c.area.Max.X+margin/2+panelWidth, c.area.Max.Y+margin
	c.Sheet = paint.NewSheet(width, height, 1)
	c.Fill(paint.Box(0, 0, float64(width), float64(height), 0), paint.Down(0, float64(height), night, dusk))
	c.drawGrid()
	c.drawGround()
	c.drawMechanisms()
	c.drawRoutes()
	c.drawWires()
	c.drawMarkers()
	c.drawProblems()
	c.drawPanel(float64(width-panelWidth), float64(height))
	return c.Image, nil
}

// frame chooses the scale and the size of the map, to hold all that is played.
func (c *chart) frame() {
	lvl := c.report.Level
	bounds := physics.BoundsOf(lvl.Spawn.Pos)
	if len(lvl.Solids) > 0 {
		bounds = bounds.Union(lvl.World().Bounds())
	}
	for _, hazard := range lvl.Hazards {
		bounds = bounds.Union(hazard.Shape.Bounds())
	}
	for _, m := range c.markers() {
		bounds = bounds.Union(physics.BoundsOf(m.at))
	}
	size := bounds.Grow(4).Max.Sub(bounds.Grow(4).Min)
	longest := max(size.X, size.Z)
	c.scale = min(max(longest*wantedScale, leastSide+100), mostSide) / longest
	width, height := max(size.X*c.scale, leastSide*2/3), max(size.Z*c.scale, leastSide)
	c.area = image.Rect(0, 0, int(width), int(height)).Add(image.Pt(margin, margin/2))
	c.corner = bounds.Center().XZ().Sub(physics.Vec2{X: width, Z: height}.Scale(0.5 / c.scale))
}

// place returns where a point of the level is on the page.
func (c *chart) place(at physics.Vec3) (x, y float64) {
	offset := at.XZ().Sub(c.corner).Scale(c.scale)
	return float64(c.area.Min.X) + offset.X, float64(c.area.Min.Y) + offset.Z
}

// drawGrid rules the map, and numbers the lines with Blender's X and Y.
func (c *chart) drawGrid() {
	step := 100.0
	for _, finer := range []float64{50, 20, 10, 5, 2, 1} {
		if finer*c.scale >= 60 {
			step = finer
		}
	}
	left, top := float64(c.area.Min.X), float64(c.area.Min.Y)
	width, height := float64(c.area.Dx()), float64(c.area.Dy())
	rule := muted.Faded(0.13)
	for at := math.Ceil(c.corner.X/step) * step; at < c.corner.X+width/c.scale; at += step {
		x, _ := c.place(physics.Vec3{X: at})
		c.Fill(paint.Box(math.Round(x), top, 1, height, 0), rule)
		c.write(c.fonts.small, x, top+height+18, centred, muted, fmt.Sprintf("%.0f", at+0))
	}
	for at := math.Ceil(c.corner.Z/step) * step; at < c.corner.Z+height/c.scale; at += step {
		_, y := c.place(physics.Vec3{Z: at})
		c.Fill(paint.Box(left, math.Round(y), width, 1, 0), rule)
		c.write(c.fonts.small, left-6, y+4, toLeft, muted, fmt.Sprintf("%.0f", 0-at))
	}
	c.write(c.fonts.small, left+width/2, top+height+36, centred, muted.Faded(0.7), "metres, as in Blender's top view")
}
