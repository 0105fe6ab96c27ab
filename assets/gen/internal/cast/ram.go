package cast

import (
	"math"

	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

func init() { figures = append(figures, ram) }

const (
	ramCloud     = shape.Color(0xa99be8)
	ramDarkCloud = shape.Color(0x4a3c96)
	ramFace      = shape.Color(0x5a4468)
	ramHorn      = shape.Color(0xf4dfb0)
)

// ram is a stray lamb inside a fleece of storm cloud, with horns and a bell far too big for it.
func ram() *rig.Figure {
	f := rig.New("ram")
	f.Bone("hips", "root", shape.V(0, 1.1, -0.3))
	f.Bone("head", "hips", shape.V(0, 1.45, 0.65))
	f.Body("hips", blob(shape.V(0.66, 0.58, 0.85), 8, 4).Fade(cream.Dim(0.85), shape.White).Smooth(soft).Move(0, 1.12, -0.1),
		blob(shape.V(0.17, 0.17, 0.2), 5, 3).Paint(cream).Smooth(soft).Move(0, 1.35, -0.98))
	ramFleece(f)
	ramHead(f)
	for _, leg := range []struct {
		bone  string
		ahead float64
	}{{"foot_l", -0.55}, {"hand_l", 0.4}} {
		f.Bone(leg.bone, "root", shape.V(0.4, 0.5, leg.ahead))
		f.Body(leg.bone, shape.Join(lathe(5, ring(0.13, 0.2), ring(0.15, 0.5), ring(0.2, 0.95)).Paint(ramFace).Smooth(soft),
			lathe(5, ring(0, 0), ring(0.22, 0), ring(0.15, 0.24)).Paint(brass)).Move(0.4, 0, leg.ahead))
	}
	ramClips(f)
	return f
}

// ramFleece hangs the cloud on three bones, so that it can heave, and blow away a part at a time.
func ramFleece(f *rig.Figure) {
	puff := func(x, y, z, radius float64) shape.Mesh {
		return blob(shape.V(radius, radius*0.9, radius), 7, 4).Smooth(100).Move(x, y, z).Gradient(0.6, ramDarkCloud, 2.3, ramCloud)
	}
	f.Bone("mane", "hips", shape.V(0, 1.7, 0.2))
	f.Body("mane", puff(0, 1.95, 0.15, 0.62), puff(0.58, 1.6, 0.3, 0.55).Mirrored(), puff(0.42, 1.02, 0.42, 0.45).Mirrored())
	f.Bone("back", "hips", shape.V(0, 1.5, -0.3))
	f.Body("back", puff(0.3, 1.8, -0.45, 0.55).Mirrored(), puff(0.66, 1.2, -0.3, 0.54).Mirrored())
	f.Bone("rump", "hips", shape.V(0, 1.3, -0.9))
	f.Body("rump", puff(0, 1.55, -0.98, 0.48), puff(0.36, 1.05, -0.88, 0.46).Mirrored())
}

func ramHead(f *rig.Figure) {
	skull := egg{shape.V(0, 1.52, 0.98), shape.V(0.4, 0.4, 0.42)}
	f.Body("head", skull.shape(8, 5).Fade(ramFace, ramFace.Blend(cream, 0.25)).Smooth(soft),
		blob(shape.V(0.25, 0.2, 0.26), 6, 4).Paint(cream).Smooth(soft).Move(0, 1.33, 1.3), oval(0.16, 0.1, 4, 0xe8809a).Move(0, 1.4, 1.54),
		blob(shape.V(0.3, 0.17, 0.26), 6, 3).Paint(shape.White).Smooth(soft).Move(0, 1.9, 1),
		leaf(0.22, 0.45, ramFace, 0xe8a0b0).RotateZ(-100).Move(0.34, 1.6, 0.92).Mirrored())
	f.Bone("eyes", "head", shape.V(0, 1.6, 1.2))
	f.Glow("eyes", skull.mark(angryEye(0.24, 0xffd24a), 32, 12).Mirrored())
	f.Bone("calm", "head", skull.center) // the lamb's own eyes, which wait inside its head
	eye := shape.Join(oval(0.2, 0.22, 6, shape.White), oval(0.12, 0.15, 5, ink).Move(0, 0, 0.02))
	f.Glow("calm", skull.mark(eye.Move(0, 0, 0.02), 30, 12).Mirrored().Warp(func(p physics.Vec3) physics.Vec3 { return p.Lerp(skull.center, 0.5) }))

	f.Bone("horns", "head", shape.V(0, 1.8, 0.95))
	var curl []shape.Knot
	for i := range 11 {
		t := float64(i) / 10
		sin, cos := math.Sincos(-0.9 + 7.2*t)
		reach := 0.52 - 0.3*t
		curl = append(curl, knot(0.22+0.75*t, 1.55+reach*cos, 0.82-reach*sin, 0.21*(1-t*t)))
	}
	f.Body("horns", shape.Tube(5, curl...).PaintBy(func(p physics.Vec3) shape.Color { return brass.Blend(ramHorn, 1.4*p.X-0.1) }).Smooth(60).Mirrored())

	f.Bone("bell", "hips", shape.V(0, 1.12, 0.92))
	f.Dangle("bell", shape.V(0, 0.5, 0.92), 2.5)
	f.Body("bell", lathe(8, ring(0, 0.1), ring(0.33, 0), ring(0.25, 0.14), ring(0.2, 0.42), ring(0, 0.54)).Fade(gold, brass).Smooth(50).Move(0, 0.58, 0.95))
	f.Glow("bell", blob(shape.V(0.1, 0.1, 0.1), 4, 2).Paint(flameCore).Move(0, 0.55, 0.95))
}

func ramClips(f *rig.Figure) {
	swell := func(bone string, by float64) rig.Pose { return rig.Swell(bone, by, by, by) }
	bristle := func(by float64) rig.Pose { return rig.Sum(swell("mane", by), swell("back", by), swell("rump", by)) }
	nod := func(degrees float64) rig.Pose { return rig.Turn("head", degrees, 0, 0) }
	heave := func(times float64) rig.Motion {
		return rig.Layers(rig.Sway(times, 0, swell("mane", 0.04)), rig.Sway(times, 0.3, swell("back", 0.04)), rig.Sway(times, 0.6, swell("rump", 0.04)))
	}
	rearing := rig.Sum(rig.Turn("hips", -42, 0, 0), rig.Shift("hips", 0, 0.25, -0.1), nod(20), rig.Both(foot("hand_l", 0.95, 0.1, -70)), bristle(0.1))
	lowered := rig.Sum(rig.Turn("hips", 14, 0, 0), rig.Shift("hips", 0, -0.12, -0.35), nod(36), rig.Shift("head", 0, -0.15, 0.1), bristle(0.2))
	sprawled := rig.Sum(crouch(0.5), rig.Both(rig.Shift("foot_l", 0.3, -0.25, -0.2), rig.Turn("foot_l", 60, 0, 30), rig.Shift("hand_l", 0.3, -0.25, 0.35), rig.Turn("hand_l", -65, 0, 30)))

	f.Loop("idle", 2, 8, heave(1), rig.Sway(1, 0.2, nod(4), crouch(0.02)))
	f.Walk("walk", 0.8, 8, rig.Gait{Stride: 1.2, Contact: 0.5, Lift: 0.18, Kick: 25, Fours: true}, rig.Sway(2, 0.2, crouch(0.04)), rig.Sway(1, 0, rig.Turn("hips", 0, 0, 3)))
	f.Walk("run", 0.5, 12, rig.Gait{Stride: 2, Contact: 0.25, Lift: 0.3, Kick: 45, Hop: true, Fours: true}, rig.Hold(nod(30), bristle(0.08)), rig.Sway(1, 0.6, rig.Turn("hips", 8, 0, 0)), rig.Sway(2, 0.1, crouch(0.06)))

	tell := func(suffix string, steps int, pose rig.Pose, more ...rig.Motion) {
		f.Clip("windup"+suffix, 0.9, steps, append(more, rig.Keys(rig.At(0), rig.At(0.45, pose.Times(0.92)), rig.At(1, pose)))...)
	}
	blow := func(suffix string, from, to rig.Pose) {
		f.Clip("attack"+suffix, 0.2, 3, rig.Keys(rig.At(0, from), rig.At(0.33, to), rig.At(1, to)))
	}
	stamped, huddled := rig.Sum(rig.Turn("hips", 8, 0, 0), rig.Squash(0.14)), rig.Sum(sprawled, bristle(-0.15), nod(25), rig.Squash(0.15))
	tell("", 6, rearing)
	blow("", rearing, stamped)
	tell("_charge", 16, lowered, rig.Sway(4, 0, foot("hand_l", 0.06, 0.3, -20)), rig.Hold(foot("hand_l", 0.06, -0.1, 0)))
	tell("_toss", 6, huddled)
	blow("_toss", huddled, rig.Sum(bristle(0.55), rig.Shift("root", 0, 0.6, 0), nod(-35)))
	tell("_leap", 6, rig.Sum(crouch(0.45), rig.Turn("hips", -14, 0, 0), rig.Squash(0.2)))
	f.Clip("leap", 1, 6, rig.Keys(rig.At(0, rig.Squash(0.15)), rig.At(0.2, rearing.Times(0.6), rig.Squash(-0.12)), rig.At(0.7, rig.Both(foot("foot_l", 0.25, 0, 50), foot("hand_l", 0.25, 0, -50))), rig.At(1, nod(20))))
	f.Clip("recover", 0.5, 6, rig.Keys(rig.At(0, stamped), rig.At(0.4, rearing.Times(0.25)), rig.At(1)))

	// Dazed, it lies with its fleece flat and its head rolling.
	dazed := rig.Sum(sprawled, bristle(-0.32), eyesShut.Times(0.7))
	f.Clip("hurt", 3, 18, rig.Sway(3, 0, rig.Turn("head", 0, 0, 16)), rig.Sway(3, 0.25, rig.Turn("head", 0, 16, 0)),
		rig.Keys(rig.At(0, rig.Swell("root", 0.2, 0.15, -0.3)), rig.At(0.05, rearing.Times(0.7), eyesShut), rig.At(0.15, dazed), rig.At(0.88, dazed), rig.At(1)))

	// Asleep, it is a heap of cloud.
	asleep, bellow := rig.Sum(sprawled, bristle(0.3), nod(35), rig.Shift("head", 0, -0.1, -0.55), eyesShut), rig.Sum(rearing, nod(-45), bristle(0.2))
	f.Clip("wake", 3.2, 20, rig.Pulse(0.25, 0.36, rig.Turn("hips", 0, 0, 14)), rig.Pulse(0.33, 0.44, rig.Turn("hips", 0, 0, -14)), rig.Keys(rig.At(0, asleep), rig.At(0.08, asleep),
		rig.At(0.17, sprawled, bristle(0.3), nod(-10)), rig.At(0.3, bristle(0.15)), rig.At(0.42), rig.At(0.55, bellow), rig.At(0.75, bellow), rig.At(0.8, stamped), rig.At(1)))
	f.Clip("rally", 2.5, 15, rig.Keys(rig.At(0, dazed), rig.At(0.2, huddled), rig.At(0.4, bellow), rig.At(0.6, bellow), rig.At(0.67, stamped, bristle(0.3)), rig.At(1)))

	// The cloud blows away, and leaves the lamb.
	bare := rig.Sum(bristle(-0.98), swell("eyes", -0.98), swell("calm", 1))
	lamb := rig.Sum(bare, swell("root", -0.55), swell("horns", -0.65), swell("head", 0.25))
	f.Clip("dead", 5.5, 30, rig.Pulse(0.76, 0.88, rig.Shift("root", 0, 0.5, 0)), rig.Pulse(0.88, 1, rig.Shift("root", 0, 0.5, 0)), rig.Keys(
		rig.At(0, bellow), rig.At(0.1, sprawled, eyesShut), rig.At(0.18, sprawled, eyesShut, bristle(0.35)),
		rig.At(0.24, sprawled, eyesShut, bristle(0.3), swell("rump", -1.28)), rig.At(0.33, sprawled, eyesShut, bristle(-0.98), swell("mane", 1.28)),
		rig.At(0.42, sprawled, eyesShut, bristle(-0.98)), rig.At(0.58, lamb, sprawled), rig.At(0.66, lamb, rig.Turn("head", -10, 25, 15)), rig.At(0.74, lamb, rig.Turn("head", -10, -25, -15)), rig.At(0.8, lamb)))
	f.Loop("freed", 4, 20, rig.Hold(lamb), rig.Keys(rig.At(0), rig.At(0.15, nod(55)), rig.At(0.45, nod(48)), rig.At(0.6)),
		rig.Pulse(0.7, 0.8, rig.Shift("root", 0, 0.3, 0)), rig.Pulse(0.8, 0.9, rig.Shift("root", 0, 0.3, 0)))
}
