package bot

import "lanternfall/enemy"

func init() {
	lessons["chaser"] = lesson{attack: awaitLunge}
	lessons["leaper"] = lesson{attack: awaitLunge}
	lessons["spitter"] = lesson{attack: weaveIn}
	lessons["brute"] = lesson{attack: baitAndPunish}
}

// awaitLunge lets a foe that hurts by touch come, since a lunge begins too suddenly to be run at.
func awaitLunge(m *mind, f *foe) (plan, bool) {
	const lunges, wait = 2.8, 5.5 // metres
	coming := f.State == enemy.Chase && f.Vel.XZ().Dot(f.toward) < -1
	switch {
	case coming && f.Pos.Dist(m.seen.Hero.Pos) > lunges && f.distance < wait:
		return plan{}, true
	case f.distance < wait && !m.inReach(f) && f.State != enemy.Stagger:
		return plan{stick: m.wayTo(f.now).Scale(0.2)}, true
	}
	return plan{}, false
}

// weaveIn runs in at a slant while a ball may be on its way.
func weaveIn(m *mind, f *foe) (plan, bool) {
	spitting := f.State == enemy.WindUp && f.left < 0 || f.State == enemy.Attack
	if !spitting || m.inReach(f) {
		return plan{}, false
	}
	return plan{stick: m.safeWay(f.toward.Turn(0.8, 0.6), 2)}, true
}

// baitAndPunish stands near a foe until it attacks, and swings only while there is time to get away after.
func baitAndPunish(m *mind, f *foe) (plan, bool) {
	const bait = 2.3 // metres
	spent := f.State == enemy.Recover || f.State == enemy.Stagger
	return plan{}, f.distance <= bait && (!spent || f.left <= 0)
}
