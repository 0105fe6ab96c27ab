// Package level turns a glTF scene into checked data that never changes:
// solids, the spawn, checkpoints, the goal, enemies, pickups, hazards and signs.
package level

import (
	"sync"

	"lanternfall/combat"
	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A Level is everything the game knows about one scene. Positions are in world
// space, at rest. Nothing changes a Level once it is in use, so it can be shared.
type Level struct {
	Title string
	Par   float64 // seconds; 0 if there is none
	Hash  string  // of all that affects the simulation
	Look  Look

	Spawn       Spawn
	Solids      []Solid
	Motions     []physics.Motion // the first stands for "still"; may be empty
	Checkpoints []Marker
	Goal        *Goal // nil in free play
	Enemies     []Enemy
	Pickups     []Pickup
	Hazards     []Hazard
	Signs       []Sign

	Parts    []Part    // what is drawn
	Warnings []Warning // mistakes that the level can be played with

	file      *gltfio.File
	worldOnce sync.Once
	world     *physics.World
}

// World returns a new physics world of the level's solids, in their order, at tick 0.
func (l *Level) World() *physics.World {
	l.worldOnce.Do(func() {
		solids := make([]physics.Solid, len(l.Solids))
		for i, solid := range l.Solids {
			solids[i] = physics.Solid{Shape: solid.Shape, Motion: solid.Motion}
		}
		l.world = physics.NewWorld(solids, l.Motions)
	})
	return l.world.Clone()
}

// A Marker is a named place.
type Marker struct {
	Name   string
	Pos    physics.Vec3
	Motion int // index into Level.Motions; 0 is still
}

// Spawn is where the hero starts.
type Spawn struct {
	Marker
	Facing physics.Vec2
}

// Goal is the beacon.
type Goal struct {
	Marker
	Group string // shut until these enemies are dead; in lower case
}

// A Solid is something to stand on or run into.
type Solid struct {
	Name    string
	Shape   physics.Shape
	Motion  int
	Surface string  // in lower case; "ice" is slippery, and the rest choose footsteps
	Spring  float64 // metres that it launches the hero; 0 if it is no spring
	Gate    bool
	Group   string // a gate opens when these enemies are dead; in lower case
}

// An Enemy is a creature at its post.
type Enemy struct {
	Marker
	Facing  physics.Vec2
	Type    string  // chaser, leaper, spitter, brute or warden
	Health  int     // 0 means its type's own
	Sight   float64 // metres; 0 makes a practice target
	Alert   bool    // chases from the start and never gives up
	Element combat.Element
	Group   string // in lower case
}

// A Pickup is something to collect.
type Pickup struct {
	Marker
	Type string // Ember, Relic, Heart, or the name of an element
}

// The types of pickup that are not elements.
const (
	Ember = "ember"
	Relic = "relic"
	Heart = "heart"
)

// Ice is the slippery surface.
const Ice = "ice"

// A Hazard is a box that hurts.
type Hazard struct {
	Name    string
	Shape   physics.Shape
	Motion  int
	Element combat.Element
}

// A Sign shows its text to a hero nearby.
type Sign struct {
	Marker
	Facing physics.Vec2
	Text   string
}

// Look is a level's sky, fog, light and music.
type Look struct {
	SkyTop, SkyHorizon Color
	Fog                Color
	FogNear, FogFar    float64 // metres
	Sun, Ambient       Color
	SunYaw, SunPitch   float64 // degrees; yaw 0 puts the sun toward +Z and 90 toward +X
	Music              string
}

// A Color is red, green and blue as displayed (sRGB), each from 0 to 1.
type Color struct{ R, G, B float64 }
