package view

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/camera"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/graphics/view/sky"
	"lanternfall/level"
)

// surroundings is the scene with its sky, fog, lights and camera.
type surroundings struct {
	scene  *tetra3d.Scene
	camera *tetra3d.Camera
	sky    *sky.Sky
	storm  *storm  // may be nil
	sunk   float32 // how far the sun has yet to rise, from 0 to 1
	fog    sketch.Color
	fill   *tetra3d.DirectionalLight // follows the camera, so that no figure is ever a dark blot
}

// lightOf is the light that a level's look asks for. Sun and sky together come
// to about white, and shade keeps the ambient colour's tint.
func lightOf(look level.Look) bake.Setting {
	sun, ambient := sketch.ColorOf(look.Sun).ToColor3(), sketch.ColorOf(look.Ambient).ToColor3()
	return bake.Setting{
		ToSun:   sky.Direction(float32(look.SunYaw), float32(look.SunPitch)),
		Sun:     sun.Multiply(sun).Mix(sun, 0.1).MultiplyScalar(0.66),
		Sky:     bake.RGB{R: ambient.R * 0.94, G: ambient.G * 0.98, B: ambient.B * 1.1},
		Bounce:  ambient.Mix(sketch.ColorOf(look.Fog).ToColor3(), 0.4).MultiplyScalar(0.92),
		Crevice: bake.RGB{R: ambient.R * 0.46, G: ambient.G * 0.42, B: ambient.B * 0.58},
	}
}

// newSurroundings is called through [render.Construct].
func newSurroundings(look level.Look) surroundings {
	s := surroundings{scene: tetra3d.NewScene("level"), camera: tetra3d.NewCamera("camera", 0, 0), fog: sketch.ColorOf(look.Fog)}
	s.camera.SetFar(float32(look.FogFar))
	world := s.scene.World
	render.SetFog(world, s.camera, s.fog, float32(look.FogNear), float32(look.FogFar))

	// These light only what moves; the level's light is in its vertices.
	light := lightOf(look)
	ambient := light.Sky.Mix(bake.RGB{R: 0.54, G: 0.52, B: 0.62}, 0.55)
	world.AmbientLight.SetColor(sketch.Color{R: ambient.R, G: ambient.G, B: ambient.B, A: 1})
	world.AmbientLight.SetEnergy(1)
	sun := tetra3d.NewDirectionalLight("sun", light.Sun.R, light.Sun.G, light.Sun.B, 0.68)
	shineFrom(sun, light.ToSun)
	s.fill = tetra3d.NewDirectionalLight("fill", 1, 0.96, 0.9, 0.4)
	s.scene.Root.AddChildren(sun, s.fill)
	return s
}

const sunriseSeconds = 9

// The tints of the sky and the land before sunrise.
var (
	twilightSky  = sketch.Color{R: 0.72, G: 0.62, B: 0.84, A: 1}
	twilightLand = sketch.Color{R: 0.86, G: 0.8, B: 0.96, A: 1}
)

// update moves the sky on. The colour multiplies it, and the fog that must meet it. It returns the tint of the land.
func (s *surroundings) update(f *frame, color sketch.Color) sketch.Color {
	target := float32(0)
	if sunrise := f.level.Look.Sunrise; sunrise != 0 {
		target = either(f.After.Holds[sunrise], 0, 1)
	}
	if s.sunk += min(max(target-s.sunk, -f.dt/sunriseSeconds), f.dt/sunriseSeconds); f.first {
		s.sunk = target
	}
	sunk := sketch.Ease(0, 1, s.sunk)
	now := sky.Moment{Seconds: f.seconds, Eye: f.paint.Eye, Tint: color, Calm: f.calm, Sunk: sunk}
	own := now
	own.Tint = color.Multiply(sketch.Mix(sketch.White, twilightSky, sunk))
	s.sky.Update(own)
	look := &f.level.Look
	a := haze{s.fog.Multiply(own.Tint), float32(look.FogNear), float32(look.FogFar), sketch.Mix(sketch.White, twilightLand, sunk)}
	if s.storm != nil {
		a = s.storm.update(f, s.sky, now, a)
	}
	render.SetFog(s.scene.World, s.camera, a.fog, a.near, a.far)
	s.scene.World.ClearColor = a.fog
	return a.land
}

// haze is the fog round the eye, and the tint that it gives the land.
type haze struct {
	fog       sketch.Color
	near, far float32 // metres
	land      sketch.Color
}

// orient turns a node's -Z the way that the viewer looks.
func orient(node tetra3d.INode, viewer sketch.Viewer) {
	sketch.Place(node, sketch.Axes(viewer.Right, viewer.Up, viewer.Forward.Invert(), viewer.Eye))
}

func shineFrom(light *tetra3d.DirectionalLight, toLight vec) {
	orient(light, sketch.NewViewer(toLight, vec{}))
}

// aim places the camera. A shake only turns it, as moving it could put it in a wall.
func (s *surroundings) aim(view camera.View, shake tetra3d.Vector2) sketch.Viewer {
	viewer := sketch.NewViewer(sketch.FromSim(view.Eye), sketch.FromSim(view.Target))
	if shake != (tetra3d.Vector2{}) {
		ahead := viewer.Forward.Add(viewer.Right.Scale(shake.X)).Add(viewer.Up.Scale(shake.Y))
		viewer = sketch.NewViewer(viewer.Eye, viewer.Eye.Add(ahead.Scale(10)))
	}
	orient(s.camera, viewer)
	s.camera.SetFieldOfView(float32(view.FOV))
	s.camera.SetNear(float32(view.Near))
	shineFrom(s.fill, sketch.Above(viewer.Right.Scale(-0.35).Sub(viewer.Forward), 0.6))
	return viewer
}

// shake is the camera's tremor. Knocks add up, and its size goes with their
// square, so that small ones are barely felt.
type shake struct{ trauma float32 }

const (
	shakeAngle = 2.2 * math.Pi / 180 // at its worst
	shakeDecay = 1.9                 // of trauma, a second
)

func (s *shake) knock(amount float32) { s.trauma = min(1, max(s.trauma, amount)+0.15*s.trauma) }

func (s *shake) offset(f *frame, off bool) tetra3d.Vector2 {
	if s.trauma = max(0, s.trauma-shakeDecay*f.dt); off {
		return tetra3d.Vector2{}
	}
	size := shakeAngle * s.trauma * s.trauma
	return tetra3d.Vector2{X: 0.6 * size * sketch.Wave(11*f.seconds), Y: size * sketch.Wave(14.3*f.seconds)}
}
