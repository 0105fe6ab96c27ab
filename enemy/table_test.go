package enemy

import (
	"maps"
	"slices"
	"testing"

	"lanternfall/physics"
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

func TestTheNavgridHasRoomForEveryBodyThatWalks(t *testing.T) {
	bodies := map[physics.Capsule]bool{}
	for _, s := range allSpecies {
		if s.hover == nil {
			bodies[s.body] = true
		}
	}
	if len(bodies) > 8 {
		t.Errorf("there are %d sizes of body, and a node has a bit for 8: share one, or widen navgrid's bodySet", len(bodies))
	}
}
