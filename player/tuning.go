package player

import "lanternfall/combat"

// Body, in metres.
const (
	Height = 2.0
	Radius = 0.4
)

// Running. Speeds are metres a second, and rates metres a second squared.
const (
	RunSpeed     = 8.0
	acceleration = RunSpeed / 0.14
	braking      = RunSpeed / 0.09
	airControl   = 0.35 // of both rates
	iceGrip      = 0.2  // of acceleration
	iceBraking   = 0.05 // of braking

	// Each tick closes 1 − exp(−12/60) of the angle left to turn: a rate of 12.
	turnFraction = 0.18126924692201818

	idleBelow = 0.1 // the speeds at which idle, walk and run part
	runAbove  = 5.0

	walkCycle = 2.4 // metres for two steps at half speed
	runCycle  = 4.0
)

// Jumping.
const (
	Gravity        = 20.0 // metres a second squared
	jumpSpeed      = 8.0  // with Gravity, 1.6 m high
	releaseGravity = 4 * Gravity
	fastestFall    = 40.0
	bounceSpeed    = 10.0 // off an enemy

	coyoteTicks     = 7 // 0.12 s
	jumpBufferTicks = 9 // 0.15 s
)

// Walls.
const (
	wallSlideSpeed = 3.0
	wallKickSpeed  = 7.0 // away from the wall
	wallKickTicks  = 9   // without air control, or the stick would undo the kick
	wallGraceTicks = 7   // a kick still works this long after letting go
	wallLean       = 0.3 // the most Y that a wall's normal may have
	wallPress      = 0.2 // the least stick into a wall that holds on to it

	// Faces closer than this in direction (a cosine) and depth (metres) are one wall.
	sameWallCos   = 0.9
	sameWallDepth = 0.75
)

// Dodging.
const (
	dodgeSpeed     = 12.0
	dodgeTicks     = 30 // 0.5 s
	dodgeSafeTicks = 18 // 0.3 s
	dodgeRestTicks = 18 // 0.3 s
)

// Presses.
const (
	actionBufferTicks = 24 // 0.4 s
	chordTicks        = 6  // 0.1 s
	comboTicks        = 18 // after one swing ends, the next still follows on
)

// Health.
const (
	hearts        = 3
	safeTicks     = 42  // 0.7 s
	hurtTicks     = 12  // without control
	stunTicks     = 18  // 0.3 s
	hurtHop       = 3.0 // metres a second, upward
	recoveryTicks = 20  // without control after a fall, so a held stick does not repeat it
	deadTicks     = 90  // 1.5 s
)

// The downward strike.
const (
	plungeSpeed  = 16.0
	plungeHoming = 6.0 // metres a second toward the enemy below
)

// A move indexes the table of attacks.
type move uint8

const (
	firstSwing move = iota
	secondSwing
	thirdSwing
	airSwing
	plunge
	spin
)

var attacks = [...]combat.Attack{
	firstSwing:  {Name: "attack1", WindUp: 8, Active: 7, Recovery: 21, Reach: 2, MinCos: 0.5, Step: 0.4, Damage: 25, Knockback: 3, Stagger: 30},
	secondSwing: {Name: "attack2", WindUp: 8, Active: 7, Recovery: 21, Reach: 2, MinCos: 0.5, Step: 0.4, Damage: 25, Knockback: 3, Stagger: 30},
	thirdSwing:  {Name: "attack3", WindUp: 10, Active: 7, Recovery: 19, Reach: 2, MinCos: 0.5, Step: 0.45, Damage: 40, Knockback: 7, Stagger: 30},
	airSwing:    {Name: "air_attack", WindUp: 7, Active: 10, Recovery: 19, Reach: 2, MinCos: 0.5, Damage: 25, Knockback: 4, Stagger: 30},
	// A plunge's reach is from the hero's feet to the side of the body below.
	plunge: {Name: "plunge", WindUp: 7, Active: 20, Recovery: 9, Reach: 0.7, MinCos: -1, Damage: 25, Knockback: 2, Stagger: 30},
	spin:   {Name: "spin", WindUp: 7, Active: 12, Recovery: 35, Reach: 2, MinCos: -1, Damage: 25, Knockback: 7, Stagger: 30},
}
