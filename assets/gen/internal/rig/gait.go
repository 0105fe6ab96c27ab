package rig

import (
	"math"

	"lanternfall/internal/content/atlas"
)

// Gait moves the bones foot_l and foot_r so that a planted foot slides back at
// exactly the speed the figure travels.
type Gait struct {
	Stride  float64 // metres travelled in a cycle
	Contact float64 // the part of the cycle that each foot is planted
	Lift    float64 // metres that a swinging foot rises
	Kick    float64 // degrees that its toe drops behind
	Hop     bool    // both feet land at once, not half a cycle apart
	Fours   bool    // hand_l and hand_r are forefeet, and trot
}

// Walk adds a loop in which the feet follow a gait. It writes the stride into the model as a
// scene property, such as "run_stride", so that the game can play the clip without the feet skating.
func (f *Figure) Walk(name string, seconds float64, keys int, gait Gait, motions ...Motion) {
	f.props[name+"_stride"] = gait.Stride
	f.Loop(name, seconds, keys, append([]Motion{gait.Feet}, motions...)...)
}

// Feet is the gait as a Motion. The left foot lands at 0.
func (g Gait) Feet(t float64) Pose {
	lag := 0.5
	if g.Hop {
		lag = 0
	}
	pair := func(bone string, t float64) Pose {
		return Sum(g.step(bone, math.Mod(t, 1)), g.step(bone, math.Mod(t+lag, 1)).Flipped())
	}
	if g.Fours {
		return Sum(pair("foot_l", t), pair("hand_l", t+0.5))
	}
	return pair("foot_l", t)
}

func (g Gait) step(foot string, phase float64) Pose {
	reach := g.Stride * g.Contact / 2
	if phase <= g.Contact {
		return Shift(foot, 0, 0, reach-g.Stride*phase)
	}
	swing := (phase - g.Contact) / (1 - g.Contact)
	// The foot trails on after it lifts and reaches past its mark before it lands.
	overshoot := 0.4 * math.Sin(2*math.Pi*swing)
	forward := reach * (2*atlas.Ease(swing) - 1 - overshoot)
	rise := math.Sin(math.Pi * math.Pow(swing, 0.7))
	toe := rise * (0.35 + math.Cos(math.Pi*swing))
	return Sum(Shift(foot, 0, g.Lift*rise, forward), Turn(foot, g.Kick*toe, 0, 0))
}
