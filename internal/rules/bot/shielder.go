package bot

import "lanternfall/enemy"

func init() { lessons["shielder"] = lesson{attack: baitOrFlank} }

// baitOrFlank waits before the shield for a bash to dodge through, and swings only where there is no shield.
func baitOrFlank(m *mind, f *foe) (plan, bool) {
	const bait = 2.4 // metres
	spent := f.State == enemy.Recover && f.left > swingLands
	if f.State == enemy.Stagger && f.left > -Lag || spent && f.Facing.Dot(f.toward) > 0 || m.seen.Hero.Element == f.Weakness {
		return plan{}, false
	}
	if f.distance > bait {
		return plan{stick: m.wayTo(f.now)}, true
	}
	return plan{}, true
}
