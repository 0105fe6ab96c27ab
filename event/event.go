// Package event lists what can happen in a tick. The simulation reports events,
// and sound, particles, menus and traces react to them; nothing flows back.
package event

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// A Kind names what happened, as written in traces.
type Kind string

// What the hero does, and what befalls it.
const (
	Jump       Kind = "jump"
	AirJump    Kind = "air_jump"
	WallJump   Kind = "wall_jump"
	Land       Kind = "land"   // Amount is the speed of the fall; Detail is the surface
	Step       Kind = "step"   // Detail is the surface
	Attack     Kind = "attack" // Detail is the attack's name
	Spin       Kind = "spin"
	Dodge      Kind = "dodge"
	Bounce     Kind = "bounce" // off an enemy
	Spring     Kind = "spring" // Index is the solid
	Lock       Kind = "lock"   // Index is the enemy
	Unlock     Kind = "unlock"
	Recentre   Kind = "recentre" // lock was pressed with nothing to lock on to
	Hurt       Kind = "hurt"     // Amount is hearts lost; Target is what dealt it; Detail may be "burn" or "crush"
	Fell       Kind = "fell"
	Died       Kind = "died"
	Respawn    Kind = "respawn"
	Checkpoint Kind = "checkpoint" // Index is the checkpoint
	Pickup     Kind = "pickup"     // Index is the pickup, or −1 for a drop; Detail is its type
	Sign       Kind = "sign"       // Index is the sign
	Gate       Kind = "gate"       // a gate opened; Index is the solid
	GoalOpen   Kind = "goal_open"
	Goal       Kind = "goal"
)

// What the hero's wings do.
const (
	LongJump Kind = "long_jump"
	Refill   Kind = "refill" // in the air; Detail is the cause: "bounce", "updraft" or "wisp"
	Glide    Kind = "glide"  // the wings opened
)

// What befalls a solid that crumbles. Index is the solid.
const (
	Crack   Kind = "crack"   // it began to shake
	Crumble Kind = "crumble" // it fell
	Mend    Kind = "mend"    // it is back
)

// What enemies do, and what befalls them. Index is the enemy and Target its name.
const (
	Hit    Kind = "hit"  // a blow; Detail is "armour" if armour took some of it
	Burn   Kind = "burn" // damage over time
	Arc    Kind = "arc"  // a shock jumped from Pos to the enemy
	Kill   Kind = "kill"
	Notice Kind = "notice"
	Tell   Kind = "tell"   // a wind-up began; Detail is the move
	Strike Kind = "strike" // the move came out; Detail is the move
	Leap   Kind = "leap"
	Phase  Kind = "phase"  // a boss entered phase Amount
	Bat    Kind = "bat"    // the hero batted a shot back; no Index
	Splash Kind = "splash" // a shot burst; no Index
)

// What answers an enemy, and what a snuffer does. Index is the enemy and Target its name.
const (
	TimedDodge Kind = "timed_dodge" // the hero, at Pos, dodged through the move that Detail names
	Counter    Kind = "counter"     // a blow found the enemy open; its Hit follows
	Block      Kind = "block"       // the enemy stopped all of a blow
	Weakness   Kind = "weakness"    // a blow was of the Element that the enemy fears; its Hit follows
	Snuff      Kind = "snuff"       // the enemy put out checkpoint Amount, at Pos
	Rekindle   Kind = "rekindle"    // its defeat gave that flame back
)

// What signals do.
const (
	Signal    Kind = "signal"    // Target is its name and Index the signal; Detail is "on" or "off"
	Switch    Kind = "switch"    // one was struck; Index is its signal; Detail is "refused" if that took its Element
	Countdown Kind = "countdown" // a timer ticked; Index is the sender, and Amount the ticks left
	Shut      Kind = "shut"      // a gate shut; Index is the solid
	Appear    Kind = "appear"    // Index is the solid or, if Detail is "enemy", the enemy
	Vanish    Kind = "vanish"    // the same
)

// What people and portals do.
const (
	Speak  Kind = "speak"  // a page began; Index is the speaker, Detail its type and Amount the page's letters
	Portal Kind = "portal" // the hero entered one; Index is the portal, and Detail the level beyond
)

// The turns of a boss fight, beside Phase. Index is the boss and Target its name.
const (
	Wake    Kind = "wake"    // its entrance began, and lasts Amount ticks; Detail is its type
	Opening Kind = "opening" // its guard was broken; Detail is how: "light", "fall", "crash" or "winded"
	Spark   Kind = "spark"   // Detail is what befell the warden's spark: "shed", "taken", "out" or "freed"
	Rally   Kind = "rally"   // the hero has won Amount of its phases, and the next is to come; Detail is its type
	Yield   Kind = "yield"   // its death began, which ends in Kill; Detail is its type
)

// Kinds lists every kind.
func Kinds() []Kind {
	return []Kind{
		Jump, AirJump, WallJump, Land, Step, Attack, Spin, Dodge, Bounce, Spring, Lock, Unlock, Recentre,
		Hurt, Fell, Died, Respawn, Checkpoint, Pickup, Sign, Gate, GoalOpen, Goal,
		Hit, Burn, Arc, Kill, Notice, Tell, Strike, Leap, Phase, Bat, Splash,
		Signal, Switch, Countdown, Shut, Appear, Vanish,
		Speak, Portal,
		Wake, Opening, Spark, Rally, Yield,
		TimedDodge, Counter, Block, Weakness, Snuff, Rekindle,
		LongJump, Refill, Glide, Crack, Crumble, Mend,
	}
}

// An Event is one thing that happened. Its Kind says which other fields are set.
type Event struct {
	Kind    Kind
	Pos     physics.Vec3
	Target  string // a node's name
	Index   int
	Amount  int
	Element combat.Element
	Detail  string
}

// A List is events in the order that they happened.
type List []Event

// Add appends an event.
func (l *List) Add(e Event) { *l = append(*l, e) }
