package bot

import "lanternfall/enemy"

func init() { lessons["snuffer"] = lesson{attack: runDown} }

// runDown keeps running after a snuffer, and swings only once it is close enough not to get away.
func runDown(m *mind, f *foe) (plan, bool) {
	const heels = 1 // metres
	if f.State == enemy.Retreat && f.distance > heels {
		return plan{stick: m.wayTo(f.now)}, true
	}
	return plan{}, false
}
