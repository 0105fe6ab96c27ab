// Package kit is the set of parts that the built-in levels are made from.
//
// A level is written as a walk. A [Spot] is a place and a heading; its methods
// either build something there, or build something that leads away from there
// and return the far end:
//
//	at = at.Bridge(12, 0).Pad(kit.Stone, 4, 4).Gap(3, 1)
//	isle := at.Island(8, kit.Leg{Turn: 30, Length: 20, Radius: 10})
//	isle.Knot(1).Right(3).Lantern()
//	at = isle.Exit(0)
//
// Lengths are metres and angles are degrees, clockwise from above.
package kit

import (
	"fmt"
	"math/rand/v2"

	"lanternfall/assets/gen/internal/glb"
	"lanternfall/assets/gen/internal/shape"
	"lanternfall/physics"
)

// Sky is a level's light and air.
type Sky struct {
	Top, Horizon, Fog, Sun, Ambient shape.Color
	FogNear, FogFar                 float64
	SunYaw, SunPitch                float64
}

// A Level is a scene being built.
type Level struct {
	// Gaps and Challenges record the main route, for tests to hold it to the design.
	Gaps       []float64
	Challenges []string

	name     string
	settings properties
	root     node
	meshes   map[meshKey]*shape.Mesh
	counts   map[string]int
	islands  []*Island
	claims   []claim
	route    []Spot // where each challenge starts
	random   *rand.Rand
}

// properties are glTF extras.
type properties = glb.Props

type node struct {
	name       string
	mesh       *shape.Mesh
	pos        physics.Vec3 // in the world; parents are never turned or scaled
	yaw, pitch float64
	scale      physics.Vec3 // zero means unscaled
	properties properties
	children   []*node
}

type meshKey struct {
	palette *Palette
	name    string
}

// A claim is ground that plants keep off.
type claim struct {
	pos    physics.Vec3
	radius float64
}

// New starts a level. Its name also chooses its music; par is in seconds.
func New(name, title string, par float64, sky Sky) *Level {
	hex := func(c shape.Color) string { return fmt.Sprintf("#%06x", uint32(c)) }
	l := &Level{
		name:   name,
		meshes: map[meshKey]*shape.Mesh{},
		counts: map[string]int{},
		random: rand.New(rand.NewPCG(uint64(len(title)), 8)),
		settings: properties{
			"title": title, "music": name,
			"sky_top": hex(sky.Top), "sky_horizon": hex(sky.Horizon),
			"fog_color": hex(sky.Fog), "fog_near": sky.FogNear, "fog_far": sky.FogFar,
			"sun_color": hex(sky.Sun), "sun_yaw": sky.SunYaw, "sun_pitch": sky.SunPitch,
			"ambient_color": hex(sky.Ambient),
		},
	}
	if par > 0 {
		l.settings["par"] = par
	}
	return l
}

// Origin returns the middle of the world, facing -Z, to build in a palette.
func (l *Level) Origin(palette *Palette) Spot {
	return Spot{level: l, parent: &l.root, Palette: palette}
}

// numbered returns name.001, then name.002, as Blender would.
func (l *Level) numbered(name string) string {
	l.counts[name]++
	return fmt.Sprintf("%s.%03d", name, l.counts[name])
}

// between returns a seeded random number.
func (l *Level) between(low, high float64) float64 { return low + (high-low)*l.random.Float64() }
