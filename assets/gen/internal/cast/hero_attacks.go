package cast

import "lanternfall/assets/gen/internal/rig"

// Every attack winds up until blowStarts and strikes until blowEnds; the view
// stretches those parts to the ticks of the real attack.
const (
	blowStarts = 0.25
	blowEnds   = 0.45
)

// staffOut holds the staff by its end, level and straight ahead.
var staffOut = rig.Sum(rig.Shift("hand_r", 0.3, 0.18, 0.32), rig.Turn("hand_r", 86, 0, 0), rig.Shift("staff", 0, 0.42, 0))

// slash points the staff a number of degrees to the left, sharing the turn among hips, chest and arms.
func slash(left float64) rig.Pose {
	return rig.Sum(staffOut, rig.Turn("hips", 0, left*0.2, 0), rig.Turn("chest", 0, left*0.3, 0), rig.Turn("head", 0, -left*0.35, 0),
		rig.Turn("swing", 0, left*0.3, 0), rig.Turn("hand_r", 0, left*0.2, 0), rig.Shift("hand_l", 0.04, 0.14, -0.12))
}

// chop raises the staff in both hands, a number of degrees above level.
func chop(up float64) rig.Pose {
	return rig.Sum(staffOut, rig.Shift("hand_r", -0.08, 0, 0), rig.Shift("hand_l", -0.42, 0.16, 0.24), lean(-up*0.18),
		rig.Turn("swing", -up*0.42, 0, 0), rig.Turn("hand_r", -up*0.4, 0, 0), rig.Shift("hand_r", -0.2, 0.12, 0).Times(max(up, 0)/130))
}

func lunge(front, back string) rig.Pose {
	return rig.Sum(crouch(0.12), rig.Shift("hips", 0, 0, 0.08), foot(front, 0, 0.32, 0), foot(back, 0.03, -0.26, 25))
}

func heroAttacks(f *rig.Figure) {
	const seconds, steps = 0.6, 40
	swipe := func(from, to float64, step rig.Pose) rig.Motion {
		return rig.Keys(
			rig.At(0, heroStance.Times(0.6), slash(from).Times(0.4)),
			rig.At(blowStarts, slash(from), crouch(0.08), lean(-4), rig.Turn("hand_r", -20, 0, 0), wings(35, 12)),
			rig.At(blowEnds, slash(to), step, lean(12), rig.Turn("hand_r", -6, 0, 0), wings(-14, 6)),
			rig.At(0.65, slash(to*1.15), step, lean(10), rig.Turn("hand_r", -12, 0, 0)),
			rig.At(1, heroStance))
	}
	f.Clip("attack1", seconds, steps, swipe(-115, 85, lunge("foot_r", "foot_l")))
	f.Clip("attack2", seconds, steps, swipe(105, -95, lunge("foot_l", "foot_r")))

	f.Clip("attack3", seconds, steps, rig.Keys(
		rig.At(0, heroStance, crouch(0.12)),
		rig.At(blowStarts, chop(135), rig.Shift("tumble", 0, 0.34, 0), heroTucked, wings(30, 30)),
		rig.At(0.42, chop(-14), lunge("foot_l", "foot_r"), crouch(0.08), lean(20), rig.Turn("hand_r", -18, 0, 0), wings(-18, -8)),
		rig.At(0.7, chop(-12), lunge("foot_l", "foot_r"), crouch(0.04), lean(16), rig.Turn("hand_r", -14, 0, 0), wings(0, 10)),
		rig.At(1, heroStance)))

	// The counter skims in low with the wings swept back, and rises through the blow.
	skim := rig.Sum(slash(-140), crouch(0.22), lean(30), foot("foot_l", 0.1, 0.25, 0), foot("foot_r", 0.2, -0.35, 60), wings(50, -10))
	f.Clip("counter", seconds, 20, rig.Keys(
		rig.At(0, skim, rig.Turn("tumble", 10, 0, 0)),
		rig.At(blowStarts, skim),
		rig.At(0.35, slash(0), lunge("foot_r", "foot_l"), lean(14), wings(10, 20)),
		rig.At(blowEnds, slash(110), rig.Turn("hand_r", -35, 0, 0), rig.Shift("tumble", 0, 0.3, 0), heroTucked, lean(-12), wings(-25, 40)),
		rig.At(0.7, slash(125), rig.Turn("hand_r", -50, 0, 0), rig.Shift("tumble", 0, 0.2, 0), heroTucked, lean(-8), wings(-10, 30)),
		rig.At(1, heroStance)))

	f.Clip("air_attack", seconds, steps, wingBeat(4, 16), rig.Keys(
		rig.At(0, heroFalling),
		rig.At(blowStarts, slash(-125), heroTucked, rig.Turn("tumble", -8, 0, -20), wings(25, 20)),
		rig.At(blowEnds, slash(100), foot("foot_l", 0.3, -0.2, 60), foot("foot_r", 0.1, 0.2, 10), rig.Turn("tumble", 12, 15, -20)),
		rig.At(0.65, slash(115), heroTucked, rig.Turn("tumble", 8, 25, -12)),
		rig.At(1, heroFalling)))

	dive := rig.Sum(rig.Shift("hand_r", 0.33, 0.08, 0.24), rig.Turn("hand_r", 178, 0, 0), rig.Shift("staff", 0, 0.2, 0), rig.Shift("hand_l", -0.36, 0.2, 0.26),
		rig.Both(foot("foot_l", 0.3, -0.1, 60), rig.Shift("foot_l", 0.1, 0, 0)), rig.Turn("chest", 10, 0, 0), rig.Turn("head", 22, 0, 0), wings(24, 44),
		rig.Turn("hood", 25, 0, 0), rig.Turn("hood_tip", 70, 0, 0), rig.Swell("hem", 0.15, -0.25, 0.15))
	f.Clip("plunge", seconds, 20, rig.Keys(
		rig.At(0, heroFalling),
		rig.At(0.17, dive, rig.Shift("tumble", 0, 0.25, 0), rig.Shift("swing", 0, 0.25, 0.06), rig.Turn("hand_r", -35, 0, 0), wings(-30, -40)),
		rig.At(0.3, dive)))

	whirl := rig.Sum(slash(-60), crouch(0.1), wings(-18, 6), rig.Swell("hem", 0.25, -0.3, 0.25))
	f.Clip("spin", 0.8, steps, rig.Keys(
		rig.At(0, heroStance),
		rig.At(blowStarts, slash(-130), crouch(0.2), lean(10), wings(38, 0)),
		rig.At(0.32, whirl, rig.Shift("tumble", 0, 0.14, 0), foot("foot_l", 0.2, -0.1, 50)),
		rig.At(0.5, whirl),
		rig.At(0.68, slash(50), crouch(0.18), lean(14), rig.Turn("head", 0, 0, 14), rig.Turn("hips", 0, 0, 7)),
		rig.At(0.85, heroStance, rig.Turn("head", 6, 0, -12), rig.Turn("hips", 0, 0, -5)),
		rig.At(1, heroStance)),
		rig.Keys(rig.At(0.2), rig.At(0.5, rig.Turn("tumble", 0, 360, 0))))
}
