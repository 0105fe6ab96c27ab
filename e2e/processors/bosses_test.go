//go:build e2e

package processors

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"lanternfall/internal/content/bosstest"
	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

// bossFight writes a boss's arena, and a run in it that loses once by bouncing and then wins.
func bossFight(t *testing.T, boss string) run {
	t.Helper()
	file := bosstest.Arena(t, boss)
	lvl, err := level.Parse(boss, file)
	if err != nil {
		t.Fatal(err)
	}
	s := sim.New(lvl, sim.Options{})
	lost, won := bot.Fight(s, bot.Bouncer(), 60), bot.Fight(s, bot.Late(), 200)
	if !lost.Died || !won.Won {
		t.Fatalf("against the %s the bouncer %v, and the late bot %v", boss, lost, won)
	}
	r := run{filepath.Join(t.TempDir(), boss+".glb"), filepath.Join(t.TempDir(), boss+".txt")}
	script := replay.FromInputs(lvl, append(lost.Inputs, won.Inputs...)).Bytes()
	if err := errors.Join(os.WriteFile(r.level, file, 0o644), os.WriteFile(r.script, script, 0o644)); err != nil {
		t.Fatal(err)
	}
	return r
}
