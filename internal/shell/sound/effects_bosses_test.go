package sound

import (
	"testing"

	"lanternfall/event"
)

func TestEveryTurnOfABossFightIsHeardAndThenEnds(t *testing.T) {
	for cue, effect := range bossEffects {
		peak := hear(event.Event{Kind: cue.kind, Detail: cue.detail}, 1.2).peak()
		if seconds := effect.patch.Seconds(); peak < 0.03 || peak > 1 || seconds > 5 {
			t.Errorf("%v peaks at %.3f and lasts %.1f s", cue, peak, seconds)
		}
	}
}
