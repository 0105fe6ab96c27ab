package cast

import "lanternfall/assets/gen/internal/rig"

// spread lifts the warden's wings, which grow as they open.
func spread(degrees float64) rig.Pose {
	grown := max(0, degrees-20) / 130
	return rig.Both(rig.Turn("wing_l", 0, -degrees*0.1, degrees), rig.Swell("wing_l", grown, grown, 0))
}

// The poses that several of the warden's clips pass through.
var (
	wardenFlare = rig.Sum(rig.Swell("heart", 0.7, 0.7, 0.7), rig.Swell("eyes", 0.1, 0.3, 0))
	wardenRoar  = rig.Sum(rig.Shift("hips", 0, 0.18, 0), lean(-14), rig.Turn("head", -30, 0, 0), spread(88),
		rig.Both(rig.Shift("hand_l", 0.35, 0.7, -0.2)), rig.Turn("hand_r", 0, 0, 28), wardenFlare.Times(1.6))
	wardenSpent = rig.Sum(crouch(0.55), lean(28), rig.Turn("head", 34, 0, 0), rig.Shift("hand_r", 0, 0.35, 0.3), rig.Turn("hand_r", 8, 0, 0),
		rig.Shift("snuffer", 0, 0.4, 0), rig.Swell("hem", 0.2, -0.2, 0.2), spread(14), eyesShut.Times(0.6))
	wardenFlinch = rig.Sum(rig.Shift("hips", 0, 0, -0.16), lean(-18), rig.Turn("head", -32, 0, 8), spread(52), rig.Shift("hand_l", 0.2, 0.5, 0))
	wardenTucked = rig.Both(foot("foot_l", 0.25, -0.3, 70))
	wardenFlying = rig.Sum(wardenTucked, lean(12), rig.Turn("head", 16, 0, 0), spread(62), rig.Shift("hand_r", 0, 0.2, 0), rig.Turn("hand_r", 25, 0, 0))

	wardenLevelled = rig.Sum(rig.Shift("hand_r", 0.8, 0.35, 0.45), rig.Shift("snuffer", 0, 0.9, 0))
	wardenSlam     = attack{
		tell: rig.Sum(wardenLevelled, rig.Shift("hips", 0, 0.12, -0.1), lean(-16), rig.Shift("hand_r", -0.45, 0.2, 0.15), rig.Turn("swing", -78, 0, 0),
			rig.Turn("hand_r", 62, 0, 10), rig.Shift("snuffer", 0, -0.4, 0), rig.Shift("hand_l", -0.4, 0.5, 0.5), spread(-8), wardenFlare),
		shiver: rig.Turn("hand_r", 2.5, 0, 0),
		strike: rig.Sum(wardenLevelled, rig.Shift("hips", 0, -0.36, 0.1), lean(34), rig.Turn("hand_r", 72, 0, 0), rig.Shift("snuffer", 0, -0.5, 0),
			rig.Shift("hand_l", -0.85, 0.35, 0.3), foot("foot_l", 0, 0.5, 0), spread(48)),
	}
)

func wardenClips(f *rig.Figure) {
	f.Loop("idle", 4, 24, rig.Hold(crouch(0.04)), rig.Sway(2, 0, crouch(0.035)), rig.Sway(2, 0.2, spread(4), rig.Shift("hand_l", 0, 0.04, 0)),
		rig.Sway(4, 0, rig.Swell("heart", -0.06, 0.12, -0.06)), glance(20), blink(0.25))
	f.Walk("walk", 1.3, 16, rig.Gait{Stride: 2.4, Contact: 0.5, Lift: 0.3, Kick: 35}, rig.Hold(crouch(0.1), lean(6), rig.Shift("hand_r", 0, 0.2, 0)), waddle(0.05, 4), armSwing(0.16))
	f.Walk("run", 0.9, 16, rig.Gait{Stride: 3.2, Contact: 7.0 / 16, Lift: 0.4, Kick: 45}, waddle(0.08, 4), armSwing(0.22),
		rig.Hold(crouch(0.12), lean(16), spread(22), rig.Shift("hand_r", 0, 0.3, 0), rig.Turn("hand_r", 14, 0, 0)), rig.Sway(2, 0.4, spread(8)))
	f.Loop("hover", 1.1, 12, rig.Hold(wardenFlying), rig.Sway(1, 0, rig.Both(rig.Turn("wing_l", 0, 12, 30))), rig.Sway(1, 0.6, rig.Shift("root", 0, 0.14, 0)))
	wardenAttacks(f)
	wardenScenes(f)
}

// wardenAttacks gives each tell its own outline: tall for the slam, low and wide for the sweep,
// winged for the volley, wrapped up for the tide, and antlers first for the toss.
func wardenAttacks(f *rig.Figure) {
	wardenSlam.add(f, "")

	scythe := func(left float64) rig.Pose {
		return rig.Sum(wardenLevelled, crouch(0.42), lean(14), rig.Turn("hips", 0, left*0.25, 0), rig.Turn("chest", 0, left*0.3, 0), rig.Turn("head", 0, -left*0.45, 0),
			rig.Turn("swing", 0, left*0.25, 0), rig.Shift("hand_r", 0, -0.35, 0), rig.Turn("hand_r", 94, left*0.2, 0), rig.Turn("snuffer", 0, 90, 0), rig.Both(rig.Shift("foot_l", 0.3, 0, 0)), spread(20))
	}
	sweep := attack{tell: rig.Sum(scythe(-120), wardenFlare), shiver: rig.Turn("swing", 0, 2, 0), strike: rig.Sum(scythe(-20), rig.Turn("root", 0, 360, 0))}
	sweep.addWindUp(f, "_sweep")
	f.Clip("attack_sweep", 0.35, 12, rig.Keys(rig.At(0, sweep.tell), rig.At(1, sweep.strike)))

	gust := rig.Sum(crouch(0.15), lean(18), spread(66), rig.Both(rig.Turn("wing_l", 0, -48, 0), rig.Shift("hand_l", -0.2, 0.5, 0.6)), rig.Turn("hand_r", 20, 0, 10))
	attack{tell: wardenRoar, shiver: spread(5)}.addWindUp(f, "_volley")
	var beats []rig.Key // one for each of the three shots
	for shot := range 3 {
		start := float64(shot) / 3
		beats = append(beats, rig.At(start, wardenRoar), rig.At(start+0.06, gust))
	}
	f.Clip("attack_volley", 2, 18, rig.Keys(beats...))

	attack{
		tell:   rig.Sum(rig.Shift("hips", 0, 0.25, -0.15), lean(-18), spread(135), rig.Both(rig.Shift("hand_l", -0.3, 1.1, 0.2)), wardenFlare),
		shiver: spread(4),
		strike: rig.Sum(gust, crouch(0.4), lean(14), rig.Both(rig.Turn("wing_l", 0, 10, -22), rig.Shift("hand_l", 0.4, -0.4, 0))),
	}.add(f, "_tide")
	attack{
		tell:   rig.Sum(crouch(0.7), lean(30), rig.Turn("head", 42, 0, 0), rig.Swell("head", 0.2, 0.2, 0.2), rig.Shift("hand_r", 0, 0.6, 0), spread(-10), wardenFlare),
		shiver: rig.Turn("head", 0, 0, 8),
		strike: rig.Sum(wardenRoar, rig.Shift("root", 0, 0.6, 0), rig.Swell("head", 0.3, 0.3, 0.3), spread(30), rig.Squash(-0.12)),
	}.add(f, "_toss")

	spring := attack{tell: rig.Sum(crouch(0.5), lean(22), spread(85), rig.Shift("hand_r", 0, 0.5, 0), rig.Turn("hand_r", -20, 0, 0), wardenFlare), shiver: spread(4)}
	spring.addWindUp(f, "_leap")
	f.Clip("windup_plummet", 0.75, 10, rig.Keys(rig.At(0, wardenFlying), rig.At(0.5, wardenSlam.tell, wardenTucked, spread(120), rig.Shift("root", 0, 0.5, 0)),
		rig.At(1, wardenSlam.tell, wardenTucked, spread(130), rig.Shift("root", 0, 0.7, -0.3))))
	f.Clip("leap", 1, 12, rig.Keys(
		rig.At(0, spring.tell),
		rig.At(0.2, rig.Shift("hips", 0, 0.2, 0), spread(30), wardenTucked),
		rig.At(0.7, wardenSlam.tell, spread(100), rig.Both(foot("foot_l", 0.5, 0.25, 20))),
		rig.At(1, wardenSlam.tell, spread(70), rig.Both(foot("foot_l", 0.1, 0.2, 0)))))

	// Any of the moves can lead here, so it starts from the spent pose itself.
	heave := rig.Sway(3, 0, crouch(0.04), rig.Turn("chest", 3, 0, 0))
	f.Clip("recover", 2, 18, heave, rig.Keys(rig.At(0, wardenSpent.Times(0.8)), rig.At(0.1, wardenSpent), rig.At(0.82, wardenSpent), rig.At(1)))
	dazzled := rig.Sum(wardenSpent, rig.Shift("hand_l", -0.75, 1, 0.45), rig.Turn("head", 0, -25, 0), spread(30))
	f.Clip("hurt", 3, 24, heave, rig.Keys(rig.At(0, wardenFlinch), rig.At(0.1, wardenFlinch.Times(1.2), eyesShut), rig.At(0.22, dazzled), rig.At(0.85, dazzled), rig.At(1)))
}

// wardenScenes are its entrance, the rally between two phases, and its death.
func wardenScenes(f *rig.Figure) {
	kneeling := rig.Sum(crouch(0.75), rig.Turn("chest", 22, 0, 0), rig.Turn("head", 34, 0, 0), rig.Swell("hem", 0.3, -0.35, 0.3), eyesShut)
	asleep := rig.Sum(kneeling, rig.Both(rig.Shift("wing_l", 0.35, 0.2, 0.85), rig.Turn("wing_l", -25, -125, 0)),
		rig.Shift("hand_r", 0.1, 0.8, 0.2), rig.Turn("hand_r", -22, 0, 0), rig.Shift("hand_l", -0.5, 0, 0.2), rig.Swell("heart", -0.5, -0.5, -0.5))
	stirring := rig.Sum(asleep, eyesShut.Times(-1.2), rig.Turn("head", -48, 0, 0))
	towering := rig.Sum(wardenRoar, wardenTucked, rig.Shift("root", 0, 0.9, 0), rig.Turn("head", 36, 0, 0), rig.Both(rig.Swell("wing_l", 0.4, 0.4, 0)))
	f.Clip("wake", 4, 32, rig.Pulse(0.58, 0.7, rig.Turn("head", 0, 12, 0)), rig.Pulse(0.66, 0.78, rig.Turn("head", 0, -12, 0)), rig.Keys(
		rig.At(0, asleep), rig.At(0.08, asleep), rig.At(0.2, stirring), rig.At(0.3, stirring), rig.At(0.46, stirring.Times(0.45), lean(10)),
		rig.At(0.56, towering, spread(22)), rig.At(0.68, towering), rig.At(0.8, towering, spread(14), rig.Shift("root", 0, 0.15, 0)), rig.At(0.9, crouch(0.4), lean(16), spread(50)), rig.At(1)))

	// It takes off at a fifth of this, and lands at three quarters.
	f.Clip("rally", 4.2, 34, rig.Pulse(0.26, 0.4, spread(-35)), rig.Pulse(0.4, 0.54, spread(-35)), rig.Keys(
		rig.At(0, wardenFlinch), rig.At(0.1, wardenSpent), rig.At(0.17, wardenSpent), rig.At(0.25, wardenFlying, spread(25)), rig.At(0.52, wardenFlying, spread(25)),
		rig.At(0.62, wardenSlam.tell, wardenTucked, spread(125)), rig.At(0.71, wardenSlam.tell, wardenTucked, spread(135)),
		rig.At(0.76, wardenSlam.strike), rig.At(0.82, wardenSlam.strike), rig.At(0.9, wardenRoar), rig.At(1)))

	// It lets the snuffer fall, opens the cage in its chest, and rises with its own flame.
	unarmed := rig.Swell("snuffer", -0.98, -0.98, -0.98)
	bowed := rig.Sum(kneeling, spread(25), rig.Shift("hand_r", -0.2, -0.3, 0.5), rig.Turn("hand_r", -24, 0, 84), rig.Shift("hand_l", 0, -0.3, 0.4))
	cupping := rig.Sum(kneeling, unarmed, eyesShut.Times(-0.7), rig.Turn("chest", -16, 0, 0), spread(12), rig.Both(rig.Shift("hand_l", -0.72, 0.05, 0.5)))
	opened := rig.Sum(unarmed, rig.Swell("cage", -0.98, -0.98, -0.98), rig.Swell("heart", 1.2, 1.2, 1.2), rig.Shift("heart", 0, 0.1, 0.45))
	freed := rig.Sum(opened, wardenTucked, eyesShut, lean(-12), rig.Turn("head", -30, 0, 0), spread(92), rig.Both(rig.Shift("hand_l", 0.4, 0.55, 0.1), rig.Swell("wing_l", 0.4, 0.4, 0)))
	f.Clip("dead", 8, 48, rig.Keys(
		rig.At(0, wardenFlinch), rig.At(0.05, wardenFlinch.Times(1.3), eyesShut), rig.At(0.14, bowed), rig.At(0.22, bowed), rig.At(0.25, bowed, unarmed),
		rig.At(0.33, cupping), rig.At(0.42, cupping, unarmed.Times(-1), opened, rig.Both(rig.Shift("hand_l", 0.15, 0.05, 0.25))),
		rig.At(0.5, cupping, unarmed.Times(-1), opened, rig.Turn("head", -40, 0, 0), rig.Both(rig.Shift("hand_l", 0.15, 0.2, 0.3))),
		rig.At(0.66, freed, rig.Shift("root", 0, 0.5, 0)), rig.At(1, freed, spread(22), rig.Shift("root", 0, 1.3, 0))))
}
