package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// Distances are in metres, from feet to feet, and speeds in metres a second. There are 60 ticks a second.

// Noticing and forgetting.
const (
	lookEvery       = 4   // ticks between looks
	followFactor    = 1.5 // of its sight, within which it keeps seeing a hero it has noticed
	persistentRange = 45
	lostSightTicks  = 30  // out of sight before a chase becomes a search
	lookRoundTicks  = 120 // looking round where the hero was last seen
	patience        = 180 // ticks of getting nowhere before it gives up
	gaveUpRange     = 3   // one that gave up heeds a hero it cannot reach only this close
)

// Lanterns.
const (
	lightRadius = 2.5
	lightMargin = 0.3 // more that an enemy's feet keep away, so that its body stays out too
	waryRadius  = 5.5 // from a lantern that shelters the hero
)

// Patrols.
const (
	strollFraction = 0.4 // of the chasing speed
	homeFraction   = 0.6
	stretchLength  = 8    // at most, each way from the post
	trackStep      = 0.25 // between the points of a patrol's track
	shortestPatrol = 2
	pauseTicks     = 75 // at each end
)

// Walking and falling.
const (
	gravity     = 20.0 // metres a second squared
	fastestFall = 40.0
	skidding    = 18.0 // metres a second squared, after a knockback
	deadlyDrop  = 9    // a fall this long kills, even onto ground
	bodyGap     = 0.1  // kept between two bodies
	leapCatchUp = 14.0 // the fastest that one held back by a ledge regains its arc
)

// Routes.
const (
	searchBudget  = 1000    // nodes a tick, for the whole crowd; a long search is paid off over later ticks
	longestSearch = 200_000 // nodes
	reviewTicks   = 10      // between checks of a route
	retryTicks    = 120     // between searches for a goal that had no route
	stallTicks    = 3       // of getting nowhere before a new route is asked for
	carefulTicks  = 36      // without short cuts, after that
	directRange   = 40      // within which a straight line is tried before a search
	sharingRange  = 12      // from a corner of another's route, within which it may be borrowed

	jumpGap  = 4
	jumpRise = 2
	jumpDrop = 4
)

// Species that hurt by touch.
const (
	touchRange     = 1.2
	touchEvery     = 48 // ticks: 0.8 s
	touchKnockback = 6
)

// Shots.
const (
	ballRadius    = 0.3
	ballSpeed     = 9.0 // over the ground
	ballGravity   = 10.0
	ballQuickest  = 0.6 // seconds in the air
	ballSlowest   = 1.6
	ballTicks     = 240
	battedSpeed   = 18.0
	battedDamage  = 25
	battedHoming  = 0.3 // cosine of the widest angle at which a batted ball goes for its maker
	shotKnockback = 5

	waveSpeed = 7.0
	waveWidth = 0.15 // to each side of its radius
	waveRange = 16
)

// Damage.
const (
	hazardDamage = 25
	hazardEvery  = 30 // ticks
	arcRange     = 4
	arcPercent   = 50
	staggerTicks = 30 // from a batted ball
)

// elementResistances is how an enemy of each element takes the others.
var elementResistances = map[combat.Element]combat.Resistances{
	combat.Fire:  {combat.Fire: {Percent: 50, NoEffect: true}, combat.Frost: {Percent: -50}},
	combat.Frost: {combat.Frost: {Percent: 50, NoEffect: true}, combat.Fire: {Percent: -50}},
	combat.Shock: {combat.Shock: {Percent: 50, NoEffect: true}},
}

var opposites = map[combat.Element]combat.Element{combat.Fire: combat.Frost, combat.Frost: combat.Fire}

// heroBody is the hero as a target.
var heroBody = physics.Capsule{Radius: 0.4, Height: 2}
