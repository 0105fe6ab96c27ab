package game

import (
	"testing"

	"lanternfall/enemy"
	"lanternfall/internal/content/scenetest"
)

func TestAPhaseThatIsWonIsSavedAtOnceWithNoLanternLit(t *testing.T) {
	home := avenueHome(t, func(s *scenetest.Scene) {
		s.Empty("Enemy_warden", scenetest.V(0, 0, -2), scenetest.Props{"health": 3})
	})
	r := continued(t, home)
	warden := func() enemy.Status { return r.run.now().Enemies[0] }
	r.until("the warden open", func(Status) bool { return !warden().Fight.Guarded })
	if r.theme() != "boss" {
		t.Errorf("the music is %q", r.theme())
	}
	for tries := 0; tries < 10 && warden().Fight.Won == 0; tries++ {
		r.press("W")
		r.press("J")
	}
	r.close()

	if r = continued(t, home); warden().Phase != 2 || warden().Health != 2 {
		t.Errorf("after Continue the warden is in phase %d, with %d health", warden().Phase, warden().Health)
	}
}
