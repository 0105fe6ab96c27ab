// Package level turns a glTF scene into checked data that never changes:
// solids, the spawn, checkpoints, the goal, enemies, pickups, hazards and signs.
package level

import (
	"sync"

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

	Translations Translations // of its title, signs, names and lines; may be nil

	OwnMusic []byte // an Ogg Vorbis file, played in place of Look.Music; may be nil

	Fights Fights

	Withheld        Moves // those that the hero may not use here
	WithheldAtFirst Moves // those that the hero lacks on first coming here

	Spawn       Spawn
	Solids      []Solid
	Motions     []physics.Motion // the first stands for "still"; may be empty
	Checkpoints []Marker
	Goal        *Goal // nil in free play
	Enemies     []Enemy
	Pickups     []Pickup
	Hazards     []Hazard
	Signs       []Sign
	Updrafts    []Updraft
	Speakers    []Speaker
	Portals     []Portal
	Cutscenes   []Cutscene

	Signals    []Signal
	Senders    []Sender
	Conditions []Condition // the first stands for "always"; may be empty
	Listeners  []Listener
	Drives     []Drive

	Parts    []Part // what is drawn
	Lamps    []Lamp
	Warnings []Warning // mistakes that the level can be played with

	lanterns  []Lantern // by checkpoint
	file      *gltfio.File
	worldOnce sync.Once
	world     *physics.World
}

// World returns a new physics world of the level's solids, in their order, at tick 0.
func (l *Level) World() *physics.World {
	l.worldOnce.Do(func() { l.world = l.newWorld() })
	return l.world.Clone()
}

func (l *Level) newWorld() *physics.World {
	solids := make([]physics.Solid, len(l.Solids))
	for i, solid := range l.Solids {
		solids[i] = physics.Solid{Shape: solid.Shape, Motion: solid.Motion}
	}
	return physics.NewWorld(solids, l.Motions)
}

// A Marker is a named place.
type Marker struct {
	Name   string
	Pos    physics.Vec3
	Motion int  // index into Level.Motions; 0 is still
	When   When // it is there, or a goal is open, only while this holds
}

// Look is a level's sky, fog, light and music.
type Look struct {
	SkyTop, SkyHorizon Color
	Fog                Color
	FogNear, FogFar    float64 // metres
	Sun, Ambient       Color
	SunYaw, SunPitch   float64 // degrees; yaw 0 puts the sun toward +Z and 90 toward +X
	Music              string
	Sky                string  // one of the Sky constants; empty is SkyClouds
	Gloom              float64 // how far unlit land loses its colour, from 0 to 1
	Storm              bool    // a storm lies under the sky, up to StormTop
	StormTop           float64 // metres
	Sunrise            When    // until it holds, the sun is down
}

// A Color is red, green and blue as displayed (sRGB), each from 0 to 1.
type Color struct{ R, G, B float64 }
