package enemy

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// Distances are in metres, from feet to feet, and speeds in metres a second. There are 60 ticks a second.

// bestiary has a row for each species.
var bestiary = []species{
	{
		name: "chaser", body: physics.Capsule{Radius: 0.45, Height: 1.2}, health: 50,
		speed: 3.5, turning: 0.2, shove: 1, patrols: true, touch: true,
		fight: harry, moves: []move{lunge},
	},
	{
		name: "leaper", body: physics.Capsule{Radius: 0.4, Height: 1.3}, health: 50,
		speed: 5, turning: 0.25, shove: 1, patrols: true, touch: true, jumps: true,
		fight: harry, moves: []move{lunge, hop},
	},
	{
		name: "spitter", body: physics.Capsule{Radius: 0.5, Height: 1.4}, health: 25,
		speed: 2.5, turning: 0.15, shove: 1,
		fight: bombard, moves: []move{spit},
	},
	{
		name: "brute", body: physics.Capsule{Radius: 0.8, Height: 2.4}, health: 150,
		speed: 2, turning: 0.04, shove: 0.4,
		fight: lumber, guard: frontArmour, moves: []move{bruteSlam},
	},
	{
		name: "warden", body: physics.Capsule{Radius: 1.1, Height: 3.6}, health: 900,
		speed: 2.6, turning: 0.07, dogged: true,
		resists: combat.Resistances{combat.Shock: {NoEffect: true}},
		fight:   duel, guard: wardenGuard,
		moves: []move{slamMove: wardenSlam, sweepMove: sweep, volleyMove: volley, pounceMove: pounce},
		phases: []phase{
			{pattern: []int{slamMove, slamMove, volleyMove}, far: volleyMove, speed: 2.6},
			{pattern: []int{sweepMove, slamMove, sweepMove, volleyMove}, far: volleyMove, speed: 3.2, element: combat.Frost, ward: combat.Fire},
			{pattern: []int{pounceMove, sweepMove, volleyMove, slamMove, sweepMove}, far: pounceMove, speed: 3.8, element: combat.Fire, ward: combat.Frost},
		},
	},
}

// The moves.
var (
	lunge = move{
		Attack:  combat.Attack{Name: "lunge", WindUp: 24, Active: 16, Recovery: 24},
		trigger: 3, tracks: 16, dash: 9, rest: 90,
	}
	hop = move{
		Attack: combat.Attack{Name: "leap", WindUp: 12, Recovery: 4},
		flies:  true,
	}
	spit = move{
		Attack:  combat.Attack{Name: "spit", WindUp: 36, Active: 8, Recovery: 22},
		trigger: 13, tracks: 36, rest: 75, effect: lobOnce,
	}
	bruteSlam = move{
		Attack:  combat.Attack{Name: "slam", WindUp: 54, Active: 8, Recovery: 66, Reach: 2, Damage: 1, Knockback: 9},
		trigger: 2.8, tracks: 24, ahead: 1.5, height: 2, rest: 24,
	}
	wardenSlam = move{
		Attack:  combat.Attack{Name: "slam", WindUp: 60, Active: 8, Recovery: 120, Reach: 2.5, Damage: 1, Knockback: 9},
		trigger: 5.5, tracks: 24, ahead: 2, height: 3.6, rest: 30, effect: quake,
	}
	sweep = move{
		Attack:  combat.Attack{Name: "sweep", WindUp: 48, Active: 10, Recovery: 120, Reach: 6, Damage: 1, Knockback: 9},
		trigger: 4, tracks: 48, height: 4, rest: 30,
	}
	volley = move{
		Attack:  combat.Attack{Name: "volley", WindUp: 48, Active: 3 * volleyEvery, Recovery: 60},
		trigger: 30, tracks: 48, rest: 30, effect: lobVolley,
	}
	pounce = move{
		Attack:  combat.Attack{Name: "leap", WindUp: 40, Active: 8, Recovery: 120, Reach: 3, Damage: 1, Knockback: 9},
		trigger: 22, height: 3.6, flies: true, rest: 30, effect: quake,
	}
)

// Noticing and forgetting.
const (
	lookEvery    = 4   // ticks between looks
	followFactor = 1.5 // of its sight, within which it keeps seeing a hero it has noticed
	doggedRange  = 45
	glimpseTicks = 30  // out of sight before a chase becomes a search
	peerTicks    = 120 // looking round where the hero was last seen
	patience     = 180 // ticks of getting nowhere before it gives up
	sulkRange    = 3   // one that gave up heeds a hero it cannot reach only this close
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
	elbowRoom   = 0.1  // kept between two bodies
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

// Touch: the chaser and the leaper.
const (
	touchRange     = 1.2
	touchEvery     = 48 // ticks: 0.8 s
	touchKnockback = 6
	heelRange      = 0.95 // it comes no closer
	lungeMinimum   = 1.8  // any closer, and it just walks in
)

// The spitter.
const (
	spitterNearest  = 6
	spitterFarthest = 10
)

// The brute.
const (
	armourPercent = 50
	armourCos     = 0.17 // 80° to each side of its facing
)

// The warden.
const (
	guardPercent = 75 // stopped unless it is recovering from a move
	wardPercent  = 60 // stopped of any element but the one that breaks its ward
	roarTicks    = 100
	stalkTicks   = 150 // of walking after the hero before it uses its far move
	volleyEvery  = 40  // ticks: just longer than the hero's swing, so that each ball can be batted
	volleyRoom   = 5   // a volley is skipped when the hero is closer
	pouncePeak   = 3.5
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

// affinities is how an enemy of each element takes the others.
var affinities = map[combat.Element]combat.Resistances{
	combat.Fire:  {combat.Fire: {Percent: 50, NoEffect: true}, combat.Frost: {Percent: -50}},
	combat.Frost: {combat.Frost: {Percent: 50, NoEffect: true}, combat.Fire: {Percent: -50}},
	combat.Shock: {combat.Shock: {Percent: 50, NoEffect: true}},
}

// heroBody is the hero as a target.
var heroBody = physics.Capsule{Radius: 0.4, Height: 2}
