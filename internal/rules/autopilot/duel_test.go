package autopilot_test

import (
	"testing"

	"lanternfall/internal/content/bosstest"
	"lanternfall/level"
)

func TestBothBossesAreBeatenInTheirArenas(t *testing.T) {
	for _, boss := range bosstest.Types {
		lvl, err := level.Parse(boss, bosstest.Arena(t, boss))
		if err != nil {
			t.Fatal(err)
		}
		if !solves(t, lvl) {
			t.Errorf("the %s was not beaten", boss)
		}
	}
}
