package sim

// A moment is a point in a run at which level objects may act.
type moment int

const (
	onUnlock moment = iota // at the start, and on each tick in which an enemy dies
	onTick                 // once the hero and the enemies have moved
	onMeet                 // after that, while the hero is alive
	onSignal               // last, whether the hero is alive or not
	moments
)

// objectRules are what one kind of level object does at each moment, or nil.
type objectRules [moments]func(s *Sim)

// objects has a row for each kind. They take their turns in this order.
var objects = []objectRules{largeEnemyRules, bossRules, hazardRules, gateRules, lanternRules, pickupRules, wispRules, crumbleRules, signRules, speakerRules, portalRules, goalRules, signalRules}

func (s *Sim) runObjects(now moment) {
	for i := range objects {
		if rule := objects[i][now]; rule != nil {
			rule(s)
		}
	}
}
