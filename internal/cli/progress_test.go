package cli

import (
	"strings"
	"testing"
	"time"

	"lanternfall/internal/rules/autopilot"
)

func TestProgressIsAWholeLineOnStandardErrorForEachTickOfItsClock(t *testing.T) {
	var stdout, stderr strings.Builder
	ticks := make(chan time.Time)
	p := Env{Stdout: &stdout, Stderr: &stderr}.showProgress("big.glb", ticks)
	p.note(autopilot.Progress{Stage: autopilot.Charting, Done: 0.1})
	p.note(autopilot.Progress{Stage: autopilot.Charting, Done: 0.4})
	ticks <- time.Time{}
	ticks <- time.Time{} // with no news, as during one long step
	p.stop()
	if want := strings.Repeat("lanternfall: big.glb: charting: 40%\n", 2); stderr.String() != want || stdout.Len() > 0 {
		t.Errorf("got %q and %q", stdout.String(), stderr.String())
	}
}
