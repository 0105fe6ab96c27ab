package sim

// Reaches, in metres.
const (
	lanternReach = 1.5 // from the feet
	goalReach    = 1.5 // from the feet
	pickupReach  = 1.0 // from the body
	signReach    = 3.5 // from the feet
	batReach     = 2.2 // from the chest to a shot
	fallDepth    = 10  // below the lowest solid
	plungeDepth  = 6.0 // the farthest below that an enemy draws a downward strike
)

// Lock-on.
const (
	lockReach     = 12.0 // metres, to take hold
	lockBreak     = 16.0 // metres, to lose it
	lockBlindness = 120  // ticks out of sight, to lose it
)

// Firm ground has this much floor all round it, in metres. A narrow place will
// do when the last wide one is far behind.
const (
	firmMargin   = 1.0
	narrowMargin = 0.25
	firmStale    = 2.5
	firmEvery    = 3 // ticks between looks
)

const (
	hazardKnockback = 6.0 // metres a second
	elementReturn   = 300 // ticks until a taken element pickup is back
	dropTicks       = 1200
	dropSettleTicks = 30 // before a drop can be taken, so that it is seen
)
