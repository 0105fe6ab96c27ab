//go:build e2e

package processors

import (
	"path/filepath"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

// lateBotsBrawl records good play against every small enemy, for the counters and chases that random play seldom comes to.
func lateBotsBrawl(t *testing.T) run {
	t.Helper()
	path, options := scenetest.Brawl().Save(t), sim.Options{Assists: sim.Assists{NoDamage: true}}
	lvl, err := level.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	fight, recorder := bot.Fight(sim.New(lvl, options), bot.Late(), 90), replay.NewRecorder(lvl, options)
	for _, kind := range []event.Kind{event.Counter, event.Snuff, event.Weakness, event.Kill} {
		if fight.Events[kind] == 0 {
			t.Fatalf("the fight has no %s: %v", kind, fight.Events)
		}
	}
	for _, in := range fight.Inputs {
		recorder.Add(in, nil)
	}
	return run{path, scenetest.Write(t, filepath.Join(t.TempDir(), "brawl.txt"), recorder.Script().Bytes())}
}
