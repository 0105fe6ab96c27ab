// Package kit is the set of parts that levels are made from.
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
// Lengths are metres and angles are degrees, clockwise from above. A part that
// cannot be built, such as one of a negative size, makes [Plan.Build] return an error.
package kit

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"

	"lanternfall/internal/content/atlas"
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Sky is a level's light and air.
type Sky struct {
	Kind                            string // clouds, sea, stars, storm or cave; empty for clouds
	Top, Horizon, Fog, Sun, Ambient shape.Color
	FogNear, FogFar                 float64
	SunYaw, SunPitch                float64
	Gloom                           *float64 // from 0 to 1; nil for the usual
}

// A Plan says how to make a level.
type Plan struct {
	Name    string // also chooses the music
	Title   string
	Par     float64   // seconds, or 0 for none
	Moves   string    // those that it allows, as the scene property lists them; empty for all
	Fights  string    // the scene property, or empty for normal ones
	Scene   glb.Props // any other scene properties, which win over the rest
	Sky     Sky
	Palette *Palette
	// Walk places the parts. It starts in the middle of the world, facing -Z,
	// and its spots are of no use once it has returned.
	Walk func(start Spot)
}

// A Level is what a Plan makes.
type Level struct {
	File []byte // binary glTF
	// Gaps and Challenges record the main route, for tests to hold it to the design.
	Gaps       []float64
	Challenges []string

	overSea   bool
	onePart   bool // see Workshop
	root      Piece
	models    map[modelKey]*glb.Model
	counts    map[string]int // of the nodes with each name
	pieces    int
	islands   []*Island
	clearings []clearing
	redRock   shape.Mesh // a canyon's walls, and then all that stands in it
	route     []Spot     // where each challenge starts
	random    *rand.Rand
}

type modelKey struct {
	palette       *Palette
	name, variety string
}

// A clearing is ground that plants keep off.
type clearing struct {
	pos    physics.Vec3
	radius float64
}

// A mistake is a request that the kit cannot build. Parts are chained, with no
// room for an error between them, so it unwinds the walk as far as Build.
type mistake struct{ error }

func require(ok bool, problem string) {
	if !ok {
		panic(mistake{errors.New(problem)})
	}
}

// requireSizes keeps a part from being inside out, or endless.
func requireSizes(part string, sizes ...float64) {
	for _, size := range sizes {
		if !(size >= 0 && size <= 250) {
			require(false, fmt.Sprintf("%s: a size of %g m is not between 0 and 250", part, size))
		}
	}
}

// Build follows the plan. The same plan gives the same bytes.
func (p Plan) Build() (*Level, error) {
	l, err := p.walk()
	if err != nil {
		return nil, err
	}
	scene := glb.Scene{Name: p.Name, Props: p.Settings(), Nodes: l.root.childNodes()}
	if scene.Atlas, err = atlas.PNG(); err == nil {
		l.File, err = scene.Encode()
	}
	return l, err
}

// catchMistake, deferred, turns a mistake into an error.
func catchMistake(name string, err *error) {
	switch cause := recover().(type) {
	case nil:
	case mistake:
		*err = fmt.Errorf("%s: %w", name, cause.error)
	default:
		panic(cause)
	}
}

func (p Plan) walk() (_ *Level, err error) {
	defer catchMistake(p.Name, &err)
	l := &Level{overSea: p.Sky.Kind == "sea", models: map[modelKey]*glb.Model{}, counts: map[string]int{}, random: rand.New(rand.NewPCG(uint64(len(p.Title)), 8))}
	require(p.Walk != nil, "the plan has no walk")
	p.Walk(Spot{level: l, parent: &l.root}.With(p.Palette))
	for _, island := range l.islands {
		island.build()
		island.scatterPlants()
	}
	return l, nil
}

// Settings returns the scene's properties.
func (p Plan) Settings() glb.Props {
	hex := func(c shape.Color) string { return fmt.Sprintf("#%06x", c) }
	settings := glb.Props{
		"title": p.Title, "music": p.Name,
		"sky_top": hex(p.Sky.Top), "sky_horizon": hex(p.Sky.Horizon), "ambient_color": hex(p.Sky.Ambient),
		"fog_color": hex(p.Sky.Fog), "fog_near": p.Sky.FogNear, "fog_far": p.Sky.FogFar,
		"sun_color": hex(p.Sky.Sun), "sun_yaw": p.Sky.SunYaw, "sun_pitch": p.Sky.SunPitch,
	}
	if p.Sky.Gloom != nil {
		settings["gloom"] = *p.Sky.Gloom
	}
	if p.Sky.Kind != "" {
		settings["sky"] = p.Sky.Kind
	}
	if p.Moves != "" {
		settings["moves"] = p.Moves
	}
	if p.Fights != "" {
		settings["fights"] = p.Fights
	}
	if p.Par > 0 {
		settings["par"] = p.Par
	}
	maps.Copy(settings, p.Scene)
	return settings
}

// numbered returns name.001, then name.002, as Blender would.
func (l *Level) numbered(name string) string {
	l.counts[name]++
	return fmt.Sprintf("%s.%03d", name, l.counts[name])
}

// between returns a seeded random number.
func (l *Level) between(low, high float64) float64 { return low + (high-low)*l.random.Float64() }

// anyHeading returns one of only five, which keeps the file small.
func (l *Level) anyHeading() float64 { return float64(l.random.IntN(5) * 72) }
