package enemy

import (
	"maps"
	"slices"
	"testing"
)

func TestLevelsCanAskForExactlyTheSpeciesThatExist(t *testing.T) {
	asked, registered := slices.Sorted(slices.Values(Types())), slices.Sorted(maps.Keys(allSpecies))
	if !slices.Equal(asked, registered) {
		t.Errorf("level.EnemyTypes lists %v, but the files here register %v", asked, registered)
	}
}

func TestASpeciesHasATitleIfAndOnlyIfItHasPhases(t *testing.T) {
	for name, s := range allSpecies {
		if (s.title != "") != (len(s.phases) > 0) {
			t.Errorf("%s has the title %q and %d phases", name, s.title, len(s.phases))
		}
	}
}
