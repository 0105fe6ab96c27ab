// Package sky makes a level's sky: a sea of clouds, the open sea, stars, a storm, a cave, or the maker's picture.
//
// A sky is painted once into a panorama, which is hung on a dome of few triangles. The dome's own
// colours add the sun's glow. What must be sharp, such as the sun, the moon and lightning, is
// plain triangles in front. Only a [Veil] is blended.
package sky

import (
	"image"
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// Sky is the models of one level's sky.
type Sky struct {
	Root *tetra3d.Node

	models  []*tetra3d.Model
	changes []func(now *Moment)
}

// Moment is what the sky needs to know of a frame.
type Moment struct {
	Seconds float64
	Eye     sketch.Vec
	Tint    sketch.Color
	Calm    bool    // flashes are off
	Sunk    float32 // how far the sun has yet to rise, from 0 to 1
}

// kinds paints each sky that a level can name.
var kinds = map[string]func(p *painter){
	level.SkyClouds: clouds, level.SkySea: sea, level.SkyStars: stars, level.SkyStorm: storm, level.SkyCave: cave,
}

// New makes the sky that a look asks for, or else shows the picture, if that is not nil.
func New(look level.Look, picture image.Image) *Sky {
	s := &Sky{Root: render.NewNode("sky")}
	if picture != nil {
		s.hangPicture(picture)
		return s
	}
	paint := kinds[look.Sky]
	if paint == nil {
		paint = clouds
	}
	p := &painter{
		Sky: s, sheet: sketch.NewSheet(1000), radius: domeRadius * nearer,
		top: sketch.ColorOf(look.SkyTop), horizon: sketch.ColorOf(look.SkyHorizon), fog: sketch.ColorOf(look.Fog), sun: sketch.ColorOf(look.Sun),
		sunYaw: float32(look.SunYaw), sunPitch: float32(look.SunPitch),
	}
	paint(p)
	s.addSheet(p.sheet)
	p.panorama, p.sheet = nil, nil // the painter lives on in the sky's changes
	return s
}

// Update moves the clouds and the waves.
func (s *Sky) Update(now Moment) {
	for _, model := range s.models {
		model.Color = now.Tint
	}
	for _, change := range s.changes {
		change(&now)
	}
}

// Show shows or hides the whole sky.
func (s *Sky) Show(shown bool) { s.Root.SetVisible(shown, false) }

// add makes a model of the sky. The texture may be nil.
func (s *Sky) add(texture *render.Texture, vertices []render.Vertex, indices []int) (*tetra3d.Model, *render.Style) {
	material := render.NewMaterial("sky")
	material.BackfaceCulling, material.TransparencyMode = false, tetra3d.TransparencyModeOpaque
	style := render.StyleOf(material)
	style.Layer, style.Texture = render.Sky, texture
	model := render.NewModel("sky", render.NewMesh("sky", material, vertices, indices))
	s.Root.AddChildren(model)
	s.models = append(s.models, model)
	return model, style
}

// addSheet makes a model of plain triangles, sharing their corners.
func (s *Sky) addSheet(sheet *sketch.Sheet) *tetra3d.Model {
	var vertices []render.Vertex
	numbers, indices := map[sketch.Point]int{}, make([]int, len(sheet.Points))
	for i, point := range sheet.Points {
		if _, known := numbers[point]; !known {
			numbers[point] = len(vertices)
			vertices = append(vertices, render.Vertex{Position: point.Pos, Color: point.Color})
		}
		indices[i] = numbers[point]
	}
	if len(indices) == 0 {
		return nil
	}
	model, _ := s.add(nil, vertices, indices)
	return model
}

// addGrid makes a model with a corner at each of some yaws and pitches.
func (s *Sky) addGrid(texture *render.Texture, yaws, pitches []float32, corner func(yaw, pitch float32) render.Vertex) *render.Style {
	var vertices []render.Vertex
	var indices []int
	for row, pitch := range pitches {
		for column, yaw := range yaws {
			if at := len(vertices); row > 0 && column > 0 {
				indices = append(indices, at, at-1, at-1-len(yaws), at, at-1-len(yaws), at-len(yaws))
			}
			vertices = append(vertices, corner(yaw, pitch))
		}
	}
	_, style := s.add(texture, vertices, indices)
	return style
}

// steps divides the way between two angles evenly, and includes both.
func steps(from, to float32, count int) (angles []float32) {
	for i := range count + 1 {
		angles = append(angles, from+(to-from)*float32(i)/float32(count))
	}
	return angles
}

// Direction is the unit vector at a yaw (0 is +Z, 90 is +X) and pitch in degrees.
func Direction(yaw, pitch float32) sketch.Vec {
	sin, cos := sketch.SinCos(pitch * math.Pi / 180)
	d := sketch.Around(math.Mod(float64(yaw)+720, 360) / 360).Scale(cos)
	d.Y = sin
	return d
}
