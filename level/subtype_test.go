package level

import (
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestAnUnknownTypeInANameIsReported(t *testing.T) {
	for name, want := range map[string]string{
		"Enemy_wyvern.002": "use one of chaser", "Enemy boss": `did you mean "warden"?`, "Enemy Spiter": `did you mean "spitter"?`,
		"Enemy_fire": `"element" to "fire"`, "Pickup_ammo": "use one of ember", "Pickup-feather 2": "use one of ember",
		"Pickup_coin": `did you mean "ember"?`, "Hazard_lava": `did you mean "fire"?`, "Hazard_poison": "use one of physical",
	} {
		s := scenetest.Level()
		s.Empty(name, v(5, 0, 0), nil)
		if got := parse(t, s).Warnings; len(got) != 1 || !strings.Contains(got[0].Remedy, want) {
			t.Errorf("%s: got %v, want %q", name, got, want)
		}
	}
}

func TestADescriptiveNameIsLeftInPeace(t *testing.T) {
	s := scenetest.Level()
	s.Box("Mill", v(5, 0, 0), metre, nil)
	for _, name := range []string{
		"Enemy by the well", "Enemy_left", "Enemy_B", "Enemy_on_roof", "Enemy orchard", "Pickup_mill", "Pickup_secret.001",
		"Pickup first", "Hazard_spikes", "Hazard front", "Hazard wire", "Hazard lava pit",
	} {
		s.Empty(name, v(5, 0, 0), nil)
	}
	s.Empty("Enemy_ghost", origin, props{"type": "leaper"})
	s.Empty("Enemy_crypt", origin, props{"group": "Crypt"})
	s.Empty("Old_ghost", origin, props{"kind": "enemy"})
	parseClean(t, s)
}
