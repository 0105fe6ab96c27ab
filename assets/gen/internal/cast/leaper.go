package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
)

func init() { figures = append(figures, leaper) }

// leaper is a cricket with a mantis's blades, slung between two tall folded legs.
func leaper() *rig.Figure {
	const (
		shell, paleShell, darkShell = shape.Color(0x3fc0e0), shape.Color(0xc4f7f4), shape.Color(0x437fd6)
		lime                        = shape.Color(0xd8ff4a)
	)
	f := rig.New("leaper")
	f.Bone("hips", "root", shape.V(0, 0.52, -0.1))
	f.Bone("chest", "hips", shape.V(0, 0.52, -0.05))
	f.Bone("head", "chest", shape.V(0, 0.88, 0.18))
	f.Bone("eyes", "head", shape.V(0, 1, 0.4))
	f.Bone("tail", "hips", shape.V(0, 0.5, -0.15))
	f.Body("chest", shape.Tube(6, knot(0, 0.4, -0.16, 0), knot(0, 0.48, -0.08, 0.17), knot(0, 0.68, 0.1, 0.17), knot(0, 0.9, 0.2, 0.07)).Fade(darkShell, paleShell).Smooth(soft))
	abdomen := lathe(6, ring(0.1, 0), ring(0.19, 0.14), ring(0.19, 0.24), ring(0.165, 0.33), ring(0.12, 0.43), ring(0.06, 0.53)).
		PaintFaces(func(t shape.Triangle) shape.Color {
			if y := t.Center().Y; y > 0.14 && y < 0.24 || y > 0.33 && y < 0.43 {
				return darkShell
			}
			return shell
		}).Smooth(soft)
	behind := shape.V(0, 0.2, -1)
	f.Body("tail", abdomen.Aim(behind).At(f.At("tail")))
	f.Glow("tail", teardrop(0.08, lime, shape.White).Move(0, 0.56, 0).Aim(behind).At(f.At("tail")))
	f.Dangle("tail", shape.V(0, 0.62, -0.8), 4)

	skull := egg{shape.V(0, 0.98, 0.27), shape.V(0.26, 0.17, 0.19)}
	f.Body("head", skull.shape(8, 4).Fade(shell, paleShell).Smooth(soft),
		shape.Tube(3, knot(0.09, 0.9, 0.36, 0.05), knot(0.1, 0.79, 0.45, 0.035), knot(0.02, 0.73, 0.48, 0)).Paint(ivory).Mirrored())
	f.Body("head", skull.mark(oval(0.2, 0.21, 6, ink.Blend(darkShell, 0.4)), 33, 8).Mirrored())
	f.Glow("eyes", skull.mark(angryEye(0.17, lime).Move(0, 0, 0.012), 32, 8).Mirrored())
	f.Bone("feeler_l", "head", shape.V(0.08, 1.1, 0.28))
	f.Body("feeler_l", shape.Tube(3, knot(0.08, 1.1, 0.28, 0.035), knot(0.14, 1.33, 0.24, 0.028), knot(0.22, 1.43, 0, 0.022), knot(0.27, 1.38, -0.22, 0.012)).Fade(darkShell, paleShell).Smooth(130))
	f.Glow("feeler_l", blob(shape.V(0.04, 0.04, 0.06), 4, 2).Paint(lime).Move(0.27, 1.37, -0.24))
	f.Dangle("feeler_l", shape.V(0.24, 1.45, -0.1), 3.2)

	f.Bone("foot_l", "root", shape.V(0.36, 0.06, -0.08))
	f.Limb("leg", "hips", "foot_l", shape.V(0.14, 0.48, -0.04), shape.V(0.44, 0.98, -0.42), limbSkin(4, 0.05, 0.065, 0.04, darkShell, shell))
	f.Body("upper_leg_l", shape.Tube(5, knot(0.12, 0.44, 0, 0), knot(0.23, 0.6, -0.13, 0.135), knot(0.44, 0.98, -0.42, 0.06), knot(0.5, 1.14, -0.54, 0)).Fade(shell, paleShell).Smooth(soft))
	f.Body("foot_l", claws(0.06, 0.26).Move(0.36, 0, -0.1), spike(shape.V(0.36, 0.06, -0.06), shape.V(0.36, 0, -0.22), 0.04, 3).Paint(ivory))

	f.Bone("hand_l", "chest", shape.V(0.22, 0.7, 0.44))
	f.Limb("arm", "chest", "hand_l", shape.V(0.12, 0.74, 0.14), shape.V(0.25, 0.56, 0.24), limbSkin(4, 0.045, 0.035, 0.05, darkShell, shell))
	blade := shape.Tube(4, knot(0, 0.07, -0.04, 0), knot(0, 0, 0.03, 0.075), knot(0, -0.18, 0.13, 0.065), knot(0, -0.42, 0.08, 0))
	f.Body("hand_l", blade.Scale(0.5, 1, 1).Fade(shape.White, shell).At(f.At("hand_l")))
	leaperClips(f)
	return f
}

func leaperClips(f *rig.Figure) {
	blades := func(up, ahead, flick float64) rig.Pose {
		return rig.Both(rig.Shift("hand_l", up*0.35, up, ahead), rig.Turn("hand_l", -flick, 0, 0))
	}
	f.Loop("idle", 3, 36, rig.Sway(3, 0, crouch(0.025)), rig.Sway(3, 0.2, blades(0.015, 0, 5)), rig.Sway(1, 0, rig.Turn("hips", 0, 0, 3)),
		glance(36), blink(9.0/36), rig.Pulse(0.04, 0.2, rig.Shift("hand_l", -0.1, 0.14, 0), rig.Turn("hand_l", -40, 0, -30), rig.Turn("head", 12, 10, 0)))
	f.Walk("walk", 0.7, 24, rig.Gait{Stride: 1.4, Contact: 0.5, Lift: 0.2, Kick: 35}, waddle(0.025, 5), armSwing(0.06), rig.Sway(2, 0, rig.Shift("head", 0, 0, 0.04)))
	f.Walk("run", 0.6, 24, rig.Gait{Stride: 3, Contact: 7.0 / 24, Lift: 0.42, Kick: 70, Hop: true}, rig.Hold(lean(20), rig.Shift("hips", 0, 0.16, 0), blades(0.05, 0, 25)),
		rig.Sway(1, 0.13, crouch(0.26)), rig.Sway(1, 0.9, lean(10), blades(0.05, 0.06, 25)))
	f.Clip("leap", 0.7, 16, rig.Keys(
		rig.At(0, crouch(0.24), lean(14)),
		rig.At(0.2, rig.Shift("hips", 0, 0.25, 0.1), lean(18), rig.Both(foot("foot_l", 0, -0.8, 100)), blades(0.22, 0.1, 90)),
		rig.At(0.55, rig.Shift("hips", 0, 0.15, 0), lean(24), rig.Both(foot("foot_l", 0.4, -0.7, 120)), blades(0.26, 0.06, 110)),
		rig.At(0.88, lean(-12), rig.Both(foot("foot_l", 0.1, 0.4, -20)), blades(0.15, 0, 50)),
		rig.At(1, crouch(0.14), blades(0, 0.05, 20))))

	slice := attack{
		tell:   rig.Sum(rig.Shift("hips", 0, 0.2, -0.2), lean(-30), blades(0.55, -0.1, 125), rig.Both(rig.Turn("hand_l", 0, 35, 0)), rig.Turn("tail", 55, 0, 0), rig.Swell("eyes", 0.1, 0.25, 0)),
		shiver: blades(0.03, 0, 10),
		strike: rig.Sum(rig.Shift("hips", 0, 0, 0.36), lean(32), blades(-0.02, 0.26, 55), rig.Both(rig.Shift("hand_l", -0.12, 0, 0), rig.Turn("hand_l", 0, -30, 0), foot("foot_l", 0.05, -0.2, 45))),
	}
	slice.add(f, "")
	f.Clip("recover_leap", 0.1, 4, rig.Keys(rig.At(0, crouch(0.2), lean(12)), rig.At(1, crouch(0.1))))
	f.Clip("windup_leap", 0.2, 8, rig.Keys(rig.At(0), rig.At(0.7, crouch(0.24), lean(14))))
	addRecovery(f, slice.strike, rig.Sum(rig.Shift("hips", 0, -0.12, 0.12), lean(24), rig.Turn("head", 18, 0, 0), blades(0, 0.1, 50), eyesShut.Times(0.5)))
	addDefeat(f, rig.Sum(rig.Shift("hips", 0, 0.08, -0.16), rig.Turn("hips", -24, 0, -10), rig.Turn("head", -20, 0, 0), blades(0.2, 0, 70)),
		rig.Sum(crouch(0.32), rig.Turn("hips", 46, 0, 0), rig.Turn("head", -22, 0, 25), rig.Turn("tail", -50, 0, 0), blades(0.2, 0.1, 125), rig.Both(rig.Shift("foot_l", 0.6, 0, -0.6))))
}
