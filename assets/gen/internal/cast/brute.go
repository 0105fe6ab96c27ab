package cast

import (
	"math"

	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

func init() { figures = append(figures, brute) }

// scatter returns a number from -1 to 1 that looks random but depends only on p and seed.
func scatter(p physics.Vec3, seed uint64) float64 {
	hash := seed + 1
	for _, part := range []float64{p.X, p.Y, p.Z} {
		hash = (hash ^ uint64(int64(math.Round(part*4096)))) * 0x9e3779b97f4a7c15
		hash = (hash ^ hash>>29) * 0xbf58476d1ce4e5b9
		hash ^= hash >> 32
	}
	return float64(hash>>11)/(1<<52) - 1
}

// chipped is like Roughen, but tells apart corners that are less than a millimetre apart.
func chipped(m shape.Mesh, amount float64, seed uint64) shape.Mesh {
	return m.Warp(func(p physics.Vec3) physics.Vec3 {
		return p.Add(shape.V(scatter(p, seed*3), scatter(p, seed*3+1), scatter(p, seed*3+2)).Scale(amount))
	})
}

// boulder returns a chipped stone, paler where it faces up.
func boulder(radii physics.Vec3, seed uint64) shape.Mesh {
	return chipped(blob(radii, 6, 4), radii.Len()*0.05, seed).PaintFaces(func(t shape.Triangle) shape.Color {
		return darkStone.Blend(stone, 0.7+0.4*t.Normal().Y+0.12*scatter(t.Center(), seed))
	})
}

// brute is a hunched ape with boulders for fists. Stone covers its front, and
// the crystals on its bare back show where to hit it.
func brute() *rig.Figure {
	const (
		hide, darkHide = shape.Color(0x7c92ea), shape.Color(0x5257ad)
		crystal        = shape.Color(0xff4fa0)
	)
	f := rig.New("brute")
	f.Bone("hips", "root", shape.V(0, 0.75, -0.1))
	f.Bone("chest", "hips", shape.V(0, 1.15, -0.05))
	f.Bone("head", "chest", shape.V(0, 1.8, 0.35))
	f.Bone("eyes", "head", shape.V(0, 1.86, 0.8))
	f.Body("hips", blob(shape.V(0.5, 0.42, 0.44), 8, 4).Fade(darkHide, hide).Smooth(soft).Move(0, 0.86, -0.1))
	back := egg{shape.V(0, 1.58, -0.05), shape.V(0.78, 0.68, 0.62)}
	f.Body("chest", back.shape(8, 6).Fade(darkHide, hide.Blend(ivory, 0.15)).Smooth(soft))
	for _, c := range []struct{ left, up, length float64 }{{180, 48, 0.5}, {138, 32, 0.44}, {222, 32, 0.44}, {180, 8, 0.4}} {
		shard := lathe(4, ring(0.09, -0.08), ring(0.14, c.length*0.55), ring(0, c.length)).RotateX(70)
		f.Glow("chest", faceted(back.mark(shard, c.left, c.up), crystal.Dim(0.8), crystal.Blend(shape.White, 0.6)))
	}
	plate := cushion(0.36, flat(0, -0.52), flat(0.36, -0.3), flat(0.56, 0.16), flat(0.34, 0.34), flat(-0.34, 0.34), flat(-0.56, 0.16), flat(-0.36, -0.3))
	f.Body("chest", plate.Fade(darkStone, stone).RotateX(16).Move(0, 1.24, 0.5), boulder(shape.V(0.42, 0.32, 0.42), 1).RotateZ(-24).Move(0.74, 1.98, 0.04).Mirrored())

	helm := egg{shape.V(0, 1.84, 0.55), shape.V(0.33, 0.3, 0.3)}
	f.Body("head", helm.shape(8, 4).Paint(darkHide.Dim(0.45)).Smooth(soft),
		boulder(shape.V(0.4, 0.15, 0.36), 2).RotateX(10).Move(0, 2.06, 0.58), boulder(shape.V(0.38, 0.15, 0.34), 3).Move(0, 1.63, 0.62),
		shape.Tube(4, knot(0.24, 1.66, 0.8, 0.075), knot(0.36, 1.76, 0.96, 0.06), knot(0.38, 2, 1, 0)).Paint(ivory).Mirrored())
	f.Glow("eyes", helm.mark(angryEye(0.2, 0xff7a45), 24, 1).Mirrored())

	f.Bone("hand_l", "chest", shape.V(1.02, 0.82, 0.3))
	f.Limb("arm", "chest", "hand_l", shape.V(0.72, 1.82, 0.02), shape.V(1.06, 1.34, -0.1), limbSkin(6, 0.26, 0.2, 0.26, darkHide, hide))
	knuckle := func(z float64) shape.Mesh {
		return spike(shape.V(0.3, -0.05, z), shape.V(0.56, -0.08, z*1.3), 0.11, 4).Paint(ivory)
	}
	f.Body("hand_l", shape.Join(boulder(shape.V(0.42, 0.44, 0.44), 4), knuckle(-0.13), knuckle(0.13)).Move(1.04, 0.58, 0.38))
	f.Glow("hand_l", lathe(6, ring(0.33, 0), ring(0.28, 0.08)).Paint(crystal).RotateX(-22).Move(1.03, 0.88, 0.27))

	f.Bone("foot_l", "root", shape.V(0.38, 0.16, -0.08))
	f.Limb("leg", "hips", "foot_l", shape.V(0.3, 0.74, -0.1), shape.V(0.42, 0.45, 0.06), limbSkin(6, 0.24, 0.19, 0.17, darkHide, darkHide))
	f.Body("foot_l", lathe(6, ring(0, 0), ring(0.27, 0), ring(0.22, 0.2), ring(0, 0.28)).Scale(1, 1, 1.25).Fade(darkStone, stone).Move(0.38, 0, 0))
	bruteClips(f)
	return f
}

func bruteClips(f *rig.Figure) {
	fists := func(out, up, ahead, pitch float64) rig.Pose {
		return rig.Both(rig.Shift("hand_l", out, up, ahead), rig.Turn("hand_l", -pitch, 0, 0))
	}
	f.Loop("idle", 4, 36, rig.Hold(crouch(0.03)), rig.Sway(2, 0, crouch(0.03), rig.Turn("chest", 2, 0, 0)), rig.Sway(2, 0.15, fists(0, -0.02, 0, 3)), glance(20), blink(9.0/36))
	f.Walk("walk", 1.2, 24, rig.Gait{Stride: 1.6, Contact: 0.5, Lift: 0.2, Kick: 15}, rig.Hold(crouch(0.06), fists(0, 0.14, 0, 5)), waddle(0.05, 5), armSwing(0.26),
		rig.Sway(1, 0, rig.Turn("chest", 0, 13, 0)))
	f.Walk("run", 0.95, 24, rig.Gait{Stride: 2.4, Contact: 9.0 / 24, Lift: 0.28, Kick: 25}, rig.Hold(crouch(0.06), lean(14), fists(0, 0.34, 0.14, 35)), waddle(0.08, 5), armSwing(0.34),
		rig.Sway(1, 0, rig.Turn("chest", 0, 17, 0)))

	slam := attack{
		tell:   rig.Sum(rig.Shift("hips", 0, 0.06, -0.1), lean(-20), rig.Turn("head", -26, 0, 0), fists(-0.5, 2.15, 0, 175), rig.Both(rig.Shift("foot_l", 0.1, 0, 0))),
		shiver: fists(0.03, 0, 0.04, 0),
		strike: rig.Sum(rig.Shift("hips", 0, -0.2, 0.2), lean(42), fists(-0.56, 0.75, 1.05, 85), rig.Both(rig.Shift("foot_l", 0.1, 0, 0)), rig.Squash(0.04)),
	}
	slam.add(f, "")
	addRecovery(f, slam.strike, rig.Sum(slam.strike, rig.Turn("head", 20, 0, 0), eyesShut.Times(0.6)))
	addDefeat(f, rig.Sum(rig.Shift("hips", 0, 0, -0.12), rig.Turn("chest", -14, 12, 4), rig.Turn("head", -18, 0, 0), fists(0.12, 0.3, 0.1, 25)),
		rig.Sum(rig.Shift("hips", 0, -0.32, -0.2), rig.Turn("hips", 55, 0, 0), rig.Turn("chest", 22, 0, 0), rig.Turn("head", -48, 0, 18), fists(0.45, 0.75, 0.1, 40), rig.Both(foot("foot_l", 0.1, -0.85, 70))))
}
