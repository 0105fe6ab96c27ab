package game

import (
	"path/filepath"
	"testing"

	"lanternfall/internal/shell/menus"
)

func TestEscLeavesTheResultsButAsksBeforeItEndsTheProgram(t *testing.T) {
	home := corridorHome(t)
	r := continued(t, home)
	r.finish("W")
	if r.press("Escape"); r.Status().Screen != menus.LevelsScreen {
		t.Errorf("Esc led to the %s screen", r.Status().Screen)
	}

	r = launch(t, Options{Home: t.TempDir(), Level: filepath.Join(home, ownLevel)})
	r.finish("W")
	for _, want := range []string{menus.DialogScreen, menus.ResultsScreen} {
		if r.press("Escape"); r.Status().Screen != want {
			t.Errorf("Esc led to the %s screen, not to %s", r.Status().Screen, want)
		}
	}
}
