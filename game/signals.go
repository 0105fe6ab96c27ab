package game

import (
	"cmp"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/ui"
	"lanternfall/level"
	"lanternfall/physics"
)

// keysAndTimer returns the colours of the keys that the hero has, and the timer to show:
// the switch or zone that will go off first, or else the flame that will last longest.
func keysAndTimer(lvl *level.Level, now *sim.Snapshot) (keys []paint.Color, timer ui.Countdown) {
	var flame ui.Countdown
	colors := view.SignalColors(lvl)
	for i, state := range now.Senders {
		sender := &lvl.Senders[i]
		c := colors[sender.Signal]
		color := paint.Color{R: c.R, G: c.G, B: c.B, A: 1}
		running := ui.Countdown{Left: float64(state.Left) * physics.TickSeconds, Of: float64(sender.Ticks) * physics.TickSeconds, Color: color}
		switch {
		case !state.On():
		case sender.Kind == level.KindPickup && lvl.Pickups[sender.Index].Type == level.Key:
			keys = append(keys, color)
		case sender.Kind == level.KindFlame:
			if running.Flame = true; running.Left > flame.Left {
				flame = running
			}
		case sender.Timed() && (timer.Left == 0 || running.Left < timer.Left):
			timer = running
		}
	}
	return keys, cmp.Or(timer, flame)
}
