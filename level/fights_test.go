package level

import (
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestTheScenesFightsAreReadAndLeaveItsHashAlone(t *testing.T) {
	plain := parseClean(t, scenetest.Level())
	for word, want := range map[string]Fights{" Gentle": GentleFights, "fierce": FierceFights, "normal": NormalFights, "gentel": NormalFights} {
		s := scenetest.Level()
		s.Scenes[0].Extras = scenetest.Props{"fights": word}
		if l := parse(t, s); l.Fights != want || l.Hash != plain.Hash || len(l.Warnings) > 0 != (word == "gentel") {
			t.Errorf("%q gives %v fights, the hash %s and the warnings %v", word, l.Fights, l.Hash, l.Warnings)
		}
	}
}
