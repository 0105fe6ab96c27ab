package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// A State is what an enemy is doing.
type State uint8

// The states. Every move is a WindUp (its tell), an Attack and a Recover.
const (
	Idle    State = iota
	Patrol        // walking its stretch
	Chase         // after a hero it has noticed
	Search        // looking where it last saw the hero
	Return        // going home
	Retreat       // backing away from lantern light, or to keep its distance
	WindUp
	Attack
	Recover
	Leap // in the air, along a jump link
	Stagger
	Dead
	Waking   // a boss makes its entrance
	Rallying // a boss gathers itself between two phases
	Dying    // a boss has no health left, and is not yet dead
)

var stateNames = [...]string{
	"idle", "patrol", "chase", "search", "return", "retreat",
	"windup", "attack", "recover", "leap", "stagger", "dead",
	"waking", "rallying", "dying",
}

// String returns the state's name in traces.
func (s State) String() string {
	if int(s) >= len(stateNames) {
		return "unknown"
	}
	return stateNames[s]
}

// Status is all that can be seen of one enemy.
type Status struct {
	Name, Type string
	Pos        physics.Vec3 // at the feet
	Vel        physics.Vec3 // metres a second, over the ground underfoot
	Facing     physics.Vec2
	Body       physics.Capsule

	Health, MaxHealth int

	State       State
	StateTicks  int // since the state began
	StateLength int // ticks that it will last; 0 if that is open

	// In WindUp, Leap, Attack and Recover: the move's name, and the circle on the ground within
	// which it hurts. Reach is 0 for a move that is dangerous only by touch or through its shots.
	Move   string
	Aim    physics.Vec3
	Reach  float64
	Dashes bool // the move carries the enemy forward
	Upward bool // the move is aimed at a hero overhead

	Boss          string // a boss's name for the player; empty for the rest
	Phase, Phases int    // a boss's, counted from 1; 0 for the rest
	Fight         Fight  // a boss's

	Element combat.Element // of its blows
	Ward    combat.Element // the only element that hurts it fully just now; Physical if any does
	Effects combat.Effects
	Hostile bool // false for a practice target
	Open    int  // ticks for which it is still open to a counter

	Weakness combat.Element // the element that it fears; Physical if none
	Stone    bool           // the hero can bounce on it unharmed: a flyer at its post, which a Dead one is again once tame
	Carries  bool           // it has a lantern's flame
}

// A ShotKind is the form of a Shot.
type ShotKind uint8

// The kinds of shot.
const (
	Ball ShotKind = iota // a lobbed sphere, which can be batted back
	Wave                 // a ring that spreads along the ground, to be jumped
	Tide                 // a ring too broad for a standing jump, or for a dodge
)

// A Tide hurts up to TideHeight above its Pos, and for TideDepth inside its Radius, in metres.
const (
	TideHeight = 0.9
	TideDepth  = 5.0
)

// WaveHeight is how far above its Pos a Wave hurts, in metres.
const WaveHeight = 0.5

// A Shot is a danger that has left the enemy who made it.
type Shot struct {
	ID      int // the same for as long as it flies
	Kind    ShotKind
	Pos     physics.Vec3 // the centre
	Vel     physics.Vec3
	Radius  float64
	Element combat.Element
	Batted  bool // the hero has sent it back: it now hurts enemies only

	maker, age int
	homing     bool // on its maker
	landed     bool // a wave has hurt the hero
	spent      bool
}
