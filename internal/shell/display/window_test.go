package display

import (
	"testing"

	"lanternfall/internal/shell/store"
)

func TestTheFullscreenSettingFollowsTheSystemButWaitsForASlowWindow(t *testing.T) {
	settings := store.DefaultSettings()
	d := New(&settings, nil)
	d.window = window{owned: true, vsync: settings.VSync}
	for _, step := range []struct {
		what                 string
		toggled, seen, wants bool
	}{
		{"the green button", false, true, true},
		{"F11, before the window has moved", true, true, false},
		{"the window following", false, false, false},
		{"F11 again", true, false, true},
		{"the window following", false, true, true},
		{"the green button again", false, false, false},
	} {
		if step.toggled {
			settings.Fullscreen = !settings.Fullscreen
			d.ApplySettings()
		}
		if d.followFullscreen(step.seen); settings.Fullscreen != step.wants || d.window.fullscreen != step.wants {
			t.Fatalf("after %s the setting is %v, and the window is asked for %v", step.what, settings.Fullscreen, d.window.fullscreen)
		}
	}
}
