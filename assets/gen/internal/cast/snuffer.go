package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

func init() { figures = append(figures, snuffer) }

// snuffer is a smudge of soot on stilts, in a thief's mask. Its hat is a candle snuffer, and its back has a cage for a flame.
func snuffer() *rig.Figure {
	const (
		soot, paleSoot = shape.Color(0x54489c), shape.Color(0x9c90dc)
		copper, scarf  = shape.Color(0xe88a48), shape.Color(0xff4f8a)
	)
	f := rig.New("snuffer")
	f.Bone("hips", "root", shape.V(0, 0.74, 0))
	f.Bone("chest", "hips", shape.V(0, 0.8, 0))
	f.Bone("head", "chest", shape.V(0, 1.05, 0))
	f.Bone("eyes", "head", shape.V(0, 1.24, 0.28))
	f.Bone("hat", "head", shape.V(0, 1.4, 0))
	f.Body("chest", lathe(7, ring(0, 0.62), ring(0.2, 0.68), ring(0.23, 0.84), ring(0.13, 1.04)).Fade(soot, paleSoot).Smooth(soft),
		lathe(7, ring(0.14, 0.94), ring(0.23, 1), ring(0.15, 1.08)).Paint(scarf).Smooth(soft))
	skull := egg{shape.V(0, 1.24, 0.02), shape.V(0.32, 0.25, 0.29)}
	f.Body("head", skull.shape(8, 5).Fade(paleSoot, paleSoot.Blend(ivory, 0.3)).Smooth(soft), skull.mark(oval(0.3, 0.22, 6, ink).Move(0, 0, 0.006), 26, 6).Mirrored(),
		spike(shape.V(0, 1.19, 0.27), shape.V(0, 1.15, 0.52), 0.06, 4).Paint(ivory),
		shape.Join(spike(shape.V(0.26, 1.22, 0), shape.V(0.52, 1.3, -0.08), 0.08, 4), spike(shape.V(0.25, 1.14, 0), shape.V(0.44, 1.1, -0.06), 0.06, 4)).Paint(paleSoot).Mirrored())
	f.Glow("eyes", skull.mark(angryEye(0.17, 0xfff2a0).Move(0, 0, 0.022), 26, 7).Mirrored())

	hat := shape.Join(lathe(9, ring(0, 1.56), ring(0.42, 1.38)).Paint(ink), lathe(9, ring(0.42, 1.38), ring(0.44, 1.42), ring(0.35, 1.47)).Paint(gold).Smooth(soft),
		lathe(9, ring(0.35, 1.47), ring(0.26, 1.62), ring(0.1, 1.94), ring(0.045, 2.02)).Fade(copper.Dim(0.85), copper.Blend(gold, 0.5)).Smooth(soft),
		spike(shape.V(0, 2, 0), shape.V(0, 2.26, 0), 0.06, 4).Paint(ivory),
		shape.Tube(4, knot(0, 1.6, -0.24, 0.035), knot(0, 1.66, -0.48, 0.035), knot(0, 1.86, -0.46, 0.035), knot(0, 1.86, -0.12, 0.035)).Paint(gold).Smooth(100))
	f.Body("hat", hat.Move(0, -1.4, 0).Scale(0.92, 1, 0.92).RotateX(-17).Move(0, 1.42, -0.04)) // pushed back, to show its face from above
	f.Dangle("hat", shape.V(0, 2.2, 0), 7)
	f.Body("chest", leaf(0.2, 0.62, scarf, scarf.Blend(ivory, 0.3)).RotateX(-100).RotateY(-48).Move(0.1, 1.02, -0.14))
	bar := shape.Tube(3, knot(0, -0.18, 0.13, 0.018), knot(0, 0.06, 0.17, 0.018), knot(0, 0.22, 0, 0.018))
	f.Body("chest", shape.Join(bar.Around(5), lathe(5, ring(0, -0.22), ring(0.16, -0.18), ring(0, -0.16))).Paint(gold).Move(0, 0.85, -0.38))

	f.Bone("hand_l", "chest", shape.V(0.3, 0.8, 0.24))
	f.Limb("arm", "chest", "hand_l", shape.V(0.15, 0.96, 0), shape.V(0.36, 0.76, -0.04), limbSkin(4, 0.045, 0.04, 0.04, soot, soot))
	f.Body("hand_l", blob(shape.V(0.085, 0.075, 0.1), 5, 3).Paint(ivory).Smooth(soft).At(f.At("hand_l")))
	f.Bone("foot_l", "root", shape.V(0.15, 0.06, 0))
	f.Limb("leg", "hips", "foot_l", shape.V(0.11, 0.7, 0), shape.V(0.17, 0.42, 0.16), limbSkin(4, 0.065, 0.045, 0.04, soot, soot))
	f.Body("foot_l", shape.Tube(5, knot(0.15, 0.07, -0.1, 0), knot(0.15, 0.075, 0, 0.08), knot(0.15, 0.06, 0.22, 0.05), knot(0.15, 0.19, 0.34, 0)).Paint(scarf).Smooth(soft))
	snufferClips(f)
	return f
}

func snufferClips(f *rig.Figure) {
	hands := func(in, up, ahead float64) rig.Pose { return rig.Both(rig.Shift("hand_l", -in, up, ahead)) }
	f.Loop("idle", 3, 20, rig.Hold(crouch(0.05), lean(8), hands(0.22, 0.06, 0.04)), rig.Sway(4, 0, rig.Shift("hand_l", 0, 0.02, 0.03), rig.Shift("hand_r", 0, -0.02, -0.03)),
		rig.Sway(2, 0, crouch(0.02)), glance(48), blink(5.0/20))
	f.Walk("walk", 0.9, 16, rig.Gait{Stride: 1.5, Contact: 0.5, Lift: 0.32, Kick: 45}, waddle(0.04, 4), rig.Hold(crouch(0.1), lean(12), hands(0.1, 0.16, 0.06)))
	f.Walk("run", 0.45, 16, rig.Gait{Stride: 3.2, Contact: 4.0 / 16, Lift: 0.42, Kick: 70}, waddle(0.05, 5),
		rig.Hold(crouch(0.06), lean(-10), rig.Turn("hat", -12, 0, 0), rig.Shift("hand_l", 0.12, 0.62, -0.14)), rig.Sway(1, 0, rig.Shift("hand_r", 0, 0, 0.22)))

	raised := rig.Sum(rig.Shift("hat", 0, 0.5, 0.1), hands(-0.06, 1.08, -0.1), rig.Shift("hips", 0, 0.05, 0), lean(-10))
	clap := attack{
		tell:   raised,
		shiver: rig.Turn("hat", 0, 0, 12),
		strike: rig.Sum(crouch(0.3), rig.Shift("hat", 0, -1.06, 0.72), rig.Swell("hat", 0.25, 0, 0.25), hands(0.06, 0.04, 0.42), eyesShut),
	}
	clap.addBrief(f, "")
	addRecovery(f, clap.strike, rig.Sum(crouch(0.22), lean(32), hands(0.08, -0.16, 0), rig.Turn("hat", 24, 0, 10), eyesShut.Times(0.6)))

	// On tiptoe, it reaches its hat up over the flame.
	reach := rig.Sum(rig.Shift("root", 0, 0.3, 0.2), rig.Shift("hat", 0, 0.75, 0.6), hands(0, 1.3, 0.3), foot("foot_l", 0.3, -0.35, 60), foot("foot_r", -0.2, 0, 70))
	snuff := attack{tell: reach, shiver: rig.Turn("hips", 0, 0, 4), strike: rig.Sum(reach, rig.Shift("hat", 0, -0.4, 0.15), hands(0, -0.36, 0.15))}
	snuff.addBrief(f, "_snuff")

	heave := attack{
		tell:   rig.Sum(crouch(0.42), rig.Shift("hat", 0, -0.16, 0), rig.Squash(0.12), hands(-0.12, 0.6, -0.2)),
		shiver: rig.Turn("hat", 0, 20, 5),
		strike: rig.Sum(rig.Shift("root", 0, 1.2, 0), rig.Squash(-0.3), hands(0.05, -0.2, -0.2)),
	}
	heave.addBrief(f, "_heave")
	addDefeat(f, rig.Sum(lean(-22), rig.Shift("hat", 0, 0.3, -0.1), rig.Turn("hat", -25, 0, 15), hands(-0.2, 0.4, 0), foot("foot_l", 0.3, 0.3, -30)),
		rig.Sum(crouch(0.62), rig.Shift("hat", 0, -0.38, 0), rig.Swell("hat", 0.2, 0, 0.2), rig.Swell("head", -0.1, -0.2, -0.1), hands(-0.3, 0, 0), rig.Both(foot("foot_l", 0.04, 0.55, -70), rig.Shift("foot_l", 0.2, 0, 0))))
}
