package autopilot

import "lanternfall/physics"

// An ObstacleKind is why the hero cannot get from one place to the next.
type ObstacleKind uint8

// The kinds of obstacle.
const (
	Gap         ObstacleKind = iota // nothing is in the way, but it is too far or too high
	Wall                            // a solid
	LowRoof                         // a shorter body would get through
	Narrow                          // a thinner body would
	NoJumpRoom                      // a roof is too low for the leap that is needed
	Steep                           // a slope
	Hazard                          // it would hurt
	ShutGate                        // its group was not beaten
	ShutGoal                        // likewise
	Unexplained                     // the way looks clear, but could not be played
	Waiting                         // a signal does not come
)

// An Obstacle is what stops the hero.
type Obstacle struct {
	Kind  ObstacleKind
	Index int          // into the level's solids or, for a Hazard, its hazards; −1 for none
	At    physics.Vec3 // where the hero meets it
	Size  float64      // the metres of room that it leaves, or a slope's degrees

	Span   physics.Vec3 // from the last foothold to the next
	Beyond int          // the solid of the next foothold; −1 if that is the target itself

	// For something shut: an enemy that was not beaten, or −1, and what keeps the hero from that enemy.
	Guard       int
	BeforeGuard *Obstacle

	Wait *Wait // for Waiting

	spot int // the last foothold
}

// structural reports whether the obstacle is in the level's shape, where trying harder seldom helps.
func (o *Obstacle) structural() bool {
	return o != nil && o.Kind != ShutGate && o.Kind != ShutGoal && o.Kind != Unexplained && o.Kind != Waiting
}
