package view

import (
	"cmp"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/play"
	"lanternfall/player"
)

// A stateLook is how the hero shows in one state. A state with none shows the hero standing, walking or running.
type stateLook struct {
	pose    poser
	effects func(f *frame, status *player.Status) // may be nil
}

// A poser chooses a role's clip, the seconds in which to fade to it, and how far through it to be.
type poser func(h *hero, f *frame, status *player.Status, ticks float32) (role string, fade, phase float32)

// A role is something that a clip shows the hero doing. It takes the model's clip of its own name,
// else the first that a wish fits (see [puppet.Rig.Find]), else the clip of its fallback.
type role struct {
	wishes   []string
	rank     rank
	fallback string
	shares   bool // with no clip of its own, it takes one that a higher rank has claimed
	inPlace  bool // the rules move the hero, so a maker's clip must not

	// For a model that has no such clip:
	midStride bool                                // it is caught in a run, instead of standing
	bodyTurn  func(phase float32) tetra3d.Matrix4 // acts the move out; may be nil
}

// A rank settles a clip whose name fits two roles, which goes to the higher:
// "air_land" is a landing and no fall, and "run_attack" is an attack.
type rank int

const (
	standing rank = iota
	travelling
	airborne
	manoeuvring
	clinging
	flinching
	striking
	strikingSpecially
	dying
)

// The file of each state's looks, such as herododge.go, adds its rows to these.
var (
	stateLooks = map[player.State]stateLook{}
	roles      = map[string]role{}
)

// playOnce runs a role's clip over so many ticks, or over the state's length if that is 0.
func playOnce(role string, length float32) poser {
	return func(_ *hero, _ *frame, status *player.Status, ticks float32) (string, float32, float32) {
		return role, quickFade, sketch.Ramp(0, cmp.Or(length, float32(status.StateLength)), ticks)
	}
}

// pose picks the hero's clips. For a model that lacks the one it needs, it
// returns a turn of the whole body that acts the move out.
func (h *hero) pose(f *frame, shown *play.Frame) (bodyTurn tetra3d.Matrix4) {
	status := &shown.After.Hero
	h.inAir, h.landed = h.inAir+f.dt, h.landed+f.dt
	if shown.After.Finished {
		h.cheering += f.dt
		return h.play("cheer", crossFade, h.rig.clips["cheer"].Loop(float64(h.cheering)))
	}
	if pose := stateLooks[status.State].pose; pose != nil {
		return h.play(pose(h, f, status, ticksInto(status.StateTicks, shown.Blend)))
	}
	h.walk(f, shown)
	return tetra3d.NewMatrix4()
}

func (h *hero) play(name string, fade, phase float32) (bodyTurn tetra3d.Matrix4) {
	h.puppet.Begin(name, fade)
	clip, role := h.rig.clips[name], roles[name]
	switch {
	case clip != nil:
		h.puppet.Pose(clip, phase)
	case role.midStride:
		h.puppet.Pose(h.rig.clips["run"], 0.3)
	default:
		h.puppet.Pose(h.rig.clips["idle"], 0)
	}
	if clip == nil && role.bodyTurn != nil {
		return role.bodyTurn(phase)
	}
	return tetra3d.NewMatrix4()
}
