// Package track keeps a run as the hero's pose at every tick. A ghost is shown
// from a track, which needs no simulation and so outlives any change to the rules.
package track

import (
	"math"
	"slices"

	"lanternfall/combat"
	"lanternfall/physics"
	"lanternfall/player"
)

// maxTicks is the longest a track can be: four hours.
const maxTicks = 4 * 60 * 60 * physics.TicksPerSecond

// The numbers of one pose. Files hold them in this order, so it may only grow.
const (
	posX = iota
	posY
	posZ
	velX
	velY
	velZ
	facingX
	facingZ
	wallX
	wallZ
	stride
	grounded
	launch // which kind the last was
	state  // an index into the track's states
	stateTicks
	stateLength
	attack // an index into the track's attacks
	columns
)

// The kinds of launch.
const (
	plainLaunch = iota
	airJump
	longJump
)

// A pose counts in whole parts of a metre, of a metre a second, and of a unit vector or stride.
const perMetre, perSpeed, perUnit = 200, 10, 100

// A Track is the poses of one run. The zero value is empty, and ready to add to.
type Track struct {
	poses [][columns]int32
	// States and attacks are kept by name and timing, not by this game's numbers for them.
	states  []string
	attacks []combat.Attack
}

// Add appends a pose: first the one before any tick, then one after each.
// It reports false once the track is four hours long.
func (t *Track) Add(hero player.Status) bool {
	if t.Ticks() >= maxTicks {
		return false
	}
	t.poses = append(t.poses, [columns]int32{
		posX: parts(hero.Pos.X, perMetre), posY: parts(hero.Pos.Y, perMetre), posZ: parts(hero.Pos.Z, perMetre),
		velX: parts(hero.Vel.X, perSpeed), velY: parts(hero.Vel.Y, perSpeed), velZ: parts(hero.Vel.Z, perSpeed),
		facingX: parts(hero.Facing.X, perUnit), facingZ: parts(hero.Facing.Z, perUnit),
		wallX: parts(hero.WallNormal.X, perUnit), wallZ: parts(hero.WallNormal.Z, perUnit),
		stride: parts(hero.Stride, perUnit), grounded: bit(hero.Grounded), launch: launchOf(hero),
		state: indexIn(&t.states, hero.State.String()), stateTicks: int32(hero.StateTicks), stateLength: int32(hero.StateLength),
		attack: indexIn(&t.attacks, hero.Attack),
	})
	return true
}

// Ticks returns the length of the run.
func (t *Track) Ticks() int { return len(t.poses) - 1 }

// Pose returns how the hero looked after a tick from 0 to Ticks.
func (t *Track) Pose(tick int) player.Status {
	p := &t.poses[tick]
	vec2 := func(x, z int) physics.Vec2 { return physics.Vec2{X: float64(p[x]), Z: float64(p[z])}.Unit() }
	vec3 := func(x int, per float64) physics.Vec3 {
		return physics.Vec3{X: float64(p[x]) / per, Y: float64(p[x+1]) / per, Z: float64(p[x+2]) / per}
	}
	return player.Status{
		Pos: vec3(posX, perMetre), Vel: vec3(velX, perSpeed), Facing: vec2(facingX, facingZ), WallNormal: vec2(wallX, wallZ),
		Stride: float64(p[stride]) / perUnit, Grounded: p[grounded] != 0, AirJumped: p[launch] == airJump, LongJumped: p[launch] == longJump,
		State: stateNamed(t.states[p[state]]), StateTicks: int(p[stateTicks]), StateLength: int(p[stateLength]),
		Attack: t.attacks[p[attack]],
	}
}

// stateNamed gives Idle for a state that this game does not have.
func stateNamed(name string) player.State {
	for s := range player.State(math.MaxUint8) {
		if s.String() == name && name != player.State(math.MaxUint8).String() {
			return s
		}
	}
	return player.Idle
}

func launchOf(hero player.Status) int32 {
	switch {
	case hero.AirJumped:
		return airJump
	case hero.LongJumped:
		return longJump
	}
	return plainLaunch
}

func parts(x, per float64) int32 { return int32(math.Round(x * per)) }

func bit(on bool) int32 {
	if on {
		return 1
	}
	return 0
}

// indexIn adds the value to the list if it is new.
func indexIn[T comparable](list *[]T, value T) int32 {
	if !slices.Contains(*list, value) {
		*list = append(*list, value)
	}
	return int32(slices.Index(*list, value))
}
