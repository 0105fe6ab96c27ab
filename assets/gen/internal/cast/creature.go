package cast

import "lanternfall/assets/gen/internal/rig"

// attack is the two poses that a creature's move runs between.
type attack struct {
	tell   rig.Pose // the tell, held long enough to be read
	shiver rig.Pose // how it shakes while it holds the tell
	strike rig.Pose
}

// add makes the clips "windup" and "attack", with a suffix to each name.
func (a attack) add(f *rig.Figure, suffix string) {
	a.addWindUp(f, suffix)
	f.Clip("attack"+suffix, 0.35, 16,
		rig.Keys(rig.At(0, a.tell), rig.At(0.25, a.strike), rig.At(0.45, a.strike.Times(0.93)), rig.At(1, a.strike)))
}

// addBrief is add with fewer keys. A move with a suffix also gets its own "recover", straight back to rest.
func (a attack) addBrief(f *rig.Figure, suffix string) {
	f.Clip("windup"+suffix, 0.5, 8, rig.Keys(rig.At(0), rig.At(0.5, a.tell), rig.At(0.625, a.tell, a.shiver), rig.At(0.75, a.tell, a.shiver.Times(-1)), rig.At(0.875, a.tell, a.shiver), rig.At(1, a.tell)))
	f.Clip("attack"+suffix, 0.2, 4, rig.Keys(rig.At(0, a.tell), rig.At(0.25, a.strike)))
	if suffix != "" {
		f.Clip("recover"+suffix, 0.3, 3, rig.Keys(rig.At(0, a.strike), rig.At(1)))
	}
}

func (a attack) addWindUp(f *rig.Figure, suffix string) {
	f.Clip("windup"+suffix, 0.6, 20, tremble(5, a.shiver),
		rig.Keys(rig.At(0), rig.At(0.1, a.tell.Times(-0.08)), rig.At(0.5, a.tell.Times(0.92)), rig.At(1, a.tell)))
}

// addRecovery stays in a pose, open to a blow, then straightens up and shakes its head.
func addRecovery(f *rig.Figure, from, spent rig.Pose) {
	f.Clip("recover", 0.8, 20, rig.Keys(rig.At(0, from), rig.At(0.25, spent), rig.At(0.55, spent), rig.At(1)),
		rig.Pulse(0.55, 0.75, rig.Turn("head", 0, 14, 8)), rig.Pulse(0.7, 0.95, rig.Turn("head", 0, -14, -8)))
}

// addDefeat makes the clips "hurt" and "dead". Both start with the same flinch.
func addDefeat(f *rig.Figure, flinch, fallen rig.Pose) {
	flinch = rig.Sum(flinch, eyesShut.Times(0.7))
	f.Clip("hurt", 0.5, 12, rig.Keys(rig.At(0, flinch.Times(0.7), rig.Squash(0.14)), rig.At(0.17, flinch, rig.Squash(-0.08)),
		rig.At(0.65, flinch.Times(-0.15)), rig.At(1)))
	addDeath(f, flinch, fallen)
}

func addDeath(f *rig.Figure, flinch, fallen rig.Pose) {
	fallen = rig.Sum(fallen, eyesShut)
	f.Clip("dead", 0.9, 16, rig.Keys(rig.At(0, flinch.Times(0.7)), rig.At(0.2, flinch.Times(1.3), rig.Squash(-0.12)),
		rig.At(0.55, fallen, rig.Squash(0.12)), rig.At(0.7, fallen.Times(0.92)), rig.At(0.88, fallen)))
}

// glance looks to one side and then the other in the second half of a clip.
func glance(degrees float64) rig.Motion {
	left := rig.Turn("head", -3, degrees, degrees/4)
	return rig.Keys(rig.At(0.35), rig.At(0.44, left), rig.At(0.58, left), rig.At(0.68, left.Flipped()), rig.At(0.82, left.Flipped()), rig.At(0.92))
}

// waddle rocks the hips over each planted foot and dips them once a step.
func waddle(dip, roll float64) rig.Motion {
	return rig.Layers(rig.Sway(2, 0.2, crouch(dip)), rig.Sway(2, 0.4, rig.Turn("head", 3, 0, 0)),
		rig.Sway(1, 0.25, rig.Turn("hips", 0, 0, -roll), rig.Shift("hips", dip, 0, 0)), rig.Sway(1, 0, rig.Turn("hips", 0, -roll, 0)))
}

// armSwing swings each hand against the foot on its side.
func armSwing(metres float64) rig.Motion {
	return rig.Sway(1, 0.03, rig.Shift("hand_l", 0, 0, -metres), rig.Shift("hand_r", 0, 0, metres))
}
