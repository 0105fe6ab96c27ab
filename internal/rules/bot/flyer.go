package bot

import "lanternfall/enemy"

func init() { lessons["flyer"] = lesson{attack: awaitDive} }

// awaitDive stands near a flyer until it dives, and goes for it only while it is on the ground.
func awaitDive(m *mind, f *foe) (plan, bool) {
	const bait = 4 // metres
	if !f.Stone && (f.State == enemy.Recover && f.left > swingLands || f.State == enemy.Stagger) {
		return plan{}, false
	}
	if f.Stone && f.distance > bait {
		return plan{stick: m.wayTo(f.now)}, true
	}
	return plan{}, true
}
