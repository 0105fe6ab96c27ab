package view

import (
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/combat"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/play"
	"lanternfall/player"
)

const (
	jumpSeconds   = 0.4
	landSeconds   = 0.32
	dieSeconds    = 0.9
	appearSeconds = 0.25
	kindleSeconds = 1.1
	swingTicks    = 7.0

	// In every attack clip, the blow runs between these phases.
	blowStart, blowEnd = 0.25, 0.45
)

// pose picks the hero's clips. For a model that lacks the one it needs, it
// returns a turn of the whole body that mimes the move.
func (h *hero) pose(f *frame, shown *play.Frame) (bodyTurn tetra3d.Matrix4) {
	status := &shown.After.Hero
	ticks := ticksInto(status.StateTicks, shown.Blend)
	progress := sketch.Ramp(0, float32(status.StateLength), ticks)
	h.inAir, h.landed = h.inAir+f.dt, h.landed+f.dt

	switch {
	case shown.After.Finished:
		h.cheering += f.dt
		return h.play("cheer", crossFade, h.rig.clips["cheer"].Loop(float64(h.cheering)))
	case status.State == player.Attacking:
		return h.play(status.Attack.Name, quickFade, attackPhase(&status.Attack, ticks))
	case status.State == player.Dodging:
		return h.play("dodge", quickFade, progress)
	case status.State == player.Hurt:
		return h.play("hurt", quickFade, progress)
	case status.State == player.Dead:
		return h.play("dead", quickFade, sketch.Ramp(0, dieSeconds*60, ticks))
	case status.State == player.WallSliding:
		return h.play("wall", crossFade/2, h.rig.clips["wall"].Loop(f.seconds))
	case status.State == player.Jumping && status.AirJumped:
		return h.play("flutter", quickFade, h.rig.clips["flutter"].Loop(float64(h.inAir)))
	case status.State == player.Jumping:
		return h.play("jump", quickFade, sketch.Ramp(0, jumpSeconds*60, ticks))
	case status.State == player.Falling && h.rig.clips["fall"] == h.rig.clips["jump"]:
		return h.play("jump", crossFade, 1)
	case status.State == player.Falling:
		return h.play("fall", crossFade, h.rig.clips["fall"].Loop(f.seconds))
	}
	h.walk(f, shown)
	return tetra3d.NewMatrix4()
}

// raiseStaff lays the lighting of a lantern over the upper body, so that the legs can run on.
func (h *hero) raiseStaff(f *frame, status *player.Status) {
	if h.kindling = max(0, h.kindling-f.dt); !status.State.Free() {
		h.kindling = 0 // a blow or a dodge needs the arms
	}
	if clip := h.rig.clips["kindle"]; clip != nil && h.kindling > 0 {
		progress := 1 - h.kindling/kindleSeconds
		h.puppet.MixPart("chest", clip, progress, sketch.Ease(0, 0.12, progress)*sketch.Ease(1, 0.7, progress))
	}
}

// attackPhase lines a clip's blow up with the ticks on which the attack can land.
func attackPhase(attack *combat.Attack, ticks float32) float32 {
	start, end := float32(attack.WindUp), float32(attack.WindUp+attack.Active)
	if attack.MinCos > -1 {
		// A swing nearly always lands on its first tick, and hit-stop holds that
		// picture: the staff must be on the target by then, not still drawn back.
		start, end = start-swingTicks/2, start+swingTicks/2
	}
	return blowStart*sketch.Ramp(0, start, ticks) + (blowEnd-blowStart)*sketch.Ramp(start, end, ticks) +
		(1-blowEnd)*sketch.Ramp(end, float32(attack.Ticks()), ticks)
}

func (h *hero) play(role string, fade, phase float32) (bodyTurn tetra3d.Matrix4) {
	h.puppet.Begin(role, fade)
	if clip := h.rig.clips[role]; clip != nil {
		h.puppet.Pose(clip, phase)
		return tetra3d.NewMatrix4()
	}
	if role == "jump" || role == "flutter" || role == "dodge" {
		h.puppet.Pose(h.rig.clips["run"], 0.3) // caught in mid-stride
	} else {
		h.puppet.Pose(h.rig.clips["idle"], 0)
	}
	return bodyTurnFor(role, phase)
}

// bodyTurnFor acts a move out by turning the whole body.
func bodyTurnFor(role string, phase float32) tetra3d.Matrix4 {
	blow := sketch.Ease(blowStart, blowEnd, phase)
	swing := 2*blow - sketch.Ease(0, blowStart, phase) - sketch.Ease(blowEnd, 1, phase) // back, through and home
	switch role {
	case "attack1", "air_attack":
		return tetra3d.NewMatrix4Rotate(0, 1, 0, 0.9*swing)
	case "attack2":
		return tetra3d.NewMatrix4Rotate(0, 1, 0, -0.9*swing)
	case "attack3":
		return tetra3d.NewMatrix4Rotate(1, 0, 0, 0.4*swing)
	case "spin":
		return tetra3d.NewMatrix4Rotate(0, 1, 0, 2*math.Pi*blow)
	case "dodge":
		const waist = 0.7
		roll := tetra3d.NewMatrix4Rotate(1, 0, 0, 2*math.Pi*sketch.Ease(0, 0.8, phase))
		return tetra3d.NewMatrix4Translate(0, -waist, 0).Mult(roll).Mult(tetra3d.NewMatrix4Translate(0, waist, 0))
	case "hurt":
		return tetra3d.NewMatrix4Rotate(1, 0, 0, -0.4*sketch.Wave(float64(phase)/2))
	case "dead":
		return tetra3d.NewMatrix4Rotate(0, 0, 1, 1.45*sketch.Ease(0, 0.5, phase))
	}
	return tetra3d.NewMatrix4()
}

// walk blends idle, walk and run by speed. The phase is the simulation's own
// count of ground covered, so the feet neither skate nor miss their footsteps.
func (h *hero) walk(f *frame, shown *play.Frame) {
	before, after, clips := &shown.Before.Hero, &shown.After.Hero, h.rig.clips
	speed := float32(before.Vel.Lerp(after.Vel, shown.Blend).XZ().Len())
	stride := before.Stride + math.Mod(after.Stride-before.Stride+1, 1)*shown.Blend
	if after.Vel.XZ().Dot(after.Facing) < -0.3*float64(speed) && shown.After.Target >= 0 {
		stride = 2 - stride // backing away from a locked enemy
	}
	phase := float32(math.Mod(stride, 1))

	// The pace takes only a few ticks to change, and the pose should take a cross-fade.
	step := player.RunSpeed / crossFade * f.dt
	if h.pace = max(h.pace-step, min(speed, h.pace+2*step)); f.first {
		h.pace = speed
	}
	fade := float32(crossFade)
	if h.landed < quickFade {
		fade = quickFade
	}
	h.puppet.Begin("walk", fade)
	h.puppet.Pose(clips["idle"], clips["idle"].Loop(f.seconds))
	h.puppet.Mix(clips["walk"], phase, sketch.Ramp(0.1, 2.5, h.pace))
	h.puppet.Mix(clips["run"], phase, sketch.Ramp(player.RunSpeed/2, player.RunSpeed, h.pace))
	if clips["land"] != nil && h.landed < landSeconds {
		progress := h.landed / landSeconds
		h.puppet.Mix(clips["land"], progress, sketch.Ramp(1, 0.6, progress)*(1-0.75*sketch.Ramp(0, 4, speed)))
	}
}
