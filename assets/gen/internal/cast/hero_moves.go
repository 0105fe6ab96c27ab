package cast

import "lanternfall/assets/gen/internal/rig"

// wings sweeps both pairs back and raises them, in degrees.
func wings(back, up float64) rig.Pose {
	return rig.Both(rig.Turn("wing_l", 0, back, up), rig.Turn("hindwing_l", 0, back*0.8, up*0.5))
}

// wingBeat flaps a number of times in a clip, the hind pair a little late.
func wingBeat(times, degrees float64) rig.Motion {
	return rig.Layers(
		rig.Sway(times, 0, rig.Both(rig.Turn("wing_l", 0, degrees, degrees*0.35))),
		rig.Sway(times, 0.12, rig.Both(rig.Turn("hindwing_l", 0, degrees*0.7, degrees*0.2))))
}

// lean bows the body and keeps the eyes ahead.
func lean(degrees float64) rig.Pose {
	return rig.Sum(rig.Turn("hips", degrees*0.6, 0, 0), rig.Turn("chest", degrees*0.4, 0, 0), rig.Turn("head", -degrees*0.65, 0, 0))
}

func crouch(metres float64) rig.Pose { return rig.Shift("hips", 0, -metres, 0) }

// foot places a foot by its height, its distance ahead and the drop of its toe.
func foot(name string, up, ahead, toe float64) rig.Pose {
	return rig.Sum(rig.Shift(name, 0, up, ahead), rig.Turn(name, toe, 0, 0))
}

// breeze blows the hood's tail and the feelers back, as running does.
func breeze(strength float64) rig.Pose {
	return rig.Sum(rig.Turn("hood", -22, 0, 0), rig.Turn("hood_tip", 45, 0, 0), rig.Both(rig.Turn("feeler_l", -38, 0, 0)), rig.Turn("hem", 10, 0, 0)).Times(strength)
}

var (
	heroStance = rig.Sum(rig.Turn("hand_r", 4, 0, 9), rig.Shift("hand_r", -0.02, 0.03, 0.06),
		rig.Both(rig.Shift("foot_l", 0.02, 0, 0), rig.Turn("foot_l", 0, 12, 0)), wings(8, -8))
	heroArmsOut = rig.Both(rig.Shift("hand_l", 0.1, 0.24, -0.04))
	heroTucked  = rig.Sum(foot("foot_l", 0.3, 0.08, 35), foot("foot_r", 0.26, -0.04, 50))
	heroFalling = rig.Sum(heroArmsOut, lean(6), rig.Turn("hand_r", 10, 0, 28), foot("foot_l", 0.12, 0.1, 20), foot("foot_r", 0.05, -0.1, 35),
		wings(-10, 14), rig.Turn("hood", 18, 0, 0), rig.Turn("hood_tip", 55, 0, 0), rig.Swell("hem", 0.14, -0.18, 0.14))
)

func heroMoves(f *rig.Figure) {
	f.Loop("idle", 4, 48, rig.Hold(heroStance, crouch(0.012)),
		rig.Sway(2, 0, crouch(0.012), rig.Turn("chest", 1.5, 0, 0)),
		rig.Sway(2, 0.15, rig.Turn("head", 2, 0, 0), rig.Shift("hand_l", 0, -0.012, 0)),
		rig.Sway(1, 0.25, rig.Shift("hips", 0.015, 0, 0), rig.Turn("hood", 0, 10, 0)),
		rig.Keys(rig.At(0.3), rig.At(0.38, rig.Turn("head", -5, 24, 5)), rig.At(0.52, rig.Turn("head", -5, 26, 6)),
			rig.At(0.62, rig.Turn("head", -9, -22, -6)), rig.At(0.76, rig.Turn("head", -9, -24, -7)), rig.At(0.86)),
		wingBeat(2, 9), rig.Pulse(0.08, 0.17, wings(34, 8)), rig.Pulse(0.17, 0.25, wings(26, 6)), blink(14.0/48), blink(27.0/48))
	heroGaits(f)

	f.Clip("jump", 0.4, 10, rig.Keys(
		rig.At(0, lean(6), foot("foot_l", 0, 0, 40), foot("foot_r", 0, -0.08, 55), wings(35, 25), rig.Turn("hand_r", 15, 0, 14)),
		rig.At(0.35, lean(-5), foot("foot_l", 0.3, 0.2, 10), foot("foot_r", 0.02, -0.2, 65), wings(-12, -26), rig.Turn("head", -10, 0, 0),
			rig.Shift("hand_l", 0.02, 0.42, 0.1), rig.Shift("hand_r", -0.06, 0.04, -0.1), rig.Turn("hand_r", 25, 0, 24), rig.Turn("hood", -25, 0, 0)),
		rig.At(1, lean(4), foot("foot_l", 0.28, 0.14, 20), foot("foot_r", 0.16, -0.16, 55), wings(8, 8), heroArmsOut, rig.Turn("hand_r", 14, 0, 26))))
	f.Loop("flutter", 0.4, 18, rig.Hold(lean(16), heroArmsOut, rig.Turn("hand_r", 14, 0, 30), wings(0, 4), foot("foot_l", 0.16, -0.16, 55), foot("foot_r", 0.16, -0.16, 55)),
		wingBeat(3, 36), rig.Sway(3, 0.7, rig.Shift("tumble", 0, 0.015, 0)),
		rig.Sway(1, 0, foot("foot_l", 0.06, 0.13, -12), foot("foot_r", -0.06, -0.13, 12)))
	f.Loop("fall", 0.6, 18, rig.Hold(heroFalling), wingBeat(3, 9),
		rig.Sway(1, 0, foot("foot_l", 0.03, -0.08, 0), foot("foot_r", -0.03, 0.08, 0), rig.Shift("hand_l", 0, 0.04, 0), rig.Turn("tumble", 0, 0, 2)),
		rig.Sway(2, 0, rig.Turn("hood_tip", 10, 14, 0)))
	f.Clip("land", 0.25, 10, rig.Keys(
		rig.At(0, heroStance, crouch(0.08), heroArmsOut, wings(0, 24)),
		rig.At(0.25, heroStance, crouch(0.22), lean(22), rig.Both(rig.Shift("hand_l", 0.08, 0.12, 0)), wings(-14, -16), rig.Swell("hem", 0.15, -0.2, 0.15)),
		rig.At(1, heroStance)))
	f.Loop("wall", 0.5, 12, rig.Hold(rig.Shift("tumble", 0, 0, 0.04), lean(-8), rig.Turn("chest", 0, -22, 0), rig.Turn("head", 4, -42, 0),
		foot("foot_l", 0.3, 0.27, -65), foot("foot_r", 0.06, 0.24, -45), rig.Shift("hand_l", 0, 0.52, 0.14),
		rig.Shift("hand_r", -0.08, 0.08, -0.1), rig.Turn("hand_r", -12, 0, 30), wings(6, 20), rig.Turn("hood_tip", 50, 0, 0)),
		wingBeat(2, 16), rig.Sway(3, 0, crouch(0.008)))
	heroFlight(f)
	heroReactions(f)
}

// spreadWings opens the wings flat, and makes them larger by a share.
func spreadWings(larger float64) rig.Pose {
	return rig.Sum(wings(-20, -4), rig.Both(rig.Swell("wing_l", larger, larger, larger), rig.Swell("hindwing_l", larger*0.8, larger*0.8, larger*0.8)))
}

// diving lays the body forward by so many degrees, with the eyes ahead and the legs and the staff trailing.
func diving(degrees float64) rig.Pose {
	return rig.Sum(rig.Turn("tumble", degrees, 0, 0), rig.Turn("chest", -degrees*0.15, 0, 0), rig.Turn("head", -degrees*0.55, 0, 0), breeze(1),
		foot("foot_l", 0.05, -0.1, 70), foot("foot_r", 0.12, -0.16, 80), rig.Turn("hand_r", 8, 0, 10))
}

func heroFlight(f *rig.Figure) {
	f.Clip("long_jump", 0.8, 12, rig.Keys(
		rig.At(0, diving(35), wings(40, 30), rig.Shift("hand_l", 0, 0.1, -0.2)),
		rig.At(0.2, diving(52), spreadWings(0.25), wings(14, -20), rig.Shift("hand_l", -0.1, 0.5, 0.12), rig.Shift("hand_r", -0.06, 0.05, -0.12)),
		rig.At(0.6, diving(46), spreadWings(0.25), wings(22, -10), rig.Shift("hand_l", 0, 0.45, 0.1), rig.Shift("hand_r", -0.06, 0.08, -0.1)),
		rig.At(1, lean(8), heroArmsOut, breeze(0.6), foot("foot_l", 0.2, 0.3, -10), foot("foot_r", 0.22, 0.1, 20), wings(-6, 18), rig.Turn("hand_r", 14, 0, 28))))
	f.Loop("glide", 1, 12, rig.Hold(diving(48), spreadWings(1), heroArmsOut),
		wingBeat(1, 5), rig.Sway(1, 0.2, rig.Turn("tumble", 0, 0, 2), foot("foot_l", 0.03, 0.05, 0), foot("foot_r", -0.03, -0.05, 0)),
		rig.Sway(3, 0, rig.Turn("hood_tip", 8, 10, 0)))
	f.Loop("rise", 0.5, 12, rig.Hold(diving(12), spreadWings(0.85), wings(0, 12), heroArmsOut, rig.Turn("hand_r", 0, 0, 18), rig.Turn("hood", 35, 0, 0), rig.Swell("hem", 0.2, -0.22, 0.2)),
		wingBeat(1, 17), rig.Sway(1, 0.3, rig.Shift("tumble", 0, 0.03, 0), foot("foot_l", 0.02, 0.06, 0), foot("foot_r", -0.02, -0.06, 0)))
}

func heroGaits(f *rig.Figure) {
	// At 4 m/s even the walk is a trot, with a moment in the air.
	walk := rig.Gait{Stride: 2.4, Contact: 7.0 / 24, Lift: 0.2, Kick: 45}
	f.Loop("walk", 0.6, 24, walk.Feet, rig.Hold(lean(9), crouch(0.035), breeze(0.4), wings(4, -6), rig.Turn("hand_r", 14, 0, 14), rig.Shift("hand_r", 0, 0.08, 0.02)),
		rig.Sway(2, 0.3, crouch(0.04)), rig.Sway(2, 0.45, rig.Turn("head", 3, 0, 0)),
		rig.Sway(1, 0.15, rig.Shift("hips", 0.02, 0, 0), rig.Turn("chest", 0, 0, -3)),
		rig.Sway(1, 0.95, rig.Turn("hips", 0, -7, 0), rig.Turn("chest", 0, 16, 0), rig.Turn("head", 0, -8, 0),
			rig.Shift("hand_l", 0, -0.02, -0.16), rig.Shift("hand_r", 0, 0.02, 0.05), rig.Turn("hand_r", -6, 0, 0)),
		wingBeat(2, 12))
	run := rig.Gait{Stride: 4, Contact: 4.0 / 24, Lift: 0.36, Kick: 75}
	f.Loop("run", 0.5, 24, run.Feet, rig.Hold(lean(27), crouch(0.03), breeze(1), wings(2, -8),
		rig.Turn("hand_r", 22, -12, 16), rig.Shift("hand_r", -0.03, 0.1, 0), rig.Shift("hand_l", -0.02, 0.1, 0)),
		rig.Sway(2, 0.18, crouch(0.055)), rig.Sway(2, 0.35, rig.Turn("head", 4, 0, 0), rig.Turn("chest", 2, 0, 0)),
		rig.Sway(1, 0.1, rig.Shift("hips", 0.015, 0, 0), rig.Turn("chest", 0, 0, -4)),
		rig.Sway(1, 0.9, rig.Turn("hips", 0, -10, 0), rig.Turn("chest", 0, 24, 0), rig.Turn("head", 0, -13, 0),
			rig.Shift("hand_l", 0.03, -0.04, -0.24), rig.Shift("hand_r", 0, 0.02, 0.07), rig.Turn("hand_r", -7, 0, 0)),
		wingBeat(2, 17))
}

func heroReactions(f *rig.Figure) {
	ball := rig.Sum(rig.Shift("tumble", 0, -0.1, 0), rig.Shift("hips", 0, -0.04, -0.14), rig.Turn("chest", 42, 0, 0), rig.Turn("head", 32, 0, 0), heroTucked, wings(-10, -24), eyesShut,
		rig.Shift("hand_r", 0.12, 0.05, 0.14), rig.Turn("hand_r", 0, 0, 84), rig.Shift("hand_l", -0.14, 0.05, 0.14))
	f.Clip("dodge", 0.5, 24,
		rig.Keys(rig.At(0, lean(25), crouch(0.1)), rig.At(0.14, ball), rig.At(0.58, ball),
			rig.At(0.8, crouch(0.18), lean(20), heroArmsOut, wings(-14, 14), foot("foot_l", 0, 0.2, 0), foot("foot_r", 0, -0.16, 0), rig.Turn("hand_r", 10, 0, 30)),
			rig.At(1, heroStance, lean(8))),
		rig.Keys(rig.At(0), rig.At(0.76, rig.Turn("tumble", 360, 0, 0))))

	struck := rig.Sum(lean(-24), rig.Turn("head", -26, 0, 8), rig.Both(rig.Shift("hand_l", 0.06, 0.28, 0.16)), rig.Turn("hand_r", 0, 0, 35),
		foot("foot_l", 0.24, 0.26, -30), foot("foot_r", 0.06, 0.1, 0), wings(-22, 20), eyesShut)
	f.Clip("hurt", 0.4, 12, rig.Keys(rig.At(0, struck.Times(0.6)), rig.At(0.17, struck),
		rig.At(0.6, heroStance, crouch(0.12), lean(16), rig.Turn("head", 16, 0, -6), eyesShut), rig.At(1, heroStance)))

	seated := rig.Sum(crouch(0.42), rig.Both(foot("foot_l", -0.06, 0.42, -70), rig.Shift("foot_l", 0.09, 0, 0)), rig.Swell("hem", 0.2, -0.35, 0.2), eyesShut)
	f.Clip("dead", 1.2, 24, rig.Keys(rig.At(0, struck.Times(0.6)), rig.At(0.12, struck, rig.Shift("tumble", 0, 0.16, 0)),
		rig.At(0.36, seated, lean(-14), heroArmsOut, wings(0, 18), rig.Turn("hand_r", 0, 0, 50), rig.Shift("staff", 0, 0.2, 0)),
		rig.At(0.46, seated, rig.Shift("hips", 0, 0.05, 0), rig.Turn("hand_r", 0, 0, 62), rig.Shift("staff", 0, 0.3, 0)),
		rig.At(0.8, seated, rig.Turn("chest", 20, 0, 0), rig.Turn("head", 28, 0, 12), wings(4, -34), rig.Both(rig.Turn("feeler_l", 45, 0, -40), rig.Shift("hand_l", 0.04, -0.2, 0.1)),
			rig.Turn("hand_r", -20, 0, 88), rig.Shift("staff", 0, 0.4, 0))))

	aloft := rig.Sum(rig.Shift("hand_r", 0, 0.55, 0.04), rig.Turn("hand_r", 0, 0, 12), rig.Shift("staff", 0, 0.2, 0), rig.Turn("head", -14, -10, 0), rig.Turn("chest", -5, 0, -7))
	// Only the chest and what hangs from it are used, over whatever the legs are doing.
	offered := rig.Sum(aloft, rig.Shift("hand_r", 0.06, 0, 0.1), rig.Turn("hand_r", 8, 0, 0), rig.Turn("head", -10, 0, 0), rig.Shift("hand_l", 0.12, 0.26, -0.04))
	f.Clip("kindle", 1.1, 16, rig.Keys(rig.At(0, offered, wings(36, 10)), rig.At(0.25, offered, wings(40, 16)),
		rig.At(0.38, offered, rig.Turn("chest", -6, 0, 0), wings(-20, 14), rig.Both(rig.Swell("wing_l", 0.2, 0.2, 0.2))), rig.At(1, offered, wings(-10, 4))))
	f.Loop("cheer", 0.9, 24, rig.Hold(aloft), wingBeat(3, 24), rig.Keys(
		rig.At(0, crouch(0.14), rig.Shift("hand_r", 0, -0.16, 0), rig.Shift("hand_l", -0.04, 0.14, 0.12)),
		rig.At(0.42, rig.Shift("tumble", 0, 0.42, 0), foot("foot_l", 0.22, -0.18, 70), foot("foot_r", 0.04, 0.04, 35), rig.Shift("hand_l", 0.12, 0.48, 0), wings(0, 18), eyesShut.Times(0.8)),
		rig.At(0.82, rig.Shift("hand_l", 0.08, 0.3, 0)),
		rig.At(1, crouch(0.14), rig.Shift("hand_r", 0, -0.16, 0), rig.Shift("hand_l", -0.04, 0.14, 0.12))))
}
